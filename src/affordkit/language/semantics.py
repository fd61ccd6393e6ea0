"""Works out what a parsed clause asks for: which sense of its verb, and with what."""

from affordkit.knowledge.graph import PLACE_STATES
from affordkit.language import grammar
from affordkit.language.descriptions import Descriptions
from affordkit.language.mentions import Clause, Mention, ParsedWant, Phrase, Sense
from affordkit.language.placing import TOWARDS, Placing
from affordkit.schema.graph import AT
from affordkit.schema.reader import Unread


class Semantics:
    """Turns a parsed clause into wants."""

    def __init__(self, descriptions: Descriptions) -> None:
        self._descriptions, self._graph, self._placing = descriptions, descriptions.graph, Placing(descriptions)

    def wants(self, clause: Clause) -> list[ParsedWant]:
        descriptions = self._descriptions
        objects = list(map(descriptions.known, clause.objects))
        wants = self._placing.wants(clause)
        if wants is not None and clause.using:
            raise Unread(f"no pack has a way to move a thing with the {clause.using.name}")
        if wants is None and clause.senses:
            wants = [want for mention in objects for want in self._by_sense(clause, mention)]
        elif wants is None:
            senses = [sense for options, _ in clause.results for sense in options]
            means = (p for p in clause.phrases if any(self._is_means(p, objects[-1], sense) for sense in senses))
            if phrase := next(means, None):
                clause.phrases.remove(phrase)
                clause.using = descriptions.settled(phrase.noun)
            wants = descriptions.attach(objects[-1], clause.phrases, contents=not clause.results)
            against = senses[0] if senses else None
            wants += [w for m in objects for w in descriptions.ordered(m, served=not clause.results, against=against)]
        for mention in map(descriptions.same, objects):
            for options, holds in clause.results:
                wants += descriptions.wants_of(
                    mention, descriptions.fitting(options, mention, holds), holds, clause.using
                )
        return wants

    def _making(self, clause: Clause, mention: Mention) -> tuple[Mention, Sense] | None:
        """What is acted on in its place, and how: bread for "make toast", a tea bag for "brew a cup of tea"."""
        product = mention.contents or mention
        if not ((kind := product.kind) and kind.made_from):
            return None
        senses = (Sense(state, value) for state, value in kind.state.items() if self._graph.states[state].prepared)
        sense = next(senses, None)
        if not sense or not (clause.verb in grammar.MAKING or sense in clause.senses):
            return None
        if product.qualities or product.adjectives or mention.count != 1:
            raise Unread(f"the packs make only plain {kind.name}, one at a time")
        return self._descriptions.implied(kind.made_from), sense

    def _clears(self, clause: Clause, mention: Mention) -> bool:
        """Whether it is as in "clear the table" and "empty the drawer", and not as in "empty the kettle"."""
        others = (sense for sense in clause.senses if sense.state != AT and mention.can(sense.state, sense.value))
        return Sense(AT, False) in clause.senses and mention.receives and not any(others)

    def _by_sense(self, clause: Clause, mention: Mention) -> list[ParsedWant]:
        descriptions, phrases = self._descriptions, list(clause.phrases)
        if self._clears(clause, mention):
            return self._placing.clearing(descriptions.settled(mention, phrases))
        is_last = mention is clause.objects[-1]
        mention, sense = self._making(clause, mention) or (mention, self._sense(clause, mention))
        if sense.state == "held_by" and not sense.other and (asker := descriptions.asker()):
            return self._placing.giving([mention], phrases, asker)
        if sense.state not in PLACE_STATES and self._graph.states[sense.state].relation and not sense.other:
            return self._relating(clause, mention, sense)
        is_filling = sense.value and sense.state in self._graph.names.full and not clause.using
        if is_filling and len(phrases) == 1 and phrases[0].preposition == "with" and phrases[0].noun.pours:
            return self._filled_with(descriptions.settled(mention), sense, phrases[0])
        wants, using = [], clause.using
        if means := next((phrase for phrase in phrases if self._is_means(phrase, mention, sense)), None):
            phrases, later = phrases[: phrases.index(means)], phrases[phrases.index(means) + 1 :]
            wants += descriptions.ordered(descriptions.known(means.noun), served=False)
            using = descriptions.settled(means.noun, later if is_last else ())
        if is_last:
            into_portions = [phrase for phrase in phrases if phrase.noun.portion and not phrase.noun.name]
            if any(phrase.noun.count not in (1, 2, "all") for phrase in into_portions):
                raise Unread("no pack counts the pieces: leave the number out")
            rest = (phrase for phrase in phrases if phrase not in into_portions)
            wants += descriptions.attach(mention, rest, contents=sense.state in PLACE_STATES)
        wants += descriptions.ordered(mention, served=bool(sense.other), against=sense)
        return wants + descriptions.wants_of(descriptions.same(mention), sense, True, using)

    def _sense(self, clause: Clause, mention: Mention) -> Sense:
        """The first sense that the packs can carry out on this thing, with what else the clause names."""
        phrases, senses = clause.phrases, clause.senses
        options = [sense for sense in senses if sense.other or sense.state not in (AT, "held_by")]
        if phrases:
            options = [sense for sense in options if (sense.state, sense.value) != ("held", False)]
        else:
            relations = [
                s
                for s in options
                if not s.other and s.state not in PLACE_STATES and self._graph.states[s.state].relation
            ]
            options = [sense for sense in options if sense not in relations] or options
        if Sense("held_by") in senses and mention.movable and any(phrase.preposition == "from" for phrase in phrases):
            options = [sense for sense in options if sense.state not in self._graph.fleeting]
        fits = [sense for sense in options if mention.can(sense.state, sense.value)]
        fits.sort(key=lambda sense: (sense.state, sense.value) == ("held", False))  # Letting go is the mildest sense.
        if fits:
            served = (s for s in fits if any(phrase.noun.serves(mention, s.state, s.value) for phrase in phrases))
            return next(served, fits[0])
        giving = next((sense for sense in senses if sense.state == "held_by"), None)
        holds = any(sense.state == "held" for sense in options)
        if giving and not holds and not any(phrase.preposition in TOWARDS for phrase in phrases):
            return giving
        if not options or (not holds and Sense(AT) in senses):
            raise Unread("say what it should be put in or on: a plan can name no other kind of place")
        if self._is_a_step(clause.verb, mention):
            raise Unread(f"'{clause.verb}' is a step on the way to something: say what it should achieve")
        return options[0]

    def _is_a_step(self, verb: str, mention: Mention) -> bool:
        """Whether the command names a motion that some chain makes on such a thing, as "turn the knob" does."""
        graph, skill = self._graph, self._graph.verb_names.get(verb)
        kinds = [
            *mention.grades,
            *(graph.classes[k].grades for n in graph.names.named(mention.name or "") for k in graph.kinds(n)),
        ]
        roles = (a.roles[s.object] for a in graph.affordances.values() for s in a.steps if s.verb == skill and s.object)
        return bool(skill) and any(role.type.fit(grades) for role in roles for grades in kinds)

    def _relating(self, clause: Clause, mention: Mention, sense: Sense) -> list[ParsedWant]:
        """ "Pour the milk from the jug into the glass" ties the milk to the glass."""
        descriptions, phrases = self._descriptions, list(clause.phrases)
        links = [p for p in phrases if p.preposition != "from" and p.noun.name]
        links = [p for p in links if p.preposition not in ("with", "using")] or links[:1]
        tools = [p for p in phrases if p.preposition in ("with", "using") and p not in links]
        if not links:
            raise Unread(f"'{clause.verb}' needs a second object")
        index = phrases.index(next((p for p in links if p.preposition in TOWARDS), links[0]))
        # In "pour milk on it from the jug", the jug is where the milk comes from.
        late = [p for p in phrases[index + 1 :] if p.preposition == "from" and mention.pours]
        other = descriptions.settled(phrases[index].noun, (p for p in phrases[index + 1 :] if p not in tools + late))
        subject = descriptions.settled(mention, (p for p in phrases[:index] + late if p not in tools))
        using = descriptions.settled(tools[0].noun) if tools else clause.using
        if self._graph.states[sense.state].contains:
            return self._pouring(subject, sense, other, using)
        return [ParsedWant(subject, sense.state, sense.value, other, using=using)]

    def _pouring(self, subject: Mention, sense: Sense, other: Mention, using: Mention | None) -> list[ParsedWant]:
        """What is poured is a liquid of the scene or, for what came from the tap, the vessel that holds it."""
        descriptions, earlier = self._descriptions, self._descriptions.parse.wants
        vessel = subject if subject.receives else descriptions.same(subject.at) if subject.at else using
        fillings = [w for w in earlier if w.value and w.object.receives and w.state in self._graph.names.full]
        vessel = vessel or (fillings[-1].object if fillings else None)
        put_in = (w.object for w in reversed(earlier) if w.state == AT and w.other is vessel and w.object.pours)
        if vessel and (liquid := next(put_in, None)) and (subject is vessel or subject.name == liquid.name):
            return [ParsedWant(liquid, AT, False, vessel), ParsedWant(liquid, sense.state, True, other, using=vessel)]
        held = descriptions.lexicon.adjective(["full", "of", str(subject.name)]) if subject is not vessel else []
        if vessel and held and not descriptions.premises.exists(subject):
            subject, using = vessel, None
        if subject is not vessel or not subject.can(sense.state):
            return [ParsedWant(subject, sense.state, sense.value, other, using=using)]
        states = dict.fromkeys(w.state for w in earlier if w.object is vessel and w.value and self._is_filling(w.state))
        return [*(ParsedWant(subject, state, False) for state in states), ParsedWant(subject, sense.state, True, other)]

    def _is_filling(self, state: str) -> bool:
        names = self._graph.states[state].names if state in self._graph.states else ()
        return any(name.split()[0] == "full" for name in names)

    def _filled_with(self, vessel: Mention, sense: Sense, phrase: Phrase) -> list[ParsedWant]:
        """ "Fill it with water" asks for the tap's, and "fill it with milk" for the milk."""
        descriptions, liquid = self._descriptions, phrase.noun
        wants = [ParsedWant(vessel, sense.state)]
        if held := descriptions.lexicon.adjective(["full", "of", str(liquid.name)]):
            return [*wants, ParsedWant(vessel, held[0].state)]
        liquid.determiner = liquid.determiner or "indefinite"
        return [ParsedWant(descriptions.settled(liquid), AT, True, vessel, "in"), *wants]

    def _is_means(self, phrase: Phrase, mention: Mention, sense: Sense) -> bool:
        noun, lies_at = phrase.noun, self._descriptions.premises.lies_at
        if phrase.preposition == "using" or noun.purpose:
            return True
        if phrase.preposition == "from" or phrase.in_it or not noun.name:
            return False
        if sense.state not in PLACE_STATES and noun.serves(mention, sense.state, sense.value):
            return True
        if phrase.preposition == "with" and not lies_at(noun, mention):
            if sense.state in PLACE_STATES:
                return noun.movable and not mention.receives
            # Only a part says which one is meant: "the door with the lever".
            return noun.movable or not (mention.definite and noun.kind and noun.kind.part_of)
        # "Heat the mug in the oven" names the means, even though no pack heats mugs that way.
        usual = self._graph.all_achievers(sense.state, sense.value) if phrase.preposition == "in" else ()
        roles = (a.affordance.roles[a.affordance.means] for a in usual if a.affordance.means)
        return sense.state not in PLACE_STATES and any(role.type.fit(g) for role in roles for g in noun.grades[:1])
