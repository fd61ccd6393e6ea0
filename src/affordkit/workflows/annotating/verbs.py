"""What each label is asked for. The graph says what it affords, and a language model may pick among that."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal, Protocol

from affordkit.knowledge.graph import Graph
from affordkit.ranking import phrases
from affordkit.schema.base import Model
from affordkit.schema.graph import AT, ROBOT, ObjectClass
from affordkit.workflows.annotating.objects import spoken

VerbSource = Literal["both", "model", "graph"]

LEAST_GRADE = 0.85
"""As a share of its best use's. A fork can whisk at a pinch, but nobody asks for one to whisk."""
PER_PLACE = 1.0
"""Packs list the main use first, so a verb loses this many nats for each that comes before it."""
WORDINGS = 3


class Use(Model):
    """A verb that goes with an object, and the part that it concerns."""

    verb: str
    purposes: tuple[str, ...]
    """What may follow "to" in an instruction."""
    part: str | None = None


class LabelVerbs(Model):
    """All that the instructions for one label are made from."""

    portable: bool
    function: Use | None
    """What it is for."""
    handling: Use | None
    """How it is picked up, opened or switched on."""
    affords: tuple[str, ...]
    """Every verb that it might be asked for by."""
    known: bool
    """The graph limited the verbs."""


class VerbModel(Protocol):
    """Weighs verbs for an object."""

    def scores(self, name: str, verbs: Sequence[str]) -> Sequence[float]:
        """For each verb, how well it says what a thing of this name is wanted for. In nats."""


@dataclass(frozen=True, slots=True)
class _Option:
    verb: str
    purpose: str
    part: str | None = None


def choose_wording(
    graph: Graph,
    label: str,
    *,
    model: Callable[[], VerbModel],
    source: VerbSource,
    readable: Callable[[str, bool], bool],
    segmented: Collection[str] = (),
) -> LabelVerbs:
    """`readable` tells whether the goal reader takes a purpose, of a thing that is portable or not.

    `segmented` are the only verbs for which the segmenter has masks, if it has such a list. They come first.
    """
    read = graph.names.read(label)
    known = graph.classes.get(read.kind or "") if read.exact and source != "model" else None
    portable = graph.can("held", True, known.grades) if known else True
    handlings = _handlings(graph, known) if known else []
    functions = list(_functions(graph, known)) if known else []
    affords = tuple(dict.fromkeys(option.verb for option in (*functions, *handlings)))
    limited, name = bool(functions or handlings), spoken(label)

    def best(options: list[_Option], sense: Callable[[_Option], object], per_place: float = 0) -> Use | None:
        """The best that can be read, and other ways to say the same."""
        verbs = list(dict.fromkeys(option.verb for option in options))
        by_model = len(verbs) > 1 and (source != "graph" or not limited)
        scores = model().scores(name, verbs) if by_model else [0.0] * len(verbs)
        costs = {verb: per_place * place - scores[place] for place, verb in enumerate(verbs)}
        # A language model repeats what it has just read, and "the hammer to hammer" says nothing.
        options = sorted(options, key=lambda o: (o.verb not in segmented, name.startswith(o.verb), costs[o.verb]))
        if not (first := next((o for o in options if readable(o.purpose, portable)), None)):
            return None
        alike = dict.fromkeys(o.purpose for o in options[options.index(first) :] if sense(o) == sense(first))
        purposes = tuple(islice((purpose for purpose in alike if readable(purpose, portable)), WORDINGS))
        return Use(verb=first.verb, purposes=purposes, part=first.part)

    function = best(
        functions if limited else _common(graph), lambda option: (option.verb, option.part), PER_PLACE * limited
    )
    handling = best(handlings, lambda option: option.part)
    affords = affords or ((function.verb,) if function else ())
    return LabelVerbs(portable=portable, function=function, handling=handling, affords=affords, known=limited)


def _functions(graph: Graph, known: ObjectClass) -> Iterator[_Option]:
    """Those of its parts first, then its own, then the inherited."""
    least = LEAST_GRADE * max((grade for _, _, grade in graph.uses(known)), default=0)
    uses = [(use, holder) for use, holder, grade in graph.uses(known) if grade >= least]
    parts = {_deed(use): part for use, holder in uses if (part := _part_with(known.parts, holder))}
    uses.sort(key=lambda use: (_deed(use[0]) not in parts, use[1] != known.name))
    options = [_Option(use.split()[0], use, parts.get(_deed(use))) for use, _ in uses]
    # "To hold" cannot mean both a cup's handle and its inside.
    return (option for option in options if option.verb not in _holding(graph))


def _deed(use: str) -> tuple[str, str]:
    """To put things on takes another part than to put things in."""
    return use.split()[0], phrases.read(use).stranded


def _handlings(graph: Graph, known: ObjectClass) -> list[_Option]:
    """To be held, if it can be. Else the first state that it is brought into by way of a part: open, or on."""
    for state, entry in graph.states.items():
        wanted: tuple[str, bool | str] = (AT, ROBOT) if state == "held" else (state, True)
        for achiever in graph.achievers(*wanted, known.grades) if state != AT and entry.verbs else ():
            roles, step = achiever.affordance.roles, achiever.affordance.steps[0]
            touched, contact = roles.get(step.object or ""), graph.verbs[step.verb].contact
            if contact and touched and achiever.effect.role in (touched.name, touched.whole):
                part = _part_with(known.parts, contact)
                if state == "held":
                    return [_Option(verb, verb, part) for verb in _holding(graph)]
                if part and len(roles) == 1 + bool(touched.whole):
                    return [_Option(entry.verbs[0], entry.verbs[0], part)]
    return []


def _holding(graph: Graph) -> list[str]:
    """The words that ask for a thing to be held and are also skills. "Pick" is only half of "pick up"."""
    verbs = [verb for verb in graph.states["held"].verbs if verb in graph.verb_names] if "held" in graph.states else []
    return [verb for verb in verbs if not any(other.startswith(f"{verb} ") for other in verbs)]


def _part_with(parts: Mapping[str, Mapping[str, float]], trait: str) -> str | None:
    return next((part for part, traits in parts.items() if trait in traits), None)


def _common(graph: Graph) -> list[_Option]:
    """For a thing that no pack knows: the uses that are a verb alone, and so presume nothing else about it."""
    uses = {use for holders in graph.uses_by_verb.values() for _, use in holders if len(use.split()) == 1}
    return [_Option(use, use) for use in sorted(uses)]
