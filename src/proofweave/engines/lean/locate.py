"""Finds Lean, and the Lake project that brings Mathlib if there is one."""

import os
import re
import shutil
import subprocess
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from proofweave.runtime.worker import environment_without_keys

TESTED = "4.33"
INSTALL = (
    "Install Lean 4 with `conda install -c conda-forge lean4` or with elan, "
    "then put `lean` on the PATH or set PROOFWEAVE_LEAN to its path."
)


class Unavailable(Exception):
    """Lean cannot be run. The message says what to do about it."""


class Toolchain(NamedTuple):
    """`libraries` is the search path of a Lake project that brings Mathlib, and empty without one."""

    program: str
    libraries: str = ""


def environment() -> dict[str, str]:
    """Lean gets no keys for models, and no libraries but those that we name."""
    return {name: value for name, value in environment_without_keys().items() if name != "LEAN_PATH"}


def _output(command: list[str], seconds: float, folder: str | None = None) -> str:
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=seconds,
            cwd=folder,
            env=environment(),
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Unavailable(f"`{Path(command[0]).name}` could not be run: {error}") from None
    if done.returncode:
        raise Unavailable(f"`{Path(command[0]).name} {command[1]}` failed: {done.stderr.strip()[:300]}")
    return done.stdout


def _program() -> str:
    setting = os.environ.get("PROOFWEAVE_LEAN", "")
    if not setting:
        if found := shutil.which("lean"):
            return os.path.abspath(found)
        raise Unavailable(f"Lean was not found. {INSTALL}")
    named = os.path.expanduser(setting)
    for candidate in (named, os.path.join(named, "lean"), os.path.join(named, "bin", "lean")):
        if found := shutil.which(candidate):
            return os.path.abspath(found)
    raise Unavailable(f"PROOFWEAVE_LEAN is `{setting}`, but there is no such program. {INSTALL}")


_projects: dict[tuple[str, str], Toolchain] = {}


def toolchain(seconds: float) -> Toolchain:
    program, setting = _program(), os.environ.get("PROOFWEAVE_LEAN_PROJECT", "")
    if not setting:
        return Toolchain(program)
    project = os.path.abspath(os.path.expanduser(setting))
    if (program, project) not in _projects:
        if not any(Path(project, name).is_file() for name in ("lakefile.toml", "lakefile.lean")):
            raise Unavailable(f"PROOFWEAVE_LEAN_PROJECT is `{setting}`, but that folder has no lakefile.")
        lake = shutil.which("lake", path=os.path.dirname(program)) or "lake"
        found = dict(re.findall(r"^(\w+)=(.*)$", _output([lake, "env"], seconds, project), re.MULTILINE))
        if not found.get("LEAN_PATH"):
            raise Unavailable(f"`lake env` names no libraries in `{setting}`.")
        # Compiled libraries only load in the Lean that built them, which the project chooses.
        _projects[program, project] = Toolchain(found.get("LEAN") or program, found["LEAN_PATH"])
    return _projects[program, project]


@lru_cache(maxsize=8)
def _version(program: str) -> str:
    if match := re.search(r"Lean \(version (4\.[\w.-]+)", _output([program, "--version"], 20)):
        return match[1]
    raise Unavailable(f"`{program}` is not Lean 4. {INSTALL}")


def find_lean() -> tuple[str, str] | None:
    """The path and the version of the Lean that would be used, or None if there is none that runs."""
    try:
        program = toolchain(20).program
        return program, _version(program)
    except Unavailable:
        return None
