"""The affordances as one PDDL domain for every scene, for planners that load their domain once."""

import copy
import logging
from collections.abc import Sequence

from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.actions.movement import crossing
from affordkit.engine.exports.pddl.domain_actions import DomainActions
from affordkit.engine.exports.pddl.domain_terms import Terms
from affordkit.engine.exports.pddl.strips import COUNT, THING, Form, domain_text, problem_text
from affordkit.engine.world.literals import UNPLACED, Place
from affordkit.engine.world.loading import SceneSource, build_world
from affordkit.knowledge.graph import Graph
from affordkit.schema.errors import InputError, did_you_mean
from affordkit.schema.graph import ROBOT, Affordance

MAX_OBJECTS = 100


class PddlDomain:
    """A simpler model than that of `to_pddl`: it takes labels as they are, and looks one container deep."""

    text: str

    def __init__(self, graph: Graph, capabilities: Capabilities, only: Sequence[str], form: Form = Form.COSTS) -> None:
        self._form = form
        packs = {affordance.provenance.pack for affordance in graph.affordances.values()}
        for name in (name for name in only if name not in packs):
            mend = did_you_mean(name, packs, f"These have some: {', '.join(sorted(packs))}")
            raise InputError(f"no pack '{name}' has affordances", mend=mend)
        kept = [
            a for a in graph.affordances.values() if (not only or a.provenance.pack in only) and _can(capabilities, a)
        ]
        if not kept:
            raise InputError("this robot has none of those affordances")
        self._graph, self._hands, self._terms = graph, capabilities.robot.hands, Terms(graph, capabilities)
        words, actions = self._terms.words, DomainActions(graph, capabilities, self._terms, kept).schemas()
        self._fixed = [(words.predicate("idle"),), *words.arithmetic()]
        words.free_hands("")
        constants = dict.fromkeys(words.places.values(), THING) | dict.fromkeys(words.counts.values(), COUNT)
        self.text = domain_text(actions, words.predicates, constants, form, comment="What the robot can do.")

    def problem(self, scene: SceneSource, goal: Sequence[str] | str = ()) -> str:
        """A problem for this domain with the scene's facts. The goal is its atoms over PDDL names: "open door_1"."""
        world, words = build_world(self._graph, scene), self._terms.words
        if world.is_robot_placed or world.has_links or world.contents(UNPLACED):
            mend = "Export the goal with its scene instead, by `to_pddl` or `export pddl`"
            raise InputError("the domain alone cannot express where the robot is, routes or searches", mend=mend)
        if world.has_places:
            logging.getLogger(__name__).warning("The domain alone has no rooms: its plans take all to be in reach.")
        if len(world.listed) > MAX_OBJECTS:
            raise InputError(f"a problem for the domain alone holds at most {MAX_OBJECTS} objects")
        held = self._hands - world.free_hands(self._hands)
        if held > self._hands:
            raise InputError(f"the scene has the robot use {held} hands, and it has {self._hands}")
        true, namer = list(self._terms.true_in(world)), copy.deepcopy(words.names)
        objects = {id_: namer.of(("object", id_), id_, thing.label) for id_, thing in world.things.items()}
        names = dict[Place, str](objects.items()) | words.places
        start = [(predicate, *(names[id_] for id_ in ids)) for predicate, ids in true]
        start = [*self._fixed, words.free_hands(words.counts[self._hands - held]), *sorted(start)]
        wanted = [
            tuple(atom.strip().strip("()").lower().removeprefix("is__").split())
            for atom in ([goal] if isinstance(goal, str) else goal)
        ]
        for predicate, *arguments in (atom or ("",) for atom in wanted):
            if len(words.predicates.get(predicate, "?" * 9)) != len(arguments):
                mend = did_you_mean(predicate, words.predicates.keys() - {predicate}, "Write one as: open door_1")
                raise InputError(f"the domain has no '{predicate}' of {len(arguments)} objects", file="goal", mend=mend)
            for name in (name for name in arguments if name not in names.values()):
                raise InputError(f"no object is called '{name}'", file="goal", mend=did_you_mean(name, names.values()))
        renamed = ", ".join(f"{name} is {world.spoken(id_)}" for id_, name in objects.items() if name != id_)
        return problem_text(dict.fromkeys(objects.values(), THING), start, wanted, self._form, comment=renamed)


def _can(capabilities: Capabilities, affordance: Affordance) -> bool:
    takes = any(effect.other == ROBOT for outcome in affordance.outcomes for effect in outcome.effects)
    lacks = any(step.actor == ROBOT and step.verb in capabilities.lacking for step in affordance.steps)
    return not (lacks or crossing(affordance)) and max(affordance.free_hands, takes) <= capabilities.robot.hands
