"""Split a file of requests into two thirds to work on and a third to put aside, by a hash of the wording.

usage: split_requests.py CASES.jsonl FOLDER

It writes FOLDER/worked.jsonl and FOLDER/aside.jsonl. Cases with the same wording stay together, and so do twins.
A set of under 60 cases is too small to split, so it is in both files whole.
"""

import argparse
import hashlib
import json
import re
from collections import Counter
from pathlib import Path
from typing import Any

SMALLEST_SPLIT = 60
Case = dict[str, Any]


def wording(case: Case) -> str:
    return " ".join(re.findall(r"\w+", case["goal"].lower()))


def families(cases: list[Case]) -> dict[str, str]:
    """For each wording, the first in the alphabet of those that twins tie it to."""
    by_id, leader = {case["id"]: case for case in cases}, {wording(case): wording(case) for case in cases}

    def find(text: str) -> str:
        while leader[text] != text:
            text = leader[text]
        return text

    for case in cases:
        if twin := by_id.get(case.get("pair")):
            first, second = sorted((find(wording(case)), find(wording(twin))))
            leader[second] = first
    return {text: find(text) for text in leader}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path)
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()

    cases = [json.loads(line) for line in args.cases.read_text(encoding="utf-8").splitlines()]
    sizes, family = Counter(case["set"] for case in cases), families(cases)
    parts: dict[str, list[Case]] = {"worked": [], "aside": []}
    for case in cases:
        is_aside = int(hashlib.sha256(family[wording(case)].encode()).hexdigest(), 16) % 3 == 0
        for name in parts if sizes[case["set"]] < SMALLEST_SPLIT else ["aside" if is_aside else "worked"]:
            parts[name].append(case)
    args.folder.mkdir(parents=True, exist_ok=True)
    for name, part in parts.items():
        (args.folder / f"{name}.jsonl").write_text("".join(json.dumps(case) + "\n" for case in part), encoding="utf-8")
        print(name, dict(sorted(Counter(case["set"] for case in part).items())))


if __name__ == "__main__":
    main()
