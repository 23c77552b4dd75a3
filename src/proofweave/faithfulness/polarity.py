"""Whether a statement denies what its text denies, and affirms what it affirms.

Each negation in the text is tried on the anchors that it could belong to. A clause agrees with the text if, under
some such reading, its literals are negated just as their words are, or else it is the same rule turned around.
"""

from collections.abc import Iterator
from itertools import islice, product

from proofweave.faithfulness.anchors import Anchor, find_anchors, in_order
from proofweave.faithfulness.finding import Finding, assumption, unfaithful
from proofweave.faithfulness.formula import Literal, clauses, words_in
from proofweave.faithfulness.numbers import Matching
from proofweave.faithfulness.passage import Negation
from proofweave.faithfulness.reading import term
from proofweave.faithfulness.roles import Roles
from proofweave.text.words import name_words, sounds_negative, wordset

MAX_READINGS = 64

Reading = dict[Negation, frozenset[Anchor]]


def _move_together(anchors: list[Anchor], moved: list[Anchor], reading: Reading) -> bool:
    """Whether a rule can be turned round in this way: `a -> not b and c` is no form of "if a and b, then c"."""
    joints = {anchor.literal.joint for anchor in moved if anchor.literal.tied}
    denied = {anchor for taken in reading.values() if not taken.isdisjoint(moved) for anchor in taken}
    return all(anchor in moved for anchor in anchors if anchor.literal.joint in joints or anchor in denied)


class Alignment:
    """A statement's clauses laid beside a passage."""

    def __init__(self, matching: Matching, *, claim: bool = False, denied: bool = False) -> None:
        """With `denied`, the passage is a question that was answered No."""
        self.matching, self.passage, self.denied = matching, matching.passage, denied
        self.roles = Roles(self.passage)
        self.findings: list[Finding] = []
        self.unstated: list[Finding] = []  # of the findings, the bounds that the text neither states nor gainsays
        self.clauses: list[list[Anchor]] = []
        self.unanchored: list[Literal] = []
        self.explained: set[Negation] = set()
        parts = clauses(matching.statement)
        self.literals = [literal for part in parts for literal in part]
        for part in parts:
            options, paired = [], in_order(part, self.passage)
            for literal in part:
                found = find_anchors(literal, matching, claim=claim)
                if isinstance(found, Finding):
                    self.findings.append(found)
                    self.unstated += [found] if found.kind == "assumption" else []
                elif not found:
                    self.unanchored.append(literal)
                elif all(anchor.tokens for anchor in found):
                    options.append([paired[literal], *found] if literal in paired else found)
                else:
                    self.explained.update(self.passage.negations)
            if options:
                self._align(options, complete=len(options) == len(part))

    @property
    def anchors(self) -> list[Anchor]:
        return [anchor for clause in self.clauses for anchor in clause]

    def _align(self, options: list[list[Anchor]], *, complete: bool) -> None:
        best: tuple[tuple[int, int], list[Anchor], Reading, Finding | None] | None = None
        for choice in islice(product(*options), 16 if len(options) < 10 else 1):
            anchors = sorted(choice, key=lambda anchor: anchor.at)
            for reading in self._readings(anchors):
                finding = self._judge(anchors, reading, complete)
                rank = (0 if finding is None else 1 + (finding.kind == "unfaithful"), -sum(map(bool, reading.values())))
                if best is None or rank < best[0]:
                    best = (rank, anchors, reading, finding)
            if best and not best[0][0]:
                break
        if best:
            self.clauses.append(best[1])
            self.explained.update(negation for negation, taken in best[2].items() if taken)
            self.findings += [best[3]] if best[3] else []

    def _readings(self, anchors: list[Anchor]) -> Iterator[Reading]:
        named = {at for anchor in anchors for at in anchor.tokens}  # "avoid" in `avoid(x)` denies nothing more
        self.explained.update(negation for negation in self.passage.negations if negation.at in named)
        choices = {
            n: found for n in self.passage.negations if n.at not in named and (found := self._targets(n, anchors))
        }
        for picked in islice(product(*choices.values()), MAX_READINGS):
            yield dict(zip(choices, picked, strict=True))

    def _targets(self, negation: Negation, anchors: list[Anchor]) -> list[frozenset[Anchor]]:
        """The sets of anchors that one negation could deny."""
        passage, keys = self.passage, self.passage.keys
        inside = [anchor for anchor in anchors if any(at in negation.scope for at in anchor.tokens)]
        if not inside:
            phrase = passage.stretch(negation.at, wordset(", ; and but if unless"))
            weak = [a for a in anchors if a.at in phrase and (a.weak or self._has_argument(a, negation.scope))]
            return [frozenset(weak[-1:]), frozenset()] if weak else []
        first = inside[0]
        if negation.subject and not (first.numeric and first.at == negation.at + 1):
            first = self.roles.main(inside)
        group, last = {anchor for anchor in inside if anchor.tokens == first.tokens}, first
        for anchor in inside[inside.index(first) + 1 :]:
            links = {keys[at] for at in range(last.tokens[-1], anchor.at) if at not in passage.cued}
            if {"or", "nor", ","} & links and not negation.subject:
                group.add(anchor)
                last = anchor
            elif anchor not in group and self.roles.narrows(anchor, negation.at):
                break  # a later "or" goes on with this condition
        targets = [frozenset(group)]
        for anchor in inside:
            if (
                anchor not in group
                and not self.roles.narrows(anchor, negation.at)
                and not negation.subject
                and (
                    anchor.numeric or (anchor.literal.negated and first.literal.condition and not first.literal.negated)
                )
            ):
                targets.append(frozenset([anchor]))
            under = anchor.literal.under
            if under and anchor is first:
                targets.append(frozenset(other for other in inside if other.literal.under is under))
        between = range(negation.at + 1, min(at for at in first.tokens if at in negation.scope))
        listed = {"or", "nor", ","} & {keys[at] for at in between}
        far = len(passage.content(between)) > (1 if first.numeric else 2) and not listed
        guard = first.literal.optional and self.unanchored
        if (
            (far and not negation.subject)
            or (guard and (negation.subject or passage.content(between)))
            or (between and first.numeric and self.roles.narrows(first, negation.at) and first.literal.condition)
        ):
            targets.append(frozenset())
        return targets

    def _has_argument(self, anchor: Anchor, tokens: range) -> bool:
        node = anchor.literal.node
        words = (word for arg in node.args for word in words_in(arg)) if node.op == "name" else ()
        return any(at in tokens for word in words for at in self.passage.places(word))

    def _is_argument(self, at: int) -> bool:
        return any(self._has_argument(anchor, range(at, at + 1)) for anchor in self.anchors)

    def _otherwise(self, anchors: list[Anchor]) -> set[Anchor]:
        """The conditions that are to be read negated, since their result stands after "otherwise"."""
        keys, found = self.passage.keys, self.matching.found
        turn = next((at for at, key in enumerate(keys) if key in ("otherwise", "else")), None)
        if turn is None:
            return set()
        turned = set()
        for anchor in anchors:
            branch = anchor.literal.branch
            results = [branch] if branch else [a.literal.node for a in anchors if not a.literal.condition]
            places = [m.start for result in results for node in result.walk() for m in found.get(node, ())]
            places = places or [a.at for a in anchors if not a.literal.condition and not branch]
            if anchor.at < turn and (branch or anchor.literal.condition) and places and min(places) > turn:
                turned.add(anchor)
        return turned

    def _judge(self, anchors: list[Anchor], reading: Reading, complete: bool) -> Finding | None:
        passage, turned = self.passage, self._otherwise(anchors)
        said = {}  # whether the text negates each literal
        for anchor in anchors:
            denials = sum(anchor in taken for taken in reading.values()) + (anchor in turned)
            said[anchor] = (denials + anchor.opposite + (self.roles.zone(anchor) == "unless")) % 2 == 1
        ruled = any(anchor.literal.optional for anchor in anchors)
        if self.denied and not anchors[0].literal.picks:
            said[self.roles.main(anchors)] ^= True
        wrong = [anchor for anchor in anchors if said[anchor] != anchor.literal.negated]
        if not ruled:
            wrong = [anchor for anchor in wrong if self.roles.zone(anchor) != "unless"]
            return self._mismatch(wrong[0], reading) if wrong else self._denies_one_of_both(reading)
        conditions, stated = self.roles.conditions(anchors, self.unanchored)
        astray = [anchor for anchor in anchors if (said[anchor] != (anchor in conditions)) != anchor.literal.negative]
        iff = any(anchor.literal.iff for anchor in anchors)
        both_ways = "iff" in map(self.roles.zone, anchors) or {"otherwise", "else", "exactly"} & set(passage.keys)
        if iff and stated and not both_ways and not wrong and "unless" not in map(self.roles.zone, anchors):
            return assumption("The formula holds both ways (`<->`), but the text states only one direction.")
        if not wrong and (doubled := self._doubly_denied(anchors, astray, reading)):
            return unfaithful(f"The formula has two `not`s over {self._show(doubled)}, but the text does not.")
        if not wrong:
            converse = [anchor for anchor in astray if anchor in stated and not anchor.literal.branch]
            if converse and not iff and not both_ways and any(literal.condition for literal in self.literals):
                role = "a condition" if converse[0] in conditions else "what must hold, not what is enough"
                return assumption(f"The rule runs the other way: the text makes {self._show(converse[0])} {role}.")
            if not iff and not both_ways and self.roles.reverses_universal(anchors):
                return assumption(f"The rule runs the other way: the text makes {self._show(anchors[0])} a condition.")
            return None
        movable = _move_together(anchors, wrong, reading) and not (complete and conditions >= set(anchors))
        if not astray and movable and (len(anchors) > 1 or stated or self._turned_round(anchors[0])):
            others = [literal for literal in self.unanchored if literal.node.op == "name" and not literal.condition]
            adverse = any(o.negated or any(map(sounds_negative, name_words(o.node.text))) for o in others)
            if others and not adverse and all(anchor.literal.condition for anchor in anchors):
                return assumption(f"The text does not say that `{others[0].node.text}` holds where its own words fail.")
            return None
        inverse = len(wrong) == len(anchors) and (len(anchors) > 1 or not complete)
        if inverse and (iff or both_ways) and not turned and not any(anchor.literal.branch for anchor in anchors):
            return None
        if len(wrong) == 1 and wrong[0].literal.branch and not both_ways:
            return assumption(f"Code cannot tell which branch goes with {self._show(wrong[0])}. Keep its comparison.")
        core = [anchor for anchor in anchors if self.roles.zone(anchor) == "unless"]
        if core and set(core) < set(wrong) and len(wrong) == len(core) + 1:
            if self.matching.statement.kind == "default":
                return None
            return assumption('The text says what holds without the exception ("unless"), not what holds with it.')
        return self._mismatch(wrong[0], reading)

    def _denies_one_of_both(self, reading: Reading) -> Finding | None:
        """From "not both A and B", neither `not a` nor `not b` follows."""
        keys = self.passage.keys
        for negation, taken in reading.items():
            opens = next((at for at in negation.scope if keys[at] in ("both", "that", "between")), None)
            if opens is None or keys[opens] == "between" or "and" not in keys[opens : negation.scope.stop]:
                continue
            if any(anchor.at > opens for anchor in taken):
                said = self.passage.words(negation.at, negation.scope.stop)
                return assumption(f"The text says only {said}, but the formula denies one part by itself.")
        return None

    def _doubly_denied(self, anchors: list[Anchor], astray: list[Anchor], reading: Reading) -> Anchor | None:
        """An anchor whose own `not` cancels one that the text states, as in `not (not a and b)` for "not both"."""
        for anchor in anchors:
            literal = anchor.literal
            if literal.under and not literal.negated and not anchor.opposite and not anchor.numeric:
                beside = [n for n, taken in reading.items() if any(a.literal.under is literal.under for a in taken)]
                reached = anchor in astray or any(anchor.at in negation.scope for negation in beside)
                if beside and reached and not any(anchor in taken for taken in reading.values()):
                    return anchor
        return None

    def _turned_round(self, anchor: Anchor) -> bool:
        """Whether a lone anchor sits on the other side of the arrow from where the text puts it."""
        return self.roles.narrows(anchor) != anchor.literal.condition

    def _show(self, anchor: Anchor, start: int | None = None) -> str:
        end = anchor.tokens[-1] + 1
        if anchor.numeric:
            end = next((m.stop for m in self.passage.all_mentions if anchor.at <= m.start < anchor.at + 8), end + 1)
        return self.passage.words(
            min(anchor.at, anchor.at if start is None else start), min(end, len(self.passage.keys))
        )

    def _mismatch(self, anchor: Anchor, reading: Reading) -> Finding:
        starts = [negation.at for negation, taken in reading.items() if anchor in taken]
        literal = anchor.literal
        has = ("not " if literal.negated else "") + (literal.node.text or term(literal.node)[1:-1])
        said = self._show(anchor, min(starts, default=None))
        verb = "The answer is No to" if self.denied else "The text says"
        reason = f"{verb} {said}, but the formula says the opposite there: `{has}`."
        return assumption(reason) if anchor.weak and not starts else unfaithful(reason)

    def stray_negations(self, quoted: range) -> Iterator[Finding]:
        """A negation on one side that nothing on the other side answers to. `quoted`: the words that count."""
        passage = self.passage
        atoms = [literal for literal in self.unanchored if literal.node.op == "name"]
        atoms += [anchor.literal for anchor in self.anchors if anchor.weak and not anchor.literal.negated]
        names = (node.text for node in self.matching.statement.walk() if node.op == "name")
        absorbs = any(sounds_negative(word) for name in names for word in name_words(name) if not passage.places(word))
        absorbs |= any(literal.negated or literal.op in ("<", "<=", ">", ">=", "!=") for literal in self.unanchored)
        absorbs |= any(number.value == 0 for number in self.matching.numbers)
        loose = [negation for negation in passage.negations if negation not in self.explained]
        for negation in loose if not absorbs else ():
            covers = any(at in negation.scope for anchor in self.anchors for at in anchor.tokens)
            dropped = negation.at not in quoted and quoted.start in negation.scope
            phrase = passage.stretch(negation.at, wordset(", ; and but because since so"))
            touches = phrase.start < quoted.stop and phrase.stop > quoted.start
            head = passage.content(negation.scope)[:1]
            named = touches and any(head[0] in passage.places(word) for word in self.matching.words if head)
            excepts = passage.keys[negation.at] in ("other", "except")
            affirms = not any(literal.negated for literal in self.literals)
            if (
                covers
                or dropped
                or (atoms and touches)
                or (named and not self.explained and all(a.numeric for a in self.anchors))
                or (named and (affirms or excepts) and self._is_argument(head[0]))
            ):
                said = passage.words(negation.at, max(negation.at + 1, min(negation.scope.stop, negation.at + 6)))
                yield assumption(f"The text says {said}, but the formula has no such negation.")
        anchored = {at for anchor in self.anchors for at in anchor.tokens} | {n.at for n in self.explained}
        negative = loose or any(sounds_negative(key) for at, key in enumerate(passage.keys) if at not in anchored)
        negative = negative or any(zone.word in ("unless", "only") for zone in passage.zones)
        for literal in self.unanchored if not negative else ():
            own = any(map(sounds_negative, name_words(literal.node.text)))
            contraposed = any(anchor.literal.negated or anchor.opposite for anchor in self.anchors) and literal.optional
            if literal.node.op == "name" and literal.negated and not own and not contraposed:
                yield assumption(f"The formula has `not {literal.node.text}`, but the text denies nothing of the kind.")
