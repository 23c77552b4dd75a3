"""The manual's examples run and print what they show, its links lead somewhere, and it names every option."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
import typer
import yaml
from commands import run  # noqa: F401

from proofweave import Label, Policy, Record, guard, verify
from proofweave.interfaces import cli
from proofweave.interfaces.brief import brief
from proofweave.interfaces.commands import verify as verify_command
from proofweave.interfaces.service import Service
from proofweave.pipeline.verifier import Verifier

# ruff: noqa: F811
ROOT = Path(__file__).parents[2]
PAGES = {path.name: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}


def text_of(page):
    return PAGES[page].read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.MULTILINE | re.DOTALL)


def save_files(page):
    """A YAML block is the file that its first line names."""
    shutil.copytree(ROOT / "examples", "examples")
    for block in blocks(page, "yaml"):
        if named := re.match(r"# (\S+)\n", block):
            Path(named[1]).write_text(block, encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if "\n$ proofweave " in text_of(page)])
def test_a_command_prints_what_is_shown(run, page):
    """A line `...` stands for any lines."""
    save_files(page)
    for command, shown in re.findall(r"^\$ proofweave (.*)\n((?:(?!\$ |```).*\n)*)", text_of(page), re.MULTILINE):
        ran = run(*shlex.split(command))
        printed, shown = (re.sub(r"in \d+\.\d s", "in 0 s", text) for text in (ran.out + ran.err, shown))
        assert re.fullmatch(".*".join(map(re.escape, shown.split("...\n"))), printed, re.DOTALL), printed


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")])
def test_python_meets_its_own_assertions(run, server, page):
    """In the reference, a block that asserts nothing needs a model."""
    save_files(page)
    runnable = [code for code in blocks(page, "python") if "assert " in code or page != "commands.md"]
    assert any("assert " in code for code in runnable)
    names = {}
    for code in runnable:
        exec(code.replace("http://127.0.0.1:8321", server), names)


@pytest.mark.parametrize("text", [one for page in PAGES for one in blocks(page, "yaml") if "\nexpect:" in one])
def test_a_case_gets_its_verdict(text):
    case = yaml.safe_load(text)
    record, expected = verify(case), case["expect"]
    assert record.status == expected["status"]
    assert all(getattr(record.failure, key) == expected[key] for key in expected.keys() - {"status"})


def test_the_tutorials_cheat_is_caught():
    case = next(block for block in blocks("tutorial.md", "yaml") if block.startswith("# hotel.yaml"))
    assert verify(yaml.safe_load(case.replace("= $180", "= $120"))).status == "translation_failure"


def test_a_reply_in_yaml_passes_the_guides_task():
    names = {}
    exec(blocks("answers.md", "python")[0], names)
    reply = next(block for block in blocks("cases.md", "yaml") if "\nanswer: 300 mg" in block)
    assert guard(lambda _: reply, names["task"], attempts=1).supported


def test_an_agent_gets_the_reply_that_is_shown():
    shown = json.loads(blocks("agents.md", "json")[-1])
    reply = brief(Record.model_validate(Service(Verifier()).run("verify", blocks("agents.md", "yaml")[-1])))
    assert shown.pop("failure").items() <= reply["failure"].items()
    assert shown.items() <= reply.items()


def anchors(path):
    prose = re.sub(r"^```.*?^```", "", path.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)
    return [re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", prose)]


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    assert len(anchors(PAGES[page])) == len(set(anchors(PAGES[page])))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", text_of(page)):
        target = PAGES[page].parent / file if file else PAGES[page]
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_reference_names_every_option_and_policy_key():
    commands, cases = text_of("commands.md"), text_of("cases.md")
    assert not [key for key in (*Policy.model_fields, *Label.model_fields) if f"`{key}`" not in cases]
    assert not [name for name in cli.COMMANDS if f"`{name}" not in commands]
    app = typer.Typer(add_completion=False)
    app.command()(verify_command.command)
    names = [name for option in typer.main.get_command(app).params[1:] for name in option.opts]
    assert names and not [name for name in names if f"`{name}" not in commands]
