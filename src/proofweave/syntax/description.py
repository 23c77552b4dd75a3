"""Reads the description logic ALC, in symbols or in Manchester's words, as the first-order formulas that it stands for.

This is the standard translation. `Parent ⊑ ∃hasChild.Person` is `forall x. Parent(x) -> exists y. hasChild(x, y) and
Person(y)`, so whatever handles a formula handles an inclusion as the rule that it is.

Why it is sound. The kernel knows no rule of this logic: the certificates are first-order refutations and finite models.
With roles or many axioms, they come from a tableau with lazy unfolding and global caching, complete within its limits
of work. Where equations or arithmetic spoil its model, the classical search goes on with the axioms that can matter.
"""

import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from proofweave.syntax.formulas import BUILT_IN, MAX_NESTING, FormulaReader
from proofweave.syntax.tokens import WORD, Token, scan
from proofweave.syntax.tree import ALLEN, Node, StatementError

EVERYTHING = {"Thing": "true", "Nothing": "false"}
MARK = re.compile(r"[⊑⊓⊔]|(?<=[\s)])(?:SubClassOf|EquivalentTo|DisjointWith)(?=[\s:(])")
"""What only a statement of description logic holds."""

_AXIOMS = {"⊑": "->", "SubClassOf": "->", "≡": "<->", "EquivalentTo": "<->", "DisjointWith": "apart"}
_RESTRICTIONS = {"some": "exists", "only": "forall"}
_BEYOND_ALC = ("min", "max", "exactly", "value", "Self", "inverse", "{", ">=", "<=")
_SOFT_KEYWORDS = (
    "all", "in", "possible", "attacks", "int", "nat", "real", "distinct", "interval", "closed", "abducible", "let",
    "define", "modal", "observed", "default", "least", "greatest", *ALLEN,
)  # fmt: skip
_ROLE = re.compile(rf"\s*({WORD}|[\"“][^\"“”\n]{{1,200}}[\"”])\s*\.?")
_FACT = "Say that an individual is in a class as `Parent(ann)` or `(Person and hasChild some Person)(ann)`."


def is_plain_name(text: str) -> bool:
    """Whether it can stand for a class, a role or an individual without quotes."""
    is_word = re.fullmatch(WORD, text) and scan(text, 0).kind == "name"
    return bool(is_word) and text not in (
        *EVERYTHING,
        *_AXIOMS,
        *_RESTRICTIONS,
        *_BEYOND_ALC,
        *BUILT_IN,
        *_SOFT_KEYWORDS,
    )


class _Class(NamedTuple):
    """A class as it was written. `name` is that of a named class, or of the role under `exists` or `forall`."""

    op: str
    column: int
    parts: tuple["_Class", ...] = ()
    name: str = ""


class DescriptionReader(FormulaReader):
    """Reads formulas in which `(C ⊑ D)`, `(C ≡ D)` and `(C)(ann)` are operands too, and such an axiom alone.

    `constants` are the words that were read as ⊤ or ⊥, and `has_classes` says whether any class was read.
    """

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.has_classes = False
        self.constants: set[str] = set()
        self.furthest: StatementError | None = None
        self._taken = set(re.findall(WORD, text))

    def expression(self, least: int = 1) -> Node:
        if self.depth or (axiom := self._attempt(bracketed=False)) is None:
            return super().expression(least)
        return axiom

    def _operand(self) -> Node:
        return (self.token.kind == "(" and self._attempt(bracketed=True)) or super()._operand()

    def _attempt(self, *, bracketed: bool) -> Node | None:
        """An axiom or a fact about a class. If what follows is neither, nothing is consumed."""
        before = self.token, self.depth, set(self.constants)
        try:
            node = self._in_brackets() if bracketed else self._whole()
        except StatementError as error:
            self.token, self.depth, self.constants = before
            if self.furthest is None or error.column > self.furthest.column:
                self.furthest = error
            return None
        self.has_classes = True
        return node

    def _whole(self) -> Node:
        axiom = self._axiom(self._union())
        if self.token.kind not in ("end", "."):
            raise self._misplaced("the end of the statement")
        return axiom

    def _in_brackets(self) -> Node:
        opening = self.advance()
        left = self._union()
        if self.token.kind != ")":
            axiom = self._axiom(left)
            self.close(opening)
            return axiom
        self.advance()
        if self.token.kind != "(":
            raise self._misplaced("an individual in brackets")
        opening = self.advance()
        individual = self._argument(opening)
        self.close(opening)
        return self._member(left, individual, 0)

    def _axiom(self, left: _Class) -> Node:
        if self.token.text not in _AXIOMS:
            raise self._misplaced("`⊑`, `≡`, `SubClassOf` or `EquivalentTo`")
        sign = self.advance()
        self.accept(":")
        op, right = _AXIOMS[sign.text], self._union()
        if op == "apart":
            op, right = "->", _Class("not", right.column, (right,))
        elif (op, left.op, right.op) == ("->", "and", "false"):  # as people say it: no plant is an animal
            *others, last = left.parts
            left = others[0] if len(others) == 1 else left._replace(parts=tuple(others))
            right = _Class("not", last.column, (last,))
        anyone = Node("name", (), self._variable(0), left.column)
        condition, result = self._member(left, anyone, 1), self._member(right, anyone, 1)
        if (op, left.op) == ("->", "true"):
            body = result
        elif (op, right.op) == ("->", "false"):
            body = Node("not", (condition,), "", sign.start)
        else:
            body = Node(op, (condition, result), "", sign.start)
        return Node("forall", (body,), anyone.text, left.column)

    def _misplaced(self, wanted: str) -> StatementError:
        token = self.token
        if token.text in _BEYOND_ALC or token.kind in _BEYOND_ALC:
            hint = "Numbers of successors, inverse roles and classes of named individuals need a classical formula."
            return StatementError(f"`{token.text}` is outside ALC", token.start, hint)
        error = self.unexpected(wanted)
        return StatementError(error.cause, error.column, _FACT) if token.kind in ("(", ":", "end") else error

    def _union(self) -> _Class:
        parts = [self._intersection()]
        while self.accept("⊔") or self.accept("or"):
            parts.append(self._intersection())
        return parts[0] if len(parts) == 1 else _Class("or", parts[0].column, tuple(parts))

    def _intersection(self) -> _Class:
        parts = [self._primary()]
        while self.accept("⊓") or self.accept("and"):
            parts.append(self._primary())
        return parts[0] if len(parts) == 1 else _Class("and", parts[0].column, tuple(parts))

    def _primary(self) -> _Class:
        self.depth += 2  # a restriction becomes two levels of a formula
        if self.depth > MAX_NESTING:
            raise StatementError(f"a class may nest {MAX_NESTING // 2} levels deep", self.token.start)
        found = self._unnested(self.token)
        self.depth -= 2
        return found

    def _unnested(self, token: Token) -> _Class:
        if token.kind in ("exists", "forall"):
            if not (role := _ROLE.match(self.text, token.end)):
                raise StatementError("a role must follow", token.end, "Write it as in `∃hasChild.Person`.")
            name, self.token = scan(role[1], 0).text, scan(self.text, role.end())
            return _Class(token.kind, role.start(1), (self._primary(),), name)
        if token.kind not in ("name", "not", "true", "false", "("):
            raise self._misplaced("a class")
        self.advance()
        if token.kind == "name":
            return self._named_class(token)
        if token.kind == "(":
            inner = self._union()
            if self.token.kind not in (")", "end"):
                raise self._misplaced("`)`")
            self.close(token)
            return inner
        return _Class(token.kind, token.start, (self._primary(),) if token.kind == "not" else ())

    def _named_class(self, name: Token) -> _Class:
        following = self.token
        if following.kind == "name" and following.text in _RESTRICTIONS:
            self.advance()
            return _Class(_RESTRICTIONS[following.text], name.start, (self._primary(),), name.text)
        if name.text == "inverse" and following.kind in ("name", "(") and following.text not in _AXIOMS:
            self.token = name
            raise self._misplaced("a class")
        if name.text == "owl" and following.kind == ":" and scan(self.text, following.end).text in EVERYTHING:
            self.advance()
            return _Class(EVERYTHING[self.advance().text], name.start)
        if name.text in EVERYTHING:
            self.constants.add(name.text)
            return _Class(EVERYTHING[name.text], name.start)
        return _Class("name", name.start, (), name.text)

    def _member(self, of: _Class, individual: Node, depth: int) -> Node:
        """The formula that says that `individual` is in a class. `depth` variables are bound around it."""
        if of.op == "name":
            return Node("name", (individual,), of.name, of.column)
        if of.op not in ("exists", "forall"):
            return Node(of.op, tuple(self._member(part, individual, depth) for part in of.parts), "", of.column)
        other = Node("name", (), self._variable(depth), of.column)
        link = Node("name", (individual, other), of.name, of.column)
        filler = self._member(of.parts[0], other, depth + 1)
        if of.op == "forall":
            body = Node("->", (link, filler), "", of.column)
        else:
            parts = filler.args if filler.op == "and" else () if filler.op == "true" else (filler,)
            body = Node("and", (link, *parts), "", of.column) if parts else link
        return Node(of.op, (body,), other.text, of.column)

    def _variable(self, depth: int) -> str:
        """One for each depth, and none that the statement holds as a word."""
        free = (name for name in _variables() if name not in self._taken)
        return next(name for n, name in enumerate(free) if n == depth)


def _variables() -> Iterator[str]:
    return (letter * length for length in count(1) for letter in "xyzuvw")
