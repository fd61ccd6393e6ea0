"""Settles a goal's conditions against the world, as in "if the window is open, shut it"."""

from affordkit.engine.goals.given import truth_of, with_given
from affordkit.engine.goals.references import Referents
from affordkit.engine.goals.rewriting import UnclearError, noting, settled
from affordkit.engine.goals.unlisted import unsearched
from affordkit.engine.world.state import World
from affordkit.language.verbalise import say_want
from affordkit.schema.answer import Option
from affordkit.schema.goal import PRESENT, Goal, Want


def holds(world: World, test: Want) -> bool | None:
    """What the scene itself says. None if it does not tell."""
    if world.imagined:
        return None
    referents, ref = Referents(world), test.object
    if test.state == PRESENT:
        found = [match for match in referents.quietly(ref) if not match.is_guess]
        number = ref.count if isinstance(ref.count, int) else 1
        if sum(not match.assumptions for match in found) >= number:
            return test.value
        places = [match.thing for match in referents.quietly(ref.at)] if ref.at else world.listed
        return None if len(found) >= number or unsearched(world, places) else not test.value
    others = settled(world, referents, test.other) if test.other else []
    truths = [truth_of(world, test, world.things[match.thing.id], others) for match in settled(world, referents, ref)]
    if ref.count == "all":
        return False if False in truths else None if None in truths else True
    return (
        True if truths.count(True) >= ref.count else None if truths.count(False) + ref.count <= len(truths) else False
    )


def without_conditions(goal: Goal, world: World) -> Goal:
    """With the wants whose conditions hold. Raises UnclearError where the scene does not tell."""
    tests = dict.fromkeys(test for want in goal.wants for test in (*want.when, *want.unless))
    known = with_given(goal, world)[0] if tests and goal.given and not world.imagined else world
    for test in tests:
        if not any(test in (*want.when, *want.unless) for want in goal.wants):
            continue
        truth = holds(known, test)
        if truth is None and _only_undoes(goal, test):
            goal = _settled(goal, test, holds=True)
        elif truth is None:
            said = say_want(world.graph, test)
            options = [Option(text=word, goal=_told(goal, test, holds=word == "yes")) for word in ("yes", "no")]
            raise UnclearError(f"the scene does not tell whether {said}: is that so?", options)
        else:
            found = say_want(world.graph, test.model_copy(update={"value": test.value == truth}))
            goal = noting(_settled(goal, test, holds=truth), found)
    return goal


def _only_undoes(goal: Goal, test: Want) -> bool:
    """ "If it is open, shut it" ends with it shut either way."""
    covered = [want for want in goal.wants if test in (*want.when, *want.unless)]
    return all(
        want.when == (test,) and not want.unless and not test.other and not want.seconds
        and (want.object, want.state, want.value) == (test.object, test.state, not test.value)
        for want in covered
    )  # fmt: skip


def _told(goal: Goal, test: Want, *, holds: bool) -> Goal:
    """The goal once the asker has said how it is."""
    is_fact = test.state != PRESENT and test.object.count == 1
    given = (*goal.given, test.model_copy(update={"value": test.value == holds})) if is_fact else goal.given
    return _settled(goal, test, holds=holds).model_copy(update={"given": given})


def _settled(goal: Goal, test: Want, *, holds: bool) -> Goal:
    wants = []
    for want in goal.wants:
        when, unless = (tuple(each for each in tests if each != test) for tests in (want.when, want.unless))
        is_off = (holds and want.unless == (test,)) or (not holds and test in want.when)
        if not is_off:
            unless = () if not holds and test in want.unless else unless
            wants.append(want.model_copy(update={"when": when, "unless": unless}))
    return goal.model_copy(update={"wants": tuple(wants)})
