"""Takes a goal to a record: grows up to `beam` chains, and verifies the best one again as a whole."""

from collections.abc import Collection, Sequence
from itertools import count
from typing import Any, NamedTuple

from proofweave.cases.model import Case, Policy, Step
from proofweave.engines.dispatch import Engines
from proofweave.formalize.chain import RIVAL
from proofweave.kernel.core import statements
from proofweave.kernel.core.basis import Assurance, weakest
from proofweave.kernel.core.chain import Checked
from proofweave.kernel.core.statements import GOAL
from proofweave.kernel.verdict import judge_of
from proofweave.pipeline.compose.pool import Offer, Pool
from proofweave.pipeline.compose.search import Grown, Search, obligation
from proofweave.pipeline.derivation import oracle_until
from proofweave.pipeline.formal import verify_formal
from proofweave.records.certificates import assurance_of

Record = dict[str, Any]
Link = tuple[Offer, Checked]
_OPPOSED = ("contradicted", "defeated", "conflict", "tie")


class Goal(NamedTuple):
    """`offer` is the candidate's claim that it comes from, or None if it is the case's own."""

    claim: str | None
    text: str | None
    offer: Offer | None = None


class Result(NamedTuple):
    record: Record
    grown: Grown
    links: Sequence[Link] = ()

    @property
    def supported(self) -> bool:
        return bool(self.record["status"] == "supported")


class Chains:
    """The search must end by `search_deadline`, so that there is time to verify what it found."""

    def __init__(self, pool: Pool, policy: Policy | None, beam: int, search_deadline: float, deadline: float) -> None:
        self.pool, self.policy, self.beam, self.deadline = pool, policy, beam, deadline
        oracle = oracle_until(Engines(search_deadline), search_deadline)
        self.search = Search(judge_of(pool.problem, oracle, pool.explainer), pool.offers) if pool.problem else None
        self.grown = 0

    def _lowered(self, goal: Goal) -> statements.Step | None:
        if self.search is None or goal.offer is None:
            return self.search.problem.goal if self.search and goal.claim is not None else None
        step = self.search.steps.get(goal.offer)
        return step and statements.Step(GOAL, step.sentence)

    def reach(self, goal: Goal, *, favoured: bool = False) -> Result:
        """A goal that certified claims oppose is not tried again without them, unless it is `favoured`."""
        search, step = self.search, self._lowered(goal)
        if search is None or step is None or not search.worlds:
            return Result(self.verify(goal, ()), Grown())
        own = [offer for offer, key in search.keys.items() if favoured and key == obligation(step.sentence)]
        results: list[Result] = []
        for premises in search.worlds:
            starts = [own]
            for first in starts:
                grown = search.grow(premises, step, first)
                self.grown += 1
                results.append(result := self._finish(goal, grown))
                if result.supported or not search.complete:
                    return result
                if grown.goal is None or grown.goal.outcome.status in _OPPOSED:
                    break
                blocked = [one for one in grown.blocked if search.keys[one] not in grown.standing]
                starts += [[one] for one in search.nearest(blocked, step) if [one] not in starts]
                del starts[self.beam :]
        return max(results, key=lambda one: (one.record["status"] != "unsupported", len(one.links)))

    def _finish(self, goal: Goal, grown: Grown) -> Result:
        links = list(grown.standing.values())
        if grown.goal and grown.goal.outcome.stands:
            needed = _needed(links, grown.goal, goal.offer.needs if goal.offer else [])
            result = Result(self.verify(goal, needed), grown, needed)
            if result.supported or len(needed) == len(links):
                return result
        result = Result(self.verify(goal, links), grown, links)
        failure = result.record["failure"]
        if failure and (failure["kind"] in ("inadmissible_label", "undecided") or failure["at"] != GOAL) and links:
            # A step's own label or weak assurance must not sink a goal that can do without that step.
            kept = [(offer, one) for offer, one in links if one.step.sentence.kind == "let" and not one.step.cites]
            opposed = grown.goal and grown.goal.outcome.status in _OPPOSED
            if not opposed and (bare := Result(self.verify(goal, kept), grown, kept)).supported:
                return bare
        return result

    def verify(self, goal: Goal, links: Sequence[Link]) -> Record:
        case = self.pool.case.model_copy(update={"goal": goal.claim, "answer": goal.text})
        record = verify_formal(_with_steps(case, links, self.pool.premise_ids), self.policy, self.deadline)
        rivals = {one.id for one in case.premises if one.assumed and one.id.startswith(RIVAL)}
        if record["status"] == "supported" and rivals.intersection(record["rests_on"]["assumptions"]):
            # The formalizer's rivals are there to compete. The answer has to stand without them too.
            alone = case.model_copy(update={"premises": [one for one in case.premises if one.id not in rivals]})
            found = verify_formal(_with_steps(alone, links, self.pool.premise_ids, rivals), self.policy, self.deadline)
            return record if found["status"] == "supported" else found
        return record


def _uses(checked: Checked) -> list[str]:
    return [fact.id for fact in checked.sources if fact.origin == "step"]


def _assurance(checked: Checked) -> Assurance:
    return weakest(checked.basis.assurance, assurance_of(checked.proofs))


def _needed(links: Sequence[Link], goal: Checked, definitions: Sequence[Offer]) -> list[Link]:
    """What the goal uses, and the strict steps on the way to it, which rest on nothing more than it does."""
    wanted, symbols = {*_uses(goal), *(offer.step.id for offer in definitions)}, goal.step.sentence.parts
    strength, kept = _assurance(goal), []
    for offer, one in reversed(links):
        step = one.step
        states_it = obligation(step.sentence) == obligation(goal.step.sentence)
        defines = step.sentence.kind == "let" and any(part.name in step.sentence.names for part in symbols)
        within = one.basis.premises <= goal.basis.premises and (states_it or bool(one.basis.premises))
        idle = not within or not one.basis.strict or offer.step.label or weakest(strength, _assurance(one)) != strength
        if step.id in wanted or defines or not idle:
            wanted.update(_uses(one), step.cites, [step.bridge], (let.step.id for let in offer.needs))
            kept.append((offer, one))
    return kept[::-1]


def _with_steps(case: Case, links: Sequence[Link], taken: Collection[str], absent: Collection[str] = ()) -> Case:
    """Number the steps in order. Each cites what it cited, and all that it was joined to."""
    fresh = (name for n in count(1) if (name := f"s{n}") not in taken)
    ids = {one.step.id: next(fresh) for _, one in links}
    steps: list[Step] = []
    for offer, one in links:
        source, used = one.step.bridge, [fact.id for fact in one.sources if fact.origin in ("premise", "step")]
        cites = (*one.step.cites, *(name for name in used if (name in ids or name in taken) and name != source))
        changes = {
            "id": ids[one.step.id],
            "from_": [ids.get(name, name) for name in dict.fromkeys(cites) if name not in absent],
            "bridge": ids.get(source, source) if source and source not in absent else None,
        }
        steps.append(offer.step.model_copy(update=changes))
    return case.model_copy(update={"steps": steps})


def merged(first: Sequence[Link], second: Sequence[Link]) -> list[Link]:
    """Two chains as one, with the steps that they share only once."""
    seen = {offer for offer, _ in first}
    return [*first, *((offer, one) for offer, one in second if offer not in seen)]
