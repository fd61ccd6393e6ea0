"""Tells the words that describe a thing from those that ask for something of it."""

from collections.abc import Iterable
from functools import partial

from affordkit.knowledge.graph import PLACE_STATES
from affordkit.language.discourse import Discourse
from affordkit.language.lexicon import Lexicon
from affordkit.language.mentions import Mention, ParsedWant, Phrase, Sense
from affordkit.language.premises import Premises
from affordkit.schema.errors import near_misses
from affordkit.schema.graph import AT
from affordkit.schema.reader import Unread


class Descriptions:
    """Settles what the adjectives and phrases around a noun do."""

    def __init__(self, lexicon: Lexicon, premises: Premises, discourse: Discourse) -> None:
        self.lexicon, self.graph, self.premises = lexicon, lexicon.graph, premises
        self.same, self.parse = discourse.same, discourse.parse

    def known(self, mention: Mention) -> Mention:
        if not mention.known:
            *start, last = str(mention.name).split()
            if (
                start
                and self.lexicon.noun(start[-1:])
                and (not self.lexicon.noun([last]) or last in self.lexicon.names.qualities)
            ):
                raise Unread(f"cannot read '{last}' after '{start[-1]}', and no pack knows '{mention.name}'")
            close = near_misses(str(mention.name), self.graph.classes)
            guess = f": did you mean {' or '.join(close)}?" if close else ""
            raise Unread(f"no pack or scene object is called '{mention.name}'{guess}", unknown=mention.name)
        return mention

    def implied(self, name: str) -> Mention:
        grades = self.lexicon.grades(name)
        return self.same(Mention(self.graph, name=name, determiner="indefinite", implied=True, grades=grades))

    def asker(self) -> Mention | None:
        return self.implied(self.graph.agents[0]) if self.graph.agents else None

    def settled(self, mention: Mention, phrases: Iterable[Phrase] = ()) -> Mention:
        """The thing that is meant, where its adjectives and the phrases only say which."""
        self.attach(self.known(mention), phrases)
        return self.same(self.described(mention))

    def fitting(self, options: list[Sense], mention: Mention, holds: bool = True) -> Sense:
        """The sense of a word that applies to this thing."""
        either = (sense for sense in options if mention.can(sense.state, True) or mention.can(sense.state, False))
        return next((s for s in options if mention.can(s.state, s.value == holds)), None) or next(either, options[0])

    def wants_of(
        self, mention: Mention, sense: Sense, holds: bool = True, using: Mention | None = None
    ) -> list[ParsedWant]:
        if using and sense.state in PLACE_STATES:
            raise Unread(f"no pack has a way to move a thing with the {using.name or 'help of another'}")
        using = using or (self.implied(sense.using) if sense.using else None)
        want = ParsedWant(
            mention, sense.state, sense.value == holds, self.implied(sense.other) if sense.other else None, using=using
        )
        return [want, *(more for also in sense.also for more in self.wants_of(mention, also, holds))]

    def ordered(self, mention: Mention, *, served: bool, against: Sense | None = None) -> list[ParsedWant]:
        """What its adjectives ask for: "bring the cold drink" asks for cooling, and "heat the cold soup" does not.

        `served` says that the thing is being delivered somewhere; `against` is what the clause's verb asks of it.
        """
        states, names, wants = self.graph.states, self.lexicon.names, self._filling(mention)
        if mention.portion:
            state, whole = names.portions[mention.portion], self.same(mention)
            if mention.portion not in names.units or any(states[state].portion_of in grades for grades in whole.grades):
                wants.append(ParsedWant(whole, state))
        for options in list(mention.adjectives):
            sense = self.fitting(options, mention)
            entry = states[sense.state]
            prepared = entry.prepared and sense.value
            asked = (
                (prepared and (served or bool(mention.portion)))
                if mention.definite
                else prepared or mention.can(sense.state, sense.value)
            )
            undone = against and (against.state == sense.state or against.state in entry.excludes)
            if asked and not (undone or entry.disables or self._picks_out(mention, sense)):
                mention.adjectives.remove(options)
                wants += self.wants_of(self.same(mention), sense)
        self.described(mention).portion = None
        if mention.plural and mention.count == 1 and self.premises.exists(mention, 2):
            mention.count = 2  # "Some apples" are more than one.
        return wants

    def _picks_out(self, mention: Mention, sense: Sense) -> bool:
        """Whether the scene has one that is so: "the cold beer" beside a warm one, or "an empty cup" as cups are."""
        prepared = self.graph.states[sense.state].prepared
        has_state = partial(self.premises.has_state, mention, sense.state, sense.value)
        if mention.definite:
            return has_state(presumed=False)
        return not prepared and mention.count == 1 and has_state(presumed=True)

    def _filling(self, vessel: Mention) -> list[ParsedWant]:
        """ "A glass of milk" asks for pouring, unless there is one already."""
        contents, premises = vessel.contents, self.premises
        if not contents or premises.holds(vessel, contents):
            return []
        senses, full = self.lexicon.adjective(["full", "of", str(contents.name)]), self.lexicon.names.full
        is_poured = not vessel.definite and contents.pours and (not premises.has_scene or premises.exists(contents))
        if not (senses or is_poured):
            return []
        vessel.contents, contents.determiner = None, "indefinite"
        if not vessel.definite and (
            premises.holds(vessel) or (not senses and any(premises.has_state(vessel, state, True) for state in full))
        ):
            vessel.state += [(state, False) for state in full]  # Not the one with something else in it.
        if senses:
            vessel.adjectives.append(senses)
            return []
        return [
            *self.ordered(contents, served=True),
            ParsedWant(self.same(contents), AT, True, self.same(vessel), "in"),
        ]

    def attach(self, mention: Mention, phrases: Iterable[Phrase], *, contents: bool = False) -> list[ParsedWant]:
        """Attach phrases that say which one is meant. With `contents`, "a pot with a spoon in it" asks for that too."""
        wants, owner, sources = [], mention, list[Mention]()
        for phrase in phrases:
            noun, preposition = phrase.noun, phrase.preposition
            if not noun.name and noun.side:
                (mention if mention.is_generic else owner).side = noun.side
            elif preposition == "from" and sources and noun.known and not noun.movable and phrase.joined:
                # With two sources, either can hold the thing.
                sources.append(self.described(noun))
                mention.at = None
                mention.beside += [("from", source) for source in sources if ("from", source) not in mention.beside]
            elif preposition == "with" and noun.pours and owner.receives and not noun.determiner:
                owner.contents = noun
            elif preposition == "with" and contents and self._is_content(noun, mention):
                wants += self.ordered(noun, served=True)
                wants.append(ParsedWant(self.same(noun), AT, True, self.same(mention)))
            elif preposition in ("using", "into", "onto", "to") or noun.purpose:
                raise Unread(f"cannot tell what '{preposition} {noun.name or noun.purpose or noun.region}' belongs to")
            elif not noun.known:
                # It could as well be a time or a manner: "in five minutes", "from opening".
                raise Unread(f"cannot read '{preposition} {noun.name}'")
            elif noun.name and noun is not mention:
                if preposition in ("in", "on", "at", "from") and not owner.at:
                    owner.at = noun
                    owner.side = owner.side or (noun.region_side if owner.is_generic else None)
                    sources += [noun] if preposition == "from" and owner is mention else []
                else:
                    # In "the cup on the table next to the fork", it is the cup that lies next to the fork.
                    is_small = preposition != "with" and noun.movable and mention.movable and not owner.movable
                    (mention if is_small else owner).beside.append((preposition, noun))
                self.described(noun)
                owner = owner if preposition == "between" else noun
        return wants

    def _is_content(self, noun: Mention, holder: Mention) -> bool:
        movable = (noun if noun.name else self.same(noun)).movable
        return movable and holder.receives and not (holder.definite and self.premises.lies_at(noun, holder))

    def described(self, mention: Mention) -> Mention:
        """Take all its adjectives as saying how it is now."""
        senses = (self.fitting(options, mention) for options in mention.adjectives)
        mention.state += [(sense.state, sense.value) for sense in senses if sense.state not in PLACE_STATES]
        mention.adjectives = []
        return mention
