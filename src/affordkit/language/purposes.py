"""Reads what a thing is wanted for, apart from any scene."""

from affordkit.knowledge.graph import PLACE_STATES
from affordkit.language import grammar
from affordkit.language.cursor import Cursor, tokenise
from affordkit.language.heads import Heads
from affordkit.language.lexicon import Lexicon
from affordkit.language.nouns import Nouns
from affordkit.language.scene_names import SceneIndex
from affordkit.language.spelling import Speller
from affordkit.schema.reader import ParsedPurpose, Unread

_MORE_THAN_A_PURPOSE = frozenset(
    {"and", "then", ",", "not", "no", "never", "neither", "nor", "without", "except", "avoid", "stop", "prevent"}
)


def read_purpose(lexicon: Lexicon, speller: Speller, text: str) -> ParsedPurpose:
    """For "cut bread with": the states that the verb can ask for, and the name of the thing acted on."""
    cursor = Cursor(speller.mended(tokenise(text), ()))
    while cursor.take(grammar.LEAD_INS):
        pass
    endings = lexicon.verb(cursor.pop())
    rest = max((r for r in endings if r == tuple(cursor.next(len(r)))), key=len, default=())
    cursor.position += len(rest)
    try:
        noun = Nouns(Heads(lexicon, SceneIndex(lexicon.graph, ()), text)).phrase(cursor, may_end_in_state=True)
    except Unread:
        return ParsedPurpose()
    if not rest and (cursor.word(),) in endings:
        rest = (cursor.pop(),)
    cursor.skip("with", "in", "on", "by", "under")
    is_strange = noun and not noun.known and noun.name not in ("things", "something")
    if not cursor.done or rest not in endings or is_strange:
        return ParsedPurpose()
    states = tuple((sense.state, sense.value) for sense in endings[rest])
    return ParsedPurpose(states, noun.name if noun and noun.known else None)


def bare_purpose(goal: str) -> str:
    """A goal without the words that only ask: "cut bread", from "I need something to cut bread"."""
    cursor = Cursor(tokenise(goal))
    while cursor.take(grammar.LEAD_INS) or cursor.take(grammar.DESIRES) or cursor.take(grammar.WHAT):
        pass
    for start in range(cursor.position, len(cursor.tokens)):
        ahead = Cursor(cursor.tokens, start)
        if ahead.take(grammar.SOMETHING) and ahead.take(grammar.FOR_PURPOSE):
            return ahead.rest()
    return cursor.rest()


def is_one_purpose(goal: str) -> bool:
    """Whether it has no second clause and no negation, either of which a ranking would overlook."""
    return _MORE_THAN_A_PURPOSE.isdisjoint(tokenise(goal))


def is_errand(lexicon: Lexicon, goal: str) -> bool:
    """Whether it is a command to move a particular thing, for which there is no tool to suggest."""
    cursor = Cursor(tokenise(bare_purpose(goal)))
    moves = any(s.state in PLACE_STATES for senses in lexicon.verb(cursor.pop()).values() for s in senses)
    cursor.take(grammar.PARTICLES)
    later = (cursor.ahead(distance) for distance in range(len(cursor.tokens)))
    names_place = any(ahead.sees_object for ahead in later if ahead.take(grammar.PREPOSITIONS) is not None)
    return moves and (cursor.sees_object or names_place)
