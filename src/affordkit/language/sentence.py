"""Reads a whole goal, clause by clause, keeping track of order, negation and what has been mentioned."""

from dataclasses import dataclass, field

from affordkit.knowledge import words
from affordkit.knowledge.graph import PLACE_STATES
from affordkit.language import grammar
from affordkit.language.clauses import Clauses
from affordkit.language.cursor import Cursor
from affordkit.language.descriptions import Descriptions
from affordkit.language.mentions import Clause, Mention, ParsedWant, Phrase, Sense
from affordkit.language.nouns import Nouns
from affordkit.language.premises import Premises
from affordkit.language.semantics import Semantics
from affordkit.schema.graph import AT
from affordkit.schema.reader import Unread
from affordkit.schema.status import Status


@dataclass
class Parse:
    """All that a goal's clauses ask for, rule out and state."""

    stages: list[list[ParsedWant]] = field(default_factory=lambda: [[]])
    never: list[ParsedWant] = field(default_factory=list)
    avoid: list[Mention] = field(default_factory=list)
    verbs: list[str] = field(default_factory=list)
    """Skills that no step may use."""
    stated: list[ParsedWant] = field(default_factory=list)
    """Said to be so, as in "the door is locked"."""
    kept: list[ParsedWant] = field(default_factory=list)
    """Those of the wants that were put as "keep the door shut"."""
    reasons: list[str] = field(default_factory=list)

    @property
    def wants(self) -> list[ParsedWant]:
        return [want for stage in self.stages for want in stage]


class Sentence:
    """One pass over a goal's words."""

    def __init__(self, nouns: Nouns, premises: Premises) -> None:
        self._lexicon = lexicon = nouns.heads.lexicon
        self._nouns, self._has_someone = nouns, not premises.has_scene or nouns.heads.scene.has_someone
        self._descriptions = Descriptions(lexicon, premises, same=self._same)
        self._semantics = Semantics(self._descriptions)
        self._clauses = Clauses(lexicon, nouns, self._descriptions)
        self._mentions: dict[Mention, Mention] = {}
        self._listed: list[Mention] = []
        """The objects of the clause in hand, which are different things: "the mug and the cup"."""
        self._parse = Parse()
        self._waiting: list[tuple[Clause, list[ParsedWant]]] = []
        """Verbs that wait for their object, as in "wash and dry the cup", each with where its wants go."""
        self._using: Mention | None = None
        self._negated = False

    def read(self, cursor: Cursor) -> Parse:
        stages, into, opened_with = self._parse.stages, self._parse.stages[0], ""
        while not cursor.done:
            paused, link = cursor.skip(","), ""
            if self._exclusion(cursor):
                continue
            while found := cursor.take(grammar.LINKS):
                link, paused = found, paused or cursor.word(-1) == "but" or cursor.skip(",")
            if link == "or" and not self._negated:
                raise Unread("'or' leaves the choice open: ask for one of the two", status=Status.AMBIGUOUS)
            if self._negated and link == "and" and not paused and not cursor.sees(grammar.NEGATIONS):
                hint = "does the 'not' cover what follows? Join it with 'or', or start a new sentence"
                raise Unread(hint, status=Status.AMBIGUOUS)
            self._negated &= link == "or"
            started = any(stages) or self._waiting
            if started and (link == "after" or opened_with == "before"):
                stages.insert(next(i for i, stage in enumerate(stages) if stage is into), into := [])
            elif started and (link in ("then", "before") or opened_with == "after"):
                stages.append(into := [])
            opened_with = "" if started else link
            self._clause(cursor, into)
        if self._waiting:
            raise Unread(f"'{self._waiting[0][0].verb}' needs an object", unknown=self._waiting[0][0].verb)
        if self._using:
            raise Unread(f"say what to use the {self._using.name} for")
        return self._parse

    def _clause(self, cursor: Cursor, into: list[ParsedWant]) -> None:
        while cursor.take(grammar.LEAD_INS):
            cursor.skip(",")
        if cursor.take(grammar.NEGATIONS):
            if self._negated or cursor.sees(grammar.NEGATIONS):
                raise Unread("two negations are one too many: say what should be so")
            self._negated = True
            if self._banned_motion(cursor) or self._avoided(cursor):
                return
        if self._negated and self._banned_motion(cursor):
            return
        if not self._negated and self._means(cursor, into):
            return
        wanted, ensured = cursor.take(grammar.DESIRES), cursor.take(grammar.ENSURES)
        if (seeking := cursor.ahead()).take(grammar.FIND) and seeking.sees(grammar.SOMETHING):
            cursor.position = seeking.position
        if not (wanted or ensured) and self._clauses.starts_command(cursor) and not self._is_subject(cursor):
            self._command(cursor, into)
        elif found := self._clauses.statement(cursor):
            self._statement(cursor, *found, into, wanted=bool(wanted), ensured=bool(ensured))
        else:
            raise Unread(f"cannot read '{cursor.rest()}'" if not cursor.done else "the goal stops short")

    def _is_subject(self, cursor: Cursor) -> bool:
        """Whether a word that could be a verb starts a statement: "light on", "plate in the sink"."""
        ahead = cursor.ahead()
        noun = self._nouns.phrase(ahead, may_end_in_state=True)
        if not (noun and noun.known and noun.name):
            return False
        if ahead.sees(grammar.COPULAS):
            return True
        if not noun.is_bare or self._nouns.it:
            return False
        if ahead.word() in ("in", "on", "into", "onto", "to") and ahead.word(1) not in ("", ",", "and"):
            return (cursor.word(1),) not in self._lexicon.verb(cursor.word())
        return bool(self._lexicon.take_adjective(ahead)) and ahead.word() in ("", ",", "and")

    def _command(self, cursor: Cursor, into: list[ParsedWant]) -> None:
        clause = self._clauses.command(cursor, negated=self._negated)
        clause.using, self._using = self._using, None
        bans = self._negated
        if bans and clause.results and clause.verb in grammar.LEAVING:
            clause.results, bans = [(senses, not holds) for senses, holds in clause.results], False
        target = self._parse.never if bans else into
        if not clause.objects and not self._nouns.it:
            self._waiting.append((clause, target))
            return
        clause.objects = self._carrier(clause) or clause.objects or list(self._nouns.it)
        self._listed = clause.objects
        for waiting, its_target in self._waiting:
            waiting.objects = clause.objects
            its_target += self._semantics.wants(waiting)
        self._waiting = []
        if not (wants := self._semantics.wants(clause)):
            raise Unread(f"say what should be done with the {clause.objects[0].name or 'thing'}")
        self._nouns.it = list(map(self._same, clause.objects))
        states = {sense.state for sense in clause.senses} | {s.state for senses, _ in clause.results for s in senses}
        target += [want for want in wants if not bans or want.state in (*states, *PLACE_STATES)]
        if clause.verb in grammar.KEEPING and not bans:
            self._parse.kept += wants
        if cursor.word() == "for" and (someone := self._nouns.phrase(ahead := cursor.ahead(1))) and someone.is_agent:
            self._parse.reasons.append(" ".join(cursor.tokens[cursor.position : ahead.position]))
            cursor.position = ahead.position
        if wants[-1].state == "held_by" or self._is_bare_purpose(cursor):
            self._reason(cursor)

    def _reason(self, cursor: Cursor) -> None:
        """In "hand me the knife to cut the bread", the cutting is the asker's business. A ban after it is not."""
        if cursor.sees(grammar.REASONS) and not self._states_cause(cursor):
            start = cursor.position
            while cursor.word() not in ("", ",", "then", "but", "without", "except") and not (
                cursor.word() == "and" and cursor.ahead(1).sees(grammar.NEGATIONS)
            ):
                cursor.pop()
            self._parse.reasons.append(" ".join(cursor.tokens[start : cursor.position]))

    def _states_cause(self, cursor: Cursor) -> bool:
        """Read "because the drawer is locked", which says how things are."""
        ahead = cursor.ahead()
        try:
            found = self._clauses.statement(ahead) if ahead.skip("because") else None
            if not (found and found[1] == "stated" and ahead.word() in ("", ",", "and", "then", "but")):
                return False
            self._parse.stated += self._semantics.wants(found[0])
        except Unread:
            return False
        cursor.position = ahead.position
        return True

    def _is_bare_purpose(self, cursor: Cursor) -> bool:
        """The end of "fetch the knife to cut with", which says what the thing is for and asks nothing of it."""
        senses = self._lexicon.verb(cursor.word(1)).get((), ()) if cursor.word(2) in ("", ",") else ()
        is_idle = senses and not any(mention.can(s.state, s.value) for mention in self._nouns.it for s in senses)
        return cursor.word() == "to" and bool(is_idle or grammar.is_stranded(cursor.next(4)[1:]))

    def _carrier(self, clause: Clause) -> list[Mention]:
        """After "put the pen in the cup", "move it to the desk" moves the cup. Nor is "close it" said of the pen."""
        last = next(reversed(self._parse.wants), None)
        if not (last and last.state == AT and last.other and clause.objects in ([], self._nouns.it)):
            return []
        if clause.phrases and Sense(AT) in clause.senses:
            return [last.other] if last.other.movable else []
        fits = [any(mention.can(s.state, s.value) for s in clause.senses) for mention in (last.object, last.other)]
        return [last.other] if fits == [False, True] else []

    def _statement(
        self, cursor: Cursor, clause: Clause, mood: str | None, into: list[ParsedWant], *, wanted: bool, ensured: bool
    ) -> None:
        first, names = clause.objects[0], self._lexicon.names
        if not (mood or wanted or ensured or first.determiner):
            # "Paint door red" and "flurble door" start with a command that no pack has, not with a description.
            word = str(first.name).split()[0] if not first.known else next(iter(first.qualities), "")
            describes = word in names.qualities or word in names.classes or word.isdigit() or len(word) == 1
            if word and (not first.known or not describes or word in self._lexicon.graph.verb_names):
                raise Unread(f"no pack has the command '{word}'", unknown=word)
        clause.using, self._using, self._listed = self._using, None, clause.objects
        wants = self._semantics.wants(clause)
        self._nouns.it = list(map(self._same, clause.objects))
        placed = any(want.state in PLACE_STATES and want.object in self._nouns.it for want in wants)
        if (first.purpose or wanted) and not (placed or clause.results):
            asker = self._descriptions.asker() if wanted and self._has_someone else None
            wants += [ParsedWant(mention, "held_by" if asker else "held", other=asker) for mention in self._nouns.it]
            self._reason(cursor)
        if not wants:
            raise Unread(f"say what should be done with the {first.name or 'thing'}")
        is_report = mood == "stated" and not (wanted or ensured)
        (self._parse.never if self._negated else self._parse.stated if is_report else into).extend(wants)

    def _means(self, cursor: Cursor, into: list[ParsedWant]) -> bool:
        """Read "use the knife to ...", "with the key, ..." or "with a book in hand ..."."""
        ahead = cursor.ahead()
        if not (ahead.take(grammar.USES) or ahead.skip("with")):
            return False
        if not (noun := next(iter(self._nouns.pronoun(ahead)), None) or self._nouns.phrase(ahead)):
            return False
        noun = self._descriptions.settled(noun, self._locating(ahead))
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

    def _exclusion(self, cursor: Cursor) -> bool:
        """Read "without the knife", "but not with the scissors", "except the red one" or "without opening it"."""
        ahead = cursor.ahead()
        without = ahead.take(grammar.WITHOUT)
        if not (without or (any(self._parse.stages) and ahead.take(grammar.EXCEPT))):
            return False
        is_but = ahead.word(-1) == "but"
        many = next((mention for mention in self._nouns.it if mention.count == "all" or not mention.definite), None)
        spared = (
            self._banned_nouns(rest := ahead.ahead()) if many and not (without or ahead.sees(grammar.TOUCHES)) else []
        )
        if many and spared and not rest.sees(grammar.COPULAS) and (many.count == "all" or spared[0].name == many.name):
            many.other_than += spared
            ahead = rest
        elif is_but or not (self._banned_motion(ahead) or self._avoided(ahead) or self._banned_command(ahead)):
            return False
        cursor.position = ahead.position
        return True

    def _banned_motion(self, cursor: Cursor) -> bool:
        """Read "pushing it" or "turning the knob", which ban a skill or an object rather than a state."""
        skills, word, ahead = self._lexicon.graph.verb_names, cursor.word(), cursor.ahead(1)
        base = next((form for form in (word, *words.before("ing", word)) if form in skills), None)
        if not base or word in grammar.LEAVING or any(rest[:1] == (ahead.word(),) for rest in self._lexicon.verb(word)):
            return False
        if f"{base} {ahead.word()}" in skills:
            base = f"{base} {ahead.pop()}"
        own = self._nouns.pronoun(ahead)
        other = None if own else self._nouns.phrase(ahead)
        things, senses = [other] if other else own or self._nouns.it, self._lexicon.verb(word).get((), ())
        if ahead.word() not in ("", ",", "or", "and", "then") or any(
            m.can(s.state, s.value) for m in things for s in senses
        ):
            return False
        if other and not any(self._could_be(other, mention) for mention in self._nouns.it):
            self._mentions[other] = other
            self._parse.avoid.append(self._descriptions.settled(other))
        else:
            self._parse.verbs.append(skills[base])
        cursor.position, self._negated = ahead.position, ahead.word() == "or"
        return True

    def _banned_command(self, cursor: Cursor) -> bool:
        if not self._clauses.starts_command(cursor):
            return False
        self._negated, it = True, self._nouns.it
        self._command(cursor, [])
        self._nouns.it = it
        return True

    def _avoided(self, cursor: Cursor) -> bool:
        ahead = cursor.ahead()
        ahead.take(grammar.TOUCHES)
        if not (found := self._banned_nouns(ahead)) or ahead.sees(grammar.PREPOSITIONS):
            return False
        cursor.position, self._negated = ahead.position, False
        self._parse.avoid += found
        return True

    def _banned_nouns(self, cursor: Cursor) -> list[Mention]:
        found, ahead = list[Mention](), cursor.ahead()
        while True:
            could_be_verb = self._clauses.starts_command(ahead)
            noun = next(iter(self._nouns.pronoun(ahead)), None) or self._nouns.phrase(ahead)
            if not noun or (could_be_verb and not (noun.is_bare and ahead.word() in ("", ",", "or", "and"))):
                return found
            if not noun.name and self._nouns.it:
                noun.name, noun.grades = self._nouns.it[0].name, self._nouns.it[0].grades
            self._mentions.setdefault(noun, noun)
            found.append(self._descriptions.settled(noun, self._locating(ahead)))
            cursor.position = ahead.position
            if not ahead.skip("or", "nor", "and"):
                return found

    def _locating(self, cursor: Cursor) -> list[Phrase]:
        """The phrases that come next and say where a thing is, as opposed to where it goes."""
        found: list[Phrase] = []
        while Sense("held") not in self._lexicon.take_adjective(cursor.ahead()):
            phrases = self._nouns.prepositional(ahead := cursor.ahead())
            if not phrases or phrases[0].preposition in ("to", "into", "onto", "using"):
                break
            found, cursor.position = found + phrases, ahead.position
        return found

    def _same(self, mention: Mention) -> Mention:
        """The earlier mention that this one repeats, or else itself."""
        if mention not in self._mentions:
            earlier = [
                other for other in dict.fromkeys(reversed(self._mentions.values())) if other not in self._parse.avoid
            ]
            if not mention.name and not mention.purpose:
                cut = [want.object for want in self._parse.wants if want.state in self._lexicon.names.portions.values()]
                if not (pointed := (cut if mention.portion else []) or self._nouns.it):
                    raise Unread(f"say what it is {f'a {mention.portion}' if mention.portion else 'one'} of")
                mention.name, mention.grades, earlier = pointed[-1].name, pointed[-1].grades, pointed[-1:]
            if mention.definite and mention in self._listed:
                beside = [self._mentions.get(other) for other in self._listed if other.name != mention.name]
                earlier = [other for other in earlier if other not in beside]
            alike = [other for other in earlier if self._could_be(mention, other)]
            repeats = mention.definite or (mention.determiner == "indefinite" and (mention.portion or mention.implied))
            self._mentions[mention] = alike[0] if alike and repeats else mention
            if mention.determiner == "other" and not alike:
                raise Unread(f"other than which {mention.name}? Name the one that is meant", status=Status.AMBIGUOUS)
            if not repeats:
                mention.other_than += alike[:1]
        return self._mentions[mention]

    def _could_be(self, later: Mention, earlier: Mention) -> bool:
        kinds = self._lexicon.names.named(later.name or "")
        same_class = later.name == earlier.name or any(
            kind in grades for kind in kinds[:1] for grades in earlier.grades[:1]
        )
        if later.count == "all" and earlier.count == 1:
            return False
        adds = later.side not in (None, earlier.side) or set(later.qualities) - set(earlier.qualities)
        elsewhere = later.at and earlier.at and later.at.name != earlier.at.name
        return bool(later.name) and same_class and not adds and not elsewhere
