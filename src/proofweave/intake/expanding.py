"""Puts a case's statements through expansion, with the definitions and equations that may be relied on."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import NamedTuple

from proofweave.expansion.boxes import Boxes
from proofweave.expansion.constants import joined, parts
from proofweave.expansion.definitions import BadDefinition, as_formula, definitions_of, symbol_of
from proofweave.expansion.evaluator import Evaluator
from proofweave.expansion.statements import Expansion, Ties, nothing_said, parts_of
from proofweave.expansion.store import Store
from proofweave.expansion.values import misused
from proofweave.kernel.core.build import equal, num
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.statements import GOAL, Sentence, Step
from proofweave.kernel.core.terms import EQUALITY, OBJ, REAL, App, Term, signature
from proofweave.syntax.names import MATH, free_names, root
from proofweave.syntax.tree import Node, Statement, StatementError
from proofweave.syntax.vocabulary import PlacedError, Vocabulary, placed


class UnwritablePremise(Exception):
    """The premise `at` cannot be written out, so nothing can be shown consistent with it."""

    def __init__(self, at: str, why: Undecided) -> None:
        super().__init__(why)
        self.at = at


class Reliable(NamedTuple):
    """Ids of premises. The `usable` are not set aside. Of those, the `lasting` cannot be later, nor give way, and the
    `firm` hold in every context and period too. With `has_rival_scopes`, the usable ones have several of those.
    """

    usable: Collection[str]
    lasting: Collection[str]
    firm: Collection[str]
    has_rival_scopes: bool = False


class Outside(NamedTuple):
    """What a case's premises are expanded with, apart from each other.

    Attributes:
        inputs: The names that may be given a value, and at which a path may start even if they are not.
        unset: Those that have no value, and that the policy's premises must not narrow.
        named: An action's `with`, whose faults are put at the requirement `at`. None if the case is no call.
        claims: The statements of the steps and the goal.
    """

    store: Store
    inputs: Collection[str] = ()
    unset: Collection[str] = ()
    claims: Collection[Statement] = ()
    named: Mapping[str, Statement] | None = None
    at: str = GOAL


def _spellings(statements: Iterable[Statement]) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for statement in statements:
        for name, spelt in _quoted_names(statement):
            found.setdefault(name, set()).add(spelt)
    return found


@lru_cache(maxsize=2_000)
def _quoted_names(statement: Statement) -> list[tuple[str, str]]:
    quoted = (node for node in statement.walk() if node.op == "name" and node.text.startswith('"'))
    return [(node.text, node.text[1:-1] if node.spelt is None else node.spelt) for node in quoted]


class Expanding:
    """`statements` are the case's in the core language, by id. `axioms` are those of the names that this brought in."""

    def __init__(
        self,
        premises: Mapping[str, Statement],
        reliable: Reliable,
        outside: Outside,
        tick: Callable[[], object],
        *,
        has_math: bool,
    ) -> None:
        self._premises, self._reliable = premises, reliable
        self._store, self._inputs, self._named = outside.store, outside.inputs, outside.named or {}
        self._inlined = self._definitions()
        self._supposed = self._definitions_set_aside()
        try:
            definitions = definitions_of(self._inlined | self._supposed)
        except BadDefinition as bad:
            raise PlacedError(bad.at, bad.error.describe(premises[bad.at].text)) from None
        evaluator = self._evaluator = Evaluator(self._store, definitions, self._inputs, tick, has_math=has_math)
        evaluator.unset = outside.unset
        evaluator.conditions = {at: Node("name", (), f"{at}#in force", fixed=True) for at in self._supposed}
        if self._store.names:
            evaluator.values.quoted = {spelt for one in premises.values() for _, spelt in _quoted_names(one)}
            evaluator.values.spellings = _spellings((*premises.values(), *self._named.values(), *outside.claims))
        self.expansion = Expansion(evaluator)
        self._boxes = Boxes(evaluator) if any(one.kind == "modal" for one in premises.values()) else None
        self.statements: dict[str, Statement] = {}
        self._undecided: dict[str, str] = {}
        for at in (at for at in premises if at in reliable.firm):
            self.expansion.note_equations(at, premises[at])
        evaluator.awaits_lookups, evaluator.named = outside.named is not None, dict.fromkeys(self._named)
        for name, statement in self._named.items():
            self._name(outside.at, name, statement)
        for at, statement in premises.items():
            self._keep(at, self._premise(at, statement))
        evaluator.awaits_lookups = False

    def _keep(self, at: str, expanded: Statement) -> None:
        self.statements[at] = expanded
        # A claim that is written out with one context's value could not be opposed in another.
        if expanded.kind in ("formula", "let") and not self._reliable.has_rival_scopes:
            self.expansion.guesses.note(expanded.head[0])

    def _definitions_set_aside(self) -> dict[str, Statement]:
        """Those that no other kind of premise uses. A claim may use them, and then needs them to be in force."""
        aside = {at: x for at, x in self._premises.items() if x.kind == "define" and at not in self._reliable.usable}
        if not aside:
            return aside
        counts = Counter(one.head[0].text for one in self._premises.values() if one.kind == "define")
        taken = {*self._store.names, *self._inputs, *self._named, "math"}
        taken.update(name for name, count in counts.items() if count > 1)
        dropped = [one for at, one in self._premises.items() if at not in aside] + list(self._named.values())
        while True:
            taken.update(part for one in dropped for x in free_names(one) for part in (x.text, root(x.text)))
            dropped = [aside.pop(at) for at, one in list(aside.items()) if root(one.head[0].text) in taken]
            if not dropped:
                return aside

    def _definitions(self) -> dict[str, Statement]:
        """Those that are put in the place of their names. Several for one name must each have a context or period."""
        usable = {at: one for at, one in self._premises.items() if one.kind == "define" and at in self._reliable.usable}
        counts, first = Counter(symbol_of(one.head[0]) for one in usable.values()), dict[object, str]()
        for at, statement in usable.items():
            name = statement.head[0]
            earlier = first.setdefault(symbol_of(name), at)
            with placed(at, statement.text):
                if earlier != at and not {earlier, at}.isdisjoint(self._reliable.firm):
                    raise StatementError(f"`{name.text}` is defined already, by {earlier}", name.column)
                if name.text in MATH or root(name.text) in (
                    *self._store.names,
                    *(self._inputs if "." in name.text else ()),
                ):
                    raise StatementError(f"`{name.text}` is data, or built in, so it cannot be defined", name.column)
                if root(name.text) in self._named and not name.args:
                    raise StatementError(
                        f"`{root(name.text)}` is named by `with`, so it cannot be defined", name.column
                    )
        return {
            at: one
            for at, one in usable.items()
            if at in self._reliable.lasting and counts[symbol_of(one.head[0])] == 1
        }

    def _check_boxes(self, at: str, statement: Statement) -> None:
        if self._boxes:
            with placed(at, statement.text):
                self._boxes.check(statement)

    def _premise(self, at: str, statement: Statement) -> Statement:
        self._check_boxes(at, statement)
        if at in self._inlined:
            return nothing_said(statement)
        if at in self._supposed:
            return Statement("formula", statement.text, (self._evaluator.conditions[at],))
        try:
            with placed(at, statement.text):
                return self.expansion.premise(at, as_formula(statement) if statement.kind == "define" else statement)
        except Undecided as error:
            raise UnwritablePremise(at, error) from None

    def _name(self, at: str, name: str, statement: Statement) -> None:
        """One of an action's `with`."""
        self._check_boxes(at, statement)
        with placed(at, statement.text):
            if name in self._store.names:
                raise StatementError(f"`{name}` is data, so `with` cannot give it a value")
            try:
                self.expansion.name(name, statement.head[0])
            except Undecided as error:
                raise UnwritablePremise(at, error) from None

    def claim(self, at: str, statement: Statement, *, is_requirement: bool) -> None:
        self._check_boxes(at, statement)
        with placed(at, statement.text), self._left_open(at, statement):
            expanded = self.statements[at] = self.expansion.claim(at, statement, is_requirement=is_requirement)
            if not is_requirement:
                self._keep(at, expanded)
            if statement.kind == "let":
                self.expansion.note_equations(at, statement)

    def together(self, requirements: Sequence[str], goal: Statement) -> None:
        """The goal of a call, from its requirements as they have been expanded."""
        self.statements[GOAL] = replace(
            goal, head=(joined("and", (self.statements[at].head[0] for at in requirements)),)
        )
        relies_on = self.expansion.relies_on
        relies_on[GOAL] = frozenset(name for at in requirements for name in relies_on.get(at, ()))
        if self._undecided:
            self._undecided[GOAL] = next(iter(self._undecided.values()))

    @contextmanager
    def _left_open(self, at: str, statement: Statement) -> Iterator[None]:
        try:
            yield
        except Undecided as error:
            self._undecided[at] = str(error)
            unwritten = Node("name", (), self._evaluator.values.fresh("undecided"), fixed=True)
            self.statements[at] = Statement("formula", statement.text, (unwritten,))

    @cached_property
    def axioms(self) -> dict[str, Statement]:
        return {f"#{n}": Statement("formula", "", (axiom,)) for n, axiom in enumerate(self.expansion.axioms(), 1)}

    def refuse_misused_texts(self, vocabulary: Vocabulary) -> None:
        for name, place in self._evaluator.values.texts.items():
            for slots in vocabulary.sorts.named.get(name, ()):
                if (sort := slots[0].root().sort) not in (None, OBJ):
                    at, node = next((at, x) for at, nodes in vocabulary.nodes.items() for x in nodes if x.text == name)
                    error = misused(place, "a number" if sort == REAL else "a truth value", node.column)
                    raise PlacedError(at, error.describe(self.statements[at].text))

    @cached_property
    def _ties(self) -> Ties:
        told = (one for at, one in self.statements.items() if at in self._premises or one.kind == "let")
        groups = [parts_of(one) for one in (*told, *self.axioms.values())]
        return Ties([*groups, *self.expansion.withheld.values()])

    @property
    def has_gaps(self) -> bool:
        return bool(self._evaluator.values.unknowns or self._evaluator.math.bounds or self._undecided)

    def with_gaps(self, step: Step, ungiven: Collection[str]) -> Step:
        """The step, with what expansion had to leave open that could bear on it. `ungiven` inputs have no value."""
        unknowns, bounds = self._evaluator.values.unknowns, self._evaluator.math.bounds
        unknowns = unknowns | {name: (name,) for name in ungiven} if ungiven else unknowns
        if not (unknowns or bounds or step.id in self._undecided):
            return step
        names = self._ties.of(self.statements[step.id])
        lacks = tuple(dict.fromkeys(path for name in names for path in unknowns.get(name, ())))
        is_inexact = any(name in bounds for name in names)
        return replace(step, lacks=lacks, is_inexact=is_inexact, undecided=self._undecided.get(step.id, ""))

    def distinctions(self, sentences: Collection[Sentence], *, unique_names: bool) -> Iterator[Term]:
        """That texts differ from each other and from quoted names, or that all names do, by a number for each."""
        values = self._evaluator.values
        if not (values.texts or unique_names):
            return
        terms = (term for one in sentences for term in (one.formula, *(x for rule in one.rules for x in rule.tests)))
        if not any(EQUALITY in signature(term).symbols for term in terms):
            return
        lets = {name for one in sentences if one.kind == "let" for name in one.names}
        names = {part: None for one in sentences for part in one.parts if part.sort == OBJ and not part.args}
        for n, name in enumerate(names, 1):
            is_made_up = name.name in lets or name.name in values.unknowns or name.name.startswith("nothing#")
            is_made_up = is_made_up or name.name in self._inputs
            is_unique = name.name in values.texts or (unique_names and not is_made_up)
            if is_unique or name.name.startswith('"'):
                yield equal(App("#individual", REAL, (name,)), num(n if is_unique else 0))

    def texts_of(self, names: Collection[str]) -> set[str]:
        """The individuals that stand for texts which were read under these names of the data."""
        return {name for name, roots in self._evaluator.values.roots.items() if not roots.isdisjoint(names)}

    def unchecked_limits(self, invariants: Collection[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
        """The premises that may be false for some values of the unknown paths, each with those paths.

        They are the invariants and constraints, what shares names with those, and what is said of the data alone.
        """
        if not (withheld := self.expansion.withheld):
            return
        values, limits = self._evaluator.values, {at for at, one in self._premises.items() if not one.head}
        limits.update(invariants)
        usable = (at for at in limits if at in self._reliable.usable)
        tied = self._ties.of(Statement("formula", "", tuple(x for at in usable for x in parts_of(self.statements[at]))))
        for at, nodes in withheld.items():
            own = [{x.text for x in parts(node) if x.op == "name" and x.text[0] not in '?"'} for node in nodes]
            is_hidden = not values.missing(nodes[-1])  # the names that an unknown may hide come last
            is_on_data = self._premises[at].kind == "formula" and not (is_hidden or all(own))
            is_limit = at in limits or is_on_data or any(name in tied for names in own for name in names)
            if is_limit and at in self._reliable.usable:
                yield at, values.missing(*nodes)

    def warnings(self) -> Iterator[str]:
        for at, nodes in self.expansion.withheld.items():
            paths = ", ".join(self._evaluator.values.missing(*nodes)[:5])
            yield f"{at} is not used as far as it needs {paths}: no premise may narrow what the data leave unknown."
        dotted = (x.text for one in self.statements.values() for x in one.walk() if "." in x.text and not x.fixed)
        for name in dict.fromkeys(dotted) if self._store.names else ():
            first, _, rest = name.partition(".")
            if close := get_close_matches(first, list(self._store.names), 1, 0.7):
                yield f"`{name}` is an ordinary name, and no path. Did you mean `{close[0]}.{rest}`?"

    def hints(self, missing: Sequence[str]) -> str:
        """The real paths that some absent ones may be slips for."""
        nearest = [f"`{path}`" for path in map(self._store.nearest, missing[:5]) if path]
        return f" Did you mean {', '.join(nearest)}?" if nearest else ""
