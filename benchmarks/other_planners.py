"""Give the exports without costs to pyperplan, to PlanSys2's parser and to POPF.

usage: python benchmarks/other_planners.py DATA [--cases 70] [--deliveries 30] [--parser PROGRAM]... [--popf PROGRAM]

It needs pyperplan. --parser is the `parser` program of plansys2_pddl_parser. Each plan goes through `export.steps`
as it was printed, and then through `check` with the goal.
"""

import argparse
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import islice
from pathlib import Path

from problems import Case, engine_for, solved_cases, solved_deliveries

from affordkit import InputError
from affordkit.engine.exports.pddl.export import PddlExport

PYPERPLAN = [sys.executable, "-m", "pyperplan", "--search", "gbf", "--heuristic", "hff"]
TIME_LIMIT_S = 60


def run(command: list[str], export: PddlExport) -> str:
    """The plan file that it wrote, or else what it printed."""
    with tempfile.TemporaryDirectory() as folder:
        domain, problem, _ = export.write(folder)
        try:
            done = subprocess.run(
                [*command, domain, problem], capture_output=True, text=True, timeout=TIME_LIMIT_S, check=False
            )
        except subprocess.TimeoutExpired:
            return "timed out"
        solution = Path(f"{problem}.soln")
        return solution.read_text() if solution.exists() else done.stderr if done.returncode else done.stdout


def plan_fault(case: Case, export: PddlExport, command: list[str]) -> str | None:
    try:
        steps = export.steps(printed := run(command, export))
    except InputError as error:
        return f"{error} {printed[-100:]!r}"
    verdict = engine_for(case).check(steps, scene=case["scene"], goal=case["goal"])
    return None if verdict.valid else f"{verdict.faults[0].reason}: {verdict.faults[0]}"


def parser_fault(export: PddlExport, parser: str) -> str | None:
    """The parser prints what it has read, and all must be there."""
    printed, written = run([parser], export).lower(), export.domain + export.problem
    marks = (":durative-action ", "at start", "at end", ":goal")
    lost = [mark for mark in marks if printed.count(mark) != written.count(mark)]
    return f"differs in {lost}: {printed[-200:]!r}" if lost else None


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    arguments.add_argument("data", type=Path, help="the folder with household.jsonl")
    arguments.add_argument("--cases", type=int, default=70, help="how many solved household cases")
    arguments.add_argument("--deliveries", type=int, default=30)
    arguments.add_argument("--seed", type=int, default=0)
    arguments.add_argument("--parser", action="append", default=[])
    arguments.add_argument("--popf")
    options = arguments.parse_args()
    household = islice(solved_cases(options.data / "household.jsonl", options.seed), options.cases)
    cases, passed = [*household, *islice(solved_deliveries(options.seed), options.deliveries)], Counter[str]()
    for case in cases:
        plain = engine_for(case).to_pddl(case["goal"], scene=case["scene"], costs=False)
        durative = engine_for(case).to_pddl(case["goal"], scene=case["scene"], durative=True)
        faults = {"pyperplan's plan passes check": plan_fault(case, plain, PYPERPLAN)}
        faults |= {f"{parser} reads it": parser_fault(durative, parser) for parser in options.parser}
        if options.popf:
            faults["POPF's plan passes check"] = plan_fault(case, durative, [options.popf])
        for what, fault in faults.items():
            passed[what] += not fault
            if fault:
                print(f"{case['id']}: {case['goal']!r}: not so that {what}: {fault}", flush=True)
    for what, number in passed.items():
        print(f"{what}: {number} of {len(cases)}   target: all")
    sys.exit(any(number < len(cases) for number in passed.values()))


if __name__ == "__main__":
    main()
