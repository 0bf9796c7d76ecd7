"""`python -m tests.benchmarks [NAME...]` runs each `bench_NAME.py` here, or those that are named.

Such a module has a `measure()` that yields rows. The exit code is 1 if a row misses its target.
"""

import argparse
import os
import sys
from importlib import import_module
from pathlib import Path

from tests.benchmarks.report import HEADINGS, SHORT, line, machine

NAMES = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(NAMES)}; all by default")
    parser.add_argument("--short", action="store_true", help="a tenth of the games and clicks for the bot")
    arguments = parser.parse_args()
    names = arguments.names or NAMES
    if arguments.short:
        os.environ[SHORT] = "yes"
    if unknown := [name for name in names if name not in NAMES]:
        parser.error(f"no benchmark {unknown[0]!r}; there are: {', '.join(NAMES)}")
    print(machine(), "", line(*HEADINGS), line(*["---"] * len(HEADINGS)), sep="\n")
    missed = False
    for name in names:
        for row in import_module(f"tests.benchmarks.bench_{name}").measure():
            print(row, flush=True)
            missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
