"""Words the question for an unclear goal, and finds which option a reply means."""

from collections.abc import Sequence

from affordkit.engine.goals.references import Referents, UnresolvedError
from affordkit.engine.goals.rewriting import UnclearError, WhichError, meant, pinned, replaced
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.language.verbalise import adjective, listed, say_ref
from affordkit.schema.answer import Option, Question
from affordkit.schema.goal import Goal, Ref
from affordkit.schema.graph import ANY_THING
from affordkit.schema.reader import Reply

MOST_SPOKEN = 6
"""How many options a question reads out."""
MOST_OPTIONS = 20


def which(goal: Goal, world: World, ref: Ref, ids: Sequence[str]) -> Question:
    things = [world.things[id_] for id_ in dict.fromkeys(ids) if id_ in world.things][:MOST_OPTIONS]
    options = [
        Option(text=text, objects=(thing.id,), goal=replaced(goal, ref, pinned(ref, [thing.id])))
        for thing, text in zip(things, _told_apart(world, things), strict=True)
    ]
    return _among(say_ref(world.graph, Ref(name=ref.name)) if ref.name else "one", options)


def of(error: UnresolvedError, goal: Goal, world: World) -> Question:
    if isinstance(error, WhichError):
        return which(goal, world, error.ref, error.ids)
    return Question(text=error.hint, options=error.options if isinstance(error, UnclearError) else ())


def _among(noun: str, options: Sequence[Option]) -> Question:
    spoken = [option.text for option in options[:MOST_SPOKEN]] + ["another"] * (len(options) > MOST_SPOKEN)
    return Question(text=f"Which {noun} do you mean: {listed(spoken, 'or')}?", options=tuple(options))


def _told_apart(world: World, things: Sequence[Thing]) -> list[str]:
    """By the first of these that differs for all: label, qualities, place, a state, side. Failing that, by id."""
    ways = [
        [f"the {thing.label}" for thing in things],
        [f"the {' '.join(dict.fromkeys((*thing.qualities, *thing.label.split())))}" for thing in things],
        [f"the {t.label} at the {holder.label}" if (holder := world.holder(t)) else "" for t in things],
    ]
    for state in things[0].sources if things else ():
        said = (
            state in t.state and f"the {t.label} that is {adjective(world.graph, state, t.state[state])}"
            for t in things
        )
        ways.append([text or "" for text in said])
    if len(things) in (2, 3) and all(thing.box for thing in things):
        order = sorted(things, key=lambda thing: thing.box[0] + thing.box[2] if thing.box else 0)
        sides = ("left", "right") if len(things) == 2 else ("left", "middle", "right")
        ways.append([f"the {sides[order.index(thing)]} {thing.label}" for thing in things])
    distinct = (way for way in ways if all(way) and len(set(way)) == len(way))
    return next(distinct, [thing.id for thing in things])


def chosen(question: Question, text: str, reply: Reply, world: World) -> Goal | Question | None:
    """The goal that a reply settles on, or a narrower question. None if it is about none of the options."""
    options = question.options
    said = text.strip().casefold()
    if named := [o for o in options if said in (o.text.casefold(), *(id_.casefold() for id_ in o.objects))]:
        return named[0].goal
    if reply.ref:
        fitting = _fitting(reply.ref, options, world)
        kept = [option for option in options if (option in fitting) != (reply.word == "no")] if fitting else []
        if len(kept) > 1 and reply.ref.count == "all":
            return _together(kept, "all")
        return kept[0].goal if len(kept) == 1 else _among("one", kept) if 0 < len(kept) < len(options) else None
    if reply.number and abs(reply.number) <= len(options):
        return options[reply.number - (reply.number > 0)].goal
    if reply.word in ("any", "all"):
        return _together(options, reply.word)
    is_offer = reply.word == "yes" and len(options) == 1
    return next((option.goal for option in options if option.text == reply.word or is_offer), None)


def _fitting(ref: Ref, options: Sequence[Option], world: World) -> list[Option]:
    """Sides and sizes are judged among the options alone, and only what the scene confirms counts."""
    ids = {id_ for option in options for id_ in option.objects if id_ in world.things}
    referents = Referents(world)
    is_any = ref.name == ANY_THING
    matches = list(referents.named(pinned(ref, sorted(ids)) if is_any else ref))
    found = referents.described(ref, [m for m in matches if m.thing.id in ids and not m.is_guess])
    if len(found) > 1:
        found = [match for match in found if not match.assumptions] or found
    if not is_any and len(found) > 1 and ref.count == 1:
        best = {match.thing.id for match in meant(referents, ref)}
        found = [match for match in found if match.thing.id in best] or found
    return [option for option in options if any(match.thing.id in option.objects for match in found)]


def _together(options: Sequence[Option], word: str) -> Goal | None:
    """The goal for any or all of the things, where the options differ in one reference only."""
    first = options[0] if options else None
    refs = (ref for want in first.goal.wants for ref in want.refs) if first else ()
    ref = next((ref for ref in refs if first and ref.among and ref.among == first.objects), None)
    if not (first and ref):
        return first.goal if first and word == "any" and first.text != "yes" else None
    if word == "all" and not any(want.object == ref for want in first.goal.wants):
        return None  # One thing cannot go to both places.
    ids = tuple(id_ for option in options for id_ in option.objects)
    change = {"count": "all"} if word == "all" else {"definite": False}
    return replaced(first.goal, ref, ref.model_copy(update={"among": ids, **change}))
