"""Prints results for a person at a terminal. Users' text is never read as markup or as control codes."""

from collections.abc import Iterable, Mapping

from rich.console import Console
from rich.table import Table
from rich.text import Text

from affordkit.knowledge.describe import ChainSummary, Description, GraphOverview
from affordkit.schema.answer import Answer, Candidate, Plan, Question
from affordkit.schema.errors import printable
from affordkit.schema.status import Status

_COLOURS = {Status.SOLVED: "bold green", Status.SUGGESTED: "bold yellow", Status.AMBIGUOUS: "bold yellow"}
_COLOURS[Status.ANSWERED] = _COLOURS[Status.SOLVED]
_ONE_LINE = 4


def _console() -> Console:
    return Console(highlight=False, markup=False, emoji=False)


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def print_answer(answer: Answer) -> None:
    console = _console()
    status = plain(str(answer.status).replace("_", " "), _COLOURS.get(answer.status, "bold red"))
    console.print(status + plain(f": {answer.reading}" if answer.reading else "", "not bold default"))
    if answer.reply:
        console.print(plain(answer.reply, "cyan"))
    for number, plan in enumerate(answer.plans, 1):
        console.print()
        console.print(_plan(number, plan))
    planned = {name for plan in answer.plans for name in plan.means} | {s.object for p in answer.plans for s in p.steps}
    others = [candidate for candidate in answer.candidates if candidate.object not in planned]
    if answer.plans and others:
        console.print()
        console.print(plain(f"Also possible: {', '.join(c.object for c in others)}"))
    elif others and answer.status is not Status.AMBIGUOUS:
        print_candidates(others)
    _section(console, "Ruled out", [(r.object, f"{r.detail}. To allow it: {r.remedy}") for r in answer.rejected])
    if answer.question and answer.question.options:
        print_question(answer.question)
    else:
        _section(console, "What would help", [("-", hint) for hint in answer.hints])


def print_question(question: Question) -> None:
    _section(_console(), question.text, [(f"{n}.", option.text) for n, option in enumerate(question.options, 1)])


def print_candidates(candidates: Iterable[Candidate]) -> None:
    rows = []
    for candidate in candidates:
        rows.append(
            (
                f"{candidate.score:.2f} {candidate.object}",
                "; ".join(f"{e.text} ({e.source})" for e in candidate.evidence[:2]),
            )
        )
        rows += [("", f"to plan with it, add to a pack: {candidate.pack_line}")] if candidate.pack_line else []
    _section(_console(), "Candidates", rows)


def print_description(description: Description) -> None:
    console = _console()
    facts = {
        "also called": description.names,
        "is a": description.is_a,
        "kinds": description.kinds,
        "traits": [name if grade == 1 else f"{name} ({grade:g})" for name, grade in description.traits.items()],
        "parts": [f"{part} ({', '.join(traits)})" if traits else part for part, traits in description.parts.items()],
        "part of": description.part_of,
        "measures": [f"{name} {value:g}" for name, value in description.measures.items()],
        "used to": description.uses,
    }
    console.print(plain(description.name, "bold") + plain(f"  {description.source}", "not bold dim"))
    console.print(_grid((f"  {name}", ", ".join(values)) for name, values in facts.items() if values))
    _section(console, "It is the means to", map(_chain, description.serves))
    _section(console, "It is changed by", map(_chain, description.undergoes))
    _section(console, "Prohibitions", [("-", rule) for rule in description.prohibitions])


def print_vocabulary(vocabulary: GraphOverview) -> None:
    _console().print(_grid((section, ", ".join(names)) for section, names in vocabulary))


def print_sections(sections: Mapping[str, Iterable[tuple[str, str]]]) -> None:
    for title, rows in sections.items():
        _section(_console(), title, rows)


def _chain(chain: ChainSummary) -> tuple[str, str]:
    return chain.name, f"{', '.join(chain.steps)} => {', '.join(chain.makes)} ({chain.probability:.0%})"


def _plan(number: int, plan: Plan) -> Table:
    figures = f"works {plan.success:.0%}" + (f", {plan.probability:.0%} with its assumptions" if plan.assumes else "")
    figures += f", seen {plan.confidence:.0%}" * (plan.confidence < 1) + f", knowledge trusted {plan.trust:.0%}"
    table = _grid([])
    title = ", ".join(plan.means) or ("plan" if plan.steps else "nothing to do")
    table.add_row(
        plain(f"{number}.", "bold"), plain(title, "bold") + plain(f"  {figures}" if plan.steps else "", "not bold dim")
    )
    steps = [
        str(step)
        + (f" at ({step.point[0]:.0f}, {step.point[1]:.0f})" if step.point else "")
        + (f", {step.position[2]:.2f} m ahead" if step.position else "")
        for step in plan.steps
    ]
    for line in [" > ".join(steps)] if len(steps) <= _ONE_LINE else steps:
        if line:
            table.add_row("", plain(line, "cyan"))
    notes = [f"assumes {'; '.join(plan.assumes)}"] * bool(plan.assumes)
    for risk in plan.risks:
        made = (
            f"{name} {'' if value else 'not '}{state}"
            for name, states in risk.makes.items()
            for state, value in states.items()
        )
        notes.append(f"risk of {risk.probability:.0%}: {', '.join(made)}")
    for note in notes + ["a likelier plan may exist"] * (not plan.proven_best):
        table.add_row("", plain(note, "dim"))
    return table


def _grid(rows: Iterable[tuple[str, str]]) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(max_width=34)
    table.add_column(overflow="fold")
    for left, right in rows:
        table.add_row(plain(left), plain(right))
    return table


def _section(console: Console, title: str, rows: Iterable[tuple[str, str]]) -> None:
    if rows := [(f"  {left}", right) for left, right in rows]:
        console.print()
        console.print(plain(title, "bold"))
        console.print(_grid(rows))
