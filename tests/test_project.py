"""The kernel's house rules, and the public names."""

import ast
import sys
from pathlib import Path

import pytest

import proofweave

ROOT = Path(__file__).parents[1]
KERNEL = sorted((ROOT / "src/proofweave/kernel").rglob("*.py"))


@pytest.mark.parametrize("path", KERNEL, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_the_kernel_stands_alone(path):
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    allowed = sys.stdlib_module_names - {"pickle", "marshal"}
    assert {name for name in modules if name.split(".")[0] not in allowed and "proofweave.kernel" not in name} == set()
    assert not [node for node in nodes if isinstance(node, ast.Assert)]
    assert not [node for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, float)]
    assert not [node for node in nodes if isinstance(node, ast.Name) and node.id in ("float", "eval", "exec")]


def test_every_public_name_loads():
    assert all(getattr(proofweave, name) is not None for name in proofweave.__all__)
