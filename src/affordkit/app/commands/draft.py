"""`affordkit draft`: ask a language model for pack entries."""

import os
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, cast

import typer

from affordkit.app.options import DeviceOption, JsonOption, PackOption, finite
from affordkit.app.output import NO_RESULT, print_json, say
from affordkit.schema.errors import InputError

if TYPE_CHECKING:
    from affordkit.schema.draft import LanguageModel

LlmUrlOption = Annotated[
    str | None,
    typer.Option(envvar="AFFORDKIT_LLM_URL", help="An OpenAI-compatible server. Its key goes in AFFORDKIT_LLM_KEY."),
]
LlmModelOption = Annotated[str | None, typer.Option(envvar="AFFORDKIT_LLM_MODEL", help="The model's name.")]
LocalOption = Annotated[bool, typer.Option("--local", help="Run the model here, with transformers.")]
TIMEOUT_S, MAX_TOKENS = 300, 2000


class Kind(str, Enum):
    """What a topic is, as `--as` names it."""

    OBJECT = "object"
    GOAL = "goal"
    MANUAL = "manual"


def register(app: typer.Typer) -> None:
    app.command()(draft)


def draft(
    what: Annotated[list[str] | None, typer.Argument(metavar="WHAT", help="Objects, goals, or manuals' files.")] = None,
    llm_url: LlmUrlOption = None,
    llm_model: LlmModelOption = None,
    local: LocalOption = False,
    batch: Annotated[Path | None, typer.Option(help="A text file with one object or goal a line.")] = None,
    kind: Annotated[Kind | None, typer.Option("--as", help="What each topic is, where the guess is wrong.")] = None,
    again: Annotated[bool, typer.Option("--again", help="Also ask about topics that this model has done.")] = False,
    repairs: Annotated[int, typer.Option(min=0, max=5, help="How often a faulty reply is sent back.")] = 2,
    timeout: Annotated[
        float, typer.Option(min=0.1, max=86400, callback=finite, help="Seconds to wait for each reply.")
    ] = TIMEOUT_S,
    max_tokens: Annotated[int, typer.Option(min=1, help="The longest reply.")] = MAX_TOKENS,
    device: DeviceOption = None,
    pack: PackOption = None,
    as_json: JsonOption = False,
) -> None:
    """Ask a language model for pack entries. They wait as drafts. Exits with 1 if a topic got no usable reply."""
    from affordkit.app.render_drafts import print_outcome
    from affordkit.ingest.drafting.topics import read_batch, read_topics
    from affordkit.workflows.curation import Library, draft_topics

    library, as_kind = Library(pack or ()), cast('Literal["object", "goal", "manual"] | None', kind and kind.value)
    is_command = library.edition().examiner.is_command
    topics = read_topics(what or (), kind=as_kind, is_command=is_command)
    topics += read_batch(batch, kind=as_kind, is_command=is_command) if batch else []
    if not topics:
        raise InputError("say what to draft", mend="Give an object, a goal, a manual's file, or --batch")
    if not llm_model or not (llm_url or local):
        raise InputError("name the model", mend="Give --llm-url URL --llm-model NAME, or --local --llm-model NAME")
    model = open_model(None if local else llm_url, llm_model, device=device, timeout=timeout, max_tokens=max_tokens)
    outcomes = []
    try:
        for outcome in draft_topics(topics, model, library=library, repairs=repairs, again=again):
            outcomes.append(outcome)
            if not as_json:
                print_outcome(outcome)
    finally:
        if as_json and outcomes:  # Also those that were stored before an error.
            print_json(outcomes)
    if not as_json and any(outcome.drafts for outcome in outcomes):
        say("No plan uses a draft until you accept it. See: affordkit drafts show ID, or affordkit review")
    if any(outcome.failed for outcome in outcomes):
        raise typer.Exit(NO_RESULT)


def open_model(
    url: str | None, name: str, *, device: str | None, timeout: float = TIMEOUT_S, max_tokens: int = MAX_TOKENS
) -> "LanguageModel":
    if url is None:
        from affordkit.ingest.drafting.local import LocalModel

        return LocalModel(name, device=device, max_tokens=max_tokens)
    from affordkit.ingest.drafting.server import KEY_VARIABLE, ServerModel

    return ServerModel(url, name, key=os.environ.get(KEY_VARIABLE), timeout=timeout, max_tokens=max_tokens)
