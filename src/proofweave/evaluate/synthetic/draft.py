"""A synthetic case while it is being written."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from random import Random
from typing import Any

from proofweave.evaluate.synthetic import words

SPELLINGS: dict[str, dict[str, str]] = {
    "words": {},
    "symbols": {" and ": " & ", " or ": " | ", "not ": "~", " -> ": " => ", "forall ": "all "},
    "unicode": {
        " and ": " ∧ ",
        " or ": " ∨ ",
        " xor ": " ⊕ ",
        "not ": "¬",
        " -> ": " → ",
        " <-> ": " ↔ ",
        " <= ": " ≤ ",
        " >= ": " ≥ ",
        " != ": " ≠ ",
    },
}
_QUANTIFIER = re.compile(r"(forall|exists) (\w+)\. (.*)")


@dataclass(eq=False)
class Part:
    """A premise or a step. Ids are given last, once the premises have been shuffled."""

    text: str
    fields: dict[str, Any] = field(default_factory=dict)
    id: str = ""
    says: str | None = None
    """A premise's sentence in the evidence, if the case has evidence."""
    beats: "Part | None" = None
    logic: str | None = None
    cites: "list[Part]" = field(default_factory=list)
    bridge: "Part | None" = None
    refuted: bool = False
    """Whether the premises alone strictly refute this claim."""

    def label(self, **values: object) -> None:
        """Add to this statement's label."""
        self.fields.setdefault("label", {}).update(values)


def decimal(value: Fraction | int) -> str:
    """A number whose decimal expansion ends, written out exactly."""
    return f"{Decimal(value.numerator) / Decimal(value.denominator):f}"


class Draft:
    """A chain about one person, `who`, under construction.

    `known` is the predicate last proved of them, and `shown_by` is the step that proved it. Each link derives a fresh
    predicate from `known`. Links share no other name, so no link can change what another proves.
    """

    def __init__(self, rng: Random, logic: str, *, mixed: bool) -> None:
        self.rng = rng
        self.logic = logic
        """The logic in which the next link or fault is written."""
        self.mixed = mixed
        self.premises: list[Part] = []
        self.steps: list[Part] = []
        self.policy: dict[str, Any] = {}
        self.fields: dict[str, Any] = {}
        """Fields of the case. They replace those that would be written otherwise."""
        self.quoted = False
        """Whether the case must have evidence."""
        self.trusted_source: str | None = None
        """The source in the label of each premise that names none."""
        self.joint: Fraction | None = None
        """The joint chance of the events that are used as facts. None where no link may use one."""
        self.rules_are_shared = False
        """Whether a rule could now be read in more than one logic, so that steps must name theirs."""
        self.who, self.other = rng.sample(words.PEOPLE, 2)
        self.x = rng.choice("xyp")
        self.X = rng.choice(("X", "P", "Who"))
        self._spelling = rng.choice(("words", "words", "unicode", "symbols"))
        self._citing = rng.choice((0, 0.5, 1, 1))
        self._naming = rng.choice((0, 0.5, 1))
        self._taken: set[str] = set()
        self.known = self.quality()
        self.shown_by = self.fact(self.known)

    def _fresh(self, pool: Sequence[str]) -> str:
        while (name := self.rng.choice(pool)) in self._taken:
            pass
        self._taken.add(name)
        return name

    def quality(self) -> str:
        """A predicate that the case has not used."""
        return self._fresh(words.QUALITIES)

    def qualities(self, count: int) -> list[str]:
        """Several predicates that the case has not used."""
        return [self.quality() for _ in range(count)]

    def quantity(self) -> str:
        """A name for a number that the case has not used."""
        return self._fresh(words.QUANTITIES)

    def event(self) -> str:
        """A name for an interval or an argument that the case has not used."""
        return self._fresh(words.EVENTS)

    def coin(self, chance: float = 0.5) -> bool:
        """True with the given chance."""
        return self.rng.random() < chance

    def spell(self, text: str) -> str:
        """A classical formula in this case's notation. A quantifier in `text` must reach to its end."""
        if self._spelling == "unicode" and (found := _QUANTIFIER.search(text)):
            sign = "∀" if found[1] == "forall" else "∃"
            return f"{self.spell(text[: found.start()])}{sign}{found[2]} ({self.spell(found[3])})"
        for plain, other in SPELLINGS[self._spelling].items():
            text = text.replace(plain, other)
        return text

    def premise(self, text: str, says: str | None = None, **fields: Any) -> Part:
        """Add a premise exactly as written."""
        self.premises.append(Part(text, fields, says=says))
        return self.premises[-1]

    def classical(self, text: str, says: str | None = None) -> Part:
        """Add a classical premise, in this case's notation."""
        return self.premise(self.spell(text), says)

    def fact(self, quality: str, who: str | None = None, *, holds: bool = True) -> Part:
        """Add that somebody has a quality, or lacks it."""
        who, sign = who or self.who, "" if holds else "not "
        return self.classical(f"{sign}{quality}({who})", f"{who.title()} is {sign}{quality}")

    def amount(self, name: str, value: object) -> Part:
        """Add the value of a quantity."""
        return self.premise(f"{name} = {value}", f"The {words.spoken(name)} is {value}")

    def reading(self, name: str, value: object) -> Part:
        """Add a measurement of this person, such as `lab_score(ann) = 18`."""
        return self.premise(f"{name}({self.who}) = {value}", f"{self.who.title()}'s {words.spoken(name)} is {value}")

    def always(self, template: str, says: str | None = None) -> Part:
        """Add a formula that holds of everyone. `#` stands for the variable."""
        return self.classical(f"forall {self.x}. {template.replace('#', self.x)}", says)

    def implies(self, conditions: Sequence[str], result: str) -> Part:
        """Add that whoever has all of some qualities has another."""
        body = " and ".join(f"{name}(#)" for name in conditions)
        return self.always(f"{body} -> {result}(#)", f"Anyone who is {' and '.join(conditions)} is {result}")

    def rule(self, template: str, **fields: Any) -> Part:
        """Add a rule, a default or an abducible. `#` stands for the variable."""
        text = template.replace("#", self.X)
        return self.premise(text.replace(", not ", ", \\+ ") if self._spelling == "symbols" else text, **fields)

    def invariant(self, template: str) -> None:
        """Add to the policy a formula that holds of everyone. `#` stands for the variable."""
        self.policy.setdefault("invariants", []).append(self.spell(f"forall {self.x}. {template.replace('#', self.x)}"))

    def step(self, claim: str, logic: str, cites: Iterable[Part] = (), *, named: bool | None = None) -> Part:
        """Add a step. `named` says whether it must, or must not, state its logic and cite what it uses.

        Otherwise both are left to chance, so long as the statements involved can only mean one logic.
        """
        cited = named is not None or self.coin(self._citing)
        if named is None:
            shared = self.rules_are_shared and logic in ("lp", "abduction")
            named = shared or (self.mixed and not cited) or self.coin(self._naming)
        step = Part(claim, {"logic": logic} if named else {}, logic=logic, cites=list(cites))
        if cited:
            step.fields["from"] = step.cites
        self.steps.append(step)
        return step

    def conclude(self, quality: str, logic: str, cites: Iterable[Part], *, named: bool | None = None) -> Part:
        """Add the step that takes the chain on from `known` to `quality`."""
        self.shown_by = self.step(f"{quality}({self.who})", logic, [self.shown_by, *cites], named=named)
        self.known = quality
        return self.shown_by

    def cross(self, source: Part, claim: str, preserves: str | None = None) -> Part:
        """Add a written bridge."""
        self.steps.append(Part(self.spell(claim), {"preserves": preserves} if preserves else {}, bridge=source))
        return self.steps[-1]
