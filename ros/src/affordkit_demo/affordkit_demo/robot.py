"""pyrobosim's robot behind the skill action and the confirm service. It is a model for your own robot's."""

import json
import time

from affordkit_interfaces import msg
from affordkit_interfaces.action import Skill
from affordkit_interfaces.srv import Confirm
from rclpy.action import ActionServer, CancelResponse
from rclpy.action.server import ServerGoalHandle
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.node import Node
from rclpy.task import Future

from affordkit_demo.pyrobosim_agent import Agent, Report


class SimulatedRobot:
    """A step takes `pace` seconds. pyrobosim acts in the middle of that time, and until then it can be cancelled."""

    def __init__(self, node: Node, agent: Agent, pace: float) -> None:
        self.agent, self._node, self._pace, self._group = agent, node, pace, ReentrantCallbackGroup()
        self.server = ActionServer(
            node,
            Skill,
            "skill",
            self.carry_out,
            callback_group=self._group,
            cancel_callback=lambda _: CancelResponse.ACCEPT,
            result_timeout=10,  # Each change of status sends the list of all goals that are kept.
        )
        node.create_service(Confirm, "confirm_step", self.confirm)

    async def carry_out(self, handle: ServerGoalHandle) -> Skill.Result:
        middle = time.monotonic() + self._pace / 2
        while time.monotonic() < middle and not handle.is_cancel_requested:
            await self._pause(min(self._pace / 2, 0.05))
        if handle.is_cancel_requested:
            handle.canceled()
            return Skill.Result()
        report = self.act(handle.request.step)
        await self._pause(self._pace / 2)
        (handle.succeed if report.worked else handle.abort)()
        return Skill.Result(observed=json.dumps(report.observed), message=report.message)

    def act(self, step: msg.Step) -> Report:
        return self.agent.act(step)

    def confirm(self, request: Confirm.Request, response: Confirm.Response) -> Confirm.Response:
        verdicts = {True: response.MADE, False: response.NOT_MADE, None: response.UNSURE}
        response.verdict = verdicts[self.agent.shows(request.step)]
        return response

    async def _pause(self, seconds: float) -> None:
        over = Future(executor=self._node.executor)

        def ring() -> None:
            timer.cancel()
            over.set_result(None)

        timer = self._node.create_timer(max(seconds, 0.001), ring, callback_group=self._group)
        await over
        self._node.destroy_timer(timer)
