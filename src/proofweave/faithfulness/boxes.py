"""The boxes of a statement against the modal words of its text, and a `modal` declaration against its quote."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from typing import TYPE_CHECKING

from proofweave.faithfulness.anchors import Concordance
from proofweave.faithfulness.finding import FAITHFUL, Finding, assumption, unfaithful
from proofweave.faithfulness.grammar.function_words import AUXILIARIES
from proofweave.faithfulness.lexicon import is_telling
from proofweave.faithfulness.modal_cues import ModalCue, denials, find_modal_cues
from proofweave.faithfulness.modalities import WORDS, Kind, kind_of
from proofweave.faithfulness.parts import Literal
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.reading import phrase
from proofweave.faithfulness.unboxing import Layer, Unboxed
from proofweave.faithfulness.wording import wording
from proofweave.kernel.certificates.kripke import SYSTEMS, Condition
from proofweave.syntax.tree import Node
from proofweave.text.languages import ENGLISH, OTHER
from proofweave.text.words import wordset

if TYPE_CHECKING:
    from proofweave.faithfulness.alignment import Alignment

_EVERYONE = wordset("everyone everybody all each every both nobody none neither")
_PRONOUNS = wordset("he she it they i you we")
_JOINS = wordset(", and")
_TRUTH = wordset("true truth correct holds case")
_NO_BOX = wordset("may can might allowed permitted permissible possible possibly forbidden prohibited")
_SENSES: dict[tuple[Kind | None, bool], str] = {
    ("duty", True): "a duty or a ban",
    ("duty", False): "a permission",
    ("knowledge", True): "knowledge",
    ("knowledge", False): "a lack of knowledge",
    ("belief", True): "a belief",
    ("belief", False): "a lack of belief",
    ("necessity", True): "a necessity",
    ("necessity", False): "a possibility",
}

Pairs = list[tuple[Layer, ModalCue]]


class ModalWords:
    """The modal `cues` of a passage, for a statement of a modal case. `known` are the tokens that they account for."""

    def __init__(self, statement: Unboxed, words: Concordance) -> None:
        self.statement, passage = statement, words.passage
        layers = [layer for around in statement.layers.values() for layer in around]
        own = words.all_places(layer.box for layer in layers if layer.kind is None)
        self.cues = find_modal_cues(passage, own) if passage.language == ENGLISH else []
        self.known = words.all_places(part for layer in layers if layer.agent for part in layer.agent.walk())
        if layers:
            self.known.update(at for cue in self.cues for at in (cue.at, cue.at + 1 if cue.is_whether else cue.at))
            self.known.update(cue.at - 1 for cue in self.cues if cue.is_common)
            opening = (cue for cue in self.cues if cue.is_universal and passage.says(cue.at + 1, "that if"))
            passage.box_openers = [range(cue.subject.start, cue.at + 2) for cue in opening]
            passage.negations = sorted([*passage.negations, *denials(passage, self.cues)], key=lambda one: one.at)


def misboxed(
    alignment: "Alignment", *, claim: bool = False, denied: bool = False, before: Collection[str] = ()
) -> Iterator[Finding]:
    """Each atom whose boxes are not those that the text puts around it.

    A premise may say less than its text, and a `claim` more. The text is `denied` if it is a question that is answered
    No. `before` are the names in the sentence before, which a pronoun may stand for.
    """
    if alignment.modal is None or alignment.passage.language == OTHER:
        return
    comparison = _Comparison(alignment, alignment.modal, claim=claim, denied=denied, before=before)
    yield from comparison.findings()


class _Comparison:
    def __init__(
        self, alignment: "Alignment", modal: ModalWords, *, claim: bool, denied: bool, before: Collection[str]
    ) -> None:
        self._alignment, self._passage, self._modal = alignment, alignment.passage, modal
        self._is_claim, self._is_denied, self._before = claim, denied, before
        self._kinds = {kind_of(wording(operator).keys) for operator in modal.statement.operators}

    def findings(self) -> Iterator[Finding]:
        paired: list[tuple[Literal, Pairs]] = []
        for literal in self._alignment.literals:
            layers = self._modal.statement.layers.get(literal.node)
            if layers and self._passage.language != ENGLISH:
                yield assumption("Code reads the words for duty, knowledge and belief only in English.")
            elif layers is not None and (chains := self._chains(literal, layers)):
                fitting = (self._paired(literal, layers, chain) for chain in chains)
                if (pairs := next((one for one in fitting if one is not None), None)) is None:
                    yield self._difference(literal, layers, chains[0])
                else:
                    paired.append((literal, pairs))
        for (one, pairs), (other, others) in combinations(paired, 2):
            yield from self._regrouped((one, other), pairs, others)

    def _chains(self, literal: Literal, layers: Sequence[Layer]) -> list[list[ModalCue]]:
        """The cues that govern each place at which the atom may stand. If its words are not found, that is any."""
        alignment, cues = self._alignment, self._modal.cues
        chosen = [one for choice in alignment.chosen.values() for one in choice.anchors if one.literal is literal]
        places = [anchor.tokens[-1] for anchor in chosen or alignment.options.get(literal, [])]
        if layers and not places:
            places = [cue.scope[-1] for cue in cues if cue.scope] or [0]
        own = wording(literal.node).keys
        cues = [cue for cue in cues if self._passage.keys[cue.at] not in own and (layers or self._is_declared(cue))]
        return [[cue for cue in cues if at in cue.scope and at != cue.at] for at in places]

    def _is_declared(self, cue: ModalCue) -> bool:
        """Whether the case has an operator for it. The "must" of "so it must be" only draws a conclusion."""
        is_inferred = self._is_claim and self._passage.says(cue.at, "must be")
        return cue.kind in self._kinds and not is_inferred

    def _paired(self, literal: Literal, layers: Sequence[Layer], cues: Sequence[ModalCue]) -> Pairs | None:
        """Each box with its cue, if they agree. What is known is so, and a duty may take in its own condition."""
        if layers and cues and self._agrees(layers[0], cues[0]):
            for rest in [cues[1:], cues] if cues[0].is_common else [cues[1:]]:
                if (pairs := self._paired(literal, layers[1:], rest)) is not None:
                    return [(layers[0], cues[0]), *pairs]
        is_asserted = not (literal.condition or self._is_denied)
        is_known = bool(cues) and cues[0].kind == "knowledge" and cues[0].is_universal and not cues[0].is_whether
        if is_known and not self._is_claim and (is_asserted or cues[0].is_common):
            return self._paired(literal, layers, cues[1:])
        if layers and self._is_claim and is_asserted and layers[0].is_factive:
            return self._paired(literal, layers[1:], cues)
        if layers and literal.condition and layers[0].kind == "duty" and self._holds_a_result(layers[0]):
            return self._paired(literal, layers[1:], cues)
        return None if layers or cues else []

    def _holds_a_result(self, layer: Layer) -> bool:
        results = (one for one in self._alignment.literals if not one.condition)
        return layer.is_universal and any(layer in self._modal.statement.layers.get(one.node, ()) for one in results)

    def _agrees(self, layer: Layer, cue: ModalCue) -> bool:
        """A No to "Must she?" may go further, and say that she must not."""
        is_of_its_kind = layer.kind == cue.kind or (layer.kind, cue.kind) == ("necessity", "duty")
        is_as_strong = layer.is_universal == (cue.is_universal != self._is_denied)
        is_as_strong |= self._is_denied and layer.is_universal and layer.kind == "duty"
        # One who does not know whether p does not know that p, and one who knows that p knows whether.
        is_implied = layer.is_whether == cue.is_whether or (cue.is_whether != layer.is_universal) != self._is_claim
        return is_of_its_kind and is_as_strong and is_implied and self._is_its_subject(layer.agent, cue)

    def _is_its_subject(self, agent: Node | None, cue: ModalCue) -> bool:
        """The subject may list others too, but "Ann's sister" is not Ann, and "all nurses" need not include her."""
        if agent is None or cue.is_common:
            return True
        passage, places = self._passage, self._places(agent)
        members = [passage.stretch(at, _JOINS) for at in cue.subject if at in places]
        members = [range(max(one.start, cue.subject.start), min(one.stop, cue.subject.stop)) for one in members]
        if members:
            return cue.subject.start > cue.at or any(places.issuperset(self._telling(one)) for one in members)
        keys = passage.keys[cue.subject.start : cue.subject.stop]
        if self._telling(cue.subject) or _PRONOUNS.isdisjoint(keys):
            return not self._telling(cue.subject) and not _EVERYONE.isdisjoint(keys)
        if earlier := {*self._names(range(cue.subject.start)), *(at for at in places if at < cue.at)}:
            return earlier <= places
        return self._is_claim or (bool(self._before) and set(self._before) <= set(wording(agent).words))

    def _places(self, agent: Node) -> set[int]:
        return self._alignment.words.all_places(part for part in agent.walk() if part.op == "name")

    def _telling(self, tokens: range) -> list[int]:
        keys = self._passage.keys
        return [at for at in tokens if is_telling(keys[at]) and keys[at] not in (*_EVERYONE, *_PRONOUNS, *AUXILIARIES)]

    def _names(self, tokens: range) -> list[int]:
        return list(filter(self._alignment.words.is_capitalised, self._telling(tokens)))

    def _difference(self, literal: Literal, layers: Sequence[Layer], cues: Sequence[ModalCue]) -> Finding:
        atom, passage = phrase(literal.node), self._passage
        while layers and cues and self._agrees(layers[0], cues[0]):
            layers, cues = layers[1:], cues[1:]
        if not cues:
            reason = f"The formula has `{layers[0].box.text}` around {atom}, and the text has no word for that there."
            return unfaithful(reason) if self._is_claim and self._is_placed(literal) else assumption(reason)
        said = passage.words(min(cues[0].subject.start, cues[0].at), cues[0].scope.stop)
        if not layers:
            return unfaithful(f"The text says {said}, but the formula has it outright that {atom}.")
        if (agent := layers[0].agent) and not self._is_its_subject(agent, cues[0]):
            is_another = self._names(cues[0].subject) and self._places(agent).isdisjoint(cues[0].subject)
            reason = f"The text says {said}, but the formula says that of `{agent.text}`."
            return unfaithful(reason) if is_another else assumption(reason)
        sense = _SENSES.get((layers[0].kind, layers[0].is_universal), f"`{layers[0].box.text}`")
        return unfaithful(f"The text says {said}, but the formula has {sense} there.")

    def _is_placed(self, literal: Literal) -> bool:
        return bool(self._alignment.options.get(literal))

    def _regrouped(self, literals: tuple[Literal, Literal], pairs: Pairs, others: Pairs) -> Iterator[Finding]:
        """ "Must a or b" is not `must(a) or must(b)`, and "may a and may b" is not `may(a and b)`."""
        is_a_choice = all(literal.optional for literal in literals)
        is_conditional = any(literal.condition for literal in literals)
        for (layer, cue), (other, its_cue) in zip(pairs, others, strict=False):
            if (
                (layer.box is other.box) == (cue is its_cue)
                or cue.is_common
                or not _EVERYONE.isdisjoint(self._passage.keys[cue.subject.start : cue.subject.stop])
            ):
                continue
            is_equivalent = is_a_choice != layer.is_universal and not (is_conditional and is_a_choice)
            is_weaker = (layer.box is other.box) == layer.is_universal and not is_conditional
            if not (is_equivalent or is_weaker != self._is_claim):
                said = self._passage.words(cue.at, max(cue.scope.stop, its_cue.scope.stop))
                yield unfaithful(f"The text says {said}, but the formula divides that among its boxes otherwise.")


def check_declaration(operator: Node, passage: Passage) -> Finding:
    """The text must speak of what the operator does, and the system may not say more than that word means."""
    system, keys = operator.sort, set(passage.keys)
    named = {name for name in SYSTEMS if name in passage.text.replace(",", " ").replace(".", " ").split()}
    if named:
        return FAITHFUL if system in named else unfaithful(f"The text names {min(named)}, but the formula {system}.")
    own = wording(operator).keys
    kind = kind_of(own)
    if not _NO_BOX.isdisjoint(own):
        return assumption(f"`{operator.text}` is no box. Declare `must`, and write `not must(not f)` or `must(not f)`.")
    spoken = {cue.kind for cue in find_modal_cues(passage)} | {x for x in WORDS if not WORDS[x].isdisjoint(keys)}
    if kind not in spoken and not Concordance(passage).all_places([operator]):
        return assumption(f"Its quote does not speak of what `{operator.text}` stands for.")
    conditions = next(found for name, found in SYSTEMS.items() if name == system)
    is_general = not wordset("whatever everything anything what always only").isdisjoint(keys)
    says_true = is_general and not _TRUTH.isdisjoint(keys) and not passage.negations
    if Condition.REFLEXIVE in conditions and kind not in ("knowledge", "necessity") and not says_true:
        return assumption(f"By {system}, all that `{operator.text}` holds is true, and the text does not say so.")
    if Condition.TRANSITIVE in conditions and kind in ("duty", None):
        return assumption(f"By {system}, `{operator.text}` holds of itself, and the text does not say so.")
    return FAITHFUL
