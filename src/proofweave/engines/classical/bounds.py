"""Lazy clause generation: a SAT solver that also narrows the bounds of whole unknowns, and says why in clauses.

Unknown n has two *sides*: 2n is the unknown itself, and 2n + 1 its negative. So every bound is a lower bound on a
side, and `side ^ 1` is the opposite one. A literal for a bound is made when it is first needed.
"""

from bisect import bisect_left
from collections import deque
from dataclasses import dataclass

from proofweave.engines.classical.sat import Sat
from proofweave.kernel.core.limits import Fuel


@dataclass(eq=False, slots=True)
class Row:
    """If `guard` is true, the `sides` times their `weights`, which are positive, add up to at most `limit`."""

    guard: int
    sides: list[int]
    weights: list[int]
    limit: int
    is_queued: bool = False


class BoundsSat(Sat):
    """`bounds` gives the side and the least value that a literal states.

    `sums` has the row that a clause comes from: such a clause denies the guard, and one bound on each side.
    `orders` are the clauses which say that a bound implies a weaker one.
    """

    def __init__(self, fuel: Fuel) -> None:
        super().__init__(fuel)
        self.least: list[int | None] = []
        self.bounds: dict[int, tuple[int, int]] = {}
        self.sums: dict[int, Row] = {}
        self.orders: set[int] = set()
        self._variables = 0
        self._why: list[int] = []
        self._ladders: list[tuple[list[int], list[int]]] = []
        self._rows_on: list[list[Row]] = []
        self._guarded: dict[int, list[Row]] = {}
        self._waiting: deque[Row] = deque()
        self._changes: list[tuple[int, int, int | None, int]] = []
        self._read = 0

    def variable(self) -> int:
        self._variables += 1
        self._introduce(self._variables)
        return self._variables

    def unknown(self) -> int:
        """The first side of a new unknown."""
        self.least += None, None
        self._why += 0, 0
        self._rows_on += [], []
        self._ladders.append(([], []))
        return len(self.least) - 2

    def at_least(self, side: int, value: int) -> int:
        """The literal of a bound. During a search, a new one must lie within the present bounds."""
        step = 1 - value if side & 1 else value
        steps, literals = self._ladders[side >> 1]
        place = bisect_left(steps, step)
        if place == len(steps) or steps[place] != step:
            self.fuel.burn(5)
            new = self.variable()
            self.bounds[new], self.bounds[-new] = (side & ~1, step), (side | 1, 1 - step)
            steps.insert(place, step)
            literals.insert(place, new)
            for lower in range(max(place - 1, 0), min(place + 1, len(steps) - 1)):
                clause = [literals[lower], -literals[lower + 1]]
                self.orders.add(self._attach(clause) if self._marks else self.add(clause))
        return -literals[place] if side & 1 else literals[place]

    def add_row(self, row: Row) -> None:
        for side in row.sides:
            self._rows_on[side].append(row)
        self._guarded.setdefault(row.guard, []).append(row)
        self._wake([row])

    def _wake(self, rows: list[Row]) -> None:
        true = self.true
        for row in rows:
            if not row.is_queued and -row.guard not in true:
                row.is_queued = True
                self._waiting.append(row)

    def _undo(self, level: int) -> None:
        super()._undo(level)
        self._read, changes = min(self._read, len(self._trail)), self._changes
        while changes and changes[-1][0] >= self._read:
            _, side, self.least[side], self._why[side] = changes.pop()
        while self._waiting:
            self._waiting.pop().is_queued = False

    def _propagate(self) -> int | None:
        while (conflict := super()._propagate()) is None:
            self._read_trail()
            while self._waiting and self._head == len(self._trail):
                row = self._waiting.popleft()
                row.is_queued = False
                if (conflict := self._narrow(row)) is not None:
                    return conflict
            if self._head == len(self._trail):
                break
        return conflict

    def _read_trail(self) -> None:
        trail, least, why, bounds, guarded = self._trail, self.least, self._why, self.bounds, self._guarded
        for position in range(self._read, len(trail)):
            literal = trail[position]
            if literal in bounds:
                side, value = bounds[literal]
                old = least[side]
                if old is None or old < value:
                    self._changes.append((position, side, old, why[side]))
                    least[side], why[side] = value, literal
                    if rows := self._rows_on[side]:
                        self._wake(rows)
            elif literal in guarded:
                self._wake(guarded[literal])
        self._read = len(trail)

    def _narrow(self, row: Row) -> int | None:
        """Deny the guard of a row that cannot hold, or else bound each side by the room that the others leave."""
        least, room, unbounded = self.least, row.limit, list[int]()
        self.fuel.burn(1 + len(row.sides))
        for side, weight in zip(row.sides, row.weights, strict=True):
            if (value := least[side]) is None:
                unbounded.append(side)
            else:
                room -= weight * value
        if room < 0 and not unbounded:
            if row.guard in self.true:
                return self._explained(row)
            if -row.guard not in self.true:
                self._assign(-row.guard, self._explained(row))
        elif row.guard in self.true and len(unbounded) < 2:
            for side, weight in zip(row.sides, row.weights, strict=True):
                most, opposite = (least[side] or 0) + room // weight, least[side ^ 1]
                if (opposite is None or opposite < -most) and (not unbounded or side == unbounded[0]):
                    bound = self.at_least(side ^ 1, -most)
                    self._assign(bound, self._explained(row, side, bound))
        return None

    def _explained(self, row: Row, narrowed: int = -1, bound: int = 0) -> int:
        why, number = self._why, len(self.clauses)
        self.fuel.burn(3 + len(row.sides))
        self.clauses.append([-row.guard, *[bound if side == narrowed else -why[side] for side in row.sides]])
        self.sums[number] = row
        return number

    def _choice(self) -> int:
        """Once every literal has a value, an unknown that is still open takes its value nearest to 0."""
        if literal := super()._choice():
            return literal
        least = self.least
        for side in range(0, len(least), 2):
            low, minus_high = least[side], least[side + 1]
            if low is None or minus_high is None or low < -minus_high:
                self.fuel.burn(side >> 4)
                if minus_high is not None and minus_high >= 0:
                    return self.at_least(side, -minus_high)
                return self.at_least(side + 1, -low) if low is not None and low >= 0 else self.at_least(side, 0)
        return 0
