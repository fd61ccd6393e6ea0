"""`affordkit ask` and `affordkit rank`."""

import sys
from typing import Annotated

import typer

from affordkit.api import MAX_PLANS, Engine
from affordkit.app.commands.draft import LlmUrlOption, open_model
from affordkit.app.options import (
    CameraOption,
    DepthOption,
    DetectionsOption,
    DetectorOption,
    DeviceOption,
    DrawOption,
    EmbedderOption,
    ForceOption,
    GoalArgument,
    ImageOption,
    JsonOption,
    JudgeOption,
    MethodOption,
    Notation,
    OutlinerOption,
    PackOption,
    ReasonerOption,
    RobotOption,
    RulesOption,
    SceneOption,
    SegmenterOption,
    SpecialistOption,
)
from affordkit.app.output import NO_RESULT, print_json, report_text
from affordkit.schema.answer import Answer
from affordkit.schema.errors import InputError
from affordkit.schema.status import Status

_READING_S, _READING_TOKENS = 60, 300


def ask(
    goal: GoalArgument,
    scene: SceneOption = None,
    robot: RobotOption = None,
    pack: PackOption = None,
    plans: Annotated[
        int, typer.Option("--plans", "-k", min=1, max=MAX_PLANS, help="How many distinct plans to give.")
    ] = 5,
    as_json: JsonOption = False,
    diagram: Annotated[Notation | None, typer.Option(help="Print a picture of the answer in this notation.")] = None,
    reply: Annotated[
        list[str] | None, typer.Option(help="Your answer to its question. At a terminal it asks you instead.")
    ] = None,
    read_with: Annotated[
        str | None,
        typer.Option(metavar="MODEL", help="A model for what the grammar refuses. It runs here, or at --llm-url."),
    ] = None,
    llm_url: LlmUrlOption = None,
    image: ImageOption = None,
    depth: DepthOption = None,
    camera: CameraOption = None,
    draw: DrawOption = None,
    detector: DetectorOption = None,
    detections: DetectionsOption = None,
    embedder: EmbedderOption = None,
    method: MethodOption = None,
    reasoner: ReasonerOption = None,
    rules: RulesOption = None,
    outliner: OutlinerOption = None,
    judge: JudgeOption = None,
    specialist: SpecialistOption = None,
    segmenter: SegmenterOption = None,
    device: DeviceOption = None,
    force: ForceOption = False,
) -> None:
    """Find the objects and action chains that serve a goal. Exits with 1 unless solved, answered or suggested."""
    perceiver = {
        "detector": detector,
        "embedder": embedder,
        "method": method,
        "reasoner": reasoner,
        "rules": rules,
        "outliner": outliner,
        "judge": judge,
        "specialist": specialist,
        "device": device,
    }
    given = {"draw": draw, "detections": detections, "segmenter": segmenter, "depth": depth, "camera": camera}
    for name, value in {**perceiver, **given}.items():
        if value and not image:
            raise InputError(f"--{name} needs --image")
    if as_json and diagram:
        raise InputError("--json and --diagram both print the answer", mend="Keep one")
    photo = model = None
    if image:
        from affordkit import perception
        from affordkit.perception.parts import open_segmenter

        photo, model = perception.load_image(image), open_segmenter(segmenter, device=device)
    reader = (
        open_model(llm_url, read_with, device=device, timeout=_READING_S, max_tokens=_READING_TOKENS)
        if read_with
        else None
    )
    engine = Engine(robot=robot, packs=pack or (), perceiver=perceiver, segmenter=model, language_model=reader)
    answer = engine.ask(goal, scene=scene, image=photo, detections=detections, depth=depth, camera=camera, k=plans)
    for text in reply or ():
        answer = engine.reply(answer, text, scene=scene, k=plans)
    while _is_conversation() and not (as_json or diagram) and (said := _said_to(answer)):
        answer = engine.reply(answer, said, scene=scene, k=plans)
    if photo and draw:
        perception.draw(photo, answer, draw, force=force)
    if as_json:
        print_json(answer)
    elif diagram:
        from affordkit.engine.exports.diagram import answer_diagram
        from affordkit.engine.exports.route_diagram import route_diagram

        picture = route_diagram(engine.graph, scene, answer) if scene else None
        report_text(as_json, (picture or answer_diagram(answer)).text(diagram.value))
    else:
        from affordkit.app.render import print_answer

        print_answer(answer)
    if answer.status not in (Status.SOLVED, Status.ANSWERED, Status.SUGGESTED):
        raise typer.Exit(NO_RESULT)


def _is_conversation() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def _said_to(answer: Answer) -> str:
    """What the person replies to its question. Nothing if it has no options, or if they give up."""
    if not (answer.question and answer.question.options):
        return ""
    from affordkit.app.render import print_question

    print_question(answer.question)
    try:
        return input("> ").strip()
    except EOFError:
        return ""


def rank(
    goal: GoalArgument,
    objects: Annotated[list[str], typer.Argument(help="The objects to choose from.")],
    pack: PackOption = None,
    as_json: JsonOption = False,
) -> None:
    """Order any objects by how well they serve a goal."""
    from affordkit.app.render import print_candidates

    candidates = Engine(packs=pack or ()).rank(goal, objects)
    if as_json:
        print_json(candidates)
    else:
        print_candidates(candidates)


def register(app: typer.Typer) -> None:
    app.command()(ask)
    app.command()(rank)
