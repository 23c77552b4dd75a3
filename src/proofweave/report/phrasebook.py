"""A record's ids and formulas in words: through its glossary, and without an engine. The record may be partial."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Literal, NamedTuple

from proofweave.cases.glossary import Glossary, Symbol, glossary_of
from proofweave.cases.model import Case
from proofweave.faithfulness.reading import Glossed, glossed, reading, term
from proofweave.records.model import Record
from proofweave.report.salvage import salvage, visible
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import Node, Statement, StatementError

_MAX_ITEMS = 8
_CONNECTIVES = ("not", "and", "or", "xor", "->", "<->", "forall", "exists")
_BINDERS = ("forall", "exists", "each", "some", "for", "least", "greatest")
_OF_TERMS = ("int", "nat", "real", "interval", "distinct", "define")
_ANY = re.compile(r"(?<![\w\"])_(?![\w\"])")  # in `missing`, an argument that is yet to be found
_BLANK = "some'thing"
_VERBATIM = r"`(?P<formula>[^`]+)`|(?P<quote>“[^”]*”|\"[^\"]*\")"


class Part(NamedTuple):
    """A stretch of a message. A `formula` stood between backticks, and a `quote` keeps its marks."""

    kind: Literal["words", "formula", "quote", "id"]
    text: str


def listed(items: Iterable[str]) -> str:
    """`a, b and c`, cut short if it is long."""
    found = list(dict.fromkeys(items))
    if len(found) > _MAX_ITEMS:
        found[_MAX_ITEMS:] = [f"{len(found) - _MAX_ITEMS:,} more"]
    return f"{', '.join(found[:-1])} and {found[-1]}" if len(found) > 1 else "".join(found)


def parsed(text: str) -> Statement | None:
    with suppress(StatementError):
        return parse(text)
    return None


def _atoms(nodes: Iterable[Node]) -> Iterator[Node]:
    """The parts that stand where something is true or false."""
    for node in nodes:
        if node.op in _CONNECTIVES:
            yield from _atoms(node.args)
        elif node.op in ("each", "some"):
            yield from _atoms(node.args[1:])
        else:
            yield from _atoms(node.args[:1]) if node.op == "if" else (node,)


def _subjects(statement: Statement, boxes: Collection[str] = ()) -> set[Symbol]:
    """Its predicates, functions and quantities, but not the individuals and variables that they apply to.

    The last argument of one of the modal `boxes` is a formula, and no individual.
    """
    nodes = list(statement.walk())
    names = [node for node in nodes if node.op == "name"]
    arguments = (arg for node in names for arg in (node.args[:-1] if node.text in boxes else node.args))
    variables = {node.text for node in nodes if node.op in _BINDERS} | {arg.text for arg in arguments if not arg.args}
    return {(node.text, len(node.args)) for node in names if node.args or node.text not in variables}


class Phrasebook:
    """The words for one record. `case` is its case, if that has been read already."""

    def __init__(self, record: Record, case: Case | None = None) -> None:
        self.record, self._case = record, case

    @cached_property
    def case(self) -> Case:
        return self._case or salvage(Case, self.record.case)

    @cached_property
    def glossary(self) -> Glossary:
        """The policy's entries win. A glossary that cannot be read is left out."""
        found: Glossary = {}
        for holder in self.record.case, self.record.case.get("policy"), self.record.policy:
            if isinstance(holder, Mapping) and isinstance(entries := holder.get("glossary"), Mapping):
                with suppress(ValueError):
                    found = {**found, **glossary_of({visible(key): visible(entries[key]) for key in entries})}
        return found

    @cached_property
    def statements(self) -> dict[str, Statement]:
        """Those that can be parsed, by id."""
        return {name: one for name, text in self.record.statements.items() if (one := parsed(text))}

    @cached_property
    def subjects(self) -> dict[str, set[str]]:
        """The names of what each statement speaks of, by id."""
        boxes = {node.text for one in self.statements.values() if one.kind == "modal" for node in one.head}
        return {at: {name for name, _ in _subjects(one, boxes)} for at, one in self.statements.items()}

    @cached_property
    def _predicates(self) -> set[Symbol]:
        formulas = (one for one in self.statements.values() if one.kind not in _OF_TERMS)
        parts = (part for one in formulas for part in (*one.head, *one.body))
        return {(atom.text, len(atom.args)) for atom in _atoms(parts) if atom.op == "name"}

    @cached_property
    def _ids(self) -> list[str]:
        """Longest first. One that is a plain word or number, such as `a`, counts only if the failure names it."""
        record, failure = self.record, self.record.failure
        named = {failure.at, *(failure.involves or ()), *failure.needs} if failure else set()
        ids = {*(row["id"] for row in record.premises), *(step.id for step in record.steps)} - {"goal", ""}
        return sorted((name for name in ids if name in named or not (name.isalpha() or name.isdigit())), key=len)[::-1]

    def parts(self, message: str) -> Iterator[Part]:
        """A message, cut into its ids, its formulas, its quotes and the words between them."""
        spelt = "|".join(re.escape(name) for name in self._ids if name in message)
        pattern = _VERBATIM + (rf"|(?<![\w.])(?P<id>{spelt})(?![\w(]|\.\w)" if spelt else "")
        done = 0
        for found in re.finditer(pattern, message):
            yield Part("words", message[done : found.start()])
            if found["formula"]:
                yield Part("formula", found["formula"])
            else:
                yield Part("quote" if found["quote"] else "id", found[0])
            done = found.end()
        yield Part("words", message[done:])

    def gloss(self, formula: str) -> str | None:
        """`not late(ann)` as "ann is not late", if the glossary has all that the formula speaks of."""
        statement = parsed(formula) if self.glossary else None
        if statement is None or statement.kind != "formula":
            return None
        subjects = _subjects(statement)
        if not subjects or not subjects.issubset(self.glossary):
            return None
        return reading(statement, self.glossary).removesuffix(".")

    def finding(self, line: str) -> str | None:
        """The gloss of a line of a countermodel, such as `late(ann) is false` or `age(ann) = 3`."""
        if line.endswith(" is false"):
            return self.gloss(f"not {line.removesuffix(' is false')}")
        return self.gloss(line.removesuffix(" is true"))

    def named(self, formula: str) -> str:
        """A formula for a sentence: its gloss in quotation marks, or else itself between backticks."""
        words = self.gloss(formula)
        return f"“{words}”" if words else f"`{formula}`"

    def fact(self, written: str) -> str:
        """`service(ann)` as "the length of ann's service", and `full_time(ann)` as "whether ann works full time"."""
        statement = parsed(_ANY.sub(_BLANK, written))
        if statement is None or not statement.head:
            return written
        node = glossed(statement, self.glossary).head[0]
        is_predicate = node.op == "name" and (node.text, len(node.args)) in self._predicates
        if _BLANK in (arg.text for arg in node.args):
            return _open_fact(node, is_predicate=is_predicate)
        if isinstance(node, Glossed):
            return f"whether {term(node)}" if is_predicate else term(node)
        if is_predicate:
            name, holders = term(Node("name", text=node.text)), listed(map(term, node.args))
            return f"whether “{name}” holds" + (f" for {holders}" if holders else "")
        words = term(node).replace(".", " ") if not node.args else term(node)
        return words if words.startswith("the ") else f"the {words}"


def _open_fact(node: Node, *, is_predicate: bool) -> str:
    """A fact with an argument to be found, such as `years(ann, _)`."""
    if isinstance(node, Glossed):
        words = term(node).replace(_BLANK, "…")
        return f"what completes “{words}”" if is_predicate else words
    known = tuple(arg for arg in node.args if arg.text != _BLANK)
    words = term(Node("name", known, node.text))
    return words if known else f"the {words}"
