"""Learn a team's language model from its transcripts or bags; with no SOURCE, the shipped one."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from thematic_ros.cli.output import note, progress
from thematic_ros.cli.sources import SOURCE_HELP, load_source, source_path
from thematic_ros.errors import InputError
from thematic_ros.language import DEFAULT_CODE, LANGUAGES
from thematic_ros.offline.learning import MIN_CHECKED, checked_turns, learn_team, wordings_of
from thematic_ros.repair import (
    AS_GIVEN,
    SHIPPED,
    TEAM,
    Calibration,
    load_language_model,
    write_language_model,
)

_SHOWN = (0.3, 0.6, 0.9, 0.99)  # confidences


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
    shipped = load_language_model()
    with progress("Learning"):
        model = learn_team(dialogues, language, robots, shipped)
    costs = None if model.sound_costs is shipped.sound_costs else model.sound_costs
    write_language_model(output, {TEAM: model.domains[TEAM]}, sound_costs=costs)
    misheard = sum(each.paired and each.heard != each.said for each in wordings)
    note(f"wrote {output}, from {len(wordings):,} turns, {misheard:,} of them corrected")
    _describe(model.domains[TEAM].calibration, len(checked_turns(dialogues, robots)))


def _describe(calibration: Calibration, checked: int) -> None:
    if calibration.weights:
        note(f"The recogniser is calibrated on {checked:,} transcribed or confirmed turns.")
    elif checked:
        note(
            f"The shipped weights stay: calibrating takes {MIN_CHECKED} turns that were "
            f"transcribed or confirmed, right ones among them, and there are {checked:,}."
        )
    if calibration.scale != AS_GIVEN:
        chances = (f"{each:g} to {calibration.scale.chance(each):.2f}" for each in _SHOWN)
        note(f"Its confidence becomes a chance: {', '.join(chances)}.")
    if calibration.spellings:
        changes = (f'"{written}" for "{heard}"' for heard, written in calibration.spellings.items())
        note(f"Texts will be spelled as in the transcripts: {', '.join(changes)}.")


def _learn_shipped(output: Path) -> None:
    from thematic_ros.research.training.shipped_language_model import (
        ShippedTraining,
        shared_corpora,
    )

    with progress("Learning from the shared corpora"):
        model = ShippedTraining(shared_corpora()).model()
    write_language_model(output, model.domains, sound_costs=model.sound_costs, ranker=model.ranker)
    note(f"wrote {output}")
