"""The packs' words, indexed for reading."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from affordkit.knowledge import words
from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.language import grammar
from affordkit.language.cursor import Cursor
from affordkit.language.mentions import Sense
from affordkit.schema.graph import ANY_THING, Grades

LONGEST_NAME = 5
_EXAMPLES = 6


Endings = dict[tuple[str, ...], list[Sense]]
"""The commands that start with one word, by the words that follow it."""


class Lexicon:
    """Looks up the commands, adjectives and nouns of one graph."""

    def __init__(self, graph: Graph) -> None:
        self.graph, self.names = graph, graph.names
        self.commands: dict[str, Endings] = {}
        for state, entry in graph.states.items():
            self._add(entry.verbs, Sense(state))
            self._add(entry.undo, Sense(state, False))
        for name, phrase in graph.phrases.items():
            first, *more = (Sense(s, v) if isinstance(v, bool) else Sense(s, True, v) for s, v in phrase.makes.items())
            self._add((name, *phrase.names), Sense(first.state, first.value, first.other, phrase.using, tuple(more)))
        held = graph.states["held"].names if "held" in graph.states else ()
        self._held = {words.key(name) for name in held}
        self.extremes = {
            word: (end, name)
            for name, entry in graph.measures.items()
            for end, listed in (("most", entry.most), ("least", entry.least))
            for word in listed
        }
        """For a word such as `heaviest`: the end of the scale, and the measure."""

    def verb(self, word: str) -> Endings:
        """The commands that start with this word, or with the word that it is the -ing or -s form of."""
        forms = (word, *words.before("ing", word), *words.singulars(word))
        return next((self.commands[form] for form in forms if form in self.commands), {})

    def adjective(self, tokens: Sequence[str]) -> list[Sense]:
        """What a word or phrase says of a thing: `cold`, `colder`, `chilled`, `heated up`."""
        key = "".join(tokens)
        if key in self._held:
            return [Sense("held")]
        listed = next(
            (self.names.adjectives[k] for k in (key, *words.before("er", key)) if k in self.names.adjectives), ()
        )
        if listed and (key in self.names.adjectives or key not in self.names.classes):
            return [Sense(state, value) for state, value in listed]
        for base in words.before("ed", tokens[0]):
            senses = self.commands.get(base, {}).get(tuple(tokens[1:]), ())
            if found := [s for s in senses if s.state not in PLACE_STATES and not self.graph.states[s.state].relation]:
                return found
        return []

    def take_adjective(self, cursor: Cursor) -> list[Sense]:
        for size in (3, 2, 1):
            if cursor.word(size - 1) and (senses := self.adjective(cursor.next(size))):
                cursor.position += size
                return senses
        return []

    def noun(self, tokens: Sequence[str]) -> tuple[str, bool] | None:
        """The name that the words spell, in the singular, and whether they were plural."""
        forms = [(list(tokens), False), *(([*tokens[:-1], single], True) for single in words.singulars(tokens[-1]))]
        if "of" in tokens:
            forms += [([single, *tokens[1:]], True) for single in words.singulars(tokens[0])]
        for form, plural in forms:
            if (classes := self.names.classes.get("".join(form))) and self._is_spelt(form, classes):
                return " ".join(form), plural
        for form, plural in forms:
            if self.graph.categories.has_noun(" ".join(form)):
                return " ".join(form), plural
        return None

    def take_category(self, cursor: Cursor) -> str | None:
        """The words that come next, if they describe a thing by a category: "salty", "light coloured"."""
        for size in (3, 2, 1):
            said = cursor.next(size)
            if said[-1].isalnum() and "," not in said and self.graph.categories.modifier(" ".join(said)):
                cursor.position += size
                return " ".join(said)
        return None

    def _is_spelt(self, form: list[str], classes: Sequence[str]) -> bool:
        """Words may be run together, but not with a function word: "a corn" is no acorn, nor "pan E" a pane."""
        if len(form) == 1 or not (grammar.BOUNDARIES.intersection(form) or len(form[-1]) == 1):
            return True
        return any(words.split(name) == form for kind in classes for name in (kind, *self.graph.classes[kind].names))

    def grades(self, name: str | None) -> list[Grades]:
        """For each class that a name can mean, what is true of it."""
        kinds = self.names.named(name) or filter(None, [self.names.read(name).kind]) if name else ()
        category = self.graph.categories.noun(name) if name else None
        if category and not self.names.named(str(name)):
            examples = self.graph.categories.examples(category)[:_EXAMPLES]
            return [kind.grades for kind in examples] or self.grades(ANY_THING)
        return [self.graph.classes[kind].grades for kind in kinds]

    def is_plainly_known(self, word: str) -> bool:
        """A quick test, which spares most goals the cost of building `vocabulary`."""
        return (
            word in grammar.WORDS
            or word in self.commands
            or word in self.names.classes
            or word in self.names.adjectives
            or word in self.extremes
            or bool(self.graph.categories.modifier(word))
        )

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        graph, names = self.graph, self.names
        phrases = [name for known in graph.classes.values() for name in (known.name, *known.names)]
        phrases += [word for entry in graph.states.values() for word in (*entry.names, *entry.opposites)]
        phrases += [*graph.regions, *graph.verb_names, *self.extremes]
        phrases += [w for c in graph.categories for w in (c.name, *c.entry.names, *c.entry.adjectives, *c.entry.needs)]
        phrases += [wording for task in graph.tasks.values() for wording in task.wordings]
        rests = [word for endings in self.commands.values() for rest in endings for word in rest]
        single = (*self.commands, *names.qualities, *names.units, *names.portions, *names.fakes, *names.adjectives)
        return frozenset((*words.split(" ".join(phrases)), *rests, *single, *grammar.WORDS))

    def _add(self, commands: Iterable[str], sense: Sense) -> None:
        for first, *rest in filter(None, map(words.split, commands)):
            self.commands.setdefault(first, {}).setdefault(tuple(rest), []).append(sense)
