"""Which symbols a question's answer can depend on, and which could overturn it."""

from collections.abc import Sequence

from proofweave.formalize.statements import names
from proofweave.syntax.tree import Statement


def predicates(statements: Sequence[Statement]) -> set[str]:
    """The symbols other than individuals: `owes` and `cap`, but not `bob`, in `owes(bob) < cap`."""
    nodes = [node for statement in statements for node in statement.walk() if node.op == "name"]
    arguments = (arg for node in nodes for arg in (node.args[:-1] if node.is_box else node.args))
    return names(*statements) - {arg.text for arg in arguments if not arg.args}


def needed_for(asked: Statement | None, statements: Sequence[Statement]) -> set[str]:
    """The predicates and quantities from which `asked` could be derived, by chaining backwards through the rules.

    If no statement settles it, the reasoning must bring the link, and so may need any of them.
    """
    links = [(_concluded(statement), predicates([statement])) for statement in statements]
    found = predicates([asked]) if asked else set()
    if not any(concluded & found for concluded, _ in links):
        return found | predicates(statements)
    while more := {name for concluded, used in links if concluded & found for name in used} - found:
        found |= more
    return found


def _concluded(statement: Statement) -> set[str]:
    """The names in a rule's head or an implication's consequent. A statement of another form may settle all its own."""
    if statement.kind != "formula":
        return names(*statement.head) or names(statement)
    node = statement.head[0]
    while node.op in ("forall", "->"):
        node = node.args[-1]
    return names(node)


def triggers(statements: Sequence[Statement]) -> set[str]:
    """The predicates on which the reasoning is non-monotonic: one more fact about them could overturn a result.

    For `ok(P) :- staff(P), not barred(P)`, they are `barred` and every predicate from which rules derive it.
    """
    rules = [statement for statement in statements if statement.kind in ("rule", "default", "chance")]
    explains = any(statement.kind in ("abducible", "chance") for statement in statements)
    found = set[str]()
    for rule in rules:
        atoms = [(node.op == "not", node.args[0] if node.op == "not" else node) for node in rule.body]
        every = rule.kind != "rule" or not rule.head
        found |= {atom.text for negated, atom in atoms if atom.op == "name" and (negated or every)}
        if explains:
            found |= {head.text for head in rule.head if head.op == "name"}
    while True:
        feeding = (rule for rule in rules if any(head.text in found for head in rule.head))
        more = {node.text for rule in feeding for node in rule.body if node.op == "name"}
        more |= names(*(one for one in statements if one.kind == "define" and one.head[0].text in found))
        if more <= found:
            return found
        found |= more
