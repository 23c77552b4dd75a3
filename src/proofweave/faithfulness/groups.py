"""The ways to read units that "and", "or" and negations join."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from proofweave.faithfulness.lexicon import is_light, is_plural
from proofweave.faithfulness.phrases import NARROWING, Phrasing, Unit
from proofweave.faithfulness.propositions import TRUE, Proposition, all_of, any_of, denial

MAX_WAYS = 24
# How tightly each link binds, loosest first. No link at all is an "and": "members over 60".
_PRECEDENCES = (("and", "or", ""), ("or", "and", ""), ("and", "", "or"))


class _Item(NamedTuple):
    link: str
    proposition: Proposition


def readings(
    phrasing: Phrasing, units: Sequence[Unit], negations: Sequence[int], *, either: str = ""
) -> list[Proposition]:
    """What the units may say together, under the `negations` at these positions.

    `either` is a link that may be read as the other: the "and" of "cats and dogs are welcome".
    """
    if not units:
        return [TRUE]
    found: dict[Proposition, None] = {}
    for links in _links(phrasing, units, either):
        choices = [list(_targets(phrasing, at, units, links)) for at in negations]
        for denied in islice(product(*choices), MAX_WAYS):
            items = _denying(units, links, [span for span in denied if span])
            found |= {_joined(items, order): None for order in _PRECEDENCES}
    return list(found)[:MAX_WAYS]


def _links(phrasing: Phrasing, units: Sequence[Unit], either: str) -> Iterator[list[str]]:
    """A comma is the "and" or the "or" that ends its list."""
    links = [unit.link for unit in units]
    for n in reversed(range(len(links))):
        if links[n] == ",":
            links[n] = "".join(links[n + 1 : n + 2]) or ","
    plain = ["and" if link == "," else link for link in links]
    yield plain
    if either == "or" and "or" in links:
        yield ["and" if link == "or" else link for link in plain]
    if either == "and" and "and" in links:
        classes = {
            n for n, link in enumerate(links) if n and link == "and" and _are_classes(phrasing, units[n - 1], units[n])
        }
        yield ["or" if n in classes else link for n, link in enumerate(plain)]


def _are_classes(phrasing: Phrasing, one: Unit, other: Unit) -> bool:
    """Whether "and" lists two kinds of thing, and not two demands on one thing."""
    keys = phrasing.passage.keys
    link = next((at for at in reversed(range(one.last, other.first + 1)) if keys[at] in ("and", ",")), one.last)
    if other.lead in NARROWING:  # "members and those who pay"
        return any(is_plural(key) or key in ("anyone", "everyone") for key in keys[link : other.first])
    if one.lead in NARROWING or one.is_numeric or other.is_numeric:
        return False
    is_repeated = bool(other.lead) or phrasing.passage.key(link + 1) in ("all", "any", "every")
    return is_repeated or not one.lead or any(is_plural(keys[at]) for at in (link - 1, other.last))


def _targets(phrasing: Phrasing, at: int, units: Sequence[Unit], links: Sequence[str]) -> Iterator[range]:
    """The units that one negation may deny: the first in its scope, with the rest of its list."""
    passage, scope = phrasing.passage, phrasing.negations[at]
    inside = [n for n, unit in enumerate(units) if unit.first < scope.stop and unit.last >= scope.start]
    if not inside:
        yield range(0)
        return
    first = end = inside[0]
    is_of_all = not {"both", "that", "between", "all"}.isdisjoint(
        passage.keys[at + 1 : min(units[first].first, at + 4)]
    )
    while end + 1 in inside and (is_of_all or links[end + 1] == "or"):
        end += 1
    if passage.keys[at] in ("except", "excluding", "other", "without"):
        while links[end + 1 : end + 2] == ["and"] and is_plural(passage.keys[units[end + 1].last]):
            end += 1
    yield range(first, end + 1)
    between = [key for key in passage.keys[at + 1 : units[first].first] if not is_light(key) and key.isalpha()]
    anchor = units[first].anchor
    is_presupposed = anchor is not None and anchor.numeric and anchor.literal.op == "="
    if between and (
        is_presupposed or (units[first].lead in NARROWING - {"that"} and passage.keys[at] not in NARROWING)
    ):
        yield range(0)  # "did not pay the $50 fee"
    if len(inside) > 1 and not links[first + 1]:
        yield (
            range(first + 1, first + 2)
            if units[first + 1].is_numeric and not units[first + 1].lead
            else range(first, end + 1)
        )
        if units[first].is_leftover:
            yield range(first, inside[-1] + 1)


def _denying(units: Sequence[Unit], links: Sequence[str], spans: Sequence[range]) -> list[_Item]:
    items: list[_Item | None] = [_Item(link, unit.atom) for link, unit in zip(links, units, strict=True)]
    for span in sorted(spans, key=len):
        inner = [item for item in items[span.start : span.stop] if item]
        if inner:
            items[span.start : span.stop] = [_Item(inner[0].link, denial(_joined(inner, _PRECEDENCES[0])))] + [None] * (
                len(span) - 1
            )
    return [item for item in items if item]


def _joined(items: Sequence[_Item], order: Sequence[str]) -> Proposition:
    if len(items) == 1:
        return items[0].proposition
    runs: list[list[_Item]] = []
    for n, item in enumerate(items):
        if n == 0 or item.link == order[0]:
            runs.append([])
        runs[-1].append(item)
    parts = [_joined(run, order[1:]) for run in runs]
    return any_of(parts) if order[0] == "or" else all_of(parts)
