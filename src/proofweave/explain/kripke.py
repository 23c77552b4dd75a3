"""A Kripke countermodel for a reader: cut down to the worlds that it needs, with the atoms and relations at each."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from proofweave.explain.printing import Printer
from proofweave.kernel.certificates.kripke import KripkeModel, Worlds
from proofweave.kernel.certificates.model import Model
from proofweave.kernel.core.build import negate
from proofweave.kernel.core.facts import Facts
from proofweave.kernel.core.limits import MALFORMED, BadCertificate, Fuel, Undecided
from proofweave.kernel.core.terms import Box, Modality, Term, is_atom, subterms

MAX_WORLDS = 16
_MAX_ATOMS = 8
_FUEL = 200_000


def with_worlds(actual: str, model: Model, claim: Term, facts: Facts, printer: Printer) -> dict[str, Any]:
    """A failure's `countermodel`, and its `worlds` if it has boxes. `actual` describes the actual world."""
    formulas = [negate(claim), *(fact.term for fact in facts.about(claim))] if isinstance(model, Worlds) else []
    boxes = [part for part in subterms(*formulas) if isinstance(part, Box)]
    if not (
        isinstance(model, Worlds) and (boxes := [box for box in boxes if box.modality in model.structure.relations])
    ):
        return {"countermodel": actual}
    model = _pruned(model, formulas, facts.oracle.fuel(_FUEL, "cutting down a countermodel"))
    if (count := len(model.structure.worlds)) > MAX_WORLDS:
        return {"countermodel": f"{actual}; there are {count:,} worlds, which the certificate lists"}
    worlds: list[dict[str, Any]] = []
    with suppress(Undecided, *MALFORMED):
        worlds = list(_described(model, boxes, printer))
    return {"countermodel": "; ".join([actual, *_lines(worlds)]), **({"worlds": worlds} if worlds else {})}


def _pruned(model: Worlds, formulas: Sequence[Term], fuel: Fuel) -> Worlds:
    """Leave out each world that the formulas can do without, for as long as the fuel lasts."""
    with suppress(Undecided):
        for world in range(len(model.structure.worlds) - 1, 0, -1):
            fuel.burn(len(model.structure.worlds) * (1 + len(model.structure.relations)))
            with suppress(BadCertificate, LookupError):
                smaller = Worlds(_without(model.structure, world), fuel)
                if all(smaller.value(formula, {}) for formula in formulas):
                    smaller.fuel, model = model.fuel, smaller
    return model


def _without(structure: KripkeModel, world: int) -> KripkeModel:
    def renumbered(seen: frozenset[int]) -> frozenset[int]:
        return frozenset(other - (other > world) for other in seen if other != world)

    relations = {
        modality: [renumbered(seen) for n, seen in enumerate(successors) if n != world]
        for modality, successors in structure.relations.items()
    }
    return replace(structure, worlds=(*structure.worlds[:world], *structure.worlds[world + 1 :]), relations=relations)


def _described(model: Worlds, boxes: Sequence[Box], printer: Printer) -> Iterator[dict[str, Any]]:
    def named(modality: Modality) -> str:
        return f"{modality.operator}({printer.show(modality.agent)})" if modality.agent else modality.operator

    atoms = {printer.show(atom): model.where(atom) for atom in [*filter(is_atom, subterms(*boxes))][:_MAX_ATOMS]}
    relations = {named(box.modality): model.structure.relations[box.modality] for box in boxes}
    for world in range(len(model.structure.worlds)):
        yield {
            "true": [name for name, where in atoms.items() if world in where],
            "false": [name for name, where in atoms.items() if world not in where],
            "sees": {name: sorted(successors[world]) for name, successors in relations.items()},
        }


def _lines(worlds: Sequence[dict[str, Any]]) -> Iterator[str]:
    for n, world in enumerate(worlds):
        name = f"w{n}" if n else "the actual world w0"
        for modality, seen in world["sees"].items():
            if seen != [n] or not n:
                yield f"by {modality}, {name} sees {' and '.join(f'w{other}' for other in seen) or 'no world'}"
        if n:
            yield f"at {name}: " + ", ".join([*world["true"], *(f"not {atom}" for atom in world["false"])])
