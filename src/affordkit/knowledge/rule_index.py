"""Finds the few prohibitions and side effects that can bear on a thing or an affordance."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from affordkit.schema.graph import REACHED, ROOM, Affordance, Grades, Prohibition, Type


class RulesAbout(NamedTuple):
    """The rules that can apply to a thing though no step acts on it."""

    as_object: tuple[Prohibition, ...]
    as_context: tuple[Prohibition, ...]
    """These and the ones before are invariants."""
    keeping_away: tuple[Prohibition, ...]
    """They forbid all dealings with it or, for a room, going in."""


def rules_about(rules: Iterable[Prohibition], grades: Grades, may_be: Callable[[Type], bool]) -> RulesAbout:
    invariants = [rule for rule in rules if rule.invariant]
    plain = (rule for rule in rules if not (rule.invariant or rule.involving or rule.context or rule.unless_asked))
    return RulesAbout(
        tuple(rule for rule in invariants if may_be(rule.object)),
        tuple(rule for rule in invariants if rule.context and may_be(rule.context.type)),
        tuple(rule for rule in plain if keeps_away(rule, grades) and may_be(rule.object)),
    )


def may_cover(rule: Prohibition, affordance: Affordance) -> bool:
    """Whether its verbs and effects leave it open that a rule on steps applies to an affordance."""
    if rule.invariant or (affordance.senses and not rule.verbs):
        return False
    if rule.verbs and not any(step.verb in rule.verbs for step in affordance.steps):
        return False
    return not rule.makes or any(rule.makes.get(effect.state) == effect.value for effect in affordance.all_effects)


def keeps_away(rule: Prohibition, grades: Grades) -> bool:
    is_entering = rule.makes.get(REACHED) or "drive" in rule.verbs
    return not (rule.verbs or rule.makes or rule.involving) or bool(ROOM in grades and is_entering)
