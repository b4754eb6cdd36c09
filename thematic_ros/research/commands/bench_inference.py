"""Time the thesis model's predictions against ProbLog's, and check that the two agree."""

from argparse import ArgumentParser, Namespace

from thematic_ros.cli.options import check_limits
from thematic_ros.cli.output import note, print_json, print_table, progress
from thematic_ros.cli.sources import load_source
from thematic_ros.offline.scoring import estimate
from thematic_ros.prediction import load_model
from thematic_ros.research.benchmarks.inference_speed import TOLERANCE, moments_of, timings

ENGINES = {
    "ours": "this engine, from the history",
    "unplanned": "this engine, planning every network afresh",
    "problog": "ProbLog, from the rules and evidence",
    "problog_ground": "ProbLog, from this engine's ground network",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--networks", type=int, default=100, metavar="N", help="Apollo turns to time (default: 100)"
    )
    parser.add_argument("--format", choices=["text", "json"], default="text")


def run(arguments: Namespace) -> int:
    check_limits(arguments, networks=(1, 10_000))
    model = load_model("thesis")
    moments = moments_of(model, load_source("apollo17"), arguments.networks)
    timed = []
    with progress("Timing", len(moments)) as advance:
        for timing in timings(model, moments):
            timed.append(timing)
            advance()
    difference = max(timing.difference for timing in timed)
    means = {e: 1000 * sum(getattr(t, e) for t in timed) / len(timed) for e in ENGINES}
    ratios = {e: estimate([(getattr(t, e), t.ours) for t in timed]) for e in ENGINES}
    if arguments.format == "json":
        engines = {e: {"milliseconds": means[e], "ratio": ratios[e]._asdict()} for e in ENGINES}
        print_json({"networks": len(timed), "largest_difference": difference, "engines": engines})
    else:
        print_table(
            f"CPU time for a prediction, on {len(timed)} Apollo 17 histories",
            ["engine", "mean (ms)", "times this engine's [95% interval]"],
            [(label, f"{means[e]:.3f}", f"{ratios[e]:.1f}") for e, label in ENGINES.items()],
        )
        print(f"Largest difference in a marginal: {difference:.1e}")
    if difference > TOLERANCE:
        note(f"The engines differ by more than {TOLERANCE:g}.")
    return int(difference > TOLERANCE)
