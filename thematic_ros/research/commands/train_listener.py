"""Learn how the listener weighs texts and how sure it is, from synthetic speech of the corpora."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from thematic_ros.cli.options import check_limits
from thematic_ros.cli.output import note, progress
from thematic_ros.cli.sources import load_source
from thematic_ros.files import write_atomically
from thematic_ros.research.commands.bench_asr import (
    add_cache_argument,
    add_recogniser_arguments,
    recogniser,
)
from thematic_ros.speech.weights import SHIPPED


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("-o", "--output", type=Path, default=SHIPPED, metavar="FILE")
    add_recogniser_arguments(parser)
    add_cache_argument(parser)


def run(arguments: Namespace) -> None:
    check_limits(arguments, threads=(0, 256))
    whisper = recogniser(arguments, quick=True)
    from thematic_ros.research.benchmarks.asr.clip_cache import ClipCache
    from thematic_ros.research.benchmarks.asr.fitting import (
        TRAINING,
        Example,
        examples_of,
        fit_weights,
    )
    from thematic_ros.research.benchmarks.asr.preparation import Preparation, held_out_folds

    examples: list[Example] = []
    for source, (names, turns, snr_db) in TRAINING.items():
        dialogues = load_source(source)
        cache = ClipCache(arguments.cache, whisper, model=arguments.model, snr_db=snr_db)
        for others, fold in held_out_folds(dialogues, [d for d in dialogues if d.name in names]):
            known = Preparation(others, fold[0].corpus)
            for dialogue in fold:
                with progress(f"Recognising {dialogue.name}"):
                    examples += examples_of(dialogue, turns, known, cache)
    write_atomically(arguments.output, fit_weights(examples).to_json())
    note(f"wrote {arguments.output}, from {len(examples):,} turns")
