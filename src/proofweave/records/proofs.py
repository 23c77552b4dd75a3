"""Obligations and certificates as JSON, and back. A kind that has been released is never changed."""

from collections.abc import Mapping
from typing import Any, assert_never

from proofweave.kernel.certificates.circuit import Lottery
from proofweave.kernel.certificates.kripke import KripkeModel, ModalRefutation, ModalTheorem
from proofweave.kernel.certificates.lemmas import Lemma
from proofweave.kernel.certificates.model import Interpretation, Settlement, Value
from proofweave.kernel.certificates.obligations import (
    Answer,
    Certificate,
    LeanProof,
    Obligation,
    Open,
    Probabilities,
    Satisfiable,
    SolversWord,
    StableModel,
    Theorem,
    denies,
)
from proofweave.kernel.certificates.refutation import Inference, Refutation
from proofweave.kernel.certificates.stable import Clause, Legend, Program
from proofweave.kernel.core.limits import BadCertificate
from proofweave.kernel.core.terms import OBJ, Frame, Modality
from proofweave.records.terms import TermReader, TermWriter, read_number, write_number

Row = dict[str, Any]
_MODEL_SIZE = 100_000


def write_obligation(obligation: Obligation, write: TermWriter) -> Row:
    match obligation:
        case Satisfiable(formulas):
            return {"kind": "formulas", "formulas": write.all(formulas)}
        case Program(clauses, costs, atoms):
            levels = [[list(pair) for pair in level] for level in costs]
            return {"kind": "program", **_write_rules(clauses, atoms, write), "costs": levels}
        case Lottery(clauses, chances, targets, atoms):
            coins = [[atom, write_number(chance)] for atom, chance in chances]
            return {
                "kind": "lottery",
                **_write_rules(clauses, atoms, write),
                "chances": coins,
                "targets": list(targets),
            }
        case Theorem(hypotheses, claim, proof):
            return {"kind": "theorem", "hypotheses": write.all(hypotheses), "claim": write(claim), "tactics": proof}
        case _:
            assert_never(obligation)


def _write_rules(clauses: tuple[Clause, ...], atoms: Legend, write: TermWriter) -> Row:
    return {
        "rules": [[head, list(positive), list(negative), free] for head, positive, negative, free in clauses],
        "atoms": [[number, write(atom)] for number, atom in atoms],
    }


def write_certificate(certificate: Certificate, write: TermWriter) -> Row:
    match certificate:
        case Refutation(lemmas, inferences):
            return {
                "kind": "refutation",
                "lemmas": [[schema, *write.all(terms)] for schema, terms in lemmas],
                "inferences": [_write_inference(inference, write) for inference in inferences],
            }
        case Interpretation():
            return _write_model(certificate, write)
        case ModalRefutation(theorems, refutation):
            return {
                "kind": "modal refutation",
                "theorems": [[rule, *write.all(terms)] for rule, terms in theorems],
                "refutation": write_certificate(refutation, write),
            }
        case KripkeModel():
            return _write_kripke_model(certificate, write)
        case SolversWord(satisfiable):
            return {"kind": "word", "satisfiable": satisfiable}
        case StableModel(atoms):
            return {"kind": "stable model", "atoms": None if atoms is None else sorted(atoms)}
        case Probabilities(values):
            return {"kind": "probabilities", "values": [*map(write_number, values)]}
        case LeanProof(axioms, tactic):
            return {"kind": "lean", "axioms": list(axioms), "tactic": tactic}
        case Open(failed):
            return {"kind": "open", "failed": failed}
        case _:
            assert_never(certificate)


def _write_inference(inference: Inference, write: TermWriter) -> Row:
    row: Row = {"clause": write.all(inference.clause)}
    return row if inference.farkas is None else row | {"farkas": [*map(write_number, inference.farkas)]}


def _write_value(value: Value) -> bool | str:
    return value if isinstance(value, bool) else write_number(value)


def _write_model(model: Interpretation, write: TermWriter) -> Row:
    tables = {
        symbol: [[*map(_write_value, args), _write_value(value)] for args, value in rows.items()]
        for symbol, rows in model.rows.items()
    }
    row: Row = {"kind": "model" if model.size <= _MODEL_SIZE else "large model", "size": model.size, "tables": tables}
    if model.otherwise:
        row["otherwise"] = {symbol: write(term) for symbol, term in model.otherwise.items()}
    if model.settled:
        row["settled"] = [
            {"sentence": write(sentence), "holds": holds}
            | (
                {"refutation": write_certificate(evidence, write)}
                if isinstance(evidence, Refutation)
                else {"counterexample": write_number(evidence)}
            )
            for sentence, (holds, evidence) in model.settled.items()
        ]
    return row | ({"recursive": True} if model.recursive else {})


def _write_kripke_model(model: KripkeModel, write: TermWriter) -> Row:
    return {
        "kind": "kripke model",
        "actual": _write_model(model.actual, write),
        "frames": write.all(model.frames),
        "worlds": [write.all(sorted(atoms, key=lambda atom: atom.key)) for atoms in model.worlds],
        "relations": [
            {"operator": operator, "agent": agent and write(agent), "successors": [*map(sorted, successors)]}
            for (operator, agent), successors in model.relations.items()
        ],
    }


def read_proof(row: Mapping[str, Any], read: TermReader) -> tuple[Obligation, Answer]:
    """Raises one of `MALFORMED` unless it has the form of a proof. Whether it is one is for the kernel to say."""
    obligation, certificate = _read_obligation(row["obligation"], read), _read_certificate(row["certificate"], read)
    uses = range(len(obligation.formulas)) if isinstance(obligation, Satisfiable) and denies(certificate) else ()
    engine, note, sent = (_text(row.get(key, "")) for key in ("engine", "note", "input"))
    return obligation, Answer(engine, certificate, tuple(uses), note, sent)


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise BadCertificate("something else stands in the place of a text")
    return value


def _whole(value: Any, least: int = 1) -> int:
    if type(value) is not int or value < least:
        raise BadCertificate(f"something else stands in the place of a whole number from {least} up")
    return value


def _flag(value: Any) -> bool:
    if not isinstance(value, bool):
        raise BadCertificate("something else stands in the place of true or false")
    return value


def _read_obligation(row: Any, read: TermReader) -> Obligation:
    match row:
        case {"kind": "formulas", "formulas": list(formulas)}:
            return Satisfiable(read.formulas(formulas))
        case {"kind": "program", "costs": list(costs)}:
            levels = tuple(tuple((_whole(atom), _whole(weight)) for atom, weight in level) for level in costs)
            return Program(_read_rules(row), levels, _read_legend(row, read))
        case {"kind": "lottery", "chances": list(chances), "targets": list(targets)}:
            coins = tuple((_whole(atom), read_number(chance)) for atom, chance in chances)
            return Lottery(_read_rules(row), coins, tuple(map(_whole, targets)), _read_legend(row, read))
        case {"kind": "theorem", "hypotheses": list(hypotheses), "claim": claim, "tactics": str(tactics)}:
            return Theorem(read.formulas(hypotheses), read.formulas([claim])[0], tactics)
    raise BadCertificate("its obligation is of no known kind")


def _read_rules(row: Mapping[str, Any]) -> tuple[Clause, ...]:
    return tuple(
        Clause(_whole(head, 0), tuple(map(_whole, positive)), tuple(map(_whole, negative)), _flag(free))
        for head, positive, negative, free in row["rules"]
    )


def _read_legend(row: Mapping[str, Any], read: TermReader) -> Legend:
    return tuple((_whole(number), read(atom)) for number, atom in row["atoms"])


def _read_certificate(row: Any, read: TermReader) -> Certificate:
    match row:
        case {"kind": "refutation"}:
            return _read_refutation(row, read)
        case {"kind": "model" | "large model"}:
            return _read_model(row, read)
        case {"kind": "modal refutation", "theorems": list(rows), "refutation": {"kind": "refutation"} as inner}:
            theorems = tuple(ModalTheorem(_text(rule), read.formulas(terms)) for rule, *terms in rows)
            return ModalRefutation(theorems, _read_refutation(inner, read))
        case {"kind": "kripke model", "actual": {"kind": "model"}}:
            return _read_kripke_model(row, read)
        case {"kind": "word", "satisfiable": bool(satisfiable)}:
            return SolversWord(satisfiable)
        case {"kind": "stable model", "atoms": None | list() as atoms}:
            return StableModel(None if atoms is None else frozenset(map(_whole, atoms)))
        case {"kind": "probabilities", "values": list(values)}:
            return Probabilities(tuple(map(read_number, values)))
        case {"kind": "lean", "axioms": list(axioms), "tactic": str(tactic)}:
            return LeanProof(tuple(map(_text, axioms)), tactic)
        case {"kind": "open", "failed": bool(failed)}:
            return Open(failed)
    raise BadCertificate("its certificate is of no known kind")


def _read_refutation(row: Mapping[str, Any], read: TermReader) -> Refutation:
    lemmas = tuple(Lemma(_text(schema), read.all(terms)) for schema, *terms in row["lemmas"])
    inferences = tuple(
        Inference(read.all(one["clause"]), tuple(map(read_number, one["farkas"])) if "farkas" in one else None)
        for one in row["inferences"]
    )
    return Refutation(lemmas, inferences)


def _read_kripke_model(row: Mapping[str, Any], read: TermReader) -> KripkeModel:
    frames = tuple(frame for frame in read.all(row["frames"]) if isinstance(frame, Frame))
    relations = {}
    for relation in row["relations"]:
        agent = None if relation["agent"] is None else read(relation["agent"])
        if agent and (agent.sort != OBJ or agent.free):
            raise BadCertificate("an agent is no individual")
        successors = [frozenset(_whole(world, 0) for world in seen) for seen in relation["successors"]]
        relations[Modality(_text(relation["operator"]), agent)] = successors
    if len(frames) < len(row["frames"]) or len(relations) < len(row["relations"]):
        raise BadCertificate("a frame is none, or a relation is given twice")
    worlds = tuple(frozenset(read.formulas(atoms)) for atoms in row["worlds"])
    return KripkeModel(_read_model(row["actual"], read), frames, worlds, relations)


def _read_value(value: Any) -> Value:
    if isinstance(value, bool):
        return value
    number = read_number(value)
    return number.numerator if number.denominator == 1 else number


def _read_model(row: Mapping[str, Any], read: TermReader) -> Interpretation:
    if row["kind"] == "model" and _whole(row["size"]) > _MODEL_SIZE:
        raise BadCertificate(f"a model has from 1 to {_MODEL_SIZE:,} individuals")
    rows = {
        symbol: {tuple(map(_read_value, args)): _read_value(value) for *args, value in table}
        for symbol, table in row["tables"].items()
    }
    settled = {
        read(one["sentence"]): Settlement(
            _flag(one["holds"]),
            _read_refutation(one["refutation"], read) if "refutation" in one else read_number(one["counterexample"]),
        )
        for one in row.get("settled", ())
    }
    otherwise = {symbol: read(index) for symbol, index in row.get("otherwise", {}).items()}
    return Interpretation(_whole(row["size"]), rows, otherwise, settled, _flag(row.get("recursive", False)))
