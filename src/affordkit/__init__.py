"""Affordances for robots: a goal goes in, and objects and action chains come out."""

from affordkit.api import Engine
from affordkit.engine.execution.monitor import Execution
from affordkit.kept_world import KeptWorld
from affordkit.knowledge.packs import MemoryStore, load_pack
from affordkit.schema.acting import NoPlanError, Verdict
from affordkit.schema.answer import Answer, Candidate, Option, Plan, Question, Rejection, Step
from affordkit.schema.errors import AffordkitError, InputError
from affordkit.schema.goal import Goal, Query, Ref, Want
from affordkit.schema.pack import Pack
from affordkit.schema.reader import Reader
from affordkit.schema.robot import Robot
from affordkit.schema.scene import Scene
from affordkit.schema.status import Reason, Status
from affordkit.schema.store import Store

__all__ = [
    "AffordkitError",
    "Answer",
    "Candidate",
    "Engine",
    "Execution",
    "Goal",
    "InputError",
    "KeptWorld",
    "MemoryStore",
    "NoPlanError",
    "Option",
    "Pack",
    "Plan",
    "Query",
    "Question",
    "Reader",
    "Reason",
    "Ref",
    "Rejection",
    "Robot",
    "Scene",
    "Status",
    "Step",
    "Store",
    "Verdict",
    "Want",
    "load_pack",
]
