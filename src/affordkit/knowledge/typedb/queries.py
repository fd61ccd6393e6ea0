"""Reads and writes nodes in bulk. Values travel as parameters; only the schema's own labels are put into a query."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from typedb.driver import QueryOptions, Transaction

from affordkit.knowledge.typedb.changes import Edits
from affordkit.knowledge.typedb.layout import ANCHOR, CONCRETE, LABELS, MARKER, OWNER, ROLES, TERMS
from affordkit.knowledge.typedb.nodes import Node
from affordkit.knowledge.typedb.threads import stop_if_exiting

_ROWS_PER_QUERY = 2000
_VALUE_TYPES = {bool: "boolean", int: "integer", float: "double", str: "string"}


def ask(transaction: Transaction, query: str, rows: list[dict[str, Any]] | None = None) -> list[Any]:
    stop_if_exiting()
    return list(transaction.query(query, QueryOptions(prefetch_size=_ROWS_PER_QUERY), rows).resolve())


def type_labels(transaction: Transaction, kind: str) -> set[str]:
    return {row.get("t").get_label() for row in ask(transaction, f"match {kind} $t;")}


def read_nodes(transaction: Transaction) -> list[Node]:
    """The whole graph, in a number of queries that does not depend on its size."""
    nodes: dict[str, Node] = {}
    owners: list[tuple[Node, str]] = []
    defined = type_labels(transaction, "entity") | type_labels(transaction, "relation")  # An older format has fewer.
    for label in filter(defined.__contains__, CONCRETE):
        owned = OWNER in ROLES.get(label, ())
        # `iid` costs several times as much inside a fetch as in a `let`.
        pattern = f", links ({OWNER}: $o); let $j = iid($o)" if owned else ""
        keys = '"owner": $j, ' if owned else ""
        query = f'match $x isa {label}{pattern}; let $i = iid($x); fetch {{ "iid": $i, {keys}"has": {{ $x.* }} }};'
        for found in ask(transaction, query):
            node = nodes[found["iid"]] = Node(label, found["has"], iid=found["iid"])
            if owned:
                owners.append((node, found["owner"]))
    for node, iid in owners:
        if iid in nodes:
            node.link(OWNER, nodes[iid]).statements.setdefault(node.type, []).append(node)
    for label, roles in ROLES.items():
        for role in roles:
            if role != OWNER and label in defined:
                for relation, player in _links(transaction, label, f"{role}: $p"):
                    if relation in nodes and player in nodes:
                        nodes[relation].link(role, nodes[player])
    return list(nodes.values())


def referred_to(transaction: Transaction, nodes: Iterable[Node]) -> set[Node]:
    """The nodes that play a role in a relation which someone added to the schema."""
    by_iid = {node.iid: node for node in nodes}
    links = (
        link for label in type_labels(transaction, "relation") - LABELS for link in _links(transaction, label, "$p")
    )
    return {by_iid[player] for relation, player in links if player in by_iid and relation not in by_iid}


def _links(transaction: Transaction, label: str, player: str) -> list[tuple[str, str]]:
    match = f"match $x isa {label}, links ({player}); let $i = iid($x); let $j = iid($p);"
    return [(found["i"], found["j"]) for found in ask(transaction, match + ' fetch { "i": $i, "j": $j };')]


class NodeWriter:
    """Applies edits within one transaction."""

    def __init__(self, transaction: Transaction) -> None:
        self._transaction = transaction
        self._inserted: dict[Node, Any] = {}
        self._stored: dict[str, dict[str, Any]] = {}
        self._batches: dict[str, list[dict[str, Any]]] = defaultdict(list)

    def apply(self, edits: Edits) -> None:
        for node in (node for node in edits.deleted if node.type in TERMS):
            self._queue(f"match $a isa {ANCHOR}, links (term: $x); delete $a;", x=node)
        self._flush()
        for node in edits.deleted:
            self._queue("delete $x;", x=node)
        for node, changes in edits.updated:
            for label in changes.keys() & node.has.keys():
                self._queue(f"match $x has {label} $a; delete has $a of $x;", x=node)
        self._flush()
        self._insert(edits.inserted)
        for node, changes in edits.updated:
            for label, value in changes.items():
                self._give(node, label, _values(value))
        for node in edits.inserted:
            for label, value in node.has.items():
                self._give(node, label, _values(value)[1:])
        further = [(node, role, p) for node in edits.inserted for role, all_ in node.links.items() for p in all_[1:]]
        for node, role, player in (*edits.linked, *further):
            self._queue(f"insert $x links ({role}: $p);", x=node, p=player)
        for node in (node for node in edits.inserted if node.type in TERMS):
            self._queue(f"match $s isa {MARKER}; insert $a isa {ANCHOR}, links (term: $x, store: $s);", x=node)
        self._flush()

    def _insert(self, nodes: Sequence[Node]) -> None:
        """Each with the first value of every attribute and the first player of every role, players first."""
        players = {player for node in nodes for all_ in node.links.values() for player in all_}
        needed = {node for node in nodes if node.links.keys() != {OWNER} or any(map(_is_list, node.has.values()))}
        while nodes:
            groups: dict[str, list[tuple[Node, dict[str, Any]]]] = defaultdict(list)
            waiting = []
            for node in nodes:
                first = {role: all_[0] for role, all_ in sorted(node.links.items())}
                if not all(player.iid or player in self._inserted for player in first.values()):
                    waiting.append(node)
                    continue
                has = {label: _values(value)[0] for label, value in sorted(node.has.items())}
                clauses = [f"isa {node.type}", *(f"has {label} == $has-{label}" for label in has)]
                clauses += [f"links ({role}: ${role})" for role in first]
                values = {**first, **{f"has-{label}": value for label, value in has.items()}}
                end = "select $n, $x;" if node in players or node in needed else "reduce $done = count;"
                query, row = self._given(f"insert $x {', '.join(clauses)}; {end}", {**values, "n": 0})
                groups[query].append((node, row))
            for query, group in groups.items():
                for found in self._run(query, [{**row, "n": n} for n, (_, row) in enumerate(group)]):
                    if query.endswith("$x;"):
                        self._inserted[group[found.get("n").get_integer()][0]] = found.get("x")
            nodes = waiting

    def _give(self, node: Node, label: str, values: list[Any]) -> None:
        for value in values:
            self._queue(f"insert $x has {label} == $v;", x=node, v=value)

    def _queue(self, stages: str, **values: Any) -> None:
        query, row = self._given(f"{stages} reduce $done = count;", values)
        self._batches[query].append(row)

    def _flush(self) -> None:
        for query, rows in self._batches.items():
            self._run(query, rows)
        self._batches.clear()

    def _run(self, query: str, rows: list[dict[str, Any]]) -> list[Any]:
        starts = range(0, len(rows), _ROWS_PER_QUERY)
        return [found for at in starts for found in ask(self._transaction, query, rows[at : at + _ROWS_PER_QUERY])]

    def _given(self, stages: str, values: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        types = (f"${name}: {v.type if isinstance(v, Node) else _VALUE_TYPES[type(v)]}" for name, v in values.items())
        row = {name: self._concept(value) if isinstance(value, Node) else value for name, value in values.items()}
        return f"given {', '.join(types)}; {stages}", row

    def _concept(self, node: Node) -> Any:
        if not node.iid:
            return self._inserted[node]
        if node.type not in self._stored:
            concepts = (row.get("x") for row in ask(self._transaction, f"match $x isa {node.type};"))
            self._stored[node.type] = {concept.get_iid(): concept for concept in concepts}
        return self._stored[node.type][node.iid]


def _is_list(value: Any) -> bool:
    return isinstance(value, list)


def _values(value: Any) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]
