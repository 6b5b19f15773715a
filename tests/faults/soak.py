"""`make soak`: the long form of test_storm.py. It fails, or prints its figures."""

import argparse
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path

from tests.faults.storm import Storm
from tests.support.postgres import Cluster
from tests.support.servers import Site

# Faults and moves.
SIZES = {"postgresql": (100, 100_000), "sqlite": (30, 20_000)}


def soak(database, faults, moves, seed):
    print(f"{database}, seed {seed} ", end="", flush=True)
    started = time.monotonic()
    with (
        Cluster() if database == "postgresql" else nullcontext() as cluster,
        tempfile.TemporaryDirectory(prefix="gofish-soak-") as folder,
        Site(Path(folder), cluster and cluster.url) as site,
    ):
        storm = Storm(site, cluster, seed, tables=8)
        figures = storm.run(faults, moves, report=lambda: print(".", end="", flush=True))
    print(f" passed in {time.monotonic() - started:.0f} s")
    for name, number in [*sorted(storm.struck.items()), *sorted(figures.items())]:
        print(f"{number:>10,}  {name.replace('_', ' ')}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=SIZES, help="both, unless given")
    parser.add_argument("--faults", type=int)
    parser.add_argument("--moves", type=int)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    for database, (faults, moves) in SIZES.items():
        if given.database in (None, database):
            soak(database, given.faults or faults, given.moves or moves, given.seed)
