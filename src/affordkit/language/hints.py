"""What to offer a person whose goal could not be read."""

from collections.abc import Iterator, Sequence

from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.language import grammar
from affordkit.language.lexicon import Lexicon
from affordkit.schema.errors import near_misses
from affordkit.schema.graph import ObjectClass

_OFFERED = 4


def hints_for(lexicon: Lexicon, tokens: Sequence[str], unknown: str | None) -> Iterator[str]:
    is_command = unknown in tokens[:1] and unknown not in lexicon.vocabulary
    near = near_misses(unknown, lexicon.commands, limit=2) if unknown and is_command else ()
    if close := [command for command in near if unknown != f"un{command}"]:
        yield f"commands that are spelt like it: {', '.join(close)}"
    graph = lexicon.graph
    spans = (tokens[start : start + size] for size in (3, 2, 1) for start in range(len(tokens) - size + 1))
    nouns = (
        lexicon.noun(span)
        for span in spans
        if not {",", *grammar.WORDS} & set(span) and (len(tokens) == 1 or span != tokens[:1])
    )
    kinds = [graph.classes[kind] for noun in nouns if noun for kind in graph.names.named(noun[0])[:1]]
    kind = next((kind for kind in kinds if not graph.is_agent(kind.grades)), None)
    goals = (
        [] if kind is None else [g for k in (*(graph.classes[w] for w in kind.part_of), kind) for g in _goals(graph, k)]
    )
    if goals:
        yield f"goals that can be read: {', '.join(goals[:_OFFERED])}"
    else:
        yield "name an object and what should become of it, or ask for 'something to ...'"


def _goals(graph: Graph, kind: ObjectClass) -> list[str]:
    """What can be asked of a class, the goals that are most particular to it first."""
    found: list[tuple[int, int, str]] = []
    for state, entry in graph.states.items():
        for value, verbs in ((True, entry.verbs), (False, entry.undo)):
            if verbs and not entry.relation and state not in PLACE_STATES:
                roles = [a.affordance.roles[a.effect.role] for a in graph.achievers(state, value, kind.grades)]
                if roles:
                    breadth = min(len(graph.members(role.type)) for role in roles)
                    if breadth > len(graph.classes) // 3:
                        continue
                    found.append((breadth.bit_length() // 3, len(found), f"'{verbs[0]} the {kind.name}'"))
    return [goal for *_, goal in sorted(found)] + [f"'pick up the {kind.name}'"] * graph.can("held", True, kind.grades)
