"""Reads commands that move things: where they go, and which phrases only say where they are."""

from affordkit.knowledge.graph import PLACE_STATES
from affordkit.language.descriptions import Descriptions
from affordkit.language.mentions import Clause, Mention, ParsedWant, Phrase, Sense
from affordkit.schema.goal import BY
from affordkit.schema.graph import ANY_PLACE, ANY_THING, AT
from affordkit.schema.reader import Unread
from affordkit.schema.status import Status

TOWARDS = {"to": None, "into": "in", "onto": "on"}
_WHERE = {"in": "in", "on": "on", "under": "under", "at": None}
_BY_REGION = {"top": "on", "inside": "in"}


def is_by_a_fixture(clause: Clause) -> bool:
    """Whether it is as in "put the box in front of the exit". What is by an oven is not as good as in it."""
    phrase = clause.phrases[-1]
    noun = phrase.noun
    is_by = Sense(AT) in clause.senses and phrase.preposition in BY and not phrase.relative
    has_inside = any("in" in noun.graph.receives(grades) for grades in noun.grades[:1])
    return is_by and noun.known and bool(noun.name) and not (noun.movable or noun.is_agent or has_inside)


class Placing:
    """Interprets the clauses that move, give or clear things."""

    def __init__(self, descriptions: Descriptions) -> None:
        self._descriptions = descriptions

    def wants(self, clause: Clause) -> list[ParsedWant] | None:
        """None if the clause sends its objects nowhere."""
        phrases, states = clause.phrases, {sense.state for sense in clause.senses if sense.value}
        if clause.recipient:
            return self.giving(clause.objects, phrases, self._descriptions.settled(clause.recipient))
        for index, phrase in enumerate(phrases):
            gives = phrase.noun.is_agent or states == {"held_by"}
            if phrase.preposition == "to" and gives and (states & {AT, "held_by"} or not clause.verb):
                recipient = self._descriptions.settled(phrase.noun, phrases[index + 1 :])
                return self.giving(clause.objects, phrases[:index], recipient)
        if (AT in states or not clause.verb) and (found := self._destination(clause)) is not None:
            return self._placing(clause.objects, phrases[:found], phrases[found], phrases[found + 1 :])
        fleeting = self._descriptions.graph.fleeting
        if states & fleeting and clause.objects[-1].receives and (loads := self._loads(clause)):
            sources = [phrase for phrase in phrases if phrase.noun not in loads]
            return self._moving(loads, sources, AT, self._descriptions.settled(clause.objects[-1]), None)
        if states == {AT} and phrases and (spot := self._beside(phrases[-1])):
            return self._moving(clause.objects, phrases[:-1], AT, spot, None)
        return None

    def _loads(self, clause: Clause) -> list[Mention]:
        """What "go to the table with the cup" takes there. If the cup is there, it only tells which table."""
        lies_at, place = self._descriptions.premises.lies_at, clause.objects[-1]
        nouns = [phrase.noun for phrase in clause.phrases if phrase.preposition == "with" and not phrase.in_it]
        return nouns if all(noun.movable and noun.definite and not lies_at(noun, place) for noun in nouns) else []

    def _beside(self, phrase: Phrase) -> Mention | None:
        """The place of "put it next to the cup" is wherever the cup is, or has just been put."""
        descriptions, noun = self._descriptions, phrase.noun
        if phrase.preposition != "near" or not (noun.known and noun.movable and noun.definite):
            return None
        landmark, parse = descriptions.settled(noun), descriptions.parse
        placed = (w.other for w in reversed(parse.wants) if w.object is landmark and (w.state, w.value) == (AT, True))
        spot = next(placed, None)
        if not spot and descriptions.graph.categories.noun(ANY_PLACE) and descriptions.premises.is_placed(landmark):
            spot = Mention(noun.graph, ANY_PLACE, determiner="definite", beside=[("with", landmark)])
        if spot:
            parse.remarks.append(f"how near to the {noun.name}")
        return spot

    def giving(self, objects: list[Mention], phrases: list[Phrase], recipient: Mention) -> list[ParsedWant]:
        return self._moving(objects, phrases, "held_by", recipient, None)

    def clearing(self, place: Mention) -> list[ParsedWant]:
        """All that can be carried is to be elsewhere, and not merely in the robot's hand."""
        things = Mention(place.graph, ANY_THING, determiner="all", count="all", at=place)
        return [ParsedWant(things, AT, False, place), ParsedWant(things, "held", False)]

    def _destination(self, clause: Clause) -> int | None:
        """Which phrase says where the objects go."""
        phrases, mention = clause.phrases, clause.objects[-1]
        places = [
            i
            for i, phrase in enumerate(phrases)
            if (phrase.noun.name or phrase.noun.determiner == "other" or phrase.noun.purpose) and not phrase.relative
        ]
        found = next((i for i in places if phrases[i].preposition in TOWARDS), None)
        where = [i for i in places if phrases[i].preposition in _WHERE]
        # "Take the cup on the table" says where it is.
        if found is None and where and not any(sense.state == "held" and sense.value for sense in clause.senses):
            found = where[0]
            if Sense("held_by") in clause.senses and self._descriptions.premises.lies_at(mention, phrases[found].noun):
                return None  # "Bring the cups on the table" says where they are.
            if len(where) > 1 and found and phrases[found - 1].preposition == "from":
                found = where[-1] if phrases[where[-1]].noun.receives else found
            elif len(where) > 1 and self._names_source(mention, phrases[where[0]], phrases[where[1]]):
                found = where[1]
        if found is not None and self._is_aimed(clause, phrases[found]):
            return None
        # "Hang the picture on the wall" is a job of its own, if a pack has it.
        is_job = any(s.state not in PLACE_STATES and mention.can(s.state, s.value) for s in clause.senses)
        return None if found is not None and is_job and not phrases[found].noun.receives else found

    def _is_aimed(self, clause: Clause, phrase: Phrase) -> bool:
        """ "Throw it in the bin" only puts it there. A pack has chains of their own for "at" and "on the floor"."""
        graph, said = self._descriptions.graph, TOWARDS.get(phrase.preposition) or phrase.preposition
        relations = (s for s in clause.senses if s.state not in PLACE_STATES and graph.states[s.state].relation)
        chains = (
            a for s in relations for grades in clause.objects[-1].grades for a in graph.achievers(s.state, True, grades)
        )
        return any(
            step.placing == said and any(map(each.affordance.roles[step.destination].type.fit, phrase.noun.grades[:1]))
            for each in chains
            for step in each.affordance.steps
            if step.destination and step.destination == each.effect.other
        )

    def _names_source(self, mention: Mention, first: Phrase, second: Phrase) -> bool:
        """Whether "the cup on the table in the sink" starts by saying where the cup is now."""
        lies_at = self._descriptions.premises.lies_at
        if not (mention.definite and second.noun.receives) or second.preposition == "under":
            return False
        if not first.noun.movable and lies_at(first.noun, second.noun):
            return False
        if lies_at(mention, first.noun):
            return True
        if (first.preposition, second.preposition) == ("on", "in") and not first.noun.movable:
            raise Unread(
                f"is '{first.noun.name}' where it is, or where it should go?",
                f"say 'from the {first.noun.name} to the {second.noun.name}', or name one place",
                status=Status.AMBIGUOUS,
            )
        return False

    def _placing(
        self, objects: list[Mention], before: list[Phrase], phrase: Phrase, after: list[Phrase]
    ) -> list[ParsedWant]:
        place = self._descriptions.known(phrase.noun)
        if not place.name and before and (source := before[-1].noun).name:
            place.name, place.grades = source.name, source.grades
        if before and self._is_carrier(before[-1]):
            before, phrase, after = before[:-1], before[-1], [phrase, *after]
            place = phrase.noun
        late = [p for p in after if p.preposition == "from" or (p.in_it and objects[-1].receives and not place.movable)]
        before, after = before + late, [p for p in after if p not in late]
        onward: list[ParsedWant] = []
        if (
            after
            and self._is_carrier(phrase)
            and after[0].preposition in ("in", "on", *TOWARDS)
            and after[0].noun.receives
        ):
            onward, after = self._placing([place], [], after[0], after[1:]), []
        preposition = _BY_REGION.get(place.region or "") or {**TOWARDS, **_WHERE}[phrase.preposition]
        return self._moving(objects, before, AT, self._descriptions.settled(place, after), preposition) + onward

    def _is_carrier(self, phrase: Phrase) -> bool:
        """In "put an apple in a bowl on the table", the bowl is to go on the table."""
        noun = phrase.noun
        return (
            phrase.preposition in ("in", "on", "into", "onto") and not noun.definite and noun.movable and noun.receives
        )

    def _moving(
        self, objects: list[Mention], phrases: list[Phrase], state: str, place: Mention, preposition: str | None
    ) -> list[ParsedWant]:
        descriptions, last = self._descriptions, objects[-1]
        along = [p for p in phrases if p.preposition == "with" and p.noun.movable and not (last.receives or p.in_it)]
        if place.determiner == "all" and place.name:
            raise Unread(f"cannot share things out: say what goes to which {place.name}", status=Status.AMBIGUOUS)
        for noun in (phrase.noun for phrase in along if phrase.noun.pours and not phrase.noun.determiner):
            raise Unread(f"is the {noun.name} to go in the {last.name}? Ask for that first", status=Status.AMBIGUOUS)
        wants = descriptions.attach(last, (p for p in phrases if p not in along), contents=True)
        for mention in (*(phrase.noun for phrase in along), *objects):
            wants += descriptions.ordered(mention, served=True)
            wants.append(ParsedWant(descriptions.same(mention), state, True, place, preposition))
        return wants
