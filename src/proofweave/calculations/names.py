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
    values: dict[str, Term] = field(default_factory=dict)
    declared: set[str] = field(default_factory=set)  # introduced by "let" or "where"
    pending: set[str] = field(default_factory=set)  # defined by an expression that is not worked out yet
    unsure: set[str] = field(default_factory=set)  # unknowns of an equation, and names given two values
    latest: str = ""

    def is_worked_out_by(self, name: str, result: Term, lead: str, gap: str) -> bool:
        """Does `name = result` go on with the name's definition, rather than use the name for something new?

        `lead` is the sentence so far, and `gap` the text since the last chain.
        """
        if name not in self.pending or _DEFINES.search(lead):
            return False
        if name in self.declared:
            return True
        gap = re.sub(rf"{re.escape(name)}[\s}}*]*$", "", gap, flags=re.I)
        simpler = _count(result) < _count(self.values[name])  # two roots of an equation are equally long
        return name == self.latest and simpler and bool(_CONTINUES.fullmatch(gap))

    def learn(self, chain: Chain, sides: list[list[Term]], lead: str, worked_out: bool) -> None:
        """Take in what a chain says about names."""
        name = name_of(chain)
        self.latest = name
        read = bool(sides[-1]) and is_small(sides[-1][0]) and value(sides[-1][0]) is not None
        if not name:  # an equation that was not read may be solved for any of its names
            if not all(sides):
                symbols = (token for side in chain.sides for token in side)
                self.unsure.update(token.text for token in symbols if token.kind in ("name", "label"))
            for unknown in self.unsure.intersection(self.values) - self.declared:
                self.forget(unknown)
            return
        circular = read and not sides[-1][0].number and any(part.text.lower() == name for part in sides[-1][0].labels)
        if not read or circular or any(relation.text not in ("=", "~=") for relation in chain.relations):
            self.forget(name)
            self.unsure.add(name)
            return
        term = sides[-1][0]
        if _DEFINES.search(lead):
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
        used = {token.text for side in chain.sides for token in side if token.kind == "name"}
        return {name: self.values[name] for name in used if name in self.values and name not in self.unsure}


def _count(term: Term) -> int:
    return sum(part.op == "number" for part in term.walk())


def name_of(chain: Chain) -> str:
    """The name or title that a chain starts with, if that is all its first side holds."""
    first = chain.sides[0]
    return first[0].text if len(first) == 1 and first[0].kind == "name" else chain.title
