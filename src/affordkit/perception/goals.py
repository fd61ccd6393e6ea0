"""What to look for in a photo, given a goal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from affordkit.knowledge import words
from affordkit.knowledge.graph import Graph
from affordkit.perception.needs import asks_for_a_thing
from affordkit.schema.answer import Answer
from affordkit.schema.goal import Ref
from affordkit.schema.status import Status


@dataclass(frozen=True, slots=True)
class Wanted:
    """The classes, the goal's own first, and what the goal says of them."""

    classes: tuple[str, ...]
    qualities: tuple[str, ...] = ()
    is_vague: bool = False
    """The goal states a need and names no object, so any everyday thing might serve."""
    opens: bool = False
    """The goal is to open something."""


def wanted(graph: Graph, labels: Sequence[str], unseen: Answer, text: str = "") -> Wanted:
    """`labels` are what the plans could use, and `unseen` is the answer to the goal without a scene."""
    wants = (*unseen.goal.wants, *unseen.goal.never) if unseen.goal else ()
    refs = [ref for want in wants for named in want.refs for ref in _with_landmarks(named)]
    refs += [ref for named in (unseen.goal.avoid if unseen.goal else ()) for ref in _with_landmarks(named)]
    classes, names = list(labels), graph.names
    for name in (ref.name for ref in refs if ref.name and labels):
        # Only the photo can tell whether "the light" is a lamp or a switch. A part is found with its whole.
        senses = [sense for sense in names.named(name) if not graph.classes[sense].part_of]
        classes += senses or [names.read(name).kind or name]
    is_vague = unseen.status == Status.SUGGESTED or any(ref.purpose and not ref.name for ref in refs)
    is_vague = is_vague or (unseen.status == Status.NOT_UNDERSTOOD and asks_for_a_thing(text))
    classes += [candidate.object for candidate in unseen.candidates if is_vague]
    said = [word for ref in refs for word in (*ref.qualities, *words.split(ref.name or ""))]
    opens = any(states.get("open") is True for plan in unseen.plans for states in plan.makes.values())
    return Wanted(tuple(dict.fromkeys(classes)), tuple(dict.fromkeys(said)), is_vague, opens)


def lacks_only_a_means(answer: Answer, sought: Wanted, text: str) -> bool:
    """Whether an open question got no answer, though the thing that it is about is there. Anything may then serve."""
    goal, scene = answer.goal, answer.scene
    if sought.is_vague or answer.status != Status.NOT_SEEN or not (goal and scene and asks_for_a_thing(text)):
        return False
    is_about_one = any(want.object.definite for want in goal.wants)
    return not goal.query and (not is_about_one or any(thing.label == sought.classes[0] for thing in scene.objects))


def _with_landmarks(ref: Ref) -> Iterator[Ref]:
    yield ref
    for other in (ref.at, *(landmark for _, landmark in ref.beside)):
        yield from _with_landmarks(other) if other else ()
