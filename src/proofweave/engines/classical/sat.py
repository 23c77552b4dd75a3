"""A small clause-learning SAT solver that remembers where each clause came from."""

from heapq import heapify, heappop, heappush

from proofweave.kernel.core.limits import Fuel


class Sat:
    def __init__(self, fuel: Fuel) -> None:
        self.fuel = fuel
        self.clauses: list[list[int]] = []
        self.parents: dict[int, list[int]] = {}
        self.true: set[int] = set()
        self.level: dict[int, int] = {}
        self.phase: dict[int, bool] = {}
        self._watches: dict[int, list[int]] = {}
        self._reason: dict[int, int] = {}
        self._trail: list[int] = []
        self._marks: list[int] = []
        self._head = 0
        self._activity: dict[int, float] = {}
        self._bump = 1.0
        self._queue: list[tuple[float, int]] = []
        self._conflict: int | None = None

    def add(self, literals: list[int]) -> int:
        """Add a clause, and return its number."""
        if self._marks:
            self._undo(0)
        number, true = len(self.clauses), self.true
        clause = list(dict.fromkeys(literals))
        self.clauses.append(clause)
        for literal in clause:
            self._activity.setdefault(abs(literal), 0.0)
        if self._conflict is None and true.isdisjoint(clause):
            clause.sort(key=lambda literal: -literal in true)
            if -clause[0] in true:
                self._conflict = number
            elif len(clause) == 1 or -clause[1] in true:
                self._assign(clause[0], number)
            else:
                self._watch(number)
        return number

    def _watch(self, number: int) -> None:
        for literal in self.clauses[number][:2]:
            self._watches.setdefault(literal, []).append(number)

    def _assign(self, literal: int, reason: int) -> None:
        self.true.add(literal)
        self._trail.append(literal)
        self.level[abs(literal)], self._reason[abs(literal)] = len(self._marks), reason

    def _undo(self, level: int) -> None:
        mark = self._marks[level]
        for literal in self._trail[mark:]:
            self.true.discard(literal)
            self.phase[abs(literal)] = literal > 0
            heappush(self._queue, (-self._activity[abs(literal)], abs(literal)))
        del self._trail[mark:], self._marks[level:]
        self._head = mark

    def _propagate(self) -> int | None:
        """The number of a clause that has become false, if any has."""
        trail, watches = self._trail, self._watches
        while self._head < len(trail):
            false = -trail[self._head]
            self._head += 1
            if watches.get(false) and (conflict := self._move_watches(false)) is not None:
                return conflict
        return None

    def _move_watches(self, false: int) -> int | None:
        """Each clause that watches a false literal watches another, or has become unit, or is the conflict."""
        true, clauses, watching = self.true, self.clauses, self._watches[false]
        self.fuel.burn(len(watching))
        kept = self._watches[false] = []
        for position, number in enumerate(watching):
            clause = clauses[number]
            if clause[0] == false:
                clause[0], clause[1] = clause[1], false
            if clause[0] in true:
                kept.append(number)
                continue
            for index in range(2, len(clause)):
                if -clause[index] not in true:
                    clause[1], clause[index] = clause[index], false
                    self._watches.setdefault(clause[1], []).append(number)
                    break
            else:
                if -clause[0] in true:
                    kept += watching[position:]
                    return number
                self._assign(clause[0], number)
                kept.append(number)
        return None

    def _learn(self, conflict: int) -> None:
        """Resolve back to the first unique implication point, and jump to where the new clause is unit."""
        depth, level = len(self._marks), self.level
        seen, learnt, parents = set[int](), list[int](), list[int]()
        pending, position = 0, len(self._trail)
        while True:
            parents.append(conflict)
            for literal in self.clauses[conflict]:
                if (variable := abs(literal)) not in seen:
                    seen.add(variable)
                    self._activity[variable] += self._bump
                    if level[variable] == depth:
                        pending += 1
                    elif level[variable]:
                        learnt.append(literal)
                    else:
                        parents.append(-variable)
            position -= 1
            while abs(self._trail[position]) not in seen:
                position -= 1
            if not (pending := pending - 1):
                break
            conflict = self._reason[abs(self._trail[position])]
        self.fuel.burn(len(seen))
        learnt = [-self._trail[position], *sorted(learnt, key=lambda literal: -level[abs(literal)])]
        number = len(self.clauses)
        self.clauses.append(learnt)
        self.parents[number] = parents
        self._undo(level[abs(learnt[1])] if len(learnt) > 1 else 0)
        if len(learnt) > 1:
            self._watch(number)
        self._assign(learnt[0], number)
        self._bump *= 1.05
        if self._bump > 1e90:
            self._activity = {variable: score * 1e-90 for variable, score in self._activity.items()}
            self._bump *= 1e-90
            self._requeue()

    def _requeue(self) -> None:
        self._queue = [(-score, variable) for variable, score in self._activity.items()]
        heapify(self._queue)

    def solve(self) -> bool:
        true, fresh = self.true, True
        while self._conflict is None:
            if (conflict := self._propagate()) is not None:
                if self._marks:
                    self._learn(conflict)
                else:
                    self._conflict = conflict
                continue
            if len(self._trail) == len(self._activity):
                return True
            if fresh:
                self._requeue()
                fresh = False
            while (variable := heappop(self._queue)[1]) in true or -variable in true:
                pass
            self.fuel.burn()
            self._marks.append(len(self._trail))
            self._assign(variable if self.phase.get(variable) else -variable, -1)
        return False

    def core(self) -> list[int]:
        """After a failed `solve`, the clauses that the contradiction rests on, in the order of their adding."""
        first = self._conflict or 0
        # A negative entry stands for a variable that was fixed before any decision.
        stack, seen = [first, *(-abs(literal) for literal in self.clauses[first])], set[int]()
        while stack:
            if (item := stack.pop()) not in seen:
                seen.add(item)
                if item < 0:
                    reason = self._reason[-item]
                    stack += [reason, *(-abs(literal) for literal in self.clauses[reason])]
                else:
                    stack += self.parents.get(item, ())
        return sorted(item for item in seen if item >= 0)
