"""Types the statements of a case together, and lowers them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from proofweave.kernel.core import build
from proofweave.kernel.core.build import at_most, conjoin
from proofweave.kernel.core.statements import Sentence
from proofweave.kernel.core.terms import OBJ, REAL, App, Term, Var
from proofweave.syntax.dimensions import Dimensions
from proofweave.syntax.footing import Footing, borrowed_sorts
from proofweave.syntax.lower import Lowering, Typing, ends
from proofweave.syntax.sentences import sentence_of
from proofweave.syntax.sorts import Sorts
from proofweave.syntax.tolerances import Reading, reading_of
from proofweave.syntax.tree import ALLEN, Node, Statement, StatementError

_ALLEN = frozenset(ALLEN)


class PlacedError(Exception):
    """The statement with the id `at` cannot be read or typed."""

    def __init__(self, at: str, message: str) -> None:
        super().__init__(message)
        self.at, self.message = at, message


class placed:
    """Within it, an error in the statement `text` becomes one at its id. It is entered often, so it is no generator."""

    __slots__ = ("_at", "_text")

    def __init__(self, at: str, text: str) -> None:
        self._at, self._text = at, text

    def __enter__(self) -> None:
        return None

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, StatementError):
            raise PlacedError(self._at, error.describe(self._text)) from None


class Vocabulary:
    """The symbols of `statements`, which are given by id and in order.

    `footing` says which may be relied on, so that no claim and no premise that is set aside changes what they mean.
    An `int` declaration sets a sort. One that is `revocable` may yet be set aside, so it becomes a formula instead.
    `tick` is called for each statement, and may raise to stop the work.
    """

    def __init__(
        self,
        statements: Mapping[str, Statement],
        footing: Footing | None = None,
        revocable: Collection[str] = (),
        tick: Callable[[], object] = bool,
    ) -> None:
        self.statements, self._tick = statements, tick
        self.nodes: dict[str, list[Node]] = {}
        for at, statement in statements.items():
            tick()
            self.nodes[at] = list(statement.walk())
        nodes = [node for found in self.nodes.values() for node in found]
        self._temporal = self._with_built_in_times(footing)
        self._declared = self._names_declared(("int", "nat"), revocable)
        self._integers = set(self._declared)
        self._declared |= self._names_declared(("interval",), revocable)
        self.sorts = Sorts(temporal=bool(self._temporal))
        self.dimensions = self._dimensions(nodes)
        self._refuse_doubtful_names(nodes)
        self._type(footing)
        self._readings = self._read_tolerances(nodes)

    def _with_built_in_times(self, footing: Footing | None) -> set[str]:
        """Where `start`, `end` and `duration` are built in. A claim's interval does not reach a premise's own words."""
        found = {at for at in self.statements if self._relates_intervals(at)}
        if not found or not footing or not found.isdisjoint(footing.usable):
            return set(self.statements) if found else found
        has_own = any(node.text == "duration" for at in footing.usable for node in self.nodes[at])
        return found if has_own or found.isdisjoint(footing.claims) else found.union(footing.claims)

    @cached_property
    def has_own_duration(self) -> bool:
        """Whether `duration` is built in for some statements, and an ordinary symbol in others."""
        others = (at for at in self.statements if self._temporal and at not in self._temporal)
        return any(node.text == "duration" and len(node.args) == 1 for at in others for node in self.nodes[at])

    def _relates_intervals(self, at: str) -> bool:
        return self.statements[at].kind == "interval" or not _ALLEN.isdisjoint([node.op for node in self.nodes[at]])

    def _names_declared(self, kinds: Collection[str], revocable: Collection[str]) -> dict[str, str]:
        declarations = ((at, one) for at, one in self.statements.items() if one.kind in kinds and at not in revocable)
        return {node.text: at for at, statement in declarations for node in statement.head if not node.args}

    def _dimensions(self, nodes: Sequence[Node]) -> Dimensions | None:
        if not any(node.op == "date" or (node.unit and node.unit.dimension) for node in nodes):
            return None
        has_scales = any(node.unit and node.unit.offset for node in nodes)
        return Dimensions(temporal=bool(self._temporal), integers=self.whole_names, has_scales=has_scales)

    @cached_property
    def whole_names(self) -> set[str]:
        """Those that any statement declares `int` or `nat`."""
        return set(self._names_declared(("int", "nat"), ()))

    def _refuse_doubtful_names(self, nodes: Sequence[Node]) -> None:
        counted = {node.args[0] for node in nodes if node.op == "count" and len(node.args) == 1}
        has_lets = any(statement.kind == "let" for statement in self.statements.values())
        if not (counted or has_lets or self.dimensions):
            return
        names = {node.text for node in nodes if node.op in ("name", "forall", "exists") and node not in counted}
        idle = {node for node in counted if node.op == "name" and node.text not in names}
        seen: set[str] = set()
        for at, statement in self.statements.items():
            with placed(at, statement.text):
                _refuse_stale_name(statement, seen)
                _refuse_counted_amount([node for node in self.nodes[at] if node in idle])
                if self.dimensions:
                    _refuse_doubtful_units(self.nodes[at], names)
            seen.update(node.text for node in self.nodes[at] if node.op == "name")

    def _type(self, footing: Footing | None) -> None:
        for at, statement in self.statements.items():
            self._tick()
            with placed(at, statement.text):
                self.sorts.add(statement, at)
                if self.dimensions:
                    self.dimensions.add(statement, at)
        for at, statement in self.statements.items():
            if statement.kind in ("int", "nat", "real"):
                with placed(at, statement.text):
                    self.sorts.declare(statement, at)
        for at, error in borrowed_sorts(self.statements, self.sorts, footing) if footing else ():
            raise PlacedError(at, error.describe(self.statements[at].text))
        for at, check in self.dimensions.remaining_checks() if self.dimensions else ():
            with placed(at, self.statements[at].text):
                check()

    def _read_tolerances(self, nodes: Sequence[Node]) -> dict[Node, Reading]:
        near = [node for node in nodes if node.op == "~=" and len(node.args) == 3]
        by_dimension = self.dimensions.readings if self.dimensions else {}
        return {node: by_dimension.get(node) or reading_of(node, nodes) for node in near}

    def has_doubtful_tolerance(self, at: str) -> bool:
        return any(self._readings.get(node) == "either" for node in self.nodes[at])

    def _typing(self, at: str) -> Typing:
        return Typing(self.sorts, self._integers, at in self._temporal, self._readings)

    def lowering(self, at: str, *, claim: bool) -> Lowering:
        return Lowering(self.statements[at], self._typing(at), claim=claim)

    def lower(self, at: str, *, claim: bool) -> Sentence:
        self._tick()
        statement, typing = self.statements[at], self._typing(at)
        lowering = Lowering(statement, typing, claim=claim)
        with placed(at, statement.text):
            sentence = sentence_of(statement, typing, lowering, claim=claim)
        if not (lowering.intervals or sentence.queries):
            return sentence
        given = tuple(dict.fromkeys(part for one in lowering.intervals for part in self._being_an_interval(one)))
        if claim:
            return replace(sentence, presupposes=given)
        return replace(sentence, formula=conjoin((sentence.formula, *given, *_probability_bounds(sentence))))

    def _being_an_interval(self, interval: Term) -> Iterator[Term]:
        """It starts before it ends, and lasts as long as is said by statements with their own `duration`."""
        if isinstance(interval, App) and not interval.args and interval.name in self._declared:
            return
        anyone = Var(0, OBJ)
        subject = anyone if interval.free else interval
        start, end = ends(subject)
        yield build.forall(anyone, build.less(start, end))
        if self.has_own_duration:
            yield build.forall(anyone, build.equal(App("duration", REAL, (subject,)), build.minus(end, start)))

    def declarations(self, at: str) -> frozenset[str]:
        """The ids of the `int` and `interval` declarations that a statement's meaning depends on."""
        if not self._declared:
            return frozenset()
        return frozenset(self._declared[node.text] for node in self.nodes[at] if node.text in self._declared)


def _probability_bounds(sentence: Sentence) -> Iterator[Term]:
    names = {query.name for query in sentence.queries}
    for part in sentence.parts:
        if part.name in names and not part.free:
            yield from (at_most(build.ZERO, part), at_most(part, build.ONE))


def _refuse_stale_name(statement: Statement, seen: set[str]) -> None:
    if statement.kind == "let":
        name, term = statement.head[0].args
        if name.text in seen or any(node.text == name.text for node in term.walk()):
            hint = "`let` only names a new quantity; to state a fact, leave `let` out."
            raise StatementError(f"`{name.text}` is not a fresh name", name.column, hint)


def _refuse_counted_amount(names: Sequence[Node]) -> None:
    if names:
        hint = "`count` counts true conditions. For an amount, use another name."
        raise StatementError(f"`{names[0].text}` is counted, but is a statement nowhere else", names[0].column, hint)


def doubtful_units(nodes: Iterable[Node]) -> Iterator[tuple[Node, str]]:
    """Each number with a part of its unit that may be a name: `2h` and `10 mg/d`, in a case with an `h` or a `d`."""
    for node in nodes:
        if node.op == "number" and node.unit and not node.text.endswith("]"):
            first, *others = node.unit.text.split("/")
            glued = not node.text.removesuffix(node.unit.text).endswith(" ") and len(first) == 1
            yield from ((node, part) for part in ([first, *others] if glued else others))


def _refuse_doubtful_units(nodes: list[Node], names: set[str]) -> None:
    for node, part in doubtful_units(nodes):
        if part in names and node.unit:
            hint = f"For the unit, write [{node.unit.text}]; for the name, put an operator and spaces before it."
            raise StatementError(f"`{part}` is both a unit and a name in this case", node.column, hint)
