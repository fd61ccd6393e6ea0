"""How a question ended, and why a way was ruled out."""

from enum import Enum


class _Word(str, Enum):
    def __str__(self) -> str:
        return str(self.value)


class Status(_Word):
    """How a question ended."""

    SOLVED = "solved"
    ANSWERED = "answered"
    SUGGESTED = "suggested"
    AMBIGUOUS = "ambiguous"
    NOT_SEEN = "not_seen"
    INFEASIBLE = "infeasible"
    FORBIDDEN = "forbidden"
    NOT_UNDERSTOOD = "not_understood"
    SEARCH_LIMIT = "search_limit"


class Reason(_Word):
    """Why an action was ruled out."""

    MISSING_SKILL = "missing_skill"
    OVER_LIMIT = "over_limit"
    NO_FREE_HAND = "no_free_hand"
    FORBIDDEN = "forbidden"
    EXCLUDED = "excluded"
    UNSUITABLE = "unsuitable"
    UNASKED = "unasked"
    MISMATCH = "mismatch"
    UNMET_CONDITION = "unmet_condition"
    MISSING_OBJECT = "missing_object"
    NO_KNOWN_WAY = "no_known_way"
