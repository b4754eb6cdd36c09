"""Score and time the listener on public recordings of people, beside plain faster-whisper.

It scores only the recordings that `train listener` leaves out, but for AN4's single words.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from thematic_ros.cli.options import check_limits
from thematic_ros.cli.output import print_json, progress
from thematic_ros.research.commands.bench_asr import (
    add_recogniser_arguments,
    print_rows,
    recogniser,
)

TRIALS = ("orders", "stops", "near_misses", "single_words", "noise", "other_talk", "memory")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_clone_arguments(parser)
    add("--trials", nargs="+", choices=TRIALS, default=TRIALS, help="default: all")
    add("--utterances", type=int, metavar="N", help="of each kind, and seconds of noise (all)")
    add_recogniser_arguments(parser)
    add("--format", choices=("table", "json"), default="table")


def add_clone_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "picovoice", type=Path, help="a clone of Picovoice/speech-to-intent-benchmark"
    )
    parser.add_argument("an4", type=Path, help="a clone of cmusphinx/an4")


def run(arguments: Namespace) -> None:
    check_limits(arguments, utterances=(1, 100_000))
    whisper = recogniser(arguments)
    from thematic_ros.research.benchmarks.asr.voice_trials import Trials
    from thematic_ros.research.benchmarks.asr.voices import An4, Coffee

    coffee, an4 = Coffee(arguments.picovoice), An4(arguments.an4)
    trials = Trials(coffee, an4, whisper, arguments.model, arguments.utterances)
    figures = {}
    for name in arguments.trials:
        with progress(title := name.replace("_", " ").capitalize()):
            figures[name] = getattr(trials, name)()
        if arguments.format == "table":
            print_rows(title, figures[name])
    if arguments.format == "json":
        print_json(figures)
