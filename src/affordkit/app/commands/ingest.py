"""`affordkit ingest`: fill the fact store."""

from typing import TYPE_CHECKING, Annotated

import typer

from affordkit.app.options import JsonOption, ObjectOption
from affordkit.app.output import note, print_json, report, say

if TYPE_CHECKING:
    from affordkit.schema.fact import IngestReport

Source = Annotated[
    str | None, typer.Argument(metavar="[PATH]", help="A file, folder, archive or http(s) address.", show_default=False)
]

ingest = typer.Typer(help="Fill the fact store from ConceptNet, WebChild, Wikipedia or WordNet.", no_args_is_help=True)


def _finish(done: "IngestReport", as_json: bool) -> None:
    from affordkit.ranking.defaults import prepare_similarity

    if as_json:
        print_json(done)
    else:
        replaced = f", {done.replaced:,} pages replaced" if done.replaced else ""
        say(f"{done.source}: {done.read:,} read, {done.added:,} new, {done.updated:,} updated{replaced}")
        if done.kept:
            say(f"  whole articles kept in place of their leads: {done.kept:,}. --whole brings them up to date")
        for reason, count in done.skipped.items():
            say(f"  left out, {reason}: {count:,}")
        if done.odd:
            say(f"  odd rows: {done.odd:,}", *(f"    {row}" for row in done.odd_examples))
        say(*(f"  {line}" for line in done.notes))
    prepare_similarity(note)


@ingest.command()
def conceptnet(path: Source = None, as_json: JsonOption = False) -> None:
    """The assertions dump, gzipped or not. With no path, version 5.7 is downloaded (498 MB)."""
    from affordkit.ingest import ingest_conceptnet

    _finish(ingest_conceptnet(path, progress=True), as_json)


@ingest.command()
def webchild(path: Source = None, as_json: JsonOption = False) -> None:
    """Part-whole, property, comparative, spatial, activity and gloss files."""
    from affordkit.ingest import ingest_webchild

    _finish(ingest_webchild(path, progress=True), as_json)


@ingest.command()
def wordnet(path: Source = None, as_json: JsonOption = False) -> None:
    """The database's folder or archive. With no path: the installed copy, or else a download (11 MB)."""
    from affordkit.ingest import ingest_wordnet

    _finish(ingest_wordnet(path, progress=True), as_json)


@ingest.command()
def wikipedia(
    path: Source = None,
    objects: ObjectOption = None,
    whole: Annotated[bool, typer.Option("--whole", help="Read whole articles, not only their leads.")] = False,
    contact: Annotated[
        str | None,
        typer.Option(envvar="AFFORDKIT_CONTACT", help="Your e-mail or web address, which earns a higher API rate."),
    ] = None,
    api_url: Annotated[str | None, typer.Option(help="Another wiki's api.php.")] = None,
    as_json: JsonOption = False,
) -> None:
    """An XML dump or, with no path, the API: for each --object or title, or else for the built-in packs' objects."""
    from affordkit.ingest.wikipedia import API_URL, ingest_wikipedia

    done = ingest_wikipedia(
        path, objects=objects or (), whole=whole, contact=contact, api_url=api_url or API_URL, progress=True
    )
    _finish(done, as_json)


@ingest.command()
def model(as_json: JsonOption = False) -> None:
    """Download the sentence model for similarity, and embed the packs' uses. A query never downloads it."""
    from affordkit.knowledge.graph import builtin_graph
    from affordkit.ranking import Ranker
    from affordkit.ranking.defaults import default_embedder, fetch_model

    name = fetch_model()
    note("Embedding the built-in packs' uses, which takes about a minute the first time.")
    uses = Ranker(builtin_graph(), embedder=default_embedder()).prepare()
    report(as_json, {"model": name, "uses": uses}, f"{name} is ready, with {uses:,} uses")


def register(app: typer.Typer) -> None:
    app.add_typer(ingest, name="ingest")
