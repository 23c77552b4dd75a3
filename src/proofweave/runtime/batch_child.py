"""A batch's worker process, and the messages that it exchanges with `processes.Processes`.

The parent sends `startup_messages`. The worker replies None once it has loaded the job, or else says why it could not.
Each further message is a list of tasks, and gets one `Result` for each. An empty list asks the worker to exit.
"""

import base64
import multiprocessing
import multiprocessing.spawn
import pickle
import signal
from typing import Any

from proofweave.runtime.child import connect


def encode(value: object) -> bytes:
    return base64.b64encode(pickle.dumps(value))


def decode(message: bytes) -> Any:
    return pickle.loads(base64.b64decode(message))


def startup_messages(pickled_job: bytes) -> list[bytes]:
    """Our import path, arguments and main script, as `multiprocessing` passes them on, and then the job.

    The worker imports the main script because the job may be defined there.
    """
    context = multiprocessing.spawn.get_preparation_data("proofweave-batch")
    return [encode(context | {"authkey": bytes(context["authkey"])}), encode(pickled_job)]


def _adopt_context(context: dict[str, Any]) -> None:
    # While this flag is set, a main script that starts processes on import fails, and does not multiply without end.
    flags = vars(multiprocessing.current_process())
    flags["_inheriting"] = True
    multiprocessing.spawn.prepare(context)
    del flags["_inheriting"]


def main() -> None:
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the parent's to handle
    parent = connect()
    _adopt_context(decode(parent.receive()))
    try:
        job = pickle.loads(decode(parent.receive()))
    except Exception as error:
        parent.send(encode(f"{type(error).__name__}: {error}"))
        return
    parent.send(encode(None))
    while tasks := decode(parent.receive()):
        for task in tasks:
            parent.send(encode(task.perform_in_worker(job)))


if __name__ == "__main__":
    main()
