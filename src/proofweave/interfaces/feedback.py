"""A failure in the words of those who asked and answered: quotes and readings, and never an id."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property

from proofweave.cases.glossary import Glossary, glossary_of
from proofweave.faithfulness.reading import Glossed, glossed, term
from proofweave.records.model import Failure, Record
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import Node, Statement, StatementError

_MAX_TEXT = 400
_MAX_ITEMS = 8
_CONNECTIVES = ("not", "and", "or", "xor", "->", "<->", "forall", "exists")
_OF_TERMS = ("int", "nat", "real", "interval", "distinct", "define")
_VERBATIM = r"`[^`]*`|“[^”]*”"
_ANY = re.compile(r"(?<![\w\"])_(?![\w\"])")  # in `missing`, an argument that is yet to be found
_BLANK = "some'thing"
MEND = {
    "formalization": "Say it again, more plainly.",
    "unfaithful": "Say it again, more plainly.",
    "contradiction": "Correct it, and all that follows from it.",
    "invalid_inference": "Claim only what follows from what you were given.",
    "unsupported_premise": "Do without that.",
    "inadmissible_label": "Do without it: the policy does not admit it.",
    "circular": "Rest each step only on what you were given, and on earlier steps.",
    "bridge": "Claim no more than was shown: what is probable or not on record is not yet a fact.",
    "conflict": "What you were given points both ways. Do not assert either.",
    "defeated": "A rival is better supported. Conclude that instead.",
    "tie": "What you were given does not choose between the rivals. Do not assert one.",
    "inconsistent_premises": "Point out the conflict, and ask which is right.",
    "undecided": "Try smaller, simpler steps.",
}


def clip(text: str) -> str:
    return text if len(text) <= _MAX_TEXT else f"{text[:_MAX_TEXT]}…"


def _listed(items: Iterable[str]) -> str:
    found = list(dict.fromkeys(items))
    if len(found) > _MAX_ITEMS:
        found[_MAX_ITEMS:] = [f"{len(found) - _MAX_ITEMS:,} more"]
    return f"{', '.join(found[:-1])} and {found[-1]}" if len(found) > 1 else "".join(found)


def _quoted(text: str) -> str:
    words = " ".join(text.split()).removesuffix(".").replace("“", "‘").replace("”", "’")
    return f"“{clip(words)}”"


def _atoms(nodes: Iterable[Node]) -> Iterator[Node]:
    """The parts that stand where something is true or false."""
    for node in nodes:
        if node.op in _CONNECTIVES:
            yield from _atoms(node.args)
        elif node.op in ("each", "some"):
            yield from _atoms(node.args[1:])
        else:
            yield from _atoms(node.args[:1]) if node.op == "if" else (node,)


def _parsed(text: str) -> list[Statement]:
    with suppress(StatementError):
        return [parse(text)]
    return []


class Feedback:
    """The words for one record's failure. `answer` is the reply's own, if the record holds only a goal made from it."""

    def __init__(self, record: Record, failure: Failure, answer: str | None = None) -> None:
        self._record, self._failure, self._answer = record, failure, answer or record.case.get("answer")

    def __str__(self) -> str:
        """What failed, why, and how to mend it."""
        ask = self.ask and f"{self.ask} Ask, or answer for each case, but do not assume."
        lines = (self._what(), *self._why(), ask or MEND.get(self._failure.kind))
        return "\n".join(filter(None, lines))

    @cached_property
    def ask(self) -> str | None:
        """What to find out, if facts are missing: "It depends on the length of service." """
        return f"It depends on {_listed(map(self._fact, self._failure.missing))}." if self._failure.missing else None

    def _what(self) -> str | None:
        failure = self._failure
        if failure.span or failure.kind in ("unchecked", "inconsistent_premises"):
            return None
        if self._is_premise(failure.at):
            is_named = self._words(failure.at) in self._without_ids(clip(failure.message))
            return None if is_named else f"The reply rests on {self._words(failure.at)}."
        subject = _quoted(failure.text) if failure.text and failure.at != "goal" else self._words(failure.at)
        verdicts = {"contradiction": "is wrong", "invalid_inference": "does not follow"}
        return f"{subject[0].upper()}{subject[1:]} {verdicts.get(failure.kind, 'is not established')}."

    def _why(self) -> Iterator[str]:
        failure = self._failure
        grounds = _listed(map(self._words, failure.involves or ()))
        if failure.kind == "inconsistent_premises" and grounds:
            yield f"These cannot all be true: {grounds}."
        elif failure.kind == "contradiction" and grounds:
            yield f"It goes against {grounds}."
            yield f"The right value is {clip(failure.expected)}." if failure.expected else ""
        elif not failure.missing:
            yield self._without_ids(clip(failure.message))
        if failure.values:
            yield f"The data have {_listed(clip(f'{path} = {value}') for path, value in failure.values.items())}."
        if failure.countermodel and not failure.missing and "formalization" not in self._record.case:
            yield f"Counterexample: {clip(failure.countermodel)}"

    def _is_premise(self, name: str) -> bool:
        return any(row["id"] == name for row in self._record.premises)

    @cached_property
    def _texts(self) -> dict[str, str]:
        """By id, the words that a statement came from or else its reading. A reply's own formulas stay as written."""
        record, is_translated = self._record, "formalization" in self._record.case
        texts = {row["id"]: row["quote"] or row["reading"] or row["formula"] for row in record.premises}
        for step in record.steps:
            texts[step.id] = step.text or (step.reading if is_translated else None) or step.claim or ""
        return texts

    def _words(self, name: str) -> str:
        if name == "goal":
            return f"the answer {_quoted(self._answer)}" if self._answer else "the answer"
        return _quoted(self._texts[name]) if self._texts.get(name) else "a step"

    def _without_ids(self, message: str) -> str:
        """An id that is a plain word or number, such as `a` or `30`, is taken for one only if the failure names it."""
        named = {self._failure.at, *(self._failure.involves or ()), *self._failure.needs} - {"goal"}
        ids = [name for name in self._texts if name in named or not (name.isalpha() or name.isdigit())]
        spelt = "|".join(re.escape(name) for name in sorted(ids, key=len, reverse=True) if name in message)
        if spelt:
            pattern = rf"{_VERBATIM}|(?<![\w.])({spelt})(?![\w(]|\.\w)"
            message = re.sub(pattern, lambda found: self._words(found[1]) if found[1] else found[0], message)
        return re.sub(r"\b([Tt])he goal\b", r"\1he answer", message)

    @cached_property
    def _glossary(self) -> Glossary:
        case, policy = self._record.case, self._record.policy
        written = (holder.get("glossary", {}) for holder in (case, case.get("policy", {}), policy))
        return {symbol: words for entries in written for symbol, words in glossary_of(entries).items()}

    @cached_property
    def _predicates(self) -> set[tuple[str, int]]:
        statements = (one for text in self._record.statements.values() for one in _parsed(text))
        parts = (part for one in statements if one.kind not in _OF_TERMS for part in (*one.head, *one.body))
        return {(atom.text, len(atom.args)) for atom in _atoms(parts) if atom.op == "name"}

    def _fact(self, written: str) -> str:
        """`service(ann)` as "the length of ann's service", and `full_time(ann)` as "whether ann works full time"."""
        if not (statements := _parsed(_ANY.sub(_BLANK, written))):
            return clip(written)
        node = glossed(statements[0], self._glossary).head[0]
        is_predicate = node.op == "name" and (node.text, len(node.args)) in self._predicates
        if _BLANK in (arg.text for arg in node.args):
            return self._open_fact(node, is_predicate=is_predicate)
        if isinstance(node, Glossed):
            return f"whether {term(node)}" if is_predicate else term(node)
        if is_predicate:
            name, holders = term(Node("name", text=node.text)), _listed(map(term, node.args))
            return f"whether “{name}” holds" + (f" for {holders}" if holders else "")
        words = term(node).replace(".", " ") if not node.args else term(node)
        return words if words.startswith("the ") else f"the {words}"

    def _open_fact(self, node: Node, *, is_predicate: bool) -> str:
        """A fact with an argument to be found, such as `years(ann, _)`."""
        if isinstance(node, Glossed):
            words = term(node).replace(_BLANK, "…")
            return f"what completes “{words}”" if is_predicate else words
        known = tuple(arg for arg in node.args if arg.text != _BLANK)
        words = term(Node("name", known, node.text))
        return words if known else f"the {words}"
