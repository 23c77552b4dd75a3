"""Checks that the evidence states each label, cost and priority that a model proposes."""

import re
from collections.abc import Iterable
from fractions import Fraction

from proofweave.cases.model import Label, load
from proofweave.errors import InputError
from proofweave.formalize.replies import LabelReply, RankReply
from proofweave.formalize.sentences import amounts
from proofweave.text.quotes import locate

_MODALITIES = {
    "reported": r"sa(?:y|id)|report|claim|according|alleg|told|tell|state|believ|think|thought|rumou?r|wr[io]te|deni",
    "possible": r"may|might|could|can\b|possibl|perhaps|probabl|likely|suspect|seem|appear|suggest|uncertain|unclear",
    "obliged": r"must|shall|should|ought|requir|oblig|ha(?:s|ve) to|need",
    "permitted": r"may|can\b|allow|permit|entitle|free to",
}
_PRECEDENCE = re.compile(
    r"\b(?:overrid|overrul|outrank|outweigh|preceden|prevail|priorit|supersed|trump|beats?\b|wins?\b|stronger|except"
    r"|unless|however|but\b|despite|notwithstanding|regardless|even (?:if|when|so|though)|instead|nevertheless)",
    re.IGNORECASE,
)


def read_label(reply: LabelReply | None, source: str | None, text: str) -> tuple[Label | None, str]:
    """The label of a premise that quotes `text`, and what is wrong with it, or "" if nothing is.

    A modality such as `obliged` needs a word such as "must" in the text. The `source` comes from code, and never from
    the model.
    """
    fields = {key: value for key, value in (reply.model_dump() if reply else {}).items() if value not in (None, "")}
    try:
        label = load(Label, {**fields, "source": source})
    except InputError as error:
        return Label(source=source), str(error)
    days = [day for day in (label.valid_from, label.valid_until) if day]
    share = None if label.confidence is None else Fraction(str(label.confidence))
    backed = {
        "period": all(str(day.year) in text for day in days),
        "confidence": share is None or bool({share, share * 100} & amounts(text)),
        "context": label.context is None or locate(label.context.replace("_", " "), text) is not None,
        "modality": label.modality == "asserted" or re.search(rf"\b(?:{_MODALITIES[label.modality]})", text, re.I),
    }
    unbacked = " or ".join(name for name, found in backed.items() if not found)
    return (label if label.dump() else None), (f"the text does not state this {unbacked}" if unbacked else "")


def rank_fault(rank: RankReply, kind: str, texts: Iterable[str]) -> str:
    """Why the evidence does not support a proposed cost or precedence, or "" if it does."""
    if not any(locate(rank.quote, text) for text in texts):
        return "its quote does not stand in the text"
    if rank.cost is not None:
        if kind != "abducible":
            return "only an abducible has a cost"
        if not 0 < rank.cost < 1e30 or Fraction(str(rank.cost)) not in amounts(rank.quote):
            return "its quote does not state this cost"
    if rank.beats and not _PRECEDENCE.search(rank.quote):
        return "its quote does not say that one rule overrides another"
    return ""
