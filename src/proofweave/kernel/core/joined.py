"""A union of sets that is not written out until it is read."""

from collections.abc import Iterable, Iterator, Set
from functools import cached_property

_EMPTY: frozenset[str] = frozenset()
_SMALL = 32


class _Joined(Set[str]):
    """Each step of a chain rests on all that the one before does. Sharing that keeps time and memory linear."""

    def __init__(self, parts: list[Set[str]]) -> None:
        self._parts = parts

    @cached_property
    def _members(self) -> frozenset[str]:
        members, seen, queue = set[str](), set[int](), list(self._parts)
        for part in queue:
            if id(part) in seen:
                continue
            seen.add(id(part))
            if not isinstance(part, _Joined):
                members.update(part)
            elif "_members" in vars(part):
                members.update(part._members)
            else:
                queue += part._parts
        return frozenset(members)

    @classmethod
    def _from_iterable(cls, members: Iterable[str]) -> frozenset[str]:  # type: ignore[override]
        return frozenset(members)

    def __bool__(self) -> bool:
        return True

    def __contains__(self, name: object) -> bool:
        return name in self._members

    def __iter__(self) -> Iterator[str]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)

    def __hash__(self) -> int:
        return hash(self._members)


def union(sets: Iterable[Set[str]]) -> Set[str]:
    filled = [one for one in sets if one]
    if len(filled) < 2:
        return filled[0] if filled else _EMPTY
    if all(isinstance(one, frozenset) and len(one) <= _SMALL for one in filled):
        return _EMPTY.union(*filled)
    return _Joined(filled)
