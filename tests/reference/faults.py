"""Eleven kinds of wrong `supported`, each as a patch that puts it back. They show what the random search can find."""

from contextlib import ExitStack, contextmanager
from dataclasses import replace
from unittest.mock import patch

from proofweave.intake.roles import Roles
from proofweave.kernel.core import gate, unseen
from proofweave.kernel.core.admission import Reserved
from proofweave.kernel.core.equality import Representatives
from proofweave.kernel.core.refutations import refuted
from proofweave.kernel.core.terms import OBJ
from proofweave.kernel.core.weighing import Judge
from proofweave.kernel.core.world import World
from proofweave.kernel.logics import defaults
from proofweave.kernel.logics.arguments import Debate
from proofweave.kernel.logics.graphs import Graphs
from proofweave.kernel.logics.labelling import labellings
from proofweave.syntax import vocabulary
from proofweave.syntax.dimensions import Dimensions


def retype():
    """A claim, or a premise that is set aside, may change a symbol's sort."""
    yield patch.object(vocabulary, "borrowed_sorts", lambda *_: ())


def rival():
    """A step that names its logic is not put to the others."""
    admit = gate.Gate.admit

    def unheard(self, logics, step, proposals, opinions, *, is_goal):
        skipped = {"_tested": lambda _, proposal: proposal, "_cross_checked": lambda *given: given[2]}
        with patch.multiple(gate, **skipped) if step.logic else ExitStack():
            return admit(self, logics, step, proposals, opinions, is_goal=is_goal)

    yield patch.object(gate.Gate, "admit", unheard)


def _merging_only(wanted):
    may_merge = Representatives.may_merge
    return patch.object(Representatives, "may_merge", lambda self, term: wanted(term) and may_merge(self, term))


def alias():
    """Two names of one individual stay two, and what holds of one is copied to the other."""
    close = World._import_entailed_atoms

    def copying(self, searched, fuel):
        self.linked |= self._named if self.facts.equated else set()
        return close(self, searched, fuel)

    yield patch.object(World, "_import_entailed_atoms", copying)
    yield _merging_only(lambda term: term.sort != OBJ)


def equal():
    """Two terms of one value stay two, and nothing looks for an exception that this hides."""
    for module in defaults, unseen:
        yield patch.object(module, "may_hide_atoms", lambda _: False)
    yield _merging_only(lambda term: term.sort == OBJ)


def operator():
    """A case may restate what an operator's policy sets."""
    yield patch.object(Reserved, "objection", lambda *_: None)


def defender():
    """An argument that is not proved may defend."""
    yield patch.object(Debate, "labellings", lambda self, how: labellings(self.world.oracle, self.attackers, how))


def order():
    """Defeasible premises are kept from the last one back, for as long as they fit."""

    def greedily(self, premises):
        kept = [premise for premise in premises if not premise.basis.defeasible]
        for premise in sorted((one for one in premises[::-1] if one.basis.defeasible), key=lambda one: -one.priority):
            if self.runner.conflict(wider := self.runner.merged(kept, [premise])) is None:
                kept = wider
        return kept, []

    yield patch.object(Judge, "giving_way", greedily)


def source():
    """A label's source hides the premise's own, and the text in which its quote stands."""
    standing = Roles.standing

    def by_label(self, premise, statement, *, operator):
        hides = premise.label and premise.label.source
        return standing(
            self, premise.model_copy(update={"source": None}) if hides else premise, statement, operator=operator
        )

    yield patch.object(Roles, "standing", by_label)
    yield patch.object(Roles, "_real_source", lambda *_: frozenset())


def possible():
    """`possible(f)` is put to the classical facts alone."""

    def classically(logics, step):
        against = logics.world.facts.refute(step.sentence.formula)
        return None if against is None else refuted(logics.world, step, against)

    yield patch.object(gate, "impossible", classically)


def tolerance():
    """A computed percentage is an amount, and kelvins may be read in two ways at once."""
    reading_of = vocabulary.reading_of
    yield patch.object(vocabulary, "reading_of", lambda near, _: "amount" if near.args[2].args else reading_of(near))
    yield patch.object(Dimensions, "_check_sum", lambda *_: None)


def other():
    """An attack graph commits to nothing but the claim."""
    check = Graphs.check
    yield patch.object(Graphs, "check", lambda *given: replace(check(*given), commitments=(), absent=()))


FAULTS = {
    fault.__name__: fault
    for fault in (retype, rival, alias, operator, equal, defender, order, source, possible, tolerance, other)
}


@contextmanager
def put_back(name):
    with ExitStack() as stack:
        for one in FAULTS[name]():
            stack.enter_context(one)
        yield
