"""Fuzzes one target with atheris: `python fuzz/run.py TARGET FOLDER [--seconds N]`.

The corpus grows in FOLDER/TARGET. The run goes on after a finding, and keeps the shortest input for each place that
raised in FOLDER/findings, beside its traceback. The exit status is 1 if there was one.
"""

import argparse
import os
import random
import signal
import sys
import time
import traceback
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["proofweave"]):
    from targets import TARGETS, mutate_bytes

HANG = 4.0  # seconds of processor time for one input, so that a busy machine raises no alarm
MEMORY_MB = 1_024


class Hang(BaseException):
    """No handler in the product may catch it."""


def _interrupt(*_: object) -> None:
    raise Hang


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seconds", type=float, default=300, help="of processor time")
    options = parser.parse_args()
    target, corpus, findings = TARGETS[options.target], options.folder / options.target, options.folder / "findings"
    for folder in (corpus, findings):
        folder.mkdir(parents=True, exist_ok=True)
    with atheris.instrument_imports(include=["proofweave"]):  # the seeds set off the product's lazy imports
        seeds = [seed.encode() for seed in target.seeds()]
        for n, seed in enumerate(seeds):
            (corpus / f"seed{n}").write_bytes(seed)
            target.check(seed)
    shortest: dict[str, int] = {}
    runs, started = 0, time.process_time()

    def keep(data: bytes, error: BaseException) -> None:
        frame = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__][-1]
        name = f"{options.target}-{type(error).__name__}-{Path(frame.filename).stem}-{frame.lineno}"
        if len(data) < shortest.get(name, sys.maxsize):
            shortest[name] = len(data)
            (findings / name).write_bytes(data)
            (findings / f"{name}.txt").write_text("".join(traceback.format_exception(error)), errors="replace")

    def test(data: bytes) -> None:
        nonlocal runs
        if time.process_time() > started + options.seconds:
            print(f"{options.target}: {runs:,} inputs, {len(shortest)} findings", *shortest, sep="\n", flush=True)
            os._exit(bool(shortest))  # libFuzzer never returns, and takes any other exit for a crash
        if target.mutate and not data.startswith(b"{"):
            return  # libFuzzer's own first input
        runs += 1
        try:
            signal.setitimer(signal.ITIMER_PROF, HANG)
            try:
                target.check(data)
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)
        except (Exception, Hang) as error:
            keep(data, error)

    def mutate(data: bytes, max_length: int, seed: int) -> bytes:
        rng = random.Random(seed)
        if not target.mutate and rng.random() < 0.3:
            return atheris.Mutate(data, max_length)
        mutated = mutate_bytes(target, data, rng.choice(seeds), rng)
        return mutated if len(mutated) <= max_length else data

    signal.signal(signal.SIGPROF, _interrupt)
    flags = [f"-max_len={target.max_length}", f"-rss_limit_mb={MEMORY_MB}", f"-artifact_prefix={findings}/"]
    atheris.Setup([sys.argv[0], str(corpus), "-timeout=120", "-len_control=0", *flags], test, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
