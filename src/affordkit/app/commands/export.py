"""`affordkit export`: the engine's knowledge for other planners, executives and editors."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from affordkit.api import Engine
from affordkit.app.options import (
    ForceOption,
    GoalArgument,
    JsonOption,
    OptionalOutFile,
    OutFolder,
    PackOption,
    RequiredScene,
    RobotOption,
)
from affordkit.app.output import NO_RESULT, note, print_json, report, report_text

OnlyOption = Annotated[list[str] | None, typer.Option(metavar="PACK", help="Keep only this pack's affordances.")]
NoCostsOption = Annotated[bool, typer.Option("--no-costs", help="Plain STRIPS, for planners such as pyperplan and FF.")]
DurativeOption = Annotated[bool, typer.Option("--durative", help="Durative actions without costs, for PlanSys2.")]


@contextmanager
def _as_an_answer(as_json: bool) -> Iterator[None]:
    """A goal with no plan is a result, as it is for `ask`, and no bad input."""
    from affordkit.schema.acting import NoPlanError

    try:
        yield
    except NoPlanError as error:
        note(f"Nothing is written. {error}")
        report(as_json, {"files": [], "status": error.answer.status, "hints": error.answer.hints})
        raise typer.Exit(NO_RESULT) from None


def _deliver(text: str, out: Path | None, force: bool, as_json: bool) -> None:
    """To the file, or else to standard output."""
    from affordkit.engine.exports.files import sealed, write_files

    if out:
        write_files({out: text if text.startswith("{") else sealed(text)}, force=force)
        report(as_json, {"files": [str(out)]}, out)
    else:
        report_text(as_json, text)


def pddl(
    goal: GoalArgument,
    scene: RequiredScene,
    out: OutFolder,
    robot: RobotOption = None,
    pack: PackOption = None,
    choice: Annotated[int, typer.Option(help="For a goal such as 'a cup': which choice of objects, from 0.")] = 0,
    no_costs: NoCostsOption = False,
    durative: DurativeOption = False,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Write domain.pddl, problem.pddl and map.json, with every affordance that applies to the scene."""
    from affordkit.schema.acting import NoPlanError

    with _as_an_answer(as_json):
        engine = Engine(robot=robot, packs=pack or ())
        export = engine.to_pddl(goal, scene=scene, choice=choice, costs=not no_costs, durative=durative)
    files = [str(file) for file in export.write(out, force=force)]
    summary = {"files": files, "status": export.answer.status, "choices": export.choices, "plan": export.plan}
    report(as_json, summary, *files)
    if export.choices > 1:
        note(f"The goal leaves {export.choices} choices of objects. This is --choice {choice}.")
    if not export.answer.plans:
        note(f"affordkit finds no plan for it. {NoPlanError(export.answer)}")


def domain(
    out: OptionalOutFile = None,
    robot: RobotOption = None,
    pack: PackOption = None,
    only: OnlyOption = None,
    no_costs: NoCostsOption = False,
    durative: DurativeOption = False,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Write the PDDL domain alone: one for every scene and goal."""
    engine = Engine(robot=robot, packs=pack or ())
    _deliver(engine.to_pddl_domain(only=only or (), costs=not no_costs, durative=durative).text, out, force, as_json)


def problem(
    scene: RequiredScene,
    atoms: Annotated[list[str] | None, typer.Argument(help="The goal's atoms, such as 'open door_1'.")] = None,
    out: OptionalOutFile = None,
    robot: RobotOption = None,
    pack: PackOption = None,
    only: OnlyOption = None,
    no_costs: NoCostsOption = False,
    durative: DurativeOption = False,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Write a scene's facts as a problem for the domain alone. Give it the same options."""
    engine = Engine(robot=robot, packs=pack or ())
    text = engine.to_pddl_domain(only=only or (), costs=not no_costs, durative=durative).problem(scene, atoms or ())
    _deliver(text, out, force, as_json)


def steps(
    plan: Annotated[Path, typer.Argument(help="The plan that a planner wrote, or all that it printed.")],
    names: Annotated[Path, typer.Option("--map", help="The map.json of the export that it solves.")],
    check: Annotated[bool, typer.Option(help="Refuse a plan that breaks a condition or misses the goal.")] = True,
    as_json: JsonOption = False,
) -> None:
    """Check a planner's plan against the goal, and turn it back into steps."""
    from affordkit.engine.exports.pddl.plan_files import read_plan
    from affordkit.knowledge.documents import read_document
    from affordkit.schema.planning import PlanMap

    plan_map = read_document(names).validated(PlanMap)
    calls = read_plan(plan_map, plan, check=check)
    if check and not plan_map.rules:
        note("The plan was not checked against the goal, since this map is of format 1. Export the problem again.")
    found = [step for call in calls for step in call.steps]
    assumes = [call.assumes for call in calls if call.assumes]
    report(
        as_json,
        {"steps": found, "assumes": assumes, "checked": check and bool(plan_map.rules)},
        *found,
        *(f"assumes {text}" for text in assumes),
    )


def tree(
    goal: GoalArgument,
    scene: RequiredScene,
    out: OptionalOutFile = None,
    robot: RobotOption = None,
    pack: PackOption = None,
    fallbacks: Annotated[int, typer.Option(help="For how many of the likeliest failures to plan ahead.")] = 12,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Write a behaviour tree as BehaviorTree.CPP format 4 XML."""
    with _as_an_answer(as_json):
        text = Engine(robot=robot, packs=pack or ()).to_tree(goal, scene=scene, fallbacks=fallbacks).to_xml()
    _deliver(text, out, force, as_json)


def schema(
    name: Annotated[str, typer.Argument(help="answer, goal, pack, robot or scene.")],
    out: OptionalOutFile = None,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Write a JSON Schema."""
    from affordkit.engine.exports.json_schemas import json_schema

    found = json_schema(name)
    if out:
        _deliver(json.dumps(found, indent=2) + "\n", out, force, as_json)
    else:
        print_json(found)


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Write PDDL, a behaviour tree or a JSON Schema.", no_args_is_help=True)
    for command in (pddl, steps, domain, problem, tree, schema):
        group.command()(command)
    app.add_typer(group, name="export")
