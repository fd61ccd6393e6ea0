"""The packs' tasks, as patterns of words."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from affordkit.knowledge.merge import Merged
from affordkit.schema.wording import TaskEntry

ANY_THINGS = "things"
"""The slot that any noun phrase fills, or a list of them."""
SLOT = re.compile(r"<([^<>]+)>")


@dataclass(frozen=True, slots=True)
class Task:
    name: str
    wordings: tuple[str, ...]
    goals: tuple[str, ...]


def resolve_tasks(entries: Mapping[str, Merged[TaskEntry]], nouns: Collection[str]) -> dict[str, Task]:
    """`nouns` are the classes and categories that a slot may name."""
    tasks = {}
    for name, merged in entries.items():
        # A later pack's goals are tried first, so that a site's way of laying the table wins.
        goals = tuple(dict.fromkeys(goal for _, layer in reversed(merged.layers) for goal in layer.goals))
        if not goals:
            raise merged.error("goals", "it is missing", "Say in plain English what the task comes to")
        slots = set(SLOT.findall(name))
        merged.check_names("names", slots - {ANY_THINGS}, nouns, "objects")
        for field, texts in (("names", (name, *merged.entry.names)), ("goals", goals)):
            for text in texts:
                if set(SLOT.findall(text)) != slots:
                    raise merged.error(field, f"'{text}' has other slots than '{name}'", "Give each the same slots")
                if field == "names" and not text[0].isalpha():
                    raise merged.error(field, f"'{text}' starts with no word", "Start it with its verb")
        tasks[name] = Task(name, (name, *merged.entry.names), goals)
    return tasks
