"""Checks another planner's plan against the exported problem, whose conditions include the prohibitions."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from affordkit.engine.exports.pddl.strips import Atom, Schema
from affordkit.schema.errors import InputError
from affordkit.schema.planning import Call, Rule, Rules


def rules_of(schemas: Iterable[Schema], start: Iterable[Atom], goal: Iterable[Atom]) -> Rules:
    def texts(atoms: Iterable[Atom]) -> tuple[str, ...]:
        return tuple(map(" ".join, atoms))

    actions = {
        s.name: Rule(parameters=tuple(s.parameters), needs=texts(s.needs), adds=texts(s.adds), deletes=texts(s.deletes))
        for s in schemas
    }
    return Rules(actions=actions, start=texts(start), goal=texts(goal))


class Replay:
    """Actions without steps (assumptions, flags, stages) are put in where a plan leaves them out and they apply."""

    def __init__(self, rules: Rules, calls: Mapping[str, Call]) -> None:
        self._rules, self._calls = rules, calls
        self._state = set(rules.start)
        self._taken: list[str] = []

    def completed(self, plan: Sequence[tuple[int, str]], file: str) -> list[str]:
        """The plan has each call with its line. Raises InputError where it goes wrong."""
        mend = "Is it the whole plan, and for this export?"
        for line, call in plan:
            if lacking := self._take(call, ()):
                raise InputError(f"({call}) needs ({lacking}), which does not hold", file=file, line=line, mend=mend)
        if lacking := self._establish(self._rules.goal, ()):
            raise InputError(f"the plan does not reach the goal: ({lacking}) does not hold", file=file, mend=mend)
        return self._taken

    def _take(self, call: str, within: tuple[str, ...]) -> str | None:
        """Gives an atom that it lacks, if any."""
        rule = self._ground(call)
        if lacking := self._establish(rule.needs, within):
            return lacking
        self._state = self._state.difference(rule.deletes).union(rule.adds)
        self._taken.append(call)
        return None

    def _establish(self, needs: Sequence[str], within: tuple[str, ...]) -> str | None:
        for need in (need for need in needs if need not in self._state):
            cause: str | None = need
            for helper in () if need in within else self._helpers.get(need, ()):
                state, count = self._state, len(self._taken)
                if not (cause := self._take(helper, (*within, need))):
                    break
                self._state, self._taken = state, self._taken[:count]
                cause = need if self._calls[helper].assumes else cause
            if cause:
                return cause
        return next((need for need in needs if need not in self._state), None)

    @cached_property
    def _helpers(self) -> dict[str, list[str]]:
        """By the atoms that they add."""
        found: dict[str, list[str]] = {}
        for text in (text for text, call in self._calls.items() if not call.steps):
            for atom in self._ground(text).adds:
                found.setdefault(atom, []).append(text)
        return found

    def _ground(self, call: str) -> Rule:
        name, *arguments = call.split() or [""]
        rule = self._rules.actions.get(name)
        if rule is None or len(rule.parameters) != len(arguments):
            raise InputError(f"the map is damaged: it has no rule for ({call})", mend="Export the problem again")
        values = dict(zip(rule.parameters, arguments, strict=True))

        def bound(atoms: Iterable[str]) -> tuple[str, ...]:
            return tuple(" ".join(values.get(word, word) for word in atom.split()) for atom in atoms)

        return Rule(needs=bound(rule.needs), adds=bound(rule.adds), deletes=bound(rule.deletes))
