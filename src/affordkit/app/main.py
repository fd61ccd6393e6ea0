"""The `affordkit` command."""

import atexit
import gc
import importlib
import pkgutil
import sys
import warnings
from typing import Annotated, Any

import typer

from affordkit.app import commands
from affordkit.app.output import BAD_INPUT, note, say, standard_output, warnings_as_notes
from affordkit.schema.errors import AffordkitError

# Typer exports only this one kind of click's UsageError.
_UsageError: Any = typer.BadParameter.__base__


def build_app(wanted: str | None = None) -> typer.Typer:
    """Where a module has the wanted command's name, no other is loaded."""
    app = typer.Typer(
        help="From a robot's goal in plain English to the objects and action chains that serve it.",
        epilog="Every command exits with 0 if all is well, 1 if there is no result, and 2 for bad input.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    app.callback()(_root)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [wanted] if wanted in names else names:
        importlib.import_module(f"{commands.__name__}.{name}").register(app)
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"affordkit {version('affordkit')}")
        raise typer.Exit


def _root(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


def _skip_last_collection() -> None:
    """Collecting the graph on the way out takes longer than answering. torch's bindings would report it as a leak."""
    if "torch" not in sys.modules:
        gc.freeze()


def main(arguments: list[str] | None = None) -> None:
    # Loading the packs makes many objects and no garbage, and the default pace of collection would add a fifth to it.
    gc.set_threshold(200_000)
    atexit.register(_skip_last_collection)
    warnings.filterwarnings("ignore", "Image size .* exceeds limit")  # Such a photo is refused in a line of ours.
    words = sys.argv[1:] if arguments is None else arguments
    try:
        with standard_output(only_json="--json" in words), warnings_as_notes():
            code = build_app(next(iter(words), None))(arguments, prog_name="affordkit", standalone_mode=False)
    except (AffordkitError, OSError, UnicodeEncodeError, _UsageError) as error:
        if problem := _explained(error):
            note(f"error: {problem}")
        code = BAD_INPUT
    sys.exit(code or 0)


def _explained(error: Any) -> str:
    """Empty for a group that was given no command, since it has printed its help."""
    if isinstance(error, _UsageError):
        problem = " ".join(error.format_message().split()).rstrip(".")
        command = error.ctx.command_path if error.ctx else "affordkit"
        return problem and f"{problem}{'' if problem.endswith('?') else '.'} See: {command} --help"
    if isinstance(error, UnicodeEncodeError):
        return f"{error.object[:60]!a} is not valid text. Type it again, in UTF-8"
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error) or type(error).__name__
