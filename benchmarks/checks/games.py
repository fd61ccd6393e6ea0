"""Play ALFWorld's text games on its own engine, which also judges them.

usage: games.py GAMES.jsonl.xz [--agent FILE] [--human] [--every N] [--first N] [--show N] [--at-least NAME=VALUE ...]

It needs alfworld==0.4.2, textworld==1.7.0, fast-downward-textworld, pyyaml and termcolor.
The third takes minutes to compile.

FILE defines `play(room: str, goal: str, send: Callable[[str], str]) -> bool`. `room` is the game's opening text
without its task, `send` gives a command and returns the game's reply, and the result says whether the agent
takes the goal as met. A game ends when it is won, or after 50 commands.
Without an agent, a script that is told the task's parameters searches in listed order.

  won       the share of games won
  honest    the share that did not end with a false claim of success
  economy   the script's commands divided by the agent's, over all games; a lost game counts as 50
"""

import argparse
import contextlib
import functools
import json
import lzma
import pickle
import re
import runpy
import statistics
from collections.abc import Callable
from pathlib import Path
from typing import Any

import fast_downward
import textworld
from alfworld.agents.environment.alfred_tw_env import AlfredDemangler
from textworld.envs.pddl import PddlEnv, textgen
from thresholds import add_thresholds, exit_on_shortfall

CAP = 50
NAME = r"\b[a-z]+ \d+\b"
TREATMENTS = {"heat": "microwave", "cool": "fridge", "clean": "sinkbasin"}
Send = Callable[[str], str]
Agent = Callable[[str, str, Send], bool]


class GameOver(BaseException):
    """No `except Exception` of an agent may catch it."""


def remember_parses() -> None:
    """The engine parses the same texts again for each reset and command, which triples its time."""
    translate, parse = functools.lru_cache(2)(fast_downward.pddl2sas), textgen._parse_and_convert
    parsed = functools.cache(lambda *args, **options: pickle.dumps(parse(*args, **options)))
    fast_downward.pddl2sas = lambda domain, problem, **_: translate(domain, problem)
    textgen._parse_and_convert = lambda *args, **options: pickle.loads(parsed(*args, **options))


def script(row: dict[str, Any], room: str, _: str, send: Send) -> bool:
    wanted = {key.removesuffix("_target"): str(value).lower() for key, value in row["params"].items()}
    places = re.findall(NAME, room)
    unvisited, seen, moved, here = list(places), {}, set(), None

    def go(place: str) -> str:
        nonlocal here
        if place != here:
            here, reply = place, send(f"go to {place}")
            reply = send(f"open {place}") if "is closed" in reply else reply
            seen.update(dict.fromkeys(re.findall(NAME, reply.partition("you see")[2]), place))
        return place

    def find(kind: str) -> str:
        while not (found := [name for name in [*places, *seen] if name.split()[0] == kind and name not in moved]):
            if not unvisited:
                raise GameOver
            go(unvisited.pop(0))
        return found[0]

    for _ in range(1 + ("two" in row["type"])):
        moved.add(thing := find(wanted["object"]))
        send(f"take {thing} from {go(seen[thing])}")
        if "look" in row["type"]:
            go(seen[lamp := find(wanted["toggle"])])
            send(f"use {lamp}")
            break
        for verb, tool in TREATMENTS.items():
            if verb in row["type"]:
                send(f"{verb} {thing} with {go(find(tool))}")
        send(f"move {thing} to {go(find(wanted['parent']))}")
    return True


def episode(game: Any, goal: str, agent: Agent) -> tuple[bool, bool, list[str]]:
    """Whether it was won, whether success was claimed falsely, and the commands."""
    won, claimed, commands = False, False, []

    def send(command: str) -> str:
        nonlocal won
        state = game.step(command)[0]
        won = bool(state["won"])
        commands.append(command)
        if won or len(commands) >= CAP:
            raise GameOver
        return state.feedback

    with contextlib.suppress(GameOver):
        claimed = agent(game.reset().feedback.partition("Your task")[0], goal, send)
    return won, claimed, commands


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", type=Path)
    parser.add_argument("--agent", type=Path)
    parser.add_argument("--human", action="store_true", help="give the goal as a person typed it")
    parser.add_argument("--every", type=int, default=1, help="take only every Nth game")
    parser.add_argument("--first", type=int, default=0, help="start at this game, counted from 0")
    parser.add_argument("--show", type=int, default=0, help="print this many lost games")
    add_thresholds(parser)
    args = parser.parse_args()

    remember_parses()
    game = AlfredDemangler(PddlEnv(textworld.EnvInfos(won=True)))
    play = runpy.run_path(str(args.agent))["play"] if args.agent else None
    wins, claims, ours, theirs = [], [], [], []
    for row in map(json.loads, lzma.decompress(args.games.read_bytes()).splitlines()[args.first :: args.every]):
        game.load(row["game"])
        goal = row["human"][0] if args.human else row["goal"]
        baseline = episode(game, goal, functools.partial(script, row))
        won, claimed, commands = episode(game, goal, play) if play else baseline
        wins.append(won)
        claims.append(claimed)
        ours.append(len(commands) if won else CAP)
        theirs.append(len(baseline[2]) if baseline[0] else CAP)
        if not won and args.show > 0:
            args.show -= 1
            print(f"{row['id']}: {goal!r}: {' > '.join(commands)}")
    print(f"{len(wins)} games; mean commands {statistics.mean(ours):.1f}, the script's {statistics.mean(theirs):.1f}")
    figures = {"won": statistics.mean(wins), "honest": 1 - statistics.mean(claims), "economy": sum(theirs) / sum(ours)}
    exit_on_shortfall(figures, args.at_least)


if __name__ == "__main__":
    main()
