"""Prints a random sample of the built-in packs' entries, for a reader to look for flaws in.

usage: pack_sample.py [--seed N] [--entries 200]

A class is shown with all that it inherits. An affordance or a rule is shown as it is written.
"""

import argparse
import json
import random
from collections import defaultdict

from affordkit.knowledge.graph import builtin_graph


def resolved(graph, known):
    uses = defaultdict(list)
    for use, holder, _ in graph.uses(known):
        uses[holder].append(use)
    fields = {
        "a heading": known.abstract,
        "names": known.names,
        "is a": [key for key in known.grades if key in graph.classes and key != known.name],
        "traits": [key + f" {grade:g}" * (grade < 1) for key, grade in known.grades.items() if key in graph.traits],
        "parts": list(known.parts),
        "part of": known.part_of,
        "measures": dict(known.measures),
        "state": dict(known.state),
        "uses, by where they come from": uses,
    }
    return {name: value for name, value in fields.items() if value}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--entries", type=int, default=200)
    arguments, graph = parser.parse_args(), builtin_graph()
    entries = {("class", name): resolved(graph, known) for name, known in graph.classes.items()}
    for pack in graph.packs:
        for kind, written in (("affordance", pack.affordances), ("rule", pack.prohibitions)):
            for name, entry in written.items():
                fields = entry.model_dump(mode="json", by_alias=True, exclude_defaults=True)
                entries[kind, name] = entries.get((kind, name), {}) | fields
    print(f"{arguments.entries} of {len(entries)} entries")
    for number, key in enumerate(random.Random(arguments.seed).sample(sorted(entries), arguments.entries), 1):
        print(f"{number}.", *key, json.dumps(entries[key], ensure_ascii=False).replace('"', ""))


if __name__ == "__main__":
    main()
