"""Carries one goal out: it sends each step to a skill, reports the outcome, and saves before anything moves."""

import queue
import time
import uuid
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from affordkit_interfaces import msg
from affordkit_interfaces.action import Achieve
from rclpy.node import Node

from affordkit import AffordkitError, Engine, Execution, InputError, Scene, Step
from affordkit_ros import messages
from affordkit_ros.camera import Camera
from affordkit_ros.journal import Journal
from affordkit_ros.settings import Settings
from affordkit_ros.sight import Sight
from affordkit_ros.skills import Outcome, Skills
from affordkit_ros.threads import Worker
from affordkit_ros.world import World

_UNAIMED = ("drive", "wait", "look at")
_PLACES = ("at", "held", "held_by")


@dataclass(frozen=True)
class Means:
    """What every goal of the node works with."""

    node: Node
    settings: Settings
    engine: Engine
    world: World
    skills: Skills
    journal: Journal
    camera: Camera | None
    perception: Worker


class Suspended(Exception):
    """The node is shutting down. The goal stays in the journal."""


class Mission:
    """`run` has a thread of its own. Other threads may call `stop`, `suspend` and `observe`."""

    def __init__(self, means: Means, record: dict[str, Any], tell: Callable[[Achieve.Feedback], None]) -> None:
        """The `record` has the `goal`, `scene` and `use_camera`, and after a crash all else that was saved."""
        self._means, self.record, self._tell = means, record, tell
        self.stop_reason: str = record.get("stop", "")
        self.execution: Execution | None = None
        self.warning = ""
        self._number: int = record.get("number", 0)
        self._stopping: bool = record.get("stopping", False)
        self._last_failure: str = record.get("last_failure", "")
        self._sight: Sight | None = None
        self._suspended = False
        self._alarm: Future[None] = Future()
        self._reports: queue.SimpleQueue[tuple[Any, Future[None]]] = queue.SimpleQueue()

    def stop(self, reason: str) -> None:
        if not self.stop_reason:
            self.stop_reason = reason
            self._interrupt()

    def suspend(self) -> None:
        self._suspended = True
        self._interrupt()

    def observe(self, observed: Any) -> "Future[None]":
        """It is taken in before the next step."""
        taken: Future[None] = Future()
        self._reports.put((observed, taken))
        return taken

    def run(self) -> Execution:
        execution = self.execution = self._resumed() if self.record.get("execution") else self._begun()
        while True:
            self.take_reports(execution.observe)
            # The alarm is renewed before the flags are read, so no stop is missed and none interrupts its own steps.
            self._alarm = Future()
            if self.stop_reason and not self._stopping:
                self._stopping = True
                execution.cancel()
            if self._suspended and execution.step:
                self._save(execution, None)
                raise Suspended
            if not execution.step:
                return execution
            if step := self._aimed(execution):
                ticket = uuid.uuid4()
                self._number += 1
                self._save(execution, ticket)
                self._feedback(execution, Achieve.Feedback.STARTED, step)
                self._report(execution, step, self._means.skills.run(step, ticket, self._alarm))

    def take_reports(self, observe: Callable[[Any], object]) -> None:
        while not self._reports.empty():
            observed, taken = self._reports.get()
            try:
                observe(observed)
                taken.set_result(None)
            except AffordkitError as error:
                taken.set_exception(error)

    def verdict(self, execution: Execution) -> tuple[str, str]:
        """The result's status and reason."""
        if execution.status == "succeeded":
            return "succeeded", ""
        if self.stop_reason in ("cancelled", "preempted") and execution.status == "cancelled":
            return self.stop_reason, f"the goal was {self.stop_reason}"
        why = self.stop_reason or messages.reason_of(execution.answer) or execution.answer.reply
        last = self._last_failure and not self.stop_reason and f"the last failure was {self._last_failure}"
        return "stuck", "; ".join(filter(None, (why, last)))

    def _interrupt(self) -> None:
        with suppress(InvalidStateError):
            self._alarm.set_result(None)

    def _begun(self) -> Execution:
        means, goal = self._means, messages.goal_of(self.record["goal"])
        scene = means.world.given(self.record["scene"])
        if self._open_eyes(scene) and self._sight:
            try:
                scene = means.world.seeing(scene, self._sight.look(scene, self._look_deadline(), self._alarm))
            except InputError:
                if not self._alarm.done():
                    raise
        return means.engine.execute(goal, scene=scene)

    def _resumed(self) -> Execution:
        execution = self.execution = self._means.engine.resume(self.record["execution"])
        self._open_eyes(execution.scene)
        if self.record["ticket"]:
            if self.stop_reason and not self._stopping:
                self._interrupt()
            sent = Step.model_validate(self.record["step"])
            step = messages.step_message(sent)
            outcome = self._means.skills.rejoin(step, uuid.UUID(self.record["ticket"]), self._alarm)
            if execution.step and _act(execution.step) == _act(sent):
                self._report(execution, step, outcome, resumed=True)
            else:
                # The packs have changed since, so the outcome is not that of the step at hand.
                with suppress(InputError):
                    execution.observe(outcome.observed | _unknown(sent, outcome.observed))
                self.stop_reason = self.stop_reason or f"'{sent}' was under way, and is no longer the plan"
        return execution

    def _open_eyes(self, scene: Scene) -> bool:
        means = self._means
        if self.record["use_camera"]:
            if not means.camera:
                raise InputError("the node has no camera", mend="Set the parameter 'camera'")
            goal = messages.goal_of(self.record["goal"])
            self._sight = Sight(means.engine, means.camera, means.perception, goal, scene)
        return bool(self._sight)

    def _look_deadline(self) -> float:
        settings = self._means.settings
        return time.monotonic() + (settings.stop_look_timeout if self._stopping else settings.camera_timeout)

    def _aimed(self, execution: Execution) -> msg.Step | None:
        """The next step with its contact, or None if a stop or the look has put it off."""
        step, viewpoint, sight = execution.step, None, self._sight
        if sight and step and step.verb not in _UNAIMED and not (self._stopping and sight.is_busy):
            deadline = self._look_deadline()
            try:
                execution.observe(sight.look(execution.scene, deadline, self._alarm))
                if execution.step:
                    step, viewpoint = sight.aim(execution.scene, execution.remaining, deadline, self._alarm)
                self.warning = ""
            except AffordkitError as error:
                step, self.warning = execution.step, f"a step went without its contact: {error}"
        if not (step and execution.step) or (self._alarm.done() and not self._stopping):
            return None
        message, scene = messages.step_message(step, viewpoint), execution.scene
        self._means.world.show(scene, execution.remaining)
        if position := messages.target_of(scene, step):
            message.has_target, message.target.point = True, messages.point(position)
            message.target.header.frame_id = self._means.settings.map_frame
        return message

    def _report(self, execution: Execution, step: msg.Step, outcome: Outcome, *, resumed: bool = False) -> None:
        planned = execution.step
        assert planned
        if outcome.worked and self._sight and planned.verb == "look at":
            outcome = self._with_look(execution, self._sight, outcome)
        doubts = _unknown(planned, outcome.observed) if outcome.halfway else {}
        if planned.verb == "drive" and not outcome.worked and "robot" not in outcome.observed:
            doubts |= _adrift(execution.scene)
        if outcome.lost and outcome.halfway:
            self.stop_reason = self.stop_reason or f"'{planned}': {outcome.message}"
        is_put_off = (outcome.lost and resumed) or (self._alarm.done() and outcome.excused)
        try:
            if outcome.worked:
                execution.done(outcome.observed or None)
            elif is_put_off:
                execution.observe(outcome.observed | doubts)
            else:
                execution.failed(outcome.observed | doubts or None, excused=outcome.excused)
        except InputError as error:
            # The observation may have shown that the step went wrong, so it does not count as done.
            outcome = Outcome(False, f"its observation was refused: {error}")
            execution.failed(_unknown(planned, {}) or None, excused=True)
        if not outcome.worked:
            self._last_failure = f"'{planned}': {outcome.message}"
        event = Achieve.Feedback.DONE if outcome.worked else Achieve.Feedback.FAILED
        self._feedback(execution, event, step, outcome.message)

    def _with_look(self, execution: Execution, sight: Sight, outcome: Outcome) -> Outcome:
        """What a look does not report is taken not to be there, so a look without its frame has failed."""
        try:
            news = sight.look(execution.scene, self._look_deadline(), self._alarm)
        except AffordkitError as error:
            return replace(outcome, worked=False, message=str(error), excused=True)
        return replace(outcome, observed=news | outcome.observed)

    def _save(self, execution: Execution, ticket: uuid.UUID | None) -> None:
        self._means.journal.amend(
            execution=execution.save(),
            ticket=ticket and ticket.hex,
            step=execution.step and execution.step.model_dump(mode="json", exclude_defaults=True),
            number=self._number,
            stopping=self._stopping,
            last_failure=self._last_failure,
            **({"stop": self.stop_reason} if self.stop_reason else {}),
        )

    def _feedback(self, execution: Execution, event: int, step: msg.Step, detail: str = "") -> None:
        self._tell(
            Achieve.Feedback(
                event=event,
                number=self._number,
                step=step,
                detail=detail,
                stopping=self._stopping,
                remaining=[str(each) for each in execution.remaining],
            )
        )


def _act(step: Step) -> tuple[str | None, ...]:
    return step.actor, step.verb, step.object, step.part, step.instrument, step.destination


def _unknown(step: Step, observed: dict[str, Any]) -> dict[str, Any]:
    """The states that a step may or may not have set, for the things that its skill says nothing of."""
    states = {id_: [name for name in sets if name not in _PLACES] for id_, sets in step.sets.items()}
    return {id_: dict.fromkeys(names) for id_, names in states.items() if names and id_ not in observed}


def _adrift(scene: Scene) -> dict[str, Any]:
    """After a drive that did not arrive, the robot is somewhere in its room, and not at the stand that it left."""
    if not scene.robot:
        return {}
    return {"robot": {"at": scene.robot.room or [*messages.outwards(scene, scene.robot.at)][-1].id}}
