"""The ways to read units that "and", "or" and negations join."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Literal, NamedTuple

from proofweave.faithfulness.grammar.function_words import NARROWING
from proofweave.faithfulness.grammar.phrasing import Phrasing, Unit
from proofweave.faithfulness.grammar.propositions import TRUE, Proposition, all_of, any_of, denial
from proofweave.faithfulness.lexicon import is_light, is_plural

MAX_WAYS = 24
Either = Literal["", "and", "or"]

# How tightly each link may bind, loosest first. No link at all is an "and": "members over 60".
_PRECEDENCES = (("and", "or", ""), ("or", "and", ""), ("and", "", "or"))


class _Item(NamedTuple):
    link: str
    proposition: Proposition


def group(
    phrasing: Phrasing, units: Sequence[Unit], negations: Sequence[int], either: Either = ""
) -> list[Proposition]:
    """What the units may say together, under the `negations` at these positions.

    `either` is a link that may be read as the other: "cats and dogs are welcome", "you may pay by card or cash".
    """
    if not units:
        return [TRUE]
    found: dict[Proposition, None] = {}
    for links in _links(phrasing, units, either):
        choices = [list(_targets(phrasing, at, units, links)) for at in negations]
        for denied in islice(product(*choices), MAX_WAYS):
            items = _denying(units, links, denied)
            found |= dict.fromkeys(_joined(items, order) for order in _PRECEDENCES)
    return list(found)[:MAX_WAYS]


def free_choice(phrasing: Phrasing, tokens: range) -> Either:
    """After "may" or "can", each alternative holds."""
    return "" if {"may", "can"}.isdisjoint(phrasing.passage.keys[tokens.start : tokens.stop]) else "or"


def _links(phrasing: Phrasing, units: Sequence[Unit], either: Either) -> Iterator[list[str]]:
    """A comma is the "and" or the "or" that ends its list."""
    links = [unit.link for unit in units]
    for n in reversed(range(len(links) - 1)):
        if links[n] == "," and links[n + 1]:
            links[n] = links[n + 1]
    plain = ["and" if link == "," else link for link in links]
    yield plain
    if either == "or" and "or" in links:
        yield ["and" if link == "or" else link for link in plain]
    if either == "and" and "and" in links[1:]:
        kinds = {n for n in range(1, len(units)) if links[n] == "and" and _are_kinds(phrasing, *units[n - 1 : n + 1])}
        yield ["or" if n in kinds else link for n, link in enumerate(plain)]


def _are_kinds(phrasing: Phrasing, one: Unit, other: Unit) -> bool:
    """Whether "and" lists two kinds of thing, and not two demands on one thing."""
    keys = phrasing.passage.keys
    link = next((at for at in reversed(range(one.last, other.first + 1)) if keys[at] in ("and", ",")), one.last)
    if other.lead in NARROWING:  # "members and those who pay"
        return any(is_plural(key) or key in ("anyone", "everyone") for key in keys[link : other.first])
    is_repeated = keys[link + 1] in ("for", "to") and keys[link + 1] in keys[max(0, one.first - 3) : one.first]
    if (
        is_repeated or (is_plural(keys[link - 1]) and keys[link + 1] in ("the", "those"))
    ) and one.lead not in NARROWING:
        return True  # "for under-16s and for carers", "students and the over-60s"
    if one.lead in NARROWING or one.is_numeric or other.is_numeric:
        return False
    starts_anew = bool(other.lead) or phrasing.passage.key(link + 1) in ("all", "any", "every")
    return starts_anew or not one.lead or is_plural(keys[link - 1]) or is_plural(keys[other.last])


def _targets(phrasing: Phrasing, at: int, units: Sequence[Unit], links: Sequence[str]) -> Iterator[range]:
    """The units that one negation may deny. As a rule it is the first in its scope, with the rest of its list."""
    keys, scope = phrasing.passage.keys, phrasing.negations[at]
    inside = [n for n, unit in enumerate(units) if unit.first < scope.stop and unit.last >= scope.start]
    if not inside:
        yield range(0)
        return
    first, stop = inside[0], inside[0] + 1
    between = keys[at + 1 : units[first].first]
    is_of_the_whole = not {"both", "that", "between", "all"}.isdisjoint(between[:3]) or keys[at] == "outside"
    while stop in inside and (is_of_the_whole or links[stop] == "or"):
        stop += 1
    if keys[at] in ("except", "excluding", "other", "without"):  # "except interns and contractors"
        while stop < len(units) and links[stop] == "and" and is_plural(keys[units[stop].last]):
            stop += 1
    yield range(first, stop)
    narrows = units[first].lead in NARROWING - {"that"} and keys[at] not in NARROWING
    if (units[first].is_an_amount or narrows) and any(key.isalpha() and not is_light(key) for key in between):
        yield range(0)  # "did not pay the $50 fee"
    if len(inside) > 1 and not links[first + 1]:
        if units[first + 1].is_numeric and not units[first + 1].lead:
            yield range(first + 1, first + 2)
        if units[first].anchor is None:
            yield range(first, inside[-1] + 1)


def _denying(units: Sequence[Unit], links: Sequence[str], spans: Sequence[range]) -> list[_Item]:
    items = {n: _Item(link, unit.atom) for n, (link, unit) in enumerate(zip(links, units, strict=True))}
    for span in sorted(spans, key=len):
        if inner := [items.pop(n) for n in span if n in items]:
            items[span.start] = _Item(inner[0].link, denial(_joined(inner, _PRECEDENCES[0])))
    return [items[n] for n in sorted(items)]


def _joined(items: Sequence[_Item], order: Sequence[str]) -> Proposition:
    if len(items) == 1:
        return items[0].proposition
    runs: list[list[_Item]] = []
    for item in items:
        if not runs or item.link == order[0]:
            runs.append([])
        runs[-1].append(item)
    parts = [_joined(run, order[1:]) for run in runs]
    return any_of(parts) if order[0] == "or" else all_of(parts)
