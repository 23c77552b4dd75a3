"""The ways in which literals that may each hold can hold together."""

from collections.abc import Iterable, Iterator

from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.outcome import blamed
from proofweave.kernel.core.terms import Not, Term
from proofweave.kernel.core.world import World

_MAX_NODES = 512


def consistent_groups(world: World, literals: Iterable[Term]) -> Iterator[list[Term]]:
    """Each largest set of `literals` that the facts and the strict rules allow, unless it is empty.

    For `a`, `b` and `c`, with the fact `not (a and b)`, these are `[b, c]` and `[a, c]`. The search is breadth first:
    where a set holds a clash, it tries leaving out each literal of the clash.
    """
    distinct = dict.fromkeys(literals)
    queue, enough = [frozenset[Term]()], list[frozenset[Term]]()
    for left_out in queue:
        if len(queue) > _MAX_NODES + len(distinct):
            raise Undecided("too many conclusions that exclude one another could bear on it")
        group = [literal for literal in distinct if literal not in left_out]
        if not group or any(smaller <= left_out for smaller in enough):
            continue
        if clash := _clash(world, group):
            queue += [wider for literal in clash if (wider := left_out | {literal}) not in queue]
        else:
            enough.append(left_out)
            yield group


def _clash(world: World, group: list[Term]) -> list[Term]:
    """Some of these literals that cannot all hold, if there are any."""
    members = set(group)
    if denial := next((one for one in group if isinstance(one, Not) and one.formula in members), None):
        return [denial, denial.formula]
    conflict = world.strictly_against(*group)
    return (blamed(conflict, group) or group) if conflict else []
