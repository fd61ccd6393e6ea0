"""Keeps track of what a goal has mentioned, so that "the cup" can repeat "a cup"."""

from affordkit.knowledge import words
from affordkit.language.mentions import Mention, Parse
from affordkit.language.nouns import Nouns
from affordkit.schema.reader import Unread
from affordkit.schema.status import Status


class Discourse:
    """What has been said so far, in one pass over a goal."""

    def __init__(self, nouns: Nouns) -> None:
        self._nouns, self._lexicon = nouns, nouns.heads.lexicon
        self.parse = Parse()
        self._mentions: dict[Mention, Mention] = {}
        self.listed: list[Mention] = []
        """The objects of the clause in hand, which are different things: "the mug and the cup"."""

    def set_apart(self, mention: Mention) -> None:
        """Take it as a thing of its own, whatever came before."""
        self._mentions.setdefault(mention, mention)

    def front_of(self, mention: Mention) -> Mention | None:
        """After "put it in the oven", "the door" is the oven's, unless the scene has a door."""
        scene = self._nouns.heads.scene
        last = (mention.name or " ").split(" ")[-1]
        if last not in self._lexicon.names.fronts or not mention.definite or (mention.known and not mention.is_bare):
            return None
        if last in scene.words or (mention.known and last != mention.name):
            return None
        if mention.kind and scene.of_class(mention.kind.name):
            return None
        return next((other for other in reversed(self._mentions.values()) if other.shuts), None)

    def same(self, mention: Mention) -> Mention:
        """The earlier mention that this one repeats, or else itself."""
        if mention.is_agent and not mention.implied and mention.name not in ("me", "us"):
            self._nouns.someone = mention
        if mention not in self._mentions:
            earlier = [
                other for other in dict.fromkeys(reversed(self._mentions.values())) if other not in self.parse.avoid
            ]
            if not mention.name and not mention.purpose:
                cut = [want.object for want in self.parse.wants if want.state in self._lexicon.names.portions.values()]
                pointed = (cut if mention.portion else []) or self._nouns.it
                if mention.extreme and not (pointed and pointed[-1].movable):
                    pointed = [self._nouns.unnamed()]
                if not pointed:
                    raise Unread(f"say what it is {f'a {mention.portion}' if mention.portion else 'one'} of")
                mention.name, mention.grades, earlier = pointed[-1].name, pointed[-1].grades, pointed[-1:]
                if pointed[-1].remarked:
                    mention.qualities, earlier = [*pointed[-1].qualities, *mention.qualities], []
            if mention.definite and mention in self.listed:
                beside = [self._mentions.get(other) for other in self.listed if other.name != mention.name]
                earlier = [other for other in earlier if other not in beside]
            alike = [other for other in earlier if self.could_be(mention, other)]
            repeats = mention.definite or (mention.determiner == "indefinite" and (mention.portion or mention.implied))
            self._mentions[mention] = alike[0] if alike and repeats else mention
            if mention.determiner == "other" and mention.count == "all":
                # "Other toys" are those that nothing earlier has dealt with.
                mention.other_than += [other for other in earlier if other.movable and other.count == "all"] or alike[
                    :1
                ]
                self._mentions[mention] = mention
                if mention.other_than:
                    return mention
            if mention.determiner == "other" and not alike and not any(m.remarked for m in self._nouns.it):
                raise Unread(f"other than which {mention.name}? Name the one that is meant", status=Status.AMBIGUOUS)
            if not repeats:
                mention.other_than += alike[:1] or [m for m in earlier if self._are_listed_alike(mention, m)][:1]
        return self._mentions[mention]

    def _are_listed_alike(self, later: Mention, earlier: Mention) -> bool:
        """ "A wine glass and a water glass" are two things, though one could pass for both."""
        if not (later in self.listed and earlier in self.listed and later.grades and earlier.grades):
            return False
        names = self._lexicon.names
        pairs = ((later, earlier), (earlier, later))
        overlap = any(names.read(one.name or "").kind in other.grades[0] for one, other in pairs)
        return later.count != "all" != earlier.count and overlap

    def could_be(self, later: Mention, earlier: Mention) -> bool:
        kinds, classes = self._senses(later), self._lexicon.graph.classes
        known = [classes[kind].grades for kind in self._senses(earlier)] or earlier.grades
        same_class = later.name == earlier.name or any(kind in grades for kind in kinds[:1] for grades in known[:1])
        if later.count == "all" and earlier.count == 1:
            return False
        if later.count == "all" == earlier.count:
            # "The books" do not repeat "the textbooks", nor "the dirty cups" "the clean cups".
            same_class = (later.name == earlier.name or later.is_generic) and set(later.state) <= set(earlier.state)
        scene, name = self._nouns.heads.scene, words.key(later.name or "")
        is_another = name in scene.by_key and not words.key(earlier.name or "").endswith(name)
        if later.definite and is_another and sum(kinds[0] in each.classes for each in scene.names if kinds) > 1:
            return False  # The scene has a "hamper" as well as a "laundry basket".
        if later.extreme not in (None, earlier.extreme):
            return False
        adds = later.side not in (None, earlier.side) or set(later.qualities) - set(earlier.qualities)
        elsewhere = later.at and earlier.at and later.at.name != earlier.at.name
        return bool(later.name) and same_class and not adds and not elsewhere

    def _senses(self, mention: Mention) -> list[str]:
        """The classes of its name, or those of them that the scene has: "the fridge door" may be the fridge."""
        kinds = self._lexicon.names.named(mention.name or "")
        return [kind for kind in kinds if self._nouns.heads.scene.of_class(kind)] or list(kinds)
