"""Lays out a Kripke countermodel for `page/kripke.html`: the worlds on a ring, with the actual one on the left."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from proofweave.records.model import World
from proofweave.report.wording import shortened

MAX_DRAWN = 8
_MAX_ATOMS, _MAX_LETTERS = 8, 30
_LETTER, _LINE, _PAD = 7.3, 17, 10  # in pixels
_LOOP, _ARROW = 26, 9

Point = tuple[float, float]


class Card(NamedTuple):
    """A world, by its centre. `atoms` pairs each text with whether it is true there."""

    name: str
    x: float
    y: float
    atoms: list[tuple[str, bool]]


class Arrow(NamedTuple):
    """An SVG path with its arrowheads, and the modalities that it stands for, written at `x` and `y`."""

    path: str
    heads: list[str]
    label: str
    x: float
    y: float


class Drawing(NamedTuple):
    """`box` is the SVG's left, top, width and height. All cards have the size `width` by `height`."""

    box: tuple[int, int, int, int]
    width: float
    height: float
    cards: list[Card]
    arrows: list[Arrow]


def draw(worlds: Sequence[World]) -> Drawing | None:
    """None if there are no worlds, or too many to follow. The worlds come from a record, and may hold anything."""
    if not 0 < len(worlds) <= MAX_DRAWN:
        return None
    atoms = [_atoms(world) for world in worlds]
    width = max([14, *(len(text) for lines in atoms for text, _ in lines)]) * _LETTER + 2 * _PAD
    height = (1 + max(map(len, atoms))) * _LINE + 2 * _PAD
    spread = 1 / (2 * math.sin(math.pi / len(worlds))) if worlds[1:] else 0
    stretch = 1.25 if worlds[4:] else 1
    across, down = (width + 170) * spread * stretch, (height + 100) * spread * stretch
    turns = [2 * math.pi * n / len(worlds) for n in range(len(worlds))]
    cards = [
        Card(
            f"w{n}" if n else "w0, actual", round(-across * math.cos(turn), 1), round(-down * math.sin(turn), 1), lines
        )
        for n, (turn, lines) in enumerate(zip(turns, atoms, strict=True))
    ]
    arrows = [*_loops(worlds, cards, height), *_links(worlds, cards, (width, height))]
    xs = [card.x + side * width / 2 for card in cards for side in (-1, 1)]
    xs += [arrow.x + side * len(arrow.label) * _LETTER / 2 for arrow in arrows for side in (-1, 1)]
    ys = [card.y + side * height / 2 for card in cards for side in (-1, 1)]
    ys += [arrow.y + side * _LINE / 2 for arrow in arrows for side in (-1, 1)]
    left, top = round(min(xs)) - _PAD, round(min(ys)) - _PAD
    return Drawing((left, top, round(max(xs)) + _PAD - left, round(max(ys)) + _PAD - top), width, height, cards, arrows)


def _atoms(world: World) -> list[tuple[str, bool]]:
    signed = sorted([*((atom, True) for atom in world["true"]), *((atom, False) for atom in world["false"])])
    return [(shortened(atom if holds else f"not {atom}", _MAX_LETTERS), holds) for atom, holds in signed[:_MAX_ATOMS]]


def _seeing(worlds: Sequence[World], source: int, target: int) -> list[str]:
    return [modality for modality, seen in worlds[source]["sees"].items() if target in seen]


def _label(modalities: Sequence[str]) -> str:
    return shortened(", ".join(modalities), 2 * _MAX_LETTERS)


def _loops(worlds: Sequence[World], cards: Sequence[Card], height: float) -> Iterator[Arrow]:
    """A world that sees itself has a loop on its outer side."""
    for n, card in enumerate(cards):
        if modalities := _seeing(worlds, n, n):
            side = 1 if card.y > 0 else -1
            edge = card.y + side * height / 2
            start, end, peak = (card.x - 12, edge), (card.x + 12, edge), edge + side * _LOOP
            turns = (card.x - 26, peak), (card.x + 26, peak)
            path = f"M{_points(start)} C{_points(*turns, end)}"
            yield Arrow(path, [_head(turns[1], end)], _label(modalities), card.x, peak + side * 4)


def _links(worlds: Sequence[World], cards: Sequence[Card], size: Point) -> Iterator[Arrow]:
    """Between two worlds: one arrow for the modalities that go both ways, and one for each single direction."""
    for one, other in combinations(range(len(cards)), 2):
        forth, back = _seeing(worlds, one, other), _seeing(worlds, other, one)
        kinds = [
            ([name for name in forth if name in back], True, True),
            ([name for name in forth if name not in back], True, False),
            ([name for name in back if name not in forth], False, True),
        ]
        kinds = [kind for kind in kinds if kind[0]]
        start, end = _border(cards[one], cards[other], size), _border(cards[other], cards[one], size)
        length = math.dist(start, end)
        normal = (start[1] - end[1]) / length, (end[0] - start[0]) / length
        is_a_chord = other - one not in (1, len(cards) - 1)
        for n, (modalities, at_end, at_start) in enumerate(kinds):
            bend, along = 48 * (n - (len(kinds) - 1) / 2), 0.3 if is_a_chord else 0.5
            middle = (start[0] + end[0]) / 2 + bend * normal[0], (start[1] + end[1]) / 2 + bend * normal[1]
            heads = [_head(middle, tip) for tip, is_pointed in ((end, at_end), (start, at_start)) if is_pointed]
            x, y = (
                round((1 - along) ** 2 * a + 2 * along * (1 - along) * b + along**2 * c, 1)
                for a, b, c in zip(start, middle, end, strict=True)
            )
            yield Arrow(f"M{_points(start)} Q{_points(middle, end)}", heads, _label(modalities), x, y)


def _border(card: Card, towards: Card, size: Point) -> Point:
    """Where the line between two centres leaves the first card."""
    dx, dy = towards.x - card.x, towards.y - card.y
    share = 1 / max(abs(dx) / (size[0] / 2 + 2), abs(dy) / (size[1] / 2 + 2))
    return card.x + dx * share, card.y + dy * share


def _head(tail: Point, tip: Point) -> str:
    angle = math.atan2(tip[1] - tail[1], tip[0] - tail[0])
    barbs = ((tip[0] - _ARROW * math.cos(angle + x), tip[1] - _ARROW * math.sin(angle + x)) for x in (-0.42, 0.42))
    return _points(tip, *barbs)


def _points(*points: Point) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
