"""Learn a team's language model from its transcripts or bags; with no SOURCE, the shipped one."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from thematic_ros.cli.output import note, progress
from thematic_ros.cli.sources import SOURCE_HELP, load_source, source_path
from thematic_ros.errors import InputError
from thematic_ros.language import DEFAULT_CODE, LANGUAGES, language_of
from thematic_ros.offline.learning import fit_sound_costs, learn_domain, wordings_of
from thematic_ros.repair import SHIPPED, TEAM, load_language_model, write_language_model


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("sources", nargs="*", metavar="SOURCE", help=SOURCE_HELP)
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="the file to write")
    parser.add_argument("--language", choices=LANGUAGES, default=DEFAULT_CODE)
    parser.add_argument(
        "--robot-speaker",
        action="append",
        dest="robot_speakers",
        metavar="NAME",
        help="a speaker whose words are not learned; may be repeated (default: robot)",
    )


def run(arguments: Namespace) -> None:
    if arguments.sources:
        _learn_team(arguments)
    else:
        _learn_shipped(arguments.output or SHIPPED)


def _learn_team(arguments: Namespace) -> None:
    output, language = arguments.output, arguments.language
    if output is None:
        raise InputError("name the file to write, with -o FILE")
    paths = [source_path(source)[0] for source in arguments.sources]
    if output.exists() and any(path and path.samefile(output) for path in paths):
        raise InputError(f"{output}: is one of the sources; choose another file to write")
    robots = arguments.robot_speakers or ("robot",)
    dialogues = [dialogue for source in arguments.sources for dialogue in load_source(source)]
    wordings = [each for d in dialogues for each in wordings_of(d, language, robots)]
    if not wordings:
        raise InputError(f"{', '.join(arguments.sources)}: no person says any words")
    pairs = [(each.heard, each.said) for each in wordings if each.paired]
    costs = None
    if pairs:
        shipped = load_language_model().sound_costs
        costs = fit_sound_costs(pairs, language_of(language).pronunciations, shipped)
    write_language_model(output, {TEAM: learn_domain(wordings, language)}, sound_costs=costs)
    misheard = sum(heard != said for heard, said in pairs)
    note(f"wrote {output}, from {len(wordings):,} turns, {misheard:,} of them corrected")


def _learn_shipped(output: Path) -> None:
    from thematic_ros.research.training.shipped_language_model import (
        ShippedTraining,
        shared_corpora,
    )

    with progress("Learning from the shared corpora"):
        model = ShippedTraining(shared_corpora()).model()
    write_language_model(output, model.domains, sound_costs=model.sound_costs, ranker=model.ranker)
    note(f"wrote {output}")
