"""Shares the blame for a failure between the action and what was assumed, and shifts it as more becomes known."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from affordkit.engine.actions.bound import ActionKey, BoundAction, GivenUp
from affordkit.engine.actions.simulator import Chance
from affordkit.engine.actions.violations import Violation
from affordkit.engine.execution.learning import Experience, Subject, subject_of
from affordkit.engine.execution.replanning import gave_up
from affordkit.engine.execution.saving import Json, dump_assumption, dump_key, load_assumption, load_key
from affordkit.engine.planning.plans import PlannedAction
from affordkit.engine.world.literals import Assumption, BelongsTo, IsKind, Literal
from affordkit.engine.world.state import World
from affordkit.schema.answer import Step
from affordkit.schema.graph import ROBOT
from affordkit.schema.status import Reason

FAILURES_OF_A_SKILL = 5
"""So many in a row, on more than one object and with no cause in sight, and the skill itself is taken not to work."""


@dataclass
class _Run:
    """The failures of one action under the same assumptions."""

    subject: Subject
    probability: float
    open: list[Assumption]
    tries: int = 0
    counted: int = 0
    """The tries that were not excused."""
    unprovable: float = 1.0
    """The prior of the assumptions whose truth at the time can no longer be seen."""

    @property
    def prior(self) -> float:
        return self.unprovable * math.prod(assumption.prior for assumption in self.open)

    @property
    def belief(self) -> float:
        """That all its assumptions were true, given the failures."""
        likelihood = self.prior * (1 - self.probability) ** self.counted
        return likelihood / (likelihood + 1 - self.prior) if self.prior < 1 else 1.0

    @property
    def blame(self) -> float:
        return self.counted * self.belief


class Failures:
    """The failures of one execution."""

    def __init__(self, experience: Experience, retries: int) -> None:
        self._experience, self._retries = experience, retries
        self._runs: dict[ActionKey, _Run] = {}
        self._streaks: dict[str, list[str]] = {}
        """For each verb, the objects of its failures since it last worked."""

    def given_up(self) -> GivenUp:
        found: dict[ActionKey | str, Violation] = {}
        found |= {key: gave_up(key, run.tries) for key, run in self._runs.items() if run.tries > self._retries}
        for verb, objects in self._streaks.items():
            if len(objects) >= FAILURES_OF_A_SKILL and len(set(objects)) > 1:
                detail = f"'{verb}' failed {len(objects)} times in a row, on {len(set(objects))} objects"
                found[verb] = Violation(Reason.MISSING_SKILL, detail, f"find out why the skill '{verb}' fails")
        return found

    def chance(self) -> Chance:
        """A failure also casts doubt on what was assumed: a door that does not give way may open the other way."""
        learned = self._experience.chance()
        doubt = {key: max(run.belief / run.prior, 1e-6) for key, run in self._runs.items() if run.open}
        return (lambda action, outcome: learned(action, outcome) * doubt.get(action.key, 1)) if doubt else learned

    def note(
        self, planned: PlannedAction, step: Step, *, excused: bool, recorded: bool = False, is_try: bool = True
    ) -> None:
        """`recorded` is for a chain that had another of its outcomes: that is a try, and is learned as such."""
        run = _Run(subject_of(planned.action), planned.probability, list(planned.doubts))
        run = self._runs.setdefault(planned.action.key, run)
        before = run.blame
        run.tries += is_try
        if not recorded:
            # A nurse who does not take the parcel says nothing about the parcel, or the robot.
            is_own = not excused and step.actor == ROBOT
            run.counted += is_own
            self._experience.note_failure(run.subject, run.blame - before)
            if is_own and step.object and run.belief > 1 / 2:
                self._streaks.setdefault(step.verb, []).append(step.object)

    def has_doubted(self, thing: str) -> bool:
        """Whether something has failed that assumed anything of a thing."""
        return any(doubt.claim.thing == thing for run in self._runs.values() for doubt in run.open)

    def note_step_done(self, step: Step) -> None:
        if step.actor == ROBOT:
            self._streaks.pop(step.verb, None)

    def bear_out(self, planned: PlannedAction) -> None:
        """A chain worked. What it assumed was true, and what it changes can no longer be looked into."""
        self._review(lambda assumption: True if assumption in planned.doubts else None)
        self._overwrite(planned.effects)

    def review(self, world: World) -> None:
        self._review(lambda assumption: _truth(world, assumption))

    def close(self, action: BoundAction) -> None:
        """Once an action has worked, it has all its tries again."""
        if run := self._runs.get(action.key):
            run.tries = 0

    def dump(self) -> Json:
        runs = [
            [
                dump_key(key),
                [*run.subject],
                run.probability,
                [*map(dump_assumption, run.open)],
                run.tries,
                run.counted,
                run.unprovable,
            ]
            for key, run in self._runs.items()
        ]
        return {"runs": runs, "streaks": {verb: list(objects) for verb, objects in self._streaks.items()}}

    def load(self, data: Json) -> None:
        for key, subject, probability, doubts, tries, counted, unprovable in data["runs"]:
            run = _Run(Subject(*subject), float(probability), [*map(load_assumption, doubts)], int(tries), int(counted))
            run.unprovable, self._runs[load_key(key)] = float(unprovable), run
        self._streaks = {verb: list(objects) for verb, objects in data["streaks"].items()}

    def _review(self, truth: Callable[[Assumption], bool | None]) -> None:
        for key, run in list(self._runs.items()):
            before, verdicts = run.blame, [truth(assumption) for assumption in run.open]
            run.open = [assumption for assumption, verdict in zip(run.open, verdicts, strict=True) if verdict is None]
            if False in verdicts:
                run.counted = 0
                del self._runs[key]
            self._experience.shift_blame(run.subject, run.blame - before)

    def _overwrite(self, effects: Iterable[Literal]) -> None:
        changed = {literal.variable for literal in effects}
        for run in self._runs.values():
            run.unprovable *= math.prod(a.prior for a in run.open if a.claim.variable in changed)
            run.open = [assumption for assumption in run.open if assumption.claim.variable not in changed]


def _truth(world: World, assumption: Assumption) -> bool | None:
    claim = assumption.claim
    if not (thing := world.things.get(claim.thing)):
        return False
    if isinstance(claim, IsKind):
        return {0.0: False, 1.0: True}.get({**thing.kinds, **thing.grades}.get(claim.kind, 0.0))
    if isinstance(claim, BelongsTo):
        return {0.0: False, 1.0: True}.get(thing.wholes.get(claim.whole, 0.0))
    if isinstance(claim, Literal):
        return world.truth(claim)
    return (assumption.detected and thing.confidence == 1) or None
