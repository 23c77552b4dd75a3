"""A statement laid beside a passage: where each literal stands, and what the text then says of it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product

from proofweave.faithfulness.anchors import Anchor, Concordance
from proofweave.faithfulness.boxes import ModalWords
from proofweave.faithfulness.finding import Finding
from proofweave.faithfulness.formula import numbers_in
from proofweave.faithfulness.grammar.phrasing import Phrasing
from proofweave.faithfulness.grammar.propositions import Proposition, denial, substituted
from proofweave.faithfulness.grammar.readings import Grammar
from proofweave.faithfulness.numbers import Matching
from proofweave.faithfulness.options import guesses, in_order, options_for
from proofweave.faithfulness.parts import Literal, Part, parts_of, variables_of
from proofweave.faithfulness.unboxing import Unboxed
from proofweave.faithfulness.wording import is_glossed

MAX_CHOICES = 48
_OF_CHANCE = ("probability", "chance", "likelihood", "odds", "risk", "rate")
_UNANCHORED = 1 << 20  # the atoms of literals that stand nowhere start here, past every position


@dataclass(frozen=True, eq=False)
class Choice:
    """One anchor, or none, for each literal of a part. The text's `readings` and the `formula` share their atoms."""

    part: Part
    anchors: tuple[Anchor, ...]
    phrasing: Phrasing
    is_defeasible: bool

    @cached_property
    def atoms(self) -> dict[Literal, Proposition]:
        found: dict[Literal, Proposition] = {one: _UNANCHORED + n for n, one in enumerate(self.part.literals)}
        for anchor in self.anchors:
            atom = self.phrasing.slots[anchor].atom
            found[anchor.literal] = denial(atom) if anchor.opposite else atom
        return found

    @cached_property
    def formula(self) -> Proposition:
        return substituted(self.part.proposition, dict(enumerate(self.atoms.values())))

    @property
    def conditions(self) -> list[Anchor]:
        return [anchor for anchor in self.anchors if anchor.literal.condition]

    @property
    def results(self) -> list[Anchor]:
        return [anchor for anchor in self.anchors if not anchor.literal.condition]

    def signed(self, anchor: Anchor) -> Proposition:
        """Its literal, with its `not`s."""
        atom = self.atoms[anchor.literal]
        return denial(atom) if anchor.literal.negated else atom

    def is_in_a_condition(self, at: int) -> bool:
        """Whether an "if" or its like governs this token."""
        return bool(self.readings) and any(at in span for grammar in self.grammars for span in grammar.conditions)

    @property
    def unanchored(self) -> list[Literal]:
        anchored = {anchor.literal for anchor in self.anchors}
        return [literal for literal in self.part.literals if literal not in anchored]

    @cached_property
    def grammars(self) -> list[Grammar]:
        """A rule is never read off facts, or "interns are not paid" would give "whoever is no intern is not paid"."""
        part = self.part
        is_a_choice = not (part.is_plain or any(literal.negated for literal in part.literals))  # `a or b`
        if part.has_conditions or (part.is_universal and not is_a_choice):
            kinds = [True]
        else:
            kinds = [False] if part.is_plain else [False, True]
        return [Grammar(self.phrasing, as_rules=kind, defeasible=self.is_defeasible) for kind in kinds]

    @cached_property
    def readings(self) -> list[Proposition]:
        return [reading for grammar in self.grammars for reading in grammar.readings()]


class Alignment:
    """`findings` are the comparisons that differ from the text's. `chosen` has the choice that fits each part best."""

    def __init__(self, matching: Matching, *, claim: bool = False) -> None:
        self.matching, self.passage = matching, matching.passage
        self.words = Concordance(self.passage)
        self.modal = ModalWords(matching.statement, self.words) if isinstance(matching.statement, Unboxed) else None
        self.parts = parts_of(matching.statement)
        self.variables = variables_of(matching.statement)
        self.literals = [literal for part in self.parts for literal in part.literals]
        self.findings: list[Finding] = []
        self.options: dict[Literal, list[Anchor]] = {}
        self.chosen: dict[Part, Choice] = {}
        for part in self.parts:
            paired = in_order(part.literals, self.words)
            for literal in part.literals:
                found = options_for(literal, matching, self.words, claim=claim)
                if isinstance(found, Finding):
                    self.findings.append(found)
                else:
                    self.options[literal] = [paired[literal], *found] if literal in paired else found

    @property
    def anchors(self) -> list[Anchor]:
        """The anchors of the choices made, and the likeliest of the other literals."""
        chosen = {anchor.literal: anchor for choice in self.chosen.values() for anchor in choice.anchors}
        return [
            chosen.get(literal) or found[0] for literal, found in self.options.items() if found or literal in chosen
        ]

    @property
    def unanchored(self) -> list[Literal]:
        return [literal for literal, found in self.options.items() if not found]

    def is_comparable(self, part: Part) -> bool:
        """Whether none of its comparisons is already among the `findings`."""
        return bool(part.literals) and all(literal in self.options for literal in part.literals)

    def known(self, part: Part) -> set[int]:
        """The tokens that the words and numbers of a part account for. An atom that stands nowhere has none."""
        numbers = (number for literal in part.literals for number in numbers_in(literal.node))
        mentions = {mention for number in numbers for mention in self.matching.found.get(number, ())}
        absent = {one.node for one in part.literals if one.node.op == "name" and not self.options.get(one)}
        names = [name for name in part.names if name not in absent and (name.args or name.text not in self.variables)]
        chances = _OF_CHANCE if self.matching.statement.kind == "chance" else ()
        hedges = {at for at, key in enumerate(self.passage.keys) if key in chances}
        hedges.update(self.modal.known if self.modal else ())
        return self.words.all_places(names) | hedges | {mention.start for mention in mentions | self.matching.named}

    def choices(
        self, part: Part, may_guess: Callable[[Literal], bool] | None = None, within: range | None = None
    ) -> Iterator[Choice]:
        """Each way to place the part's literals. Those that `may_guess` can take leftover words `within` a stretch."""
        known = self.known(part)
        taken = known | {at for anchor in self.anchors if anchor.literal not in part.literals for at in anchor.tokens}
        arguments = self.words.all_places(arg for name in part.names for arg in name.args if arg.op == "name")
        options: list[Sequence[Anchor | None]] = []
        for literal in part.literals:
            found, guessed = self.options[literal], []
            is_unsure = literal.condition and all(one.weak for one in found) and not is_glossed(literal.node)
            if (is_unsure or not found) and may_guess and may_guess(literal):
                guessed = guesses(literal, self.passage, within or self.passage.quoted, taken)
            needs_no_anchor = not found and (literal.condition or not guessed)
            options.append([*found, *guessed, *([None] if needs_no_anchor else [])])
        is_default = self.matching.statement.kind == "default"
        for picked in islice(filter(_are_apart, islice(product(*options), 20 * MAX_CHOICES)), MAX_CHOICES):
            anchors = tuple(anchor for anchor in picked if anchor)
            lacks = part.has_conditions and part.branch is None and not any(one.literal.condition for one in anchors)
            phrasing = Phrasing(self.passage, anchors, known, arguments, lacks_conditions=lacks)
            yield Choice(part, anchors, phrasing, is_default)


def _are_apart(anchors: Sequence[Anchor | None]) -> bool:
    """Whether no two symbols are guessed to be the same words."""
    guessed = {(anchor.tokens, anchor.literal.node.text) for anchor in anchors if anchor and anchor.guessed}
    return len(guessed) == len({tokens for tokens, _ in guessed})
