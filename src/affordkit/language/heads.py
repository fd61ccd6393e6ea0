"""Finds the noun in a run of words, and sorts the words around it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from affordkit.knowledge import words
from affordkit.language import grammar
from affordkit.language.cursor import Cursor, Unread
from affordkit.language.lexicon import LONGEST_NAME, Lexicon
from affordkit.language.mentions import Mention
from affordkit.schema.graph import Grades

SceneNames = Mapping[str, tuple[str, Grades]]
"""By key: each id and label of the scene, with what is true of that object."""


class Head(NamedTuple):
    start: int
    name: str
    plural: bool
    grades: list[Grades]


class Heads:
    def __init__(self, lexicon: Lexicon, scene_names: SceneNames) -> None:
        self.lexicon, self.scene_names, self._names = lexicon, scene_names, lexicon.names

    def is_name(self, tokens: Sequence[str]) -> bool:
        return all(tokens) and "," not in tokens and bool(self.lexicon.noun(tokens) or self.scene_name(tokens))

    def scene_name(self, tokens: Sequence[str]) -> str | None:
        """The key of the id or label that the words spell."""
        if len(tokens) > 1 and grammar.BOUNDARIES.intersection((tokens[0], tokens[-1])) and len(tokens[-1]) > 1:
            return None
        return words.listed("".join(tokens), self.scene_names)

    def head(self, run: Sequence[str]) -> Head | None:
        """The longest name that ends the run."""
        for start in range(max(len(run) - LONGEST_NAME - 1, 0), len(run)):
            tokens = run[start:]
            if found := self.lexicon.noun(tokens):
                classes = self.lexicon.grades(found[0])
                kinds = self._names.named(found[0])
                present = [grades for _, grades in self.scene_names.values() if kinds[0] in grades]
                return Head(start, *found, classes + present[:4])
            if key := self.scene_name(tokens):
                name, grades = self.scene_names[key]
                # "The red cup" is red and a cup even where that is a label, so that a "red mug" can match too.
                if not (
                    grades and tokens[0] in self._names.qualities and not tokens[-1].isdigit() and self.head(tokens[1:])
                ):
                    return Head(start, name, key != "".join(tokens), [grades])
        return None

    def fill(self, mention: Mention, run: list[str]) -> Mention:
        regions, whole = self.lexicon.graph.regions, run
        run, head = self._without_tail(mention, run)
        portion = words.listed(run[-1], self._names.portions)
        if (portion and (len(run) == 1 or not head)) or (not head and run[-1] in ("one", "ones")):
            mention.portion = portion
            return self.modify(mention, run[:-1])
        sides = [grammar.SIDES.get((word,)) for word in whole]
        if all(side or word in (*regions, "far", "hand") for side, word in zip(sides, whole, strict=True)) and (
            not head or len(whole) > 1
        ):
            mention.side, mention.region = next(filter(None, sides), None), whole[-1]
            return mention
        head = head or self._last_word_of_a_label(run)
        if not head or self._names.fakes.intersection(run[: head.start]):
            key = self.scene_name(whole)
            mention.name, mention.known, mention.qualities = (
                self.scene_names[key][0] if key else " ".join(whole),
                bool(key),
                [],
            )
            return mention
        mention.name, mention.grades, mention.plural = head.name, head.grades, head.plural
        if head.plural and mention.count == 1 and mention.definite:
            mention.count = "all"
        return self.modify(mention, run[: head.start])

    def modify(self, mention: Mention, run: list[str]) -> Mention:
        names, cursor = self._names, Cursor(run)
        while not cursor.done:
            word = cursor.word()
            if word == "free" and cursor.position:
                raise Unread(f"cannot tell what is free of {cursor.word(-1)}: name the object")
            if word in grammar.VAGUE:
                raise Unread(f"cannot tell which or how many '{word}' means: give a count or name the objects")
            if not mention.side and (side := cursor.take(grammar.SIDES)):
                mention.side = side
            elif word.isdigit() and cursor.word(1) and word + cursor.word(1) in names.qualities:
                mention.qualities.append(names.qualities[cursor.pop() + cursor.pop()][1])
            elif word in names.qualities:
                mention.qualities.append(names.qualities[cursor.pop()][1])
            elif portion := words.listed(word, names.portions):
                mention.portion = portion
                cursor.pop()
            elif senses := self.lexicon.take_adjective(cursor):
                mention.adjectives.append(senses)
            elif not words.listed(cursor.pop(), names.units):
                mention.qualities.append(word)
        return mention

    def joined(self, outer: Mention, run: list[str], inner: Mention) -> Mention:
        """Read "RUN of INNER": a bottle of wine, a slice of bread, the edge of the table, a drawer of the desk."""
        names, last = self._names, run[-1]
        is_region = last in self.lexicon.graph.regions
        compound = [*run[:-1], *words.split(inner.name or ""), last]
        head = self.head(compound) if inner.name and not is_region else None
        if head and head.start < len(compound) - 1 and not self._is_served_in(last):
            outer.qualities, outer.adjectives = inner.qualities, inner.adjectives
            return self._full(self.fill(outer, compound), str(inner.name))
        portion, unit = words.listed(last, names.portions), words.listed(last, names.units)
        if portion == last and inner.count == "all":
            raise Unread(f"cannot tell how many '{last} of' them are: give a count")
        if portion or unit:
            inner.portion = portion or inner.portion
            # Two slices come from one loaf, while two bars of soap are two things.
            inner.count = 1 if inner.portion else "all" if unit != last and outer.count == 1 else outer.count
            if not (inner.portion and inner.determiner == "definite"):
                inner.determiner = outer.determiner
            return self.modify(inner, run[:-1])
        if (is_region and inner.name) or (last in names.fronts and inner.shuts):
            inner.region = last
            return inner
        outer = self.fill(outer, run)
        if inner.determiner:
            outer.at = inner
        elif inner.name and outer.receives:
            outer.contents = inner
        elif inner.name:
            outer.qualities += [*inner.qualities, inner.name]
        return outer

    def _is_served_in(self, word: str) -> bool:
        """Cups usually stand empty, so a coffee cup is no cup of coffee. A wine bottle is a bottle of wine."""
        noun = self.lexicon.noun([word])
        kind = Mention(self.lexicon.graph, noun[0]).kind if noun else None
        return any(kind and kind.state.get(state) is False for state in self._names.full)

    def _full(self, mention: Mention, contents: str) -> Mention:
        """What the packs can fill it with may be asked for. Anything else it comes with."""
        if mention.receives and (senses := self.lexicon.adjective(["full", "of", contents])):
            mention.adjectives.append(senses)
        elif mention.receives:
            mention.state += [(state, True) for state in self._names.full]
        return mention

    def _without_tail(self, mention: Mention, run: list[str]) -> tuple[list[str], Head | None]:
        """Take off what follows the noun in "door 2", "apple slice", "table top" and "oven door"."""
        names, regions, head = self._names, self.lexicon.graph.regions, self.head(run)
        while len(run) > 1 and (not head or head.start == len(run) - 1):
            last, rest = run[-1], self.head(run[:-1])
            before = Mention(mention.graph, grades=rest.grades if rest else [])
            if last.isdigit() or len(last) == 1:
                mention.qualities.append(last)
            elif rest and (portion := words.listed(last, names.portions)):
                mention.portion = portion
            elif last in regions and (rest or run[-2] in regions) and (not head or self._is_place_on(before, head)):
                mention.region = last
            elif not (
                (last in names.fronts and before.shuts) or (rest and not head and words.listed(last, names.units))
            ):
                break
            run, head = run[:-1], rest
        return run, head

    def _is_place_on(self, whole: Mention, head: Head) -> bool:
        """A toilet seat is a place on the toilet, while a desk light is a light."""
        is_thing = head.name in self.scene_names or Mention(whole.graph, grades=head.grades).can("on")
        return not is_thing and (not whole.grades or (whole.receives and not whole.movable))

    def _last_word_of_a_label(self, run: list[str]) -> Head | None:
        """No pack has "the machine", but the scene may have a coffee machine."""
        for word, plural in ((run[-1], False), *((single, True) for single in words.singulars(run[-1]))):
            if found := [grades for name, grades in self.scene_names.values() if words.split(name)[1:][-1:] == [word]]:
                return Head(len(run) - 1, word, plural, found) if word.isalpha() and len(word) > 2 else None
        return None
