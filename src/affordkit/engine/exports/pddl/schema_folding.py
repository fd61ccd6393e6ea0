"""Folds ground actions of one shape into one PDDL action, with a table in the problem of the objects that it takes."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.steps import steps_of
from affordkit.engine.exports.pddl.ground_actions import GroundAction, GroundTask
from affordkit.engine.exports.pddl.names import Fluent, Term, Vocabulary, variables_for
from affordkit.engine.exports.pddl.phases import Phase, phases, title_of
from affordkit.engine.exports.pddl.strips import COUNT, THING, Atom, Schema
from affordkit.engine.exports.pddl.tables import Row, narrowed, projected
from affordkit.engine.planning.task import Derived, Operator
from affordkit.engine.world.literals import Assumption, Literal, Place
from affordkit.knowledge.describe import say_action
from affordkit.schema.planning import Call


class _Piece(NamedTuple):
    """A ground action, or one phase of it, over ids."""

    title: str
    comment: str
    needs: Sequence[Term]
    adds: Sequence[Term]
    deletes: Sequence[Term]
    cost: int
    steps: slice = slice(0)
    is_last: bool = True


class _Head(NamedTuple):
    """A piece's call, without the counts of hands."""

    text: str
    steps: slice
    is_last: bool


class LiftedTask:
    """The schemas, start and goal of a ground task, under PDDL names."""

    def __init__(self, ground: GroundTask, *, costs: bool) -> None:
        """Without `costs`, actions that differ only in their chances are one."""
        self.ground, self._world, self._costs = ground, ground.world, costs
        self.words = Vocabulary(ground.task.hands, min(0, ground.free_hands))
        self.objects: dict[str, str] = {}
        """The name of each id."""
        self._names: dict[Place, str] = dict(self.words.places)
        self._schemas: dict[Hashable, Schema] = {}
        self._heads: dict[GroundAction, list[_Head]] = {}
        self._rows: dict[str, set[Row]] = {}
        self._tables: list[Atom] = []
        self._variables: dict[tuple[str, ...], list[str]] = {}
        self._phases: dict[Hashable, list[tuple[Phase, str]]] = {}
        mentioned = (fluent for a in ground.actions for each in (a.needs, a.adds, a.deletes) for fluent in each)
        # Predicates are named first, so that no object's id changes what they are called.
        self._terms = {fluent: self.words.term(fluent) for fluent in dict.fromkeys([*mentioned, *self._stated()])}
        affordances = {operator.action.affordance for operator in ground.task.operators if operator.action}
        shared = any(len(phases(affordance, "")) > 1 for affordance in affordances)
        self._idle: list[Term] = [(self.words.predicate("idle"), ())] if shared else []
        hands = [self.words.free_hands(self.words.counts[ground.free_hands]), *self.words.arithmetic()]
        for thing in self._world.listed:
            self.name(thing.id)
        self._flags = [self.atom(flag) for flag in ground.flags]
        for action in ground.actions:
            self._heads[action] = [self._head(action, piece) for piece in self._pieces(action)]
        self.schemas = [self._with_tables(schema) for schema in self._schemas.values()]
        true = (self.atom(fluent) for fluent in self._terms if ground.holds_at_start(fluent))
        idle = [(name,) for name, _ in self._idle]
        self.start = [*idle, *hands, *sorted(true), *sorted(self._tables)]
        self.goal = [*map(self.atom, ground.goal), *idle]

    @cached_property
    def calls(self) -> dict[str, Call]:
        """What each action with its arguments stands for."""
        found, counts, meanings = {}, self.words.counts, dict[Hashable, list[Call]]()
        for action, heads in self._heads.items():
            source = action.source
            if source not in meanings:
                steps = (
                    steps_of(self._world, source.action, source.outcome)
                    if isinstance(source, Operator) and source.action
                    else []
                )
                assumes = source.text if isinstance(source, Assumption) else None
                meanings[source] = [Call(steps=tuple(steps[head.steps]), assumes=assumes) for head in heads]
            for free in counts:
                if (free >= action.free_hands or not action.free_hands) and free - action.hands_taken in counts:
                    texts = self.calls_of(action, free)
                    for text, before, call in zip(texts, [None, *texts], meanings[source], strict=False):
                        found[text] = call.model_copy(update={"after": before}) if before else call
        return found

    def name(self, id_: Place) -> str:
        if id_ not in self._names:
            thing = self._world.things[str(id_)]
            self._names[id_] = self.objects[thing.id] = self.words.names.of(("object", id_), thing.id, thing.label)
        return self._names[id_]

    def atom(self, fluent: Fluent) -> Atom:
        predicate, ids = self._terms.get(fluent) or self.words.term(fluent)
        return (predicate, *map(self.name, ids))

    def typed_objects(self) -> dict[str, str]:
        return dict.fromkeys(self._names.values(), THING) | dict.fromkeys(self.words.counts.values(), COUNT)

    def calls_of(self, action: GroundAction, free: int) -> list[str]:
        """What a plan says for an action that is taken with this many hands free."""
        numbers = [free, free - action.hands_taken][: 2 if action.hands_taken else bool(action.free_hands)]
        counts = [self.words.counts[number] for number in numbers]
        return [" ".join([head.text, *(counts if head.is_last else [])]) for head in self._heads[action]]

    def _stated(self) -> Iterator[Literal]:
        """What the scene says, for the actions that users add."""
        for thing in self._world.listed:
            for state in thing.state:
                yield from (Literal(thing.id, state, value) for value in (True, False))

    def _pieces(self, action: GroundAction) -> Iterator[_Piece]:
        terms, source, idle = self._terms, action.source, self._idle
        needs, adds, deletes = ([terms[f] for f in each] for each in (action.needs, action.adds, action.deletes))
        if isinstance(source, Assumption):
            comment = f"true with probability {source.prior:.4g}" if self._costs else ""
            yield _Piece(f"assume {adds[0][0]}", comment, needs + idle, adds, deletes, action.cost)
        elif isinstance(source, Derived):
            yield _Piece(f"show condition {source.number}", "", needs + idle, adds, deletes, action.cost)
        elif not source.action:
            yield _Piece("reach " + adds[0][0].removesuffix("_reached"), "", needs + idle, adds, deletes, action.cost)
        else:
            *opening, (last, comment) = self._phases_of(source.action, source.outcome)
            before = idle
            for phase, said in opening:
                marker = [self._marker(source.action, source.outcome, phase)]
                conditions = before if phase.steps.start else needs + before
                yield _Piece(phase.name, said, conditions, marker, before, 0, phase.steps, is_last=False)
                before = marker
            if opening:
                adds, deletes = adds + idle, deletes + before
            comment += f" (works with probability {source.probability:.4g})" if self._costs else ""
            # Flags are raised only while all is idle, so those that began a chain still stand at its end.
            yield _Piece(last.name, comment, needs + before, adds, deletes, action.cost, last.steps)

    def _phases_of(self, action: BoundAction, outcome: int) -> list[tuple[Phase, str]]:
        affordance = action.affordance
        if (affordance, outcome) not in self._phases:
            parts = phases(affordance, title_of(affordance, outcome))
            self._phases[affordance, outcome] = [
                (p, "; ".join(map(say_action, affordance.steps[p.steps]))) for p in parts
            ]
        return self._phases[affordance, outcome]

    def _marker(self, action: BoundAction, outcome: int, phase: Phase) -> Term:
        ids = tuple(action.things[role].id for role in action.affordance.roles)
        key = (action.affordance.name, outcome, phase.steps.stop)
        return self.words.predicate(phase.done, *[THING] * len(ids), key=key), ids

    def _head(self, action: GroundAction, piece: _Piece) -> _Head:
        """Enter a piece under its shape."""
        if (roles := tuple(action.arguments)) not in self._variables:
            self._variables[roles] = list(variables_for(roles).values())
        variables, values = self._variables[roles], list(action.arguments.values())
        standing_for = dict(zip(reversed(values), reversed(variables), strict=True))

        def lifted(terms: Iterable[Term]) -> frozenset[Atom]:
            return frozenset([(name, *[standing_for.get(i) or self.name(i) for i in ids]) for name, ids in terms])

        needs, adds, deletes = lifted(piece.needs), lifted(piece.adds), lifted(piece.deletes)
        hands = (action.free_hands, action.hands_taken) if piece.is_last else (0, 0)
        shape = (piece.title, roles, needs, adds, deletes, piece.cost if self._costs else 0, hands)
        if not (schema := self._schemas.get(shape)):
            counts, more_needs, more_adds, more_deletes = self.words.hands(*hands)
            is_act = piece.is_last and isinstance(action.source, Operator)
            schema = self._schemas[shape] = Schema(
                self.words.names.of(shape, piece.title),
                dict.fromkeys(variables, THING) | counts,
                [*sorted(needs), *more_needs],
                [*sorted(adds), *more_adds],
                [*sorted(deletes), *more_deletes, *(self._flags if is_act else ())],
                piece.cost,
                piece.comment,
                (piece.steps.stop or 0) - (piece.steps.start or 0),
            )
        arguments = tuple(map(self.name, values))
        self._rows.setdefault(schema.name, set()).add(arguments)
        return _Head(" ".join([schema.name, *arguments]), piece.steps, piece.is_last)

    def _with_tables(self, schema: Schema) -> Schema:
        rows, roles = self._rows[schema.name], [name for name, type_ in schema.parameters.items() if type_ == THING]
        groups, needs = narrowed(rows, len(roles)), []
        for group in groups:
            variables = [roles[column] for column in group]
            text = " ".join(["can", schema.name, *(variables if len(groups) > 1 else ())])
            table = self.words.predicate(text, *[THING] * len(group), key=(schema.name, group))
            needs.append((table, *variables))
            self._tables += [(table, *row) for row in projected(rows, group)]
        return replace(schema, needs=[*needs, *schema.needs])
