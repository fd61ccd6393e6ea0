"""`affordkit review`: one local page for correcting detections, deciding on drafts and trying goals."""

import os
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any

import typer

from affordkit.app.commands.draft import LlmModelOption, LlmUrlOption, LocalOption, open_model
from affordkit.app.options import (
    ByOption,
    DetectionsOption,
    DetectorOption,
    DeviceOption,
    EmbedderOption,
    GoalOption,
    IntoOption,
    JsonOption,
    LabelsOption,
    MethodOption,
    PackOption,
    ReasonerOption,
    RobotOption,
    RulesOption,
    finite,
    sought,
)
from affordkit.app.output import print_json, say
from affordkit.schema.errors import needs_extra


def register(app: typer.Typer) -> None:
    app.command()(review)


def review(
    images: Annotated[
        list[Path] | None, typer.Argument(metavar="[IMAGES]", help="Images, videos, or folders of them.")
    ] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="By default 8765, or any free one.")] = None,
    labels: LabelsOption = None,
    goal: GoalOption = None,
    every: Annotated[
        float, typer.Option(min=0.02, callback=finite, help="Seconds between the frames taken from a video.")
    ] = 1.0,
    pack: PackOption = None,
    into: IntoOption = None,
    by: ByOption = None,
    robot: RobotOption = None,
    detector: DetectorOption = None,
    detections: DetectionsOption = None,
    embedder: EmbedderOption = None,
    method: MethodOption = None,
    reasoner: ReasonerOption = None,
    rules: RulesOption = None,
    llm_url: LlmUrlOption = None,
    llm_model: LlmModelOption = None,
    local: LocalOption = False,
    device: DeviceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Serve the review page on this machine, until Ctrl+C. Each decision is saved as it is made.

    The detector looks for --labels, or for whatever could serve --goal.
    """
    # NumPy's products here are small, and its idle threads would spin against the browser and the detector.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with needs_extra("review"):
        from affordkit.app.review.server import address_of, build_app, listen, new_token, server_for
        from affordkit.perception import Perceiver
        from affordkit.workflows.curation import Desk, Library
        from affordkit.workflows.curation.asking import Asker
        from affordkit.workflows.labelling.frames import Footage
        from affordkit.workflows.labelling.harvest import Harvester
        from affordkit.workflows.labelling.notes import Notes
        from affordkit.workflows.labelling.session import Session

    footage, library = Footage(images or (), every=every), Library(pack or (), into=into)
    perceiver: dict[str, Any] = {
        "detector": detector,
        "detections": detections,
        "embedder": embedder,
        "method": method,
        "reasoner": reasoner,
        "rules": rules,
        "device": device,
    }
    desk, asker, graph = Desk(library, by=by), Asker(library, robot=robot, perceiver=perceiver), library.edition().graph
    # Faulty options are refused now, and not at the first question.
    Perceiver(graph, **perceiver)
    wanted = sought(labels, goal, asker.engine(robot).labels)
    session, notes = None, Notes()
    notes.store()  # What a kill has left.
    if footage:
        harvester = Harvester(graph, wanted, detector=detector, detections=detections, embedder=embedder, device=device)
        session = Session(footage, harvester, notes)
    model = None
    if llm_model and (llm_url or local):  # Opened at the first draft, since most reviews need none.
        model = cache(partial(open_model, None if local else llm_url, llm_model, device=device))
    with listen(port) as listener:
        if session:
            session.start()
        token = new_token()
        server, url = server_for(build_app(desk, asker, session, token, model)), address_of(listener, token)
        if as_json:
            print_json({"url": url}, indent=None)
        else:
            say(
                f"The review page is at {url}  (Ctrl+C stops it)",
                "Whoever has this address can decide, so keep it to yourself.",
            )
        with suppress(KeyboardInterrupt):
            server.run([listener])
    notes.store()
