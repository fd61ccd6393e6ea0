"""Whether "it", after "put the phone in the microwave", is the thing or its place."""

from affordkit.language.mentions import Clause, Mention, Parse, ParsedWant, Sense
from affordkit.schema.graph import AT
from affordkit.schema.reader import Unread
from affordkit.schema.status import Status


def place_meant(clause: Clause, parse: Parse, *, is_plural: bool) -> list[Mention]:
    """The place, if a clause with a pronoun or no object is about that. Raises Unread if it could be either."""
    last = next(reversed(parse.wants or parse.stated), None)
    if not (last and last.state == AT and (place := last.other)):
        return []
    if clause.phrases and Sense(AT) in clause.senses:
        # After "put the pen in the cup", "move it to the desk" moves the cup.
        return [place] if parse.wants and place.movable else []
    senses = clause.senses or [sense for options, holds in clause.results if holds for sense in options]
    own, its = ([s for s in senses if each.can(s.state, s.value)] for each in (last.object, place))
    if not own:
        return [place] if its and clause.senses else []
    is_elsewhere = last.preposition == "under" or (last.preposition == "on" and place.shuts)
    if is_plural or is_elsewhere or not last.value or own[0] not in its or not _works(place, own[0]):
        return []
    if parse.wants and _follows_loading(last, place, own[0]):
        return [place]
    raise Unread(f"is 'it' the {last.object.name} or the {place.name}? Name the one", status=Status.AMBIGUOUS)


def _works(place: Mention, sense: Sense) -> bool:
    """Whether it opens, shuts or switches. To heat or clean "it" is said of what was put there."""
    states = place.graph.states
    return sense.state in states and states[sense.state].safe is not None


def _follows_loading(put: ParsedWant, place: Mention, sense: Sense) -> bool:
    """What has been loaded is then shut or, if it is a machine that works on its load, started."""
    if put.preposition != "in" or not place.kind:
        return False
    if sense.state in place.kind.access:
        return sense.value != place.kind.access[sense.state]
    chains = (chain for chain in place.graph.affordances.values() if chain.way)
    loaded = (c.roles[str(n.other)] for c in chains for n in c.needs if n.state == AT and n.other in c.roles)
    return sense.value and any(role.type.fit(place.kind.grades) for role in loaded)
