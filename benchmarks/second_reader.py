"""What a language model makes of the requests that the grammar refuses.

usage: second_reader.py CASES.jsonl MODEL [SAMPLE]

The answers are judged as in checks/wishes.py. MODEL runs in this process.
"""

import json
import random
import statistics
import sys
import time
from collections import Counter
from importlib import import_module
from pathlib import Path

from affordkit import Engine
from affordkit.ingest.drafting.local import LocalModel


def main(path: str, name: str, sample: str = "30") -> None:
    sys.path.insert(0, str(Path(__file__).with_name("checks")))
    judge, plain = import_module("wishes").judge, Engine()
    cases = [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]
    refused = [case for case in cases if plain.ask(case["goal"], scene=case["scene"], k=1).status == "not_understood"]
    chosen = random.Random(0).sample(refused, min(int(sample), len(refused)))
    engine, verdicts, seconds = Engine(language_model=LocalModel(name, max_tokens=300)), Counter[str](), []
    for case in chosen:
        start = time.perf_counter()
        answer = engine.ask(case["goal"], scene=case["scene"], k=1)
        seconds.append(time.perf_counter() - start)
        verdicts[judge(answer.to_dict(), case)[0] if answer.read_by else "not read"] += 1
        print(dict(verdicts), file=sys.stderr)
    print(
        f"{name}: {len(chosen)} of {len(refused)} refused, {dict(verdicts)}, median {statistics.median(seconds):.0f} s"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
