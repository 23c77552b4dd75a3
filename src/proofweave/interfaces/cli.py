"""The `proofweave` command."""

import gc
import io
import sys
import warnings
from importlib import import_module
from typing import Annotated, Any

import typer

from proofweave.errors import InputWarning, ProofweaveError
from proofweave.version import VERSION

# Each is a module in `commands` with a `command`: a function, or a Typer group.
COMMANDS = (
    "verify", "gate", "recheck", "migrate", "report", "decide", "compose", "test", "schema", "policy",
    "mcp", "serve", "eval", "doctor",
)  # fmt: skip


def _version(wanted: bool) -> None:
    if wanted:
        print(f"proofweave {VERSION}")
        raise typer.Exit


def _about(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Checks a language model's reasoning step by step, with certificates that replay."""


def _show_input_warnings() -> None:
    """As `warning: ...`, whatever Python's own settings say. Other warnings keep their form."""
    show_other = warnings.showwarning

    def show(message: Warning | str, *details: Any, **more: Any) -> None:
        from proofweave.report.text import show_warning

        if isinstance(message, InputWarning):
            show_warning(message)
        else:
            show_other(message, *details, **more)

    warnings.simplefilter("always", InputWarning)
    warnings.showwarning = show


def main() -> None:
    # Most objects come from imports and live to the end, so collecting among them only slows the start and the exit.
    gc.set_threshold(100_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    _show_input_warnings()
    app = typer.Typer(callback=_about, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    # Only the command that was asked for is imported, to keep the start quick.
    for name in [name for name in COMMANDS if sys.argv[1:2] == [name]] or COMMANDS:
        command = import_module(f"proofweave.interfaces.commands.{name}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    try:
        app()
    except SystemExit as stop:  # Typer answers a closed pipe with 1, which would read as a verdict
        sys.exit(2 if isinstance(stop.__context__, BrokenPipeError) else stop.code)
    except (ProofweaveError, OSError) as error:
        from proofweave.report.text import show_error

        show_error(error)
        sys.exit(2)
    except Exception:  # Python's own exit status, 1, would read as a verdict
        import traceback

        traceback.print_exc()
        sys.exit(2)
    finally:
        gc.freeze()
