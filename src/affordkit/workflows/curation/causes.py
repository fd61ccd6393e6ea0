"""Asks the logged goals again, and groups those that still get no plan by what stands in their way."""

from collections.abc import Iterable, Sequence
from typing import Literal

from affordkit.knowledge import words
from affordkit.knowledge.goal_log import LoggedGoal, Request, is_met
from affordkit.knowledge.graph import Graph
from affordkit.language.verbalise import say_goal
from affordkit.schema.answer import Answer
from affordkit.schema.base import Model
from affordkit.schema.errors import InputError
from affordkit.schema.status import Reason, Status
from affordkit.workflows.curation.examples import Examiner

Kind = Literal["word", "wording", "object", "chain", "absent", "robot", "unclear", "rule", "error"]
MENDABLE = ("word", "wording", "object", "chain", "absent")
"""The causes that may lie in missing knowledge. A rule's refusal is not one of them."""

_SUSPECTS = 3
_OF_THE_ROBOT = (Reason.MISSING_SKILL, Reason.OVER_LIMIT, Reason.NO_FREE_HAND)


class FailedGoal(Model):
    """A logged goal as the page shows it."""

    key: str
    text: str
    times: int
    labels: tuple[str, ...]
    hint: str


class Cause(Model):
    """One thing that keeps some goals from a plan."""

    kind: Kind
    subject: str
    """The word or label that no pack knows, or else the engine's reason."""
    times: int
    goals: tuple[FailedGoal, ...]


def causes(examiner: Examiner, logged: Iterable[LoggedGoal]) -> list[Cause]:
    """The commonest first. A goal that any of several unknown objects might serve is under each."""
    groups: dict[tuple[Kind, str], list[FailedGoal]] = {}
    for key, times, request in logged:
        if is_met(answer := examiner.answer(request)):
            continue
        text, hint = say_request(examiner.graph, request), _reason(answer)
        goal = FailedGoal(key=key, text=text, times=times, labels=_labels(request), hint=hint)
        for cause in _causes_of(examiner, request, goal, answer):
            groups.setdefault(cause, []).append(goal)
    found = [
        Cause(kind=kind, subject=subject, times=sum(goal.times for goal in goals), goals=tuple(goals))
        for (kind, subject), goals in groups.items()
    ]
    return sorted(found, key=lambda cause: (-cause.times, cause.kind not in MENDABLE, cause.subject))


def say_request(graph: Graph, request: Request) -> str:
    if isinstance(request.goal, str):
        return request.goal
    try:
        return say_goal(graph, request.goal)
    except KeyError:  # Its state is of a pack that the curator has not loaded.
        return request.goal.model_dump_json(exclude_defaults=True)


def _causes_of(
    examiner: Examiner, request: Request, goal: FailedGoal, answer: Answer | InputError
) -> Sequence[tuple[Kind, str]]:
    if isinstance(answer, InputError):
        return [("error", goal.hint)]
    if answer.status in (Status.FORBIDDEN, Status.AMBIGUOUS):
        return [("rule" if answer.status is Status.FORBIDDEN else "unclear", goal.hint)]
    if unread := examiner.unread(request):
        return [("word", unread.unknown.lower())] if unread.unknown else [("wording", goal.hint)]
    strangers = [label.lower() for label in goal.labels if not examiner.graph.names.read(label).is_known]
    if named := [label for label in strangers if set(words.split(label)) <= set(words.split(answer.reading))]:
        return [("object", label) for label in dict.fromkeys(named)]
    if answer.status is Status.NOT_SEEN and (names := _unknown_names(examiner.graph, answer, request)):
        return [("word", names[0])]
    if any(rejection.reason in _OF_THE_ROBOT for rejection in answer.rejected):
        return [("robot", goal.hint)]
    if answer.status in (Status.NOT_SEEN, Status.SUGGESTED) and strangers:
        return [("object", label) for label in list(dict.fromkeys(strangers))[:_SUSPECTS]]
    return [("absent" if answer.status is Status.NOT_SEEN else "chain", goal.hint)]


def _unknown_names(graph: Graph, answer: Answer, request: Request) -> list[str]:
    """Those that were read only by their last word, as "cuppa holder" is taken for some holder."""
    things = request.scene.objects if request.scene else ()
    present = {words.key(name) for thing in things for name in (thing.id, thing.label)}
    present |= {word for thing in things for word in words.split(thing.label)}

    def is_known(word: str) -> bool:
        key = words.key(word)
        return (
            key in present
            or key in graph.names.qualities
            or bool(graph.names.named(word) or graph.categories.modifier(word))
        )

    refs = (ref for want in (answer.goal.wants if answer.goal else ()) for ref in want.refs if ref.name)
    phrases = ([*ref.qualities, str(ref.name)] for ref in refs)
    return [" ".join(phrase) for phrase in phrases if not all(map(is_known, phrase))]


def _reason(answer: Answer | InputError) -> str:
    if isinstance(answer, InputError):
        return answer.problem
    telling = (Reason.FORBIDDEN,) if answer.status is Status.FORBIDDEN else _OF_THE_ROBOT
    details = [rejection.detail for rejection in answer.rejected if rejection.reason in telling]
    return next(iter([*details, *answer.hints, *(rejection.detail for rejection in answer.rejected)]), answer.reading)


def _labels(request: Request) -> tuple[str, ...]:
    return tuple(dict.fromkeys(thing.label for thing in request.scene.objects)) if request.scene else ()
