"""Pools the candidates' claims under one set of ids, names and types. A bad claim is refused, and the others stay."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from proofweave.cases.model import MAX_STEPS, Candidate, Case, Policy, Step
from proofweave.errors import InputError
from proofweave.intake.data import store_for
from proofweave.intake.policies import policies
from proofweave.intake.statements import Intake
from proofweave.kernel.core.statements import GOAL, Problem
from proofweave.pipeline.compose.names import constants, defined_by, names_in, renamed, variants
from proofweave.runtime.stages import expired
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import Statement, StatementError


@dataclass(eq=False)
class Offer:
    """One claim of one candidate.

    `written` is the step as the candidate gave it, and `step` is the same with the pool's id and names. `needs` are the
    `let`s that it uses. `cites` and `source` (of a bridge) are earlier offers, or the ids of premises.
    """

    model: str
    written: Step
    position: int
    step: Step
    needs: list["Offer"] = field(default_factory=list)
    cites: list["Offer | str"] = field(default_factory=list)
    source: "Offer | str | None" = None
    reason: str = ""
    """Why it was refused before any search."""


class Answer(NamedTuple):
    """What a candidate concludes, and the text that says so."""

    offer: Offer
    text: str | None


class Pool:
    """The claims of all the candidates, as offers. The case's own `steps` count as the first candidate.

    `problem` holds the typed premises and offers. It is None if the premises or the goal cannot be read.
    """

    def __init__(self, case: Case, policy: Policy | None, deadline: float) -> None:
        self.case, self._deadline = case.model_copy(update={"steps": []}), deadline
        self._imposed, self._policy = policy is not None, policies(policy, case.policy)[-1]
        self.offers: list[Offer] = []
        self.answers: list[Answer] = []
        self.problem: Problem | None = None
        chains = [Candidate(model="case", steps=case.steps), *case.candidates]
        if (size := sum(len(chain.steps) + 1 for chain in chains) - 1) > MAX_STEPS:
            raise InputError(f"the candidates have {size:,} claims in all, and the limit is {MAX_STEPS:,}")
        base = self._intake([])
        self.premise_ids = {premise.id for premise in base.premises}
        self._ids = set(self.premise_ids)
        self._fixed = names_in(one for at, one in base.statements.items() if at != GOAL)
        self._asked = names_in(one for at, one in base.statements.items() if at == GOAL)
        self._definitions: dict[tuple[str, str], tuple[str, Offer]] = {}
        self._collect_names(chains)
        for number, chain in enumerate(chains):
            self._add(chain, chain.model or f"candidate {number}", is_own=number == 0)
        if base.problem is not None:
            self.problem, self.explainer = base.problem, base.explainer
            self._admit([], [offer for offer in self.offers if not offer.reason])

    def _intake(self, offers: Sequence[Offer]) -> Intake:
        case = self.case.model_copy(update={"steps": [offer.step for offer in offers]})
        intake = Intake(case, self._policy, store_for(case, self._policy, imposed=self._imposed), imposed=self._imposed)
        intake.read()
        return intake

    def _collect_names(self, chains: Sequence[Candidate]) -> None:
        """Note every name in use. A name that some candidate uses free is `_taken`, so that no `let` captures it."""
        self._parsed: dict[str, Statement] = {}
        self._taken: set[str] = set()
        for chain in chains:
            defined: set[str | None] = set()
            texts = [step.claim for step in chain.steps]
            if chain.goal:
                texts.append(chain.goal)
            for text in texts:
                with suppress(StatementError):
                    self._parsed[text] = statement = self._parsed.get(text) or parse(text)
                    defined.add(defined_by(statement))
                    self._taken.update(name for name in names_in([statement]) if name not in defined)
        self._in_use = names_in(self._parsed.values()) | self._fixed | self._asked

    def _add(self, chain: Candidate, model: str, *, is_own: bool) -> None:
        """Add an offer for each claim of one candidate, its goal included, and note its answer."""
        claims = list(chain.steps)
        if chain.goal is not None:
            claims.append(Step(id=GOAL, claim=chain.goal))
        if not claims:
            self._refuse_prose(chain, model)
            return
        local: dict[str, Offer] = {}
        scope: dict[str, tuple[str, Offer]] = {}
        for position, written in enumerate(claims):
            offer = self._offer(written, model, position, is_own=is_own)
            self._resolve_citations(offer, local)
            local[written.id] = self._rename(offer, scope, is_own=is_own)
            if local[written.id] is offer:
                self.offers.append(offer)
        last = claims[-1]
        concludes = chain.goal is not None or chain.answer is None
        if concludes and not last.claim.lstrip().startswith("let "):
            self.answers.append(Answer(local[last.id], last.text if chain.answer is None else chain.answer))

    def _refuse_prose(self, chain: Candidate, model: str) -> None:
        """List a candidate that has only prose as one refused offer."""
        if text := chain.reasoning or chain.answer:
            step = Step(id="reasoning", claim=text if isinstance(text, str) else " ".join(text))
            self.offers.append(Offer(model, step, 0, step, reason="It is prose, and no model has translated it."))

    def _offer(self, written: Step, model: str, position: int, *, is_own: bool) -> Offer:
        """An offer of a step, under an id such as `gpt:s2` that is unique in the pool. Messages name it by that."""
        name = f"{model}:{written.id}"
        if name in self._ids:
            name += f"#{len(self._ids)}"
        self._ids.add(name)
        changes: dict[str, object] = {"id": name, "model": written.model or model, "from_": [], "bridge": None}
        offer = Offer(written.model or model, written, position, written.model_copy(update=changes))
        # The steps of a candidate's prose are not in the composed case, so nothing may point to them.
        offer.step.origin = written.origin if is_own else None
        return offer

    def _resolve_citations(self, offer: Offer, earlier: dict[str, Offer]) -> None:
        """Point the offer at the premises, and the `earlier` offers of its candidate, that it cites or bridges from."""
        written = offer.written
        offer.cites = [earlier.get(name, name) for name in written.from_ if name in earlier or name in self.premise_ids]
        if not written.bridge:
            return
        if written.bridge in earlier or written.bridge in self.premise_ids:
            offer.source = earlier.get(written.bridge, written.bridge)
        else:
            offer.reason = f"Its source `{written.bridge}` is no premise or earlier step."

    def _rename(self, offer: Offer, scope: dict[str, tuple[str, Offer]], *, is_own: bool) -> Offer:
        """Rewrite the offer's claim with the pool's names. Returns the offer, or an earlier one with the same `let`.

        `scope` maps each name that this candidate has defined to its name in the pool and its `let`. If two candidates
        define `pay` differently, the second one's becomes `pay_b`.
        """
        try:
            statement = self._parsed.get(offer.written.claim) or parse(offer.written.claim)
            used = {node.text: scope[node.text] for node in constants(statement) if node.text in scope}
            offer.needs, names = [let for _, let in used.values()], {old: new for old, (new, _) in used.items()}
            name = defined_by(statement)
            if name is None:
                offer.step.claim = renamed(statement, names).text
            elif name in self._fixed or (name in self._asked and not is_own):
                owner = "premises" if name in self._fixed else "goal"
                offer.reason = f"`{name}` belongs to the {owner}, so `let` may not define it."
            else:
                meaning = name, "".join(renamed(statement, names).text.split()) + str(offer.written.label)
                if meaning not in self._definitions:
                    keeps = name not in self._taken or (name in self._asked and name not in scope)
                    new = name if keeps else next(one for one in variants(name) if one not in self._in_use)
                    self._taken.add(new)
                    self._in_use.add(new)
                    offer.step.claim = renamed(statement, names, new).text
                    self._definitions[meaning] = new, offer
                scope[name] = self._definitions[meaning]
                return scope[name][1]
        except StatementError as error:
            offer.reason = f"It cannot be read: {error.describe(offer.written.claim)}"
        return offer

    def _admit(self, kept: list[Offer], batch: list[Offer]) -> list[Offer]:
        """`kept`, and those of `batch` that type-check together with them. The others get a `reason`.

        A type error that an offer causes may be reported at a premise. The offer is then found by bisection.
        """
        while batch:
            if expired(self._deadline):
                for offer in batch:
                    offer.reason = "The time ran out before it was read."
                break
            intake = self._intake([*kept, *batch])
            if intake.problem is not None:
                self.problem, self.explainer = intake.problem, intake.explainer
                return [*kept, *batch]
            faults = {fault.at: fault.message for fault in intake.faults}
            if len(batch) > 1 and not any(offer.step.id in faults for offer in batch):
                half = len(batch) // 2
                return self._admit(self._admit(kept, batch[:half]), batch[half:])
            for offer in batch:
                offer.reason = faults.get(offer.step.id, intake.faults[0].message if len(batch) == 1 else "")
            batch = [offer for offer in batch if not offer.reason]
        return kept
