"""Finds the noun in a run of words, and sorts the words around it."""

from collections.abc import Sequence
from typing import NamedTuple

from affordkit.knowledge import words
from affordkit.knowledge.packages import PACKAGED, PACKAGING
from affordkit.language import grammar
from affordkit.language.cursor import Cursor
from affordkit.language.lexicon import LONGEST_NAME, Lexicon
from affordkit.language.mentions import Mention
from affordkit.language.scene_names import SceneIndex
from affordkit.schema.graph import ANY_THING, Grades
from affordkit.schema.reader import Unread
from affordkit.schema.status import Status


class Head(NamedTuple):
    """The noun that ends a run of words, and where in the run it starts."""

    start: int
    name: str
    plural: bool
    grades: list[Grades]


class Heads:
    """Looks nouns up among the packs' names and the scene's, for one text."""

    def __init__(self, lexicon: Lexicon, scene: SceneIndex, text: str) -> None:
        self.lexicon, self.scene, self._text, self._names = lexicon, scene, text, lexicon.names

    def is_name(self, tokens: Sequence[str]) -> bool:
        return all(tokens) and "," not in tokens and bool(self.lexicon.noun(tokens) or self.scene_name(tokens))

    def scene_name(self, tokens: Sequence[str]) -> str | None:
        """The key of the id or label that the words spell."""
        if len(tokens) > 1 and grammar.BOUNDARIES.intersection((tokens[0], tokens[-1])) and len(tokens[-1]) > 1:
            return None
        return words.listed("".join(tokens), self.scene.by_key)

    def head(self, run: Sequence[str]) -> Head | None:
        """The longest name that ends the run."""
        for start in range(max(len(run) - LONGEST_NAME - 1, 0), len(run)):
            tokens = run[start:]
            if found := self.lexicon.noun(tokens):
                name, plural = self._in_the_scene(*found)
                present = [grades for kind in self._names.named(name)[:1] for grades in self.scene.of_class(kind)]
                own = [] if present or name not in self.scene.by_key else [self.scene.by_key[name][1]]
                return Head(start, name, plural, self.lexicon.grades(name) + (present[:4] or own))
            if key := self.scene_name(tokens):
                name, grades = self.scene.entry(key, self._text)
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
        head = self._goods(run, head) or head or self._last_word_of_a_label(run)
        if not head or (self._names.fakes.intersection(run[: head.start]) and not self._is_category(head.name)):
            key = self.scene_name(whole)
            mention.name, mention.known, mention.qualities = (
                self.scene.entry(key, self._text)[0] if key else " ".join(whole),
                bool(key),
                [],
            )
            return mention
        if mention.count != 1 and (single := self._counted(head.name)):
            head = Head(head.start, single, True, self.lexicon.grades(single))
        mention.name, mention.grades, mention.plural = head.name, head.grades, head.plural
        is_many = head.plural or head.name.split()[-1] in self.lexicon.graph.collectives
        if is_many and mention.count == 1 and mention.determiner != "indefinite":
            mention.count = "all"
        if mention.determiner == "definite" and not head.start:
            self._check_is_one_thing(mention)
        return self.modify(mention, run[: head.start])

    def _is_category(self, name: str) -> bool:
        return not self._names.named(name) and bool(self.lexicon.graph.categories.noun(name))

    def _goods(self, run: Sequence[str], head: Head | None) -> Head | None:
        """ "The chip bag" is the chips, where the scene has those."""
        goods = self.head(run[:-1]) if head and head.start == len(run) - 1 > 0 else None
        return goods._replace(plural=head.plural) if head and goods and self._is_package(head, goods.name) else None

    def _is_package(self, head: Head, goods: str) -> bool:
        is_packaging = any(PACKAGING in grades for grades in self.lexicon.grades(head.name))
        kinds = (kind for name in (goods, *words.plurals(goods)) for kind in self._names.named(name))
        return is_packaging and any(grades.get(PACKAGED) == 1 for kind in kinds for grades in self.scene.of_class(kind))

    def _in_the_scene(self, name: str, plural: bool) -> tuple[str, bool]:
        """ "The glasses" are eyewear or several of "glass", whichever the scene has."""
        own, *others = self._names.named(name) or ("",)
        for single in () if plural else words.singulars(name):
            senses = self._names.named(single)
            if own in senses and not name.endswith("s"):
                # A pack may give "mice" to the animal alone, though the scene's mice are of another class.
                return single if any(map(self.scene.of_class, senses)) else name, True
            if own not in senses and any(self.scene.of_class(kind) for kind in others if kind in senses):
                return (name, False) if self.scene.of_class(own) else (single, True)
        return name, plural

    def _counted(self, name: str) -> str | None:
        """Eyewear is counted in pairs, so "two glasses" are two of "glass" unless the scene has eyewear."""
        kinds = self._names.named(name)
        if len(kinds) < 2 or self.scene.of_class(kinds[0]):
            return None
        return next((one for one in words.singulars(name) if set(self._names.named(one)) & set(kinds[1:])), None)

    def _check_is_one_thing(self, mention: Mention) -> None:
        """ "The box" could be a box, or the tray whose id is `box`."""
        name, kinds = str(mention.name), self._names.named(str(mention.name))
        present = [kind for kind in kinds if self.scene.of_class(kind)]
        singles = [single for single in words.singulars(name) if set(present[1:]) & set(self._names.named(single))]
        if singles and present[0] not in self._names.named(singles[0]):
            hint = f"'the {name}' can mean the {present[0]} or each {present[1]}: say which"
            raise Unread(hint, status=Status.AMBIGUOUS)
        other = self.scene.misnamed.get(name) if present and not mention.plural else None
        if other:
            hint = f"'the {name}' can mean a {name} or the {other} whose id is '{name}': give an id, without 'the'"
            raise Unread(hint, status=Status.AMBIGUOUS)

    def modify(self, mention: Mention, run: list[str]) -> Mention:
        names, cursor = self._names, Cursor(run)
        while not cursor.done:
            word = cursor.word()
            if category := self._category(cursor, mention):
                mention.qualities.append(category)
                continue
            if word in self.lexicon.extremes:
                mention.extreme = self.lexicon.extremes[cursor.pop()]
                continue
            if word == "non" and (category := self.lexicon.take_category(ahead := cursor.ahead(1))):
                cursor.position, grades = ahead.position, self.lexicon.grades(ANY_THING)
                other = Mention(mention.graph, ANY_THING, determiner="all", count="all", grades=grades)
                other.qualities.append(category)
                mention.other_than.append(other)
                continue
            if word == "most" and (most := self._superlative(cursor.word(1))):
                mention.extreme, cursor.position = most, cursor.position + 2
                continue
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

    def _superlative(self, adjective: str) -> tuple[str, str] | None:
        """ "Most heavy" is "heaviest"."""
        return next(
            (end for word, end in self.lexicon.extremes.items() if adjective in words.before("est", word)), None
        )

    def _category(self, cursor: Cursor, mention: Mention) -> str | None:
        """A word that is also a state counts as a category only before a noun that tells nothing: "light things"."""
        ahead = cursor.ahead()
        found = self.lexicon.take_category(ahead)
        if not found or (
            not mention.is_generic and (found in self._names.qualities or found in self._names.adjectives)
        ):
            return None
        cursor.position = ahead.position
        return found

    def joined(self, outer: Mention, run: list[str], inner: Mention) -> Mention:
        """Read "RUN of INNER": a bottle of wine, a slice of bread, the edge of the table, a drawer of the desk."""
        names, last = self._names, run[-1]
        is_region = last in self.lexicon.graph.regions
        if inner.name and (package := self.head(run[-1:])) and self._is_package(package, inner.name):
            inner.determiner = outer.determiner
            inner.count = "all" if package.plural and outer.count == 1 and outer.definite else outer.count
            inner.plural = package.plural
            return self.modify(inner, run[:-1])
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
            if portion and outer.count != 1 and inner.kind and inner.kind.made_from:
                raise Unread(f"the packs make {inner.name} one {portion} at a time: ask for one")
            # Two slices come from one loaf, while two bars of soap are two things.
            inner.count = 1 if inner.portion else "all" if unit != last and outer.count == 1 else outer.count
            if not (inner.portion and inner.determiner == "definite"):
                inner.determiner = outer.determiner
            return self.modify(inner, run[:-1])
        if (is_region and inner.name) or (last in names.fronts and inner.shuts):
            inner.region = last
            inner.region_side = next(filter(None, (grammar.SIDES.get((word,)) for word in run[:-1] or run)), None)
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
        is_thing = head.name in self.scene.by_key or Mention(whole.graph, grades=head.grades).can("on")
        return not is_thing and (not whole.grades or (whole.receives and not whole.movable))

    def _last_word_of_a_label(self, run: list[str]) -> Head | None:
        """No pack has "the machine", but the scene may have a coffee machine."""
        for word, plural in ((run[-1], False), *((single, True) for single in words.singulars(run[-1]))):
            if found := self.scene.by_last_word.get(word):
                return Head(len(run) - 1, word, plural, found) if word.isalpha() and len(word) > 2 else None
        return None
