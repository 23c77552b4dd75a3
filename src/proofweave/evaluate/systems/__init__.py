"""The systems that `eval` can measure. Each is a configuration of the one pipeline."""

from proofweave.evaluate.systems.catalogue import GROUPS, System, build, expand, names
from proofweave.evaluate.systems.descriptions import caption, description

__all__ = ["GROUPS", "System", "build", "caption", "description", "expand", "names"]
