"""Play seeded fetch tasks in pyrobosim, and judge each by the simulator's own state. Needs pyrobosim 5.0.1.

The robot knows the map and what is shut. It knows neither the locks nor where any object is.
After every ten tasks comes one more that cannot be done, since the object's room is locked.
"""

import argparse
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache

from pyrobosim_agent import PACK, PROFILE, Agent
from pyrobosim_tasks import task

from affordkit import Engine


@dataclass(frozen=True)
class Played:
    possible: bool
    right: bool
    false_success: bool
    tidy: bool
    steps: list[str]
    summary: str


@cache
def engine() -> Engine:
    return Engine(robot=PROFILE, packs=[PACK], outcomes=False)


def play(seed: int, possible: bool) -> Played:
    given = task(seed, possible=possible)
    execution, steps = Agent(given.robot).play(engine(), given.goal)
    right = execution.status == ("succeeded" if possible else "stuck") and given.is_done == possible
    ending = "; ".join([execution.status, *execution.answer.hints, *given.untidy])
    summary = f"{seed}{'' if possible else ' (impossible)'}, {given.goal}: {ending}"
    return Played(
        possible, right, execution.status == "succeeded" and not given.is_done, not given.untidy, steps, summary
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=lambda text: range(*map(int, text.split(":"))), default="0:200", metavar="A:B")
    parser.add_argument("--jobs", type=int, default=4, help="pyrobosim sleeps after each drive, so several help")
    parser.add_argument("--steps", action="store_true", help="print the steps of each task that went wrong")
    args = parser.parse_args()
    cases, played = [*((seed, True) for seed in args.seeds), *((seed, False) for seed in args.seeds[::10])], []
    engine()  # Forked workers inherit it.
    with ProcessPoolExecutor(args.jobs) as pool:
        for each in pool.map(play, *zip(*cases, strict=True)):
            played.append(each)
            if not (each.right and each.tidy):
                print(each.summary, *(each.steps if args.steps else ()), sep="\n    ", flush=True)
    fair, unfair = ([each for each in played if each.possible == possible] for possible in (True, False))
    won, false_successes = sum(each.right for each in fair), sum(each.false_success for each in played)
    print(f"fetched            {won} of {len(fair)}")
    print(f"false successes    {false_successes}")
    print(f"impossible, stuck  {sum(each.right for each in unfair)} of {len(unfair)}")
    print(f"left tidy          {sum(each.tidy for each in played)} of {len(played)}")
    print(f"met a locked door  {sum('is locked' in ''.join(each.steps) for each in fair)} of {len(fair)}")
    print(f"steps, median      {statistics.median(len(each.steps) for each in fair):g}")
    return int(false_successes > 0 or won < 0.95 * len(fair))


if __name__ == "__main__":
    sys.exit(main())
