"""Parses formulas and terms by precedence climbing."""

import re
from dataclasses import replace
from fractions import Fraction

from proofweave.syntax.tokens import WORD, Token, scan, scan_unit
from proofweave.syntax.tree import AGGREGATES, ALLEN, COMPARISONS, Node, StatementError

MAX_NESTING = 100

IFF, IMPLIES, XOR, OR, AND, NOT, COMPARE, SUM, PRODUCT, SIGN, POWER = range(1, 12)
_LEVELS = {
    "<->": IFF, "->": IMPLIES, "=>": IMPLIES, "xor": XOR, "or": OR, "and": AND, "+": SUM, "-": SUM,
    "*": PRODUCT, "/": PRODUCT, "mod": PRODUCT, "^": POWER, "raised": POWER,
    **dict.fromkeys((*COMPARISONS, "~="), COMPARE),
}  # fmt: skip
_RELATIONS = frozenset(("in", *ALLEN))
_FORMULAS = {
    "not",
    "forall",
    "exists",
    "each",
    "some",
    "in",
    *ALLEN,
    *(op for op, level in _LEVELS.items() if level <= COMPARE),
}
_ARITIES = {
    "abs": (1, 1), "floor": (1, 1), "ceil": (1, 1), "sqrt": (1, 1), "round": (1, 2), "add_months": (2, 2),
    "min": (2, 100), "max": (2, 100), "count": (1, 1000),
}  # fmt: skip
BUILT_IN = (*_ARITIES, "prob")
_SORTS = {"int": "int", "nat": "nat", "real": "real", "ℤ": "int", "ℕ": "nat", "ℝ": "real"}
_VARIABLE = re.compile(rf"\s*({WORD})(?:\s*[:∈]\s*((?i:int|nat|real)|[ℤℕℝ])(?![\w(]))?")
_MORE_VARIABLES = re.compile(rf"\s*,|(?=(?:\s+(?!(?:forall|exists|all|not)\b){WORD}){{1,20}}\s*[.:][\s(])")
_DOT = re.compile(rf"\s*(?:\.|:(?!\s*{WORD}\s*[.,]\s*\S))")
_IN = re.compile(r"\s+in(?=[\s{])|\s*∈")
_EXTREME = re.compile(rf"\s+(?!(?:and|or|xor|mod|then|else|in)\b){WORD}\s*(?:[:∈]|\.\s|\sin[\s{{])")
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_ALL = re.compile(rf"\s+(?!(?:and|or|xor|mod|then|else)\b){WORD}\s*(?:[.,:(]|\s{WORD}\s*[.(])")


class FormulaReader:
    """A recursive-descent parser over one statement. `token` is the lookahead."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.token = scan(text, 0)
        self.depth = 0
        self.in_prob = False

    def advance(self) -> Token:
        token, self.token = self.token, scan(self.text, self.token.end)
        return token

    def accept(self, kind: str, text: str = "") -> bool:
        """Consume the next token if it has this `kind`, and this `text` if one is given."""
        if self.token.kind != kind or (text and self.token.text != text):
            return False
        self.advance()
        return True

    def unexpected(self, wanted: str) -> StatementError:
        """The error for a token that is not the `wanted` one, with a hint at the likely slip."""
        token, before = self.token, self.text[: self.token.start].rstrip()
        hint = ""
        if token.kind == ")" and before.count("(") <= before.count(")"):
            hint = "This bracket closes nothing."
        elif token.kind == ",":
            hint = "Write numbers without commas." if before[-1:].isdigit() else "Join formulas with `and`."
        elif token.kind == ":" and before[-1:].isdigit():
            hint = "Write a time of day as `9 h + 40 min`, or with its date as `@2026-03-01T09:40`."
        elif token.kind == ";":
            hint = "Write one statement at a time, and one rule for each alternative."
        elif token.kind in ("name", "digit name", "(") and before[-1:].isdigit():
            hint = "It is no known unit; to multiply, write `*`."
        elif token.kind in ("name", "number"):
            hint = "An operator is missing, or a name has a space in it. Prose goes under `reasoning` or `evidence`."
        found = f"`{token.text}`" if token.text else "the end"
        return StatementError(f"expected {wanted}, but found {found}", token.start, hint)

    def close(self, opening: Token) -> None:
        closing = _CLOSING[opening.kind]
        if self.token.kind == "end":
            raise StatementError("this bracket is never closed", opening.start, f"Add a `{closing}`.")
        if not self.accept(closing):
            raise self.unexpected(f"`{closing}`")

    def expression(self, least: int = IFF) -> Node:
        """Read an operand, and then every operator whose precedence is `least` or higher."""
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise StatementError(f"a statement may nest {MAX_NESTING} levels deep", self.token.start)
        conditional = self.token.kind == "if"
        left = self._operand()
        if conditional and least <= _LEVELS.get(self.token.kind, 0) <= AND:
            raise StatementError("this may belong to the `else` or to the whole", self.token.start, "Add brackets.")
        while True:
            token = self.token
            is_word = token.kind == "name" and token.text in _RELATIONS
            level = COMPARE if is_word or token.kind == "∈" else _LEVELS.get(token.kind, 0)
            if level < least:
                self.depth -= 1
                return left
            if self._is_at_in():
                self.advance()
                left = Node("in", (left, self._collection()), "", token.start)
            elif level == COMPARE:
                left = self._comparison_chain(left)
            elif level in (AND, OR):
                left = self._and_or(left, level)
            else:
                left = self._binary(left, level)

    def _is_at_in(self) -> bool:
        return self.token.kind == "∈" or (self.token.kind, self.token.text) == ("name", "in")

    def _collection(self) -> Node:
        first = self.expression(SUM)
        return Node("range", (first, self.expression(SUM)), "", first.column) if self.accept("..") else first

    def _and_or(self, left: Node, level: int) -> Node:
        """Read the rest of `a and b and c`, or the same with `or`, as one node with all the operands."""
        operator, parts = self.token, [left]
        while self.token.kind == operator.kind:
            if self.in_prob and self.token.text in ("|", "||"):
                raise StatementError("`|` inside prob is ambiguous", self.token.start, "Write `given` or `or`.")
            self.advance()
            parts.append(self.expression(level + 1))
        return Node(operator.kind, tuple(parts), "", operator.start)

    def _binary(self, left: Node, level: int) -> Node:
        """Read a binary operator and its right operand. `<->`, `->` and `^` group to the right."""
        operator = self.advance()
        if operator.node is not None:  # a superscript, as in x², is the operator and the exponent in one
            return Node("^", (left, operator.node), "", operator.start)
        right = self.expression(level if level in (IFF, IMPLIES, POWER) else level + 1)
        if operator.kind == "/":
            self._refuse_fraction_with_unit(left, operator, right)
        return Node("->" if operator.kind == "=>" else operator.kind, (left, right), "", operator.start)

    @staticmethod
    def _refuse_fraction_with_unit(left: Node, slash: Token, right: Node) -> None:
        """Refuse `1/2 h`, which may mean half an hour, or one over two hours."""
        while left.op in ("*", "neg"):
            left = left.args[-1]
        glued = left.column + len(left.text) == slash.start and slash.end == right.column
        if glued and left.op == right.op == "number" and not left.unit and right.unit and right.unit.dimension:
            hint = f"Write `({left.text}/…) [{right.unit.text}]` or `{left.text} / ({right.text})`."
            raise StatementError("this unit may belong to the fraction or to its divisor", right.column, hint)

    def conjunction(self) -> Node:
        """Read `a, b, c` as `a and b and c`, for places where a comma can mean nothing else."""
        parts = [self.expression()]
        while self.accept(","):
            parts.append(self.expression())
        return Node("and", tuple(parts), "", parts[0].column) if len(parts) > 1 else parts[0]

    def _comparison_chain(self, left: Node) -> Node:
        """Read the rest of `a < b <= c` as `a < b and b <= c`. Allen's relations chain in the same way."""
        links = []
        while _LEVELS.get(self.token.kind) == COMPARE or (self.token.kind == "name" and self.token.text in ALLEN):
            token = self.advance()
            right = self.expression(SUM)
            within = (self.expression(SUM),) if token.kind == "~=" and self.accept("name", "within") else ()
            links.append(
                Node(token.text if token.kind == "name" else token.kind, (left, right, *within), "", token.start)
            )
            left = right
        return links[0] if len(links) == 1 else Node("and", tuple(links), "", links[0].column)

    def _operand(self) -> Node:
        token = self.token
        kind, column = token.kind, token.start
        if kind == "name":
            return self._named()
        if kind == "{":
            return self._set()
        if kind == "number" and token.node:
            self.advance()
            return token.node
        if kind in ("(", "["):
            self.advance()
            inner = self.expression()
            return self._with_unit(inner, token)
        if kind in ("forall", "exists"):
            return self._quantified(kind)
        if kind not in ("not", "-", "+", "√", "if", "true", "false"):
            raise self.unexpected("a name, a number or a bracket")
        self.advance()
        if kind == "not":
            return Node("not", (self.expression(NOT),), "", column)
        if kind == "if":
            return self._conditional(column)
        if kind in ("true", "false"):
            return Node(kind, (), "", column)
        glued = self.token.node
        inner = self.expression(SIGN)
        if kind == "-" and inner is glued and inner.unit and inner.unit.offset:
            return replace(inner, value=-inner.value, text="-" + inner.text, column=column)
        return inner if kind == "+" else Node("neg" if kind == "-" else "sqrt", (inner,), "", column)

    def _named(self) -> Node:
        token = self.token
        if token.text == "all" and _ALL.match(self.text, token.end):
            return self._quantified("forall")
        if token.text in ("least", "greatest") and _EXTREME.match(self.text, token.end):
            return self._extreme()
        self.advance()
        if self.token.kind == "(":
            return self._application(token)
        spelt = self.text[token.start + 1 : token.end - 1] if token.text[0] == '"' else None
        return self._indexed(Node("name", (), token.text, token.start, spelt=spelt), token.end)

    def _indexed(self, node: Node, end: int) -> Node:
        """Read each `[key]` and `.field` that follows with no space. `node` ends at `end`."""
        while self.token.start == end and self.token.kind in ("[", "."):
            if self.token.kind == "[":
                opening = self.advance()
                key, end = self.expression(), self.token.end
                self.close(opening)
                node = Node("index", (node, key), "", node.column)
                continue
            field = scan(self.text, self.token.end)
            if node.op == "name" or field.start != self.token.end or not field.text[:1].isidentifier():
                break
            for part in field.text.split("."):
                node = Node("index", (node, Node("name", (), f'"{part}"', field.start, spelt=part)), "", node.column)
            self.token, end = scan(self.text, field.end), field.end
        return node

    def _set(self) -> Node:
        opening, members = self.advance(), list[Node]()
        while self.token.kind != "}" and (not members or self.accept(",")):
            members.append(self.expression())
        self.close(opening)
        return Node("set", tuple(members), "", opening.start)

    def _extreme(self) -> Node:
        """Read `least n: nat. body`. Over a collection, it is the `min` or `max` of the members that meet the body."""
        word = self.token
        binder = self._quantified("forall")
        if binder.args[-1].op == binder.op and binder.args[-1].column == binder.column:
            raise StatementError(f"`{word.text}` takes one variable", word.start)
        if binder.op != "each":
            return replace(binder, op=word.text)
        member, (collection, body) = Node("name", (), binder.text, word.start), binder.args
        clause = Node("for", (collection,), binder.text, word.start)
        return Node("aggregate", (member, clause, body), "min" if word.text == "least" else "max", word.start)

    def _aggregate(self, name: Token, term: Node, opening: Token) -> Node:
        """Read the rest of `sum(t for x in C if f)`. It may have several of `for` and `if`."""
        clauses: list[Node] = []
        while (word := self.token).kind == "if" or (word.kind, word.text) == ("name", "for"):
            self.advance()
            if word.kind == "if":
                clauses.append(self.expression())
                continue
            variable = self.advance()
            if variable.kind != "name" or not self._is_at_in():
                raise StatementError("`for` needs a variable and `in`", word.start, "Write it as `for x in C`.")
            self.advance()
            clauses.append(Node("for", (self._collection(),), variable.text, word.start))
        variables = [clause.text for clause in clauses if clause.op == "for"]
        if name.text == "count" and not (term.op == "name" and not term.args and term.text in variables):
            hint = "Write the condition last, as in `count(x for x in C if x > 0)`."
            raise StatementError("only the variable may stand before the `for` of a count", term.column, hint)
        end = self.token.end
        self.close(opening)
        return self._indexed(Node("aggregate", (term, *clauses), name.text, name.start), end)

    def _with_unit(self, inner: Node, opening: Token) -> Node:
        """Close a bracket, which a unit may follow, as in `(1/2) h`."""
        after = scan_unit(self.text, self.token.end) if self.token.kind == ")" and opening.kind == "(" else None
        if not after or inner.op in _FORMULAS:
            self.close(opening)
            return inner
        unit, end = after
        one = Node("number", (), f"1 [{unit.text}]", self.token.end, Fraction(1), Fraction(1), unit)
        self.token = scan(self.text, end)
        return Node("*", (inner, one), "", one.column)

    def _conditional(self, column: int) -> Node:
        """Read the rest of `if c then x else y`. With no `else`, it is the implication `c -> x`."""
        condition = self.expression()
        if not self.accept("then"):
            raise self.unexpected("`then`")
        yes = self.expression()
        if not self.accept("else"):
            return Node("->", (condition, yes), "", column)
        return Node("if", (condition, yes, self.expression(IFF if yes.op in _FORMULAS else SUM)), "", column)

    def _quantified(self, op: str) -> Node:
        """Read `forall x, y: int. body` as nested quantifiers. With no dot, the body is the next operand only."""
        column, at = self.token.start, self.token.end
        variables = []
        while True:
            found = _VARIABLE.match(self.text, at)
            if not found:
                raise StatementError("a quantifier needs a variable", at, "Write it as in `forall x. p(x)`.")
            variables.append((found[1], _SORTS.get((found[2] or "").lower(), "")))
            at = found.end()
            if inside := _IN.match(self.text, at):
                return self._bounded(op, [name for name, _ in variables], column, inside.end())
            if not (more := _MORE_VARIABLES.match(self.text, at)):
                break
            at = more.end()
        dot = _DOT.match(self.text, at)
        self.token = scan(self.text, dot.end() if dot else at)
        if self.token.kind == ":":
            raise StatementError("this is not a sort", self.token.end, "The sorts are int, nat and real.")
        body, later = self.expression(IFF if dot else NOT), ""
        for name, sort in reversed(variables):
            later = sort or later
            body = Node(op, (body,), name, column, sort=later, shared=bool(later and not sort))
        return body

    def _bounded(self, op: str, variables: list[str], column: int, at: int) -> Node:
        """Read the rest of `forall x, y in C. body`, or of `forall x in A, y in B. body`, from `at`."""
        self.token = scan(self.text, at)
        collection = self._collection()
        if self.token.kind == ",":
            body = self._quantified(op)
        elif self.accept(".") or self.accept(":"):
            body = self.expression()
        else:
            hint = "Write it as `forall x in C. p(x)`, with a space after the dot."
            raise StatementError("a dot must follow the collection", self.token.start, hint)
        for name in reversed(variables):
            body = Node("each" if op == "forall" else "some", (collection, body), name, column)
        return body

    def _application(self, name: Token) -> Node:
        """Read the arguments of a predicate, a function or a built-in such as `round`."""
        opening = self.advance()
        if name.text == "prob":
            return self._probability(name, opening)
        args: list[Node] = []
        while not args or self.token.kind == ",":
            if args:
                comma = self.token
                if name.text == "value" and len(args) == 1 and self.text[comma.end :].lstrip().startswith("["):
                    unit, end = scan_unit(self.text, comma.end) or (None, comma.end)
                    self.token = scan(self.text, end)
                    self.close(opening)
                    return Node("value", (args[0],), "", name.start, unit=unit)
                self._refuse_thousands(name, comma)
                self.advance()
            args.append(self._argument(name))
            if len(args) == 1 and name.text in AGGREGATES and (self.token.kind, self.token.text) == ("name", "for"):
                return self._aggregate(name, args[0], opening)
        self.close(opening)
        if name.text not in _ARITIES:
            return Node("name", tuple(args), name.text, name.start)
        least, most = _ARITIES[name.text]
        if not least <= len(args) <= most:
            wanted = least if least == most else f"{least} to {most}"
            raise StatementError(f"`{name.text}` is built in, and takes {wanted} arguments", name.start)
        return Node(name.text, tuple(args), "", name.start)

    def _argument(self, name: Token) -> Node:
        if self.token.kind == "digit name" and name.text not in _ARITIES:
            word = self.advance()
            return Node("name", (), word.text, word.start)
        return self.expression()

    def _refuse_thousands(self, name: Token, comma: Token) -> None:
        """Refuse `max(1,000, x)`, where a comma may group thousands or part two arguments."""
        grouped = re.match(r"[0-9],([0-9]{3})(?![0-9])", self.text[comma.start - 1 : comma.end + 4])
        spaced = re.match(r"[^)]*, ", self.text[name.end :])
        if grouped and (spaced or grouped[1].startswith("0")):
            hint = "Write numbers without commas, and a space between arguments."
            raise StatementError("this comma may part two arguments or group thousands", comma.start, hint)

    def _probability(self, name: Token, opening: Token) -> Node:
        if self.in_prob:
            raise StatementError("prob cannot stand inside prob", name.start)
        self.in_prob = True
        args = [self.expression()]
        if self.accept("name", "given"):
            args.append(self.conjunction())
        self.in_prob = False
        self.close(opening)
        return Node("prob", tuple(args), "", name.start)
