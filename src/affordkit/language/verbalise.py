"""Puts goals into words."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from affordkit.knowledge.graph import Graph
from affordkit.language.grammar import ORDINALS
from affordkit.schema.goal import PRESENT, Goal, Ref, Want
from affordkit.schema.graph import AT

Found = dict[Ref, list[str]]
"""The objects of each reference that leaves no choice."""


def adjective(graph: Graph, state: str, value: bool) -> str:
    entry = graph.states[state]
    word = entry.names[0] if entry.names else state.replace("_", " ")
    return word if value else f"not {word}"


def _before_noun(graph: Graph, state: str, value: bool) -> str:
    """ "Unsalted butter", and not "not salted butter"."""
    word, opposites = adjective(graph, state, True), graph.states[state].opposites
    if value or " " in word:
        return adjective(graph, state, value)
    return opposites[0] if opposites else f"un{word}" if word.endswith("ed") else f"non-{word}"


def listed(names: Sequence[str], link: str = "and") -> str:
    return f" {link} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def indefinite(noun: str) -> str:
    return f"{'an' if noun[:1] in 'aeiou' else 'a'} {noun}"


def ordinal_of(ref: Ref) -> int | None:
    """The number in "the second drawer", which says no side to count from."""
    return next((ORDINALS[word] for word in ref.qualities if word in ORDINALS), None)


def say_ref(graph: Graph, ref: Ref, *, counted: bool = True) -> str:
    amount = str(ref.count) if ref.count != 1 else "" if ref.definite or not ref.name else "any"
    described = [_before_noun(graph, state, value) for state, value in ref.state]
    for end, name in (("most", ref.most), ("least", ref.least)):
        described += (getattr(graph.measures.get(name), end, ()) or [f"{end} {name}"])[:1] if name else []
    # A number comes last in "door 2", and first in "10 mm spanner".
    numbers = list(takewhile(str.isdigit, reversed(ref.qualities)))
    words = [
        counted and amount,
        f"number {ref.nth} from the {ref.side}:" if ref.nth > 1 else ref.side,
        *described,
        *ref.qualities[: len(ref.qualities) - len(numbers)],
        _common_name(graph, ref.name) if ref.name else "something",
        *numbers,
        ref.contents and f"of {ref.contents}",
        ref.purpose and f"to {ref.purpose}",
    ]
    words += [f"at {say_ref(graph, ref.at)}"] if ref.at else []
    words += [f"{preposition} {say_ref(graph, landmark)}" for preposition, landmark in ref.beside]
    words += [f"other than {say_ref(graph, other)}" for other in ref.other_than]
    return " ".join(word for word in words if word)


def _common_name(graph: Graph, name: str) -> str:
    """ "Me" is a person."""
    kinds = graph.names.named(name)
    return kinds[0] if kinds and len(name) < 4 and graph.is_agent(graph.classes[kinds[0]].grades) else name


def say_want(graph: Graph, want: Want, names: Found | None = None) -> str:
    said = _plain_want(graph, want, names) + (f" for {want.seconds:g} s" if want.seconds else "")
    said += " (served)" if want.served else ""
    for word, tests in (("if", want.when), ("unless", want.unless)):
        said += f" {word} {' and '.join(_plain_want(graph, test, names) for test in tests)}" if tests else ""
    return said


def _plain_want(graph: Graph, want: Want, names: Found | None) -> str:
    thing, no = _called(graph, want.object, names), "" if want.value else "not "
    other = _called(graph, want.other, names) if want.other else ""
    if want.state == PRESENT:
        return f"there is {'' if want.value else 'no '}{say_ref(graph, want.object, counted=want.value)}"
    if want.state in ("held", "held_by"):
        return f"{other or 'the robot'} {'holds' if want.value else 'does not hold'} {thing}"
    verb = "is" if len((names or {}).get(want.object, ())) == 1 or want.object.count == 1 else "are"
    state = no + (want.preposition or "at") if want.state == AT else adjective(graph, want.state, want.value)
    using = f"(using {_called(graph, want.using, names)})" if want.using else ""
    return " ".join(filter(None, (thing, verb, state, other, using)))


def _called(graph: Graph, ref: Ref, names: Found | None) -> str:
    return " and ".join((names or {}).get(ref) or [say_ref(graph, ref)])


def say_goal(graph: Graph, goal: Goal, names: Found | None = None) -> str:
    """The reading of a goal, with the objects' own names where they have been found."""
    said = partial(say_want, graph, names=names)
    if goal.query:
        kind, about = goal.query.kind, goal.query.about
        is_bare = about.state == PRESENT and kind != "whether"
        return f"{kind}: {say_ref(graph, about.object, counted=False) if is_bare else said(about)}"
    if goal.sought and not (goal.never or goal.avoid or goal.given or goal.remarks):
        return say_ref(graph, goal.wants[0].object)

    stages = sorted({want.stage for want in goal.wants})
    parts = ["; then ".join(", ".join(said(w) for w in goal.wants if w.stage == stage) for stage in stages)]
    parts += [f"no step makes it so that {said(want)}" for want in goal.never]
    parts += [f"no step uses {_called(graph, ref, names)}" for ref in goal.avoid]
    parts += [f"no step is a '{verb}'" for verb in goal.avoid_verbs]
    parts += [f"given that {said(fact)}" for fact in goal.given]
    parts += [f"noted: '{remark}'" for remark in goal.remarks]
    return "; ".join(part for part in parts if part) or "nothing is asked"
