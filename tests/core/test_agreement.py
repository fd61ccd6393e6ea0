"""The search, `check` and `execute` agree with each other and with a simulator that tries everything."""

import math
from collections import Counter

import pytest
from core.simulator import TooLargeError
from core.workshops import typed, workshop

STATES = 400


def search_agrees(seed):
    """Gives the reasons against a move without which the best plan would be another."""
    shop = workshop(seed)
    engine, goal, simulator = shop.engine, typed(shop.goal), shop.simulator()
    answer = engine.ask(goal, scene=shop.scene)
    for plan in answer.plans:
        assert any(shop.goal.items() <= state for state in simulator.replay(plan)), "the simulator refuses a plan"
        verdict = engine.check(plan, scene=shop.scene, goal=goal)
        assert verdict.valid, f"check refuses a plan: {verdict}"
        assert verdict.probability == pytest.approx(plan.probability, abs=0.002), "check gives another probability"
    if answer.plans:
        execution, steps = engine.execute(goal, scene=shop.scene), []
        while execution.step and len(steps) < 100:
            steps.append(execution.step)
            execution.done()
        assert (execution.status, len(steps)) == ("succeeded", len(answer.plans[0].steps)), "execute differs"
    try:
        best = simulator.cheapest(shop.goal, states=STATES)
    except TooLargeError:
        return ["too large"]
    assert (answer.plans[0].cost if answer.plans else None) == best, "brute force differs"
    binding = [each for each in simulator.refusals if _matters(shop, each, best)]
    return [*binding, "solved" if best else "no steps"]


def _matters(shop, reason, best):
    try:
        return (
            reason not in ("held already", "hands") and shop.simulator([reason]).cheapest(shop.goal, states=60) != best
        )
    except TooLargeError:
        return False


def _walk(rng, simulator, prior, length):
    """Moves that can be made one after the other, and the state that they end in."""
    state, walk, moves = simulator.start, [], simulator.moves()
    for _ in range(length):
        options = (
            (move, after)
            for move in rng.sample(moves, len(moves))
            for after, _ in simulator.successors(state, *move, prior)
            if after != state
        )
        move, state = next(options, (None, state))
        walk += [move] if move else []
    return walk, state


def _mutated(rng, moves, others):
    moves, spot = list(moves), rng.randrange(len(moves) + 1)
    kind = rng.choice(["drop", "insert", "insert", "swap"])
    if kind == "swap":
        moves[spot : spot + 2] = moves[spot : spot + 2][::-1]
    else:
        moves[spot : spot + (kind == "drop")] = [rng.choice(others)] * (kind == "insert")
    return moves


def check_agrees(seed):
    """Walks at random, and asks for where the walk ends. Gives the reasons for which plans were refused."""
    shop = workshop(seed)
    rng, engine, simulator, seen = shop.rng, shop.engine, shop.simulator(), []
    walk, end = _walk(rng, simulator, simulator.priors({}), rng.randint(2, 7))
    changes = sorted(
        (key, value) for key, value in end - simulator.start if isinstance(key[0], str) and value != "origin"
    )
    if not changes:
        return seen
    goal = dict(rng.sample(changes, min(len(changes), 3)))
    prior, answer = simulator.priors(goal), engine.ask(typed(goal), scene=shop.scene)
    found = [readings[0] for plan in answer.plans[:1] for readings in simulator.chains(plan.steps)]
    plans = [walk, *(_mutated(rng, moves, simulator.moves()) for moves in (walk, found) for _ in range(2))]
    # A walk that overlooks one reason is often wrong for that reason alone.
    for reason in sorted(simulator.refusals.keys() - {"held already"}):
        plans.append(_walk(rng, shop.simulator([reason]), prior, 5)[0])
    for moves in filter(None, plans):
        steps = [step for move in moves for step in simulator.steps(*move)]
        said = [" ".join(filter(None, step.values())) for step in steps]
        judge = shop.simulator()
        possible = bool(judge.follow(moves, simulator.priors({})))
        verdict = engine.check(steps, scene=shop.scene)
        assert verdict.valid == possible, f"check differs: {said}: {verdict}"
        seen += ["accepted"] if possible else judge.refusals
        costs = [cost for state, cost in judge.follow(moves, prior).items() if goal.items() <= state]
        verdict = engine.check(steps, scene=shop.scene, goal=typed(goal))
        is_met = all(fault.reason == "unasked" for fault in verdict.faults)
        assert is_met == bool(costs), f"check differs on the goal: {goal}: {said}: {verdict}"
        if verdict.valid:
            assert verdict.probability == pytest.approx(math.exp(-min(costs) / 1e6), abs=0.002), (
                f"check's chance differs: {said}"
            )
            assert answer.plans, f"the search misses a plan: {goal}: {said}"
            assert answer.plans[0].cost <= min(costs), f"the search misses a better plan: {goal}: {said}"
            seen.append("bettered")
    return seen


def tally(agrees, seeds):
    """In how many seeds each form showed. A prohibition counts for each of its fields."""
    counts = Counter()
    for seed in seeds:
        try:
            seen = agrees(seed)
        except AssertionError as error:
            raise AssertionError(f"seed {seed}: {error}") from error
        counts.update({form for each in seen for form in _forms(each)})
    return counts


def _forms(reason):
    if not reason.startswith("rule: "):
        return [reason]
    how, *fields = reason.removeprefix("rule: ").split(", ")
    return [how, *(fields or ["object alone"])]


FORMS = {
    *("shut in", "shut in, deeper", "two hands"),
    *("payload", "payload, summed", "payload, nested", "capacity", "capacity, summed", "capacity, nested"),
    *("object alone", "verbs", "makes", "with", "when", "contents", "moved"),
}


def test_the_best_plan_equals_brute_force_passes_the_check_and_runs():
    rare = [70, 77, 85, 103, 136, 140, 154, 163, 184, 255, 275, 607]  # Seeds in which the rarer forms decide the plan.
    counts = tally(search_agrees, [*range(1, 66), *rare])
    assert counts["solved"] >= 30
    assert counts["too large"] <= 5
    assert not FORMS - counts.keys()


def test_check_agrees_with_the_simulator_and_the_search_finds_what_it_accepts():
    rare = [88, 91, 98, 105, 112, 119, 154]  # Seeds in which the rarer forms rule a plan out.
    counts = tally(check_agrees, [*range(80), *rare])
    assert counts["bettered"] >= 70
    assert not {form for form in FORMS if counts[form] < 2}
