"""Turns what a sentence was read as into a typed goal."""

from collections.abc import Iterator
from dataclasses import replace

from affordkit.knowledge.graph import PLACE_STATES
from affordkit.language import grammar
from affordkit.language.mentions import Mention, Parse, ParsedWant
from affordkit.language.premises import Premises
from affordkit.schema.base import MAX_NAME_LENGTH
from affordkit.schema.errors import InputError
from affordkit.schema.goal import MAX_WANTS, Goal, Query, QueryKind, Ref, Want
from affordkit.schema.graph import AT

_DEEPEST_LANDMARK = 4


def typed_goal(parse: Parse, premises: Premises) -> Goal:
    given = [*_given(parse), *_container_states(parse, premises)]
    ordered = [(number, want) for number, stage in enumerate(parse.stages) for want in stage]
    if max(len(ordered), len(parse.never), len(parse.avoid), len(given)) > MAX_WANTS:
        raise InputError(f"a goal has at most {MAX_WANTS} conditions")
    typed: list[Want] = []
    current: list[ParsedWant] = []
    stage, last = 0, None
    for index, (number, want) in enumerate(ordered):
        later = [each for _, each in ordered[index + 1 :]]
        # What is picked up before a journey is picked up here, and not wherever the journey ends.
        if not _is_only_a_step(want, later) or _is_taken_along(want, later):
            # Events keep the order in which they are named: "go to the table and ring the bell".
            is_event = current and want.object.graph.fleeting.intersection((want.state, current[-1].state))
            # So does what follows a clearing: "clear the table and wipe it".
            is_later = want.state not in PLACE_STATES and any((w.state, w.value) == (AT, False) for w in current)
            if last not in (None, number) or is_event or is_later or any(_undoes(want, w) for w in current):
                stage, current = stage + 1, []
            current.append(want)
            typed.append(_want(want, stage))
            last = number
    never, avoid = [], [_ref(mention) for mention in parse.avoid]
    for want in parse.never:
        # "Cut the rope, but do not cut it with the scissors" bans the scissors, not the cutting.
        if want.using and any(each.object == _ref(want.object) and each.state == want.state for each in typed):
            avoid.append(_ref(want.using))
        else:
            never.append(_want(want, 0))
    never += (_want(want, 0) for want in _lapses(parse))
    return Goal(
        wants=tuple(dict.fromkeys(typed)),
        never=tuple(never),
        avoid=tuple(avoid),
        avoid_verbs=tuple(parse.verbs),
        given=tuple(_want(fact, 0) for fact in given),
        reason=", ".join(parse.reasons) or None,
        remarks=tuple(parse.remarks),
    )


def typed_query(kind: QueryKind, about: ParsedWant) -> Goal:
    return Goal(query=Query(kind=kind, about=_want(about, 0)))


def _given(parse: Parse) -> list[ParsedWant]:
    """What is said of a thing that the goal acts on helps to tell which is meant. The other statements are given."""
    acted_on = {mention for want in parse.wants for mention in (want.object, want.other, want.using)}
    given = []
    for fact in parse.stated:
        if fact.object in acted_on and not fact.other and fact.state not in PLACE_STATES:
            fact.object.state.append((fact.state, fact.value))
        elif fact.object in acted_on and (fact.state, fact.value) == (AT, True) and not fact.object.at:
            fact.object.at = fact.other
        else:
            given.append(fact)
    return given


def _container_states(parse: Parse, premises: Premises) -> Iterator[ParsedWant]:
    """ "The key in the locked drawer" says that the drawer is locked, which bears on how the key is reached."""
    for thing in dict.fromkeys(m for want in parse.wants for m in (want.object, want.other, want.using) if m):
        for _ in range(_DEEPEST_LANDMARK):
            if not (place := thing.at):
                break
            if place.state and place.shuts and place.count == 1:
                is_one = not premises.exists(place, 2)
                holding = [] if is_one else [("with", replace(thing, at=None, beside=[], other_than=[]))]
                if is_one or premises.lies_at(thing, place):
                    container = replace(place, state=[], beside=[*place.beside, *holding], determiner="definite")
                    yield from (ParsedWant(container, state, value) for state, value in dict.fromkeys(place.state))
            thing = place


def _lapses(parse: Parse) -> Iterator[ParsedWant]:
    """What is to be kept so is not undone on the way to the rest, unless the goal itself asks for that."""
    wants = parse.wants
    for kept in parse.kept if len(wants) > len(parse.kept) else ():
        if kept.state not in PLACE_STATES and not any(_undoes(want, kept) for want in wants):
            yield replace(kept, value=not kept.value, using=None)


def _is_only_a_step(want: ParsedWant, later: list[ParsedWant]) -> bool:
    """Neither "take the cup and wash it" nor "take the knife and cut the bread" asks to end up holding anything."""
    if _only_gives_access(want, later):
        return True
    for other in later if (want.state, want.value) == ("held", True) else ():
        if (other.when, other.unless) != (want.when, want.unless):
            continue
        if want.object in (other.object, other.using) and (other.state, other.value) != ("held", False):
            return True
        if (
            other.state not in PLACE_STATES
            and not other.using
            and want.object.serves(other.object, other.state, other.value)
        ):
            other.using = want.object
            return True
    return False


def _is_taken_along(want: ParsedWant, later: list[ParsedWant]) -> bool:
    goes_on = bool(later) and later[0].state in want.object.graph.fleeting and later[0].object is not want.object
    is_moved = any(other.object is want.object and other.state in PLACE_STATES for other in later)
    return (want.state, want.value) == ("held", True) and goes_on and is_moved


def _only_gives_access(want: ParsedWant, later: list[ParsedWant]) -> bool:
    """ "Open the oven, put it in and turn the oven on" does not ask for an open oven."""
    place = want.object
    if not (place.kind and place.kind.access.get(want.state) == want.value and any(w.other is place for w in later)):
        return False
    return any(w.object is place and w.state not in (want.state, *PLACE_STATES) for w in later)


def _undoes(want: ParsedWant, earlier: ParsedWant) -> bool:
    places = [each.state in PLACE_STATES for each in (want, earlier)]
    if want.object is earlier.object and want.other and want.value and places == [True, False]:
        return any(want.object.graph.spoils(grades, earlier.state, earlier.value) for grades in want.other.grades[:1])
    if want.object is not earlier.object or places[0] != places[1]:
        return False
    if places[0]:
        differs = (want.state, want.value, want.other) != (earlier.state, earlier.value, earlier.other)
        return differs and (want.value or earlier.value)
    return want.other is earlier.other and want.object.graph.opposed(
        (earlier.state, earlier.value), (want.state, want.value)
    )


def _want(want: ParsedWant, stage: int) -> Want:
    other, using = (mention and _ref(mention) for mention in (want.other, want.using))
    fields = {"state": want.state, "value": want.value, "preposition": want.preposition, "stage": stage}
    when, unless = ([_want(test, 0) for test in tests] for tests in (want.when, want.unless))
    more = {"other": other, "using": using, "seconds": want.seconds, "when": when, "unless": unless}
    return Want.model_validate({"object": _ref(want.object), **fields, **more, "served": want.served})


def typed_ref(mention: Mention) -> Ref:
    return _ref(mention)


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
            "contents": mention.contents and mention.contents.sort[:MAX_NAME_LENGTH],
            "beside": [(preposition, _ref(other, depth + 1)) for preposition, other in mention.beside if deeper],
            "other_than": [_ref(other, depth) for other in mention.other_than],
            "among": mention.among,
            **dict([mention.extreme] if mention.extreme else []),
        }
    )
