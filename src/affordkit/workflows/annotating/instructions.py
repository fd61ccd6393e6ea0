"""Words the instructions. An explicit one is kept only if the goal reader takes it to mean its own object."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from random import Random

from affordkit.engine.goals.readings import choose_reading, scene_names
from affordkit.engine.goals.references import Referents
from affordkit.engine.world.loading import build_world
from affordkit.engine.world.state import World
from affordkit.knowledge.graph import Graph
from affordkit.language import EnglishReader
from affordkit.schema.goal import Side
from affordkit.schema.reader import Unread
from affordkit.schema.scene import Scene, SceneObject
from affordkit.workflows.annotating.objects import spoken
from affordkit.workflows.annotating.records import AnnotatedObject, Instruction
from affordkit.workflows.annotating.verbs import LabelVerbs, Use

# Each ends in "to PURPOSE", where readers of the paper's format look for the verb.
WISHES = (
    "I need {} to {}",
    "I want {} to {}",
    "I would like {} to {}",
    "We need {} to {}",
    "I'd like {} to {}",
)
ERRANDS = (
    "Hand me {} to {}",
    "Bring me {} to {}",
    "Pass me {} to {}",
    "Give me {} to {}",
    "Could you pass me {} to {}",
    "Please bring me {} to {}",
    "Can you hand me {} to {}",
)
"""Only for what can be carried."""
VISITS = ("Go to {} to {}", "Go over to {} to {}")
"""Only for what cannot."""
IMPLICIT = (
    "I need something to {}",
    "Find something to {}",
    "Show me something to {}",
    "I am looking for something to {}",
    "Is there anything to {}",
    "Point out something to {}",
)
QUESTIONS = ("Which part of {} should I use to {}?", "Where on {} is the part to {}?")
"""Paraphrases for training only, so that a model also knows what is asked when a person asks for a part."""
PLACES: dict[Side, str] = {
    "left": "on the left",
    "right": "on the right",
    "top": "at the top",
    "bottom": "at the bottom",
    "middle": "in the middle",
}


def scene_of(objects: Sequence[AnnotatedObject]) -> Scene:
    things = (SceneObject(id=f"found-{n}", label=spoken(each.label), box=each.box) for n, each in enumerate(objects))
    return Scene(objects=tuple(things))


class InstructionWriter:
    """Writes instructions for the objects of a photo."""

    def __init__(self, graph: Graph) -> None:
        self._graph, self._reader = graph, EnglishReader(graph)

    def can_say(self, label: str, purpose: str, portable: bool) -> bool:
        world = build_world(
            self._graph, scene_of([AnnotatedObject(label=label, box=(0, 0, 1, 1), score=1, detector_score=1)])
        )
        return any(self._sentences(world, 0, f"the {spoken(label)}", purpose, _templates(portable)))

    def instructed(
        self, objects: Sequence[AnnotatedObject], wordings: Mapping[str, LabelVerbs], seed: int
    ) -> list[AnnotatedObject]:
        """An object that no position singles out, such as the second of four in a row, gets no explicit instruction."""
        world, written = build_world(self._graph, scene_of(objects)), []
        for index, each in enumerate(objects):
            wording, chance = wordings[each.label], Random(f"{seed} {index}")
            uses = [use for use in (wording.function, wording.handling) if use]
            implicit = chance.choice(IMPLICIT).format(chance.choice(uses[0].purposes)) if uses else ""
            update: dict[str, object] = {"implicit": implicit}
            for side in _sides(each, objects):
                phrase = " ".join(filter(None, ["the", spoken(each.label), side and PLACES[side]]))
                made = [self._instruction(world, index, phrase, use, wording.portable, chance) for use in uses]
                if any(made):
                    update |= {"position": side, "instructions": tuple(filter(None, made))}
                    break
            written.append(each.model_copy(update=update))
        return [_with_implicit(each, written, wordings) for each in written]

    def _instruction(
        self, world: World, index: int, phrase: str, use: Use, portable: bool, chance: Random
    ) -> Instruction | None:
        purpose, templates = chance.choice(use.purposes), _templates(portable)
        texts = list(
            islice(self._sentences(world, index, phrase, purpose, chance.sample(templates, len(templates))), 1)
        )
        if not texts:
            return None
        questions = tuple(question.format(phrase, chance.choice(use.purposes)) for question in QUESTIONS)
        return Instruction(text=texts[0], verb=use.verb, part=use.part, paraphrases=questions)

    def _sentences(
        self, world: World, index: int, phrase: str, purpose: str, templates: Sequence[str]
    ) -> Iterator[str]:
        texts = (template.format(phrase, purpose) for template in templates)
        return (text for text in texts if self._meant(text, world) == [f"found-{index}"])

    def _meant(self, text: str, world: World) -> list[str]:
        """Nothing, if it reads as more than a wish for the thing: "fetch the knife to cut" as a knife in slices."""
        try:
            wants = choose_reading(self._reader.read(text, scene_names(world)), world).wants
        except Unread:
            return []
        if len(wants) != 1 or wants[0].state not in ("held", "held_by", "reached") or not wants[0].object.name:
            return []
        matches = Referents(world).matches(wants[0].object)
        return [match.thing.id for match in matches if match.rank == matches[0].rank and not match.assumptions]


def _templates(portable: bool) -> tuple[str, ...]:
    return WISHES + (ERRANDS if portable else VISITS)


def _sides(thing: AnnotatedObject, objects: Sequence[AnnotatedObject]) -> list[Side | None]:
    """None first, then the sides along which its like are spread the most, as a person would choose."""
    peers = [each.box for each in objects if each.label == thing.label]
    across, down = (max(c) - min(c) for c in ([box[axis] + box[axis + 2] for box in peers] for axis in (0, 1)))
    if across >= down:
        return [None, "left", "right", "middle", "top", "bottom"]
    return [None, "top", "bottom", "middle", "left", "right"]


def _with_implicit(
    thing: AnnotatedObject, objects: Sequence[AnnotatedObject], wordings: Mapping[str, LabelVerbs]
) -> AnnotatedObject:
    """The implicit sentence asks for this very mask only if nothing else in the photo affords its verb."""
    wording = wordings[thing.label]
    if not (thing.instructions and (use := wording.function or wording.handling)):
        return thing
    first, *rest = thing.instructions
    if first.verb != use.verb or sum(use.verb in wordings[other.label].affords for other in objects) > 1:
        return thing
    first = first.model_copy(update={"paraphrases": (*first.paraphrases, thing.implicit)})
    return thing.model_copy(update={"instructions": (first, *rest)})
