"""What the steps share that turn one goal into a plainer one, before it is planned."""

from collections.abc import Sequence
from typing import Any, TypeVar

from affordkit.engine.goals.references import Match, Referents, UnresolvedError, best_of
from affordkit.engine.world.state import World
from affordkit.knowledge import words
from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.language.verbalise import ordinal_of, say_ref
from affordkit.schema.answer import Option
from affordkit.schema.base import Model
from affordkit.schema.errors import InputError, did_you_mean
from affordkit.schema.goal import PRESENT, Goal, Ref
from affordkit.schema.status import Status

T = TypeVar("T")


class UnclearError(UnresolvedError):
    """The asker has to choose."""

    def __init__(self, question: str, options: Sequence[Option] = ()) -> None:
        super().__init__(Status.AMBIGUOUS, question)
        self.options = tuple(options)


class WhichError(UnresolvedError):
    """A reference to one thing fits several."""

    def __init__(self, world: World, ref: Ref, ids: Sequence[str]) -> None:
        super().__init__(Status.AMBIGUOUS, f"'{say_ref(world.graph, ref)}' fits {' and '.join(ids)}: say which")
        self.ref, self.ids = ref, ids


def replaced(value: T, old: Ref, new: Ref) -> T:
    """A goal, or any part of one, with one reference in the place of another."""
    result: Any = value
    if isinstance(value, Ref) and value == old:
        result = new
    elif isinstance(value, tuple):
        result = tuple(replaced(item, old, new) for item in value)
    elif isinstance(value, Model):
        result = value.model_copy(update={name: replaced(field, old, new) for name, field in value})
    return result  # type: ignore[no-any-return]


def pinned(ref: Ref, ids: Sequence[str]) -> Ref:
    """The same words, for just these things."""
    return ref.model_copy(update={"among": tuple(ids)})


def noting(goal: Goal, *remarks: str, **changes: object) -> Goal:
    return goal.model_copy(update={"remarks": (*goal.remarks, *remarks), **changes})


def meant(referents: Referents, ref: Ref) -> list[Match]:
    """All that a plural means, or the best candidates for one thing."""
    found = referents.quietly(ref) if ref.name else []
    if ref.definite and ref.count == 1:
        return best_of(found)
    return [match for match in found if match.rank[:2] == found[0].rank[:2]]


def settled(world: World, referents: Referents, ref: Ref) -> list[Match]:
    """As `meant`, but it raises where "the cup" is none or several."""
    found = meant(referents, ref)
    if not found:
        raise UnresolvedError(Status.NOT_SEEN, f"the scene has no {say_ref(world.graph, ref, counted=False)}")
    if ref.definite and ref.count == 1 and len(found) > 1:
        raise WhichError(world, ref, [world.name(match.thing.id) for match in found])
    return found


def check_ordinals(goal: Goal, world: World) -> None:
    """ "The second drawer" is counted from an end that only the asker knows, unless a label or an id has the word."""
    wants = (*goal.wants, *(test for want in goal.wants for test in (*want.when, *want.unless)))
    refs = [ref for want in (*wants, *([goal.query.about] if goal.query else ())) for ref in want.refs]
    for ref in refs if not world.imagined else ():
        refs += filter(None, (ref.at, *(landmark for _, landmark in ref.beside)))
        if not ((number := ordinal_of(ref)) and ref.name and ref.definite and not ref.among):
            continue
        found = [match.thing for match in Referents(world).matches(ref) if not match.is_guess]
        if any(set(ref.qualities) <= {*words.split(t.label), *words.split(t.id)} for t in found):
            continue
        if 0 < len(found) < number and world.is_complete:
            raise UnresolvedError(Status.NOT_SEEN, f"the scene has too few for a {say_ref(world.graph, ref)}")
        if len(found) > 1 or (found and number > 1):
            if ref.count != 1:
                raise UnclearError(f"say from which side the {say_ref(world.graph, ref, counted=False)} is counted")
            raise WhichError(world, ref, [world.name(thing.id) for thing in found])


def check_terms(graph: Graph, goal: Goal) -> None:
    """Refuse an unknown state in a condition or a query, and an unknown measure. The planner checks the rest."""
    tests = [test for want in goal.wants for test in (*want.when, *want.unless)]
    tests += [goal.query.about] if goal.query else []
    for test in tests:
        for state in (test.state, *(state for ref in test.refs for state, _ in ref.state)):
            if state not in graph.states and (state != test.state or state not in (*PLACE_STATES, PRESENT)):
                raise InputError(f"unknown state '{state}'", file="goal", mend=did_you_mean(state, graph.states))
    if goal.query and goal.wants:
        raise InputError("a goal has either wants or a query", file="goal", mend="Ask them one after the other")
    for ref in (ref for want in (*goal.wants, *goal.never, *goal.given, *tests) for ref in want.refs):
        for measure in (name for name in (ref.most, ref.least) if name and name not in graph.measures):
            raise InputError(f"unknown measure '{measure}'", file="goal", mend=did_you_mean(measure, graph.measures))
