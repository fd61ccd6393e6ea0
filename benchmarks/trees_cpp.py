"""Run the same trees in BehaviorTree.CPP and in py_trees, with the same failures, and compare all that they do.

usage: python benchmarks/trees_cpp.py DATA BRIDGE [--cases 70] [--deliveries 30] [--runs 6] [--seed 0]

BRIDGE is btcpp_bridge.cpp, compiled. Its leaves follow the rules of docs/reference/exports.md, from the XML and
the scene alone. The first run of a tree has no failure. In the others, each try of a skill fails by chance.
"""

import argparse
import random
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, islice, repeat
from pathlib import Path
from urllib.parse import unquote

from problems import Case, engine_for, solved_cases, solved_deliveries

from affordkit import Step
from affordkit.engine.exports.trees.export import BehaviourTree

SLOTS = ("object", "part", "instrument", "destination")
STEP_PORTS = "object,part,instrument,destination,preposition,sets,until,box,point,affordance"
CONDITION_PORTS = "object,part,state,value,other"

Tried = list[tuple[str | None, ...]]


class Leaves:
    """A robot without sensors."""

    def __init__(self, scene: Case | list, works: Callable[[], bool]) -> None:
        self.tried: Tried = []
        self._works, self._expected = works, dict[tuple[str | None, ...], bool]()
        objects = scene["objects"] if isinstance(scene, dict) else scene
        self._start = scene.get("robot", {}).get("at") if isinstance(scene, dict) else None
        self._scene = {each["id"]: each for each in objects if isinstance(each, dict)}

    def tick(self, tag: str, ports: dict[str, str]) -> bool:
        if tag not in ("Check", "Expect"):
            verb = ports["verb"] if tag == "Confirm" else tag.removesuffix("Skill")
            self.tried.append((verb.replace(" ", "").lower(), *map(ports.get, SLOTS)))
            return self._works()
        key, value = tuple(map(ports.get, ("object", "part", "state", "other"))), ports["value"] == "true"
        if tag == "Expect":
            self._expected[key] = value
            return True
        known = self._expected.get(key, self._in_scene(*key))
        return ports["if_unknown"] == "pass" if known is None else known == value

    def _in_scene(self, id_: str, part: str | None, state: str, other: str | None) -> bool | None:
        if id_ == "robot" and state in ("standing at", "in room"):
            return self._start and self._start == other  # In these buildings it starts at a room itself.
        if part or not (thing := self._scene.get(id_)):
            return None
        place = thing.get("at") or thing.get("held_by")
        if state in ("held", "at"):
            return place == ("robot" if state == "held" else other)
        given = thing.get("state", {}).get(state)
        return given == other if other and given is not None else given


def in_cpp(bridge: subprocess.Popen[str], file: Path, tree: BehaviourTree, leaves: Leaves) -> tuple[str, Tried]:
    tags = [f"{verb.title().replace(' ', '')}:{STEP_PORTS}" for verb in tree.verbs]
    tags += [f"Confirm:actor,verb,{STEP_PORTS}", f"Check:{CONDITION_PORTS},if_unknown", f"Expect:{CONDITION_PORTS}"]
    print(file, *tags, sep="\t", file=bridge.stdin, flush=True)
    while not (line := bridge.stdout.readline().rstrip("\n") or "=CRASHED").startswith("="):
        tag, *pairs = line.split("\t")
        ports = {name: unquote(value) for name, _, value in (pair.partition("=") for pair in pairs)}
        print(int(leaves.tick(tag, ports)), file=bridge.stdin, flush=True)
    return line[1:], leaves.tried


def in_py_trees(tree: BehaviourTree, works: Callable[[], bool]) -> tuple[str, Tried]:
    tried: Tried = []

    def skill(step: Step) -> bool:
        tried.append((step.verb.replace(" ", ""), *(getattr(step, slot) for slot in SLOTS)))
        return works()

    root = tree.to_py_trees(dict.fromkeys(tree.verbs, skill), confirm=skill)
    root.tick_once()
    return root.status.name, tried


def outcomes(tree: BehaviourTree, runs: int, chance: random.Random) -> Iterator[list[bool]]:
    """Whether each try works, with about one failure in the length of the plan and never none but at first."""
    yield []
    length = max(len(tree.answer.plans[0].steps), 1)
    for _ in range(runs - 1):
        yield [True] * chance.randrange(length) + [False] + [chance.random() > 0.5 / length for _ in range(2 * length)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder with household.jsonl")
    parser.add_argument("bridge")
    for name, default in {"cases": 70, "deliveries": 30, "runs": 6, "seed": 0}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    household = islice(solved_cases(options.data / "household.jsonl", options.seed), options.cases)
    cases, counts = [*household, *islice(solved_deliveries(options.seed), options.deliveries)], Counter[str]()
    bridge = subprocess.Popen([options.bridge], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    with bridge, tempfile.TemporaryDirectory() as folder:
        for case in cases:
            tree, differences = engine_for(case).to_tree(case["goal"], scene=case["scene"]), 0
            (file := Path(folder, "tree.xml")).write_text(tree.to_xml(), encoding="utf-8")
            for script in outcomes(tree, options.runs, random.Random(case["id"])):
                theirs = in_cpp(bridge, file, tree, Leaves(case["scene"], chain(script, repeat(True)).__next__))
                ours = in_py_trees(tree, chain(script, repeat(True)).__next__)
                counts.update(runs=1, same=theirs == ours)
                counts[f"{ours[0].lower()} {'after a failure' if script else 'undisturbed'}"] += 1
                if theirs != ours:
                    differences += 1
                    print(f"{case['id']}: {case['goal']!r}:", *(f"{s} in {len(t)} steps" for s, t in (theirs, ours)))
            counts["alike"] += not differences
    print(f"trees that try the same steps and end alike in every run: {counts['alike']} of {len(cases)}   target: all")
    print(dict(counts))
    sys.exit(counts["alike"] != len(cases))


if __name__ == "__main__":
    main()
