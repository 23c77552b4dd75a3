"""`policy diff`: proves two versions of a policy equal, or gives a case on which they differ."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from proofweave.authoring.equivalence import unmet, unproved
from proofweave.authoring.findings import asking, listed
from proofweave.authoring.prover import Prover
from proofweave.authoring.rules import Rule, in_force, read_rules
from proofweave.authoring.symbolic import LIST_LENGTHS, is_opaque, leaves
from proofweave.authoring.theory import Theory, settings, shown_setting, theories, under
from proofweave.authoring.witnesses import Search, Witness
from proofweave.cases.glossary import glossary_of
from proofweave.cases.model import Policy
from proofweave.errors import InputError
from proofweave.expansion.store import Store
from proofweave.expansion.values import shown
from proofweave.formalize.statements import readable
from proofweave.intake.inputs import names_in
from proofweave.kernel.core.basis import Assurance
from proofweave.kernel.core.limits import OutOfTime
from proofweave.syntax.tree import StatementError
from proofweave.syntax.vocabulary import PlacedError

MOST_CELLS_SHOWN = 10
LONGEST_LIST = 5  # tried last, for a changed count
_COMPARED_APART = ("premises", "invariants", "data", "glossary", "actions")
_UNORDERED = ("sources", "modalities", "veto", "inputs")
_SIDES = ("old", "new")


@dataclass(frozen=True)
class Difference:
    """A changed key or value has no `witness`. `setting` is the day or the context in which one holds."""

    message: str
    witness: Witness | None = None
    setting: str = ""


@dataclass
class Comparison:
    """`open` are the changes that were shown neither to matter nor not to. `assurance` is that of the proofs."""

    differences: list[Difference] = field(default_factory=list)
    open: list[str] = field(default_factory=list)
    assurance: Assurance = "kernel"

    @property
    def status(self) -> Literal["equal", "different", "undecided"]:
        return "different" if self.differences else "undecided" if self.open else "equal"


def diff_policies(old: Policy, new: Policy, deadline: float) -> Comparison:
    """`deadline` is a reading of `time.monotonic()`. Raises `InputError` if a version cannot be read."""
    result, prover = Comparison([Difference(text) for text in (*_keys(old, new), *_data(old, new))]), Prover(deadline)
    settled: set[str] = set()
    try:
        for setting in settings(old, new):
            pair = _Pair(under(old, setting), under(new, setting), shown_setting(setting), prover)
            for action in (None, *(name for name in old.actions if name in new.actions)):
                with asking(f"{action or 'The rules'} could not be compared", result.open):
                    pair.compare(action, result, settled)
    except OutOfTime:
        result.open.append("The time ran out before all the rules were compared.")
    result.open = [text for text in dict.fromkeys(result.open) if text.partition(":")[0] not in settled]
    if old.inputs is not None and result.status == "equal" and (names := _names(old) ^ _names(new)):
        result.open.append(f"Only one version has `{min(names)}`, so `inputs` lets a case speak of it in the other.")
    if result.status == "equal" and _set_aside(old) != _set_aside(new):
        result.open.append("The rules in force are equal, but those that are set aside differ.")
    result.assurance = prover.assurance
    return result


def _keys(old: Policy, new: Policy) -> Iterator[str]:
    for key in (key for key in Policy.model_fields if key not in _COMPARED_APART):
        values = [getattr(policy, key) for policy in (old, new)]
        before, after = (sorted(set(x)) if key in _UNORDERED and x is not None else x for x in values)
        if before != after:
            yield f"`{key}` was {_value(before)}, and is {_value(after)}."
    for name in dict.fromkeys((*old.actions, *new.actions)):
        if (name in old.actions) != (name in new.actions):
            yield f"The action {name} is only in the {_SIDES[name in new.actions]} version."
    words = glossary_of(old.glossary), glossary_of(new.glossary)
    if names := [x[0] for x in words[0] | words[1] if words[0].get(x) != words[1].get(x)]:
        yield f"The `glossary` reads {listed(f'`{name}`' for name in names)} in other words."


def _value(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(value)}]"
    return "not set" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _data(old: Policy, new: Policy) -> Iterator[str]:
    """A claim may read any of the data, so each value counts, whether or not a rule reads it."""

    def cells(policy: Policy) -> dict[str, tuple[str | None, object]]:
        store = Store(policy.data, {})
        try:
            return dict(cell for name in policy.data for cell in leaves(store, store.root(name)))
        except StatementError as error:
            raise InputError(f"data: {error.cause}") from None

    def words(kind: str | None, value: object) -> str:
        return f"a list of {value}" if kind == "list" else "an object" if kind == "object" else shown(value)

    before, after, absent = cells(old), cells(new), (None, None)
    changed = [path for path in before | after if before.get(path, absent) != after.get(path, absent)]
    for path in changed[:MOST_CELLS_SHOWN]:
        yield f"`{path}` was {words(*before.get(path, absent))}, and is {words(*after.get(path, absent))}."
    if len(changed) > MOST_CELLS_SHOWN:
        yield f"{len(changed) - MOST_CELLS_SHOWN:,} more values of `data` differ."


def _set_aside(policy: Policy) -> set[str]:
    """An assumption can still overturn a result, and a rule for another day will come into force."""
    rules = (rule for rule in (*policy.premises, *policy.invariants) if not in_force(policy, rule))
    return {rule.model_dump_json(exclude={"id", "quote", "page"}) for rule in rules}


def _names(policy: Policy) -> set[str]:
    statements = readable([*policy.premises, *policy.invariants]).values()
    return {name for statement in statements for name in names_in(statement)} - set(policy.inputs or ())


class _Pair:
    """The two versions, on one day and in one context."""

    def __init__(self, old: Policy, new: Policy, setting: str, prover: Prover) -> None:
        self._policies, self._setting, self._prover = (old, new), setting, prover
        self._search = Search(old, new, prover)
        self._read = cache(self._theories)

    def _theories(self, action: str | None, rows: int | None) -> list[Theory]:
        return theories(read_rules(self._policies, self._prover.tick, action=action, rows=rows))

    def compare(self, action: str | None, result: Comparison, settled: set[str]) -> None:
        """`settled` names the rules for which a witness has been found."""
        try:
            self._read(None, None)
            both = self._read(action, None)
        except PlacedError as error:
            self._refuse_unreadable(action)
            result.open.append(f"A symbol has another type or unit than it had. In {error.at}: {error.message}")
            return
        for side, (one, other) in enumerate((both, both[::-1])):
            for rule in self._changed(action, side, one, other):
                name = f"{rule.id} of {action}" if action else rule.id
                if name in settled:
                    continue
                if not (witness := self._witness(one.rules.index(rule), side, action)):
                    result.open.append(f"{name}: no proof that the change is harmless, and no case that it alters.")
                    continue
                settled.add(name)
                if all(witness != known.witness for known in result.differences):
                    change = _change(rule, side, one, other)
                    result.differences.append(Difference(f"{name} {change}", witness, self._setting))
        if not action and both[0].version.texts != both[1].version.texts and not self._policies[0].unique_names:
            result.open += [] if result.differences else ["The versions read other texts from `data`."]

    def _changed(self, action: str | None, side: int, one: Theory, other: Theory) -> list[Rule]:
        if not action:
            return list(unproved(one, other, self._prover))
        # A premise that uses a name of the action's `with` means something else within the action.
        plain = {rule.meaning for rule in self._read(None, None)[side].rules}
        bound = [rule for rule in one.rules if rule.place != "requires" and rule.meaning not in plain]
        premises = [rule for rule in unproved(one, other, self._prover) if rule in bound] if bound else []
        return [*premises, *unmet(one, other, self._prover)]

    def _witness(self, place: int, side: int, action: str | None) -> Witness | None:
        has_lists = any(map(is_opaque, self._read(action, None)[0].read.unknowns.places))
        for rows in (*LIST_LENGTHS, LONGEST_LIST) if has_lists else [None]:
            try:
                both = self._read(action, rows)
            except PlacedError:
                continue
            one, other = both[side], both[1 - side]
            search = self._search.for_requirement if action else self._search.for_rule
            if (found := search(one.rules[place], one, other)) or not one.read.unknowns.lengths:
                return found
        return None

    def _refuse_unreadable(self, action: str | None) -> None:
        for side, policy in zip(_SIDES, self._policies, strict=True):
            try:
                read_rules([policy], self._prover.tick, action=action)
            except PlacedError as error:
                raise InputError(f"the {side} policy, {error.at}: {error.message}") from None


def _change(rule: Rule, side: int, one: Theory, other: Theory) -> str:
    written = {x.statement.text for x in one.rules}
    namesake = next((x for x in other.rules if x.id == rule.id), None)
    if namesake and namesake.statement.text == rule.statement.text:
        return "reads as before, but its label, its rank or what it depends on has changed."
    if namesake and namesake.statement.text not in written:
        before, after = (namesake, rule) if side else (rule, namesake)
        return f"was `{before.statement.text}`, and is `{after.statement.text}`."
    return f"is in force only in the {_SIDES[side]} version: `{rule.statement.text}`."
