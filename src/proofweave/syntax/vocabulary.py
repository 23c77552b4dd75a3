"""Types the statements of a case together, and lowers them."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from proofweave.kernel.core import build
from proofweave.kernel.core.build import at_most, conjoin
from proofweave.kernel.core.statements import Sentence
from proofweave.kernel.core.terms import OBJ, REAL, App, Term, Var
from proofweave.syntax.dimensions import Dimensions
from proofweave.syntax.lower import Lowering, Typing, ends
from proofweave.syntax.sentences import sentence_of
from proofweave.syntax.sorts import Sorts
from proofweave.syntax.tolerances import Reading, percentage_names, reading_of
from proofweave.syntax.tree import ALLEN, Node, Statement, StatementError


class PlacedError(Exception):
    """The statement with the id `at` cannot be read or typed."""

    def __init__(self, at: str, message: str) -> None:
        super().__init__(message)
        self.at, self.message = at, message


@contextmanager
def placed(at: str, text: str) -> Iterator[None]:
    try:
        yield
    except StatementError as error:
        raise PlacedError(at, error.describe(text)) from None


class Vocabulary:
    """The symbols of `statements`, which are given by id and in order.

    `tiers` are the ids of the premises that may be used: the operator's, then the case's. Each tier is typed before
    the next, and claims and premises that are set aside come last, so that none changes what an earlier tier means.
    An `int` declaration sets a sort. One that is `revocable` may yet be set aside, so it becomes a formula instead.
    `tick` is called for each statement, and may raise to stop the work.
    """

    def __init__(
        self,
        statements: Mapping[str, Statement],
        tiers: Sequence[Sequence[str]] = (),
        revocable: Collection[str] = (),
        tick: Callable[[], object] = bool,
    ) -> None:
        self.statements, self._tick = statements, tick
        self.nodes: dict[str, list[Node]] = {}
        for at, statement in statements.items():
            tick()
            self.nodes[at] = list(statement.walk())
        nodes = [node for found in self.nodes.values() for node in found]
        self._temporal = {at for at in statements if self._relates_intervals(at)}
        if not tiers or any(not self._temporal.isdisjoint(tier) for tier in tiers):
            self._temporal = set(statements) if self._temporal else set()
        self._declared = self._names_declared(("int", "nat"), revocable)
        self._integers = set(self._declared)
        self._declared |= self._names_declared(("interval",), revocable)
        self.sorts = Sorts(temporal=bool(self._temporal))
        self.dimensions = self._dimensions(nodes)
        self._refuse_doubtful_names(nodes)
        self._type(tiers)
        self._readings = self._read_tolerances(nodes)

    def _relates_intervals(self, at: str) -> bool:
        return self.statements[at].kind == "interval" or any(node.op in ALLEN for node in self.nodes[at])

    def _names_declared(self, kinds: Collection[str], revocable: Collection[str]) -> dict[str, str]:
        declarations = ((at, one) for at, one in self.statements.items() if one.kind in kinds and at not in revocable)
        return {node.text: at for at, statement in declarations for node in statement.head if not node.args}

    def _dimensions(self, nodes: Sequence[Node]) -> Dimensions | None:
        if not any(node.op == "date" or (node.unit and node.unit.dimension) for node in nodes):
            return None
        has_scales = any(node.unit and node.unit.offset for node in nodes)
        integers = set(self._names_declared(("int", "nat"), ()))
        return Dimensions(temporal=bool(self._temporal), integers=integers, has_scales=has_scales)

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

    def _type(self, tiers: Sequence[Sequence[str]]) -> None:
        typed: dict[str, None] = {}
        for tier in (*tiers, self.statements):
            if typed:
                self.sorts.seal()
            for at in (at for at in tier if at not in typed):
                self._tick()
                typed[at] = None
                with placed(at, self.statements[at].text):
                    self.sorts.add(self.statements[at], at)
                    if self.dimensions:
                        self.dimensions.add(self.statements[at], at)
            self._apply_declarations(typed)
        for at in self.statements:
            self._refuse_retyped_quantifiers(at)
        for at, check in self.dimensions.remaining_checks() if self.dimensions else ():
            with placed(at, self.statements[at].text):
                check()

    def _apply_declarations(self, typed: Collection[str]) -> None:
        for at in typed:
            if (statement := self.statements[at]).kind in ("int", "nat", "real"):
                with placed(at, statement.text):
                    for node in statement.head:
                        self.sorts.declare(node, at)

    def _refuse_retyped_quantifiers(self, at: str) -> None:
        """A later statement may make numbers of what the premises leave open, unless a quantifier counts those things.

        `exists x. x != a` is true of numbers, but not of individuals, of which there may be only one.
        """
        nodes = self.nodes[at]
        binders = [node for node in nodes if node.op in ("forall", "exists") and self.sorts.retyped_by(node)]
        if not binders:
            return
        alone = Sorts(temporal=self.sorts.temporal)
        alone.add(self.statements[at], at)
        sides = (side for node in nodes if node.op in ("=", "!=") for side in node.args)
        equated = {part.text for side in sides for part in (side.walk() if side.op == "if" else [side])}
        for binder in binders:
            if binder.text in equated and alone.of(binder) != REAL:
                later = self.sorts.retyped_by(binder)
                cause = f"`{binder.text}` ranges over individuals by the premises, and over numbers by {later}"
                with placed(at, self.statements[at].text):
                    raise StatementError(cause, binder.column, f"For numbers, write `{binder.text}: real`.")

    def _read_tolerances(self, nodes: Sequence[Node]) -> dict[Node, Reading]:
        near = [node for node in nodes if node.op == "~=" and len(node.args) == 3]
        percentages = percentage_names(nodes) if near else ()
        by_dimension = self.dimensions.readings if self.dimensions else {}
        return {node: by_dimension.get(node) or reading_of(node, percentages) for node in near}

    def _typing(self, at: str) -> Typing:
        return Typing(self.sorts, self._integers, at in self._temporal, self._readings)

    def lowering(self, at: str, *, claim: bool) -> Lowering:
        return Lowering(self.statements[at], self._typing(at), claim=claim)

    def lower(self, at: str, *, claim: bool) -> Sentence:
        self._tick()
        statement, lowering = self.statements[at], self.lowering(at, claim=claim)
        with placed(at, statement.text):
            sentence = sentence_of(statement, self._typing(at), lowering, claim=claim)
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
        if len(self._temporal) < len(self.statements) and ("duration", 1) in self.sorts.symbols:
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


def _refuse_doubtful_units(nodes: list[Node], names: set[str]) -> None:
    """`2h` and `10 mg/d` are ambiguous in a case that also has an `h` or a `d`."""
    for node in nodes:
        if node.op == "number" and node.unit and not node.text.endswith("]"):
            first, *others = node.unit.text.split("/")
            glued = not node.text.removesuffix(node.unit.text).endswith(" ") and len(first) == 1
            for part in [first, *others] if glued else others:
                if part in names:
                    hint = (
                        f"For the unit, write [{node.unit.text}]; for the name, put an operator and spaces before it."
                    )
                    raise StatementError(f"`{part}` is both a unit and a name in this case", node.column, hint)
