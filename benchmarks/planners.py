"""Check the PDDL export, and through it the search, against unified-planning and optimal Fast Downward.

usage: python benchmarks/planners.py DATA [--cases 200] [--seed 0] [--log FILE]

It needs the extra `fast-downward`. With --log, each result is kept in FILE and a second run goes on from there.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib.resources import files
from itertools import islice
from pathlib import Path

from problems import Case, engine_for, solved_cases
from pyparsing import ParserElement
from unified_planning.io import PDDLReader
from unified_planning.shortcuts import PlanValidator, get_environment

from affordkit import Status
from affordkit.engine.exports.pddl.export import PddlExport
from affordkit.schema.acting import NoPlanError

TIME_LIMIT_S = 300
SEARCH = "astar(pdb(cegar_pattern(max_pdb_size=1000000)))"
"""Optimal, as A* with any pattern database is. LM-cut takes minutes on some of these problems."""
PROVEN_UNSOLVABLE = (10, 11)


def exports(case: Case) -> list[PddlExport]:
    first = engine_for(case).to_pddl(case["goal"], scene=case["scene"])
    rest = (engine_for(case).to_pddl(case["goal"], scene=case["scene"], choice=n) for n in range(1, first.choices))
    return [first, *rest]


def cheapest(costs: list[int | str | None]) -> int | str | None:
    """The least cost over the goal's choices; None if none has a plan, and a text if a run ended otherwise."""
    return next((c for c in costs if isinstance(c, str)), min((c for c in costs if isinstance(c, int)), default=None))


def fast_downward_log(export: PddlExport, search: str = SEARCH) -> subprocess.CompletedProcess[str]:
    """Fast Downward's own driver on the written files."""
    with tempfile.TemporaryDirectory() as folder:
        domain, problem, _ = export.write(folder)
        driver = [sys.executable, str(files("up_fast_downward") / "downward/fast-downward.py")]
        arguments = ["--search-time-limit", str(TIME_LIMIT_S), str(domain), str(problem), "--search", search]
        return subprocess.run(driver + arguments, cwd=folder, capture_output=True, text=True, check=False)


def fast_downward(export: PddlExport) -> int | str | None:
    """The optimal cost."""
    run = fast_downward_log(export)
    if cost := re.search(r"Plan cost: (\d+)", run.stdout):
        return int(cost[1]) if len(export.steps(run.stdout)) % 100 == int(cost[1]) % 100 else "other steps"
    return None if run.returncode in PROVEN_UNSOLVABLE else f"exit {run.returncode}"


def compare(case: Case) -> Case:
    """Read and validate through unified-planning, and solve with Fast Downward."""
    best = engine_for(case).ask(case["goal"], scene=case["scene"]).plans[0]
    export, *others = exports(case)
    reader = PDDLReader()
    problem = reader.parse_problem_string(export.domain, export.problem)
    with PlanValidator(name="sequential_plan_validator") as validator:
        result = validator.validate(problem, reader.parse_plan_string(problem, "\n".join(export.plan or ())))
    return {
        "ours": best.cost,
        "validated": int(*result.metric_evaluations.values()) if result.status.name == "VALID" else "invalid",
        "same_steps": tuple(export.steps(export.plan)) == best.steps,
        "theirs": cheapest([*map(fast_downward, [export, *others])]),
    }


def variants(case: Case, seed: int) -> Iterator[tuple[str, Case]]:
    """The case without one object or one skill that its plan uses. Objects come first three times in four."""
    chance = random.Random(f"{seed} {case['id']}")
    steps = engine_for(case).ask(case["goal"], scene=case["scene"], k=1).plans[0].steps
    objects, robot = case["scene"]["objects"], case.get("robot", {})
    used = sorted({id_ for step in steps for id_ in (step.object, step.instrument, step.destination) if id_})
    verbs = sorted({step.verb for step in steps}) or ["push"]
    without_tool = [
        (id_, {**case, "scene": {"objects": [o for o in objects if id_ not in map(o.get, ("id", "part_of", "at"))]}})
        for id_ in chance.sample(used, len(used))
    ]
    without_skill = [
        (f"skill {verb}", {**case, "robot": {**robot, "lacks": [*robot.get("lacks", ()), verb]}})
        for verb in chance.sample(verbs, len(verbs))
    ]
    yield from (without_tool if chance.random() < 0.75 else []) + without_skill


def compare_variant(case: Case, seed: int) -> Case | None:
    """None where every variant is refused before there is a problem to export."""
    for lacking, variant in variants(case, seed):
        try:
            found = exports(variant)
        except NoPlanError:
            continue  # The goal names what was taken away, so there is no problem to solve.
        answer = found[0].answer
        ours = answer.plans[0].cost if answer.plans else "gave up" if answer.status is Status.SEARCH_LIMIT else None
        return {"lacking": lacking, "ours": ours, "theirs": cheapest([fast_downward(export) for export in found])}
    return None


def report(results: list[Case]) -> bool:
    whole, varied = [r["whole"] for r in results], [r["variant"] for r in results if r["variant"]]
    none = sum(r["ours"] is None for r in varied)
    counts = {
        "read, and our plan is valid at our cost": sum(r["validated"] == r["ours"] and r["same_steps"] for r in whole),
        "Fast Downward's optimum is our cost": sum(r["theirs"] == r["ours"] for r in whole),
        f"variants: the same cost or, as in {none}, no plan": sum(r["theirs"] == r["ours"] for r in varied),
    }
    for result in results:
        if any(result[part] and result[part]["theirs"] != result[part]["ours"] for part in ("whole", "variant")):
            print("differs:", json.dumps(result))
    totals = len(whole), len(whole), len(varied)
    for (what, count), total in zip(counts.items(), totals, strict=True):
        print(f"{what:<52}{count:>5} of {total}   target: all")
    return tuple(counts.values()) == totals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder with household.jsonl and scenarios.jsonl")
    parser.add_argument("--cases", type=int, default=200, help="how many solved household cases")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--log", type=Path)
    options = parser.parse_args()
    get_environment().credits_stream = None
    ParserElement.disable_memoization()  # It only slows the reading of PDDL.
    kept = options.log.read_text(encoding="utf-8").splitlines() if options.log and options.log.exists() else []
    known = {result["id"]: result for result in map(json.loads, kept)}
    household = islice(solved_cases(options.data / "household.jsonl", options.seed), options.cases)
    results = []
    for case in [*solved_cases(options.data / "scenarios.jsonl", options.seed), *household]:
        if not (result := known.get(case["id"])):
            result = {"id": case["id"], "whole": compare(case), "variant": compare_variant(case, options.seed)}
            if options.log:
                with options.log.open("a", encoding="utf-8") as log:
                    print(json.dumps(result), file=log)
        results.append(result)
    sys.exit(not report(results))


if __name__ == "__main__":
    main()
