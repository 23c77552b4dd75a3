"""The names that statements use for an ontology's classes, properties and individuals."""

import re
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from unicodedata import normalize
from urllib.parse import unquote

from rdflib import OWL, RDF, RDFS, XSD, URIRef
from rdflib.term import Node

from proofweave.syntax.description import is_plain_name

SWRL = "http://www.w3.org/2003/11/swrl#"
_BUILT_IN = {str(OWL): "owl", str(RDF): "rdf", str(RDFS): "rdfs", str(XSD): "xsd", SWRL: "swrl"}
_QUOTABLE = re.compile(r'[^"“”’\x00-\x1f]{1,200}')


def is_built_in(node: Node) -> bool:
    return isinstance(node, URIRef) and str(node).startswith(tuple(_BUILT_IN))


def is_own(node: Node | None) -> bool:
    """Whether it is a name that the ontology gives."""
    return isinstance(node, URIRef) and not is_built_in(node)


def names_of(nodes: Iterable[Node]) -> dict[Node, str]:
    """Each IRI is known by its last part, or whole if another ends alike. What is no plain name is put in quotes."""
    iris = {node: normalize("NFC", str(node)) for node in nodes if isinstance(node, URIRef)}
    ends = {node: normalize("NFC", unquote(re.split(r"[#/:]", iri)[-1])) for node, iri in iris.items()}
    uses = Counter(end for node, end in ends.items() if is_own(node))
    names: dict[Node, str] = {
        node: _written(end if end and uses[end] == 1 else iris[node], node) for node, end in ends.items()
    }
    for node in filter(is_built_in, ends):
        names[node] = f"{_BUILT_IN[iris[node].partition('#')[0] + '#']}:{ends[node]}"
    return names


def _written(name: str, iri: URIRef) -> str:
    if is_plain_name(name):
        return name
    return f'"{name if _QUOTABLE.fullmatch(name) else sha256(ascii(str(iri)).encode()).hexdigest()}"'
