"""Run the exported behaviour trees in py_trees, on the problems of planners.py.

usage: python benchmarks/trees.py DATA [--cases 200] [--seed 0]

Each tree runs once with skills that all work, and then once for each chain of its plan, whose last step always fails.
Wherever replanning gets round that failure and tidies up, the tree should too. Whatever it does must pass `check`.
"""

import argparse
import sys
from collections import Counter
from itertools import islice
from pathlib import Path

from problems import Case, engine_for, solved_cases

from affordkit import Engine, Step
from affordkit.engine.exports.trees.export import BehaviourTree


def chains(engine: Engine, steps: tuple[Step, ...]) -> list[tuple[Step, ...]]:
    size = len(engine.graph.affordance(steps[0].affordance).steps) if steps else 0
    return [steps[:size], *chains(engine, steps[size:])] if steps else []


def tick(engine: Engine, tree: BehaviourTree, broken: Step | None) -> tuple[bool, list[Step]]:
    """Whether the tree succeeds, and the steps of the chains that it ends."""
    ended: list[Step] = []

    def skill(step: Step) -> bool:
        ended.append(step)
        if step == broken:
            del ended[-len(engine.graph.affordance(step.affordance).steps) :]
        return step != broken

    root = tree.to_py_trees(dict.fromkeys(tree.verbs, skill), confirm=skill)
    root.tick_once()
    return root.status.name == "SUCCESS", ended


def replanning_succeeds(engine: Engine, case: Case, broken: Step) -> bool:
    execution = engine.execute(case["goal"], scene=case["scene"], retries=0)
    while step := execution.step:
        execution.failed() if step == broken else execution.done()
    return execution.status == "succeeded" and not execution.untidy


def trial(case: Case) -> Counter[str]:
    engine, goal, scene = engine_for(case), case["goal"], case["scene"]
    tree = engine.to_tree(goal, scene=scene)
    steps = tree.answer.plans[0].steps
    counts = Counter(trees=1, whole=tick(engine, tree, None) == (True, list(steps)))
    for broken in dict.fromkeys(chain[-1] for chain in chains(engine, steps) if chain[-1] not in chain[:-1]):
        succeeded, ended = tick(engine, tree, broken)
        valid = engine.check(ended, scene=scene, goal=goal if succeeded else None).valid
        avoidable = succeeded or replanning_succeeds(engine, case, broken)
        counts.update(runs=1, valid=valid, avoidable=avoidable, avoided=succeeded)
        if not valid or avoidable != succeeded:
            print(f"{case['id']}: {goal!r}: {'no fallback' if valid else 'not valid'} after '{broken}' fails")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder with household.jsonl and scenarios.jsonl")
    parser.add_argument("--cases", type=int, default=200, help="how many solved household cases")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    household = islice(solved_cases(options.data / "household.jsonl", options.seed), options.cases)
    cases = [*solved_cases(options.data / "scenarios.jsonl", options.seed), *household]
    counts = sum(map(trial, cases), Counter[str]())
    print(f"trees that run to success by the best plan: {counts['whole']} of {counts['trees']}   target: all")
    print(f"with a failing skill, what it does is valid: {counts['valid']} of {counts['runs']}   target: all")
    print(f"a fallback succeeds where any plan can: {counts['avoided']} of {counts['avoidable']}")
    sys.exit((counts["whole"], counts["valid"]) != (counts["trees"], counts["runs"]))


if __name__ == "__main__":
    main()
