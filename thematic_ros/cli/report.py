"""Write one HTML page that reviews a mission or a stored dialogue. It works offline."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from thematic_ros.cli.options import add_predictor_options, note_repairs, predictor_from
from thematic_ros.cli.output import note, progress
from thematic_ros.cli.sources import SOURCE_HELP, load_source, require_words, source_path
from thematic_ros.dialogue import Dialogue, Utterance
from thematic_ros.errors import InputError
from thematic_ros.files import write_atomically
from thematic_ros.interpreter import Interpreter
from thematic_ros.offline.report import MAX_TURNS, page_of
from thematic_ros.offline.report.course import Course, courses_of
from thematic_ros.offline.report.replay import replayed
from thematic_ros.offline.report.review import Review, review
from thematic_ros.offline.sources import bag_at, name_of, read_records
from thematic_ros.prediction import PAUSE_SECONDS
from thematic_ros.predictor import Predictor

Source = Course | Dialogue  # what happened, or only what was said

_REPLAY_OPTIONS = ("language_model", "settings", "no_repair", "with_answers")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", help=SOURCE_HELP)
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("report.html"),
        metavar="FILE",
        help="the page to write (default: report.html)",
    )
    parser.add_argument(
        "--no-reasons",
        action="store_true",
        help="leave out the rules behind each guess at a theme, which take half the time",
    )
    add_predictor_options(parser)
    replay = parser.add_argument_group(
        "a replay", "A source that holds no outcomes is played to a clarifier with these options."
    )
    replay.add_argument("--replay", action="store_true", help="replay even a bag that holds them")
    replay.add_argument("--language-model", metavar="FILE", help="your team's, for the repair")
    replay.add_argument("--settings", metavar="FILE", help="the clarifier's settings")
    replay.add_argument("--no-repair", action="store_true", help="ask, but change no words")
    replay.add_argument(
        "--with-answers", action="store_true", help="the speakers heard the robot's questions"
    )


def run(arguments: Namespace) -> None:
    _check_output(arguments.output)
    predictor = predictor_from(arguments)
    sources: Sequence[Source] = _recorded(arguments) or load_source(arguments.source)
    if arguments.text_only:
        sources = list(map(_without_labels, sources))
    spoken = list(map(_dialogue, sources))
    if arguments.text_only:
        require_words(arguments.source, spoken)
    turns = sum(not (u.partial or u.correction) for each in spoken for u in each.utterances)
    if not 0 < turns <= MAX_TURNS:
        raise InputError(
            f"{arguments.source}: has {turns:,} final utterances; "
            f"a report takes from 1 to {MAX_TURNS:,}"
        )
    about: dict[str, str] = {}
    interpreter = cache(lambda: _interpreter(arguments))
    review_of = partial(
        review, next_speaker=arguments.next_speaker, explained=not arguments.no_reasons
    )

    def reviews() -> Iterator[Review]:
        for source, dialogue in zip(sources, spoken, strict=True):
            own = predictor.like(**_as_on_the_robot(source, arguments))
            own.repaired = predictor.repaired
            about.update(_about(own, source, arguments))
            if isinstance(source, Course) and source.is_recorded and not arguments.replay:
                course = source
            else:
                interpreter().predictor.settings = own.settings
                interpreter().configure(language_model=arguments.language_model)
                course = replayed(interpreter(), dialogue, with_answers=arguments.with_answers)
            if course.accounts:
                yield review_of(own, course, on_turn=advance)

    with progress(f"Reviewing {turns:,} turns", turns) as advance:
        page = page_of(Path(arguments.source).name, about, reviews())
    write_atomically(arguments.output, page)
    note_repairs(predictor)
    note(f"Wrote {arguments.output}")


def _recorded(arguments: Namespace) -> list[Course]:
    path, topics = source_path(arguments.source)
    if not (bag := path and bag_at(path)):
        return []
    records, robots = read_records(bag, topics), arguments.robot_speakers
    if any(each.has_a_clarifier for each in records) and not arguments.replay:
        for name in (name for name in _REPLAY_OPTIONS if getattr(arguments, name)):
            note(f"the bag holds what happened, so --{name.replace('_', '-')} needs --replay")
    return [course for each in records for course in courses_of(each, name_of(bag), robots)]


def _dialogue(source: Source) -> Dialogue:
    if isinstance(source, Dialogue):
        return source
    said = []
    for account in source.accounts:
        said += [account.heard, account.correction[1]] if account.correction else [account.heard]
    return Dialogue(source.name, tuple(said))


def _interpreter(arguments: Namespace) -> Interpreter:
    options = {"language_model": arguments.language_model, "settings": arguments.settings}
    return Interpreter(repair=not arguments.no_repair, **options)


def _without_labels(source: Source) -> Source:
    if isinstance(source, Dialogue):
        return replace(source, utterances=tuple(map(_unlabelled, source.utterances)))
    for account in source.accounts:
        account.heard = _unlabelled(account.heard)
    return source


def _unlabelled(utterance: Utterance) -> Utterance:
    return replace(utterance, acts=None, themes=None, to="")


def _as_on_the_robot(source: Source, arguments: Namespace) -> dict[str, Any]:
    """Return what the source says of the predictor's options that were not given."""
    mission = None if arguments.mission else source.mission
    options: dict[str, Any] = {"mission": mission} if mission else {}
    if isinstance(source, Course) and source.configuration:
        recorded = source.configuration.parameters
        is_given = {
            "robot_speakers": arguments.robot_speakers,
            "history": arguments.history,
            "pause_seconds": arguments.pause_seconds != PAUSE_SECONDS,
        }
        options |= {
            n: recorded[n] for n, given in is_given.items() if recorded.get(n) and not given
        }
    return options


def _check_output(path: Path) -> None:
    """Refuse before the work is done, and never write over a source or a model by a slip."""
    if not path.parent.is_dir():
        raise InputError(f"{path}: cannot be written: there is no folder {path.parent}")
    if path.is_dir() or (path.is_file() and path.suffix.lower() not in (".html", ".htm")):
        raise InputError(f"{path}: exists and is not an .html file; choose another name")


def _about(predictor: Predictor, source: Source, arguments: Namespace) -> dict[str, str]:
    configuration = source.configuration if isinstance(source, Course) else None
    robots_model = str(configuration.parameters.get("model", "")) if configuration else ""
    is_other = Path(robots_model).name not in ("", Path(arguments.model).name)
    return {
        "model": predictor.model.name,
        "robotsModel": Path(robots_model).name if is_other else "",
        "learned": predictor.model.learned.get("data", ""),
        "mission": predictor.mission.name,
        "pause": f"{predictor.settings.turn_builder.pause_ms / 1000:g}",
        "knows": "the next speaker" if arguments.next_speaker else "",
    }
