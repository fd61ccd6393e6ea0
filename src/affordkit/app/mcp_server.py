"""An engine as tools of the Model Context Protocol. No argument is ever taken for a file's path."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from typing import Annotated, Any

from pydantic import Field

from affordkit.api import MAX_PLANS, Engine
from affordkit.app.mcp_runs import Event, Runs, RunState
from affordkit.app.mcp_schemas import for_input, for_output
from affordkit.knowledge import describe as knowledge
from affordkit.schema.acting import Verdict
from affordkit.schema.answer import Answer, Candidate, Step
from affordkit.schema.errors import AffordkitError, needs_extra
from affordkit.schema.scene import Scene, SceneObject

with needs_extra("mcp"):
    from mcp.server.mcpserver import MCPServer
    from mcp.server.mcpserver.exceptions import ToolError
    from mcp.types import Tool, ToolAnnotations

INSTRUCTIONS = """These tools know what one robot can do with objects, and what it may not do. Call `ask` for a plan \
instead of guessing one, and `check_plan` before carrying out steps of your own. To carry a goal out, call \
`start_run`, have the robot make each step, and `report_step`. Nothing here moves the robot."""

GoalText = Annotated[str, Field(description="What is wanted, in plain English: 'open the door'.")]
Objects = Annotated[
    list[SceneObject | str] | Scene,
    Field(description="The objects at hand: labels, or objects with an id, a label and known states (open: false)."),
]
MAX_REPLIES = 10
Replies = Annotated[
    Sequence[str],
    Field(max_length=MAX_REPLIES, description="What the user said to each question so far, in order: 'the left one'."),
]
RunName = Annotated[str, Field(description="The `run` that start_run gave.")]
Observed = Annotated[
    dict[str, dict[str, Any] | None],
    Field(
        description='What was seen, by id: {"door": {"locked": true}, "cup": {"at": "shelf"}}. A new object needs its '
        '"label". A null says that an object is not there.'
    ),
]


class _StrictServer(MCPServer):
    """The SDK drops an unknown argument, so a misnamed scene or goal would give a confident answer without it."""

    async def list_tools(self) -> list[Tool]:
        tools = await super().list_tools()
        for tool in tools:
            tool.input_schema = for_input(tool.input_schema)
            tool.output_schema = tool.output_schema and for_output(tool.output_schema)
        return tools

    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> Any:
        for known in (tool.input_schema["properties"] for tool in await self.list_tools() if tool.name == name):
            if unknown := sorted(arguments.keys() - known):
                raise ToolError(f"{name} has no argument '{unknown[0]}'. It takes {', '.join(known)}")
        return await super().call_tool(name, arguments, context)


def build_server(engine: Engine) -> MCPServer:
    server = _StrictServer("affordkit", instructions=INSTRUCTIONS, version=version("affordkit"), log_level="WARNING")
    read_only = ToolAnnotations(
        read_only_hint=True, destructive_hint=False, idempotent_hint=True, open_world_hint=False
    )

    @server.tool(annotations=read_only)
    def ask(
        goal: GoalText,
        scene: Objects | None = None,
        plans: Annotated[int, Field(ge=1, le=MAX_PLANS, description="How many distinct plans to give.")] = 3,
        replies: Replies = (),
    ) -> Answer:
        """Plan for a goal. With no scene, the plans speak of classes of objects.

        Only the status `solved` has plans. Otherwise `hints` says what would help, and `rejected` why each way was
        ruled out. A plan holds only if what it `assumes` is true. The status `ambiguous` has a `question`: put it to
        the user, and ask the same goal again with their words in `replies`. `answered` has the `reply` to a question.
        """
        with _explained():
            answer = engine.ask(goal, scene=scene, k=plans)
            for text in replies:
                answer = engine.reply(answer, text, scene=scene, k=plans)
            return answer

    @server.tool(annotations=read_only)
    def rank(goal: GoalText, objects: Annotated[list[str], Field(description="Names of objects.")]) -> list[Candidate]:
        """Order objects by how well they serve a purpose such as 'cut bread', with the evidence. It is no plan."""
        with _explained():
            return engine.rank(goal, objects)

    @server.tool(annotations=read_only)
    def describe(
        name: Annotated[str | None, Field(description="An object, such as 'door knob'.")] = None,
    ) -> knowledge.Description | knowledge.GraphOverview:
        """What is known of an object: its parts, uses, action chains and prohibitions.

        With no name: the verbs, states and traits that plans and scenes may use.
        """
        with _explained():
            return knowledge.describe(engine.graph, name) if name else knowledge.vocabulary(engine.graph)

    @server.tool(annotations=read_only)
    def check_plan(
        steps: Annotated[list[Step], Field(description="In order, each with a verb and the ids of its objects.")],
        scene: Objects,
        goal: Annotated[str | None, Field(description="If given, the plan must also bring this about.")] = None,
    ) -> Verdict:
        """Check that the robot can and may carry out these steps in the scene.

        If it is not `valid`, `faults` gives the index of the step where it goes wrong, the reason and a remedy.
        """
        with _explained():
            return engine.check(steps, scene=scene, goal=goal)

    _add_runs(server, engine, read_only)
    return server


def _add_runs(server: MCPServer, engine: Engine, read_only: ToolAnnotations) -> None:
    runs = Runs()
    tracks = read_only.model_copy(update={"read_only_hint": False, "idempotent_hint": False})

    @server.tool(annotations=tracks)
    def start_run(goal: GoalText, scene: Objects, replies: Replies = ()) -> RunState:
        """Begin to carry out a goal, and get its first `step`. Have the robot make it, then call `report_step`.

        With no step, see `status` and `hints`. Put a `question` to the user, and start again with `replies`.
        """
        with _explained():
            answer = engine.ask(goal, scene=scene, k=1) if replies else None
            for text in replies:
                assert answer
                if not (answer := engine.reply(answer, text, scene=scene, k=1)).goal:
                    raise ToolError(f"the reply gives no goal. {' '.join(answer.hints)}")
            return runs.add(engine.execute(answer.goal if answer and answer.goal else goal, scene=scene))

    @server.tool(annotations=tracks)
    def report_step(
        run: RunName,
        turn: Annotated[int, Field(description="The `turn` of the latest result for this run.")],
        event: Event,
        observed: Observed | None = None,
        excused: Annotated[bool, Field(description="The failure had a known cause, and not in the skill.")] = False,
    ) -> RunState:
        """Say what really happened, and get the next step. Go on until there is none.

        `done` or `failed` is for the step at hand. One whose actor is not the robot is done only once it is confirmed.
        `observed` is for what was seen between steps, and `not_met` for a goal that has succeeded but is seen not to
        hold. After `cancel` come the steps that make things safe: carry those out and report them too.
        """
        with _explained():
            return runs.report(run, turn, event, observed, excused=excused)

    @server.tool(annotations=read_only)
    def show_run(run: RunName) -> RunState:
        """The step at hand of a run, and the scene as it now is."""
        with _explained():
            return runs.show(run)


@contextmanager
def _explained() -> Iterator[None]:
    """The client sees the text of a ToolError, and of no other."""
    try:
        yield
    except AffordkitError as error:
        raise ToolError(str(error)) from error
