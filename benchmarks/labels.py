"""How many of the class names of detectors and simulators get a class.

usage: labels.py FOLDER [--list]

FOLDER holds one text file for each vocabulary, with a label on each line. Whether a class is the right one
takes reading: --list prints each label that got none, or one that is not spelled like it.
"""

import argparse
from pathlib import Path

from affordkit.knowledge import words
from affordkit.knowledge.graph import builtin_graph


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--list", action="store_true")
    args = parser.parse_args()
    if not (files := sorted(args.folder.glob("*.txt"))):
        parser.error(f"{args.folder} has no .txt file")

    names = builtin_graph().names
    print("| Vocabulary | labels | with a class | of these, as an assumption |")
    for file in files:
        labels = [line for line in file.read_text(encoding="utf-8").splitlines() if line.strip()]
        readings = [names.read(label) for label in labels]
        found = [read for read in readings if read.kind]
        doubtful = sum(not read.exact for read in found)
        print(f"| {file.stem} | {len(labels)} | {len(found) / max(len(labels), 1):.3f} | {doubtful} |")
        for label, read in zip(labels, readings, strict=True) if args.list else ():
            if not read.kind or not words.key(label).startswith(words.key(read.kind)):
                print(f"    {label} -> {read.kind or 'none'}{'' if read.exact else '?'}")


if __name__ == "__main__":
    main()
