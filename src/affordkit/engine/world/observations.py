"""Takes what was seen into a world. Only the things that were seen, and their parts and wholes, are looked at."""

from collections import ChainMap
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from affordkit.engine.world.duplicates import mark_duplicates, unmark_duplicates
from affordkit.engine.world.entries import Description, EntryReader, entry_of, place_of, sense_of
from affordkit.engine.world.literals import ON_ROBOT, UNKNOWN_PLACE, Place
from affordkit.engine.world.loading import check_nesting, outer_ids, take_measures
from affordkit.engine.world.places import enter_building, noting_its_lock
from affordkit.engine.world.recognition import Recogniser, strays
from affordkit.engine.world.state import World
from affordkit.engine.world.surroundings import settle_in
from affordkit.engine.world.things import (
    Source,
    Thing,
    as_enclosure,
    moved,
    shut_by,
    thing_of,
    with_implied,
    with_states,
    without_states,
)
from affordkit.knowledge.documents import Document
from affordkit.knowledge.graph import Graph
from affordkit.schema.errors import InputError, did_you_mean
from affordkit.schema.graph import AT, ROBOT, ROOM
from affordkit.schema.scene import MAX_SCENE_OBJECTS, Scene, SceneObject

Observed = Mapping[str, Mapping[str, Any] | None] | Scene
"""For each id: its states and any fields of a scene's object, or None if it is not there. Or a partial scene."""

_NATURE = ("label", "part_of", "box")
_MARKS = ("kinds", "confidence", "point", "between", "position")


@dataclass(frozen=True, slots=True)
class Sighting:
    """What was seen of one thing."""

    entry: SceneObject
    """Its whole description from now on."""
    news: Description = field(default_factory=Description)
    place: Place | None = None
    """None if the report does not say."""
    unknown: tuple[str, ...] = ()
    """The states that can no longer be told."""


def as_mapping(observed: Observed) -> dict[str, Mapping[str, Any] | None]:
    if isinstance(observed, Scene):
        robot = {ROBOT: observed.robot.model_dump()} if observed.robot else {}
        return {**robot, **{item.id: item.model_dump(exclude_unset=True) for item in observed.objects}}
    if not isinstance(observed, Mapping) or not all(isinstance(v, Mapping | None) for v in observed.values()):
        raise InputError("an observation gives states by id", mend='Write it as {"door-1": {"locked": True}}')
    return dict(observed)


def sightings(world: World, observed: Observed) -> tuple[list[Sighting], list[str]]:
    """A report, checked: what was seen, and the ids of what is not there."""
    observed = as_mapping(observed)
    new = [id_ for id_ in observed if id_ not in world.things or world.things[id_].part_name]
    for id_ in (id_ for id_ in new if "label" not in (observed[id_] or ())):
        mend = did_you_mean(str(id_), (thing.id for thing in world.listed), "Give a new object its label")
        raise InputError(f"no object has the id '{id_}'", file="observed", mend=mend)
    if new and len(world.things) + len(new) > MAX_SCENE_OBJECTS < len(world.listed) + len(new):
        raise InputError(f"a scene holds at most {MAX_SCENE_OBJECTS:,} objects", file="observed")
    reader = _reader(world, observed)
    seen = [_sighting(world, id_, fields, reader) for id_, fields in observed.items() if fields is not None]
    entries = {sighting.entry.id: sighting.entry for sighting in seen}

    def outer(id_: str) -> list[str]:
        if id_ in entries:
            return outer_ids(entries[id_])
        return _outer(world.things[id_])

    relinked = [world.things[id_] for id_ in entries if id_ in world.things and outer(id_) != _outer(world.things[id_])]
    borne = {thing.id: thing for thing in relinked}
    for thing in relinked:
        inner = [t for t in (*world.contents(thing.id), *world.parts(thing)) if not t.part_name and t.id not in borne]
        borne.update((t.id, t) for t in inner)
        relinked += inner
    carried = (entry_of(world, thing) for thing in relinked if thing.id not in entries)
    check_nesting([*entries.values(), *carried], outer, _complain)
    return seen, [id_ for id_, fields in observed.items() if fields is None]


def take_in(world: World, seen: Sequence[Sighting]) -> None:
    """Update a world in place."""
    entries = {sighting.entry.id: sighting.entry for sighting in seen}
    changed = [item for item in entries.values() if _is_otherwise(world.things.get(item.id), item)]
    arrived = {
        s.entry.id for s in seen if not (old := world.things.get(s.entry.id)) or s.place not in (None, old.place)
    }
    if changed:
        _describe_anew(world, changed)
    for sighting in seen:
        thing, news = replace(world.things[sighting.entry.id], entry=sighting.entry), sighting.news
        if sighting.unknown or news.relations:
            thing = without_states(thing, [*sighting.unknown, *news.relations])
        if news.states:
            thing = with_states(world.graph, thing, news.states, Source.OBSERVED)
        if news.relations:
            thing.relations = {**thing.relations, **news.relations}
            thing.sources = {**thing.sources, **dict.fromkeys(news.relations, Source.OBSERVED)}
        thing = noting_its_lock(as_enclosure(world.graph, thing))
        world.put(thing if sighting.place is None else moved(thing, sighting.place, Source.OBSERVED))
    if world.stand in arrived:
        world.stand = world.room
    settle_in(world, (world.things[s.entry.id] for s in seen if s.entry.id in arrived))
    enter_building(world, [world.things[id_] for id_ in entries])


def remove(world: World, ids: Iterable[str], *, contents: bool = True) -> set[str]:
    """Take things out with their parts and, unless that is switched off, what they hold. Gives all that went."""
    gone = {id_: world.things[id_] for id_ in ids if id_ in world.things}
    waiting, loosened = list(gone.values()), []
    for thing in waiting:
        parts = world.parts(thing)
        tied = [part for part in parts if part.part_name or (part.entry and part.entry.part_of)]
        loosened += [part for part in parts if part not in tied]
        waiting += [t for t in (*tied, *(world.contents(thing.id) if contents else ())) if t.id not in gone]
        gone.update((t.id, t) for t in (*tied, *(world.contents(thing.id) if contents else ())))
    for thing in gone.values():
        unmark_duplicates(world, world.things[thing.id])
        for inner in world.contents(thing.id):
            world.put(moved(inner, UNKNOWN_PLACE, Source.OBSERVED))
    for link in {link.id: link for id_ in gone for link in world.links_of(id_) if link.id not in gone}.values():
        rooms = tuple(room for room in link.between if room not in gone)
        rooms = rooms if len(rooms) > 1 else ()
        world.put(replace(link, between=rooms, entry=link.entry and link.entry.model_copy(update={"between": rooms})))
    for id_ in gone:
        world.drop(id_)
    for thing in [t for t in world.things.values() if t.relations or t.ties] if gone else ():
        ties = {tie: holds for tie, holds in thing.ties.items() if tie[1] not in gone}
        relations = {name: other for name, other in thing.relations.items() if other not in gone}
        world.put(replace(thing, relations=relations, ties=ties))
    bereft = (thing.entry.part_of for thing in gone.values() if thing.entry and thing.entry.part_of)
    if again := [
        id_
        for id_ in dict.fromkeys((*bereft, *(part.id for part in loosened)))
        if id_ not in gone and id_ in world.things
    ]:
        _describe_anew(world, [entry_of(world, world.things[id_]) for id_ in again])
    return set(gone)


def under(world: World, graph: Graph) -> World:
    """The same things, states and places, as another state of the graph sees them."""
    other = world.copy()
    other.graph = graph
    for thing in (thing for thing in world.things.values() if thing.sources):
        if dropped := [name for name in thing.sources if name != AT and name not in graph.states]:
            other.put(without_states(thing, dropped))
    _describe_anew(other, [entry_of(world, thing) for thing in world.listed])
    return other


def differs(old: Thing | None, new: Thing | None) -> bool:
    """Whether more has changed than that a fact was seen again."""
    if old is None or new is None:
        return old is not new
    if any(getattr(old, name) != getattr(new, name) for name in ("place", "state", "relations", "ties", "presumed")):
        return True
    return new.entry is not None and _is_otherwise(old, new.entry)


def _outer(thing: Thing) -> list[str]:
    return [other for other in (thing.whole, thing.place) if isinstance(other, str)]


def _complain(item: SceneObject, field: Sequence[str], problem: str, mend: str) -> Exception:
    return InputError(problem, file="observed", mend=mend)


def _reader(world: World, more: Collection[str]) -> EntryReader:
    ids = ChainMap[str, Any](dict.fromkeys(more), world.things)
    return EntryReader(world.graph, ids, (id_ for id_ in ids if world.name(id_) == id_), _complain)


def _sighting(world: World, id_: str, seen: Mapping[str, Any], reader: EntryReader) -> Sighting:
    old = entry_of(world, world.things[id_]).model_dump() if id_ in world.things else {"state": {}}
    fields = {name: value for name, value in seen.items() if name in SceneObject.model_fields}
    states = {name: value for name, value in seen.items() if name not in fields}
    if isinstance(fields.setdefault("state", {}), Mapping):
        fields["state"] = {**fields["state"], **states}
    # A thing that was lost and is reported again has been found, if only as being in view.
    is_placed = not {"at", "held_by", "placed"}.isdisjoint(fields) or old.get("placed") is False
    old |= {"at": None, "held_by": None, "placed": True} if is_placed else {}
    old |= {"kinds": {}} if fields.get("label", old.get("label")) != old.get("label") else {}
    item = Document({**old, **fields, "id": id_}, f"observed {id_}").validated(SceneObject)
    reader.check_links(item)
    reader.kinds(item)
    news = reader.description(item, item.state)
    senses = (sense_of(world.graph, name) for name, value in item.state.items() if value is None)
    grades = world.things[id_].grades if id_ in world.things else {}
    unknown = [state for sense in senses if sense for state in with_implied(world.graph, {sense[0]: False}, grades)]
    state = {name: value for name, value in {**old["state"], **item.state}.items() if value is not None}
    is_placed = is_placed or place_of(item) is ON_ROBOT
    return Sighting(item.model_copy(update={"state": state}), news, place_of(item) if is_placed else None, (*unknown,))


def _is_otherwise(old: Thing | None, item: SceneObject) -> bool:
    """Whether an entry says something new of what a thing is, as against its states and its place."""
    if old is None or old.entry is None:
        return True
    if any(getattr(old.entry, name) != getattr(item, name) for name in (*_NATURE, *_MARKS)):
        return True
    return _measures(old.entry, old) != _measures(item, old)


def _measures(item: SceneObject, thing: Thing) -> dict[str, Any]:
    return {n: v for n, v in item.state.items() if not isinstance(v, bool | None) and n not in thing.relations}


def _describe_anew(world: World, changed: Sequence[SceneObject]) -> None:
    """Work out again what these things are, and what their wholes and parts are. States and places carry over."""
    graph, entries = world.graph, {item.id: item for item in changed}
    reader = _reader(world, entries)
    olds = [world.things.get(item.id) for item in changed]
    reshaped = [
        (old, item)
        for old, item in zip(olds, changed, strict=True)
        if not (old and old.entry and all(getattr(old.entry, name) == getattr(item, name) for name in _NATURE))
    ]
    if reshaped:
        before = [old for old, _ in reshaped if old]
        wholes = {item.part_of for _, item in reshaped} | {old.entry.part_of for old in before if old.entry}
        labelled = [thing_of(graph, item.id, item.label) for _, item in reshaped]
        near = [world.things[id_] for id_ in wholes if id_ in world.things]
        near += [part for old in before for part in world.parts(old)] + strays(world, labelled)
        entries |= {t.id: entry_of(world, t) for t in near if not t.part_name and t.id not in entries}
    things = Recogniser(world, entries.values(), reader).things()
    for thing in things:
        said = {name: v for name, v in entries[thing.id].state.items() if not sense_of(graph, name)}
        take_measures(graph, thing, reader.description(entries[thing.id], said))
        if old := world.things.get(thing.id):
            unmark_duplicates(world, old)
            _carry_over(graph, old, thing)
        world.put(thing)
    for thing in things:
        world.fit_parts(world.things[thing.id])
    mark_duplicates(world, entries)


def _carry_over(graph: Graph, old: Thing, new: Thing) -> None:
    relabelled = new.sources.keys() if new.label != old.label else ()
    known = {name: value for name, value in old.state.items() if name in old.sources and name not in relabelled}
    usual = old.kind.state if old.kind else {}
    forgotten = {*usual, *(new.sources if new.label == old.label else ())} - old.state.keys()
    new.state = {name: value for name, value in new.state.items() if name not in forgotten} | known
    new.sources = {name: s for name, s in {**new.sources, **old.sources}.items() if name not in forgotten}
    new.place, new.has_origin, new.relations, new.number = old.place, old.has_origin, old.relations, old.number
    new.ties, new.found_at = old.ties, old.found_at
    new.grades = (
        {**new.grades, ROOM: 1.0}
        if ROOM in old.grades and ROOM not in new.grades and new.label == old.label
        else new.grades
    )
    if old.shut and not new.access:
        new.grades, new.shut = shut_by(graph, new, old.shut).grades, old.shut
