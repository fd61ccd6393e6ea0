"""Prints drafts at a terminal. A model's text is never read as markup or as control codes."""

from collections.abc import Iterable

from rich.console import Console

from affordkit.app.render import plain
from affordkit.schema.draft import Draft
from affordkit.workflows.curation import TopicResult
from affordkit.workflows.curation.cards import card

_STYLES = {"ok": "green", "note": "cyan", "warning": "yellow", "error": "red"}


def _say(text: str = "", style: str = "") -> None:
    Console(highlight=False, soft_wrap=True).print(plain(text, style))


def print_list(drafts: Iterable[Draft]) -> None:
    for draft in drafts:
        shown = card(draft)
        flag = f"  [{shown.level}]" if draft.status == "pending" and shown.level in ("warning", "error") else ""
        steps = "".join(f": {' > '.join(chain.steps)}" for chain in shown.chains[:1])
        _say(f"{draft.id:>4}  {draft.status:<9}  {shown.kind:<11}  {shown.title}{steps}{flag}")


def print_outcome(outcome: TopicResult) -> None:
    result = "nothing new" if not outcome.drafts else f"{len(outcome.drafts)} drafted"
    result = "done before (see --again)" if outcome.skipped else "no usable reply" if outcome.failed else result
    _say(f"{outcome.topic} ({outcome.topic.kind}): {result}", "bold")
    print_list(outcome.drafts)
    for twin in outcome.repeats:
        _say(f"      passed over: it repeats draft {twin.id}, which is {twin.status}", "dim")
    for fault in outcome.faults:
        _say(f"      dropped: {fault}", "yellow")


def print_draft(draft: Draft, *, conversation: bool) -> None:
    shown = card(draft)
    _say(f"Draft {draft.id}: {shown.title} ({draft.status})", "bold")
    _say(f"By {draft.model} on {draft.drafted_on}, about {draft.topic}{', edited' * draft.edited}", "dim")
    if draft.reviewed_by:
        where = f" into {draft.destination}" if draft.destination else f": {draft.reason}" if draft.reason else ""
        _say(f"{draft.status.capitalize()} by {draft.reviewed_by} on {draft.reviewed_on}{where}", "dim")
    _say()
    for line in shown.text.splitlines():
        _say(f"  {line}")
    _say()
    _say("Findings", "bold")
    for finding in draft.findings:
        _say(f"  {finding.level:<8} {finding.text}", _STYLES[finding.level])
    _say()
    _say("Evidence" if draft.evidence else "No evidence: the fact store had nothing on this topic.", "bold")
    for each in draft.evidence:
        _say(f"  {each.text} ({each.source})")
    for message in draft.conversation if conversation else ():
        _say()
        _say(message.role.capitalize(), "bold")
        for line in message.content.splitlines():
            _say(f"  {line}")
