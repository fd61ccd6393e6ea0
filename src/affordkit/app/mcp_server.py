"""An engine as read-only tools of the Model Context Protocol. No argument is ever taken for a file's path."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from typing import Annotated, Any

from pydantic import Field

from affordkit.api import MAX_PLANS, Engine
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
instead of guessing one, and `check_plan` before carrying out steps of your own. Nothing here moves the robot."""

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


class _StrictServer(MCPServer):
    """The SDK drops an unknown argument, so a misnamed scene or goal would give a confident answer without it."""

    async def list_tools(self) -> list[Tool]:
        tools = await super().list_tools()
        return [t.model_copy(update={"input_schema": {**t.input_schema, "additionalProperties": False}}) for t in tools]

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

    return server


@contextmanager
def _explained() -> Iterator[None]:
    """The client sees the text of a ToolError, and of no other."""
    try:
        yield
    except AffordkitError as error:
        raise ToolError(str(error)) from error
