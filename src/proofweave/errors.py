"""The errors that callers can catch."""

from importlib.util import find_spec


class ProofweaveError(Exception):
    """Something could not be read or run. It is never a verdict on the reasoning."""


class InputError(ProofweaveError, ValueError):
    """A case, policy, record or option is malformed. The message names the place and the cause."""


class InputWarning(UserWarning):
    """Part of a file was skipped. The message names the place and the cause."""


class MissingExtraError(ProofweaveError, ImportError):
    """An optional dependency is not installed."""


def require_extra(extra: str, *modules: str) -> None:
    """Raise an error that gives the install command, unless all of `modules` are installed."""
    for module in modules:
        if find_spec(module) is None:
            raise MissingExtraError(
                f'{module} is not installed. In a clone of Proofweave, run: pip install ".[{extra}]"'
            )
