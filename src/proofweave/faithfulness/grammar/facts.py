"""The ways to read one clause as what it says of particular things."""

from proofweave.faithfulness.grammar.groups import free_choice, group
from proofweave.faithfulness.grammar.phrasing import Phrasing
from proofweave.faithfulness.grammar.propositions import TRUE, Proposition, all_of, denial
from proofweave.faithfulness.grammar.units import Role, units_of
from proofweave.faithfulness.grammar.verbs import (
    MAY_BE_THERE,
    THERE_IS,
    fronted_negation,
    is_predicate_denied,
    main_verb,
    predicate_stems,
)


def facts(phrasing: Phrasing, tokens: range, role: Role = "fact") -> list[Proposition]:
    negations, units = phrasing.negations_in(tokens), units_of(phrasing, tokens, role)
    plain = group(phrasing, units, negations, free_choice(phrasing, tokens) if role == "fact" else "")
    verb = main_verb(phrasing, tokens)
    if (
        verb is None
        and len(units) > 1
        and not units[-1].link
        and any(one.subject for one in phrasing.passage.negations)
    ):
        verb = units[-1].first  # "Not all birds fly"
    if verb is None:
        return plain
    subject, rest = [unit for unit in units if unit.last < verb], [unit for unit in units if unit.last >= verb]
    fronted = fronted_negation(phrasing, range(tokens.start, verb), subject)
    if fronted is not None and any(unit.anchor for unit in rest):  # "Neither Ann nor Bob is a member"
        subjects = group(phrasing, [unit for unit in subject if unit.anchor], [])
        predicates = group(phrasing, rest, [at for at in negations if at != fronted])
        return [all_of((one, denial(other))) for one in subjects for other in predicates]
    has_own_predicate = any(unit.anchor and not unit.lead for unit in rest)
    if not subject or subject[0].is_numeric or has_own_predicate or not is_predicate_denied(phrasing, verb, tokens):
        return plain
    # "Consent was not given" denies consent, and "the nurse did not sign" does not deny the nurse.
    of_the_verb = [at for at in negations if at > verb][:1]
    others = group(phrasing, [*subject[1:], *rest], [at for at in negations if at not in of_the_verb])
    denied = [all_of((denial(subject[0].atom), other)) for other in others]
    return denied if predicate_stems(phrasing, verb, tokens) <= THERE_IS | MAY_BE_THERE else plain + denied


def conditions(phrasing: Phrasing, tokens: range, *, is_exception: bool = False) -> list[Proposition]:
    """The clause after an "if" or an "unless". One that the formula has no word of is a leftover."""
    found = facts(phrasing, tokens, "condition")
    if is_exception and main_verb(phrasing, tokens) is None:  # "except interns and contractors"
        found += group(phrasing, units_of(phrasing, tokens, "condition"), phrasing.negations_in(tokens), "and")
    if not tokens or set(found) != {TRUE}:
        return found
    is_foreign = bool(phrasing.loose(tokens)) and phrasing.known.isdisjoint(set(tokens) - phrasing.arguments)
    return [phrasing.leftover(tokens).atom] if is_foreign or is_exception else found
