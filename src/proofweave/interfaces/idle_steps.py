"""Finds a reply's idle steps, or padding: those that repeat others, or that the answer does not need.

This bears on rewards, and never on a verdict.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field

from proofweave.calculations import Calculation, find_calculations
from proofweave.cases.model import Case, Step, load
from proofweave.interfaces.task import symbols
from proofweave.kernel.core.terms import FALSE
from proofweave.pipeline.written import passages
from proofweave.records.model import Record
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import Node, Statement
from proofweave.syntax.vocabulary import Vocabulary
from proofweave.text.tokens import tokenize

MAX_RESTATEMENTS = 5  # steps about the same names from the same premises, or sums with the same result

_HEADING = re.compile(r"^\W{0,12}(?:step )?\d+[.):]\W*\s", re.IGNORECASE)
_SYMMETRIC = ("=", "!=", "+", "*", "and", "or", "xor", "<->", "set")


@dataclass
class StepScores:
    """`scores` holds 1 or 0 for each step by its id. `padding` says, for each idle step, why it is idle."""

    scores: dict[str, float] = field(default_factory=dict)
    padding: dict[str, str] = field(default_factory=dict)
    subjects: Counter[Hashable] = field(default_factory=Counter)

    def award(self, name: str, subject: Hashable) -> None:
        """Give 1 to the first step on a subject and nothing to the later ones, so that rewording adds no reward."""
        self.subjects[subject] += 1
        if self.subjects[subject] == 1:
            self.scores[name] = 1.0
        elif self.subjects[subject] > MAX_RESTATEMENTS:
            self.padding[name] = "it restates earlier steps"


def score_steps(record: Record, answer: str) -> StepScores:
    """Score the reply's own steps: its formal steps if it wrote any, and otherwise the steps of its prose."""
    case = load(Case, record.case)
    written = _score_prose(case, answer)
    if not case.steps:
        return written
    if record.stopped or (record.failure and record.failure.kind in ("formalization", "unfaithful")):
        return written if case.formalization else StepScores(dict.fromkeys((step.id for step in case.steps), 0.0))
    formal = _FormalChain(record, case).score(answer)
    if case.formalization is None:
        return StepScores(formal.scores, written.padding | formal.padding)
    # These formulas are the formalizer's, so they can earn for the prose that they translate, but are not its padding.
    origins = {step.id: step.origin for step in case.steps}
    earned = {origins[name] for name, score in formal.scores.items() if score}
    failed = {origins.get(row.id) for row in record.steps if row.status != "verified"}
    scores = {name: float(name in earned - failed and name not in written.padding) for name in written.scores}
    return StepScores(scores, written.padding)


def _figures(text: str) -> set[str]:
    """The significant digits of each number, so that 0.25, 25% and 25 cents are one figure."""
    numerals = (token.key for token in tokenize(text) if token.kind == "number")
    return {"".join(filter(str.isdigit, numeral)).strip("0") for numeral in numerals}


def _result(calculation: str) -> set[str]:
    """The figures after the last equals sign: {"56"} for `7 * 8 = 56`."""
    return _figures(re.split(r"[=≈]|\bis\b|\bequals\b", calculation)[-1])


def _score_prose(case: Case, answer: str) -> StepScores:
    """Score the steps of prose by their calculations.

    A calculation is of use if its result comes up again: in the answer, in later words, or in a later calculation that
    is itself of use.
    """
    texts = {name: text for name, text in passages(case).items() if name != "goal"}
    found, seen = StepScores(dict.fromkeys(texts, 0.0)), dict[str, str]()
    names = list(texts)
    sums = find_calculations(list(texts.values()), case.question or "") if texts else []
    by_step: dict[str, list[Calculation]] = {}
    for one in sums:
        by_step.setdefault(names[one.step], []).append(one)
    needed, working = _figures(answer), list[tuple[str, frozenset[str]]]()
    for name, text in reversed(texts.items()):
        end = len(text)
        for one in reversed(by_step.get(name, [])):
            calculation = text[one.start : one.end]
            needed |= _figures(text[one.end : end])
            end, result = one.start, _result(calculation)
            if result & needed:
                working.append((name, frozenset(result)))
                needed |= _figures(calculation)
            elif re.search(r"[=≈]", calculation):
                found.padding[name] = f"nothing uses the result of `{calculation}`"
        needed |= _figures(_HEADING.sub("", text[:end]))
    for name, subject in reversed(working):
        found.award(name, subject)
    for name, text in texts.items():
        words = " ".join(_HEADING.sub("", text.casefold()).split())
        if any(map(str.isalnum, words)) and seen.setdefault(words, name) != name:
            found.padding[name] = f"it repeats {seen[words]}"
        if name in found.padding or any(_is_false(one.claim) for one in by_step.get(name, [])):
            found.scores[name] = 0.0
    return found


def _is_false(claim: str) -> bool:
    return Vocabulary({"": parse(claim)}).lower("", claim=True).formula is FALSE


def _canonical(node: Node) -> str:
    """A normal form that ignores spacing, brackets and the order of sides: `a = b + 1` matches `(1+b) = a`."""
    args = [_canonical(arg) for arg in node.args]
    head = f"{node.value} {node.unit and node.unit.text}" if node.op == "number" else f"{node.op} {node.text}"
    return f"{head}({', '.join(sorted(args) if node.op in _SYMMETRIC else args)})"


def _is_closed(claim: Statement) -> bool:
    """Whether it ranges over no more than the collections that it writes out."""
    return all(node.op not in ("forall", "exists") for node in claim.walk())


def _union(sets: Iterable[frozenset[str]]) -> frozenset[str]:
    return frozenset[str]().union(*sets)


class _FormalChain:
    """The formal steps of a record, and what each one depends on."""

    def __init__(self, record: Record, case: Case) -> None:
        self.steps = case.steps
        self.rows = {row.id: row for row in record.steps}
        self.grounds = {row["id"]: frozenset([row["id"]]) for row in record.premises}
        """The premises that each premise or step rests on, directly or through other steps."""
        every = frozenset(self.grounds)
        for name, row in self.rows.items():
            self.grounds[name] = _union(self.grounds.get(used, frozenset()) for used in row.uses)
        # Where the goal was not reached, there is no telling which premises it would have needed.
        self.wanted = self.grounds["goal"] if record.status == "supported" and "goal" in self.grounds else every
        self.claims = {step.id: parse(step.claim) for step in case.steps}
        self.names = {name: symbols(claim) for name, claim in self.claims.items()}
        self.sums = {name for name, claim in self.claims.items() if not self.names[name] and _is_closed(claim)}
        self.defined = {claim.head[0].args[0].text for claim in self.claims.values() if claim.kind == "let"}
        self.given = {_canonical(part) for row in record.premises for part in _plain_formula(row["formula"])}

    def score(self, answer: str) -> StepScores:
        """1 for each verified step that the answer needs, and that repeats neither a premise nor an earlier step."""
        found = StepScores(dict.fromkeys(self.claims, 0.0), self._idle(answer))
        seen: dict[str, str] = {}
        for step in self.steps:
            name, form = step.id, _canonical(self.claims[step.id].head[0])
            if seen.setdefault(form, name) != name and not step.bridge:
                found.padding[name] = f"it repeats {seen[form]}"
                continue
            earns = self.rows[name].status == "verified" and name not in found.padding and form not in self.given
            if earns and (subject := self._subject(step)) is not None:
                found.award(name, subject)
        return found

    def _idle(self, answer: str) -> dict[str, str]:
        """The verified steps that the answer does not need, by a backward pass as in dead-code elimination."""
        idle = {}
        needed, mentioned = _figures(answer), set[str]()
        cited = set(self.rows["goal"].uses if "goal" in self.rows else ())
        for step in reversed(self.steps):
            if self._is_live(step, needed, mentioned, cited) or self.rows[step.id].status != "verified":
                needed |= _figures(step.claim)
                mentioned |= self.names[step.id]
                cited.update(self.rows[step.id].uses, step.from_)
            else:
                idle[step.id] = "the answer does not need it"
        return idle

    def _is_live(self, step: Step, needed: set[str], mentioned: set[str], cited: set[str]) -> bool:
        """Whether a step is of use, given the numbers, names and ids that the later live steps refer to."""
        claim, names, grounds = self.claims[step.id], self.names[step.id], self.grounds[step.id]
        if claim.kind == "let":
            return claim.head[0].args[0].text in mentioned
        if step.id in self.sums:
            return bool(_result(step.claim) & needed) or claim.head[0].op in ("<", "<=", ">", ">=")
        linked = (step.id in cited and (grounds or names & mentioned)) or names & self.defined
        return bool(grounds & self.wanted or linked or not self.wanted)

    def _subject(self, step: Step) -> Hashable | None:
        """A key that restatements share: a step's names and premises, or a sum's result. None if it cannot earn."""
        name, claim = step.id, self.claims[step.id]
        if self.grounds[name] or (name not in self.sums and not self.wanted and claim.kind != "let"):
            return self.names[name], self.grounds[name]
        if name in self.sums:
            return frozenset(_result(step.claim)) if claim.head[0].op in ("=", "~=", "and") else "comparison"
        return None


def _plain_formula(text: str) -> tuple[Node, ...]:
    statement = parse(text)
    return statement.head if statement.kind == "formula" else ()
