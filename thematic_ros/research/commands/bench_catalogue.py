"""Time a turn with 500 commands and 5,000 names, against 5 of each."""

from argparse import ArgumentParser, Namespace

from thematic_ros.cli.options import check_limits
from thematic_ros.cli.output import as_records, print_json, print_table, progress
from thematic_ros.research.benchmarks.catalogue_size import timings

SIZES = ((5, 5), (500, 5_000))


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--turns", type=int, default=1_000)
    parser.add_argument("--format", choices=["table", "json"], default="table")


def run(arguments: Namespace) -> None:
    check_limits(arguments, turns=(1, 1_000_000))
    with progress("Timing", arguments.turns) as advance:
        found = timings(SIZES, arguments.turns, advance)
    if arguments.format == "json":
        print_json(
            as_records({str(size[0]): each for size, each in zip(SIZES, found, strict=True)})
        )
        return
    rows = [
        [*size, f"{load:.2f}", f"{turn * 1000:.2f}", f"{turn / found[0].turn_seconds:.2f}", given]
        for size, (load, turn, given) in zip(SIZES, found, strict=True)
    ]
    header = ["commands", "names", "load, s", "a turn, ms", "against the small", "gave commands"]
    print_table("CPU time", header, rows)
