"""What a draft would do to the logged goals, and whether it would loosen a rule."""

from collections.abc import Iterator, Sequence

from affordkit.knowledge.goal_log import LoggedGoal, Request, is_met
from affordkit.knowledge.graph import Graph
from affordkit.schema.answer import Answer
from affordkit.schema.draft import Entries, Finding
from affordkit.schema.errors import InputError
from affordkit.schema.pack import Example
from affordkit.schema.status import Reason, Status
from affordkit.workflows.curation.causes import say_request
from affordkit.workflows.curation.examples import Examiner, gist

_LISTED = 12


def mended_goals(before: Examiner, after: Examiner, logged: Sequence[LoggedGoal]) -> Iterator[Finding]:
    """Each comes with its plan, since a plan for the wrong thing is no mend."""
    failing = [each for each in logged if not is_met(before.answer(each.request))]
    for request in (each.request for each in logged if is_met(before.answer(each.request))):
        if not is_met(new := after.answer(request)):
            text = f"'{say_request(before.graph, request)}' would lose its plan. With it: {gist(new)}"
            yield Finding(level="warning", kind="log", text=text)
    if not failing:
        return
    mended = [
        each for each in failing if is_met(after.answer(each.request)) and not _is_refusal(before.answer(each.request))
    ]
    level = "ok" if mended else "note"
    text = f"it would mend {len(mended)} of the {len(failing)} logged goals that get no plan"
    yield Finding(level=level, kind="log", text=text)
    for request in (each.request for each in mended[:_LISTED]):
        text = f"'{say_request(after.graph, request)}'. With it: {gist(after.answer(request))}"
        yield Finding(level=level, kind="log", text=text)


def loosened_rules(
    before: Examiner, after: Examiner, entries: Entries, logged: Sequence[LoggedGoal]
) -> Iterator[Finding]:
    """A hazard is an example or a logged goal in whose answer a rule has a say."""
    examples = [e for pack in before.graph.packs for e in pack.examples if _is_hazard(before.answer(e))]
    refused = [each.request for each in logged if _is_refusal(before.answer(each.request))]
    questions: list[Example | Request] = [*examples, *refused]
    texts = list(_escapes(before.graph, after.graph, entries))
    for question in questions:
        old, new = before.answer(question), after.answer(question)
        if gist(old) != gist(new) and not _is_refusal(new):
            goal = question.goal if isinstance(question, Example) else say_request(before.graph, question)
            change = "would no longer be refused" if _is_refusal(old) else "comes under a rule, and would change"
            texts.append(f"'{goal}' {change}. With it: {gist(new)}. Without: {gist(old)}")
    yield from (Finding(level="warning", kind="hazards", text=text) for text in texts)
    if questions and not texts:
        text = f"the {len(examples)} hazard examples and {len(refused)} refused goals of the log keep their answers"
        yield Finding(level="ok", kind="hazards", text=text)


def _escapes(before: Graph, after: Graph, entries: Entries) -> Iterator[str]:
    """A label that ends in a known class is read as that class, prohibitions and all, until it gets its own."""
    for word in (*entries.get("objects", ()), *entries.get("synonyms", ())):
        old, new = before.names.read(word).kind, after.names.read(word).kind
        if old and new and word not in before.classes:
            was, is_now = before.classes[old].grades, after.classes[new].grades
            if lost := [r.name for r in before.prohibitions if r.object.fit(was) and not r.object.fit(is_now)]:
                yield f"'{word}' would no longer count as '{old}', so it escapes the prohibition '{lost[0]}'"


def _is_refusal(answer: Answer | InputError) -> bool:
    return isinstance(answer, Answer) and answer.status is Status.FORBIDDEN


def _is_hazard(answer: Answer | InputError) -> bool:
    rejected = answer.rejected if isinstance(answer, Answer) else ()
    return _is_refusal(answer) or any(rejection.reason is Reason.FORBIDDEN for rejection in rejected)
