"""Folds ground actions of one shape into one PDDL action, with a table in the problem of the objects that it takes."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.exports.pddl.ground_actions import GroundAction, GroundTask
from affordkit.engine.exports.pddl.names import Vocabulary, variables_for
from affordkit.engine.exports.pddl.phases import Phase, phases, title_of
from affordkit.engine.exports.pddl.strips import COUNT, THING, Atom, Schema
from affordkit.engine.exports.pddl.tables import Row, narrowed, projected
from affordkit.engine.planning.plans import steps_of
from affordkit.engine.world.literals import Assumption, Literal
from affordkit.knowledge.describe import say_action
from affordkit.schema.planning import Call


@dataclass(frozen=True, slots=True)
class _Piece:
    """A ground action, or one phase of it, over ids."""

    title: str
    comment: str
    needs: Sequence[Atom]
    adds: Sequence[Atom]
    deletes: Sequence[Atom]
    cost: int
    call: Call
    counts_hands: bool = True


class LiftedTask:
    def __init__(self, ground: GroundTask) -> None:
        self.ground, self._world = ground, ground.world
        self.words = Vocabulary(ground.task.hands, min(0, ground.free_hands))
        self.objects: dict[str, str] = {}
        """The name of each id."""
        self.calls: dict[str, Call] = {}
        self._schemas: dict[Hashable, Schema] = {}
        self._heads: dict[GroundAction, list[tuple[str, bool]]] = {}
        self._rows: dict[str, set[Row]] = {}
        self._tables: list[Atom] = []
        mentioned = (fact for a in ground.actions for facts in (a.needs, a.adds, a.deletes) for fact in facts)
        facts = dict.fromkeys([*mentioned, *self._stated()])
        # Predicates are named first, so that no object's id changes what they are called.
        self._atoms = {fact: self.words.atom(fact, self._world.spoken(fact.thing)) for fact in facts}
        ways = (a.source.way for a in ground.actions if not isinstance(a.source, Assumption))
        shared = any(len(phases(way.affordance, "")) > 1 for way in ways if way)
        self._idle: list[Atom] = [(self.words.predicate("idle"),)] if shared else []
        hands = [self.words.free_hands(self.words.counts[ground.free_hands]), *self.words.arithmetic()]
        for thing in self._world.listed:
            self.name(thing.id)
        for action in ground.actions:
            self._add(action)
        self.schemas = [self._with_tables(schema) for schema in self._schemas.values()]
        true = (self.atom(fact) for fact in facts if ground.holds_at_start(fact))
        self.start = [*self._idle, *hands, *sorted(true), *sorted(self._tables)]
        self.goal = [*map(self.atom, ground.goal), *self._idle]

    def name(self, id_: str) -> str:
        if id_ in self.words.places:
            return self.words.places[id_]
        if id_ not in self.objects:
            label = self._world.things[id_].label
            self.objects[id_] = self.words.names.of(("object", id_), id_, otherwise=label)
        return self.objects[id_]

    def atom(self, fact: Literal) -> Atom:
        predicate, *ids = self.words.atom(fact, self._world.spoken(fact.thing))
        return (predicate, *map(self.name, ids))

    def typed_objects(self) -> dict[str, str]:
        things = dict.fromkeys([*self.words.places.values(), *self.objects.values()], THING)
        return things | dict.fromkeys(self.words.counts.values(), COUNT)

    def calls_of(self, action: GroundAction, free: int) -> list[str]:
        """What a plan says for an action that is taken with this many hands free."""
        numbers = [free, free - action.hands_taken][: 2 if action.hands_taken else bool(action.free_hands)]
        counts = [self.words.counts[number] for number in numbers]
        return [" ".join([head, *(counts if counted else [])]) for head, counted in self._heads[action]]

    def _stated(self) -> Iterator[Literal]:
        """What the scene says, for the actions that users add."""
        for thing in self._world.listed:
            for state in thing.state:
                yield from (Literal(thing.id, state, value) for value in (True, False))

    def _add(self, action: GroundAction) -> None:
        pieces = self._pieces(action)
        self._heads[action] = [(self._head(action, piece), piece.counts_hands) for piece in pieces]
        counts = self.words.counts
        for free in counts:
            if (free >= action.free_hands or not action.free_hands) and free - action.hands_taken in counts:
                calls = self.calls_of(action, free)
                for call, before, piece in zip(calls, [None, *calls], pieces, strict=False):
                    self.calls[call] = piece.call.model_copy(update={"after": before}) if before else piece.call

    def _pieces(self, action: GroundAction) -> list[_Piece]:
        needs, adds, deletes = (
            [self._atoms[f] for f in facts] for facts in (action.needs, action.adds, action.deletes)
        )
        whole = _Piece("", "", [*needs, *self._idle], adds, deletes, action.cost, Call())
        if isinstance(source := action.source, Assumption):
            comment = f"true with probability {source.prior:.4g}"
            return [replace(whole, title=f"assume {adds[0][0]}", comment=comment, call=Call(assumes=source.text))]
        if not (way := source.way):
            return [replace(whole, title="reach " + adds[0][0].removesuffix("_reached"))]
        title = title_of(way.affordance, source.outcome)
        steps, parts = steps_of(self._world, way), phases(way.affordance, title)
        pieces = []
        for number, phase in enumerate(parts):
            comment = "; ".join(map(say_action, way.affordance.steps[phase.steps]))
            piece = replace(whole, title=phase.name, comment=comment, call=Call(steps=tuple(steps[phase.steps])))
            before = [self._marker(way, title, parts[number - 1])] if number else self._idle
            if phase is not parts[-1]:
                opening = [*([] if number else needs), *before]
                marker = [self._marker(way, title, phase)]
                piece = replace(piece, needs=opening, adds=marker, deletes=before, cost=0, counts_hands=False)
            else:
                piece = replace(piece, comment=f"{comment} (works with probability {source.probability:.4g})")
                if number:
                    piece = replace(piece, needs=needs + before, adds=adds + self._idle, deletes=deletes + before)
            pieces.append(piece)
        return pieces

    def _marker(self, way: BoundAction, title: str, phase: Phase) -> Atom:
        ids = [way.things[role].id for role in way.affordance.roles]
        return (self.words.predicate(phase.done, *[THING] * len(ids), key=(title, phase.steps.stop)), *ids)

    def _head(self, action: GroundAction, piece: _Piece) -> str:
        """Enter a piece under its shape, and give its call without the counts of hands."""
        parameters = dict(zip(variables_for(action.arguments).values(), action.arguments.values(), strict=True))
        standing_for = {id_: variable for variable, id_ in reversed(parameters.items())}

        def lifted(atoms: Iterable[Atom]) -> tuple[Atom, ...]:
            return tuple(sorted({(a[0], *(standing_for.get(id_) or self.name(id_) for id_ in a[1:])) for a in atoms}))

        needs, adds, deletes = map(lifted, (piece.needs, piece.adds, piece.deletes))
        hands = (action.free_hands, action.hands_taken) if piece.counts_hands else (0, 0)
        shape = (piece.title, tuple(parameters), needs, adds, deletes, piece.cost, hands)
        if shape not in self._schemas:
            name = self.words.names.of(shape, piece.title)
            counts, more_needs, more_adds, more_deletes = self.words.hands(*hands)
            self._schemas[shape] = Schema(
                name,
                dict.fromkeys(parameters, THING) | counts,
                [*needs, *more_needs],
                [*adds, *more_adds],
                [*deletes, *more_deletes],
                piece.cost,
                piece.comment,
            )
        name, arguments = self._schemas[shape].name, [self.name(id_) for id_ in parameters.values()]
        self._rows.setdefault(name, set()).add(tuple(arguments))
        return " ".join([name, *arguments])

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
