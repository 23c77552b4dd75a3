"""Which premises a policy lets a proof use: the limits on labels, and what a case may not say over an operator."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from proofweave.kernel.core.basis import Basis
from proofweave.kernel.core.statements import Aside, Premise, Sentence
from proofweave.kernel.core.terms import App, is_atom, unsigned


class Admission(NamedTuple):
    """The policy's limits on labels."""

    as_of: date | None
    context: str | None
    sources: frozenset[str] | None
    min_confidence: Fraction | None
    modalities: frozenset[str]

    def objection(self, label: Basis, *, needs_source: bool) -> str:
        """Why a statement with this label may not be used, or "" if it may."""
        if not label.holds_in(None, self.as_of):
            ends = ("from", label.valid_from), ("until", label.valid_until)
            period = " ".join(f"{word} {day}" for word, day in ends if day)
            return f"it is valid {period}, and the date is {self.as_of}"
        if not label.holds_in(self.context, None):
            return f"its context is {min(label.contexts)}, not {self.context}"
        if self.sources is not None and (label.sources - self.sources or (needs_source and not label.sources)):
            named = ", ".join(sorted(label.sources - self.sources)) or "none given"
            return f"its source ({named}) is not one that the policy trusts"
        if label.confidence is not None and label.confidence < (self.min_confidence or 0):
            return "its confidence is below the policy's min_confidence"
        if refused := label.modalities - self.modalities:
            return f"its modality is `{min(refused)}`, which the policy does not admit"
        return ""


def _concluded(sentence: Sentence) -> set[str]:
    heads = (unsigned(head) for rule in sentence.rules for head in rule.heads)
    return {head.name for head in heads if isinstance(head, App)}


def _predicates(premises: Sequence[Premise]) -> set[str]:
    sentences = [premise.sentence for premise in premises]
    closed = (name for sentence in sentences if sentence.kind == "closed" for name in sentence.names)
    return {part.name for sentence in sentences for part in sentence.parts if is_atom(part)}.union(closed)


def _asks(sentence: Sentence, names: set[str]) -> bool:
    return any(isinstance(atom, App) and atom.name in names for rule in sentence.rules for atom in rule.body)


def _guessed(sentences: Sequence[Sentence]) -> set[str]:
    """The predicates to which these sentences give a chance or a cost, directly or through their rules."""
    found = {name for one in sentences if one.kind in ("chance", "abducible") for name in _concluded(one)}
    while more := {name for one in sentences if _asks(one, found) for name in _concluded(one)} - found:
        found |= more
    return found


def _is_plain(premise: Premise) -> bool:
    """Whether it is a classical premise that always holds, so that to say it again changes nothing."""
    basis = premise.basis
    return premise.sentence.kind == "formula" and not (premise.aside or basis.defeasible or basis.is_scoped)


def _content(sentence: Sentence) -> object:
    return sentence.kind, sentence.formula, sentence.rules, frozenset(sentence.names), sentence.members


class Reserved:
    """What an operator's premises keep for themselves.

    A case may state facts in the policy's words. It may not change how the policy's predicates are reasoned about: by
    closing one, giving one a second chance, making one a hypothesis, or restating a premise under another label. The
    `invariants` tie a case's words to the policy's, so what only their formulas mention may be a hypothesis.
    """

    def __init__(self, rules: Sequence[Premise], invariants: Sequence[Premise], own: Sequence[Premise]) -> None:
        """`own` are the case's premises."""
        premises = [*rules, *invariants]
        sentences = [premise.sentence for premise in premises]
        self._predicates = _predicates(premises)
        self._in_rules = _predicates([*rules, *(one for one in invariants if one.sentence.kind != "formula")])
        self._abducible = {name for one in sentences if one.kind == "abducible" for name in _concluded(one)}
        self._computed = {name for one in sentences if one.kind in ("chance", "rule") for name in _concluded(one)}
        self._priced = {name for one in sentences if one.kind in ("chance", "abducible") for name in _concluded(one)}
        self._guessed = _guessed([premise.sentence for premise in own]) if self._priced else set()
        self._stated = {_content(premise.sentence): premise for premise in premises if not _is_plain(premise)}

    def objection(self, premise: Premise) -> Aside | None:
        """Why a premise of the case is set aside, if it is. One that may hold an exception is still a threat."""
        sentence, concluded = premise.sentence, _concluded(premise.sentence)
        original = self._stated.get(_content(sentence))
        if original and sentence.kind not in ("int", "nat", "real", "interval"):
            return _barred(f"it restates the policy's {original.id}, whose label counts", threatens=False)
        if sentence.kind == "closed" and (names := self._predicates.intersection(sentence.names)):
            return _barred(f"only the policy may close its `{min(names)}`", threatens=False)
        if sentence.kind == "chance" and (names := self._computed & concluded):
            return _barred(f"the policy itself sets the chance of `{min(names)}`", threatens=True)
        if sentence.kind == "abducible" and (names := (self._in_rules | self._abducible) & concluded):
            reason = f"only the policy may make its `{min(names)}` a hypothesis, or set its cost"
            return _barred(reason, threatens=not concluded <= self._abducible)
        if sentence.kind == "rule" and (names := self._priced & concluded) and _asks(sentence, self._guessed):
            reason = f"it gives the policy's `{min(names)}` another chance or cost"
            return _barred(reason, threatens=True)
        return None


def _barred(reason: str, *, threatens: bool) -> Aside:
    return Aside("inadmissible_label", reason, threatens)
