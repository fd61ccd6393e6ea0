"""`affordkit outcomes`: report how chains went, see what was learned, and forget it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from affordkit.api import Engine
from affordkit.app.options import AllOption, JsonOption, ObjectOption, PackOption, RobotOption, SceneOption
from affordkit.app.output import note, report
from affordkit.schema.errors import InputError

if TYPE_CHECKING:
    from affordkit.schema.acting import Tally

AffordanceOption = Annotated[str | None, typer.Option(help="Only this affordance's.")]


def _stored(engine: Engine, robot: str | None, affordance: str | None, objects: list[str] | None) -> "list[Tally]":
    from affordkit.engine.actions.capabilities import resolve_robot
    from affordkit.engine.execution.learning import robot_name, selected, with_estimates
    from affordkit.knowledge.outcomes import OutcomeStore

    tallies = OutcomeStore().tallies()
    if robot is not None:
        shown = any(tally.robot == robot for tally in tallies)
        name = robot if shown else robot_name(resolve_robot(engine.graph, robot).robot)
        tallies = [tally for tally in tallies if tally.robot == name]
    tallies = with_estimates(engine.graph, tallies)
    names: Sequence[str | None] = objects or [None]
    return [t for t in tallies if any(selected([t], affordance=affordance, object=name) for name in names)]


def _print(tallies: "list[Tally]", as_json: bool) -> None:
    report(as_json, tallies, *([*map(str, tallies)] or ["No such outcomes are stored."]))


def learn(
    affordance: Annotated[str, typer.Argument(help="The chain, as each step of a plan names it.")],
    objects: Annotated[list[str], typer.Argument(help="The opener, tool or thing: ids of --scene, else classes.")],
    succeeded: Annotated[bool, typer.Option("--succeeded/--failed", help="How it went.")],
    excused: Annotated[
        bool, typer.Option("--excused", help="It failed for a known cause that lies elsewhere.")
    ] = False,
    scene: SceneOption = None,
    robot: RobotOption = None,
    pack: PackOption = None,
    as_json: JsonOption = False,
) -> None:
    """Learn from one attempt, and show what is now known of its affordance."""
    engine = Engine(robot=robot, packs=pack or ())
    engine.report(affordance, *objects, succeeded=succeeded, scene=scene, excused=excused)
    _print(engine.outcomes(affordance=affordance), as_json)


def show(
    robot: RobotOption = None,
    affordance: AffordanceOption = None,
    objects: ObjectOption = None,
    pack: PackOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the counts, each with its prior and the probability that plans now state. --robot may be as shown."""
    _print(_stored(Engine(packs=pack or ()), robot, affordance, objects), as_json)


def reset(
    robot: RobotOption = None,
    affordance: AffordanceOption = None,
    objects: ObjectOption = None,
    everything: AllOption = False,
    pack: PackOption = None,
    as_json: JsonOption = False,
) -> None:
    """Forget what `show` lists with the same options, or with --all everything."""
    from affordkit.knowledge.outcomes import OutcomeStore
    from affordkit.knowledge.versioned import DamagedFileError

    if everything == any(option is not None for option in (robot, affordance, objects)):
        raise InputError("say what to forget", mend="Give either --all, or any of --robot, --affordance and --object")
    store = OutcomeStore()
    try:
        store.revision()
        tallies = _stored(Engine(packs=pack or ()), robot, affordance, objects)
        store.forget(tallies)
    except DamagedFileError:
        if not everything:
            raise
        tallies = []
        note(f"{store.path} was damaged. It is kept as {store.set_aside().name}, and learning starts afresh.")
    report(as_json, {"forgotten": len(tallies)}, f"Rows forgotten: {len(tallies)}")


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Learn success probabilities from what happened.", no_args_is_help=True)
    group.command("report")(learn)
    for command in (show, reset):
        group.command()(command)
    app.add_typer(group, name="outcomes")
