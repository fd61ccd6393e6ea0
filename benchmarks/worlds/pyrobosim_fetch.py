"""Play seeded fetch tasks in pyrobosim, and judge each by the simulator's own state. Needs pyrobosim 5.0.1.

The robot knows the map and what is shut. It knows neither the locks nor where any object is.
After every ten tasks comes one more that cannot be done, since the object's room is locked.
"""

import argparse
import statistics
import sys

from pyrobosim_agent import PACK, PROFILE, Agent
from pyrobosim_tasks import task

from affordkit import Engine


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=lambda text: range(*map(int, text.split(":"))), default="0:200", metavar="A:B")
    parser.add_argument("--show", type=int, default=0, help="print the steps of this many tasks that went wrong")
    args = parser.parse_args()
    engine = Engine(robot=PROFILE, packs=[PACK], outcomes=False)
    won, refused, tidy, locks, steps, false_successes = [], [], [], [], [], 0
    for seed, possible in [*((seed, True) for seed in args.seeds), *((seed, False) for seed in args.seeds[::10])]:
        given = task(seed, possible=possible)
        execution, trace = Agent(given.robot).play(engine, given.goal)
        right = execution.status == ("succeeded" if possible else "stuck") and given.is_done == possible
        (won if possible else refused).append(right)
        false_successes += execution.status == "succeeded" and not given.is_done
        tidy.append(not given.untidy)
        if possible:
            steps.append(len(trace))
            locks.append(any("is locked" in line for line in trace))
        if (not right or given.untidy) and args.show:
            args.show -= 1
            ending = f"{execution.status} {execution.answer.hints} {given.untidy}"
            print(f"{seed}{'' if possible else ' (impossible)'}: {given.goal}", *trace, ending, sep="\n    ")
    print(f"fetched            {sum(won)} of {len(won)}")
    print(f"false successes    {false_successes}")
    print(f"impossible, stuck  {sum(refused)} of {len(refused)}")
    print(f"left tidy          {sum(tidy)} of {len(tidy)}")
    print(f"met a locked door  {sum(locks)} of {len(locks)}")
    print(f"steps, median      {statistics.median(steps):g}")
    return int(false_successes > 0 or statistics.fmean(won) < 0.95)


if __name__ == "__main__":
    sys.exit(main())
