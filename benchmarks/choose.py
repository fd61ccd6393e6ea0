"""Five-way accuracy of ranking by source: on the questions that it was tuned on, on the rest, and cross-validated.

usage: choose.py DATA WORK [--wordnet PATH] [--only NAME ...]

A third of each set's goals, picked by their digests, is put aside with all their questions. Do not read those.
Cross-validation fits the weights of the signs afresh, in five folds of goals. It needs SciPy.
WORK keeps the ingested stores and the vectors, for the next run.
"""

import argparse
import hashlib
import json
import os
from pathlib import Path
from unittest.mock import patch

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from affordkit import Engine, ingest
from affordkit.knowledge.facts import FactStore
from affordkit.ranking.defaults import fetch_model
from affordkit.ranking.scoring import ScoredObject

SOURCES = ("conceptnet", "webchild", "wikipedia", "wordnet")
ROWS = {
    "packs": ((), False),
    **{f"packs + {source}": ((source,), False) for source in SOURCES},
    "packs + all four": (SOURCES, False),
    "packs + similarity": ((), True),
    "everything": (SOURCES, True),
}
FOLDS = 5
NOISE = 0.15
"""The share of questions whose answer is taken to be arbitrary, so that they do not drag the weights."""
SHRINKAGE = 1e-4


def goal_numbers(cases):
    """For each question, the place of its goal among its set's goals, in an order that is as good as random."""
    goals = sorted({(case["set"], hashlib.sha256(case["goal"].encode()).hexdigest(), case["goal"]) for case in cases})
    sets = [name for name, _, _ in goals]
    places = {(name, goal): n - sets.index(name) for n, (name, _, goal) in enumerate(goals)}
    return np.array([places[case["set"], case["goal"]] for case in cases])


def answered(engine, case):
    """Whether the best choice is the right one, and each choice's signs."""
    with patch.object(ScoredObject, "score", autospec=True, side_effect=ScoredObject.score) as score:
        best = engine.rank(case["goal"], sorted(case["choices"]))[0].object
    scored = dict(zip(sorted(set(case["choices"])), (call.args[0] for call in score.call_args_list), strict=True))
    return best == case["answer"], [list(scored[choice].signs().values()) for choice in sorted(case["choices"])]


def fitted(signs, answers):
    def loss(weights):
        chances = softmax(signs @ weights, axis=1)[np.arange(len(answers)), answers]
        return -np.log((1 - NOISE) * chances + NOISE / signs.shape[1]).mean() + SHRINKAGE * weights @ weights

    return minimize(loss, np.zeros(signs.shape[2]), method="L-BFGS-B").x


def cross_validated(signs, answers, folds):
    right = np.zeros(len(answers), bool)
    for held in (folds == fold for fold in range(FOLDS)):
        right[held] = (signs[held] @ fitted(signs[~held], answers[~held])).argmax(1) == answers[held]
    return right


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--only", nargs="+", choices=ROWS, default=list(ROWS))
    args = parser.parse_args()
    paths = {
        "conceptnet": args.data / "conceptnet/everyday-assertions.csv.gz",
        "webchild": args.data / "webchild",
        "wikipedia": args.data / "wikipedia/leads.xml.bz2",
        "wordnet": args.wordnet,
    }
    cases = [json.loads(line) for line in (args.data / "choose.jsonl").read_text(encoding="utf-8").splitlines()]
    sets, numbers = np.array([case["set"] for case in cases]), goal_numbers(cases)
    answers = np.array([sorted(case["choices"]).index(case["answer"]) for case in cases])
    names, aside = list(dict.fromkeys(sets)), numbers % 3 == 0

    def by_set(right, among=True):
        return [right[(sets == name) & among].mean() for name in names]

    print("| Knowledge |", " | ".join(names), "| put aside | tuned on | all | cross-validated |")
    for name in args.only:
        sources, similarity = ROWS[name]
        os.environ["AFFORDKIT_HOME"] = str(args.work / ("-".join(sources) or "packs"))
        os.environ["AFFORDKIT_EMBEDDER"] = "" if similarity else "none"
        for source in sources:
            if source not in FactStore().counts():
                getattr(ingest, f"ingest_{source}")(paths[source])
        if similarity:
            fetch_model()
        engine = Engine()
        right, signs = map(np.array, zip(*(answered(engine, case) for case in cases), strict=True))
        refitted = cross_validated(signs, answers, numbers % FOLDS)
        means = map(np.mean, (by_set(right, aside), by_set(right, ~aside), by_set(right), by_set(refitted)))
        print(f"| {name} |", " | ".join(f"{figure:.3f}" for figure in (*by_set(right, aside), *means)), "|", flush=True)


if __name__ == "__main__":
    main()
