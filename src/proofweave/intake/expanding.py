"""Puts a case's statements through expansion, with the definitions and equations that may be relied on."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property
from typing import NamedTuple

from proofweave.expansion.constants import joined
from proofweave.expansion.definitions import BadDefinition, as_formula, definitions_of, symbol_of
from proofweave.expansion.evaluator import Evaluator
from proofweave.expansion.statements import Expansion, Ties, nothing_said, parts_of
from proofweave.expansion.store import Store
from proofweave.expansion.values import misused
from proofweave.kernel.core.build import equal, num
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.statements import GOAL, Sentence, Step
from proofweave.kernel.core.terms import EQUALITY, OBJ, REAL, App, Term, signature
from proofweave.syntax.names import MATH, root
from proofweave.syntax.tree import Node, Statement, StatementError
from proofweave.syntax.vocabulary import PlacedError, Vocabulary, placed


class UnwritablePremise(Exception):
    """The premise `at` cannot be written out, so nothing can be shown consistent with it."""

    def __init__(self, at: str, why: Undecided) -> None:
        super().__init__(why)
        self.at = at


class Reliable(NamedTuple):
    """Ids of premises. The `usable` are not set aside. Of those, the `lasting` cannot be later, nor give way, and the
    `firm` hold in every context and period too.
    """

    usable: Collection[str]
    lasting: Collection[str]
    firm: Collection[str]


class Expanding:
    """`statements` are the case's in the core language, by id. `axioms` are those of the names that this brought in."""

    def __init__(
        self,
        premises: Mapping[str, Statement],
        reliable: Reliable,
        store: Store,
        inputs: Collection[str],
        tick: Callable[[], object],
        *,
        has_math: bool,
    ) -> None:
        self._premises, self._reliable, self._store, self._inputs = premises, reliable, store, inputs
        self._inlined = self._definitions()
        try:
            definitions = definitions_of(self._inlined)
        except BadDefinition as bad:
            raise PlacedError(bad.at, bad.error.describe(premises[bad.at].text)) from None
        self._evaluator = Evaluator(store, definitions, inputs, tick, has_math=has_math)
        if store.names:
            nodes = (node for statement in premises.values() for node in statement.walk())
            self._evaluator.values.quoted = {node.spelt for node in nodes if node.spelt}
        self.expansion = Expansion(self._evaluator)
        self.statements: dict[str, Statement] = {}
        self._undecided: dict[str, str] = {}
        for at in (at for at in premises if at in reliable.firm):
            self.expansion.note_equations(at, premises[at])
        for at, statement in premises.items():
            self.statements[at] = self._premise(at, statement)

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
        return {
            at: one
            for at, one in usable.items()
            if at in self._reliable.lasting and counts[symbol_of(one.head[0])] == 1
        }

    def _premise(self, at: str, statement: Statement) -> Statement:
        if at in self._inlined:
            return nothing_said(statement)
        try:
            with placed(at, statement.text):
                return self.expansion.premise(at, as_formula(statement) if statement.kind == "define" else statement)
        except Undecided as error:
            raise UnwritablePremise(at, error) from None

    def name(self, at: str, name: str, statement: Statement) -> None:
        """One of an action's `with`."""
        with placed(at, statement.text):
            try:
                self.expansion.name(name, statement.head[0])
            except Undecided as error:
                raise UnwritablePremise(at, error) from None

    def claim(self, at: str, statement: Statement, *, is_requirement: bool) -> None:
        with placed(at, statement.text), self._left_open(at, statement):
            self.statements[at] = self.expansion.claim(at, statement, is_requirement=is_requirement)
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

    def with_gaps(self, step: Step) -> Step:
        """The step, with what expansion had to leave open that could bear on it."""
        unknowns, bounds = self._evaluator.values.unknowns, self._evaluator.math.bounds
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
            is_unique = name.name in values.texts or (unique_names and not is_made_up)
            if is_unique or name.name.startswith('"'):
                yield equal(App("#individual", REAL, (name,)), num(n if is_unique else 0))

    def warnings(self) -> Iterator[str]:
        for at, parts in self.expansion.withheld.items():
            paths = ", ".join(self._evaluator.values.missing(*parts)[:5])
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
