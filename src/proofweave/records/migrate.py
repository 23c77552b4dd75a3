"""Reads a record of format 1, whose certificates are filed under digests that only its own kernel could compute.

So its case is proved again. Only what no engine may be asked for again is carried over: Lean's word for a step, and
that a step was left open.
"""

from collections.abc import Mapping
from typing import Any

from proofweave.engines.dispatch import Engines
from proofweave.kernel.certificates.obligations import Answer, LeanProof, Obligation, Open, Theorem
from proofweave.records.saved_proofs import open_steps

_CARRIED = "carried over from format 1"


class FirstFormat:
    """An answerer for the case of a format-1 record. It runs Lean only if told to `rerun`."""

    def __init__(self, record: Mapping[str, Any], deadline: float, *, rerun: bool) -> None:
        self.engines, self._rerun = Engines(deadline), rerun
        self._left_open = open_steps(record)
        self._answers = {row["id"]: (row["certificate"] or {}).get("answers", ()) for row in record["steps"]}
        self._others = record["certificates"]

    def __call__(self, obligation: Obligation, step: str) -> Answer:
        if isinstance(obligation, Theorem) and not self._rerun:
            return self._leans_word(step)
        if step in self._left_open:
            return self.engines.at_once(obligation) or self._left_open_at(step)
        return self.engines(obligation, step)

    def _saved(self, step: str) -> list[Mapping[str, Any]]:
        return list(self._answers.get(step, self._others))

    def _leans_word(self, step: str) -> Answer:
        for saved in self._saved(step):
            if saved["output"] == "proved":
                proof = LeanProof(tuple(saved["proof"]["axioms"]), str(saved["proof"].get("tactic", "")))
                return Answer("Lean", proof, note=_CARRIED, input=str(saved["input"]))
        return self._left_open_at(step)

    def _left_open_at(self, step: str) -> Answer:
        for saved in reversed(self._saved(step)):
            if saved["output"] in ("unknown", "error"):
                return Answer(str(saved["engine"]), Open(saved["output"] == "error"), note=str(saved["note"]))
        return Answer("none", Open(), note="the record leaves it open")
