"""Finds the class behind a label, as people and detectors write labels."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from affordkit.knowledge import notation, packages, words
from affordkit.schema.graph import ROOM, Grades, ObjectClass
from affordkit.schema.pack import StateEntry

_AFTER_HEAD = {"of", "with", "for", "on", "in"}
_ARTICLES = {"a", "an", "the"}
_TAG = re.compile(r"(.*?[^\W\d_]{2})((?:[\W_\d]+[^\W\d_])+[\W_\d]*)")
"""Letters that tell like things apart, as in "valve B" and "pump P-101"."""
_CAPITAL_TAG = re.compile(r"(.*?[a-z]{2})((?:[\W_\d]*[A-Z]{1,3}(?![^\W\d_]))+[\W_\d]*)")
"""The same in capitals: "valve XV-12", "tank II", "valveB"."""
_NEGATING = ("un", "non")
_SIDES = ("left", "right")
_ANIMAL, _FOOD = "animal", "food"
_KIND_OF = re.compile(r"^(?:an? )?(?:type|kind|sort) of ")


@dataclass(frozen=True, slots=True)
class Labelled:
    """What a label says: its class, and what its other words add."""

    kind: str | None
    qualities: tuple[str, ...] = ()
    """Its other words. Those that packs know are given by their first name."""
    states: tuple[tuple[str, bool], ...] = ()
    head: str = ""
    """The key of the words that named the class. With no class, of a noun that needs its modifier: "dispenser"."""
    foreign: tuple[str, ...] = ()
    """Those of its other words that are no quality, such as "alarm" in "alarm button"."""
    exact: bool = True
    """False when a word that no pack knows could make it something else: is a "sea cucumber" a cucumber?"""
    goods: str = ""
    """What it is a package of: "mustard", in "mustard bottle"."""
    is_slip: bool = False
    """It names its class only once its spelling is mended."""

    @property
    def is_known(self) -> bool:
        return bool(self.kind) and not self.is_slip


class Names:
    """The names of classes, qualities and states."""

    def __init__(
        self,
        classes: Mapping[str, ObjectClass],
        states: Mapping[str, StateEntry],
        qualities: Iterable[tuple[str, tuple[str, ...]]],
        *,
        units: Iterable[str],
        fronts: Iterable[str],
        regions: Iterable[str],
        fakes: Iterable[str],
    ) -> None:
        self.classes: dict[str, tuple[str, ...]] = {words.key(name): (name,) for name in classes}
        """For each name's key, the classes that it can mean, likeliest first."""
        for name, known in classes.items():
            for key in map(words.key, known.names):
                if name not in (found := self.classes.get(key, ())):
                    self.classes[key] = (*found, name)
        self._known = classes
        spelt = [words.split(n) for name, known in classes.items() for n in (name, *known.names)]
        self._lettered = frozenset(tuple(parts) for parts in spelt if len(parts) > 1 and len(parts[-1]) <= 3)
        """Names that could be taken for a noun with a tag, such as "vitamin c"."""
        for key in words.PLURAL_WORDS & self.classes.keys():
            # "Glasses" are eyewear before they are several of "glass".
            several = {kind for single in words.singulars(key) for kind in self.classes.get(single, ())}
            self.classes[key] = tuple(sorted(self.classes[key], key=several.__contains__))
        self.qualities = {words.key(word): (group, same[0]) for group, same in qualities for word in same}
        """For each word's key, its group and its first name."""
        self.adjectives: dict[str, list[tuple[str, bool]]] = {}
        for state, entry in states.items():
            if not entry.relation:
                for word, value in [(w, True) for w in (state, *entry.names)] + [(w, False) for w in entry.opposites]:
                    if (state, value) not in (senses := self.adjectives.setdefault(words.key(word), [])):
                        senses.append((state, value))
        for word, senses in list(self.adjectives.items()):
            if word.endswith("ed") and not word.startswith("un"):
                self.adjectives.setdefault(f"un{word}", [(state, not value) for state, value in senses])
        self.full = tuple(state for state, value in self.adjectives.get("full", ()) if value)
        """The states that "a cup of ..." speaks of."""
        self.units = frozenset(map(words.key, units))
        self.fronts = frozenset(map(words.key, fronts))
        self._regions = frozenset(map(words.key, regions)).difference(_SIDES)
        sorts = [fake.partition(" ") for fake in fakes]
        self.fakes = frozenset(words.key(word) for word, _, sort in sorts if not sort)
        self._fakes_of = {
            (word, name) for word, _, sort in sorts for name, known in classes.items() if sort and sort in known.grades
        }
        self.portions = {words.key(noun): state for state, entry in states.items() for noun in entry.portions}

    @cached_property
    def read(self) -> Callable[[str], Labelled]:
        return lru_cache(maxsize=20_000)(self._read)

    def named(self, name: str) -> tuple[str, ...]:
        """The classes that go by exactly this name or its singular."""
        return self._singular_or_plural(words.key(name))

    def _read(self, label: str) -> Labelled:
        names, gloss = notation.parse(label)
        if names != (label,) and self.named(label):
            return self._tagged(label)
        read = self._one_of(names)
        return self._glossed(read, names[0], gloss) if gloss else read

    def _one_of(self, names: Sequence[str]) -> Labelled:
        """The first that is known. It is in doubt where another is not of its class."""
        readings = [self._written(name) for name in names]
        if len(names) > 1 and len(last := words.split(names[-1])) > 1 and len(words.split(names[0])) == 1:
            shared = self._tagged(f"{names[0]} {last[-1]}")  # "Cutting/chopping board".
            readings[0] = shared if shared.kind and shared.exact and not shared.foreign else readings[0]
        known = [read for read in readings if read.kind]
        if len(known) < 2:
            return known[0] if known else readings[0]
        first = known[0]
        others = [read.kind for read in known if read.kind and str(first.kind) not in self._known[read.kind].grades]
        said = tuple(word for kind in others for word in words.split(kind))
        return replace(first, foreign=(*first.foreign, *said), exact=first.exact and not others)

    def _written(self, name: str) -> Labelled:
        """Where its last word is no noun that the packs know, that may be a state, a code or a slip."""
        read = self._tagged(name)
        if read.kind and read.exact:
            return read
        tokens = [word for word in words.split(name) if not word.isdigit()]
        if meant := self._respelled(tokens):
            return Labelled(meant, exact=False, is_slip=True)
        if read.kind or read.head:
            return read
        end = len(tokens)
        while end > 1 and self._describes(tokens[end - 1]):
            end -= 1
        if end < len(tokens) and (turned := self._untagged(" ".join(tokens[end:] + tokens[:end]))).kind:
            return turned
        if (uncoded := notation.without_model_code(name)) and not self._is_word(tokens[-1]):
            return replace(self._tagged(uncoded), exact=False)
        return read

    def _describes(self, word: str) -> bool:
        """Whether it can follow its noun, as in `TomatoSliced`. A "bottle top" is no bottle."""
        is_participle = len(word) > 5 and word.endswith("ed") and not word.endswith("eed")
        return (word in self.adjectives or word in self.qualities or is_participle) and word not in self._regions

    def _is_word(self, word: str) -> bool:
        return word in self._words or any(single in self._words for single in words.singulars(word))

    @cached_property
    def _words(self) -> frozenset[str]:
        texts = (text for known in self._known.values() for text in (known.name, *known.names, *known.uses))
        return frozenset({*" ".join(texts).replace("-", " ").split(), *self.qualities, *self.adjectives})

    @cached_property
    def _by_start(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for key in self.classes:
            index.setdefault(key[:2], []).append(key)
        return index

    def _respelled(self, tokens: Sequence[str]) -> str | None:
        """The one class whose name they are a slip for."""
        key = "".join(tokens)
        near = self._by_start.get(key[:2], ())
        forms = (key, *words.singulars(key)[:1])
        meant = {self.classes[name][0] for name in near for form in forms if words.is_slip(form, name)}
        return meant.pop() if len(meant) == 1 and not all(map(self._is_word, tokens)) else None

    def _glossed(self, read: Labelled, name: str, gloss: str) -> Labelled:
        """Words in brackets pick a sense, as in "bat (animal)", or describe the thing, as in "door (open)"."""
        said = [word for word in words.split(_KIND_OF.sub("", gloss.lower())) if word not in _ARTICLES]
        hint = self._untagged(" ".join(said)) if said and said[0] not in _AFTER_HEAD else Labelled(None)
        heading = self._known[hint.kind] if hint.kind and ROOM not in self._known[hint.kind].grades else None
        if self.fakes.intersection(said[-1:]) and not (read.kind and said[-1] in self._known[read.kind].grades):
            return Labelled(None, (*said, *words.split(name)))
        if len(said) == 1 and (joined := self.named(f"{said[0]} {name}")):
            return Labelled(joined[0])
        if not read.kind:
            return Labelled(heading.name, tuple(words.split(name)), exact=False) if heading else read
        senses = [self._known[sense] for sense in self.named(name) or (read.kind,)]
        kind = max(senses, key=lambda sense: self._support(sense, heading, said))
        if heading and heading.name in kind.grades:
            return replace(read, kind=kind.name)
        if heading and heading.name in (_ANIMAL, _FOOD) and (heading.name == _ANIMAL) != (_ANIMAL in kind.grades):
            # The packs have only the animal, or only its meat or namesake, and this is the other.
            return Labelled(heading.name, tuple(words.split(name)))
        more = self._described(kind.name, [word for word in said if word not in self.fakes], [])
        qualities, foreign = read.qualities + more.qualities, read.foreign + more.foreign
        return replace(read, kind=kind.name, qualities=qualities, states=read.states + more.states, foreign=foreign)

    def _support(self, sense: ObjectClass, heading: ObjectClass | None, said: Sequence[str]) -> tuple[bool, int, int]:
        """How well a gloss fits a class: by naming an ancestor, by its words, and by being near it."""
        texts = (*sense.grades, *sense.names, *sense.uses, *sense.part_of)
        own = {words.stem(word) for text in texts for word in text.split()}
        shared = sum(words.stem(word) in own for word in said if word not in _AFTER_HEAD)
        near = sum(key in self._known for key in heading.grades.keys() & sense.grades.keys()) if heading else 0
        return bool(heading and heading.name in sense.grades), shared, min(near, 1)

    def _tagged(self, label: str) -> Labelled:
        """Labels end in their noun: a "blue kitchen knife" is a kitchen knife, and a "knife block" is no knife."""
        tagged = _CAPITAL_TAG.fullmatch(label) or _TAG.fullmatch(label)
        if tagged and not self._ends_in_a_name(label) and (untagged := self._untagged(tagged[1])).kind:
            tags = [word for word in words.split(tagged[2]) if not word.isdigit()]
            return replace(untagged, qualities=(*untagged.qualities, *tags))
        return self._untagged(label)

    def _ends_in_a_name(self, label: str) -> bool:
        tokens = tuple(word for word in words.split(label) if not word.isdigit())
        is_word = len(tokens[-1]) > 1 and bool(self.named(tokens[-1]))
        return is_word or any(tokens[start:] in self._lettered for start in range(len(tokens)))

    def _untagged(self, label: str) -> Labelled:
        tokens = [word for word in words.split(label) if word not in _ARTICLES]
        if found := self.named(label) or self._singular_or_plural("".join(tokens)):
            return Labelled(found[0], exact=not self._may_be_another_word("".join(tokens)))
        tokens = [word for word in tokens if not word.isdigit()]
        cut = next((i for i, word in enumerate(tokens) if word in _AFTER_HEAD and i), len(tokens))
        head, tail = tokens[:cut], tokens[cut + 1 :]
        if tail and tokens[cut] == "of":
            counted = self._counts(head[-1]) or self._singular_or_plural("".join(tail + head[-1:]))
            head, tail = (head[:-1] + tail + head[-1:], []) if counted else (head, tail)
        for end in (len(head), len(head) - 1) if head and self._counts(head[-1]) else (len(head),):
            for start in range(max(end - 6, 0), end):
                if found := self._singular_or_plural("".join(head[start:end])):
                    return self._compound(found, "".join(head[start:end]), head[:start], head[end:], tail)
        fused = head[-1] if head else ""
        for cut in range(3, len(fused) - 2):
            if fused[:cut] in self.qualities and (found := self._singular_or_plural(fused[cut:])):
                return replace(self._described(found[0], [*head[:-1], fused[:cut]], tail), exact=False)
        return self._imitation(head[:-1], None) or Labelled(None, tuple(tokens))

    def _imitation(self, modifiers: list[str], kind: str | None) -> Labelled | None:
        """A "toy knife" is a toy and a "stuffed lion" a stuffed animal, where the packs have such a class."""
        for word in (word for word in modifiers if word in self.fakes):
            names = (f"{word} {wider}" for wider in (self._known[kind].grades if kind else ()))
            found = next(filter(None, map(self.named, names)), (word,) if word in self._known else ())
            if found and kind not in self._known[found[0]].grades:
                return Labelled(found[0], tuple(other for other in modifiers if other != word))
        return None

    def _compound(
        self, senses: tuple[str, ...], noun: str, before: list[str], after: list[str], tail: list[str]
    ) -> Labelled:
        # "Water glasses" are several of "glass".
        if before and self.named(before[-1]) and before[-1] not in self.qualities and noun in words.PLURAL_WORDS:
            senses = next((self.classes[single] for single in words.singulars(noun) if single in self.classes), senses)
        kind = self._known[senses[0]]
        read = self._described(kind.name, before + after, tail)
        if read.kind != kind.name:
            return read
        read = replace(read, head=noun)
        if self._may_be_another_word(noun):
            return replace(read, exact=False)
        is_empty = any((state, False) in read.states for state in self.full)
        if not is_empty and (packed := self._packed(read, senses, before)):
            return packed
        short = words.listed(noun, kind.names)
        if not (short and before):
            return read
        # The noun is only short for a longer name, and the label has another word where that has its own.
        # What it is used for vouches for that word: a "water glass" is to drink water from.
        uses = (use for name in kind.grades if name in self._known for use in self._known[name].uses)
        own = {word for name in (kind.name, *kind.names, *kind.grades, *uses) for word in words.split(name)}
        last = before[-1]
        is_short = any(name.endswith(f" {short}") for name in (kind.name, *kind.names))
        if not is_short or last not in read.foreign or words.listed(last, own) or self.rooms(before[-2:]):
            return read
        if short.endswith(("er", "or")) and self.named(last):
            # What a dispenser or a holder is, depends on what it dispenses or holds.
            return Labelled(None, (*before, noun), head=short)
        return replace(read, exact=False)

    def _packed(self, read: Labelled, senses: tuple[str, ...], before: list[str]) -> Labelled | None:
        """The reading as goods in their package, such as "tomato soup can"."""
        for start in range(max(len(before) - 4, 0), len(before)):
            for goods in self._singular_or_plural("".join(before[start:])):
                if kind := packages.packed(self._known[goods], (self._known[sense] for sense in senses)):
                    exact = self._described(kind, before[:start], []).exact
                    return replace(read, kind=kind, exact=exact, goods=" ".join(before[start:]))
        return None

    def _may_be_another_word(self, key: str) -> bool:
        """ "Trunks" need not be several of "trunk"."""
        return key in words.PLURAL_WORDS and key not in self.classes

    def rooms(self, tokens: Sequence[str]) -> dict[str, Sequence[str]]:
        """The rooms that some of the words name, each with those words."""
        found: dict[str, Sequence[str]] = {}
        for size in (2, 1):
            for span in (tokens[start : start + size] for start in range(len(tokens) - size + 1)):
                kinds = self.classes.get("".join(span), ())
                if not any(span[0] in taken for taken in found.values()):
                    found |= {kind: span for kind in kinds[:1] if ROOM in self._known[kind].grades}
        return found

    def is_misnomer(self, id_: str, label: str, grades: Grades) -> bool:
        """Whether an id is the name of a class that its object is not of, as `box` is for a tray."""
        key, parts = words.spelling(id_)
        kinds = self.classes.get(key, ()) if key.isalpha() and all(len(part) > 1 for part in parts) else ()
        return bool(kinds) and not any(kind in grades for kind in kinds) and key != words.spelling(label)[0]

    def denies(self, one: str, other: str) -> bool:
        """Whether one word is the other's negation, as `unripe` is of `ripe` and `seedless` of `seeded`."""
        return any(
            negative.removesuffix("less") in words.bases(plain)
            if negative.endswith("less")
            else any(negative == prefix + plain for prefix in _NEGATING)
            for negative, plain in ((one, other), (other, one))
        )

    def contents(self, label: str) -> str:
        """What a label says is in the thing: tea, for "cup of tea", "mug with tea" and "tea box"."""
        tokens = words.split(label)
        cut = next((i for i, word in enumerate(tokens) if word in ("of", "with") and i), None)
        return " ".join(tokens[cut + 1 :]) if cut and not self._counts(tokens[cut - 1]) else self.read(label).goods

    def hinted(self, label: str) -> list[str]:
        """Every class that some of a label's words name: bleach, in "bottle of bleach"."""
        names, gloss = notation.parse(label)
        tokens = [word for text in (*names, gloss) for word in words.split(text)[-6:]]
        spans = ["".join(tokens[start:end]) for end in range(1, len(tokens) + 1) for start in range(end)]
        return list(
            dict.fromkeys(
                found[0]
                for span in spans
                for key in (span, span + tokens[-1])
                if (found := self._singular_or_plural(key))
            )
        )

    def are_rivals(self, one: str, other: str, kind: str) -> bool:
        """Whether two names of a class name different sorts of it, as apple juice and orange juice do."""
        sorts = [
            words.key(name).removesuffix(words.key(kind))
            for name in (one, other)
            if words.key(name).endswith(words.key(kind))
        ]
        classes = [set(self._singular_or_plural(sort)) for sort in sorts if sort]
        return (
            len(classes) == 2 and all(classes) and not classes[0] & classes[1] and kind not in classes[0] | classes[1]
        )

    def _singular_or_plural(self, key: str) -> tuple[str, ...]:
        return next((self.classes[form] for form in (key, *words.singulars(key)) if form in self.classes), ())

    def _counts(self, word: str) -> bool:
        return any(form in self.units or form in self.portions for form in (word, *words.singulars(word)))

    def _described(self, kind: str, modifiers: list[str], tail: list[str]) -> Labelled:
        first_names = (self.qualities.get(word, ("", word))[1] for word in modifiers)
        if self.fakes.intersection(modifiers) or any((word, kind) in self._fakes_of for word in first_names):
            return self._imitation(modifiers, kind) or Labelled(None, tuple(modifiers))
        qualities, states, exact = [], [], True
        for word in modifiers:
            portion = next((self.portions[w] for w in (word, *words.singulars(word)) if w in self.portions), None)
            if word in self.qualities:
                qualities.append(self.qualities[word][1])
            elif portion or word in self.adjectives:
                states.append((portion, True) if portion else self.adjectives[word][0])
            elif not self._counts(word):
                qualities.append(word)
                exact = exact and (word in self.classes or len(word) == 1)
        foreign = tuple(word for word in (*qualities, *tail) if word not in self.qualities and len(word) > 1)
        return Labelled(kind, (*qualities, *tail), tuple(states), foreign=foreign, exact=exact)
