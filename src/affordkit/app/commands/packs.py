"""`affordkit lint`, `describe` and `diagram`: checking and browsing what is known."""

from pathlib import Path
from typing import Annotated

import typer

from affordkit.api import Engine
from affordkit.app.options import JsonOption, Notation, PackOption
from affordkit.app.output import NO_RESULT, print_json, report, report_text
from affordkit.knowledge.packs import BUILTIN_FOLDER, load_pack

PackArgument = Annotated[str, typer.Argument(metavar="PACK", help="A pack's file, or the name of a built-in one.")]


def _pack_file(name: str) -> Path:
    builtin = {file.stem: file for file in BUILTIN_FOLDER.glob("*.yaml")}
    return builtin[name] if name in builtin and not Path(name).is_file() else Path(name)


def lint(file: PackArgument, pack: PackOption = None, as_json: JsonOption = False) -> None:
    """Check a pack and run its examples. Exits with 1 if anything is amiss."""
    from affordkit.workflows import lint

    found = lint.lint(_pack_file(file), packs=pack or ())
    summary = f"{found.pack}: {found.examples} examples run, {len(found.problems)} problems"
    report(as_json, found, *found.problems, *(f"advice: {line}" for line in found.advice), summary)
    if found.problems:
        raise typer.Exit(NO_RESULT)


def describe(
    name: Annotated[str | None, typer.Argument(help="An object. Without one, the vocabulary is listed.")] = None,
    pack: PackOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show what is known about an object, or list the verbs, states, traits and robots."""
    from affordkit.app.render import print_description, print_vocabulary
    from affordkit.knowledge import describe

    graph = Engine(packs=pack or ()).graph
    found = describe.describe(graph, name) if name else describe.vocabulary(graph)
    if as_json:
        print_json(found)
    elif isinstance(found, describe.Description):
        print_description(found)
    else:
        print_vocabulary(found)


def diagram(
    file: PackArgument,
    notation: Annotated[Notation, typer.Option(help="For Mermaid or for Graphviz.")] = Notation.MERMAID,
    pack: PackOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a picture of a pack. For one of an answer, see `ask --diagram`."""
    from affordkit.engine.exports.diagram import pack_diagram

    shown = load_pack(_pack_file(file))
    report_text(as_json, pack_diagram(Engine(packs=[*(pack or ()), shown]).graph, shown).text(notation.value))


def register(app: typer.Typer) -> None:
    for command in (lint, describe, diagram):
        app.command()(command)
