"""Check that an utterance costs the same however long the dialogue, and that learning is linear."""

from argparse import ArgumentParser, Namespace

from thematic_ros.cli.options import check_limits
from thematic_ros.cli.output import print_json, print_table, progress
from thematic_ros.cli.sources import load_source
from thematic_ros.prediction import load_model
from thematic_ros.research.benchmarks.scaling import SPAN, learning_seconds, seconds_an_utterance


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--model", default="default")
    parser.add_argument("--turns", type=int, default=100_000, help="the long dialogue's length")
    parser.add_argument("--format", choices=["table", "json"], default="table")


def run(arguments: Namespace) -> None:
    check_limits(arguments, turns=(SPAN, 100_000_000))
    model, dialogues = load_model(arguments.model), load_source("apollo17")
    with progress("Predicting", arguments.turns) as advance:
        short, long = seconds_an_utterance(model, dialogues, arguments.turns, advance)
    with progress("Learning"):
        learning = learning_seconds(model, dialogues)
    timings = {
        "prediction": {SPAN: short, arguments.turns: long},
        "learning": {size: seconds / size for size, seconds in learning.items()},
    }
    if arguments.format == "json":
        print_json({"seconds_an_utterance": timings})
        return
    rows = [
        [job, f"{size:,}", f"{each * 1000:.3f}", f"{each / next(iter(own.values())):.2f}"]
        for job, own in timings.items()
        for size, each in own.items()
    ]
    print_table("CPU time an utterance", ["", "utterances", "ms", "against the smallest"], rows)
