"""Has the robot's action servers carry steps out. Whatever goes wrong comes back as an outcome."""

import time
import uuid
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from action_msgs.msg import GoalStatus
from affordkit_interfaces import msg
from affordkit_interfaces.action import Skill
from affordkit_interfaces.srv import Confirm
from rclpy.action import ActionClient
from rclpy.action.client import ClientGoalHandle
from rclpy.node import Node
from tf2_ros import Buffer
from unique_identifier_msgs.msg import UUID

from affordkit import InputError
from affordkit_ros.messages import parse
from affordkit_ros.navigation import pose_for
from affordkit_ros.settings import Settings
from affordkit_ros.threads import Bridge, first_of

HARMLESS = ("drive", "look at", "wait")
"""The verbs that do no harm when they are made twice."""


@dataclass(frozen=True)
class Outcome:
    worked: bool
    message: str = ""
    observed: dict[str, Any] = field(default_factory=dict)
    excused: bool = False
    halfway: bool = False
    """It was cut short, so what it was to set is unknown."""
    lost: bool = False
    """Nobody knows how it went. If it is not `halfway` too, it is known that it was never made."""


class Skills:
    """Its methods block, so they are not for the thread that spins."""

    def __init__(self, node: Node, bridge: Bridge, settings: Settings, transforms: Buffer) -> None:
        self._bridge, self._settings, self._transforms = bridge, settings, transforms
        names = {settings.skill_server, *settings.servers.values()}
        self._clients = {name: ActionClient(node, Skill, name) for name in names}
        self._servers, self._confirm = dict(settings.servers), node.create_client(Confirm, settings.confirm_service)
        if settings.nav2_server:
            from nav2_msgs.action import NavigateToPose

            self._navigate = NavigateToPose
            self._clients[settings.nav2_server] = ActionClient(node, NavigateToPose, settings.nav2_server)
            self._servers["drive"] = settings.nav2_server

    def absent(self) -> list[str]:
        return sorted(name for name, client in self._clients.items() if not client.server_is_ready())

    def run(self, step: msg.Step, ticket: uuid.UUID, stop: "Future[Any]") -> Outcome:
        """`ticket` becomes the goal's id, by which `rejoin` finds it after a crash."""
        name = self._server_for(step)
        client = self._clients[name]
        if not self._appears(client.server_is_ready, stop):
            return Outcome(False, f"the action server '{name}' is not there", excused=True)
        try:
            goal = Skill.Goal(step=step)
            if name == self._settings.nav2_server:
                goal = self._navigate.Goal(pose=pose_for(step, self._settings, self._transforms))
        except InputError as error:
            return Outcome(False, str(error), excused=True)
        sent = self._bridge.request(lambda: client.send_goal_async(goal, goal_uuid=_id(ticket)))
        first_of(sent, timeout=self._settings.server_timeout)
        if sent.done() and not sent.result().accepted:
            return Outcome(False, f"the action server '{name}' rejected it", excused=True)
        if not sent.done():
            sent.add_done_callback(lambda late: late.result().accepted and late.result().cancel_goal_async())
            return Outcome(False, f"the action server '{name}' does not answer", excused=True, halfway=True)
        return self._follow(step, sent.result(), stop) or self._confirmed(step)

    def rejoin(self, step: msg.Step, ticket: uuid.UUID, stop: "Future[Any]") -> Outcome:
        """How a step went that an earlier process may have sent. Its server is asked first, and then the robot."""
        client = self._clients[self._server_for(step)]
        handle = ClientGoalHandle(client, _id(ticket), Skill.Impl.SendGoalService.Response(accepted=True))
        found = self._follow(step, handle, stop) if self._appears(client.server_is_ready) else None
        return found or self._confirmed(step)

    def _server_for(self, step: msg.Step) -> str:
        return self._servers.get(step.verb, self._settings.skill_server)

    def _appears(self, is_ready: Callable[[], bool], stop: "Future[Any] | None" = None) -> bool:
        deadline = time.monotonic() + self._settings.server_timeout
        while not is_ready():
            if time.monotonic() > deadline or (stop and stop.done()):
                return False
            time.sleep(0.02)
        return True

    def _follow(self, step: msg.Step, handle: ClientGoalHandle, stop: "Future[Any]") -> Outcome | None:
        """None if the server does not know the goal."""
        timeout = self._settings.timeouts.get(step.verb, self._settings.skill_timeout)
        response = self._answer(handle.get_result_async, timeout, stop)
        why = "it was stopped" if stop.done() else f"it did not end within {timeout:g} s"
        if not response:
            self._bridge.request(handle.cancel_goal_async)
            response = self._answer(handle.get_result_async, self._settings.stop_timeout)
            if not response:
                return Outcome(False, f"{why}, and did not answer the cancel", halfway=True)
        elif not stop.done():
            why = "someone else cancelled it"
        if response.status == GoalStatus.STATUS_UNKNOWN:
            return None
        result, worked = response.result, response.status == GoalStatus.STATUS_SUCCEEDED
        halfway = response.status == GoalStatus.STATUS_CANCELED
        message = why if halfway else getattr(result, "message", "") or getattr(result, "error_msg", "")
        try:
            observed = _observation(getattr(result, "observed", ""))
        except InputError as error:
            return Outcome(False, str(error), excused=True, halfway=True)
        excused = getattr(result, "excused", False) or (halfway and stop.done())
        return Outcome(worked, message or ("" if worked else "it was aborted"), observed, excused, halfway)

    def _confirmed(self, step: msg.Step) -> Outcome:
        if step.verb in HARMLESS:
            return Outcome(False, "its result was lost", excused=True, lost=True)
        response = self._appears(self._confirm.service_is_ready) and self._answer(
            lambda: self._confirm.call_async(Confirm.Request(step=step)), self._settings.server_timeout
        )
        try:
            verdict, observed = (response.verdict, _observation(response.observed)) if response else (None, {})
        except InputError:
            verdict, observed = None, {}
        if verdict == Confirm.Response.MADE:
            return Outcome(True, observed=observed)
        unsure = verdict != Confirm.Response.NOT_MADE
        message = "nobody can tell whether it was made" if unsure else "it was never made"
        return Outcome(False, message, observed, excused=True, halfway=unsure, lost=True)

    def _answer(self, ask: Callable[[], Any], timeout: float, stop: "Future[Any] | None" = None) -> Any:
        """It asks again, ever more rarely: DDS can lose a response to a new client, and a server can restart."""
        deadline, pause, asked = time.monotonic() + timeout, 1.0, []
        while True:
            asked.append(self._bridge.request(ask))
            first_of(*asked, stop, timeout=min(pause, deadline - time.monotonic()))
            answered = next((each for each in asked if each.done()), None)
            if answered or time.monotonic() >= deadline or (stop and stop.done()):
                return answered and answered.result()
            pause *= 2


def _id(ticket: uuid.UUID) -> UUID:
    return UUID(uuid=list(ticket.bytes))


def _observation(text: str) -> dict[str, Any]:
    observed = parse(text, "the skill's observation") if text.strip() else {}
    if not isinstance(observed, dict):
        raise InputError("the skill's observation is a JSON object")
    return observed
