"""The executions that an MCP client is stepping through."""

import secrets
import threading
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field

from affordkit.engine.execution.monitor import Execution
from affordkit.schema.answer import Question, Step
from affordkit.schema.base import Model
from affordkit.schema.errors import InputError
from affordkit.schema.scene import Scene
from affordkit.schema.status import Status

MAX_RUNS = 32

Event = Literal["done", "failed", "observed", "not_met", "cancel"]


class RunState(Model):
    run: str
    turn: int = Field(description="Give it with the next report.")
    status: Literal["running", "succeeded", "stuck", "cancelled"]
    step: Step | None = Field(description="What to do now. There is none once the run has ended.")
    then: tuple[str, ...] = Field(description="The rest of the plan as it now stands.")
    assumes: tuple[str, ...]
    untidy: tuple[str, ...] = Field(description="What is not yet put right.")
    answer: Status = Field(description="The status of the latest planning. Unless it is `solved`, see `hints`.")
    hints: tuple[str, ...]
    question: Question | None
    reply: str | None
    scene: Scene | None = Field(description="The scene as it now is, once the run has ended or on request.")


@dataclass
class _Run:
    execution: Execution
    turn: int = 0


class Runs:
    """Tools are called from several threads, and an execution belongs to one at a time."""

    def __init__(self) -> None:
        self._runs: dict[str, _Run] = {}
        self._lock = threading.Lock()

    def add(self, execution: Execution) -> RunState:
        with self._lock:
            if len(self._runs) == MAX_RUNS:
                # One that is under way may still owe its safe stop, so it is never forgotten.
                ended = next((name for name, run in self._runs.items() if not run.execution.step), None)
                if ended is None:
                    mend = f"Finish or cancel one, such as '{next(iter(self._runs))}'"
                    raise InputError(f"{MAX_RUNS} runs are under way", mend=mend)
                del self._runs[ended]
            name = secrets.token_hex(4)  # Not counted, so that no name from before a restart means another run.
            self._runs[name] = _Run(execution)
            return self._state(name)

    def show(self, name: str) -> RunState:
        with self._lock:
            return self._state(name, with_scene=True)

    def report(self, name: str, turn: int, event: Event, observed: dict[str, Any] | None, *, excused: bool) -> RunState:
        with self._lock:
            run = self._run(name)
            if turn != run.turn and event != "cancel":  # A call that is sent twice must not pass over a step.
                raise InputError(f"the run is at turn {run.turn}, not {turn}", mend="See its step with show_run")
            execution = run.execution
            if event == "done":
                execution.done(observed)
            elif event == "failed":
                execution.failed(observed, excused=excused)
            elif event == "not_met":
                execution.not_met(observed)
            elif observed:
                execution.observe(observed)
            elif event == "observed":
                raise InputError("nothing is observed", mend="Say what was seen in `observed`")
            if event == "cancel":
                execution.cancel()
            run.turn += 1
            return self._state(name)

    def _run(self, name: str) -> _Run:
        if name not in self._runs:
            raise InputError(f"there is no run '{name[:40]}'", mend="Runs end with the server. Call start_run")
        return self._runs[name]

    def _state(self, name: str, *, with_scene: bool = False) -> RunState:
        run = self._run(name)
        execution, answer = run.execution, run.execution.answer
        return RunState(
            run=name,
            turn=run.turn,
            status=execution.status,
            step=execution.step,
            then=tuple(map(str, execution.remaining[1:])),
            assumes=answer.plans[0].assumes if answer.plans else (),
            untidy=execution.untidy,
            answer=answer.status,
            hints=answer.hints,
            question=answer.question,
            reply=answer.reply,
            scene=execution.scene if with_scene or not execution.step else None,
        )
