"""Takes a model's glossary entries into a case, and finds those that are faulty or missing."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from proofweave.cases.glossary import Symbol, Template, glossary_of
from proofweave.faithfulness.modalities import kind_of
from proofweave.formalize.repair import Fault
from proofweave.formalize.replies import EntryReply
from proofweave.formalize.sentences import stems
from proofweave.syntax.names import free_names, root
from proofweave.syntax.tree import Statement
from proofweave.text.words import name_words

_BUILT_IN = {(name, 1) for name in ("start", "end", "duration", "accepted", "has", "len")}


def merged(*glossaries: Mapping[str, str]) -> dict[str, str]:
    """All the entries. Of two for one symbol, such as `owes(a, b)` and `owes(x, y)`, the earlier stays."""
    found: dict[Symbol, tuple[str, str]] = {}
    for glossary in glossaries:
        for key, words in glossary.items():
            [symbol] = glossary_of({key: words})
            found.setdefault(symbol, (key, words))
    return dict(found.values())


def read_entries(
    entries: Iterable[EntryReply], known: Mapping[str, str], fixed: Iterable[Statement]
) -> tuple[dict[str, str], list[Fault]]:
    """The `known` glossary with a model's entries for new symbols, and the faults of those that cannot be used.

    A symbol of the `fixed` statements keeps its reading, so a model that has seen the answer cannot reword a premise.
    """
    taken = {*glossary_of(known), *_symbols(fixed)}
    added, meanings, faults = list[dict[str, str]](), dict[Symbol, Template](), []
    for entry in entries:
        written = {entry.symbol.strip(): entry.means.strip()}
        try:
            [(symbol, template)] = glossary_of(written).items()
        except ValueError as error:
            faults.append(Fault("glossary", "form", f"In the glossary, {error}."))
            continue
        if symbol in taken:
            continue
        if meanings.setdefault(symbol, template) != template:
            faults.append(Fault("glossary", "form", f"The glossary gives `{symbol[0]}` two meanings. Use two names."))
        added.append(written)
    return merged(known, *added), faults


def missing_entries(
    statements: Iterable[Statement],
    glossary: Mapping[str, str],
    fixed: Sequence[Statement],
    data: Mapping[str, Any],
    text: str,
) -> list[Fault]:
    """A fault if a new symbol has no entry and needs one.

    A name that is made of the words of `text`, and has no two arguments to tell apart, reads well enough as itself.
    So does a modal operator such as `must` or `knows`.
    """
    covered, words = {*glossary_of(glossary), *_symbols(fixed), *_BUILT_IN}, stems(text)
    statements = list(statements)
    boxes = (node for one in statements for node in one.walk() if node.is_box or one.kind == "modal")
    covered.update((node.text, len(node.args)) for node in boxes if kind_of(name_words(node.text)))
    missing = [
        f"`{name}`"
        for name, arity in _symbols(statements)
        if (name, arity) not in covered and root(name) not in data and (arity > 1 or not stems(name) <= words)
    ]
    return [Fault("glossary", "form", f"The glossary needs an entry for {', '.join(missing)}.")] if missing else []


def _symbols(statements: Iterable[Statement]) -> dict[Symbol, None]:
    """The free symbols in order, without quoted texts and the capitalised variables of rules."""
    return {
        (node.text, len(node.args)): None
        for statement in statements
        for node in free_names(statement)
        if node.spelt is None and (node.args or statement.kind == "formula" or not node.text[0].isupper())
    }
