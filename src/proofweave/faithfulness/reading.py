"""A statement in plain English, made by code."""

import re
from dataclasses import dataclass, field, replace
from fractions import Fraction

from proofweave.cases.glossary import Glossary, Template
from proofweave.faithfulness.modalities import Kind, kind_of
from proofweave.syntax.tree import Node, Statement
from proofweave.text.words import name_words

_RELATIONS = {
    "=": ("is", "is not"), "!=": ("is not", "is"), "<": ("is less than", "is not less than"),
    "<=": ("is at most", "is more than"), ">": ("is more than", "is not more than"),
    ">=": ("is at least", "is less than"), "~=": ("is about", "is not about"),
    "before": ("ends before the start of", "does not end before the start of"),
    "after": ("starts after the end of", "does not start after the end of"),
    "meets": ("ends just at the start of", "does not end just at the start of"),
    "overlaps": ("starts before and ends inside", "does not both start before and end inside"),
    "starts": ("starts with and ends inside", "does not both start with and end inside"),
    "during": ("lies strictly inside", "does not lie strictly inside"),
    "finishes": ("starts inside and ends with", "does not both start inside and end with"),
    "equals": ("starts and ends with", "does not both start and end with"),
}  # fmt: skip
_ARITHMETIC = {"+": ("+", 1), "-": ("−", 1), "*": ("×", 2), "/": ("÷", 2), "mod": ("modulo", 2), "^": ("^", 4)}
_FUNCTIONS = {
    "abs": "the absolute value of {}", "min": "the least of {}", "max": "the greatest of {}",
    "floor": "{} rounded down", "ceil": "{} rounded up",
     "sqrt": "the square root of {}", "round": "{} rounded to a whole number",
}  # fmt: skip
_SORTS = {"": "", "int": "whole number ", "nat": "natural number ", "real": "real number "}
_CONNECTIVES = ("and", "or", "xor", "->", "<->", "forall", "exists", "each", "some")
_AGGREGATES = {
    "sum": "the sum of", "min": "the least of", "max": "the greatest of", "mean": "the mean of",
    "first": "the first of", "last": "the last of",
}  # fmt: skip
_MATH = {
    ("math.pi", 0): "π", ("math.e", 0): "Euler's number e", ("math.factorial", 1): "the factorial of {0}",
    ("math.exp", 1): "e to the power {0}", ("math.ln", 1): "the natural logarithm of {0}",
    ("math.log", 2): "the logarithm of {0} to the base {1}",
    ("math.choose", 2): "the number of ways to choose {1} of {0}",
}  # fmt: skip
_POSITIONS = {"0": "first", "−1": "last"}
_OF_ALL = {"math.gcd": "the greatest common divisor", "math.lcm": "the least common multiple"}
_PREDICATES = {
    ("math.prime", 1): ("{0} is prime", "{0} is not prime"),
    ("math.divides", 2): ("{0} divides {1}", "{0} does not divide {1}"),
}
_BOXES: dict[tuple[Kind | None, bool], tuple[str, str, str]] = {  # by kind and agent: □f, not □f, and not □ not f
    ("duty", False): ("it is required that", "it is not required that", "it is permitted that"),
    ("duty", True): ("it is required of {} that", "it is not required of {} that", "it is permitted to {} that"),
    ("knowledge", False): ("it is known that", "it is not known that", "for all that is known, it may be that"),
    ("knowledge", True): ("{} knows that", "{} does not know that", "for all that {} knows, it may be that"),
    ("belief", False): ("it is believed that", "it is not believed that", ""),
    ("belief", True): ("{} believes that", "{} does not believe that", ""),
    ("necessity", False): ("it is necessary that", "it is not necessary that", "it is possible that"),
}
_SYSTEMS = {
    "K": "",
    "KD": ", and of nothing along with its opposite",
    "T": ", and only of what is true",
    "S4": ", only of what is true, and of its own holding",
    "S5": ", only of what is true, and of its own holding or failing",
    "KD45": ", of nothing along with its opposite, and of its own holding or failing",
}

_DENIABLE = re.compile(r" (?:is|are|was|were|will|has(?= been)|have(?= been))(?= )")
_BINDERS = ("forall", "exists", "each", "some", "least", "greatest")


@dataclass(slots=True, eq=False)
class Glossed(Node):
    """A name that has an entry in the glossary."""

    template: Template = field(kw_only=True)


def reading(statement: Statement, glossary: Glossary | None = None) -> str:
    """One sentence that says what `statement` says. Brackets show grouping wherever it could be in doubt.

    With `{"owes(a, b)": "{a} owes money to {b}"}`, `owes(ann, bob)` is "ann owes money to bob."
    """
    try:
        if statement.logic == "description":
            glossary = {**_classes_and_roles(statement), **(glossary or {})}
        text = _statement(glossed(statement, glossary) if glossary else statement)
    except RecursionError:
        return statement.text
    return text + "."


def _classes_and_roles(statement: Statement) -> Glossary:
    """Words for those that the glossary lacks: "x is “Parent”", "x “hasChild” y". Among numbers, none can be told."""
    if not all(node.op in ("name", "not", "true", "false", *_CONNECTIVES) for node in statement.walk()):
        return {}
    atoms = [node for node in statement.walk() if node.op == "name" and not node.is_box]
    classes = {(x.text, 1): Template((0, f" is “{_name(x)}”")) for x in atoms if len(x.args) == 1}
    return classes | {(x.text, 2): Template((0, f" “{_name(x)}” ", 1)) for x in atoms if len(x.args) == 2}


def phrase(node: Node, *, negated: bool = False) -> str:
    """An atom or a comparison in words, to be used within a sentence."""
    return _formula(node, negated)


def glossed(statement: Statement, glossary: Glossary) -> Statement:
    """The statement, with the glossary's template on each name that has one. A variable has none."""

    def gloss(node: Node, bound: frozenset[str]) -> Node:
        if node.op in _BINDERS:
            bound |= {node.text}
        elif node.op == "aggregate":
            bound |= {part.text for part in node.args if part.op == "for"}
        args = tuple(gloss(arg, bound) for arg in node.args)
        is_symbol = node.op == "name" and bool(args or node.text not in bound)
        if is_symbol and (template := glossary.get((node.text, len(args)))):
            return Glossed("name", args, node.text, node.column, sort=node.sort, spelt=node.spelt, template=template)
        return replace(node, args=args)

    parameters = frozenset(arg.text for arg in statement.head[0].args) if statement.kind == "define" else frozenset()
    head, body = (tuple(gloss(node, parameters) for node in part) for part in (statement.head, statement.body))
    return replace(statement, head=head, body=body)


def _in_words(node: Glossed, *, negated: bool = False) -> str:
    """A denial goes after the verb where that cannot change the sense: "Ann is not a nurse"."""
    arguments, parts = [term(arg, 5) for arg in node.args], node.template.parts
    if not negated:
        return node.template.filled(arguments)
    if len(parts) > 1 and isinstance(parts[0], int) and (verb := _DENIABLE.match(str(parts[1]))):
        return Template((parts[0], f"{verb[0]} not{verb.string[verb.end() :]}", *parts[2:])).filled(arguments)
    return f"it is not so that {node.template.filled(arguments)}"


def _box(node: Node, *, negated: bool) -> str:
    *agent, body = node.args
    who, what = [term(one, 5) for one in agent], _grouped(body)
    if isinstance(node, Glossed):
        return "it is not so that " * negated + node.template.filled([*who, what])
    if not (forms := _BOXES.get((kind_of(name_words(node.text)), bool(agent)))):
        verb = ("does not hold" if negated else "holds") + "".join(f" for {one}" for one in who)
        return f"“{_name(node)}” {verb} of ({_formula(body)})"
    if negated and body.op == "not" and forms[2]:
        return f"{forms[2].format(*who)} {_grouped(body.args[0])}"
    return f"{forms[negated].format(*who)} {what}"


def is_formula(node: Node) -> bool:
    """Whether its form shows that it is true or false. A bare name may be either that or a term."""
    if node.is_box:
        return True
    if node.op == "if":
        return any(map(is_formula, node.args[1:]))
    return node.op in (*_RELATIONS, *_CONNECTIVES, "not", "in", "true", "false") or _predicate(node) is not None


def is_path(node: Node) -> bool:
    """Whether it is written like a path. Only the case's data can tell whether a dotted name is one."""
    return node.op == "index" or (node.op == "name" and not node.args and node.spelt is None and "." in node.text)


def _predicate(node: Node) -> tuple[str, str] | None:
    """How a built-in predicate is affirmed and denied."""
    if node.op == "name" and node.text == "has" and len(node.args) == 1 and is_path(node.args[0]):
        return "{0} is present", "{0} is absent"
    return _PREDICATES.get((node.text, len(node.args))) if node.op == "name" else None


def _definition(name: Node, body: Node) -> str:
    if is_formula(body):
        return f"By definition, {_formula(name)} exactly when {_formula(body)}"
    return f"By definition, {term(name)} is {term(body)}"


def _statement(statement: Statement) -> str:
    kind, head = statement.kind, statement.head
    if kind == "define":
        return _definition(head[0], statement.body[0])
    if kind in ("int", "nat", "real", "interval"):
        noun = "time interval" if kind == "interval" else _SORTS[kind].strip()
        return f"{_listed([term(node) for node in head])} " + (f"are {noun}s" if len(head) > 1 else f"is a {noun}")
    if kind == "modal":
        system = head[0].sort
        return (
            f"“{_name(head[0])}” obeys {system}: it holds of all that follows from what it holds of{_SYSTEMS[system]}"
        )
    if kind == "distinct":
        return f"{_listed([term(node) for node in head])} are all different"
    if kind == "closed":
        return f"Whatever cannot be derived about {_listed([_name(node) for node in head])} is false"
    if kind == "abducible":
        return f"As an explanation, it may be supposed that {_listed([_formula(node) for node in head], 'or')}"
    if kind == "attack":
        return f"The argument {term(head[0])} attacks the argument {term(head[1])}"
    if kind == "let":
        return f"Let {term(head[0].args[0])} be {term(head[0].args[1])}"
    if kind in ("formula", "possible", "observed"):
        text = _formula(head[0])
        if kind == "formula":
            return (
                text[0].upper() + text[1:] if head[0].op in ("->", "xor", "forall", "exists", "each", "some") else text
            )
        return ("It fits the premises that " if kind == "possible" else "It is observed that ") + text
    return _rule(statement)


def _rule(statement: Statement) -> str:
    """A rule, a constraint, a chance or a default."""
    kind, head = statement.kind, statement.head
    body = " and ".join(
        f"it cannot be derived that {_grouped(node.args[0])}"
        if node.op == "not" and kind != "default"
        else _grouped(node)
        for node in statement.body
    )
    if kind == "chance":
        chances = (
            f"with probability {_decimal(p)}, {_formula(node)}"
            for p, node in zip(statement.chances, head, strict=False)
        )
        result = "; or instead, ".join(chances)
    elif not head:
        return f"It is never the case that {body}"
    else:
        result = ("normally " if kind == "default" else "") + _formula(head[0])
    if body:
        return f"If {body}, then {result}"
    return result if kind == "rule" else result[0].upper() + result[1:]


def _formula(node: Node, negated: bool = False) -> str:
    op, args = node.op, node.args
    if node.is_box:
        return _box(node, negated=negated)
    if op in _RELATIONS:
        verb = _RELATIONS[op][negated]
        within = f", to within {term(args[2])}" if len(args) > 2 else ""
        return f"{term(args[0])} {verb} {term(args[1])}{within}"
    if op == "in":
        return f"{term(args[0])} is {'not ' * negated}among {term(args[1])}"
    if forms := _predicate(node):
        return forms[negated].format(*(term(arg, 5) for arg in args))
    if isinstance(node, Glossed):
        return _in_words(node, negated=negated)
    if op == "name":
        verb = "does not hold" if negated else "holds"
        return f"“{_name(node)}” {verb}" + (f" for {_arguments(args)}" if args else "")
    if op in ("index", "aggregate"):
        return f"{term(node)} {'does not hold' if negated else 'holds'}"
    return f"it is false that ({_formula(node)})" if negated else _compound(node)


def _compound(node: Node) -> str:
    op, args = node.op, node.args
    if op in ("each", "some"):
        return f"for {'every' if op == 'each' else 'some'} {node.text} in {term(args[0])}, {_formula(args[1])}"
    if op == "not":
        return _formula(args[0], True)
    if op in ("and", "or"):
        return f" {op} ".join(map(_operand, args))
    if op == "xor":
        return f"either {_operand(args[0])} or {_operand(args[1])}, but not both"
    if op == "->":
        condition = _formula(args[0]) if args[0].op in ("and", "or") else _grouped(args[0])
        return f"if {condition}, then {_formula(args[1])}"
    if op == "<->":
        return f"{_operand(args[0])} exactly when {_operand(args[1])}"
    if op in ("forall", "exists"):
        return (
            f"for {'every' if op == 'forall' else 'some'} {_SORTS.get(node.sort, '')}{node.text}, {_formula(args[0])}"
        )
    if op == "if":
        return f"({_formula(args[1])} if {_grouped(args[0])}, otherwise {_formula(args[2])})"
    return op if op in ("true", "false") else term(node)


def _grouped(node: Node) -> str:
    return f"({_formula(node)})" if node.op in _CONNECTIVES else _formula(node)


def _operand(node: Node) -> str:
    """A box is bracketed too, or "ann knows that p and q" could be read in two ways."""
    is_boxed = (node.args[0] if node.op == "not" else node).is_box
    return f"({_formula(node)})" if is_boxed else _grouped(node)


def term(node: Node, around: int = 0) -> str:
    """A term in words. `around` is how tightly the operation around it binds."""
    op, args = node.op, node.args
    if op == "number":
        return _number(node)
    if op == "date":
        return node.text.lstrip("@").replace("T", " at ")
    if isinstance(node, Glossed):
        return _in_words(node)
    if op == "name" and not args:
        return _MATH.get((node.text, 0)) or _name(node)
    if op == "index":
        return _item(*args)
    if op == "set":
        return "{" + ", ".join(map(term, args)) + "}"
    if op in _ARITHMETIC:
        return _arithmetic(node, around)
    if op == "neg":
        return f"(−{term(args[0], 3)})" if around else f"−{term(args[0], 3)}"
    if op == "if":
        return f"({term(args[1])} if {_grouped(args[0])}, otherwise {term(args[2])})"
    text = _application(node) if op == "name" else _collected(node) or _built_in(node)
    is_short = op == "name" and len(args) == 1 and not args[0].args
    return text if text and (is_short or not around) else f"({text or _formula(node)})"


def _number(node: Node) -> str:
    digits = node.text or _decimal(node.value)
    if node.unit is None or node.unit.text in digits:
        return digits
    return digits + ("%" if node.unit.text == "%" else f" {node.unit.text}")


def _arithmetic(node: Node, around: int) -> str:
    sign, level = _ARITHMETIC[node.op]
    sides = [term(arg, level + (n == 0 if node.op == "^" else n > 0)) for n, arg in enumerate(node.args)]
    text = f" {sign} ".join(sides)
    return f"({text})" if level < around else text


def _application(node: Node) -> str:
    name, args = node.text, node.args
    if form := _MATH.get((name, len(args))):
        return form.format(*(term(arg, 5) for arg in args))
    is_length = name == "len" and len(args) == 1
    return f"{_OF_ALL.get(name) or ('the length' if is_length else f'the {_name(node)}')} of {_arguments(args)}"


def _item(whole: Node, key: Node) -> str:
    if key.spelt is not None:
        return f"the {key.spelt.replace('_', ' ')} of {term(whole, 5)}"
    if position := _POSITIONS.get(term(key)):
        return f"the {position} item of {term(whole, 5)}"
    return f"the entry for {term(key, 5)} in {term(whole, 5)}"


def _collected(node: Node) -> str:
    """A range, an aggregate or an extreme, or else nothing."""
    op, args = node.op, node.args
    if op == "range":
        return f"the whole numbers from {term(args[0], 1)} to {term(args[1], 1)}"
    if op in ("least", "greatest"):
        return f"the {op} {_SORTS.get(node.sort, '')}{node.text} such that {_grouped(args[0])}"
    if op != "aggregate":
        return ""
    over = " ".join(
        f"for each {part.text} in {term(part.args[0])}" if part.op == "for" else f"where {_grouped(part)}"
        for part in args[1:]
    )
    if node.text == "count":
        return f"the number of {over.removeprefix('for each ')}"
    return f"{_AGGREGATES[node.text]} {term(args[0], 5)} {over}"


def _built_in(node: Node) -> str:
    """An application of a built-in function, or nothing if the node is a formula."""
    op, args, text = node.op, node.args, ""
    if op == "round" and len(args) > 1:
        text = f"{term(args[0], 5)} rounded to {term(args[1], 5)} decimal places"
    elif op in _FUNCTIONS:
        text = _FUNCTIONS[op].format(_arguments(args))
    elif op == "count":
        text = f"the number that hold among ({'; '.join(map(_formula, args))})"
    elif op == "add_months":
        text = f"{term(args[1], 5)} calendar months after {term(args[0], 5)}"
    elif op == "value":
        text = f"{term(args[0], 5)} measured in {node.unit.text if node.unit else 'its unit'}"
    elif op == "prob":
        given = f" given that {_grouped(args[1])}" if len(args) > 1 else ""
        text = f"the probability that {_grouped(args[0])}{given}"
    return text


def _name(node: Node) -> str:
    if isinstance(node, Glossed):
        return node.template.words
    return node.text.replace("_", " ").strip() or node.text


def _arguments(args: tuple[Node, ...]) -> str:
    return _listed([term(arg, 5) for arg in args])


def _listed(items: list[str], word: str = "and") -> str:
    return f"{', '.join(items[:-1])} {word} {items[-1]}" if len(items) > 1 else "".join(items)


def _decimal(value: Fraction) -> str:
    short = f"{float(value):.12g}" if abs(value) < 10**100 else ""
    return short if short and Fraction(short) == value else str(value)
