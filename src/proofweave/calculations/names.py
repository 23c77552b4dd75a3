"""Keeps the names that a text defines, such as A in "where A = 2 * 3 - 1", for as long as they are sure."""

import re
from dataclasses import dataclass, field

from proofweave.calculations.chains import Chain
from proofweave.calculations.formulas import is_small, value
from proofweave.calculations.terms import Term

_DEFINES = re.compile(r"\b(?:where|let|define|denote|set)\b(?!['’]s|\s+(?:us|me)\b)", re.I)
_CONTINUES = re.compile(r"(?:[\W\d_]|\b(?:so|then|thus|hence|therefore|text|step)\b)*", re.I)


@dataclass(slots=True)
class Names:
    """The names so far, with their `values`.

    declared    introduced by "let" or "where"
    pending     defined by an expression that is not worked out yet
    unsure      unknowns of an equation, and names that were given two values
    latest      the name that the last chain began with
    """

    values: dict[str, Term] = field(default_factory=dict)
    declared: set[str] = field(default_factory=set)
    pending: set[str] = field(default_factory=set)
    unsure: set[str] = field(default_factory=set)
    latest: str = ""

    def is_worked_out_by(self, name: str, result: Term, lead: str, gap: str) -> bool:
        """Whether `name = result` goes on with the name's definition, rather than use the name for something new.

        `lead` is the sentence so far, and `gap` the text since the last chain.
        """
        if name not in self.pending or _DEFINES.search(lead):
            return False
        if name in self.declared:
            return True
        gap = re.sub(rf"{re.escape(name)}[\s}}*]*$", "", gap, flags=re.I)
        is_simpler = _count(result) < _count(self.values[name])  # two roots of an equation are equally long
        return name == self.latest and is_simpler and bool(_CONTINUES.fullmatch(gap))

    def learn(self, chain: Chain, sides: list[list[Term]], lead: str, worked_out: bool) -> None:
        """Take in what a chain says about names."""
        self.latest = name = name_of(chain)
        if not name:
            self._doubt_unknowns(chain, sides)
        elif sides[-1] and _gives_value(chain, name, sides[-1][0]):
            self._assign(name, sides[-1][0], is_declared=bool(_DEFINES.search(lead)), worked_out=worked_out)
        else:
            self.forget(name)
            self.unsure.add(name)

    def _doubt_unknowns(self, chain: Chain, sides: list[list[Term]]) -> None:
        """An equation that was not read may be solved for any of its names."""
        if not all(sides):
            self.unsure.update(one.text for side in chain.sides for one in side if one.kind in ("name", "label"))
        for unknown in self.unsure.intersection(self.values) - self.declared:
            self.forget(unknown)

    def _assign(self, name: str, term: Term, *, is_declared: bool, worked_out: bool) -> None:
        if is_declared:
            self.declared.add(name)
            self.unsure.discard(name)
        elif name in self.values and not worked_out and value(self.values[name]) != value(term):
            self.unsure.add(name)
        self.forget(name)
        if not term.number:
            self.pending.add(name)
        self.values[name] = term

    def forget(self, name: str) -> None:
        self.values.pop(name, None)
        self.pending.discard(name)

    def usable(self, chain: Chain) -> dict[str, Term]:
        """The values to put in for the names that a chain uses."""
        used = {symbol.text for side in chain.sides for symbol in side if symbol.kind == "name"}
        return {name: self.values[name] for name in used if name in self.values and name not in self.unsure}


def _gives_value(chain: Chain, name: str, last: Term) -> bool:
    """Whether the chain equates its name with a value, as `n < 5` and `n = 2n + 1` do not."""
    is_circular = not last.number and any(label.text.lower() == name for label in last.labels)
    is_equation = all(relation.text in ("=", "~=") for relation in chain.relations)
    return is_equation and not is_circular and is_small(last) and value(last) is not None


def _count(term: Term) -> int:
    return sum(part.op == "number" for part in term.walk())


def name_of(chain: Chain) -> str:
    """The name or title that a chain starts with, if that is all its first side holds."""
    first = chain.sides[0]
    return first[0].text if len(first) == 1 and first[0].kind == "name" else chain.title
