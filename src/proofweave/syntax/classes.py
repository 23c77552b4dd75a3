"""Settles what only a whole case shows: whether `A ≡ B` is about classes or about statements."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from proofweave.syntax.names import free_names
from proofweave.syntax.tree import Node, Statement, StatementError
from proofweave.syntax.vocabulary import placed

_RANKS = 3


class _Uses(NamedTuple):
    """The names that some statements apply to one argument, and those that they use bare."""

    classes: set[str]
    bare: set[str]


def resolved(statements: Mapping[str, Statement], rank: Callable[[str], int] = lambda at: 0) -> dict[str, Statement]:
    """Those of `statements` whose `≡` is between classes, each in that reading. Raises `PlacedError` at an ambiguity.

    `rank` is 0 for an operator's premise, 1 for another usable one, and 2 for the rest. A statement is settled by those
    of its own rank or better, and by a worse rank only where these are silent. So no claim changes a premise's meaning.
    """
    twofold = {at: one.as_classes for at, one in statements.items() if one.as_classes}
    if not twofold and not any(one.logic == "description" for one in statements.values()):
        return {}
    uses, found = _Uses(set(), set()), dict[str, Statement]()
    waiting: dict[str, set[str]] = {}
    for level in range(_RANKS) if twofold else ():
        for at in (at for at in statements if rank(at) == level):
            if reading := twofold.get(at):
                waiting[at] = _uses([reading]).classes
            else:
                _add(uses, _uses([statements[at]]))
        for at, names in waiting.items():
            if rank(at) < level and names & uses.classes and names & uses.bare:
                _refuse_both(at, statements[at], min(names & uses.classes), min(names & uses.bare))
        found |= {at: twofold[at] for at in _spread(uses.classes, waiting)}
        _spread(uses.bare, waiting)
    _refuse_lookalikes({**statements, **found})
    return found


def names_in_doubt(statement: Statement) -> set[str]:
    """The names whose use in other statements bears on how this one is read."""
    names = _uses([statement.as_classes]).classes if statement.as_classes else set()
    return names.union(node.text for node in _idle_quantifiers(statement))


def _idle_quantifiers(statement: Statement) -> list[Node]:
    """Those written `∃` or `∀` whose variable is never used."""
    nodes = statement.walk() if statement.logic == "" and ("∃" in statement.text or "∀" in statement.text) else ()
    quantifiers = (node for node in nodes if node.op in ("forall", "exists"))
    return [node for node in quantifiers if all(part.text != node.text for part in node.args[0].walk())]


def _uses(statements: Iterable[Statement]) -> _Uses:
    nodes = [node for statement in statements for node in free_names(statement)]
    return _Uses({node.text for node in nodes if len(node.args) == 1}, {node.text for node in nodes if not node.args})


def _add(uses: _Uses, more: _Uses) -> None:
    uses.classes.update(more.classes)
    uses.bare.update(more.bare)


def _spread(known: set[str], waiting: dict[str, set[str]]) -> list[str]:
    """Take from `waiting` each statement with a `known` name. Its other names are then known too."""
    holders: dict[str, list[str]] = {}
    for at, names in waiting.items():
        for name in names:
            holders.setdefault(name, []).append(at)
    taken, queue = [], [name for name in holders if name in known]
    for name in queue:
        for at in (at for at in holders[name] if at in waiting):
            taken.append(at)
            queue += (new := waiting.pop(at) - known)
            known |= new
    return taken


def _refuse_both(at: str, statement: Statement, as_class: str, as_bare: str) -> None:
    with placed(at, statement.text):
        cause = f"`≡` is ambiguous, since `{as_class}` is used as a class and `{as_bare}` as a statement"
        raise StatementError(cause, statement.text.index("≡"), "Write `EquivalentTo` or `<->`.")


def _refuse_lookalikes(statements: Mapping[str, Statement]) -> None:
    """`∃hasChild.Person(ann)` is classical, and says `Person(ann)`. `Thing(ann)` is a fact like any other."""
    about_classes = [one for one in statements.values() if one.logic == "description"]
    constants = {word for one in about_classes for word in one.constants}
    others = {at: one for at, one in statements.items() if one.logic != "description"}
    idle = [(at, node) for at, one in others.items() for node in _idle_quantifiers(one)]
    roles = {node.text for one in about_classes for node in one.walk() if len(node.args) == 2} if idle else set()
    for at, node in idle:
        if node.text in roles:
            with placed(at, statements[at].text):
                hint = f"Put the class in brackets, as in `(∃{node.text}.Person)(ann)`."
                raise StatementError(f"`{node.text}` is a role, but stands here as a variable", node.column, hint)
    for at, statement in others.items() if constants else ():
        for node in (node for node in statement.walk() if node.text in constants and len(node.args) == 1):
            with placed(at, statement.text):
                hint = f"There, write `owl:{node.text}` for the built-in class, or else rename this one."
                raise StatementError(f"`{node.text}` is built in where classes are related", node.column, hint)
