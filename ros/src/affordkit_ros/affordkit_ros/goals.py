"""The action that achieves goals, one at a time, and takes up the one that a crash cut short."""

import traceback
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from affordkit_interfaces.action import Achieve
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.action.server import ServerGoalHandle
from rclpy.callback_groups import ReentrantCallbackGroup

from affordkit import AffordkitError, InputError
from affordkit_ros import messages
from affordkit_ros.mission import Means, Mission, Suspended
from affordkit_ros.threads import Bridge, Worker
from affordkit_ros.world import Asked


@dataclass
class _Job:
    mission: Mission
    result: "Future[Achieve.Result]" = field(default_factory=Future)
    followers: list[ServerGoalHandle] = field(default_factory=list)


class Goals:
    """Apart from `_work` and what that calls, it runs on the thread that spins."""

    def __init__(self, means: Means, bridge: Bridge) -> None:
        self._means, self._bridge, self._worker = means, bridge, Worker("goals")
        self._jobs: list[_Job] = []
        self._accepted: _Job | None = None
        self._followed: dict[bytes, _Job] = {}
        self._closing = False
        self.last_result: Achieve.Result | None = None
        self.last_feedback: Achieve.Feedback | None = None
        self._recover()
        self._server = ActionServer(
            means.node,
            Achieve,
            "~/achieve",
            self._execute,
            callback_group=ReentrantCallbackGroup(),
            goal_callback=self._admit,
            handle_accepted_callback=self._start,
            cancel_callback=self._cancel,
        )

    @property
    def running(self) -> Mission | None:
        return self._jobs[0].mission if self._jobs else None

    @property
    def is_quiet(self) -> bool:
        return not self._jobs and not self._followed

    def close(self) -> None:
        self._closing = True
        for job in self._jobs:
            job.mission.suspend()

    def observe(self, observed: Any) -> "Future[None]":
        return self.running.observe(observed) if self.running else self._worker.submit(lambda: self._take(observed))

    def _take(self, observed: Any) -> None:
        world, journal = self._means.world, self._means.journal
        world.show(world.seeing(world.scene, observed))
        journal.amend(world=messages.scene_text(world.scene), origin=world.origin)

    def _recover(self) -> None:
        means = self._means
        record, is_recent = means.journal.record, means.journal.age <= means.settings.resume_within
        try:
            if "goal" in record and is_recent:
                means.node.get_logger().info(f"resuming '{record['goal']}'")
                self._queue(record)
            elif "goal" in record:
                # Too much may have changed for the robot to set off unasked. What it left behind is told instead.
                old = record.get("execution") and means.engine.resume(record["execution"])
                if old:
                    old.cancel()
                reason = f"'{record['goal']}' was cut short {means.journal.age:.0f} s ago, too long to resume"
                self.last_result = Achieve.Result(status="stuck", reason=reason, untidy=list(old.untidy) if old else [])
            elif record and is_recent and record["origin"] == means.world.origin:
                means.world.show(means.world.given(record["world"]))
                if "result" in record:
                    self.last_result = Achieve.Result(**record["result"], scene=record["world"])
        except (AffordkitError, LookupError) as error:
            self.last_result = Achieve.Result(status="error", reason=f"the saved state cannot be used: {error}")

    def _admit(self, request: Achieve.Goal) -> GoalResponse:
        if self._closing or (self._jobs and not (request.preempt or request.attach)):
            self._means.node.get_logger().warning(f"rejected '{request.goal}': the node is busy")
            return GoalResponse.REJECT
        if request.attach:
            nothing = Achieve.Result(status="error", reason="there is no goal to attach to")
            self._accepted = self._jobs[-1] if self._jobs else self._finished(self.last_result or nothing)
            return GoalResponse.ACCEPT
        try:
            record = self._order(request)
            if not self._jobs:
                self._means.journal.write(**record)  # Before the client hears that the goal is accepted.
        except (AffordkitError, OSError) as error:
            self._accepted = self._finished(Achieve.Result(status="error", reason=str(error)))
            return GoalResponse.ACCEPT
        for job in self._jobs:
            self._stop(job, "preempted")
        self._accepted = self._queue(record)
        return GoalResponse.ACCEPT

    def _order(self, request: Achieve.Goal) -> dict[str, Any]:
        goal, scene = request.goal, request.scene
        if request.answer_id:
            asked = self._means.world.recall(request.answer_id)
            if asked.answer.question or not asked.answer.goal:
                raise InputError(f"that answer has no clear goal: it is {asked.answer.status}")
            goal = asked.answer.goal.model_dump_json()
            scene = scene or (messages.scene_text(asked.scene) if asked.scene else "")
        # Bad input must not pre-empt a goal that runs.
        messages.goal_of(goal)
        if scene.strip():
            messages.parse(scene, "the scene")
        elif not self._jobs:
            scene = messages.scene_text(self._means.world.scene)
        return {"goal": goal, "scene": scene, "use_camera": request.use_camera}

    def _finished(self, result: Achieve.Result) -> _Job:
        job = _Job(Mission(self._means, {}, lambda _: None))
        job.result.set_result(result)
        return job

    def _queue(self, record: dict[str, Any]) -> _Job:
        def tell(feedback: Achieve.Feedback) -> None:
            self._bridge.soon(lambda: self._publish(job, feedback))

        job, is_saved = _Job(Mission(self._means, record, tell)), not self._jobs
        self._jobs.append(job)
        work = self._worker.submit(lambda: self._work(job.mission, is_saved))
        work.add_done_callback(lambda _: self._bridge.soon(lambda: self._finish(job, work.result())))
        return job

    def _start(self, handle: ServerGoalHandle) -> None:
        assert self._accepted
        self._followed[bytes(handle.goal_id.uuid)] = self._accepted
        self._accepted.followers.append(handle)
        handle.execute()

    async def _execute(self, handle: ServerGoalHandle) -> Achieve.Result:
        key = bytes(handle.goal_id.uuid)
        result = await self._bridge.result(self._followed[key].result)
        del self._followed[key]
        if result.status == "succeeded":
            handle.succeed()
        elif handle.is_cancel_requested:
            handle.canceled()
        else:
            handle.abort()
        return result

    def _cancel(self, handle: ServerGoalHandle) -> CancelResponse:
        if (job := self._followed.get(bytes(handle.goal_id.uuid))) and not job.result.done():
            self._stop(job, "cancelled")
        return CancelResponse.ACCEPT

    def _stop(self, job: _Job, reason: str) -> None:
        job.mission.stop(reason)
        if job is self._jobs[0]:
            with suppress(OSError):  # A full disk must not keep the robot from stopping.
                self._means.journal.amend(stop=job.mission.stop_reason)

    def _publish(self, job: _Job, feedback: Achieve.Feedback) -> None:
        self.last_feedback = feedback
        for handle in job.followers:
            handle.publish_feedback(feedback)

    def _finish(self, job: _Job, result: Achieve.Result) -> None:
        self._jobs.remove(job)
        self.last_result, self.last_feedback = result, None
        self._worker.submit(lambda: job.mission.take_reports(self._take))
        self._means.node.get_logger().info(f"'{job.mission.record['goal']}': {result.status}. {result.reason}")
        job.result.set_result(result)

    def _work(self, mission: Mission, is_saved: bool) -> Achieve.Result:
        means = self._means
        try:
            if not is_saved:
                if self._closing:  # The journal may still hold the goal that this one was to replace.
                    return Achieve.Result(status="error", reason="the node is shutting down")
                mission.record["scene"] = mission.record["scene"] or messages.scene_text(means.world.scene)
                means.journal.write(**mission.record, stop=mission.stop_reason)
            execution = mission.run()
            status, reason = mission.verdict(execution)
            id_ = means.world.remember(Asked(execution.answer, None))
            result = Achieve.Result(status=status, reason=reason, answer=messages.answer_message(execution.answer, id_))
            result.answer.reply = execution.reply or result.answer.reply
        except Suspended:
            return Achieve.Result(status="error", reason="the node is shutting down, and resumes at its next start")
        except (AffordkitError, OSError) as error:
            result = Achieve.Result(status="error", reason=str(error))
        except Exception as error:  # The client must hear of it, and the node must take the next goal.
            means.node.get_logger().error(traceback.format_exc())
            result = Achieve.Result(status="error", reason=f"{type(error).__name__}: {error}")
        with suppress(Exception):  # After an error, the execution or the disk may fail again.
            self._conclude(mission, result)
        return result

    def _conclude(self, mission: Mission, result: Achieve.Result) -> None:
        world, execution = self._means.world, mission.execution
        if execution:
            if result.status == "error":
                execution.cancel()  # So that `untidy` also names what the goal wanted, such as a lit stove.
            world.show(execution.scene)
            result.untidy = list(execution.untidy)
        result.scene = messages.scene_text(world.scene)
        brief = {"status": result.status, "reason": result.reason, "untidy": list(result.untidy)}
        self._means.journal.write(result=brief, world=result.scene, origin=world.origin)
