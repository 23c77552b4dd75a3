from typing import NamedTuple

from proofweave.faithfulness.pairs import Pair


class Inference(NamedTuple):
    premise: str
    hypothesis: str
    otherwise: str


def inferences(pair: Pair) -> list[Inference]:
    return []
