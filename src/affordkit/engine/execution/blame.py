"""Shares the blame for a failure between the action and what was assumed, and shifts it as more becomes known."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from affordkit.engine.actions.bound import ActionKey, BoundAction
from affordkit.engine.execution.learning import Experience, subject_of
from affordkit.engine.execution.replanning import GivenUp, gave_up
from affordkit.engine.planning.plans import PlannedAction
from affordkit.engine.planning.relevance import Chance
from affordkit.engine.world.literals import Assumption, BelongsTo, IsKind, Literal
from affordkit.engine.world.state import World


@dataclass
class _Run:
    """The failures of one action under the same assumptions."""

    planned: PlannedAction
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
        likelihood = self.prior * (1 - self.planned.probability) ** self.counted
        return likelihood / (likelihood + 1 - self.prior) if self.prior < 1 else 1.0

    @property
    def blame(self) -> float:
        return self.counted * self.belief


class Failures:
    """The failures of one execution."""

    def __init__(self, experience: Experience, retries: int) -> None:
        self._experience, self._retries = experience, retries
        self._runs: dict[ActionKey, _Run] = {}

    def given_up(self) -> GivenUp:
        return {
            key: gave_up(run.planned.action, run.tries) for key, run in self._runs.items() if run.tries > self._retries
        }

    def chance(self) -> Chance:
        """A failure also casts doubt on what was assumed: a door that does not give way may open the other way."""
        learned = self._experience.chance()
        doubt = {key: max(run.belief / run.prior, 1e-6) for key, run in self._runs.items() if run.open}
        return (lambda action, outcome: learned(action, outcome) * doubt.get(action.key, 1)) if doubt else learned

    def note(self, planned: PlannedAction, *, excused: bool, recorded: bool = False) -> None:
        """`recorded` is for a chain that had another of its outcomes: that is a try, and is learned as such."""
        run = self._runs.setdefault(planned.action.key, _Run(planned, list(planned.doubts)))
        before = run.blame
        run.tries += 1
        if not recorded:
            run.counted += not excused
            self._experience.note_failure(subject_of(planned.action), run.blame - before)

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

    def _review(self, truth: Callable[[Assumption], bool | None]) -> None:
        for key, run in list(self._runs.items()):
            before, verdicts = run.blame, [truth(assumption) for assumption in run.open]
            run.open = [assumption for assumption, verdict in zip(run.open, verdicts, strict=True) if verdict is None]
            if False in verdicts:
                run.counted = 0
                del self._runs[key]
            self._experience.shift_blame(subject_of(run.planned.action), run.blame - before)

    def _overwrite(self, effects: Iterable[Literal]) -> None:
        changed = {literal.variable for literal in effects}
        for run in self._runs.values():
            run.unprovable *= math.prod(a.prior for a in run.open if a.claim.variable in changed)
            run.open = [assumption for assumption in run.open if assumption.claim.variable not in changed]


def _truth(world: World, assumption: Assumption) -> bool | None:
    claim = assumption.claim
    if not (thing := world.things.get(claim.thing)):
        return False
    if isinstance(claim, IsKind | BelongsTo):
        chance = (
            {**thing.kinds, **thing.grades}.get(claim.kind)
            if isinstance(claim, IsKind)
            else thing.wholes.get(claim.whole)
        )
        return {0.0: False, 1.0: True}.get(chance or 0.0)
    if isinstance(claim, Literal):
        return world.truth(claim)
    return (assumption.detected and thing.confidence == 1) or None
