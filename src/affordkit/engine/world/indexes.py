"""Indexes that a copy of the world shares with its original until one of the two changes."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from typing import Generic, TypeVar

from affordkit.engine.world.things import Thing
from affordkit.knowledge import words

K = TypeVar("K", bound=Hashable)
_MOST_NUMBERED = 50_000


class Groups(Generic[K]):
    """Ids by a key, in the order in which they were added. A copy costs one reference for each key."""

    def __init__(self) -> None:
        self._members: dict[K, dict[str, None]] = {}
        self._own: set[K] = set()
        """The keys whose members no copy shares."""

    def __getitem__(self, key: K) -> Collection[str]:
        return self._members.get(key, ())

    def __contains__(self, key: K) -> bool:
        return key in self._members

    @property
    def by_key(self) -> Mapping[K, Collection[str]]:
        return self._members

    def copy(self) -> "Groups[K]":
        other: Groups[K] = Groups()
        other._members, self._own = dict(self._members), set()
        return other

    def move(self, id_: str, out_of: Iterable[K], into: Iterable[K]) -> None:
        for key in out_of:
            del (members := self._writable(key))[id_]
            if not members:
                del self._members[key]
                self._own.discard(key)
        for key in into:
            self._writable(key)[id_] = None

    def _writable(self, key: K) -> dict[str, None]:
        if key not in self._own:
            self._own.add(key)
            self._members[key] = dict(self._members.get(key, ()))
        return self._members[key]


class Spellings:
    """Ids by their letters and digits alone. It only grows, so the asker must pass over ids that have gone."""

    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._ids: dict[str, dict[str, None]] = {}

    def add(self, id_: str) -> None:
        self._waiting.append(id_)

    def like(self, name: str) -> Iterable[str]:
        for id_ in self._waiting:
            self._ids.setdefault(words.key(id_), {})[id_] = None
        self._waiting.clear()
        return self._ids.get(words.key(name), ())


class Likenesses:
    """A token for each thing, the same for all that are described alike. A thing never changes, so it is kept."""

    def __init__(self) -> None:
        self._of_thing: dict[Thing, Hashable] = {}
        self._of_details: dict[Hashable, Hashable] = {}

    def of(self, thing: Thing) -> Hashable:
        if (token := self._of_thing.get(thing)) is None:
            if len(self._of_thing) > _MOST_NUMBERED:
                self._of_thing.clear()
            held = (thing.wholes, thing.state, thing.relations, thing.ties, thing.measures, thing.kinds, thing.sources)
            details = thing.kind or thing.label, thing.place, thing.qualities, *[tuple(d.items()) for d in held]
            token = self._of_thing[thing] = self._of_details.setdefault(details, len(self._of_details))
        return token
