"""Write one HTML page that reviews a dialogue and its predictions. It works offline."""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from thematic_ros.cli.options import add_predictor_options, note_repairs, predictor_from
from thematic_ros.cli.output import note, progress
from thematic_ros.cli.sources import SOURCE_HELP, load_source, require_words
from thematic_ros.errors import InputError
from thematic_ros.files import write_atomically
from thematic_ros.interpreter import Interpreter
from thematic_ros.offline.report import MAX_TURNS, page_of
from thematic_ros.offline.report.review import review
from thematic_ros.predictor import Predictor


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
        "--no-reasons", action="store_true", help="leave out the reasons, which take half the time"
    )
    add_predictor_options(parser)
    parser.add_argument("--language-model", metavar="FILE", help="your team's, for the repair")
    parser.add_argument("--settings", metavar="FILE", help="the clarifier's settings")
    parser.add_argument("--no-repair", action="store_true", help="ask, but change no words")
    parser.add_argument(
        "--with-answers",
        action="store_true",
        help="the speakers heard the questions, as on a bag of the clarifier at work",
    )


def run(arguments: Namespace) -> None:
    _check_output(arguments.output)
    predictor, dialogues = predictor_from(arguments), load_source(arguments.source)
    if arguments.text_only:
        require_words(arguments.source, dialogues)
    turns = sum(not (u.partial or u.correction) for each in dialogues for u in each.utterances)
    if not 0 < turns <= MAX_TURNS:
        raise InputError(
            f"{arguments.source}: has {turns:,} final utterances; "
            f"a report takes from 1 to {MAX_TURNS:,}"
        )
    with progress(f"Reviewing {turns:,} turns", turns) as advance:
        review_of = partial(
            review,
            predictor,
            _interpreter(predictor, arguments),
            with_answers=arguments.with_answers,
            text_only=arguments.text_only,
            next_speaker=arguments.next_speaker,
            explained=not arguments.no_reasons,
            on_turn=advance,
        )
        reviews = (each for each in map(review_of, dialogues) if each.turns)
        page = page_of(Path(arguments.source).name, _about(predictor, arguments), reviews)
    write_atomically(arguments.output, page)
    note_repairs(predictor)
    note(f"Wrote {arguments.output}")


def _interpreter(predictor: Predictor, arguments: Namespace) -> Interpreter:
    interpreter = Interpreter(
        predictor.mission,
        language_model=arguments.language_model,
        settings=arguments.settings,
        repair=not arguments.no_repair,
    )
    interpreter.predictor.settings = predictor.settings
    return interpreter


def _check_output(path: Path) -> None:
    """Refuse before the work is done, and never write over a source or a model by a slip."""
    if not path.parent.is_dir():
        raise InputError(f"{path}: cannot be written: there is no folder {path.parent}")
    if path.is_dir() or (path.is_file() and path.suffix.lower() not in (".html", ".htm")):
        raise InputError(f"{path}: exists and is not an .html file; choose another name")


def _about(predictor: Predictor, arguments: Namespace) -> dict[str, str]:
    return {
        "model": predictor.model.name,
        "learned": predictor.model.learned.get("data", ""),
        "mission": predictor.mission.name,
        "pause": f"{arguments.pause_seconds:g}",
        "knows": "the next speaker" if arguments.next_speaker else "",
    }
