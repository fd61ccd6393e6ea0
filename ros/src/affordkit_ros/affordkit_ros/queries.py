"""The services: ask, reply, check and observe. They also answer while a goal runs."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from affordkit_interfaces import msg
from affordkit_interfaces.srv import Ask, Check, Observe, Reply
from rclpy.callback_groups import ReentrantCallbackGroup

from affordkit import AffordkitError, InputError
from affordkit_ros import messages
from affordkit_ros.goals import Goals
from affordkit_ros.mission import Means
from affordkit_ros.threads import Bridge, Worker
from affordkit_ros.world import Asked


class Queries:
    def __init__(self, means: Means, bridge: Bridge, goals: Goals) -> None:
        self._means, self._bridge, worker = means, bridge, Worker("queries")

        def ask(request: Ask.Request) -> "Future[Any]":
            return (means.perception if request.use_camera else worker).submit(lambda: self._ask(request))

        def no_answer(why: str) -> dict[str, Any]:
            return {"answer": msg.Answer(status="error", reason=why)}

        self._serve(Ask, ask, no_answer)
        self._serve(Reply, lambda request: worker.submit(lambda: self._reply(request)), no_answer)
        self._serve(Check, lambda request: worker.submit(lambda: self._check(request)), lambda why: {"faults": [why]})
        self._serve(
            Observe,
            lambda request: goals.observe(messages.parse(request.observed, "the observation")),
            lambda why: {"error": why},
        )

    def _serve(
        self, kind: Any, start: "Callable[[Any], Future[Any]]", refusal: Callable[[str], dict[str, Any]]
    ) -> None:
        async def respond(request: Any, _: Any) -> Any:
            try:
                return kind.Response(**(await self._bridge.result(start(request)) or {"accepted": True}))
            except AffordkitError as error:
                return kind.Response(**refusal(str(error)))
            except Exception as error:  # In a callback it would end the node, and with it a goal that runs.
                self._means.node.get_logger().error(f"{kind.__name__}: {error!r}")
                return kind.Response(**refusal(repr(error)))

        name = f"~/{kind.__name__.lower()}"
        self._means.node.create_service(kind, name, respond, callback_group=ReentrantCallbackGroup())

    def _ask(self, request: Ask.Request) -> dict[str, Any]:
        means, goal, count = self._means, messages.goal_of(request.goal), request.plans or 1
        if not request.use_camera:
            scene = means.world.given(request.scene)
            # With no world at all, the answer is in terms of classes.
            answer = means.engine.ask(goal, scene=scene if scene.objects or request.scene else None, k=count)
            return self._answered(Asked(answer, scene if request.scene else None))
        if not means.camera or request.scene:
            raise InputError("use_camera needs the parameter 'camera', and takes no scene")
        frame = means.camera.next_frame(means.settings.camera_timeout)
        answer = means.engine.ask(goal, image=frame.image, **frame.extras, k=count)
        return self._answered(Asked(answer, answer.scene, frame.viewpoint))

    def _reply(self, request: Reply.Request) -> dict[str, Any]:
        means, asked = self._means, self._means.world.recall(request.answer_id)
        scene = asked.scene or (means.world.scene if means.world.scene.objects else None)
        answer = means.engine.reply(asked.answer, request.text, scene=scene, k=1)
        return self._answered(Asked(answer, asked.scene, asked.viewpoint))

    def _answered(self, asked: Asked) -> dict[str, Any]:
        return {"answer": messages.answer_message(asked.answer, self._means.world.remember(asked), asked.viewpoint)}

    def _check(self, request: Check.Request) -> dict[str, Any]:
        verdict = self._means.engine.check(
            messages.parse(request.plan, "the plan"),
            scene=self._means.world.given(request.scene),
            goal=messages.goal_of(request.goal) if request.goal else None,
        )
        return {
            "valid": verdict.valid,
            "faults": [str(fault) for fault in verdict.faults],
            "probability": float(verdict.probability),
            "assumes": list(verdict.assumes),
            "untidy": list(verdict.untidy),
        }
