"""Turns each triple of an ontology into statements, or lists it as left out. Only what says nothing is passed over."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from rdflib import OWL, RDF, RDFS, XSD, BNode, Graph, Literal, URIRef
from rdflib.term import Node

from proofweave.cases.model import LeftOut
from proofweave.cases.owl import expressions
from proofweave.cases.owl.expressions import BOTTOM, CONSTRUCTORS, EVERYTHING, STRUCTURE, TOP, Bounds, Expressions
from proofweave.cases.owl.names import SWRL, is_built_in, is_own, names_of
from proofweave.syntax.sentences import MAX_DISTINCT

Triple = tuple[Node, Node, Node]

_ANNOTATIONS = (
    RDFS.label, RDFS.comment, RDFS.seeAlso, RDFS.isDefinedBy, OWL.versionInfo, OWL.versionIRI, OWL.priorVersion,
    OWL.deprecated, OWL.backwardCompatibleWith, OWL.incompatibleWith, OWL.annotatedSource, OWL.annotatedProperty,
    OWL.annotatedTarget,
)  # fmt: skip
_NO_INDIVIDUALS = (
    OWL.Class, OWL.ObjectProperty, OWL.DatatypeProperty, OWL.AnnotationProperty, OWL.OntologyProperty, OWL.Ontology,
    OWL.Restriction, OWL.Axiom, OWL.Annotation, OWL.DeprecatedClass, OWL.DeprecatedProperty, RDFS.Class, RDFS.Datatype,
    RDF.Property, RDF.List,
)  # fmt: skip
_PROPERTIES = (OWL.ObjectProperty, OWL.DatatypeProperty)
_TRUE_IF_EMPTY = (
    OWL.TransitiveProperty, OWL.SymmetricProperty, OWL.AsymmetricProperty, OWL.IrreflexiveProperty,
    OWL.FunctionalProperty, OWL.InverseFunctionalProperty,
)  # fmt: skip
_BETWEEN_PROPERTIES = (OWL.equivalentProperty, OWL.inverseOf, OWL.propertyDisjointWith)
_OF_EVERYTHING = {
    OWL.oneOf,
    OWL.hasValue,
    OWL.topObjectProperty,
    OWL.topDataProperty,
    OWL.imports,
    URIRef(SWRL + "Imp"),
}
_MAX_PAIRED = 12


class Axioms:
    """`statements` say all that the ontology says in ALC, and `left_out` has the axioms that say more."""

    def __init__(self, graph: Graph) -> None:
        self._graph, self._annotations = graph, {*_ANNOTATIONS, *graph.subjects(RDF.type, OWL.AnnotationProperty)}
        self._declared = {subject for kind in _PROPERTIES for subject in graph.subjects(RDF.type, kind)}
        self._annotations -= self._declared
        self._no_individuals = {subject for kind in _NO_INDIVIDUALS for subject in graph.subjects(RDF.type, kind)}
        self._no_individuals -= set(graph.subjects(RDF.type, OWL.NamedIndividual))
        self._loaded = {*graph.subjects(RDF.type, OWL.Ontology), *graph.objects(None, OWL.versionIRI)}
        triples = [triple for triple in graph if not self._is_annotation(triple)]
        self.names = names_of({node for triple in triples for node in triple})
        self._classes = Expressions(graph, self.names)
        self.statements: set[str] = set()
        self.left_out: list[LeftOut] = []
        values = [triple for triple in triples if is_own(triple[1]) and isinstance(triple[2], Literal)]
        for triple in set(triples).difference(values):
            self._read(triple)
        constrained = {name for axiom in self.left_out for name in axiom.names}
        for triple in values:  # a value that no axiom speaks of says nothing more of its individual
            name = self.names[triple[1]]
            self._leave_out(triple, None, only_about=() if name in constrained else (name,))

    def _is_annotation(self, triple: Triple) -> bool:
        subject, predicate, _ = triple
        if predicate in self._annotations or subject in self._annotations:
            return True
        return is_own(predicate) and predicate not in self._declared and subject in self._no_individuals

    def _leave_out(self, triple: Triple, unless_empty: Sequence[str] | None, only_about: Sequence[str] = ()) -> None:
        parts = self._classes.parts(*triple)
        names = only_about or sorted({self.names[part] for part in parts if is_own(part) and part in self.names})
        is_unnamed = any(isinstance(node, BNode) for node in triple) and (is_own(triple[1]) or triple[1] == OWL.sameAs)
        is_universal = OWL.topObjectProperty in parts
        axiom = LeftOut(
            axiom=self._classes.shown(*triple),
            names=list(names),
            unless_empty=[] if is_universal else sorted(set(unless_empty or ())),
            is_global=not names or is_unnamed or not _OF_EVERYTHING.isdisjoint(parts),
        )
        self.left_out.append(axiom)

    def _include(self, triple: Triple, *pairs: tuple[Bounds, Bounds]) -> None:
        """The first class of each pair is in the second. If one is outside ALC, what follows within ALC is kept."""
        for small, large in pairs:
            if small.lower != BOTTOM and large.upper != TOP:
                self.statements.add(f"{_bare(small.lower)} SubClassOf {_bare(large.upper)}")
        if inexact := [small.empty_without for small, large in pairs if not (small.is_exact and large.is_exact)]:
            self._leave_out(triple, None if None in inexact else [name for names in inexact for name in names or ()])

    def _equate(self, triple: Triple, one: Bounds, other: Bounds) -> None:
        if one.is_exact and other.is_exact:
            self.statements.add(f"{_bare(one.lower)} EquivalentTo {_bare(other.lower)}")
        else:
            self._include(triple, (one, other), (other, one))

    def _separate(self, triple: Triple, members: Sequence[Node]) -> None:
        """Many classes are halved, so that the statements do not grow with the square of their number."""
        self._include(triple, *_apart([self._classes.of(member) for member in members]))

    def _read(self, triple: Triple) -> None:
        (subject, predicate, value), classes = triple, self._classes
        is_part = predicate in STRUCTURE or str(predicate).startswith((SWRL, str(XSD)))
        if (is_part and isinstance(subject, BNode)) or (predicate == OWL.imports and value in self._loaded):
            return
        if predicate == RDF.type:
            self._read_type(triple)
        elif predicate == RDFS.subClassOf:
            self._include(triple, (classes.of(subject), classes.of(value)))
        elif predicate == OWL.equivalentClass:
            self._equate(triple, classes.of(subject), classes.of(value))
        elif predicate in CONSTRUCTORS:
            self._equate(triple, classes.of(subject), classes.built(*triple))
        elif predicate == OWL.disjointWith:
            self._separate(triple, (subject, value))
        elif predicate == OWL.disjointUnionOf:
            self._equate(triple, classes.of(subject), classes.built(subject, OWL.unionOf, value))
            self._separate(triple, classes.members(value))
        elif predicate in (RDFS.domain, RDFS.range) and (role := classes.role(subject)):
            linked, bound = expressions.some(role, EVERYTHING), classes.of(value)
            self._include(triple, (linked, bound if predicate == RDFS.domain else expressions.only(role, bound)))
        elif is_own(subject) and is_own(value) and (fact := self._fact(*triple)):
            self.statements.add(fact)
        else:
            self._leave_out(triple, self._true_without(*triple))

    def _fact(self, subject: Node, predicate: Node | None, value: Node) -> str | None:
        one, other = self.names[subject], self.names[value]
        if predicate in (OWL.sameAs, OWL.differentFrom):
            return f"{one} {'=' if predicate == OWL.sameAs else '!='} {other}"
        return f"{role}({one}, {other})" if (role := self._classes.role(predicate)) else None

    def _true_without(self, subject: Node, predicate: Node, value: Node) -> list[str] | None:
        """The classes and properties that make an axiom true by being empty, if there are any."""
        nodes: Sequence[Node] = ()
        if predicate in (RDFS.subPropertyOf, RDFS.domain, RDFS.range, OWL.hasKey) or value in _TRUE_IF_EMPTY:
            nodes = [subject]
        elif predicate in _BETWEEN_PROPERTIES:
            nodes = [subject, value]
        elif predicate == OWL.propertyChainAxiom:
            nodes = self._classes.members(value)[:1]
        return [self.names[node] for node in nodes] if all(map(is_own, nodes)) else None

    def _read_type(self, triple: Triple) -> None:
        (subject, _, kind), graph, classes = triple, self._graph, self._classes
        is_rule_part = str(kind).startswith(SWRL) and kind not in _OF_EVERYTHING
        if kind in (*_NO_INDIVIDUALS, OWL.NamedIndividual, OWL.Thing) or is_rule_part:
            return
        lists = [*graph.objects(subject, OWL.members), *graph.objects(subject, OWL.distinctMembers)]
        members = classes.members(lists[0]) if len(lists) == 1 else []
        if kind == OWL.AllDisjointClasses and members:
            self._separate(triple, members)
        elif kind == OWL.AllDifferent and 1 < len(members) <= MAX_DISTINCT and all(map(is_own, members)):
            self.statements.add(f"distinct {', '.join(self.names[member] for member in members)}")
        elif kind == OWL.NegativePropertyAssertion and (fact := self._denied(subject)):
            self.statements.add(f"not {fact}")
        elif (is_built_in(kind) and kind != OWL.Nothing) or not is_own(subject):
            self._leave_out(triple, self._true_without(*triple))
        else:
            bounds = classes.of(kind)
            if bounds.upper != TOP:
                self.statements.add(
                    f"{bounds.upper if is_own(kind) else f'({_bare(bounds.upper)})'}({self.names[subject]})"
                )
            if not bounds.is_exact:
                self._leave_out(triple, None)

    def _denied(self, node: Node) -> str | None:
        links = OWL.sourceIndividual, OWL.assertionProperty, OWL.targetIndividual
        parts = [list(self._graph.objects(node, link)) for link in links]
        return self._fact(*(part[0] for part in parts)) if all(len(x) == 1 and is_own(x[0]) for x in parts) else None


def _apart(classes: list[Bounds]) -> Iterator[tuple[Bounds, Bounds]]:
    if len(classes) <= _MAX_PAIRED:
        yield from ((one, expressions.complement(other)) for one, other in combinations(classes, 2))
        return
    first, second = classes[: len(classes) // 2], classes[len(classes) // 2 :]
    for one in _unions(first):
        yield from ((one, expressions.complement(other)) for other in _unions(second))
    yield from (*_apart(first), *_apart(second))


def _unions(classes: list[Bounds]) -> list[Bounds]:
    return [expressions.union(classes[start : start + 100]) for start in range(0, len(classes), 100)]


def _bare(text: str) -> str:
    """Without brackets around the whole. A class that starts with one is in brackets whole."""
    return text[1:-1] if text.startswith("(") else text
