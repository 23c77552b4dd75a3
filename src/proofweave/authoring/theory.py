"""A policy without quantifiers: its clauses at a few typical individuals, and its symbols as inputs and outcomes."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property
from itertools import count, islice, product

from proofweave.authoring.rules import DECLARATIONS, Clause, Read, Rule, Version
from proofweave.cases.model import Policy
from proofweave.kernel.core import build
from proofweave.kernel.core.terms import (
    BOOL,
    OBJ,
    REAL,
    TRUE,
    App,
    Eq,
    Term,
    Var,
    applications,
    conjuncts,
    is_atom,
    prefix,
    subterms,
    unsigned,
)
from proofweave.syntax.names import root
from proofweave.syntax.sorts import Slot

MAX_INSTANCES = 2_000


def settings(*policies: Policy) -> list[dict[str, object]]:
    """Values of `as_of` and `context`, where those are open, so that rules that can meet are in force together."""
    labels = [one.label for policy in policies for one in (*policy.premises, *policy.invariants) if one.label]
    days: list[date] = sorted({day for one in labels for day in (one.valid_from, one.valid_until) if day})
    contexts = sorted({one.context for one in labels if one.context})
    by_day = [{"as_of": day} for day in days if any(policy.as_of is None for policy in policies)]
    by_context = [{"context": name} for name in contexts if any(policy.context is None for policy in policies)]
    return [{**day, **context} for day in by_day or [{}] for context in by_context or [{}]]


def under(policy: Policy, setting: dict[str, object]) -> Policy:
    return policy.model_copy(update={key: value for key, value in setting.items() if getattr(policy, key) is None})


class Instance:
    """A clause with no variables. The `typical` one of a clause has a fresh individual for each, so stands for all."""

    def __init__(self, clause: Clause, *, typical: bool) -> None:
        self.clause, self.rule, self.typical = clause, clause.rule, typical
        guard = clause.defined if clause.rule.kind == "define" else TRUE
        self.formula = build.implies(build.conjoin((guard, clause.condition)), clause.conclusion)
        self.parts = [part for part in applications(*clause.terms) if not part.free]


class Grounding:
    """The individuals at which rules are tried: fresh ones for each kind of thing, and those that the rules name."""

    def __init__(self, read: Read) -> None:
        self.read, self._slots = read, read.vocabulary.sorts.symbols
        self._sorts: dict[str, str] = {}
        self._met: dict[Slot, set[Slot]] = {}
        self._fresh: dict[Slot, list[App]] = {}
        self._named: dict[Slot, dict[Term, None]] = {}
        self.origins: dict[str, str] = {}  # for each fresh individual, a variable that it stands for
        clauses = [clause for version in read.versions for rule in version.rules for clause in rule.clauses]
        for kinds in ({self._kind(variable) for variable in clause.variables} for clause in clauses):
            for kind in kinds:
                self._met.setdefault(kind, set()).update(kinds)
        for clause in clauses:
            self._typical(clause)
            for part in applications(*clause.terms):
                for slot, arg in zip(self._slots.get((part.name, len(part.args)), ())[1:], part.args, strict=False):
                    if not arg.free and set(clause.variables).isdisjoint(subterms(arg)):
                        self._named.setdefault(slot.root(), {})[arg] = None

    def _kind(self, variable: App) -> Slot:
        return self._slots[variable.name, 0][0].root()

    def _typical(self, clause: Clause) -> tuple[Term, ...]:
        used, found = Counter[Slot](), []
        for variable in clause.variables:
            fresh = self._fresh.setdefault(kind := self._kind(variable), [])
            if used[kind] == len(fresh):
                fresh.append(self._individual(variable))
            found.append(fresh[used[kind]])
            used[kind] += 1
        return tuple(found)

    def _individual(self, variable: App) -> App:
        """It is named after the variable. Kinds that no clause relates may share one."""
        stem = variable.name.partition("#")[0].lower().strip("_0123456789") or "x"
        related = {one.name for kind in self._met[self._kind(variable)] for one in self._fresh.get(kind, ())}
        for name in (f"{stem}{n if n > 1 else ''}" for n in count(1)):
            can_share = variable.sort == OBJ and self._sorts.get(name) == OBJ and name not in related
            if can_share or not (name in self._sorts or name in self.read.vocabulary.sorts.named):
                break
        self.origins[name], self._sorts[name] = variable.name, variable.sort
        return App(name, variable.sort)

    def instances(self, clause: Clause) -> Iterator[Instance]:
        typical = self._typical(clause)
        kinds = [self._kind(variable) for variable in clause.variables]
        choices = product(*([*self._fresh[kind], *self._named.get(kind, ())] for kind in kinds))
        for values in dict.fromkeys((typical, *islice(choices, MAX_INSTANCES))):
            yield Instance(clause.at(dict(zip(clause.variables, values, strict=True))), typical=values == typical)


class Theory:
    """One version of a policy, grounded.

    An *outcome* is a term to which the rules should give a value, and an *input* one that a case supplies. Outcomes are
    ordered so that each comes after those that it is worked out from. An instance is a rule *for* its last outcome.
    """

    def __init__(self, version: Version, grounding: Grounding) -> None:
        self.policy, self.rules, self.version, self.grounding = version.policy, version.rules, version, grounding
        self.read = grounding.read
        clauses = [clause for rule in self.rules for clause in rule.clauses]
        # Versions that are compared have the same outcomes, so that one case fits them all.
        everywhere = (rule for one in self.read.versions for rule in one.rules if rule.place == "premises")
        self.concluded = {symbol for rule in everywhere for clause in rule.clauses for symbol in clause.concludes}
        self.instances = [instance for clause in clauses for instance in grounding.instances(clause)]
        self._outcomes: dict[Instance, list[App]] = {}
        self.instances += self._declarations()
        self.order = {outcome: n for n, outcome in enumerate(self._ordered())}
        self.rules_for: dict[App, list[Instance]] = {outcome: [] for outcome in self.order}
        self.limits: list[Instance] = []  # those that speak of inputs alone
        self._mentions: dict[App, list[Instance]] = {outcome: [] for outcome in self.order}
        for instance in self.instances:
            last = self.target(instance)
            (self.limits if last is None else self.rules_for[last]).append(instance)
            for outcome in self.outcomes(instance):
                self._mentions[outcome].append(instance)

    def is_outcome(self, term: App) -> bool:
        """Without `inputs`, the outcomes are the symbols that some rule concludes."""
        if term.symbol in self.concluded and term.name not in self.grounding.origins:
            return term.sort != OBJ or bool(term.args) or self.policy.inputs is not None or term not in self.values
        if self.policy.inputs is None or root(term.name) in self.policy.inputs or self.is_time(term):
            return False
        is_made_up = term.name.startswith(("?", "prob(", "math.")) or "#" in term.name
        return not (is_made_up or term.name in self.grounding.origins or (term.sort == OBJ and not term.args))

    def is_time(self, term: App) -> bool:
        return self.read.vocabulary.sorts.temporal and term.symbol in ("start/1", "end/1")

    def outcomes(self, instance: Instance) -> list[App]:
        if instance not in self._outcomes:
            self._outcomes[instance] = [part for part in instance.parts if self.is_outcome(part)]
        return self._outcomes[instance]

    def target(self, instance: Instance) -> App | None:
        return max(self.outcomes(instance), key=self.order.__getitem__, default=None)

    def _ordered(self) -> Iterator[App]:
        needs: dict[App, list[App]] = {}
        for instance in self.instances:
            outcomes, heads = self.outcomes(instance), set(applications(*instance.clause.heads))
            for outcome in outcomes:
                is_set = outcome in heads and outcome.symbol in instance.clause.concludes
                needs.setdefault(outcome, []).extend(outcomes if is_set else ())
        seen: set[App] = set()
        stack: list[tuple[App | None, Iterator[App]]] = [(None, iter(needs))]
        while stack:
            if (deeper := next((one for one in stack[-1][1] if one not in seen), None)) is not None:
                seen.add(deeper)
                stack.append((deeper, iter(needs[deeper])))
            elif (done := stack.pop()[0]) is not None:
                yield done

    def _declarations(self) -> list[Instance]:
        """`nat age` says `age(p) >= 0` of each `p` that is spoken of."""
        terms = applications(*(part for one in self.instances for part in one.parts), *self.requirements)
        found = []
        for rule in (rule for rule in self.rules if rule.kind in DECLARATIONS and rule.formula not in (None, TRUE)):
            for variables, body in map(prefix, conjuncts(rule.formula or TRUE)):
                pattern = next((part for part in applications(body) if part.free), None)
                matches = [term for term in terms if pattern and term.symbol == pattern.symbol and not term.free]
                for args in [term.args for term in matches] if variables else [()]:
                    pairs = zip(pattern.args if pattern else (), args, strict=True)
                    head = build.substitute(body, {one.index: arg for one, arg in pairs if isinstance(one, Var)})
                    found.append(Instance(Clause(rule, (), (), (), (head,), frozenset()), typical=False))
        return found

    @property
    def requirements(self) -> list[Term]:
        return [rule.formula for rule in self.rules if rule.place == "requires" and rule.formula]

    @cached_property
    def values(self) -> dict[App, None]:
        """The names that are meant to differ, such as `gold` and `silver` in `tier = gold or tier = silver`."""
        terms = [term for rule in self.rules for clause in rule.clauses for term in clause.terms] + self.requirements
        names = [part for part in applications(*terms) if part.sort == OBJ and not part.args]
        equations = [part for part in subterms(*terms) if isinstance(part, Eq) and set(part.args) <= set(names)]
        partners = Counter(side for equation in equations for side in equation.args)
        rank = {name: 0 if name.name[0] == '"' else partners[name] for name in names}
        varying = {a for one in equations for a, b in (one.args, one.args[::-1]) if rank[a] >= max(rank[b], 1)}  # type: ignore[index]
        inputs = self.policy.inputs or ()
        return {
            name: None
            for name in names
            if name.name[0] == '"' or not (name in varying or name.name in inputs or {"?", "#"} & set(name.name))
        }

    def background(self, formulas: Sequence[Term]) -> list[Term]:
        """What goes without saying of the terms in `formulas`: names differ, and a length is a count."""
        found = list(self.version.axioms)
        parts = applications(*formulas, *found)
        if any(isinstance(part, Eq) for part in subterms(*formulas, *found)):
            found += apart(part for part in parts if part in self.values or part.name[0] == '"')
        return found + list(lengths(self.read, parts))

    def upstream(self, outcomes: Iterable[App]) -> list[Instance]:
        """The rules for these outcomes, and for all that those are worked out from."""
        return self._reach(outcomes, self.rules_for)

    def connected(self, outcomes: Iterable[App]) -> list[Instance]:
        """All that can bear on these outcomes by way of other outcomes."""
        return self._reach(outcomes, self._mentions)

    def _reach(self, outcomes: Iterable[App], table: dict[App, list[Instance]]) -> list[Instance]:
        queue, found = list(dict.fromkeys(outcomes)), dict[Instance, None]()
        seen = set(queue)
        for outcome in queue:
            for instance in (one for one in table.get(outcome, ()) if one not in found):
                found[instance] = None
                queue += [other for other in self.outcomes(instance) if other not in seen]
                seen.update(instance.parts)
        return list(found)

    def with_limits(
        self, instances: Iterable[Instance], *terms: Term, without: Collection[Rule] = ()
    ) -> list[Instance]:
        """The strict ones among `instances`, and the rules that limit their inputs or those of `terms`."""
        found = dict.fromkeys(instances)
        left = [one for one in self.limits if one not in found]
        symbols = _symbols(*terms, *formulas(found)) if left else set()
        while near := [one for one in left if not symbols.isdisjoint(_symbols(one.formula))]:
            found |= dict.fromkeys(near)
            symbols |= _symbols(*(one.formula for one in near))
            left = [one for one in left if one not in found]
        return [one for one in found if one.rule.is_strict and one.rule not in without]

    def policy_for(self, outcome: App) -> Policy:
        """The policy without those classical rules that have nothing to do with the outcome. It verifies sooner."""
        near = {one.rule for one in (*self.connected([outcome]), *self.limits)}
        idle = {rule.id for rule in self.rules if rule.kind == "formula" and rule.is_strict and rule not in near}
        idle -= {name for rule in self.rules for name in rule.premise.beats}
        premises = [premise for premise in self.policy.premises if premise.id not in idle]
        return relaxed(self.policy).model_copy(update={"premises": premises})

    def support(self, instances: Iterable[Instance]) -> list[Term]:
        """Clark's completion: an outcome that only `if`-rules conclude holds only where one of them applies."""
        found = []
        for atom in dict.fromkeys(x for one in instances for x in self.outcomes(one) if x.sort == BOOL):
            rules = [one.clause for one in self._mentions[atom] if atom in applications(*one.clause.heads)]
            if rules and all(is_atom(unsigned(head)) for clause in rules for head in clause.heads):
                found.append(build.implies(atom, build.disjoin(one.condition for one in rules if atom in one.heads)))
        return found


def _symbols(*terms: Term) -> set[str]:
    return {part.symbol for part in applications(*terms) if part.sort != OBJ or part.args or part.name[0] == "?"} | {
        side.symbol for part in subterms(*terms) if isinstance(part, Eq) for side in part.args if isinstance(side, App)
    }


def apart(names: Iterable[App], numbering: str = "#individual") -> list[Term]:
    """That the names all differ, by a number for each."""
    return [build.equal(App(numbering, REAL, (name,)), build.num(n)) for n, name in enumerate(names, 1)]


def lengths(read: Read, parts: Iterable[App]) -> Iterator[Term]:
    for part in parts:
        if part.name.startswith("?len(") and not part.free:
            known = read.unknowns.lengths.get(part.name[5:-1])
            yield build.at_most(build.ZERO, part)
            yield build.equal(part, build.floor(part) if known is None else build.num(known))


def theories(read: Read) -> list[Theory]:
    grounding = Grounding(read)
    return [Theory(version, grounding) for version in read.versions]


def formulas(instances: Iterable[Instance]) -> list[Term]:
    return [one.formula for one in instances]


def relaxed(policy: Policy) -> Policy:
    """The policy, for cases whose facts are taken as given."""
    return policy.model_copy(update={"require_quotes": False})


def shown_setting(setting: dict[str, object]) -> str:
    return ", ".join(f"{key}: {value}" for key, value in setting.items())
