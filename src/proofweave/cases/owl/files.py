"""Opens a policy's OWL files. Nothing else is ever opened or fetched: an import is listed as left out."""

import logging
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from rdflib import OWL, RDF, RDFS, Graph, Literal

from proofweave.cases.glossary import MAX_ENTRY
from proofweave.cases.model import MAX_PREMISES
from proofweave.cases.owl.axioms import Axioms
from proofweave.errors import InputError

MAX_BYTES = 32 * 10**6
_TURTLE = (".ttl", ".nt")
_ADVICE = "An ontology is read from RDF/XML (.owl, .rdf), Turtle (.ttl) or N-Triples (.nt). Save it as one of these"
_RDF_ROOT = re.compile(rb"<(?:\w+:)?RDF[\s>]")
_BASE = "urn:ontology:/"  # for relative names, so that they do not depend on where the file lies
_TEMPLATES = {
    OWL.Class: ("{}(a)", "{{a}} is {}"),
    OWL.ObjectProperty: ("{}(a, b)", "{{a}} {} {{b}}"),
    OWL.NamedIndividual: ("{}", "{}"),
}

logging.getLogger("rdflib").addHandler(logging.NullHandler())


def with_ontology(policy: dict[str, Any], files: Sequence[Path]) -> dict[str, Any]:
    """The fields of a policy, with the premises, labels and left-out axioms of the files added to its own."""
    graph = Graph()
    for file in files:
        _parse(file, graph)
    axioms = Axioms(graph)
    if len(axioms.statements) > MAX_PREMISES:
        raise InputError(f"it has {len(axioms.statements):,} axioms, and the limit is {MAX_PREMISES:,}")
    premises = [{"id": f"ontology{n}", "formula": text} for n, text in enumerate(sorted(axioms.statements), 1)]
    left_out = sorted((axiom.dump() for axiom in axioms.left_out), key=str)
    own_symbols = {key.partition("(")[0].strip() for key in policy.get("glossary", {})}
    labels = {key: words for key, words in _labels(graph, axioms) if key.partition("(")[0] not in own_symbols}
    return policy | {
        "premises": [*policy.get("premises", ()), *premises],
        "left_out": [*policy.get("left_out", ()), *left_out],
        "glossary": dict(sorted(labels.items())) | policy.get("glossary", {}),
    }


def _parse(file: Path, graph: Graph) -> None:
    try:
        if file.stat().st_size > MAX_BYTES:
            raise InputError(f"{file}: it is larger than the limit of {MAX_BYTES:,} bytes")
        data = file.read_bytes()
    except OSError as error:
        raise InputError(f"{file}: it cannot be read: {error.strerror or error}") from None
    is_turtle = file.suffix.lower() in _TURTLE
    if not is_turtle and b"<Ontology" in data and not _RDF_ROOT.search(data):  # rdflib would misread it as RDF/XML
        raise InputError(f"{file}: it is in OWL/XML. {_ADVICE}")
    try:
        graph.parse(data=data, format="turtle" if is_turtle else "xml", publicID=_BASE)
    except Exception as error:  # rdflib's parsers have no common class of error
        cause = " ".join(str(error).split())[:200]
        raise InputError(f"{file}: it is no {'Turtle' if is_turtle else 'RDF/XML'}: {cause}. {_ADVICE}") from None


def _labels(graph: Graph, axioms: Axioms) -> Iterator[tuple[str, str]]:
    """Entries of a glossary, from the English labels that say more than their names do."""
    for kind, (key, template) in _TEMPLATES.items():
        for node in graph.subjects(RDF.type, kind):
            labels = graph.objects(node, RDFS.label)
            english = [str(x) for x in labels if isinstance(x, Literal) and (x.language or "en").startswith("en")]
            name, label = axioms.names.get(node, ""), re.sub(r"[{}]", "", min(english, default=""))
            is_new = _letters(label) not in ("", _letters(name))
            if name.isidentifier() and is_new and len(name + label) < MAX_ENTRY - 10:
                yield key.format(name), template.format(label)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).casefold()
