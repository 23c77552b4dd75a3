"""The words in which a symbol is sought in a text: those of its glossary entry, or else those of its name."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from proofweave.cases.glossary import Template
from proofweave.faithfulness.lexicon import is_light, is_telling
from proofweave.faithfulness.reading import Glossed
from proofweave.syntax.tree import Node
from proofweave.text.languages import language_of
from proofweave.text.translation import english_tokens
from proofweave.text.words import FILLER, is_negation, name_words, wordset

_DENYING = wordset("lacks doesnt isnt")
# A template with one of these says more than one plain thing, and so must stand in the text whole.
COMPOUNDING = wordset(
    "and or nor but if unless except only who whose without over under above below more less least most before after "
    "within until"
)


@dataclass(frozen=True, slots=True)
class Wording:
    """`keys` are all its words in order, with "{0}" for an argument. `words` are those to look for."""

    keys: tuple[str, ...]
    words: tuple[str, ...]
    is_glossed: bool

    @property
    def denials(self) -> int:
        return sum(is_negation(key) or key in _DENYING for key in self.keys)

    @property
    def complement(self) -> tuple[str, ...]:
        """The words after its last "for", "under" or "of"."""
        leads = [at for at, key in enumerate(self.keys) if key in ("for", "under", "of")]
        return self.keys[leads[-1] + 1 :] if leads else ()

    @property
    def is_compound(self) -> bool:
        return self.is_glossed and any(key in COMPOUNDING or key[0].isdigit() for key in self.keys)


def wording(node: Node) -> Wording:
    return _of_template(node.template) if isinstance(node, Glossed) else _of_name(node.spelt or node.text)


def is_glossed(node: Node) -> bool:
    """Whether any symbol in it has an entry in the glossary."""
    return any(isinstance(part, Glossed) for part in node.walk())


@lru_cache(maxsize=4_096)
def _of_template(template: Template) -> Wording:
    keys, language = list[str](), language_of(template.words)
    for part in template.parts:
        keys += [f"{{{part}}}"] if isinstance(part, int) else [token.key for token in english_tokens(part, language)]
    return Wording(tuple(keys), _sought(keys), is_glossed=True)


@lru_cache(maxsize=4_096)
def _of_name(name: str) -> Wording:
    keys = name_words(name)
    return Wording(keys, _sought(key for key in keys if len(key) > 1 or len(keys) > 1), is_glossed=False)


def _sought(keys: Iterable[str]) -> tuple[str, ...]:
    """The words that carry meaning. In "{a} gives {b} to {c}" only a light one does."""
    words = [key for key in keys if key[0].isalnum() and key not in _DENYING and not is_negation(key)]
    weighty = [word for word in words if not is_light(word)]
    if any(map(is_telling, weighty)):
        return tuple(dict.fromkeys(weighty))
    return tuple(dict.fromkeys(word for word in words if word not in FILLER))
