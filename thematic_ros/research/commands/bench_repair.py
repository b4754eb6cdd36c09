"""Time the repair on SCOUT's turns, beside Whisper-base on the same turns as synthetic speech."""

from argparse import ArgumentParser, Namespace

from thematic_ros.cli.output import print_json, print_table, progress
from thematic_ros.research.corpora.scout import load_scout_pairs
from thematic_ros.speech.availability import require_extra


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--format", choices=("table", "json"), default="table")


def run(arguments: Namespace) -> None:
    require_extra("asr-bench")
    from thematic_ros.research.benchmarks.repair_speed import timings

    with progress("Timing"):
        found = timings(load_scout_pairs())
    if arguments.format == "json":
        print_json({percentile: timing._asdict() for percentile, timing in found.items()})
        return
    rows = (
        [percentile, f"{1e3 * ours:.0f}", f"{1e3 * theirs:.0f}", f"1/{theirs / ours:.0f}"]
        for percentile, (ours, theirs) in found.items()
    )
    header = ("Percentile", "Repair", "Whisper-base", "Ratio")
    print_table("Milliseconds of processor time for a turn", header, rows)
