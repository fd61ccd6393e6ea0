"""The page's requests about the log of goals that got no plan."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field

from affordkit.app.review.routes import Body, encodable, whole
from affordkit.knowledge.goal_log import GoalLog
from affordkit.schema.draft import LanguageModel
from affordkit.schema.errors import InputError
from affordkit.workflows.curation import Desk, mending
from affordkit.workflows.curation.causes import MENDABLE, Cause, causes

ModelSource = Callable[[], LanguageModel]


class CauseBody(Body):
    """One of the listed causes."""

    kind: str
    subject: str


class Teaching(Body):
    """What a curator says that a word means."""

    word: Annotated[str, Field(max_length=1000)]
    lesson: mending.Lesson
    meaning: Annotated[str, Field(max_length=1000)]


def unplanned(desk: Desk, model: ModelSource | None) -> APIRouter:
    router, log = APIRouter(prefix="/unplanned"), GoalLog()

    def cause_of(body: CauseBody) -> Cause:
        for cause in causes(desk.library.edition().examiner, log.all()):
            if (cause.kind, cause.subject) == (body.kind, body.subject):
                return cause
        raise InputError("no logged goal fails for this cause any more", mend="Reload the page")

    @router.get("")
    def listed() -> dict[str, Any]:
        logged = log.all()
        found = causes(desk.library.edition().examiner, logged)
        return {
            "causes": [{**cause.model_dump(), "mendable": cause.kind in MENDABLE} for cause in found],
            "logged": len(logged),
            "failing": len({goal.key for cause in found for goal in cause.goals}),
            "has_model": model is not None,
        }

    @router.get("/meanings")
    def meanings() -> dict[str, list[str]]:
        return mending.meanings(desk.library.edition().graph)

    @router.post("/teach")
    def teach(body: Teaching) -> dict[str, Any]:
        draft = mending.teach(desk, encodable(body.word), body.lesson, encodable(body.meaning))
        return {"drafts": [whole(draft)], "faults": []}

    @router.post("/draft")
    def draft(body: CauseBody) -> dict[str, Any]:
        if model is None:
            raise InputError("no language model is named", mend="Start with --llm-url URL --llm-model NAME")
        result = mending.draft_cause(desk, cause_of(body), model())
        drafts = [whole(desk.current(each.id)) for each in (*result.drafts, *result.repeats)]
        return {"drafts": drafts, "faults": list(map(encodable, result.faults))}

    @router.post("/forget")
    def forget(body: CauseBody) -> dict[str, Any]:
        log.forget(goal.key for goal in cause_of(body).goals)
        return {}

    return router
