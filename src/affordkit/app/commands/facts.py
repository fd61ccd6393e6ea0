"""`affordkit facts`: look into the fact store, and strike what is wrong."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from affordkit.app.options import JsonOption, ReasonOption
from affordkit.app.output import NO_RESULT, report
from affordkit.schema.errors import InputError

if TYPE_CHECKING:
    from affordkit.knowledge.facts import FactStore
    from affordkit.schema.fact import Fact, Strike

Result = tuple[Any, list[str]]
"""As JSON, and as lines."""


def _line(fact: "Fact") -> str:
    sources = " + ".join((fact.source, *fact.also))
    return f"{fact.id:>9}  {fact.sentence}  [{sources}, {fact.licence}, weight {fact.weight:g}]"


def _look_up(store: "FactStore", text: str, limit: int) -> Result:
    about = store.about(text)
    shown = {fact.sentence for fact in about}
    matches = [fact for fact in store.search(text, limit=limit + len(about)) if fact.sentence not in shown][:limit]
    lines = [f"About {text} ({min(limit, len(about))} of {len(about)}):", *map(_line, about[:limit])]
    lines += [f"Other sentences with these words ({len(matches)}):", *map(_line, matches)]
    found = {"about": about[:limit], "search": matches}
    as_data = {name: [{**asdict(fact), "triple": fact.triple} for fact in facts] for name, facts in found.items()}
    return {"object": text, **as_data}, lines


def _strikes(strikes: "list[Strike]") -> Result:
    lines = [f"strike {each.id}  {each.struck_on}  {each.sentence}  {each.reason}".rstrip() for each in strikes]
    return [each.model_dump() for each in strikes], lines or ["Nothing is struck."]


def facts(
    words: Annotated[list[str] | None, typer.Argument(help="An object, or words to search for.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="How many facts to show of each kind.")] = 20,
    strike: Annotated[list[int] | None, typer.Option(metavar="FACT", help="Strike the fact with this number.")] = None,
    reason: ReasonOption = "",
    struck: Annotated[bool, typer.Option("--struck", help="List the strikes.")] = False,
    restore: Annotated[
        list[int] | None, typer.Option(metavar="STRIKE", help="Undo the strike with this number.")
    ] = None,
    forget: Annotated[str | None, typer.Option(metavar="SOURCE", help="Remove all that a source gave.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Show the facts about an object and the sentences that mention it. With no words, count the facts by source."""
    from affordkit.knowledge.facts import FactStore

    if sum(map(bool, (words, strike, struck, restore, forget))) > 1:
        raise InputError("give only one of: words, --strike, --struck, --restore, --forget")
    store = FactStore()
    if words:
        data, lines = _look_up(store, " ".join(words), limit)
    elif strike:
        data, lines = _strikes(store.strike(*strike, reason=reason))
    elif struck or restore:
        if restore:
            store.restore(*restore)
        data, lines = _strikes(store.struck())
    elif forget:
        removed = store.forget(forget)
        data, lines = {"removed": removed}, [f"{removed:,} facts from {forget} are removed."]
    else:
        data = store.counts()
        lines = [f"{source}: {count:,}" for source, count in data.items()]
    if store.revision() is None:
        lines = [f"There are no facts at {store.path} yet. Start with: affordkit ingest wordnet"]
    report(as_json, data, *lines)
    if words and not (data["about"] or data["search"]):
        raise typer.Exit(NO_RESULT)


def register(app: typer.Typer) -> None:
    app.command()(facts)
