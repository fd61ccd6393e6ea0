"""The packs' categories, and what belongs to each."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from affordkit.knowledge import words
from affordkit.knowledge.merge import Merged
from affordkit.schema.graph import Grades, ObjectClass
from affordkit.schema.wording import CategoryEntry


@dataclass(frozen=True, slots=True, eq=False)
class Category:
    name: str
    entry: CategoryEntry
    members: Grades
    """With other categories spelled out. An exception has the grade 0."""
    labelled: frozenset[str]
    not_labelled: frozenset[str]


class Categories:
    """Looks categories up by their words. A category only tells which things are meant."""

    def __init__(
        self,
        entries: Mapping[str, Merged[CategoryEntry]],
        classes: Mapping[str, ObjectClass],
        traits: Mapping[str, object],
    ) -> None:
        self._classes = classes
        self.by_name: dict[str, Category] = {}
        self._nouns: dict[str, Category] = {}
        self._adjectives: dict[str, Category] = {}
        self._spelt: set[str] = set()
        for name, merged in entries.items():
            entry = merged.entry
            merged.check_names("members", entry.members, {*classes, *traits, *self.by_name}, "objects")
            merged.check_names("kept_in", entry.kept_in, classes, "objects")
            merged.check_names("sorted_into", entry.sorted_into, classes, "objects")
            self.by_name[name] = category = self._spelled_out(name, entry)
            nouns = entry.names if name in entry.adjectives else (name, *entry.names)
            self._nouns |= dict.fromkeys(map(words.key, nouns), category)
            self._spelt |= {" ".join(words.split(noun)) for noun in nouns}
            self._adjectives |= dict.fromkeys(map(words.key, entry.adjectives), category)

    def __iter__(self) -> Iterator[Category]:
        return iter(self.by_name.values())

    def noun(self, name: str) -> Category | None:
        key = words.listed(words.key(name), self._nouns)
        return self._nouns[key] if key else None

    def has_noun(self, name: str) -> bool:
        """Spelt just so, word for word."""
        return name in self._spelt

    def modifier(self, name: str) -> Category | None:
        """Before a noun, a noun serves as an adjective does: "snack food". One with no sure member does not."""
        category = self._adjectives.get(words.key(name)) or self.noun(name)
        return category if category and (category.labelled or 1 in category.members.values()) else None

    def needed(self, tokens: Sequence[str]) -> list[tuple[Category, str]]:
        """The categories whose needs the words speak of, each with that need, the longest first."""
        said = _stems(" ".join(tokens))
        found = [(each, need) for each in self for need in each.entry.needs if _stems(need) in said]
        return sorted(found, key=lambda pair: -len(pair[1].split()))

    def fit(self, category: Category, grades: Grades, label: str = "") -> float:
        """How surely something with these classes and this label is a member; 0 if it is not."""
        said = _stems(label) if label and (category.labelled or category.not_labelled) else ""
        if said and any(word in said for word in category.not_labelled):
            return 0.0
        if said and any(word in said for word in category.labelled):
            return 1.0
        keys = [key for key in grades if key in category.members]
        if len(keys) > 1:
            classes = [key for key in keys if key in self._classes]
            above = {wider for key in classes for wider in self._classes[key].grades if wider != key}
            keys = [key for key in classes if key not in above] or keys
        found = [category.members[key] for key in keys]
        return max(found) if found and all(found) else 0.0

    def examples(self, category: Category) -> list[ObjectClass]:
        """The classes that it lists as sure members."""
        return [self._classes[key] for key, grade in category.members.items() if grade == 1 and key in self._classes]

    def _spelled_out(self, name: str, entry: CategoryEntry) -> Category:
        members: dict[str, float] = {}
        labelled = set(map(_stems, entry.labelled))
        for key, grade in entry.members.items():
            if inner := self.by_name.get(key):
                members |= {k: g * grade for k, g in inner.members.items() if g or k not in members}
                labelled |= inner.labelled if grade == 1 else set()
            else:
                members[key] = grade
        return Category(name, entry, members, frozenset(labelled), frozenset(map(_stems, entry.not_labelled)))


@lru_cache(maxsize=8192)
def _stems(text: str) -> str:
    """Spaced so that one text is in another only as whole words."""
    return f" {' '.join(map(words.stem, words.spelling(text)[1]))} "
