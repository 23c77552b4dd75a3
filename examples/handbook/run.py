"""From a handbook in PDF to a guarded assistant, with saved model replies and no key.

    pip install ".[documents]" fpdf2
    python examples/handbook/run.py FOLDER

The PDF, the policy and its tests are left in FOLDER, which must not exist yet.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

import yaml
from fpdf import FPDF

from proofweave import guard

HERE = Path(__file__).parent
REPLIES = yaml.safe_load((HERE / "replies.yaml").read_text("utf-8"))


def saved_reply(stage, prompt):
    return json.dumps(next(one["reply"] for one in REPLIES if one["stage"] == stage and one["when"] in prompt))


class SavedModel:
    """Stands in for the model that formalizes. In your application, pass `model="openai:NAME"`."""

    name = "saved"

    def complete(self, request):
        return saved_reply(request.stage, request.prompt)


def build_pdf(file):
    pdf = FPDF()
    pdf.set_font("helvetica", size=11)
    for page in re.findall(r"^<section>(.*?)</section>", (HERE / "handbook.html").read_text("utf-8"), re.S | re.M):
        pdf.add_page()
        pdf.write_html(page)
    pdf.output(str(file))


def proofweave(folder, line, status=0, *, shown=True):
    done = subprocess.run(
        [sys.executable, "-m", "proofweave", *line.split()], cwd=folder, capture_output=True, encoding="utf-8"
    )
    if shown or done.returncode != status:
        print(f"\n$ proofweave {line}\n{done.stdout}{done.stderr}", end="")
    if done.returncode != status:
        sys.exit(f"The exit status is {done.returncode}, not {status}.")


def draft(folder):
    """With `--requests`, the command writes its question to a file and stops. With `--replies`, it reads the answer."""
    line = "policy draft handbook.pdf --out policy.yaml --model openai:saved"
    proofweave(folder, f"{line} --requests requests.jsonl", status=2, shown=False)
    request = json.loads((folder / "requests.jsonl").read_text("utf-8"))
    message = {"content": saved_reply("draft_policy", request["body"]["messages"][-1]["content"])}
    reply = {"custom_id": request["custom_id"], "response": {"body": {"choices": [{"message": message}]}}}
    (folder / "replies.jsonl").write_text(json.dumps(reply) + "\n", "utf-8")
    proofweave(folder, f"{line} --replies replies.jsonl")


def converse(policy, question, *answers):
    """`answers` are what the assistant says: at first, and after the feedback."""
    left = iter(answers)
    result = guard(lambda _: next(left), [{"role": "user", "content": question}], policy=policy, model=SavedModel())
    print(f"\nUser: {question}")
    for attempt in result.earlier:
        print(f"Assistant, withheld: {attempt.reply}\nProofweave: {attempt.feedback}")
    print(f"Assistant: {result.reply}\nProofweave: {'supported' if result else result.ask or result.feedback}")


def main(folder):
    folder.mkdir()
    build_pdf(folder / "handbook.pdf")
    draft(folder)
    proofweave(folder, "policy check policy.yaml")
    proofweave(folder, "policy scenarios policy.yaml --out scenarios.yaml")
    proofweave(folder, "test policy.examples.yaml scenarios.yaml --policy policy.yaml")

    text = (folder / "policy.yaml").read_text("utf-8")
    edited = text.replace("service(employee) >= 12", "service(employee) > 12")
    (folder / "edited.yaml").write_text(edited, "utf-8")
    proofweave(folder, "policy diff policy.yaml edited.yaml", status=1)

    policy = yaml.safe_load(text)
    yes, no = "Yes, you are eligible for study leave.", "No, you are not eligible for study leave."
    asked = "My weekly hours are 38. Am I eligible for study leave?"
    converse(policy, f"My length of service in months is 8. {asked}", yes, no)
    converse(policy, asked, yes, "How many months have you worked here?")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
