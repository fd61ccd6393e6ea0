"""How far a goal has come: the world as it now is, and what must be remembered of the way there."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.simulator import apply
from affordkit.engine.goals.speaker import with_speaker
from affordkit.engine.planning.plans import PlannedAction
from affordkit.engine.world.entries import Description, entry_of, sense_of
from affordkit.engine.world.literals import IN_GRIPPER, UNPLACED, Assumption, BelongsTo, IsKind, Literal
from affordkit.engine.world.loading import SceneSource, build_world, place_robot
from affordkit.engine.world.observations import (
    Observed,
    Sighting,
    as_mapping,
    differs,
    remove,
    sightings,
    take_in,
    under,
)
from affordkit.engine.world.places import stand_of
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Source
from affordkit.knowledge.documents import Document
from affordkit.knowledge.graph import Graph
from affordkit.schema.answer import Step
from affordkit.schema.errors import InputError
from affordkit.schema.goal import Goal
from affordkit.schema.graph import ROBOT
from affordkit.schema.scene import RobotPlace

_NATURE = ("label", "kinds", "part_of", "confidence")
_WHERE = ("at", "held_by", "part_of", "between")


@dataclass(frozen=True, eq=False)
class Progress:
    """A value: each method gives a new one, or this very one if nothing has changed."""

    world: World
    as_found: World
    """Each thing as it was first seen, which is what the goal's words describe. It keeps those that have gone."""
    used: frozenset[str] = frozenset()
    owed: tuple[Literal, ...] = ()
    """How the things that were disturbed must be left."""
    reached: frozenset[tuple[int, tuple[Literal, ...]]] = frozenset()
    """The stages of the goal that have been passed, by number and literals."""
    at_stake: frozenset[Literal] = frozenset()
    """What plans set out to change. Seeing it change does not correct how a thing was found."""
    started: tuple[Literal, ...] = ()
    """The safe state of each thing that the robot has begun to switch on or open."""

    @classmethod
    def of(cls, graph: Graph, scene: SceneSource) -> "Progress":
        if scene is None:
            raise InputError("this needs a scene", mend="Give the objects at hand")
        return cls(world := build_world(graph, scene), world)

    def asked(self, goal: Goal | None) -> "Progress":
        """With the speaker, where the goal needs one that the scene does not list."""
        world = with_speaker(goal, self.world) if goal else self.world
        return self if world is self.world else replace(self, world=world, as_found=world)

    @property
    def to_make_safe(self) -> tuple[Literal, ...]:
        """How things must be left if the goal is given up."""
        return tuple(dict.fromkeys((*self.started, *self.owed)))

    def beginning(self, planned: PlannedAction) -> "Progress":
        world, action = self.world, planned.action
        passing = (effect for _, effect in action.step_effects(world.graph))
        effects = (e for e in (*planned.effects, *passing) if e.other is None and not action.affordance.senses)
        risky = (e for e in effects if world.graph.states[e.state].safe == (not e.value) and not world.truth(e))
        new = [e.negated for e in risky if e.negated not in self.started and not world.things[e.thing].between]
        return replace(self, started=(*self.started, *new)) if new else self

    def having_abandoned(self, planned: PlannedAction, done: int) -> "Progress":
        """What the chain has put down is no longer in the hand, unless it has been seen somewhere else since."""
        things, placed = self.world.things, planned.placed(done)
        held = (each for each in placed if each.thing in things and things[each.thing].place is IN_GRIPPER)
        return self.knowing((each for each in held if each.other is not IN_GRIPPER), Source.SET)

    def having_set(self, step: Step) -> "Progress":
        """After a closing step whose chain was abandoned."""
        world, due = self.world, [(each, step.sets.get(self.world.name(each.thing), {})) for each in self.started]
        return self.knowing(
            (each for each, sets in due if sets.get(each.state) == each.value and world.has(each)), Source.SET
        )

    def out_of_reach(self, closing: Sequence[Step]) -> tuple["Progress", list[Step]]:
        """A closing step at another stand becomes something to put right, so a plan drives there. Gives the rest."""
        progress, near = self, []
        for step in closing:
            stand = stand_of(self.world, self.world.things[str(step.object)]) if self.world.stand else None
            due = [e for e in self.started if step.sets.get(self.world.name(e.thing), {}).get(e.state) == e.value]
            if stand and stand.id != self.world.stand and due:
                progress = progress.knowing((each.negated for each in due), Source.SET)
                progress = replace(progress, owed=(*progress.owed, *due))
            else:
                near.append(step)
        return progress, near

    def under(self, graph: Graph) -> "Progress":
        if graph is self.world.graph:
            return self
        return replace(self, world=under(self.world, graph), as_found=under(self.as_found, graph))

    def after(self, action: BoundAction, outcome: int) -> "Progress":
        return replace(self, world=apply(self.world, action, outcome), used=self.used.union(action.uses))

    def having_done(self, planned: PlannedAction) -> "Progress":
        after = self.after(planned.action, planned.outcome)
        return replace(after, owed=tuple(dict.fromkeys((*self.owed, *planned.disturbs))))

    def knowing(self, literals: Iterable[Literal], source: Source) -> "Progress":
        if not (news := list(filter(self.world.has, literals))):
            return self
        world = self.world.copy()
        world.learn(news, source)
        return replace(self, world=world)

    def confirming(self, assumptions: Iterable[Assumption]) -> "Progress":
        """A chain that worked bears out what it assumed. A state that lifts a prohibition must still be seen."""
        world, literals = self.world, []
        for assumption in assumptions:
            claim, update = assumption.claim, _confirmed(assumption)
            if update and (thing := world.things.get(claim.thing)) and not thing.part_name:
                world = world.copy() if world is self.world else world
                take_in(world, [Sighting(entry_of(world, thing).model_copy(update=update))])
            elif isinstance(claim, Literal) and claim.other is None and claim.state not in world.graph.guarded:
                literals.append(claim)
        return (self if world is self.world else replace(self, world=world)).knowing(literals, Source.OBSERVED)

    def seeing(self, observed: Observed | None) -> "Progress":
        if observed is None:
            return self
        if ROBOT in (report := as_mapping(observed)) and ROBOT not in self.world.things:
            place = Document(report.pop(ROBOT), "observed robot").validated(RobotPlace)
            return self.seeing(report)._standing(place)
        seen, absent = sightings(self.world, self._mislaying(report))
        seen = [self._after_a_fall(sighting) for sighting in seen]
        take_in(world := self.world.copy(), seen)
        ids = [*(sighting.entry.id for sighting in seen), *remove(world, absent)]
        if not any(differs(self.world.things.get(id_), world.things.get(id_)) for id_ in ids):
            return self
        corrections = [self._correction(sighting) for sighting in seen]
        take_in(as_found := self.as_found.copy(), corrections)
        is_corrected = any(differs(self.as_found.things.get(id_), as_found.things.get(id_)) for id_ in ids)
        return replace(self, world=world, as_found=as_found if is_corrected else self.as_found)

    def looking(self, places: Iterable[str], observed: Observed | None) -> Observed | None:
        """What a look for things reports, made whole: the new things lie there, and those that it leaves out do not."""
        world, report = self.world, as_mapping(observed or {})
        for place in places:
            for id_, fields in report.items():
                is_lost = id_ not in world.things or world.things[id_].place is UNPLACED
                if fields is not None and id_ != ROBOT and is_lost and not any(fields.get(name) for name in _WHERE):
                    report[id_] = {**fields, "at": place}
            left_out = (thing for thing in world.contents(place) if thing.id not in report)
            report |= {thing.id: None for thing in left_out if world.graph.can("held", True, thing.grades)}
        return report or None

    def _mislaying(self, observed: Mapping[str, Mapping[str, Any] | None]) -> Observed:
        """In an incomplete scene, a portable thing that is not there is somewhere else."""
        world = self.world
        if world.is_complete:
            return observed
        gone = (world.things[id_] for id_, fields in observed.items() if fields is None and id_ in world.things)
        return {**observed, **{t.id: {"placed": False} for t in gone if world.graph.can("held", True, t.grades)}}

    def _standing(self, place: RobotPlace) -> "Progress":
        world = self.world.copy()
        place_robot(world, place, lambda problem, mend: InputError(problem, file="observed", mend=mend))
        return self if (world.stand, world.room) == (self.world.stand, self.world.room) else replace(self, world=world)

    def _after_a_fall(self, sighting: Sighting) -> Sighting:
        """What has left the hand unplanned may have spilt or got dirty, so all that a look would tell is in doubt."""
        world, place = self.world, sighting.place
        thing = world.things.get(sighting.entry.id)
        if not thing or thing.place is not IN_GRIPPER or place in (None, IN_GRIPPER):
            return sighting
        if isinstance(place, str) and place in world.things and world.graph.is_agent(world.things[place].grades):
            return sighting
        doubted = (
            name for name in thing.state if world.graph.states[name].visible and name not in sighting.news.states
        )
        return replace(sighting, unknown=(*sighting.unknown, *doubted))

    def _correction(self, sighting: Sighting) -> Sighting:
        """A bottle that is seen to be full was never "an empty bottle", unless a plan was to fill it."""
        graph, entry = self.world.graph, sighting.entry
        found, before = self.as_found.things.get(entry.id), self.world.things.get(entry.id)
        if not (found and before):
            return sighting
        changing = [(literal.state, literal.value) for literal in self.at_stake if literal.thing == entry.id]

        def is_changing(state: str) -> bool:
            tied = graph.tied(state, before.grades)
            return any(
                other[0] in tied or any(graph.opposed((state, value), other) for value in (True, False))
                for other in changing
            )

        news = {s: v for s, v in sighting.news.states.items() if s in before.presumed or before.state.get(s) != v}
        old = entry_of(self.as_found, found)
        measures = {name: value for name, value in entry.state.items() if not sense_of(graph, name)}
        update = {"state": {**old.state, **measures}, **{name: getattr(entry, name) for name in _NATURE}}
        states = {state: value for state, value in news.items() if not is_changing(state)}
        return Sighting(old.model_copy(update=update), Description(states, sighting.news.relations))


def _confirmed(assumption: Assumption) -> dict[str, object]:
    """How a thing's entry changes once this is known."""
    if isinstance(claim := assumption.claim, IsKind):
        return {"kinds": {claim.kind: 1.0}}
    if isinstance(claim, BelongsTo):
        return {"part_of": claim.whole}
    return {"confidence": 1.0} if assumption.detected else {}
