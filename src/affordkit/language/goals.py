"""Turns what a sentence was read as into a typed goal."""

from collections.abc import Iterator
from dataclasses import replace

from affordkit.knowledge.graph import PLACE_STATES
from affordkit.language import grammar
from affordkit.language.mentions import Mention, ParsedWant
from affordkit.language.sentence import Reading
from affordkit.schema.base import MAX_NAME_LENGTH
from affordkit.schema.errors import InputError
from affordkit.schema.goal import MAX_WANTS, Goal, Ref, Want
from affordkit.schema.graph import AT

_DEEPEST_LANDMARK = 4


def typed_goal(reading: Reading) -> Goal:
    ordered = [(number, wish) for number, stage in enumerate(reading.stages) for wish in stage]
    if max(len(ordered), len(reading.never), len(reading.avoid)) > MAX_WANTS:
        raise InputError(f"a goal has at most {MAX_WANTS} conditions")
    wants: list[Want] = []
    current: list[ParsedWant] = []
    stage, last = 0, None
    for index, (number, wish) in enumerate(ordered):
        if not _is_only_a_step(wish, [later for _, later in ordered[index + 1 :]]):
            # Events keep the order in which they are named: "go to the table and ring the bell".
            is_event = current and wish.object.graph.fleeting.intersection((wish.state, current[-1].state))
            # So does what follows a clearing: "clear the table and wipe it".
            is_later = wish.state not in PLACE_STATES and any((w.state, w.value) == (AT, False) for w in current)
            if last not in (None, number) or is_event or is_later or any(_undoes(wish, w) for w in current):
                stage, current = stage + 1, []
            current.append(wish)
            wants.append(_want(wish, stage))
            last = number
    never, avoid = [], [_ref(mention) for mention in reading.avoid]
    for wish in reading.never:
        # "Cut the rope, but do not cut it with the scissors" bans the scissors, not the cutting.
        if wish.using and any(want.object == _ref(wish.object) and want.state == wish.state for want in wants):
            avoid.append(_ref(wish.using))
        else:
            never.append(_want(wish, 0))
    never += (_want(wish, 0) for wish in _lapses(reading))
    return Goal(
        wants=tuple(dict.fromkeys(wants)), never=tuple(never), avoid=tuple(avoid), avoid_verbs=tuple(reading.verbs)
    )


def _lapses(reading: Reading) -> Iterator[ParsedWant]:
    """What is to be kept so is not undone on the way to the rest, unless the goal itself asks for that."""
    wishes = reading.wishes
    for kept in reading.kept if len(wishes) > len(reading.kept) else ():
        if kept.state not in PLACE_STATES and not any(_undoes(wish, kept) for wish in wishes):
            yield replace(kept, value=not kept.value, using=None)


def _is_only_a_step(wish: ParsedWant, later: list[ParsedWant]) -> bool:
    """Neither "take the cup and wash it" nor "take the knife and cut the bread" asks to end up holding anything."""
    for other in later if (wish.state, wish.value) == ("held", True) else ():
        if wish.object in (other.object, other.using) and (other.state, other.value) != ("held", False):
            return True
        if (
            other.state not in PLACE_STATES
            and not other.using
            and wish.object.serves(other.object, other.state, other.value)
        ):
            other.using = wish.object
            return True
    return False


def _undoes(wish: ParsedWant, earlier: ParsedWant) -> bool:
    places = [each.state in PLACE_STATES for each in (wish, earlier)]
    if wish.object is not earlier.object or places[0] != places[1]:
        return False
    if places[0]:
        differs = (wish.state, wish.value, wish.other) != (earlier.state, earlier.value, earlier.other)
        return differs and (wish.value or earlier.value)
    return wish.other is earlier.other and wish.object.graph.opposed(
        (earlier.state, earlier.value), (wish.state, wish.value)
    )


def _want(wish: ParsedWant, stage: int) -> Want:
    other, using = (mention and _ref(mention) for mention in (wish.other, wish.using))
    fields = {"state": wish.state, "value": wish.value, "preposition": wish.preposition, "stage": stage}
    return Want.model_validate({"object": _ref(wish.object), "other": other, "using": using, **fields})


def _ref(mention: Mention, depth: int = 0) -> Ref:
    ordinal = next((q for q in mention.qualities if q in grammar.ORDINALS and mention.side), "")
    deeper = depth < _DEEPEST_LANDMARK
    return Ref.model_validate(
        {
            "name": mention.name and mention.name[:MAX_NAME_LENGTH],
            "purpose": mention.purpose,
            "count": mention.count,
            "definite": mention.definite,
            "qualities": [quality[:MAX_NAME_LENGTH] for quality in mention.qualities if quality != ordinal],
            "nth": grammar.ORDINALS.get(ordinal, 1),
            "state": list(dict.fromkeys(mention.state)),
            "side": mention.side,
            "at": _ref(mention.at, depth + 1) if deeper and mention.at and mention.at.name else None,
            "contents": mention.contents and str(mention.contents.name)[:MAX_NAME_LENGTH],
            "beside": [(preposition, _ref(other, depth + 1)) for preposition, other in mention.beside if deeper],
            "other_than": [_ref(other, depth) for other in mention.other_than],
        }
    )
