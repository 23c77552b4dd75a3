"""`proofweave doctor`."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from typing import NamedTuple

import typer

from proofweave.interfaces.commands import options
from proofweave.version import VERSION

# The package of each engine, and its module.
_ENGINES = {"z3-solver": "z3", "clingo": "clingo", "problog": "problog", "pysdd": "pysdd.sdd"}
_KEYS = ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "PROOFWEAVE_API_KEY")
_REQUIREMENT = re.compile(r"([\w.-]+).*extra == ['\"]([\w-]+)['\"]")


class Finding(NamedTuple):
    """`state` is `ok`, `absent` for something optional, `limited` by the platform, or `broken`."""

    group: str
    name: str
    state: str
    detail: str


def _version(package: str) -> str | None:
    from importlib.metadata import PackageNotFoundError, version

    try:
        return version(package)
    except PackageNotFoundError:
        return None


def _engine(package: str, module: str) -> Finding:
    """Whether an engine can be imported. That is tried in a subprocess, since a native library can crash."""
    try:
        command = [sys.executable, "-P", "-c", f"import {module}"]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=60)
        cause = (done.stderr.strip().splitlines() or ["it crashed"])[-1] if done.returncode else ""
    except subprocess.TimeoutExpired:
        cause = "it did not load in 60 s"
    if cause:
        return Finding("Engines", package, "broken", f"{cause}. Run: pip install --force-reinstall {package}")
    return Finding("Engines", package, "ok", _version(package) or "")


def _lean() -> Iterator[Finding]:
    from proofweave.engines.lean import find_lean, locate

    try:
        toolchain = locate.toolchain(20)
    except locate.Unavailable as error:
        wanted = os.environ.get("PROOFWEAVE_LEAN") or os.environ.get("PROOFWEAVE_LEAN_PROJECT")
        yield Finding("Engines", "Lean", "broken" if wanted else "absent", str(error))
        return
    if found := find_lean():
        project = ", with the libraries of PROOFWEAVE_LEAN_PROJECT" if toolchain.libraries else ""
        yield Finding("Engines", "Lean", "ok", f"{found[1]} at {found[0]}{project}")
    else:
        yield Finding("Engines", "Lean", "broken", f"{toolchain.program} does not run as Lean 4. {locate.INSTALL}")


def _smoke_test() -> Finding:
    """Verify and recheck one true claim and one false claim."""
    from proofweave.interfaces.api import recheck, verify

    premises = ["x * x = 2", "x > 0"]
    for goal, wanted in (("x < 2", "supported"), ("x > 2", "contradicted")):
        record = verify({"premises": premises, "goal": goal})
        if record.status != wanted or not recheck(record):
            cause = record.failure.message if record.failure else ""
            return Finding("Engines", "trial", "broken", f"a case that is {wanted} came out {record.status}. {cause}")
    return Finding("Engines", "trial", "ok", "a true claim was supported, and a false one contradicted")


def platform_limits(platform: str) -> Iterator[Finding]:
    """How well a runaway engine is held in on this platform."""
    from proofweave.engines.child import MEMORY_LIMIT, ORPHAN_GRACE
    from proofweave.runtime.worker import CHECK_INTERVAL

    cap = f"{MEMORY_LIMIT >> 30} GB for each engine"
    if platform == "linux":
        yield Finding("Platform", "memory cap", "ok", cap)
    else:
        sampled = f"{cap}, checked every {CHECK_INTERVAL * 1000:.0f} ms, so an engine can briefly take more"
        yield Finding("Platform", "memory cap", "limited", sampled)
    orphans = f"workers end with this program, or if stuck in an engine, {ORPHAN_GRACE:g} s after their deadline"
    if platform == "win32":
        orphans += ". Windows has no process groups, so a child of a worker that is killed may be left"
    yield Finding("Platform", "workers", "limited" if platform == "win32" else "ok", orphans)
    if platform != "linux":
        yield Finding("Platform", "tests", "limited", "Proofweave's own tests are run on Linux only")


def _extras() -> Iterator[Finding]:
    from importlib.metadata import requires

    extras: dict[str, dict[str, str | None]] = {}
    for requirement in requires("proofweave") or ():
        if found := _REQUIREMENT.match(requirement):
            extras.setdefault(found[2], {})[found[1]] = _version(found[1])
    for extra, versions in extras.items():
        if all(versions.values()):
            yield Finding("Extras", extra, "ok", ", ".join(f"{name} {number}" for name, number in versions.items()))
        else:
            yield Finding("Extras", extra, "absent", f'In a clone of Proofweave, run: pip install ".[{extra}]"')


def _findings() -> Iterator[Finding]:
    yield from (_engine(package, module) for package, module in _ENGINES.items())
    yield from _lean()
    yield _smoke_test()
    yield from platform_limits(sys.platform)
    yield from _extras()
    for key in _KEYS:
        if os.environ.get(key):
            yield Finding("Keys", key, "ok", "set")
        else:
            yield Finding("Keys", key, "absent", "not set")


def command(as_json: options.Json = False) -> None:
    """List the engines and extras that are found, and how to get the rest.

    Exits with 1 if something is broken. What is optional and absent is no fault.
    """
    from proofweave.report.text import BAD, BOLD, GOOD, OPEN, as_text, paint, show

    styles = {"ok": GOOD, "absent": OPEN, "limited": OPEN, "broken": BAD}
    group, broken = "", False
    if not as_json:
        show(f"proofweave {VERSION}, Python {sys.version.split()[0]}")
    for found in _findings():
        if found.state == "broken":
            broken = True
        if as_json:
            print(json.dumps(found._asdict()), flush=True)
            continue
        if found.group != group:
            group = found.group
            show(f"\n{paint(group, BOLD)}")
        show(f"  {found.name:<20}{paint(f'{found.state:<8}', styles[found.state])}{as_text(found.detail)}")
    raise typer.Exit(int(broken))
