"""The working of rules, abduction and argumentation, as rows for a record and as a sentence on why a claim fails."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from proofweave.kernel.core.build import num, signed
from proofweave.kernel.core.grounding import Instance
from proofweave.kernel.core.outcome import Outcome, ancestry, listing
from proofweave.kernel.core.statements import Fact
from proofweave.kernel.core.terms import Term, leaves
from proofweave.kernel.logics.abduction import Contest
from proofweave.kernel.logics.arguments import Debate, defaults_in
from proofweave.kernel.logics.defaults import Hearing
from proofweave.kernel.logics.explanations import Explanations, Model
from proofweave.kernel.logics.graphs import Labelled
from proofweave.kernel.logics.labelling import Attackers, Labelling, Mark, sceptically
from proofweave.kernel.logics.probability import Threshold
from proofweave.kernel.logics.queries import Derivation
from proofweave.kernel.logics.rules import Underived

Row = dict[str, Any]
Show = Callable[[Term], str]
_MAX_ROWS = 200
_CRITERIA = ("it explains more", "it costs less", "its provenance is more trusted", "its priority is higher")


def working(outcome: Outcome, sources: Sequence[Fact], show: Show) -> Row:
    """Any of `derivation`, `rivals`, `arguments`, `priorities` and `probability`. The step used the `sources`."""
    match outcome.trace:
        case Derivation() as derivation:
            return {"derivation": _derivation(derivation, show)}
        case Contest(found, ours, _, atoms) as contest if ours is not None and outcome.status == "verified":
            derivation = Derivation(found.encoder, ours, atoms)
            return {"rivals": _rivals(contest, outcome), "derivation": _derivation(derivation, show)}
        case Contest() as contest:
            return {"rivals": _rivals(contest, outcome)}
        case Hearing(debate, _, labellings, _, wary):
            arguments = _arguments(_names(debate, show), debate.attackers, labellings)
            priorities = _priorities(debate, *filter(None, [wary]))
            return {"arguments": arguments} | ({"priorities": priorities} if priorities else {})
        case Labelled(arguments, attackers, labellings):
            return {"arguments": _arguments([show(atom.args[0]) for atom in arguments], attackers, labellings)}
        case Threshold(probability) if probability is not None:
            return {"probability": show(num(probability))}
    derived = [fact for fact in sources if fact.origin == "derived" and fact.logic == "lp"][:_MAX_ROWS]
    rows = [{"atom": fact.id, "from": [parent.id for parent in fact.parents], "absent": []} for fact in derived]
    return {"derivation": rows} if rows and outcome.status == "verified" else {}


def why(outcome: Outcome, show: Show) -> str:
    """The outcome's message, with the particulars that its trace holds."""
    match outcome.trace:
        case Underived() as underived:
            lead = "The opposite holds. " if outcome.status == "contradicted" else ""
            return lead + _why_underived(underived)
        case Contest() as contest if outcome.status in ("tie", "defeated"):
            return _why_outdone(contest, outcome)
        case Hearing() as hearing if hearing.mark != Mark.IN:
            return f"{outcome.message.removesuffix('.')}: {_opponents(hearing)}."
        case Labelled() as labelled if outcome.status == "defeated" and (winners := _winners(labelled, show)):
            return f"It is attacked by {listing(winners)}, and not defended."
    return outcome.message


def _derivation(trace: Derivation, show: Show) -> list[Row]:
    """How the model gives each of the atoms that it holds, as a tree written one node a row."""
    encoder, model, atoms = trace
    queue, rows = [encoder.number(atom) for atom in atoms], dict[int, Row]()
    for number in queue:
        if number in model and number in encoder.terms and number not in rows and len(rows) < _MAX_ROWS:
            clause = encoder.clauses[model[number]]
            given, absent = ([*map(show, encoder.atoms(part))] for part in (clause.positive, clause.negative))
            rows[number] = {"atom": show(encoder.terms[number]), "from": given, "absent": absent}
            queue += clause.positive
    return list(rows.values())


def _why_underived(trace: Underived) -> str:
    world = trace.world
    for atom in trace.atoms:
        if atom not in trace.true:
            tried = [instance for instance in world.ground.defining.get(atom, ()) if instance.kind == "rule"][:3]
            reasons = listing(f"{one.premise.id} does not apply, as {_obstacle(one, trace)}" for one in tried)
            return f"The rules do not establish {world.cite(atom)}: {reasons or 'the facts meet no rule for it'}."
    return "The claim fails in a stable model of the rules."


def _obstacle(instance: Instance, trace: Underived) -> str:
    world = trace.world
    if not instance.alive:
        return "a comparison in it is false"
    for atom in instance.rule.negative:
        if atom in trace.true:
            return f"{world.cite(atom)} {'may hold' if atom in trace.suspects else 'holds'}"
    for atom in instance.rule.positive:
        if atom not in trace.true:
            return f"{world.cite(atom)} is not established"
    return "the premises do not settle a comparison in it, or it has no value"


def _explanation(found: Explanations, model: Model, role: str) -> Row:
    show = found.world.show
    return {
        "role": role,
        "hypotheses": [show(atom) for atom in found.chosen(model)],
        "explains": [show(atom) for atom, missed in found.missed.items() if missed not in model],
        "leaves": [show(atom) for atom, missed in found.missed.items() if missed in model],
        "cost": str(sum(premise.cost for choice, (_, premise) in found.hypotheses.items() if choice in model)),
    }


def _rivals(contest: Contest, outcome: Outcome) -> list[Row]:
    sides: Mapping[str, Model | None] = {"claim": contest.ours, "rival": contest.rival}
    rows = [_explanation(contest.explanations, model, role) for role, model in sides.items() if model is not None]
    if outcome.status == "defeated" and not rows[-1]["hypotheses"]:
        rows[-1]["hypotheses"] = _earlier_hypotheses(outcome)
    return rows


def _earlier_hypotheses(outcome: Outcome) -> list[str]:
    return sorted({name for fact in ancestry(outcome.uses) for name in fact.basis.hypotheses})


def _why_outdone(contest: Contest, outcome: Outcome) -> str:
    found, ours, rival, _ = contest
    theirs = found.chosen(rival or {})
    names = listing(map(found.world.cite, theirs))
    if outcome.status == "tie":
        return f"An explanation without it is just as good: {names}."
    if rival is None or not theirs:
        earlier = listing(f"`{name}`" for name in _earlier_hypotheses(outcome)) or "the facts"
        return f"The observations are explained as well without it, by {earlier}."
    if ours is None:
        reason = "no explanation that meets the constraints gives the claim"
    elif set(theirs) < set(found.chosen(ours)) and found.cost(ours)[0] == found.cost(rival)[0]:
        reason = "the claim explains nothing that it does not"
    else:
        reason = next(text for text, a, b in zip(_CRITERIA, found.cost(ours), found.cost(rival), strict=True) if a != b)
    return f"A rival explanation wins: {names}, because {reason}."


def _priorities(*debates: Debate) -> list[Row]:
    """Each default that prevailed over another, `by` its `beats` or its label's `priority`.

    Where a beats b and b beats c, a's win over c is given as those two.
    """
    found: dict[tuple[str, str], str] = {}
    for debate in debates:
        problem, defaults = debate.world.problem, debate.world.book.beats
        for winner, loser in list(debate.overruled)[:_MAX_ROWS]:
            if loser.id not in debate.beaten_by(winner):
                found[winner.id, loser.id] = "priority"
                continue
            below = (problem.premises[problem.places[name]] for name in debate.beaten_by(winner) if name in defaults)
            path = [winner, *(one for one in below if one is loser or loser.id in debate.beaten_by(one))]
            found |= {(one.id, other.id): "beats" for one in path for other in path if other.id in one.beats}
    return [{"winner": winner, "loser": loser, "by": by} for (winner, loser), by in found.items()][:_MAX_ROWS]


def _names(debate: Debate, show: Show) -> list[str]:
    return [
        f"{show(one.conclusion)} by {listing(defaults_in([one])) or 'the facts and rules'}" for one in debate.arguments
    ]


def _arguments(names: Sequence[str], attackers: Attackers, labellings: Sequence[Labelling]) -> list[Row]:
    return [
        {
            "argument": name,
            "label": sceptically(labelling.mark(n) for labelling in labellings).name.lower(),
            "attacked_by": [names[other] for other in attackers[n][:20]],
        }
        for n, name in enumerate(names[:_MAX_ROWS])
    ]


def _opponents(hearing: Hearing) -> str:
    debate, formula, labellings = hearing.debate, hearing.formula, hearing.labellings
    ours = [number for leaf in leaves(formula) for number in debate.arguments_for(signed(*leaf))]
    attacking = (other for number in ours for other in debate.attackers[number])
    standing = [other for other in attacking if not labellings or any(other not in x.rejected for x in labellings)]
    names = _names(debate, debate.world.cite)
    return listing((names[other] for other in standing), 4) or "another argument"


def _winners(trace: Labelled, show: Show) -> list[str]:
    attacking = (other for atom in trace.asked for other in trace.attackers[trace.arguments.index(atom)])
    accepted = (other for other in attacking if any(other in labelling.accepted for labelling in trace.labellings))
    return [f"`{show(trace.arguments[other].args[0])}`" for other in accepted]
