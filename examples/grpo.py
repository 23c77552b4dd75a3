"""A few steps of TRL's GRPO trainer with Proofweave's reward, small enough for a CPU. It needs `pip install trl`."""

import argparse
import tempfile

from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer

from proofweave import Reward

# A model this small learns the form of a reply only from examples of it.
SHOWN = [
    {"role": "user", "content": "What is 6 + 2?"},
    {"role": "assistant", "content": "6 + 2 = 8.\nAnswer: 8"},
    {"role": "user", "content": "What is 3 + 7?"},
    {"role": "assistant", "content": "3 + 7 = 10.\nAnswer: 10"},
]


def row(first: int, second: int) -> dict[str, object]:
    """No right answer is stored: the reward proves it from the premises."""
    return {
        "prompt": [*SHOWN, {"role": "user", "content": f"What is {first} + {second}?"}],
        "premises": [f"total = {first} + {second}"],
        "goal": "total = {answer}",
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--steps", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        config = GRPOConfig(
            output_dir=folder,
            max_steps=options.steps,
            per_device_train_batch_size=4,
            num_generations=4,
            max_completion_length=20,
            logging_steps=1,
            log_completions=True,
            save_strategy="no",
            report_to="none",
            gradient_checkpointing=False,
            use_cpu=True,
            bf16=False,
            seed=0,
        )
        rows = Dataset.from_list([row(first, second) for first in (14, 25, 36, 47) for second in (8, 12, 19)])
        GRPOTrainer(options.model, reward_funcs=Reward(), args=config, train_dataset=rows).train()
