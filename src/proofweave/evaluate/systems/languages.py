"""Cuts a problem down to what one logic can state."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from proofweave.engines.description.shapes import is_axiom
from proofweave.kernel.core.build import conjoin
from proofweave.kernel.core.grounding import symbol_of
from proofweave.kernel.core.rules_as_formulas import as_formula
from proofweave.kernel.core.statements import Premise, Problem, Sentence, Step
from proofweave.kernel.core.terms import NUMERIC, OBJ, App, AtMost, Num, conjuncts, is_atom, leaves, subterms, unsigned

_FACTS = frozenset(("fact", "reading"))
_RULES = _FACTS | {"rule"}
_CONSTRAINED = _RULES | {"denial", "constraint"}
_FIRST_ORDER = frozenset(("fact", "denial", "propositional", "description", "fol"))
_ARITHMETIC = _FIRST_ORDER | {"reading", "smt"}
LANGUAGES = {
    "fol": _FIRST_ORDER,
    "smt": _ARITHMETIC,
    "temporal": _ARITHMETIC | {"temporal"},
    "modal": frozenset(("fact", "denial", "propositional", "modal")),
    "description": frozenset(("fact", "denial", "description")),
    "lp": _RULES,
    "lp-ic": _CONSTRAINED,
    "asp": _CONSTRAINED | {"loop"},
    "plp": _RULES | {"chance"},
    "alp": _CONSTRAINED | {"abducible"},
    "argumentation": _CONSTRAINED | {"default"},
    "any-rule": _CONSTRAINED | {"loop", "chance", "abducible", "default"},
}
"""The forms of statement that each logic has, as `form` names them."""

_FORMS = {"closed": "rule", "attack": "default", "int": "reading", "nat": "reading", "real": "reading"}


def form(sentence: Sentence) -> str:
    """A `fact` is ground atoms, a `denial` has negated ones, and a `reading` gives numbers to ground quantities."""
    if sentence.kind == "rule":
        return "rule" if sentence.rules[0].heads else "constraint"
    if sentence.rules or sentence.kind in _FORMS:
        return _FORMS.get(sentence.kind, sentence.kind)
    if sentence.queries:
        return "chance"
    parts = conjuncts(sentence.formula)
    if sentence.logic in ("temporal", "modal"):
        return sentence.logic
    if all(is_atom(unsigned(part)) for part in parts):
        return "fact" if all(map(is_atom, parts)) else "denial"
    if all(is_atom(leaf) for leaf, _ in leaves(sentence.formula)) and sentence.logic == "fol":
        return "propositional"
    if all(map(is_axiom, parts)):  # in ALC, however it was written
        return "description"
    valued = len(parts) == 2 and all(
        isinstance(part, AtMost) and {*map(type, part.args)} == {App, Num} for part in parts
    )
    return "reading" if valued else sentence.logic


def _forms(premises: Sequence[Premise]) -> dict[Premise, str]:
    """As `form`, except that a rule whose head depends on its own absence is a `loop`."""
    forms = {premise: form(premise.sentence) for premise in premises}
    rules = {p: p.sentence.rules[0] for p in premises if forms[p] == "rule" and p.sentence.rules}
    below: dict[str, set[str]] = {}
    for rule in rules.values():
        below.setdefault(symbol_of(rule.heads[0]), set()).update(map(symbol_of, rule.body))
    for premise, rule in rules.items():
        reached, seen = [*map(symbol_of, rule.negative)], set[str]()
        for symbol in reached:
            if symbol not in seen:
                seen.add(symbol)
                reached += below.get(symbol, ())
        if symbol_of(rule.heads[0]) in seen:
            forms[premise] = "loop"
    return forms


def _predicates(sentences: Iterable[Sentence]) -> set[str]:
    return {part.name for sentence in sentences for part in sentence.parts if part.sort != OBJ} | {
        name for sentence in sentences for name in sentence.names
    }


def claims(problem: Problem) -> list[Step]:
    return [*problem.steps, *([problem.goal] if problem.goal else [])]


def dropping(problem: Problem, names: Collection[str]) -> Problem:
    """The problem without these premises and steps, and with no citation of them."""

    def cut(step: Step) -> Step:
        cites = tuple(name for name in step.cites if name not in names)
        return replace(step, cites=cites, bridge="" if step.bridge in names else step.bridge)

    return replace(
        problem,
        premises=tuple(premise for premise in problem.premises if premise.id not in names),
        steps=tuple(cut(step) for step in problem.steps if step.id not in names),
        goal=problem.goal and cut(problem.goal),
    )


def restricted(problem: Problem, languages: Sequence[str]) -> tuple[Problem, set[str], set[str]]:
    """The problem in whichever of `languages` states most of its premises.

    With it come the ids of the claims that the language cannot state, and of those that lean on a premise that it lost.
    """
    forms = _forms(problem.premises)
    known = max((LANGUAGES[name] for name in languages), key=lambda has: sum(one in has for one in forms.values()))
    lost = {premise.id: premise.sentence for premise in problem.premises if forms[premise] not in known}
    spoken = _predicates(list(lost.values()))
    # Any logic can be asked a query made of its own atoms.
    unstated = {
        step.id for step in claims(problem) if form(step.sentence) not in {*known, "denial", "propositional", "fol"}
    }
    leaning = {
        step.id
        for step in claims(problem)
        if (lost.keys() & {*step.cites} if step.cites else spoken & _predicates([step.sentence]))
    }
    return dropping(problem, lost), unstated, leaning


def classical(problem: Problem) -> Problem:
    """The problem with each rule, constraint and default as a material implication, and no step tied to a logic."""

    def read(premise: Premise) -> Premise:
        if premise.sentence.kind not in ("rule", "default"):
            return premise
        formula = conjoin(map(as_formula, premise.sentence.rules))
        logic = "smt" if any(part.sort in NUMERIC for part in subterms(formula)) else "fol"
        return replace(premise, sentence=Sentence("formula", premise.sentence.text, formula, logic=logic))

    return in_logic(replace(problem, premises=tuple(map(read, problem.premises))), "")


def in_logic(problem: Problem, logic: str) -> Problem:
    """The problem with every claim sent to one logic, or with "" to whichever its statements call for."""
    steps = tuple(replace(step, logic=logic) if step.sentence.kind == "formula" else step for step in problem.steps)
    return replace(problem, steps=steps, goal=problem.goal and replace(problem.goal, logic=logic))
