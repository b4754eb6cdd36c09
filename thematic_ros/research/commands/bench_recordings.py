"""Count the slots that the listener hears in recorded orders, with a mission and without."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from thematic_ros.cli.options import check_limits
from thematic_ros.cli.output import print_json, progress
from thematic_ros.dialogue import load_mission
from thematic_ros.research.benchmarks.asr.slots import read_labels
from thematic_ros.research.commands.bench_asr import (
    add_recogniser_arguments,
    print_rows,
    recogniser,
)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("labels", type=Path, help='JSON such as {"a.wav": {"slots": {"to": "boiler room"}}}')
    add("folder", type=Path, help="of the sound files")
    add("--mission", required=True, metavar="FILE", help="it names all that can fill a slot")
    add("--noise", type=Path, metavar="FILE", help="a sound to mix in")
    add("--snr", type=float, default=6.0, metavar="DB", help="between the loudest frames (6)")
    add("--utterances", type=int, metavar="N", help="the first N files by name (default: all)")
    add_recogniser_arguments(parser)
    add("--format", choices=("table", "json"), default="table")


def run(arguments: Namespace) -> None:
    check_limits(arguments, utterances=(1, 100_000), snr=(-20, 100))
    labels = list(read_labels(arguments.labels).items())[: arguments.utterances]
    mission, whisper = load_mission(arguments.mission), recogniser(arguments)
    from thematic_ros.research.benchmarks.asr.recordings import (
        Recordings,
        figures_of,
        read_sound,
        with_noise,
    )

    noise = read_sound(arguments.noise) if arguments.noise else None
    recordings = Recordings(whisper, mission)
    with progress("Recognising", len(labels)) as advance:
        for file, slots in labels:
            samples = read_sound(arguments.folder / file)
            if noise is not None:
                samples = with_noise(samples, noise, arguments.snr, file)
            recordings.play(samples, slots)
            advance()
    figures, slot_count = figures_of(recordings.orders), sum(len(own) for _, own in labels)
    if arguments.format == "json":
        print_json({"orders": len(labels), "slots": slot_count, "rates": figures})
    else:
        print_rows(f"{len(labels):,} recorded orders, {slot_count:,} slots", figures)
