"""OWL's class expressions, read from their triples, and written in Manchester's words as far as they are in ALC."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from rdflib import OWL, RDF, RDFS, BNode, Graph, Literal
from rdflib.term import Node

from proofweave.cases.owl.names import is_built_in, is_own
from proofweave.errors import InputError

TOP, BOTTOM = "owl:Thing", "owl:Nothing"
BOOLEAN = (OWL.intersectionOf, OWL.unionOf, OWL.complementOf)
_AT_LEAST = (OWL.minCardinality, OWL.minQualifiedCardinality)
_AT_MOST = (OWL.maxCardinality, OWL.maxQualifiedCardinality)
_EXACTLY = (OWL.cardinality, OWL.qualifiedCardinality)
_RESTRICTIONS = (OWL.someValuesFrom, OWL.allValuesFrom, OWL.hasValue, OWL.hasSelf, *_AT_LEAST, *_AT_MOST, *_EXACTLY)
CONSTRUCTORS = (*BOOLEAN, OWL.oneOf, *_RESTRICTIONS)
_MAX_DEPTH = 20
_MAX_LENGTH = 9_000  # two classes must fit in one statement


class Bounds(NamedTuple):
    """A class lies between two of ALC, which are the same if it is in ALC itself.

    It is empty if all the classes and properties in `empty_without` are. That is None where no such names are known.
    """

    lower: str = BOTTOM
    upper: str = TOP
    empty_without: tuple[str, ...] | None = None

    @property
    def is_exact(self) -> bool:
        return self.lower == self.upper


EVERYTHING, NOTHING = Bounds(TOP, TOP), Bounds(BOTTOM, BOTTOM, ())


def _joined(word: str, classes: list[str], neutral: str, absorbing: str) -> str:
    kept = [one for one in classes if one != neutral] or [neutral]
    return absorbing if absorbing in kept else kept[0] if len(kept) == 1 else f"({f' {word} '.join(kept)})"


def _sides(parts: list[Bounds]) -> tuple[list[str], list[str]]:
    return [part.lower for part in parts], [part.upper for part in parts]


def _fitted(bounds: Bounds) -> Bounds:
    is_short = max(len(bounds.lower), len(bounds.upper)) <= _MAX_LENGTH
    return bounds if is_short else Bounds(empty_without=bounds.empty_without)


def intersection(parts: list[Bounds]) -> Bounds:
    lower, upper = (_joined("and", side, TOP, BOTTOM) for side in _sides(parts))
    return _fitted(Bounds(lower, upper, next((x.empty_without for x in parts if x.empty_without is not None), None)))


def union(parts: list[Bounds]) -> Bounds:
    lower, upper = (_joined("or", side, BOTTOM, TOP) for side in _sides(parts))
    names = tuple(name for part in parts for name in part.empty_without or ())
    return _fitted(Bounds(lower, upper, None if any(part.empty_without is None for part in parts) else names))


def complement(inner: Bounds) -> Bounds:
    upper, lower = ({TOP: BOTTOM, BOTTOM: TOP}.get(one, f"not {one}") for one in inner[:2])
    return _fitted(Bounds(lower, upper))


def some(role: str, filler: Bounds) -> Bounds:
    lower, upper = (BOTTOM if one == BOTTOM else f"{role} some {one}" for one in filler[:2])
    return _fitted(Bounds(lower, upper, (role,)))


def only(role: str, filler: Bounds) -> Bounds:
    lower, upper = (TOP if one == TOP else f"{role} only {one}" for one in filler[:2])
    return _fitted(Bounds(lower, upper))


class Expressions:
    """`data_properties` are those whose values are literals."""

    def __init__(self, graph: Graph, names: Mapping[Node, str]) -> None:
        self._graph, self._names = graph, names
        self._known: dict[tuple[Node | None, int], Bounds] = {}
        datatypes = set(graph.subjects(RDF.type, RDFS.Datatype))
        self.data_properties = {
            *graph.subjects(RDF.type, OWL.DatatypeProperty),
            *(predicate for _, predicate, value in graph if isinstance(value, Literal)),
            *(
                subject
                for subject, values in graph.subject_objects(RDFS.range)
                if values in datatypes or (is_built_in(values) and values not in (OWL.Thing, OWL.Nothing))
            ),
        }

    def role(self, node: Node | None) -> str | None:
        """The name of an object property. An inverse, a data property and a built-in one are outside ALC."""
        return self._names[node] if node is not None and is_own(node) and node not in self.data_properties else None

    def members(self, head: Node | None) -> list[Node]:
        found, seen = [], {head}
        while head != RDF.nil:
            firsts, rests = (list(self._graph.objects(head, link)) if head else [] for link in (RDF.first, RDF.rest))
            if len(firsts) != 1 or len(rests) != 1 or rests[0] in seen:
                raise InputError("it has a list of members that is broken, or is no list")
            found.append(firsts[0])
            seen.add(head := rests[0])
        return found

    def of(self, node: Node | None, depth: int = 0) -> Bounds:
        if node in (OWL.Thing, OWL.Nothing):
            return EVERYTHING if node == OWL.Thing else NOTHING
        if node is not None and is_own(node):
            return Bounds(name := self._names[node], name, (name,))
        if not isinstance(node, BNode) or depth > _MAX_DEPTH:
            return Bounds()
        if (node, depth) not in self._known:
            ways = [(how, what) for how, what in self._graph.predicate_objects(node) if how in CONSTRUCTORS]
            self._known[node, depth] = self.built(node, *ways[0], depth + 1) if len(ways) == 1 else Bounds()
        return self._known[node, depth]

    def built(self, node: Node, constructor: Node, argument: Node, depth: int = 0) -> Bounds:
        if constructor == OWL.complementOf:
            return complement(self.of(argument, depth))
        if constructor in BOOLEAN:
            parts = [self.of(member, depth) for member in self.members(argument)]
            return intersection(parts) if constructor == OWL.intersectionOf else union(parts)
        properties = list(self._graph.objects(node, OWL.onProperty))
        if len(properties) != 1 or constructor == OWL.oneOf:
            return Bounds()
        if role := self.role(properties[0]):
            return self._restricted(node, role, constructor, argument, depth)
        needs_a_value = is_own(properties[0]) and constructor in (OWL.someValuesFrom, OWL.hasValue)
        return Bounds(empty_without=(self._names[properties[0]],) if needs_a_value else None)

    def _restricted(self, node: Node, role: str, constructor: Node, argument: Node, depth: int) -> Bounds:
        if constructor in (OWL.someValuesFrom, OWL.allValuesFrom):
            return (some if constructor == OWL.someValuesFrom else only)(role, self.of(argument, depth))
        if constructor in (OWL.hasValue, OWL.hasSelf):
            return some(role, Bounds())
        fillers = list(self._graph.objects(node, OWL.onClass)) or [OWL.Thing]
        if len(fillers) > 1 or not str(argument).isdecimal() or (node, OWL.onDataRange, None) in self._graph:
            return Bounds()
        number, one = int(str(argument)[:9]), some(role, self.of(fillers[0], depth))

        def at_least(count: int) -> Bounds:
            return EVERYTHING if count == 0 else one if count == 1 else one._replace(lower=BOTTOM)

        least = EVERYTHING if constructor in _AT_MOST else at_least(number)
        return intersection([least, EVERYTHING if constructor in _AT_LEAST else complement(at_least(number + 1))])

    def parts(self, *roots: Node) -> list[Node]:
        """These nodes, and all that the unnamed ones among them are made of."""
        found, queue = dict.fromkeys(roots), list(roots)
        for node in queue:
            for pair in self._graph.predicate_objects(node) if isinstance(node, BNode) else ():
                queue += (new := [part for part in dict.fromkeys(pair) if part not in found])
                found.update(dict.fromkeys(new))
        return queue

    def shown(self, *nodes: Node) -> str:
        """In Turtle's notation, cut short. It does not depend on the order of the triples."""
        words = list(islice((word for node in nodes for word in self._words(node, 0)), 61))
        return " ".join(words if len(words) <= 60 else [*words[:60], "…"])

    def _words(self, node: Node, depth: int) -> Iterator[str]:
        if not isinstance(node, BNode):
            yield self._names.get(node) or repr(str(node)[:60])
        elif depth > 3:
            yield "…"
        elif (node, RDF.first, None) in self._graph:
            yield from ("(", *(word for one in self.members(node)[:20] for word in self._words(one, depth + 1)), ")")
        else:
            pairs = [pair for pair in self._graph.predicate_objects(node) if pair[0] in _SHOWN]
            entries = (" ".join([self._names[how], *self._words(what, depth + 1)]) for how, what in pairs)
            yield from f"[ {' ; '.join(sorted(entries))} ]".split()


STRUCTURE = (
    *CONSTRUCTORS, OWL.onProperty, OWL.onProperties, OWL.onClass, OWL.onDataRange, OWL.inverseOf, OWL.onDatatype,
    OWL.withRestrictions, OWL.datatypeComplementOf, OWL.members, OWL.distinctMembers, OWL.sourceIndividual,
    OWL.assertionProperty, OWL.targetIndividual, OWL.targetValue, RDF.first, RDF.rest,
)  # fmt: skip
"""The properties by which an unnamed node is made of its parts."""

_SHOWN = frozenset(STRUCTURE)
