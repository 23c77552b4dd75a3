"""The docs' examples and links, and the kernel's house rules."""

import ast
import re
import sys
from pathlib import Path

import pytest
import yaml

import proofweave
from proofweave import verify

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
KERNEL = sorted((ROOT / "src/proofweave/kernel").rglob("*.py"))


def blocks(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    assert found
    return found


@pytest.mark.parametrize(
    "text", blocks("docs/syntax.md", "yaml") + blocks("docs/logics.md", "yaml") + blocks("docs/bridges.md", "yaml")
)
def test_a_documented_case_gets_its_verdict(text):
    case = yaml.safe_load(text)
    record = verify(case)
    assert (record.status, record.failure and record.failure.at) == (case["expect"]["status"], case["expect"].get("at"))


@pytest.mark.parametrize(
    "code", [code for page in ("README.md", "docs/records.md", "docs/guard.md") for code in blocks(page, "python")]
)
def test_documented_python_meets_its_own_assertions(code):
    assert "assert " in code
    exec(code, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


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


def test_the_documented_watch():
    code = blocks("docs/operations.md", "python")[0]
    assert "assert " in code
    exec(code, {})
