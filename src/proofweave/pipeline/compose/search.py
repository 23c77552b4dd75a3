"""Grows chains from the pool. An obligation is met once, by whichever offer first stands."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from proofweave.kernel.core.chain import Chain, Checked
from proofweave.kernel.core.limits import OutOfTime, Undecided
from proofweave.kernel.core.statements import Premise, Sentence, Step
from proofweave.kernel.core.terms import FALSE, OBJ, TRUE
from proofweave.kernel.core.weighing import Judge, label_groups
from proofweave.pipeline.compose.pool import Offer

_MAX_WAKINGS = 2  # after that, a claim waits for the next sweep


def _usable(judge: Judge) -> list[list[Premise]]:
    """The consistent sets of premises that a chain may use: one for each context and period."""
    admitted = [premise for premise in judge.problem.premises if not premise.aside]
    kept = [judge.giving_way(group)[0] for group in label_groups(admitted)]
    return [premises for premises in kept if judge.runner.conflict(premises) is None]


def obligation(sentence: Sentence) -> str:
    """The same for claims that mean the same. Closed sums all lower to true or false, so they go by their text."""
    closed = sentence.formula is TRUE or sentence.formula is FALSE
    return (
        f"{sentence.kind} {''.join(sentence.text.split()) if closed else sentence.formula.key} {sentence.defined.key}"
    )


def _symbols(sentence: Sentence) -> set[str]:
    return {part.name for part in sentence.parts if part.sort != OBJ}


@dataclass
class Grown:
    """One chain. `standing` is by obligation, in order. `blocked` may have failed because of an earlier choice."""

    standing: dict[str, tuple[Offer, Checked]] = field(default_factory=dict)
    reasons: dict[Offer, str] = field(default_factory=dict)
    blocked: dict[Offer, None] = field(default_factory=dict)
    goal: Checked | None = None


class Search:
    """`joins` counts each time that a claim is checked against a chain. `complete` is False if time ran out."""

    def __init__(self, judge: Judge, offers: Iterable[Offer]) -> None:
        self.problem = problem = judge.problem
        self.joins, self.complete = 0, True
        lowered = {step.id: step for step in problem.steps}
        self.steps = {offer: lowered[offer.step.id] for offer in offers if not offer.reason}
        self.keys = {offer: obligation(step.sentence) for offer, step in self.steps.items()}
        self._claimed = {symbol for step in self.steps.values() for symbol in _symbols(step.sentence)}
        self._near: dict[str, list[set[str]]] = defaultdict(list)
        for premise in problem.premises:
            symbols = _symbols(premise.sentence)
            for symbol in symbols:
                self._near[symbol].append(symbols)
        # Candidates that make the same claim in the same way share one check.
        firsts: dict[object, Offer] = {}
        self.twin = {offer: firsts.setdefault(self._manner(offer), offer) for offer in self.steps}
        self.setting, self.worlds = judge.runner.setting, list[list[Premise]]()
        try:
            self.worlds = _usable(judge)
        except (Undecided, OutOfTime):
            self.complete = False

    def _manner(self, offer: Offer) -> object:
        step = self.steps[offer]
        links = tuple(self.keys.get(one) if isinstance(one, Offer) else one for one in (offer.source, *offer.cites))
        return self.keys[offer], step.logic, step.preserves, step.proof, step.basis, bool(offer.source), links

    def neighbours(self, symbols: Collection[str]) -> set[str]:
        """These, and the symbols that share a premise with one of them."""
        return set(symbols).union(*(found for symbol in symbols for found in self._near.get(symbol, ())))

    def affected(self, sentence: Sentence) -> list[str]:
        """The symbols that the premises tie to this claim, as far as the next ones that some claim is about."""
        found = rim = _symbols(sentence)
        while rim:
            reached = self.neighbours(rim) - found
            found, rim = found | reached, reached - self._claimed
        return sorted(found)

    def nearest(self, offers: Iterable[Offer], goal: Step) -> list[Offer]:
        """`offers`, by how few premises lie between them and the goal."""
        distance, rim = dict[str, int](), _symbols(goal.sentence)
        while rim:
            distance.update(dict.fromkeys(rim, len(distance)))
            rim = self.neighbours(rim) - distance.keys()
        far = len(distance)
        return sorted(
            offers, key=lambda one: min((distance.get(s, far) for s in _symbols(self.steps[one].sentence)), default=far)
        )

    def grow(self, premises: Sequence[Premise], goal: Step, first: Iterable[Offer] = ()) -> Grown:
        """Check claims until nothing new stands, and then the goal. `first` and what they cite go first."""
        early, pending = set[Offer](), list(first)
        while pending:
            if (offer := pending.pop()) in self.twin and self.twin[offer] not in early:
                early.add(self.twin[offer])
                pending += [one for one in (*offer.needs, *offer.cites, offer.source) if isinstance(one, Offer)]
        grown = Grown()
        try:
            chain = Chain(self.setting, premises)
            _Growth(self, chain, grown, early, obligation(goal.sentence)).run()
            self.joins += 1
            grown.goal = chain.check(goal, is_goal=True)
        except (OutOfTime, Undecided, RecursionError):
            self.complete = False
        return grown


class _Growth:
    """A failed claim is indexed by its symbols, and tried again when something new stands near one of them."""

    def __init__(self, search: Search, chain: Chain, grown: Grown, early: set[Offer], wanted: str) -> None:
        self.search, self.chain, self.grown = search, chain, grown
        offers = list(dict.fromkeys(search.twin.values()))

        def rank(offer: Offer) -> tuple[bool, bool, int, bool]:
            # The goal's own claim comes last, so that all that could defeat it has had its turn.
            return offer not in early, search.keys[offer] == wanted, offer.position, bool(offer.step.label)

        self._order = sorted(offers, key=rank)
        self._places = {offer: place for place, offer in enumerate(self._order)}
        self._queue = list(range(len(offers)))
        self._waiting: dict[str, list[Offer]] = defaultdict(list)
        self._wakings = Counter[Offer]()
        self._tried: dict[Offer, tuple[int, bool]] = {}  # the stamp of its last try
        self._refuted: set[Offer] = set()
        self._news = 0  # standing claims that the premises alone do not give

    def _stamp(self, is_open: bool) -> tuple[int, bool]:
        """Only something new can help a claim that was shown not to follow. Any lemma can help an open one."""
        return (len(self.grown.standing) if is_open else self._news), is_open

    def _is_due(self, offer: Offer) -> bool:
        if self.search.keys[offer] in self.grown.standing or offer in self._refuted:
            return False
        return offer not in self._tried or self._tried[offer] != self._stamp(self._tried[offer][1])

    def run(self) -> None:
        while self._queue:
            while self._queue:
                if self._is_due(offer := self._order[heapq.heappop(self._queue)]):
                    self._try(offer)
            self._queue = [self._places[offer] for offer in self._tried if self._is_due(offer)]
            heapq.heapify(self._queue)

    def _id(self, cited: Offer | str | None) -> str | None:
        """The premise, or the standing step that meets the same obligation."""
        if not isinstance(cited, Offer):
            return cited
        found = self.grown.standing.get(self.search.keys.get(cited, ""))
        return found[1].step.id if found else None

    def _try(self, offer: Offer) -> None:
        search, grown = self.search, self.grown
        for needed in (*offer.needs, offer.source):
            if isinstance(needed, Offer) and self._id(needed) is None:
                grown.reasons[offer] = f"It rests on {needed.written.id}, which does not stand."
                self._waiting[search.keys.get(needed, "")].append(offer)
                return
        cites = tuple(dict.fromkeys(filter(None, map(self._id, offer.cites))))
        search.joins += 1
        checked = self.chain.check(replace(search.steps[offer], cites=cites, bridge=self._id(offer.source) or ""))
        outcome = checked.outcome
        if outcome.stands:
            self._stand(offer, checked)
            return
        grown.reasons[offer] = outcome.message or f"It holds only within its logic: {outcome.confined}."
        if outcome.status == "contradicted" and outcome.basis.strict:
            self._refuted.add(offer)
            return
        if self._news and (outcome.failure or outcome.status not in ("unsupported", "unknown", "solver_error")):
            grown.blocked[offer] = None
        self._tried[offer] = self._stamp(outcome.status in ("unknown", "solver_error"))
        if self._wakings[offer] < _MAX_WAKINGS:
            self._wakings[offer] += 1
            for symbol in _symbols(checked.step.sentence):
                self._waiting[symbol].append(offer)

    def _stand(self, offer: Offer, checked: Checked) -> None:
        key, sentence = self.search.keys[offer], checked.step.sentence
        self.grown.standing[key] = offer, checked
        self.grown.reasons.pop(offer, None)
        is_new = not checked.basis.strict
        self._news += is_new
        for name in (key, *(self.search.affected(sentence) if is_new else ())):
            for waiting in self._waiting.pop(name, ()):
                heapq.heappush(self._queue, self._places[waiting])
