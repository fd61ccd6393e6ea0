"""`affordkit check`: whether a plan still holds in a scene."""

from pathlib import Path
from typing import Annotated

import typer

from affordkit.api import Engine
from affordkit.app.options import GoalOption, JsonOption, PackOption, RequiredScene, RobotOption
from affordkit.app.output import NO_RESULT, report


def check(
    plan: Annotated[Path, typer.Argument(help="JSON or YAML: a list of steps, a plan, or what `ask --json` printed.")],
    scene: RequiredScene,
    goal: GoalOption = None,
    robot: RobotOption = None,
    pack: PackOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check that the robot can and may carry out a plan in a scene, and that it meets --goal. Exits with 1 if not."""
    verdict = Engine(robot=robot, packs=pack or ()).check(plan, scene=scene, goal=goal)
    report(as_json, verdict, *str(verdict).splitlines())
    if not verdict.valid:
        raise typer.Exit(NO_RESULT)


def register(app: typer.Typer) -> None:
    app.command()(check)
