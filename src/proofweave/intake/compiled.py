"""A large policy, parsed, typed and indexed once in a process.

It is compiled from its `Entry`s and from nothing else, and found again by them. So a policy that was changed is
compiled anew, and no case leaves a trace on it.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from threading import Lock
from typing import NamedTuple

from proofweave.cases.model import Label, Policy
from proofweave.explain.slips import Spellings
from proofweave.intake.policy_names import PolicyNames, parse_rule
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.locality import Index, Valuation, spoken_of
from proofweave.kernel.core.polarity import occurrences
from proofweave.kernel.core.statements import Sentence
from proofweave.kernel.core.terms import OBJ, App, AtMost, Num, Term, is_atom, leaves, prefix, unsigned
from proofweave.syntax.agreement import Typed
from proofweave.syntax.classes import names_in_doubt
from proofweave.syntax.footing import Footing
from proofweave.syntax.lower import OPERATIONS
from proofweave.syntax.names import root
from proofweave.syntax.sorts import TIMES
from proofweave.syntax.tree import Node, Statement, StatementError
from proofweave.syntax.vocabulary import PlacedError, Vocabulary

_KEPT_POLICIES = 8
_DECLARATIONS = ("int", "nat", "real")
_KINDS = ("formula", "rule", "default", "chance", "closed", *_DECLARATIONS)
_OTHER_OPERATIONS = ("forall", "exists", "number", "date", "value", "round")
_BUILT_IN = (*TIMES, "accepted", "has", "len")


class Entry(NamedTuple):
    """A rule. It is `steady` if it is not assumed, cannot give way, and holds in every context and period."""

    id: str
    formula: str
    is_steady: bool
    has_label: bool
    beats: tuple[str, ...]


def _is_steady(label: Label) -> bool:
    return not (label.defeasible or label.valid_from or label.valid_until) and label.context is None


def _stands_alone(node: Node, declared: Collection[str]) -> bool:
    """Whether a part of a rule means the same with any case, unless that gives its name a meaning."""
    if node.op == "name":
        return "." not in node.text and node.text not in _BUILT_IN and node.text not in declared
    return node.op in OPERATIONS or node.op in _OTHER_OPERATIONS or (node.op == "~=" and not node.args[2:])


def declared_names(statements: Iterable[Statement]) -> list[str]:
    """The names to which these statements give a meaning of another kind than a symbol's."""
    return [root(one.head[0].text) for one in statements if one.kind in ("define", "modal")]


class CompiledPolicy:
    """The rules in `sentences` are indexed. The `fixed` ones go with every case.

    Attributes:
        places: The position of each rule among the premises and then the invariants.
        mentioning: For each name, the indexed rules that have it.
        concluding: For each predicate or quantity, the indexed rules that may say what it is.
        denying: For each predicate, the indexed rules that have it under `not` in their body.
        named: The individuals of the indexed rules, and their atoms with a number. Rules range over these.
    """

    def __init__(self, entries: Sequence[Entry], first_invariant: int, tick: Callable[[], object]) -> None:
        self.places = {entry.id: place for place, entry in enumerate(entries)}
        self.statements: dict[str, Statement] = {}
        for entry in entries:
            tick()
            self.statements[entry.id] = parse_rule(entry.formula)
        self.names = PolicyNames(self.statements, {entry.id for entry in entries[first_invariant:]})
        self._declared = set(declared_names(self.statements.values()))
        ranked = {at for entry in entries if entry.beats for at in (entry.id, *entry.beats)}
        plain = {one.id: self.statements[one.id] for one in entries if one.id not in ranked and self._is_plain(one)}
        firm = [entry.id for entry in entries if entry.id in plain and not entry.has_label]
        self._vocabulary = Vocabulary(plain, Footing(plain, firm, plain, ()), (), tick)
        lowered = {at: self._vocabulary.lower(at, claim=False) for at in plain}
        # A function of individuals makes new ones, over which the other rules range.
        self.sentences = {at: x for at, x in lowered.items() if not any(p.sort == OBJ and p.args for p in x.parts)}
        self.fixed = [entry.id for entry in entries if entry.id not in self.sentences]
        self.definitions = [self.statements[at] for at in self.fixed if self.statements[at].kind == "define"]
        self.asks_a_chance = any(asks_a_chance(self.statements[at]) for at in self.fixed)
        self.in_doubt = [name for at in self.fixed for name in names_in_doubt(self.statements[at])]
        self.fixed_names = {name for at in self.fixed for name in written_names(self.statements[at])}
        self.typed, self.index = Typed(self._vocabulary), Index(self.sentences, _valuations(self.sentences.values()))
        self.mentioning = _inverted({at: written_names(plain[at]) for at in self.sentences})
        self.concluding = _inverted({at: _concluded(sentence) for at, sentence in self.sentences.items()})
        self.denying = _inverted({at: _denied(sentence) for at, sentence in self.sentences.items()})
        self.samples = list({sentence.kind: at for at, sentence in self.sentences.items() if sentence.rules}.values())
        self.quoted = [name for name in self.mentioning if name.startswith('"')]
        parts = (part for sentence in self.sentences.values() for part in sentence.parts)
        self.named = tuple(dict.fromkeys(part for part in parts if _is_ranged_over(part)))

    def _is_plain(self, entry: Entry) -> bool:
        statement = self.statements[entry.id]
        if not entry.is_steady or statement.kind not in _KINDS or (entry.has_label and statement.kind in _DECLARATIONS):
            return False
        # `≡` may join classes or formulas, as the case uses its names.
        return "≡" not in statement.text and all(_stands_alone(node, self._declared) for node in statement.walk())

    @cached_property
    def spellings(self) -> Spellings:
        return Spellings(self._vocabulary)

    @cached_property
    def bare(self) -> set[str]:
        """The names that stand without arguments in an indexed rule."""
        return {name for name, arity in self._vocabulary.sorts.symbols if not arity}

    @cached_property
    def naming(self) -> dict[str, Statement]:
        """The indexed rules that name an individual."""
        found = (at for at, sentence in self.sentences.items() if any(part.sort == OBJ for part in sentence.parts))
        return {at: self.statements[at] for at in found}


def asks_a_chance(statement: Statement) -> bool:
    return any(node.op == "prob" for node in statement.walk())


def written_names(statement: Statement) -> dict[str, None]:
    return {node.text: None for node in statement.walk() if node.op == "name"}


def _inverted(names: Mapping[str, Iterable[str]]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for at, some in names.items():
        for name in some:
            found.setdefault(name, []).append(at)
    return found


def _is_ranged_over(part: App) -> bool:
    return part.sort == OBJ or (is_atom(part) and any(arg.sort != OBJ and not arg.free for arg in part.args))


def _atoms(sentence: Sentence, *, positive: bool) -> set[str]:
    found = occurrences(sentence.formula)
    return {atom.name for atom, sign in found if sign == positive and isinstance(atom, App)}


def _predicates(literals: Iterable[Term]) -> set[str]:
    return {atom.name for atom in map(unsigned, literals) if isinstance(atom, App)}


def _concluded(sentence: Sentence) -> set[str]:
    if sentence.rules:
        return _predicates(head for rule in sentence.rules for head in rule.heads)
    return spoken_of(sentence) - (_atoms(sentence, positive=False) - _atoms(sentence, positive=True))


def _denied(sentence: Sentence) -> set[str]:
    return _predicates(atom for rule in sentence.rules for atom in rule.negative)


def _valuations(sentences: Collection[Sentence]) -> list[Valuation]:
    """First all is false but the final conclusions, which excuses rules that cannot fire. Then all is true."""
    predicates = {part.name for sentence in sentences for part in sentence.parts if is_atom(part)}
    conditions = {name for sentence in sentences if sentence.kind == "closed" for name in sentence.names}
    for sentence in sentences:
        conditions |= _atoms(sentence, positive=False) | _predicates(x for rule in sentence.rules for x in rule.body)
    limits: dict[str, list[_Limit]] = {}
    for limit in (limit for sentence in sentences for limit in _limits(sentence.formula)):
        limits.setdefault(limit.name, []).append(limit)
    numbers = {name: _likely_value(found) for name, found in limits.items()}
    return [Valuation(predicates - conditions, numbers), Valuation(predicates, numbers)]


class _Limit(NamedTuple):
    """That `name` is at most `number` if it is `upper`, and otherwise at least that, would help a rule or not."""

    name: str
    number: Fraction
    is_upper: bool
    helps: bool


def _limits(formula: Term) -> Iterator[_Limit]:
    for leaf, positive in leaves(prefix(formula)[1]):
        match leaf:
            case AtMost(App(name), Num(number)):
                yield _Limit(name, number, True, positive)
            case AtMost(Num(number), App(name)):
                yield _Limit(name, number, False, positive)


def _likely_value(limits: Sequence[_Limit]) -> Fraction:
    """One that meets many of the limits on a quantity."""
    numbers = [limit.number for limit in limits]

    def merit(value: Fraction) -> int:
        return sum((value <= one.number if one.is_upper else value >= one.number) == one.helps for one in limits)

    return max((Fraction(0), numbers[0], Fraction(min(numbers) // 1 - 1), Fraction(max(numbers) // 1 + 1)), key=merit)


_compiled: dict[object, CompiledPolicy | None] = {}
_lock = Lock()


def compiled(policy: Policy, tick: Callable[[], object]) -> CompiledPolicy | None:
    """None if its rules cannot be read by themselves, or too few of them can be indexed."""
    rows = tuple(
        [
            (
                rule.id,
                rule.formula,
                not rule.assumed and (rule.label is None or _is_steady(rule.label)),
                rule.label is not None or rule.source is not None,
                tuple(rule.beats),
            )
            for rule in (*policy.premises, *policy.invariants)
        ]
    )
    key = rows, len(policy.premises)
    with _lock:
        is_known, found = key in _compiled, _compiled.pop(key, None)
    if not is_known:
        found = _compile([Entry(*row) for row in rows], len(policy.premises), tick)
    with _lock:
        _compiled[key] = found
        if len(_compiled) > _KEPT_POLICIES:
            del _compiled[next(iter(_compiled))]
    return found


def _compile(entries: Sequence[Entry], first_invariant: int, tick: Callable[[], object]) -> CompiledPolicy | None:
    try:
        found = CompiledPolicy(entries, first_invariant, tick)
    except (StatementError, PlacedError, Undecided):
        return None
    return found if found.sentences and len(found.places) == len(entries) else None
