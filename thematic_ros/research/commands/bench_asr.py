"""Measure the errors that context saves, with Whisper, on synthetic speech over a noisy radio.

Speech, encodings and each dialogue's results are cached, so a run that is stopped resumes.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from platformdirs import user_cache_path

from thematic_ros.cli.options import check_limits
from thematic_ros.cli.output import print_json, print_table, progress
from thematic_ros.cli.sources import SOURCE_HELP, load_source, require_words
from thematic_ros.dialogue import Dialogue
from thematic_ros.errors import InputError, suggestion
from thematic_ros.priming import DEFAULT_TOKENS, MAX_TOKENS
from thematic_ros.research.benchmarks.asr.figures import figures_of
from thematic_ros.research.benchmarks.asr.scores import CONDITIONS, USUAL, WRONG, Tally
from thematic_ros.speech import DEFAULT_MODEL, SHORTEST_WINDOW, WHOLE_WINDOW
from thematic_ros.speech.availability import require_extra

if TYPE_CHECKING:
    from thematic_ros.speech.whisper import Whisper


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "source",
        metavar="SOURCE",
        help=f"labelled dialogues of three groups or more: {SOURCE_HELP}",
    )
    add("--dialogues", nargs="+", metavar="NAME", help="those to speak (default: all)")
    add("--utterances", type=int, default=140, metavar="N", help="the first N of each (140)")
    add("--conditions", nargs="+", choices=CONDITIONS, default=USUAL, help="default: the first six")
    add("--wrong-team", metavar="SOURCE", help="default: scout, or for SCOUT apollo17")
    add("--unexpected", action="store_true", help="end each dialogue with unusual orders and calls")
    add("--vocabulary", choices=("large", "small"), default="large", help="the mission's (large)")
    add("--snr", type=float, default=15.0, metavar="DB", help="within the radio band (15)")
    add("--max-tokens", type=int, default=DEFAULT_TOKENS, metavar="N", help="default: %(default)s")
    add_recogniser_arguments(parser)
    add_cache_argument(parser)
    add("--format", choices=("table", "json"), default="table")


def add_recogniser_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--model", default=DEFAULT_MODEL, help="a hub name or a folder (default: %(default)s)")
    add("--threads", type=int, default=0, metavar="N", help="for Whisper; 0: up to four")
    add("--window", type=int, default=SHORTEST_WINDOW, metavar="SECONDS", help="as for `listen`")


def add_cache_argument(parser: ArgumentParser) -> None:
    default = user_cache_path("thematic_ros") / "asr"
    parser.add_argument("--cache", type=Path, default=default, metavar="FOLDER")


def recogniser(arguments: Namespace) -> "Whisper":
    check_limits(arguments, threads=(0, 256), window=(SHORTEST_WINDOW, WHOLE_WINDOW))
    require_extra("asr-bench")
    from thematic_ros.speech.whisper import Whisper

    return Whisper(arguments.model, threads=arguments.threads, window=arguments.window)


def run(arguments: Namespace) -> None:
    check_limits(
        arguments,
        utterances=(1, 100_000),
        snr=(-20, 100),
        max_tokens=(0, MAX_TOKENS),
    )
    dialogues = load_source(arguments.source)
    require_words(arguments.source, dialogues)
    if len({dialogue.group or dialogue.name for dialogue in dialogues}) < 3:
        raise InputError(
            f"{arguments.source}: models and missions come from its other dialogues, so it needs "
            "three or more; choose those to speak with --dialogues"
        )
    by_name = {dialogue.name: dialogue for dialogue in dialogues}
    for name in arguments.dialogues or ():
        if name not in by_name:
            raise InputError(f"{arguments.source}: no dialogue {name}; {suggestion(name, by_name)}")
    spoken = [by_name[name] for name in dict.fromkeys(arguments.dialogues or by_name)]
    _print(figures_of(_tallies(spoken, dialogues, arguments)), arguments)


def _tallies(
    spoken: Sequence[Dialogue], dialogues: Sequence[Dialogue], arguments: Namespace
) -> dict[str, Tally]:
    whisper = recogniser(arguments)
    from thematic_ros.research.benchmarks.asr.clip_cache import ClipCache
    from thematic_ros.research.benchmarks.asr.preparation import Preparation, held_out_folds
    from thematic_ros.research.benchmarks.asr.run import Run

    cache = ClipCache(arguments.cache, whisper, model=arguments.model, snr_db=arguments.snr)
    names = [n for n in CONDITIONS if n in arguments.conditions]
    tallies, corpus, strangers = {name: Tally() for name in names}, spoken[0].corpus, {}
    if WRONG in names:
        source = arguments.wrong_team or ("apollo17" if corpus == "scout" else "scout")
        strangers[WRONG] = Preparation(load_source(source), corpus, arguments.vocabulary)
    for others, fold in held_out_folds(dialogues, spoken):
        known = dict.fromkeys(names, Preparation(others, corpus, arguments.vocabulary)) | strangers
        trial = Run(cache, known, arguments.utterances, arguments.max_tokens, arguments.unexpected)
        for dialogue in fold:
            with progress(f"Recognising {dialogue.name}", arguments.utterances) as advance:
                for name, tally in trial.tallies(dialogue, advance).items():
                    tallies[name] += tally
    if not tallies[names[0]].turns:
        raise InputError(f"{arguments.source}: no person speaks in the chosen dialogues")
    return tallies


def _print(figures: dict[str, Any], arguments: Namespace) -> None:
    if arguments.format == "json":
        print_json(figures)
        return
    size = f"{figures.pop('utterances'):,} utterances, {figures.pop('words'):,} words"
    print(f"Synthetic speech at {arguments.snr:g} dB: {size}")
    for title, rows in figures.items():
        if rows:
            print_rows(title.capitalize(), rows)


def print_rows(title: str, rows: Mapping[str, Mapping[str, object]]) -> None:
    cells = ([name, *map(_cell, row.values())] for name, row in rows.items())
    print_table(title, ["context", *next(iter(rows.values()))], cells)


def _cell(value: object) -> str:
    return str(value) if isinstance(value, int | str) else f"{value:.1%}"
