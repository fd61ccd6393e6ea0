"""Reads a whole goal, clause by clause, keeping track of order, negation and what has been mentioned."""

from contextlib import suppress

from affordkit.knowledge.graph import PLACE_STATES
from affordkit.language import grammar
from affordkit.language.adjuncts import Adjuncts
from affordkit.language.bans import Bans
from affordkit.language.clauses import Clauses
from affordkit.language.conditions import Conditions
from affordkit.language.cursor import STOP, Cursor
from affordkit.language.descriptions import Descriptions
from affordkit.language.discourse import Discourse
from affordkit.language.mentions import Clause, Mention, Parse, ParsedWant, Phrase, Sense
from affordkit.language.nouns import Nouns
from affordkit.language.placing import is_by_a_fixture
from affordkit.language.premises import Premises
from affordkit.language.pronouns import place_meant
from affordkit.language.remarks import Remarks
from affordkit.language.semantics import Semantics
from affordkit.schema.graph import AT
from affordkit.schema.reader import Unread
from affordkit.schema.status import Status


class Sentence:
    """One pass over a goal's words."""

    def __init__(self, nouns: Nouns, premises: Premises, *, for_asker: bool = False) -> None:
        self._lexicon = lexicon = nouns.heads.lexicon
        self._nouns, self._premises, self._for_asker = nouns, premises, for_asker
        self._discourse = discourse = Discourse(nouns)
        self.parse = self._parse = discourse.parse
        self._same = discourse.same
        self._descriptions = descriptions = Descriptions(lexicon, premises, discourse)
        self._semantics = Semantics(descriptions)
        self._clauses = clauses = Clauses(lexicon, nouns, descriptions)
        self._bans = Bans(nouns, clauses, descriptions, discourse, self._command)
        self._remarks = Remarks(nouns, descriptions)
        self._adjuncts = Adjuncts(nouns, clauses, self._semantics, descriptions)
        self.conditions = Conditions(nouns, clauses, self._semantics, descriptions)
        self._waiting: list[tuple[Clause, list[ParsedWant]]] = []
        """Verbs that wait for their object, as in "wash and dry the cup", each with where its wants go."""
        self._using: Mention | None = None
        self._last: Clause | None = None
        """The last command, whose verb the next clause may leave out."""
        self._place: list[Phrase] = []
        """What opened the clause in hand: "from the shelf, ..."."""
        self._is_gapped = self._adds = False
        self._topics: list[Mention] = []
        """Named with nothing asked of them yet, as in "the shampoo, could you bring it"."""

    def read(self, cursor: Cursor) -> Parse:
        stages, into, opened_with = self._parse.stages, self._parse.stages[0], ""
        while not cursor.done:
            if cursor.word() is STOP and not cursor.ahead(1).sees(grammar.OTHERWISE):
                self.conditions.end()
            paused, link, is_but = cursor.skip(","), "", False
            if self.conditions.read(cursor, paused=paused):
                continue
            if self._bans.exclusion(cursor):
                continue
            while found := cursor.take(grammar.LINKS):
                is_but = cursor.word(-1) == "but"
                link, paused = found, cursor.skip(",") or paused or is_but
            if self.conditions.read(cursor, paused=True) or (link == "then" and cursor.done and any(stages)):
                continue
            if link == "or" and not self._bans.negated:
                raise Unread("'or' leaves the choice open: ask for one of the two", status=Status.AMBIGUOUS)
            if self._bans.negated and link == "and" and not paused and not cursor.sees(grammar.NEGATIONS):
                hint = "does the 'not' cover what follows? Join it with 'or', or start a new sentence"
                raise Unread(hint, status=Status.AMBIGUOUS)
            self._bans.negated &= link == "or"
            started = any(stages) or self._waiting
            if started and (link == "after" or opened_with == "before"):
                stages.insert(next(i for i, stage in enumerate(stages) if stage is into), into := [])
            elif started and (link in ("then", "before") or opened_with == "after"):
                stages.append(into := [])
            opened_with = "" if started else link
            before, self._adds = len(into), link == "and" and not is_but
            self._clause(cursor, into)
            self.conditions.cover(into[before:])
        self.conditions.end()
        self._remarks.finish(self._topics)
        self._sort_all()
        if self._waiting:
            raise Unread(f"'{self._waiting[0][0].verb}' needs an object", unknown=self._waiting[0][0].verb)
        if self._place:
            raise Unread(f"say what should be done at the {self._place[0].noun.name}")
        if self._using:
            raise Unread(f"say what to use the {self._using.name} for")
        return self._parse

    def _sort_all(self) -> None:
        """In "put toys in the box and food on the shelf", all the food is meant, though the noun is no plural."""
        wants = self._parse.wants
        bare = (want.object for want in wants if not want.object.determiner)
        if self._is_gapped and any(mention.count == "all" or mention.is_broad for mention in bare):
            for mention in (want.object for want in wants if all(want.object is not other.other for other in wants)):
                mention.count = "all" if not (mention.determiner or mention.portion) else mention.count

    def _clause(self, cursor: Cursor, into: list[ParsedWant]) -> None:
        while self._lead_in(cursor):
            cursor.skip(",")
        if not self._bans.negated and self._opens_with_place(cursor):
            self._clause(cursor, into)
            return
        if not self._bans.negated and self._need_of_someone(cursor, into):
            return
        if not self._bans.negated and (self._remarks.read(cursor) or self._goes_on(cursor, into)):
            return
        if cursor.take(grammar.NEGATIONS):
            if self._bans.negated or cursor.sees(grammar.NEGATIONS):
                raise Unread("two negations are one too many: say what should be so")
            self._bans.negated = True
            if self._bans.motion(cursor) or self._bans.avoided(cursor):
                return
        if self._bans.negated and self._bans.motion(cursor):
            return
        if not self._bans.negated and self._means(cursor, into):
            return
        wanted, ensured = cursor.take(grammar.DESIRES), cursor.take(grammar.ENSURES)
        if (seeking := cursor.ahead()).take(grammar.FIND) and seeking.sees(grammar.SOMETHING):
            cursor.position = seeking.position
        if ensured:
            cursor.take(grammar.THERE_IS)
        elif not wanted and cursor.take(grammar.THERE_IS):
            self._introduce(cursor)
            return
        if not (wanted or ensured) and self._clauses.starts_command(cursor) and not self._is_subject(cursor):
            self._command(cursor, into)
        elif found := self._clauses.statement(cursor):
            self._statement(cursor, *found, into, wanted=bool(wanted), ensured=bool(ensured))
        else:
            raise Unread(f"cannot read '{cursor.rest()}'" if not cursor.done else "the goal stops short")

    def _lead_in(self, cursor: Cursor) -> bool:
        """Move past words that only lead up to a request: "could you", and the "go" of "go get it"."""
        ahead = cursor.ahead()
        wish = cursor.ahead()
        if ahead.take(grammar.LEAD_INS) and not (wish.take(grammar.DESIRES) and wish.position > ahead.position):
            # "Proceed to the kitchen" is a command of its own, and so is a bare "help me".
            is_whole = (
                ahead.word(-1) == "to" and self._lexicon.verb(cursor.word()) and ahead.sees_object
            ) or ahead.done
            cursor.position = cursor.position if is_whole else ahead.position
            return not is_whole
        if ahead.position > cursor.position:
            return False
        endings = self._lexicon.verb(cursor.word())
        if cursor.word() in ("go", "come") and (cursor.word(1),) not in endings and self._lexicon.verb(cursor.word(1)):
            return bool(cursor.pop())
        return False

    def _opens_with_place(self, cursor: Cursor) -> bool:
        """Move past the start of "from the shelf, bring me the cup" or "on the desk there is a pen"."""
        if self._place or cursor.word() not in ("from", "in", "on", "inside", "at"):
            return False
        phrases = self._nouns.prepositional(ahead := cursor.ahead())
        ahead.skip(",")
        follows = ahead.sees(grammar.THERE_IS, grammar.LEAD_INS) or self._clauses.starts_command(ahead)
        if not (phrases and follows and all(phrase.noun.receives for phrase in phrases)):
            return False
        cursor.position, self._place = ahead.position, phrases
        return True

    def _need_of_someone(self, cursor: Cursor, into: list[ParsedWant]) -> bool:
        """Read "Sam needs the pen"."""
        if not any(cursor.ahead(distance).sees(grammar.WANTS) for distance in (1, 2, 3)):
            return False
        size = next(distance for distance in (1, 2, 3) if cursor.ahead(distance).sees(grammar.WANTS))
        someone, ahead = self._nouns.phrase(Cursor(cursor.next(size))), cursor.ahead(size)
        ahead.take(grammar.WANTS)
        has_object = ahead.sees_object or ahead.word() == "her"
        if not (someone and someone.is_agent and has_object and (wanted := self._nouns.phrase(ahead))):
            return False
        clause = Clause(objects=[wanted], recipient=someone, phrases=self._nouns.locating(ahead))
        into += self._semantics.wants(clause)
        cursor.position, self._nouns.it = ahead.position, [self._same(wanted)]
        return True

    def _goes_on(self, cursor: Cursor, into: list[ParsedWant]) -> bool:
        """Read a clause that leans on the one before: "come back", or "... and then into the hall"."""
        ahead, last = cursor.ahead(), next(reversed(self._parse.wants), None)
        if last and ahead.take(grammar.RETURNS) and ahead.at_clause_end and (last.state == "held" or not ahead.done):
            if ahead.done:
                into += [ParsedWant(mention, "held_by", other=self._descriptions.asker()) for mention in self._nouns.it]
            cursor.position = ahead.position  # Otherwise the next clause says where to.
            return True
        if not (last and last.state in self._lexicon.graph.fleeting):
            return False
        phrases = self._nouns.prepositional(ahead := cursor.ahead())
        if len(phrases) != 1 or phrases[0].preposition not in ("to", "in", "into") or not ahead.at_clause_end:
            return False
        cursor.position = ahead.position
        into.append(ParsedWant(self._descriptions.settled(phrases[0].noun), last.state))
        return True

    def _introduce(self, cursor: Cursor) -> None:
        """Read the rest of "there is a cup on the table", which names what the next clause is about."""
        found = self._clauses.statement(cursor)
        if not found or found[1] or found[0].results:
            raise Unread(f"cannot read what there is: '{cursor.rest()}'")
        clause = found[0]
        clause.phrases, self._place = [*clause.phrases, *self._place], []
        for mention in clause.objects:
            mention.determiner = "definite" if mention.count == 1 else mention.determiner
        self._descriptions.attach(clause.objects[-1], clause.phrases)
        self._nouns.it = [self._descriptions.settled(mention) for mention in clause.objects]
        self._topics += self._nouns.it

    def _is_subject(self, cursor: Cursor) -> bool:
        """Whether a word that could be a verb starts a statement: "light on", "plate in the sink"."""
        ahead = cursor.ahead()
        noun = self._nouns.phrase(ahead, may_end_in_state=True)
        if not (noun and noun.known and noun.name):
            return False
        if ahead.sees(grammar.COPULAS):
            return True
        if self._is_sorting and (noun.count == "all" or noun.is_broad) and not cursor.ahead(1).sees_object:
            # In "put toys in the box and clean clothes on the bed", nothing is to be cleaned.
            is_placing = any(sense.state == AT for sense in self._lexicon.verb(cursor.word()).get((), ()))
            if not is_placing and (ahead.word() in ("in", "on", "into", "onto") or ahead.word() == "and"):
                return True
        if not noun.is_bare or self._nouns.it or ahead.word(1) in ("me", "us"):
            return False
        if ahead.word() in ("in", "on", "into", "onto", "to") and ahead.word(1) not in ("", ",", "and"):
            return (cursor.word(1),) not in self._lexicon.verb(cursor.word())
        return bool(self._lexicon.take_adjective(ahead)) and ahead.word() in ("", ",", "and")

    @property
    def _is_sorting(self) -> bool:
        """Whether the last command put all things of a sort somewhere."""
        last = self._last
        return bool(last and Sense(AT) in last.senses and last.phrases and last.objects[-1].determiner in (None, "all"))

    def _command(self, cursor: Cursor, into: list[ParsedWant]) -> None:
        start = cursor.position
        clause = self._clauses.command(cursor, negated=self._bans.negated)
        clause.using, self._using = self._using, None
        clause.phrases, self._place = [*clause.phrases, *self._place], []
        bans = self._bans.negated
        if bans and clause.results and clause.verb in grammar.LEAVING:
            clause.results, bans = [(senses, not holds) for senses, holds in clause.results], False
        target, fleeting = self._parse.never if bans else into, self._lexicon.graph.fleeting
        if not clause.objects and not self._nouns.it:
            self._waiting.append((clause, target))
            return
        if clause.objects in ([], self._nouns.it):
            is_plural = "them" in cursor.tokens[start : cursor.position]
            clause.objects = place_meant(clause, self._parse, is_plural=is_plural) or list(self._nouns.it)
        clause.objects = [self._discourse.front_of(mention) or mention for mention in clause.objects]
        self._discourse.listed, self._last = clause.objects, clause
        self._in_context(clause, is_last=cursor.done)
        for waiting, its_target in self._waiting:
            waiting.objects = clause.objects
            its_target += self._semantics.wants(waiting)
        self._waiting = []
        if not (wants := self._wants(clause, [] if bans else into)):
            raise Unread(f"say what should be done with the {clause.objects[0].name or 'thing'}")
        self._nouns.it = list(map(self._same, clause.objects))
        for want in wants if clause.verb in grammar.SERVING and not bans else ():
            want.served = want.object in self._nouns.it and want.state in (AT, "held_by")
        states = {sense.state for sense in clause.senses} | {s.state for senses, _ in clause.results for s in senses}
        target += [want for want in wants if not bans or want.state in (*states, *PLACE_STATES)]
        if clause.verb in grammar.KEEPING and not bans:
            self._parse.kept += wants
        last = wants[-1]
        if last.state == AT and last.other in self._nouns.it:  # "Go to the table with the cup" is about the cup.
            self._nouns.it = [want.object for want in wants if want.state == AT]
        fetched = [w.object for w in wants if w.value and (w.state in ("held", "held_by") or w.state in fleeting)]
        fetched = [mention for mention in fetched if mention.movable]
        gathered = [*self._nouns.gathered, *fetched] if fetched or last.state in fleeting else []
        self._nouns.gathered = list(dict.fromkeys(gathered))
        if last.other and last.state not in PLACE_STATES and last.object.pours and (last.using or last.object.at):
            self._nouns.it = [self._same(last.using or last.object.at or last.object)]  # The jug, once it is poured.
        if last.state in self._lexicon.graph.fleeting or (last.state == AT and last.other):
            self._nouns.there = last.other or last.object
        if not bans:
            target += self._adjuncts.read(cursor, wants)

    def _wants(self, clause: Clause, into: list[ParsedWant]) -> list[ParsedWant]:
        """Where its phrases cannot be read, the bare command is noted: "throw it with force" is still a throw."""
        try:
            return self._semantics.wants(clause)
        except Unread:
            if not any(phrase.preposition in ("in", "into", "on", "onto", "to") for phrase in clause.phrases):
                with suppress(Unread):
                    into += self._semantics.wants(Clause(clause.verb, clause.senses, clause.objects))
            if clause.phrases and is_by_a_fixture(clause) and not self._bans.negated:
                # No step names such a place, but what is left there is in the way as if it were at the fixture.
                *others, by = clause.phrases
                at = Clause(clause.verb, [Sense(AT)], clause.objects, phrases=[*others, Phrase("at", by.noun)])
                into += self._semantics.wants(at)
                hint = f"no step puts a thing {by.preposition} the {by.noun.name}: say what it goes in or on"
                raise Unread(hint, status=Status.INFEASIBLE) from None
            raise

    def _in_context(self, clause: Clause, *, is_last: bool) -> None:
        """Fill in what the earlier clauses make plain: where to look, and whom to bring it to."""
        last = next(reversed(self._parse.wants), None)
        here = last.object if last and last.state in self._lexicon.graph.fleeting and last.object.receives else None
        for mention in clause.objects if here and not any(p.preposition == "from" for p in clause.phrases) else ():
            is_open = here and mention is not here and not mention.at and not clause.phrases
            if is_open and here and (mention.is_generic or mention.extreme or self._premises.lies_at(mention, here)):
                mention.at = here
        only_puts = Sense(AT) in clause.senses and not {Sense("held"), Sense("held_by")} & set(clause.senses)
        if here and only_puts and not clause.phrases and all(mention.movable for mention in clause.objects):
            clause.phrases.append(Phrase("at", here))  # "Go to the table and put the cup down."
        brings = any(sense.state == "held_by" for sense in clause.senses) and not clause.recipient
        is_sent = any(p.preposition in ("to", "into", "onto") for p in clause.phrases)
        is_sent |= bool(clause.phrases) and Sense(AT) in clause.senses and Sense("held") not in clause.senses
        is_wanted = (self._for_asker or self._remarks.has_need) and not self._bans.negated
        if brings and is_last and is_wanted and not is_sent:
            clause.recipient = self._descriptions.asker()

    def _statement(
        self, cursor: Cursor, clause: Clause, mood: str | None, into: list[ParsedWant], *, wanted: bool, ensured: bool
    ) -> None:
        first, names = clause.objects[0], self._lexicon.names
        is_gapped = self._is_sorting and bool(clause.phrases) and not mood and first.known
        self._is_gapped |= is_gapped
        if not (mood or wanted or ensured or first.determiner or is_gapped):
            # "Paint door red" and "flurble door" start with a command that no pack has, not with a description.
            word = str(first.name).split()[0] if not first.known else next(iter(first.qualities), "")
            describes = word in names.qualities or word in names.classes or word.isdigit() or len(word) == 1
            if word and (not first.known or not describes or word in self._lexicon.graph.verb_names):
                raise Unread(f"no pack has the command '{word}'", unknown=word)
        clause.using, self._using, self._discourse.listed = self._using, None, clause.objects
        wants = self._semantics.wants(clause)
        self._nouns.it = list(map(self._same, clause.objects))
        placed = any(want.state in PLACE_STATES and want.object in self._nouns.it for want in wants)
        if (first.purpose or wanted) and not (placed or clause.results):
            asker = self._descriptions.asker() if wanted else None
            wants += [ParsedWant(mention, "held_by" if asker else "held", other=asker) for mention in self._nouns.it]
            self._adjuncts.read(cursor, wants)
        if self._adds and not (wants or mood or clause.phrases or self._bans.negated) and cursor.at_clause_end:
            wants = self._added()
        if not wants and not (mood or wanted or ensured) and not cursor.done:
            self._topics += self._nouns.it
            return
        if not wants:
            raise Unread(f"say what should be done with the {first.name or 'thing'}")
        is_report = mood == "stated" and not (wanted or ensured)
        (self._parse.never if self._bans.negated else self._parse.stated if is_report else into).extend(wants)

    def _added(self) -> list[ParsedWant]:
        """In "put the cup in the sink, and the fork too", the fork goes where the cup does."""
        last, things = next(reversed(self._parse.wants), None), self._nouns.it
        if not (last and last.other and last.value and last.state in PLACE_STATES and all(m.movable for m in things)):
            return []
        return [ParsedWant(mention, last.state, True, last.other, last.preposition) for mention in things]

    def _means(self, cursor: Cursor, into: list[ParsedWant]) -> bool:
        """Read "use the knife to ...", "with the key, ..." or "with a book in hand ..."."""
        ahead = cursor.ahead()
        if not (ahead.take(grammar.USES) or ahead.skip("with")):
            return False
        if not (noun := next(iter(self._nouns.pronoun(ahead)), None) or self._nouns.phrase(ahead)):
            return False
        noun = self._descriptions.settled(noun, self._nouns.locating(ahead))
        earlier = [want for want in self._parse.wants if want.state not in PLACE_STATES]
        cursor.position = ahead.position
        if Sense("held") in self._lexicon.take_adjective(ahead):
            cursor.position = ahead.position
            into.append(ParsedWant(noun, "held"))
        elif cursor.done and earlier:
            earlier[-1].using = noun
        else:
            self._using = noun
        return True
