"""A small clause-learning SAT solver that remembers where each clause came from."""

from heapq import heapify, heappop, heappush

from proofweave.kernel.core.limits import Fuel

_FIRST_RESTART = 100  # conflicts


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
        self._unqueued: set[int] = set()

    @property
    def has_failed(self) -> bool:
        return self._conflict is not None

    def _introduce(self, variable: int) -> None:
        self._activity[variable] = 0.0
        heappush(self._queue, (0.0, variable))

    def add(self, literals: list[int]) -> int:
        """Add a clause, and return its number."""
        if self._marks:
            self._undo(0)
        number, true = len(self.clauses), self.true
        clause = list(dict.fromkeys(literals))
        self.clauses.append(clause)
        for literal in clause:
            if abs(literal) not in self._activity:
                self._introduce(abs(literal))
        if self._conflict is None and true.isdisjoint(clause):
            clause.sort(key=lambda literal: -literal in true)
            if -clause[0] in true:
                self._conflict = number
            elif len(clause) == 1 or -clause[1] in true:
                self._assign(clause[0], number)
            else:
                self._watch(number)
        return number

    def _attach(self, clause: list[int]) -> int:
        """Add a clause in the midst of a search. Neither of its first two literals is false."""
        self.clauses.append(clause)
        self._watch(len(self.clauses) - 1)
        return len(self.clauses) - 1

    def _watch(self, number: int) -> None:
        for literal in self.clauses[number][:2]:
            self._watches.setdefault(literal, []).append(number)

    def _assign(self, literal: int, reason: int) -> None:
        self.true.add(literal)
        self._trail.append(literal)
        variable = abs(literal)
        self.level[variable] = len(self._marks)
        self._reason[variable] = reason

    def _undo(self, level: int) -> None:
        mark, phase, unqueued = self._marks[level], self.phase, self._unqueued
        undone = self._trail[mark:]
        self.true.difference_update(undone)
        for literal in undone:
            variable = abs(literal)
            phase[variable] = literal > 0
            if variable in unqueued:
                unqueued.remove(variable)
                heappush(self._queue, (-self._activity[variable], variable))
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
                    self._unqueued.add(variable)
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
        learnt = [literal for literal in learnt if not self._is_implied(abs(literal), seen, parents)]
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

    def _is_implied(self, variable: int, seen: set[int], parents: list[int]) -> bool:
        """Whether the rest of a new clause implies one of its literals, which can then be left out."""
        if (reason := self._reason[variable]) < 0:
            return False
        level, fixed = self.level, list[int]()
        for other in map(abs, self.clauses[reason]):
            if other not in seen:
                if level[other]:
                    return False
                fixed.append(-other)
        parents += reason, *fixed
        return True

    def _requeue(self) -> None:
        self._queue = [(-score, variable) for variable, score in self._activity.items()]
        heapify(self._queue)

    def settle(self) -> bool:
        """Propagate, and learn from each conflict. False if the clauses cannot all hold."""
        while self._conflict is None and (conflict := self._propagate()) is not None:
            if self._marks:
                self._learn(conflict)
            else:
                self._conflict = conflict
        return self._conflict is None

    def _decide(self, literal: int) -> None:
        self.fuel.burn()
        self._marks.append(len(self._trail))
        self._assign(literal, -1)

    def _choice(self) -> int:
        """The most active open variable, with the sign that it last had. 0 if none is open."""
        true = self.true
        while len(self._trail) < len(self._activity):
            variable = heappop(self._queue)[1]
            self._unqueued.add(variable)
            if variable not in true and -variable not in true:
                return variable if self.phase.get(variable) else -variable
        return 0

    def try_to_prove(self, literal: int) -> None:
        """Before a search: deny a literal for as long as that leads straight to a conflict."""
        while self.settle() and literal not in self.true and -literal not in self.true:
            self._decide(-literal)
            self.settle()
            if self._marks:
                self._undo(0)
                return

    def solve(self) -> bool:
        patience = _FIRST_RESTART
        restart = len(self.parents) + patience
        while self.settle():
            if len(self.parents) >= restart and self._marks:
                patience += patience // 5
                restart = len(self.parents) + patience
                self._undo(0)
            if not (literal := self._choice()):
                return True
            self._decide(literal)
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
