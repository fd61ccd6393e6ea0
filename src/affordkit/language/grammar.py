"""English function words. Words that say something about the world are in the packs."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from affordkit.schema.graph import ANY_THING

T = TypeVar("T")
Phrases = Mapping[tuple[str, ...], T]


def phrases(meanings: Mapping[T, str]) -> dict[tuple[str, ...], T]:
    """A table from each of the comma-separated phrases, as words, to its meaning."""
    return {tuple(phrase.split()): meaning for meaning, listed in meanings.items() for phrase in listed.split(",")}


def any_of(listed: str) -> dict[tuple[str, ...], bool]:
    return phrases({True: listed})


CONTRACTIONS = {
    "dont": "do not", "doesnt": "does not", "isnt": "is not", "arent": "are not", "cant": "can not",
    "wont": "will not", "shouldnt": "should not", "mustnt": "must not", "lets": "let us", "whats": "what is",
    "cannot": "can not", "thats": "that is", "everything": f"every {ANY_THING}", "&": "and", "pls": "please",
    "plz": "please", "im": "i am", "wanna": "want to", "gimme": "give me", "gonna": "going to",
}  # fmt: skip

FILLERS = any_of(
    "please, kindly, thanks, thank you, gently, carefully, quickly, slowly, neatly, safely, just, also, now, again,"
    "for me, for us, right now, right away, very, really, fully, completely, all the way, properly, thoroughly,"
    "freshly, nicely, a bit more, a little more, hey, hi, hello, ok, okay, as well, already, somehow, currently,"
    "behind you, behind me, behind us, one by one, one at a time, at the end, directly, accidentally, actually, simply,"
    "maybe, perhaps, possibly, um, uh, erm, er, excuse me, sorry, good morning, good afternoon, good evening,"
    "if you can, if you could, if you would, if possible, if you do not mind, when you can, when you have time,"
    "when you get a chance, as soon as possible, asap, thank you very much, thanks a lot, over there,"
    "over here, in here, right here, here, for later, for later use, and leave it there, and leave them there,"
    "be so kind as to, be so kind and, do me a favour and, do me a favor and"
)
PARAPHRASES = phrases({
    "and": "along with, together with",
    "to": "towards, toward, straight to",
    "them": "both items, both things, both objects, all of these, all of those, all of that, these items, those items",
    "on the left": "furthest to the left, farthest to the left, most to the left, furthest on the left",
    "on the right": "furthest to the right, farthest to the right, most to the right, furthest on the right",
    "leftmost": "furthest left, farthest left, left most, most left",
    "rightmost": "furthest right, farthest right, right most, most right",
    "a one": "a replacement, a new one, a fresh one",
    "before": "prior to",
    "the thing that is": "whatever is, whichever is, whichever object is, whichever item is, whichever one is",
    "go to me": "come here, come over here",
    "plus": "do the same with, do the same for, the same with, same with, same for",
    "then": "followed by, after it is done, once it is done, when it is done, once they are inside,"
            "once it is inside, once they are in, when you finish, when you have finished,"
            "when finished, once finished, once that is done, when that is done, after this, after doing that,"
            "once done, when done, when you are done, after which",
    "in its proper place": "where it belongs, where they belong, where it goes, where they go,"
                           "in their places, in their proper place, in their proper places",
    "something": "something i would like, something i like, something that i would like, something that i like",
})  # fmt: skip
"""Ways of speaking, each under the plainer words that are read in its place."""
FOR_ASKER = any_of("for me, for us, help me, here")
ADDRESSES = any_of("robot, dear robot, my robot, mr robot, buddy, my friend, mate")
LEAD_INS = any_of(
    "how do i, how do you, how do we, how can i, how can you, how can we, how would i, how would you, how should i,"
    "how could i, how to, how does one, how do i go about, how can the robot, how does the robot, how might i,"
    "what is the best way to, what is the way to, what is a way to, is there a way to, is there any way to, a way to,"
    "is it possible to, find a way to, ways to, tell me how to, show me how to, tell me how i can, explain how to,"
    "what should i do to, what do i do to, what do i have to do to, can you, could you, would you, will you, can i,"
    "could i, can we, would you mind, help me, help me to, try to, try and, let us, go and, go ahead and,"
    "remember to, do not forget to, be sure to, make sure to, make sure you, i want to, i need to, i have to,"
    "i would like to, i am trying to, i wish to, we need to, we want to, i want you to, i need you to,"
    "i would like you to, you should, you must, you need to, you have to, you will, you can, you, the robot should,"
    "the robot must, robot, to, first, how about, what about, how about you, why do not you, why not, do you mind,"
    "would you be able to, are you able to, do you think you could, i wonder if you could,"
    "i was wondering if you could, it would be great if you could, i would appreciate it if you could,"
    "i would love you to, would you like to,"
    "i would like for you to, your task is to, your job is to, your goal is to, it is time to, time to, proceed to,"
    "you are to, so, well, come and, come back and, go back and, come back to, start by, begin by"
)
DESIRES = any_of(
    "i want, i need, i would like, we want, we need, we would like, i require, can i have, could i have, may i have,"
    "can i get, could i get, may i get, can we have, could we have, can we get, let me have, i will have, i will take,"
    "i would love, i would prefer, i could use, i could do with, i could go for, i fancy, i feel like, i crave,"
    "i am in need of, i must have, i have to have,"
    "i am craving, i am in the mood for, i am looking for, i feel like having, i would like to have,"
    "i would like to try, i would love to have, i would love to try, i want to have, i want to try"
)
SPEAKERS = any_of("i, we")
LIKES = any_of("i like, i love, i enjoy, i prefer, i adore, i am fond of, i am a fan of, we like, we love")
DISLIKES = any_of(
    "i am allergic to, i am intolerant to, i have an allergy to, i do not like, i do not want, i do not eat,"
    "i do not drink, i dislike, i hate, i can not have, i can not eat, i can not drink, i can not stand, i avoid,"
    "i am avoiding, i am not a fan of, i am tired of, i am sick of, i am cutting down on, i am trying to avoid"
)
FAVOURITES = any_of("my favourite, my favorite, the best")
PLEAS = any_of(
    "help, help me, help me out, help with that, help me with that, do something, do something about it,"
    "what can help, what could help, what would help, what will help, what might help, what helps, what can help me,"
    "what can help with that, what can i have, what do you have, what have you got, what do you suggest, any ideas"
)
THERE_IS = any_of(
    "there is, there are, you see, you find, you can find, you will find, you will see, we have, there should be,"
    "there will be"
)
RETURNS = any_of("come back, go back, comeback, come over")
WANTS = any_of("wants, needs, would like, asked for, is waiting for")
OWN_PLANS = any_of("because i want, because i need, because i would like, so i can, so that i can, so we can")
CONDITIONS = phrases({"if": "if, in case, only if, provided that, as long as", "unless": "unless"})
OTHERWISE = any_of("otherwise, else, or else, if not")
CHECKS = any_of(
    "check if, check whether, check that, see if, see whether, tell me if, tell me whether, find out if,"
    "find out whether, verify that, confirm that, let me know if, let me know whether, do you know if"
)
TELLS = any_of("tell me, let me know, do you know, find out, check")
TIME_UNITS = {"second": 1, "sec": 1, "s": 1, "minute": 60, "min": 60, "hour": 3600, "h": 3600}
TENS = {"thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90}
VAGUE_TIMES = frozenset({"moment", "while", "time", "period", "bit", "long", "ever", "good", "now"})
ENSURES = any_of("make sure, make sure that, ensure, ensure that, see that, see to it that, be sure, be sure that")
CAUSATIVES = any_of("make, get, keep, leave, have, turn, set")
MAKING = ("make", "making")
SERVING = ("serve", "serving", "feed", "feeding")
KEEPING = ("keep", "keeping")
LEAVING = ("leave", "leaving", *KEEPING)
NEGATIONS = any_of("do not, never, not, do not ever, you must not, you should not, avoid, no longer")
USES = any_of("use, using, by using, with the help of, by means of")
TOUCHES = any_of("use, using, touch, touching, move, moving, disturb, disturbing, with, by using")
WITHOUT = any_of("without, while avoiding, avoiding")
EXCEPT = any_of("except, except for, but not, other than, apart from, instead of, rather than, but, not, and not")
REASONS = any_of("to, so, so that, because, for, in order to")

WHAT = any_of(
    "what can i use to, what can i use for, what could i use to, what do i use to, what should i use to,"
    "what can you use to, what do i need to, what do you need to, what do i need for, what is needed to,"
    "what is needed for,"
    "what is used to, what is used for, what can be used to, what can be used for, what is good for, what can i,"
    "what could i, what should i, what do i, what can you, what can, what will, what would, what, which tool can,"
    "which object can, what tool can, which tool, what tool do i need to, which tool do i need to,"
    "which tool should i use to, what tool should i use to, with what can i"
)
FIND = any_of("find, find me, look for, is there, do you have, do we have, where is, show me, suggest")
SOMETHING = any_of(
    "something, anything, a thing, an object, an item, a tool, some tool, the thing, the tool, the object"
)
FOR_PURPOSE = any_of(
    "to, for, that can, which can, that will, that could, i can, i could, that i can, i can use to,"
    "that i can use to, that can be used to, that can be used for, used to, used for, with which to, good for, that,"
    "which"
)

LINKS = phrases({
    "and": "and, plus, while, whilst, as well as, in order to, so as to, but, by",
    "then": "then, and then, next, and next, after that, afterwards, and afterwards, and after that, finally,"
            "lastly, and finally, and lastly",
    "or": "or, nor",
    "before": "before",
    "after": "after, first, but first, and first",
})  # fmt: skip
COPULAS = phrases({
    "stated": "is, are, was, were, has been, have been, seems, looks, tastes, smells, feels, should have, must have",
    "wanted": "be, to be, should be, must be, needs to be, need to be, has to be, have to be, ought to be, stays,"
              "goes, belongs, belong, should go, must go, has to go, have to go, needs to go, need to go, to go,"
              "remains, should stay, must stay, to stay, gets, should get, needs, need",
    "wanted not": "should not be, must not be, not to be",
})  # fmt: skip
RELATIVES = any_of(
    "that is, that are, which is, which are, that was, that were, which was, located, sitting, lying, found,"
    "who is, who are, standing, placed, stored, that is located, which is located, that is sitting, that is lying,"
    "you find, that you find, you can find, you see, that you see, you can see, that i left, i left,"
    "which you will find, that you will find, which you can find, that you can find, you will find, that can be found,"
    "which can be found, who is standing, who is sitting, who is waiting, that is standing, that is placed, situated"
)

DETERMINERS = phrases({
    "definite": "the, this, that, these, those, my, your, our, his, their, its",
    "indefinite": "a, an, any, some, either",
    "all": "all, all the, all of the, every, each, each of the, all my, all of my, all those, all these",
    "other": "another, the other, a different, other",
})  # fmt: skip
NUMBERS = phrases({
    1: "one, single", 2: "two, both, both of, both the, both of the, couple of, couple", 3: "three", 4: "four",
    5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine", 10: "ten", 11: "eleven", 12: "twelve, dozen",
    13: "thirteen", 14: "fourteen", 15: "fifteen", 16: "sixteen", 17: "seventeen", 18: "eighteen", 19: "nineteen",
    20: "twenty",
})  # fmt: skip
ORDINALS = {word: number for number, word in enumerate(("first", "second", "third", "fourth", "fifth", "sixth"), 1)}
VAGUE = frozenset({
    "non", "zero", "none", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety", "hundred", "thousand",
    "several", "few", "many", "more", "less", "fewer", "most", "extra", "additional", "remaining", "wrong",
    "last", "next",
})  # fmt: skip
"""Words that change which or how many things are meant, in ways that no goal can state."""
PRONOUNS = any_of("it, them, they, them both, both of them, them all, all of them")
ALL_OF_THEM = any_of(
    "them, they, them both, both of them, them all, all of them, both, these, those, every item, all, all items,"
    "all the items, the items, all things, all the things, all objects, all the objects, the objects"
)
SOMEONE = ("he", "she", "him", "her")
IN_IT = any_of(
    "in it, on it, inside it, inside of it, in them, on them, within it, on top of it, inside of them, into it"
)
DIRECTIONS = ("down", "upstairs", "downstairs")
"""Before "to" they only say which way the place lies."""
PARTICLES = any_of("up, down, away, back, over, out, together")

PREPOSITIONS = phrases({
    "in": "in, inside, inside of, within",
    "into": "into, in to, to the inside of, to inside",
    "on": "on, on top of, on the top of, atop, upon",
    "onto": "onto, on to, to the top of",
    "to": "to",
    "at": "at",
    "under": "under, underneath, beneath, below",
    "from": "from, out of, off, off of, from inside, from on top of, from in, from on, out from,"
            "removed from, taken from",
    "near": "next to, by, beside, near, near to, close to, closest to, nearest, nearest to, alongside, against,"
            "from by, from next to, from near, from beside",
    "left of": "left of, to the left of, on the left of, to left of, to the left side of, from the left of,"
               "at the left of",
    "right of": "right of, to the right of, on the right of, to right of, to the right side of, from the right of,"
                "at the right of",
    "in front of": "in front of",
    "behind": "behind, in back of",
    "between": "between, in between",
    "opposite": "opposite, across from, facing",
    "above": "above, over",
    "with": "with, containing, that has, that contains, which has, filled with, full of",
    "using": "using, by using, by means of, via",
})  # fmt: skip
SIDES = phrases({
    "left": "left, leftmost, left most, far left, left hand",
    "right": "right, rightmost, right most, far right, right hand",
    "middle": "middle, centre, center, central",
    "top": "top, upper, topmost, uppermost, highest",
    "bottom": "bottom, lower, lowest, bottommost",
})  # fmt: skip

_CLAUSE_WORDS = (
    "not no never neither without except so because if unless when who why until for of too than instead"
    " i you we do does should must could would was were there here otherwise she he"
)
BOUNDARIES = frozenset(
    {phrase[0] for table in (LINKS, DETERMINERS, PRONOUNS, PARTICLES) for phrase in table}
    | {phrase[0] for phrase in PREPOSITIONS if len(phrase) == 1}
    | {
        ",",
        "is",
        "are",
        "be",
        "which",
        "where",
        "has",
        "have",
        "needs",
        "need",
        "can",
        "will",
        "only",
        *_CLAUSE_WORDS.split(),
    }
) - {"next", "back"}
"""Words that end a run of adjectives and nouns."""

_TABLES = (
    FILLERS,
    LEAD_INS,
    DESIRES,
    ENSURES,
    CAUSATIVES,
    NEGATIONS,
    USES,
    TOUCHES,
    WITHOUT,
    EXCEPT,
    WHAT,
    FIND,
    SOMETHING,
    *(PARAPHRASES, FOR_ASKER, ADDRESSES, SPEAKERS, LIKES, DISLIKES, FAVOURITES, PLEAS, THERE_IS, RETURNS),
    *(ALL_OF_THEM, WANTS, OWN_PLANS, CONDITIONS, OTHERWISE, CHECKS, TELLS),
)
_MORE_TABLES = (FOR_PURPOSE, LINKS, COPULAS, RELATIVES, DETERMINERS, NUMBERS, PREPOSITIONS, SIDES)
WORDS = BOUNDARIES | {word for table in (*_TABLES, *_MORE_TABLES) for phrase in table for word in phrase}


def is_stranded(words: Sequence[str]) -> bool:
    """Whether three words are a verb, a preposition with no noun, and the end of the clause: "drink from"."""
    return words[1] in ("with", "from", "on", "in") and words[2] in ("", ",")
