"""Whether a fact is put on the person or thing that the text says it of."""

from collections.abc import Iterator

from proofweave.faithfulness.alignment import Alignment
from proofweave.faithfulness.anchors import Anchor
from proofweave.faithfulness.arguments import marker, swapped
from proofweave.faithfulness.finding import Finding, assumption, unfaithful
from proofweave.faithfulness.grammar.function_words import PREPOSITIONS, is_auxiliary
from proofweave.faithfulness.lexicon import is_light, is_telling
from proofweave.faithfulness.mentions import GENDERS, KIN, PRONOUNS, Sentence
from proofweave.faithfulness.reading import Glossed, is_path, term
from proofweave.faithfulness.surroundings import Surroundings
from proofweave.faithfulness.wording import wording
from proofweave.syntax.tree import Node
from proofweave.text.words import BE, stem, wordset

_BESIDE = wordset("for with to from by beside near behind after before above below opposite")
_BREAKS = wordset("; , and but while whereas although though because so however")


def misattributed(alignment: Alignment, anchor: Anchor, around: Surroundings) -> Iterator[Finding]:
    """Each individual of an anchored literal that the text does not say it of, or gives another role."""
    node = anchor.literal.node
    sentence = Sentence(alignment.words, alignment.passage.sentence(anchor.at), around.stock)
    for symbol in [node] if node.op == "name" else [side for side in node.args[:2] if side.op == "name"]:
        constants = [arg for arg in symbol.args if arg.op == "name" and not arg.args and not is_path(arg)]
        individuals = [arg for arg in constants if arg.text not in alignment.variables and around.stock.speaks_of(arg)]
        for individual in individuals:
            if rival := _Attribution(individual, symbol, anchor, sentence, around).rival():
                reason = f"The text says this of {rival}, but the formula says it of {term(individual)}."
                is_sure = isinstance(individual, Glossed) or bool(sentence.names)
                yield unfaithful(reason, of_another=True) if is_sure else assumption(reason)
        if len(individuals) > 1 and symbol is node and not anchor.guessed:
            yield from swapped(anchor, sentence)


class _Attribution:
    """One individual that is an argument of `symbol`, and the sentence in which that is anchored."""

    def __init__(
        self, individual: Node, symbol: Node, anchor: Anchor, sentence: Sentence, around: Surroundings
    ) -> None:
        self._individual, self._symbol, self._anchor = individual, symbol, anchor
        self._sentence, self._around, self._stock = sentence, around, around.stock
        self._keys, self._is_named = sentence.passage.keys, around.stock.has_as_a_name(individual)
        self._known = sentence.words.all_places(node for node in anchor.literal.node.walk() if node.op == "name")
        position = symbol.args.index(individual)
        slots = (
            [part for part in symbol.template.parts if isinstance(part, int)] if isinstance(symbol, Glossed) else None
        )
        self._is_subject = position == (slots[0] if slots else 0)
        if slots is not None and position not in slots:  # then a name in the template may stand in its place
            self._known -= set(sentence.names) - set(sentence.mentions(individual))

    def rival(self) -> str:
        """The words of whoever the text says it of instead, or nothing."""
        sentence, anchor, others = self._sentence, self._anchor, self._other_people()
        named = sentence.mentions(self._individual)
        is_about_kin = any(stem(word) in KIN for word in wording(self._symbol).words)
        if mentions := [at for at in named if is_about_kin or not sentence.only_identifies(at, anchor.at)]:
            if not self._is_subject:
                return ""
            return (
                self._subject_beside(mentions, others)
                or self._subject_before_an_aside(mentions)
                or self._in_its_own_clause(mentions, others)
            )
        alike = sentence.words_of(self._individual)
        if alike and (named or not sentence.pronoun or not self._is_named):
            near = range(max(sentence.tokens.start, alike[0] - 1), min(alike[0] + 2, sentence.tokens.stop))
            return sentence.said(others[0] if others else sentence.definite_subject or near)
        if not self._is_subject:
            return self._other_object()
        if sentence.pronoun and not any(at < anchor.at for at in others):
            return self._antecedent()
        if others:
            return sentence.said(others[0])
        if order := {"former", "latter"}.intersection(self._keys[sentence.tokens.start : anchor.at]):
            return self._former_or_latter(order.pop())
        return self._other_thing() or self._under_a_heading() or self._other_object()

    def _other_people(self) -> list[int]:
        """The other names that stand where a subject may: at the start of a clause, or after "for" or "of"."""
        sentence, found = self._sentence, []
        for at in sentence.names if self._is_named else ():
            if at in self._known or not sentence.may_be_a_person(at) or sentence.only_identifies(at, self._anchor.at):
                continue
            before = self._keys[sentence.clause(at, _BREAKS | {":"}).tokens.start : at]
            words = [key for n, key in enumerate(reversed(before), 1) if not sentence.words.is_capitalised(at - n)]
            if (
                self._acts(at)
                or not words
                or words[0] in BE | wordset("for of that when if . little old young")
                or stem(words[0]) in KIN
            ):
                found.append(at)
        return found

    def _acts(self, name: int) -> bool:
        """Whether a verb of the statement follows this name, as in "in the final Noor scored"."""
        return name + 1 in self._known and self._keys[name + 1].endswith("ed")

    def _subject_before_an_aside(self, mentions: list[int]) -> str:
        """The true subject, if the individual is only in an aside: "the buyer, having asked the seller, paid"."""
        start = self._sentence.tokens.start
        commas = [at for at in range(start, self._anchor.tokens[0]) if self._keys[at] == ","]
        if len(commas) != 2 or not all(commas[0] + 2 < at < commas[1] for at in mentions):
            return ""
        is_an_aside = self._keys[commas[0] + 1].endswith("ing") or self._keys[commas[0] + 1] in ("who", "which")
        return self._sentence.said(range(start, commas[0])) if is_an_aside and commas[1] + 1 in self._known else ""

    def _subject_beside(self, mentions: list[int], others: list[int]) -> str:
        """The true subject, if the individual only follows a preposition: "the ring beside the brooch is gold"."""
        sentence, at = self._sentence, self._anchor.at
        opens_the_template = wording(self._symbol).keys[0].startswith("{") or not isinstance(self._symbol, Glossed)
        leads = {marker(self._keys, one, sentence.tokens.start) for one in mentions if one - 1 not in mentions}
        if not opens_the_template or self._anchor.numeric or max(mentions) > at or not leads <= _BESIDE:
            return ""
        if names := [one for one in others if one < at]:
            return sentence.said(names[-1])
        noun = range(sentence.tokens.start + 1, sentence.tokens.start + 2)
        return (
            sentence.said(noun)
            if self._keys[noun.start - 1] == "the" and self._is_unknown(noun) and "for" not in leads
            else ""
        )

    def _in_its_own_clause(self, mentions: list[int], others: list[int]) -> str:
        """The subject of the anchor's clause, if that is not the individual: "Ann is 30 and Bob is 40"."""
        clause = self._sentence.clause(self._anchor.at, _BREAKS)
        opening = [
            at
            for at in others
            if at < self._anchor.at and at in (clause.tokens if self._acts(at) else clause.tokens[:3])
        ]
        if own := [at for at in mentions if at in clause.tokens]:
            return clause.said(opening[0]) if opening and opening[0] < own[0] and self._is_an_object(own[0]) else ""
        for at in clause.words_of(self._individual)[:1] if not self._is_listed(mentions, clause.tokens.start) else ():
            if clause.tokens.start < at < self._anchor.at and self._is_unknown(range(at - 1, at)):
                return clause.said(range(at - 1, at + 1))  # the goods lift, and not the passenger lift
        if clause.pronoun:
            return ""
        if opening and not self._is_listed(mentions, clause.tokens.start):
            return clause.said(opening[0])
        theirs = self._sentence.clause(mentions[0], _BREAKS).tokens
        is_a_subject = self._keys[theirs.start] == "the" and mentions[0] in theirs[:3] and len(theirs) > 3
        return (
            clause.said(clause.definite_subject) if is_a_subject and self._is_unknown(clause.definite_subject) else ""
        )

    def _is_an_object(self, at: int) -> bool:
        """Whether it comes well after a predicate of one argument, as Bob does in "Ann paid the fee to Bob"."""
        is_of_one = len(self._anchor.literal.node.args) == 1 and not self._anchor.numeric
        return is_of_one and at > self._anchor.at + 2 and self._keys[at - 1] not in BE | wordset("of for that by with")

    def _is_listed(self, mentions: list[int], start: int) -> bool:
        """Whether it shares the predicate of the next clause, as in "Ann and Bob passed"."""
        between = [at for at in range(mentions[0], start) if at not in mentions]
        is_capitalised = self._sentence.words.is_capitalised
        has_a_verb = any(
            is_auxiliary(self._keys[at]) or not (is_light(self._keys[at]) or is_capitalised(at)) for at in between
        )
        return "respectively" in self._keys or (any(0 < start - at <= 4 for at in mentions) and not has_a_verb)

    def _is_unknown(self, tokens: range) -> bool:
        return bool(tokens) and all(at not in self._known and is_telling(self._keys[at]) for at in tokens)

    def _other_thing(self) -> str:
        """ "The boiler is new" is not said of the dishwasher, if the evidence speaks of that too."""
        subject, individual = self._sentence.definite_subject, self._individual
        if self._is_named or not self._is_unknown(subject) or not self._stock.has_in_evidence(individual):
            return ""
        is_sure = isinstance(individual, Glossed) or self._stock.names_an_individual(self._keys[subject[-1]])
        return self._sentence.said(subject) if is_sure else ""

    def _other_object(self) -> str:
        """The word that follows the predicate where this argument would: "allergic to peanuts"."""
        node, last = self._anchor.literal.node, self._anchor.tokens[-1]
        if node is not self._symbol or not isinstance(node, Glossed) or (self._is_subject and len(node.args) > 1):
            return ""
        following = [
            at for at in self._sentence.clause(last, _BREAKS).tokens if at > last and self._keys[at].isalpha()
        ][:4]
        other = next((at for at in following if is_telling(self._keys[at])), None)
        if (
            other is None
            or other in self._known
            or any(self._keys[at] in PRONOUNS | {"him", "them", "this"} for at in following)
        ):
            return ""
        keys, slot = wording(node).keys, f"{{{node.args.index(self._individual)}}}"
        prepositions = PREPOSITIONS | {"with"}
        if keys[0] == slot or (self._is_subject and keys[-1] != slot):
            return ""
        ours = prepositions & {keys[keys.index(slot) - 1 if slot in keys else -1]}
        return self._sentence.said(other) if ours == prepositions & {*self._keys[last + 1 : other]} else ""

    def _earlier(self) -> Iterator[Sentence]:
        return (Sentence.whole(words, self._stock) for words in self._around.earlier())

    def _antecedent(self) -> str:
        """Whom the sentence's pronoun means, if that is someone else."""
        gender = GENDERS.get(self._sentence.pronoun)
        if gender is None:
            return self._antecedent_of_it()
        own = next((GENDERS[key] for key in wording(self._individual).keys if key in GENDERS), gender)
        if own != gender and not self._around.is_an_answer:
            return f'"{self._sentence.pronoun}"'
        for earlier in self._earlier() if self._is_named else ():
            mentions = earlier.mentions(self._individual)
            if any(earlier.gender(at) == gender or self._around.is_an_answer for at in mentions):
                break
            people = [at for at in earlier.names if earlier.gender(at) == gender]
            people += [at for at in earlier.names if not earlier.gender(at) and earlier.may_be_a_person(at)]
            goes_on_of_them = earlier.passage.key(0) == earlier.pronoun and GENDERS.get(earlier.pronoun) == gender
            if people and not goes_on_of_them:
                return "" if any(0 <= people[0] - at <= 2 for at in mentions) else earlier.said(people[0])
        return ""

    def _antecedent_of_it(self) -> str:
        """The last definite subject, if it is another individual of the case or a look-alike of this one."""
        for earlier in self._earlier():
            subject = earlier.definite_subject
            if earlier.mentions(self._individual):
                break
            if alike := earlier.words_of(self._individual):
                return earlier.said(range(max(0, alike[0] - 1), min(alike[0] + 2, earlier.tokens.stop)))
            if not (subject or earlier.pronoun):
                break
            if subject:
                is_an_individual = any(self._stock.names_an_individual(earlier.passage.keys[at]) for at in subject)
                is_yet_to_come = not any(other.mentions(self._individual) for other in self._earlier())
                is_yet_to_come &= isinstance(self._individual, Glossed) and self._stock.has_in_evidence(
                    self._individual
                )
                is_another = is_an_individual or (is_yet_to_come and not self._around.is_an_answer)
                return earlier.said(subject) if is_another else ""
        return ""

    def _former_or_latter(self, order: str) -> str:
        earlier = next(self._earlier(), None)
        mentions = earlier.mentions(self._individual) if earlier else []
        links = [at for at, key in enumerate(earlier.passage.keys) if key in ("and", "or")] if earlier else []
        is_the_other = bool(mentions and links) and (mentions[0] > links[0]) != (order == "latter")
        return f'"the {order}"' if is_the_other else ""

    def _under_a_heading(self) -> str:
        """A line such as "income: 3,400" is about whoever its heading names."""
        for words in reversed(self._around.governors) if self._stock.has_in_evidence(self._individual) else ():
            heading = Sentence.whole(words, self._stock)
            if heading.mentions(self._individual):
                break
            if heading.words_of(self._individual) or (heading.names and self._is_named):
                return heading.said(heading.tokens)
        return ""
