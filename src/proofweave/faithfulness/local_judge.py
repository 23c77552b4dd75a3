"""The local judge: an entailment model, on the CPU."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from proofweave.errors import InputError, require_extra
from proofweave.faithfulness.inferences import Inference, inferences
from proofweave.faithfulness.pairs import Pair
from proofweave.kernel.core.limits import OutOfTime
from proofweave.runtime.stages import expired, holding, stage

DEFAULT_MODEL = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"
LEAST_ENTAILMENT = 0.05
"""The judge objects where the model gives entailment less than this probability."""
_MOST_TOKENS = 512
_in_use = threading.Lock()  # one inference takes all the cores, and a tokenizer cannot be shared


@dataclass(frozen=True)
class LocalJudge:
    """`model` is a name on the Hugging Face Hub, or a folder. It is loaded once in each process."""

    model: str = DEFAULT_MODEL

    @property
    def name(self) -> str:
        return f"local:{self.model}"

    def load(self) -> None:
        with _in_use:
            _classifier(self.model)

    def objections(self, pairs: Sequence[Pair], deadline: float) -> list[str | None]:
        needed = [inferences(pair, pairs) for pair in pairs]
        with stage("judge"):
            return [next(self._doubts(some, deadline), None) for some in needed] if any(needed) else []

    def _doubts(self, needed: Sequence[Inference], deadline: float) -> Iterator[str]:
        for inference in needed:
            with holding(_in_use):
                if expired(deadline):
                    raise OutOfTime("the judge read it")
                chance = _classifier(self.model).entailment(inference.premise, inference.hypothesis)
            if chance < LEAST_ENTAILMENT:
                yield f"{inference.otherwise} (entailment {chance:.3f})."


class _Classifier:
    def __init__(self, name: str) -> None:
        from transformers import AutoModelForSequenceClassification, AutoTokenizer
        from transformers.utils.logging import disable_progress_bar

        disable_progress_bar()
        self._tokenizer: Any = AutoTokenizer.from_pretrained(name, truncation_side="left")
        self._model: Any = AutoModelForSequenceClassification.from_pretrained(
            name, dtype="float32", use_safetensors=True
        )
        labels = {label.lower(): number for number, label in self._model.config.id2label.items()}
        if "entailment" not in labels:
            raise ValueError("it has no label `entailment`")
        self._label = labels["entailment"]

    def entailment(self, premise: str, hypothesis: str) -> float:
        """The probability that `premise` entails `hypothesis`. Of too long a text, the beginning is cut off."""
        import torch

        tokens = self._tokenizer(premise, hypothesis, truncation=True, max_length=_MOST_TOKENS, return_tensors="pt")
        with torch.inference_mode():
            return float(self._model(**tokens).logits.softmax(-1)[0, self._label])


@cache
def _classifier(name: str) -> _Classifier:
    require_extra("judge", "torch", "transformers")
    try:
        return _Classifier(name)
    except (OSError, ValueError) as error:
        raise InputError(f"the local judge {name} cannot be loaded: {error}") from None
