"""Keeps the goals that got no plan, where a site has turned that on, so that a curator can mend their causes."""

import hashlib
import logging
import os
import sqlite3
from collections.abc import Iterable
from contextlib import AbstractContextManager
from typing import NamedTuple

from pydantic import ValidationError

from affordkit.knowledge.home import home
from affordkit.knowledge.versioned import WAIT_S, transaction
from affordkit.schema.answer import Answer
from affordkit.schema.base import Model
from affordkit.schema.errors import InputError
from affordkit.schema.goal import Goal
from affordkit.schema.robot import Robot
from affordkit.schema.scene import Scene
from affordkit.schema.status import Status

log = logging.getLogger(__name__)

FORMAT = 1
VARIABLE = "AFFORDKIT_GOAL_LOG"
MOST_KEPT = 1000
_ROBOT_WAITS_S = 0.2
_SWITCH = {"on": True, "1": True, "true": True, "off": False, "0": False, "false": False, "": False}
_TABLES = """CREATE TABLE IF NOT EXISTS goals (
  latest INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, times INTEGER NOT NULL, request TEXT NOT NULL)"""


class Request(Model):
    """All that is needed to ask a goal again."""

    goal: str | Goal
    scene: Scene | None = None
    robot: Robot | None = None


class LoggedGoal(NamedTuple):
    key: str
    times: int
    request: Request


def is_met(answer: Answer | InputError) -> bool:
    """Whether it has a plan, or needs none."""
    return isinstance(answer, Answer) and (bool(answer.plans) or answer.status is Status.ANSWERED)


def open_log(wanted: bool | None) -> "GoalLog | None":
    """None leaves it to the environment. Goals are people's words, so by default they are not kept."""
    if wanted is None and (wanted := _SWITCH.get(os.environ.get(VARIABLE, "").strip().lower())) is None:
        raise InputError(f"{VARIABLE} is neither on nor off")
    if not isinstance(wanted, bool):
        raise InputError("goal_log is True or False", mend="The log is kept in AFFORDKIT_HOME")
    return GoalLog() if wanted else None


class GoalLog:
    """One SQLite file in AFFORDKIT_HOME. Several threads and processes may use it at once."""

    def __init__(self) -> None:
        self.file = home() / "goals.sqlite"

    def add(self, request: Request) -> None:
        """A log that is full, locked or damaged must not stop a robot, so this only warns."""
        try:
            text = request.model_dump_json(exclude_defaults=True)
            key = hashlib.sha256(text.encode()).hexdigest()[:24]
            with self._open(write=True, wait=_ROBOT_WAITS_S) as db:
                (times,) = db.execute("SELECT times FROM goals WHERE key = ?", (key,)).fetchone() or (0,)
                db.execute("INSERT OR REPLACE INTO goals VALUES (NULL, ?, ?, ?)", (key, times + 1, text))
                oldest = "SELECT latest FROM goals ORDER BY latest DESC LIMIT -1 OFFSET ?"
                db.execute(f"DELETE FROM goals WHERE latest IN ({oldest})", (MOST_KEPT,))
        except (InputError, OSError, ValueError) as error:
            log.warning("A goal that got no plan was not logged: %s", error)

    def all(self) -> list[LoggedGoal]:
        """The most often asked first."""
        with self._open() as db:
            rows = db.execute("SELECT key, times, request FROM goals ORDER BY times DESC, latest").fetchall()
        try:
            return [LoggedGoal(key, times, Request.model_validate_json(text)) for key, times, text in rows]
        except ValidationError:
            raise InputError("it holds a goal that cannot be read", file=str(self.file), mend="Delete it") from None

    def forget(self, keys: Iterable[str]) -> None:
        if self.file.exists():
            with self._open(write=True) as db:
                db.executemany("DELETE FROM goals WHERE key = ?", ((key,) for key in keys))

    def _open(self, *, write: bool = False, wait: float = WAIT_S) -> AbstractContextManager[sqlite3.Connection]:
        return transaction(self.file, _TABLES, FORMAT, write=write, wait=wait)
