"""Success probabilities from reported outcomes: an object's own record, backed by its class's, backed by the prior."""

import logging
import threading
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.simulator import Chance, prior_chance
from affordkit.engine.world.things import Thing
from affordkit.knowledge.describe import say_effect
from affordkit.knowledge.graph import Graph
from affordkit.knowledge.outcomes import EXCUSED, FAILED, Count, OutcomeStore
from affordkit.schema.acting import Tally
from affordkit.schema.base import tidy
from affordkit.schema.errors import first_line, printable
from affordkit.schema.graph import Affordance
from affordkit.schema.robot import Robot

log = logging.getLogger(__name__)

LOCK_WAIT_S = 5.0
"""The longest that a robot is kept waiting by another process that holds the store."""
PRIOR_WEIGHT = 8.0
"""How many trials the pack's probability is worth to a class."""
CLASS_WEIGHT = 4.0
"""The most trials that a class's estimate is worth to one of its objects, and one object's record to its class."""
_ANY = ""


class Subject(NamedTuple):
    """What an outcome is counted under."""

    affordance: str
    kind: str
    object: str


def robot_name(robot: Robot) -> str:
    """Robots with one name share what they learn, and so do unnamed ones with one profile."""
    profile = [f"hands={robot.hands}"] if robot.hands != Robot().hands else []
    profile += [f"skills={','.join(sorted(robot.skills))}"] if robot.skills is not None else []
    profile += [f"lacks={','.join(sorted(robot.lacks))}"] if robot.lacks else []
    profile += [f"{name}={limit:g}" for name, limit in sorted(robot.limits.items())]
    return robot.name or " ".join(profile) or "default"


def subject_role(affordance: Affordance) -> str:
    """The opener or the tool; in plain handling, the thing that is handled."""
    handled = next((role for step in affordance.steps for role in (step.object, step.destination) if role), None)
    return (affordance.way and affordance.means) or handled or next(iter(affordance.roles))


def subject_of(action: BoundAction) -> Subject:
    role = subject_role(action.affordance)
    thing = action.things[role]
    kind = action.kinds.get(role) or (thing.kind.name if thing.kind else thing.label)
    return Subject(action.affordance.name, kind, _identity(thing))


def result_of(affordance: Affordance, outcome: int) -> str:
    """By its effects and not its number, which a pack may change."""
    return "; ".join(sorted(map(say_effect, affordance.outcomes[outcome].effects)))


class Estimates:
    """The chances that follow from one robot's tallies."""

    def __init__(self, tallies: Iterable[Tally]) -> None:
        self._own = {Subject(tally.affordance, tally.kind, tally.object): tally for tally in tallies}
        self._affordances = {subject.affordance for subject in self._own}
        self._pooled: dict[tuple[str, str], Counter[str | None]] = {}
        for subject, tally in self._own.items():
            self._pooled.setdefault(subject[:2], Counter()).update(_vote(tally))

    def chance(self, action: BoundAction, outcome: int) -> float:
        prior = prior_chance(action, outcome)
        if action.affordance.name not in self._affordances or action.missing:
            return prior
        return self.estimate(subject_of(action), _counted_as(action.affordance, outcome), prior)

    def estimate(self, subject: Subject, result: str, prior: float) -> float:
        pooled = self._pooled.get(subject[:2])
        if not pooled or not pooled[None]:
            return prior
        own = self._own.get(subject) if subject.object else None
        vote = _vote(own) if own else {}
        hits, trials = (max(0, pooled[key] - vote.get(key, 0)) for key in (result, None))
        known = PRIOR_WEIGHT + trials
        of_class = (PRIOR_WEIGHT * prior + hits) / known
        if not own:
            return of_class
        # The doubt about the class adds to the spread within it. So a failure tells most against the one that failed.
        weight = known * CLASS_WEIGHT / (known + CLASS_WEIGHT + 1)
        return (weight * of_class + _successes(own).get(result, 0)) / (weight + _trials(own))


class Experience:
    """One robot's share of a store. With no store, it learns nothing.

    Unless the robot `is_named`, its executions are only remembered in memory, since they may be mock runs.
    A store that fails never disturbs a question or an execution: it is warned of once, and the priors serve.
    Only a note that is `required` raises, as do `tallies` and `forget`. Such a note is always stored.
    """

    def __init__(self, store: OutcomeStore | None, robot: Robot, *, is_named: bool) -> None:
        self._store, self._robot, self._is_named = store, robot_name(robot), is_named
        self._loaded: tuple[tuple[int | None, int], Estimates] | None = None
        self._impatient = store and OutcomeStore(store.path, wait=LOCK_WAIT_S)
        self._remembered: dict[Subject, dict[str, float]] = {}
        self._changes = 0
        self._lock = threading.Lock()
        self._warned = False

    def chance(self) -> Chance:
        """The probabilities as they are now, with what other processes have reported."""
        try:
            store = self._impatient
            revision = store.revision() if store else None, self._changes
            if not store or revision == (None, 0):
                return prior_chance
            if not (loaded := self._loaded) or loaded[0] != revision:
                loaded = self._loaded = revision, Estimates(self._with_memory(store))
        except Exception as error:
            self._warn(error)
            return prior_chance
        return loaded[1].chance

    def tallies(self, graph: Graph, *, affordance: str | None = None, object: str | None = None) -> list[Tally]:
        tallies = self._with_memory(self._store) if self._store else []
        return selected(with_estimates(graph, tallies), affordance=affordance, object=object)

    def forget(self, tallies: list[Tally]) -> int:
        if self._store:
            if self._store.revision() is not None:
                self._store.forget(tallies)
            with self._lock:
                self._changes += 1
                for tally in tallies:
                    self._remembered.pop(Subject(tally.affordance, tally.kind, tally.object), None)
        return len(tallies)

    def note_success(self, subject: Subject, result: str, *, required: bool = False) -> None:
        self._add(subject, {result: 1}, required=required)

    def note_failure(self, subject: Subject, blame: float, *, required: bool = False) -> None:
        """`blame` is the chance that the action itself was at fault, and not something wrongly assumed."""
        self._add(subject, {FAILED: blame, EXCUSED: 1 - blame}, required=required)

    def shift_blame(self, subject: Subject, more: float) -> None:
        self._add(subject, {FAILED: more, EXCUSED: -more})

    def _add(self, subject: Subject, amounts: dict[str, float], *, required: bool = False) -> None:
        store = self._store if required else self._impatient
        if store and not (required or self._is_named):
            with self._lock:
                self._changes += any(amounts.values())
                known = self._remembered.setdefault(subject, {})
                known |= {result: known.get(result, 0) + count for result, count in amounts.items()}
            return
        try:
            if store and any(amounts.values()):
                store.add(Count(self._robot, *subject, result, n) for result, n in amounts.items() if n)
        except Exception as error:
            if required:
                raise
            self._warn(error)

    def _with_memory(self, store: OutcomeStore) -> list[Tally]:
        stored = store.tallies(robot=self._robot) if store.revision() is not None else []
        counts = {
            Subject(t.affordance, t.kind, t.object): {**t.outcomes, FAILED: t.failures, EXCUSED: t.excused}
            for t in stored
        }
        with self._lock:
            for subject, remembered in self._remembered.items():
                known = counts.setdefault(subject, {})
                known |= {result: known.get(result, 0) + count for result, count in remembered.items()}
        kept = {subject: {r: n for r, n in each.items() if n > 1e-9} for subject, each in sorted(counts.items())}
        return [
            Tally(
                robot=self._robot, **subject._asdict(), failures=n.pop(FAILED, 0), excused=n.pop(EXCUSED, 0), outcomes=n
            )
            for subject, n in kept.items()
            if n
        ]

    def _warn(self, error: Exception) -> None:
        if not self._warned:
            self._warned = True
            log.warning("Going on without learning from outcomes. %s", printable(first_line(error)))


def selected(tallies: list[Tally], *, affordance: str | None, object: str | None) -> list[Tally]:
    """`object` is a class, an id, the id of a whole, or both as they are shown: `door-1/handle`."""
    return [
        tally
        for tally in tallies
        if (affordance is None or tidy(affordance) == tally.affordance)
        and (object is None or tidy(object) == tally.kind or f"/{object}/" in f"/{tally.object}/")
    ]


def with_estimates(graph: Graph, tallies: list[Tally]) -> list[Tally]:
    """Each tally with its prior and its estimate, where the packs still have its affordance."""
    estimates = {robot: Estimates(t for t in tallies if t.robot == robot) for robot in {t.robot for t in tallies}}

    def completed(tally: Tally) -> Tally:
        if not (affordance := graph.affordances.get(tally.affordance)):
            return tally
        kind, role = graph.classes.get(tally.kind), affordance.roles[subject_role(affordance)]
        prior = affordance.outcomes[0].probability * ((kind and role.type.fit(kind.grades)) or 1)
        subject = Subject(tally.affordance, tally.kind, tally.object)
        estimate = estimates[tally.robot].estimate(subject, _counted_as(affordance, 0), prior)
        return tally.model_copy(update={"prior": round(prior, 4), "probability": round(estimate, 4)})

    return [completed(tally) for tally in tallies]


def _identity(thing: Thing) -> str:
    """A part goes by its whole too, since many scenes call a handle just that."""
    if thing.part_name:
        return f"{next(iter(thing.wholes))}/{thing.part_name}"
    whole = next(iter(thing.wholes)) if len(thing.wholes) == 1 else None
    return f"{whole}/{thing.id}" if whole else thing.id


def _counted_as(affordance: Affordance, outcome: int) -> str:
    """With one outcome, every success counts for it, even one from before a pack changed its effects."""
    return result_of(affordance, outcome) if len(affordance.outcomes) > 1 else _ANY


def _successes(tally: Tally) -> dict[str, float]:
    return {**tally.outcomes, _ANY: sum(tally.outcomes.values())}


def _trials(tally: Tally) -> float:
    return sum(tally.outcomes.values()) + tally.failures


def _vote(tally: Tally) -> dict[str | None, float]:
    """What a tally says of its class, with its trials under None. One stiff lever cannot condemn them all."""
    trials = _trials(tally)
    share = CLASS_WEIGHT / (CLASS_WEIGHT + max(0, trials - 1)) if tally.object else 1.0
    return {None: trials * share, **{result: count * share for result, count in _successes(tally).items()}}
