"""`affordkit store`: put packs into a shared TypeDB store, get them back, and export the graph as RDF."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from affordkit.app.options import ForceOption, JsonOption, OutFile, OutFolder, PackOption
from affordkit.app.output import report
from affordkit.schema.errors import InputError, needs_extra

if TYPE_CHECKING:
    from affordkit.knowledge.typedb.changes import PushReport
    from affordkit.knowledge.typedb.store import TypeDBStore

Url = Annotated[str | None, typer.Option("--store", metavar="URL", help="The store, in place of AFFORDKIT_STORE.")]


def _shared(url: str | None) -> "TypeDBStore":
    from affordkit.knowledge.packs import MemoryStore
    from affordkit.knowledge.stores import open_store

    if isinstance(store := open_store(url), MemoryStore):
        raise InputError("no shared store is named", mend="Set AFFORDKIT_STORE=typedb://HOST:PORT/DATABASE")
    return store  # type: ignore[return-value]


def _show(store: "TypeDBStore", done: "PushReport", as_json: bool) -> None:
    lines = [
        f"{store.address}: {done.added:,} entries added, {done.changed:,} changed, "
        f"{done.removed:,} removed, {done.unchanged:,} unchanged",
        f"Packs, in order: {', '.join(done.packs) or 'none'}",
        *(f"Removed: {title}" for title in done.dropped),
        *(f"Kept as it is in the database: {title}" for title in done.kept),
    ]
    report(as_json, done, *lines)


def push(
    files: Annotated[list[Path] | None, typer.Argument(metavar="[PACK]...", help="Pack files, in order.")] = None,
    pack: PackOption = None,
    builtin: Annotated[
        bool | None,
        typer.Option(help="Push the built-in packs too. By default: if no file is given, or the store is empty."),
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Take over packs that were pushed from elsewhere.")
    ] = False,
    force: ForceOption = False,
    url: Url = None,
    as_json: JsonOption = False,
) -> None:
    """Define the schema and load packs, all or nothing. What others added stays. --force overwrites their edits."""
    from affordkit.knowledge.packs import builtin_packs

    given = [*(files or ()), *(pack or ())]
    if builtin is False and not given:
        raise InputError("there is nothing to push", mend="Name a pack, or leave out --no-builtin")
    with _shared(url) as store:
        packs = [*builtin_packs(), *given] if builtin or not given else given
        base = builtin_packs() if builtin is None else ()
        _show(store, store.push(packs, base=base, force=force, replace=replace), as_json)


def pull(
    out: OutFolder,
    force: ForceOption = False,
    url: Url = None,
    as_json: JsonOption = False,
) -> None:
    """Write the stored packs out, with all that was changed in the database. --force overwrites files that differ."""
    from affordkit.knowledge.typedb.pull import write_packs

    with _shared(url) as store:
        files = [str(file) for file in write_packs(store.snapshot(), out, force=force)]
    report(as_json, {"files": files}, *files)


def remove(
    name: Annotated[str, typer.Argument(help="The name of a stored pack.")],
    force: ForceOption = False,
    url: Url = None,
    as_json: JsonOption = False,
) -> None:
    """Take a pack out of the store, unless other packs rest on it. If it was edited there, only with --force."""
    with _shared(url) as store:
        _show(store, store.remove(name, force=force), as_json)


def upgrade(url: Url = None, as_json: JsonOption = False) -> None:
    """Bring an older database to this version's format. No entry changes, but older versions then refuse it."""
    with _shared(url) as store:
        upgraded = store.upgrade()
    done = "is upgraded. To get this version's built-in packs and safety rules, run: affordkit store push --replace"
    report(as_json, {"upgraded": upgraded}, f"{store.address} {done if upgraded else 'has the current format already'}")


def rdf(
    out: OutFile,
    pack: PackOption = None,
    base: Annotated[str | None, typer.Option(metavar="IRI", help="What the graph's own IRIs start with.")] = None,
    force: ForceOption = False,
    url: Url = None,
    as_json: JsonOption = False,
) -> None:
    """Export the whole graph as RDF, from whichever store is in use: .ttl for Turtle, .jsonld for JSON-LD."""
    from affordkit.api import Engine
    from affordkit.engine.exports.files import write_files

    with needs_extra("rdf"):
        from affordkit.knowledge.rdf import DEFAULT_BASE, SYNTAXES, serialise, to_rdf

    if out.suffix.lower() not in SYNTAXES:
        raise InputError("its ending names no RDF syntax", file=str(out), mend=f"Use {' or '.join(SYNTAXES)}")
    triples = to_rdf(Engine(packs=pack or (), store=url, outcomes=False).graph, base=base or DEFAULT_BASE)
    write_files({out: serialise(triples, SYNTAXES[out.suffix.lower()])}, force=force)
    report(as_json, {"files": [str(out)], "triples": len(triples)}, f"{out}: {len(triples):,} triples")


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Share the graph through TypeDB, and export it as RDF.", no_args_is_help=True)
    for command in (push, pull, remove, upgrade, rdf):
        group.command()(command)
    app.add_typer(group, name="store")
