"""The words that a report shows for a record's codes, such as "does not follow" for `invalid_inference`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from proofweave.records.model import Cell, CheckedBridge, Claim, DataRead
from proofweave.records.proof_types import Proof
from proofweave.report.salvage import visible


class Look(NamedTuple):
    """How a status is shown.

    `tone` is good, bad, open, alarm or plain. Each has its own `sign`, so that a reader never depends on colour.
    """

    name: str
    tone: str
    meaning: str = ""

    @property
    def sign(self) -> str:
        return {"good": "✓", "bad": "✕", "open": "?", "alarm": "!"}.get(self.tone, "–")


# In the order of a batch's summary. The first, and the last three, are not statuses of a verdict.
GROUPS = {
    "doctored": Look("Fails recheck", "alarm", "Do not rely on this record: replaying it does not give what it says."),
    "supported": Look("Supported", "good", "Every step and the conclusion follow from the premises."),
    "contradicted": Look("Contradicted", "bad", "It asserts something that is shown to be false."),
    "unsupported": Look("Unsupported", "bad", "The reasoning does not establish its conclusion."),
    "defeated": Look("Defeated", "bad", "A better explanation or a stronger argument wins."),
    "cross_logic_conflict": Look("Logics conflict", "bad", "One logic supports a claim, and another its opposite."),
    "translation_failure": Look(
        "Translation failure", "bad", "Something changed its meaning, or could not be read, on the way into a logic."
    ),
    "uncertain": Look("Uncertain", "open", "It was shown neither to hold nor to fail."),
    "decision": Look("Decision", "plain", "An answer of True, False or Unknown."),
    "error": Look("Error", "plain", "This row could not be read or run. That says nothing about the reasoning."),
    "other": Look("Not a verdict", "plain", "This row has no status that this version knows."),
}
STATUSES = tuple(GROUPS)[1:-3]

STEPS = {
    "verified": Look("verified", "good"),
    "contradicted": Look("refuted", "bad"),
    "unsupported": Look("unsupported", "bad"),
    "circular": Look("circular", "bad"),
    "defeated": Look("defeated", "bad"),
    "conflict": Look("in conflict", "bad"),
    "tie": Look("tied", "open"),
    "unknown": Look("undecided", "open"),
    "solver_error": Look("solver error", "open"),
    "unchecked": Look("not checked", "plain"),
}
# Steps that a bare status would misdescribe.
CONFINED = Look("in its logic only", "open")
MISTRANSLATED = Look("its formula is at fault", "open")
SUMS_HOLD = Look("only sums checked", "plain")
BRIDGES = {"valid": Look("valid", "good"), "invalid": Look("broken", "bad"), "uncertain": Look("uncertain", "open")}
ROLES = {
    "given": Look("given", "plain", "Taken as given: it was not compared with any evidence."),
    "quoted": Look("quoted", "plain", "Its quote stands in the evidence."),
    "policy": Look("policy", "plain", "A rule of the policy, trusted without a quote."),
    "granted": Look("assumed", "open", "An assumption that the policy allows."),
    "judged": Look("judged", "open", "It rests on a model's opinion."),
    "assumption": Look("assumption", "open", "Set aside."),
    "inadmissible": Look("inadmissible", "open", "Set aside."),
    "defeated": Look("gives way", "open"),
    "unread": Look("not read", "plain"),
}
LOGICS = {
    "fol": ("∀", "Classical"),
    "smt": ("±", "Arithmetic"),
    "lp": (":-", "Rules"),
    "abduction": ("∵", "Abduction"),
    "probability": ("%", "Probability"),
    "argumentation": ("⇒", "Defaults"),
    "temporal": ("◷", "Time"),
    "description": ("⊑", "Classes"),
    "lean": ("λ", "Lean"),
    "modal": ("□", "Modal"),
    "goal": ("∴", "Conclusion"),
}
# Each follows the name of the premise, step or bridge at fault.
KINDS = {
    "inconsistent_premises": "is among premises that contradict each other",
    "contradiction": "is refuted",
    "bridge": "depends on a broken bridge",
    "conflict": "is opposed by another logic",
    "defeated": "is defeated",
    "invalid_inference": "does not follow",
    "unsupported_premise": "has no support in the evidence",
    "inadmissible_label": "may not be used",
    "circular": "is circular",
    "tie": "ties with a rival",
    "undecided": "could not be decided",
    "unchecked": "is not checked",
}
# In place of `KINDS`, for a requirement that a policy sets for a call.
UNMET = {
    "contradiction": "is not met",
    "invalid_inference": "is not shown to be met",
    "formalization": "cannot be checked",
}
# The kinds of failure that lie in a formula. The text that it stands for may be sound.
OF_THE_FORMULA = ("formalization", "unfaithful")
ASSURANCES = {
    "kernel": "Certificates, checked by the kernel",
    "lean": "A proof that Lean accepted",
    "solver": "A solver's word",
    "judged": "A model's opinion",
}
TRANSLATIONS = {
    "none": "No text was compared",
    "partial": "Compared in part: code cannot read its language",
    "code": "Compared by code",
    "model": "Compared by code and a model",
}
# Of the goal against the premises alone, whatever the steps say. A supported goal needs no such remark.
ENTAILMENTS = {
    "True": "It follows from the premises, whatever the steps say",
    "False": "The premises refute it",
    "Unknown": "The premises alone neither prove nor refute it",
}
# What a recheck found, in words that cannot be taken for approval of the reasoning.
REPLAYS = {
    "good": "the proof replays",
    "bad": "the replay finds the same fault",
    "open": "the replay leaves it open too",
}
# What is checked of a written bridge, by what it `preserves`.
PRESERVES = {
    "entailment": "that its source implies its claim",
    "satisfaction": "that its source and its claim imply each other",
    "contradiction": "that its claim implies its source",
    "constraints": "that its source and its claim can both hold",
}
OUTPUTS = {"sat": "can all hold", "unsat": "cannot all hold", "value": "computed", "unknown": "undecided"}
OBLIGATIONS = {"program": "The rules", "lottery": "The probabilities", "theorem": "The theorem"}
MOST_PATHS = 50
RESTS_ON = {
    "assumptions": "Assumed",
    "closed_world": "For want of proof",
    "defaults": "Holds by default",
    "hypotheses": "Supposed, as the best explanation",
    "thresholds": "Taken as true, being probable enough",
    "data": "Read from the data",
}


def look(table: dict[str, Look], code: str) -> Look:
    return table.get(code) or Look(code[:24] or "no status", "plain")


def logic_name(code: str | None) -> str:
    return LOGICS[code][1] if code in LOGICS else (code or "")[:24]


def taken_as_false(entry: str) -> str | None:
    """The atom of an entry of `rests_on.closed_world` such as `not late(ann)`. Other entries have none."""
    found = re.fullmatch(r"not (\w[^=]*)", entry)
    return found[1] if found else None


def absence(entry: str) -> str:
    """An entry of `rests_on.closed_world` as a clause: `not late(ann)` is "`late(ann)` is taken as false"."""
    if atom := taken_as_false(entry):
        return f"`{atom}` is taken as false"
    if names := re.fullmatch(r"not \((.+?) = (.+)\)|not (.+?) = (.+)|(.+?) != (.+)", entry):
        return "`{}` and `{}` are taken to differ".format(*filter(None, names.groups()))
    return f"`{entry}` holds if the rules and facts are all that there are"


def check_of(bridge: CheckedBridge) -> str:
    """What was checked of a bridge, as a clause."""
    if bridge.mapping == "as written" and bridge.preserves in PRESERVES:
        return f"{PRESERVES[bridge.preserves]}, given the policy's invariants and the strict premises"
    if bridge.mapping == "as written":
        return "that its source carries a fact"
    if bridge.condition == "the source is strict":
        return "that the result is strict: it uses no absence, default, hypothesis or threshold"
    return "nothing more: a number crosses as it is" if bridge.condition == "none" else f"that {bridge.condition}"


def subject(proof: Proof) -> str:
    """What a proof is about: its statements, or else the kind of its obligation."""
    kind = proof["obligation"].get("kind") if isinstance(proof["obligation"], dict) else None
    return ", ".join(proof.get("about", ())) or OBLIGATIONS.get(visible(kind), "The formulas")


def settings(table: Mapping[str, object] | None) -> dict[str, str]:
    """A label or a policy in words, without what is empty. A policy's own rules are among the statements already."""
    found = {
        key: _words(value)
        for key, value in (table or {}).items()
        if key not in ("premises", "invariants", "actions", "glossary")
    }
    return {key: words for key, words in found.items() if words}


def _words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(visible, value)) if isinstance(value, list) else visible(value)


def data_read(data: DataRead | None) -> list[str]:
    """What each path was found to hold, as in `order.total = 19.99`. Objects on the way are left out."""
    cells = data["read"].items() if data else ()
    return [f"{path} {_holding(cell)}" for path, cell in cells if not cell.get("object")]


def _holding(cell: Cell) -> str:
    if "length" in cell:
        return f"has length {cell['length']}"
    if "text" in cell:
        return f'= "{cell["text"]}"'
    value = cell.get("number", cell.get("truth"))
    return "is absent" if value is None else f"= {visible(value)}"


def shortened(text: str, most: int) -> str:
    """One line, of at most `most` characters."""
    line = " ".join(text[: most * 4].split())
    return line if len(line) <= most and len(text) <= most * 4 else line[: most - 1] + "…"


def look_of_claim(status: str) -> Look:
    return Look("No claim", "plain", "") if status == "no_claim" else GROUPS.get(status, GROUPS["other"])


def cover_of_claim(claim: Claim) -> str:
    """What covers a sentence of the answer, or which of its words nothing does."""
    if uncovered := claim.get("uncovered"):
        return f"nothing covers “{uncovered}”"
    return ", ".join([*claim["steps"], *claim.get("premises", ())][:8])
