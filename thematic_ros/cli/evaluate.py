"""Score a model on labelled dialogues beside the baselines, or repeat one of the experiments."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from thematic_ros.cli import evaluate_commands, evaluate_repair
from thematic_ros.cli.options import add_predictor_options, note_repairs, predictor_from
from thematic_ros.cli.output import note, progress
from thematic_ros.cli.scores import print_scores
from thematic_ros.cli.sources import (
    SOURCE_HELP,
    act_labeller,
    caveats,
    labelled_dialogues,
    require_words,
)
from thematic_ros.dialogue import Dialogue
from thematic_ros.errors import InputError
from thematic_ros.language import LANGUAGES
from thematic_ros.offline.learning import FOLDS, Fold
from thematic_ros.offline.learning.folds import folds
from thematic_ros.offline.scoring import (
    CHANGE_MEASURES,
    MEASURES,
    NAMED_AT_3,
    PEOPLE_CHANGE,
    REGRESSION,
    RIGHT_WHEN_SURE,
    ROBOT_CHANGE,
    SURE,
    Scores,
    add_baselines,
    predicts,
    refitted,
)
from thematic_ros.prediction import Model, load_model

PROTOCOLS = {
    "commands": "the commands of --mission, on your own talk",
    "thesis": "chapter 5 of the thesis",
    "ablation": "what each rule adds",
    "adaptation": "how many utterances --start-from needs",
    "recalibration": "what adapting while listening gains",
    "naming": "how well a mission names new themes",
    "understanding": "acts and themes from words",
    "net": "addressees and calls on a radio net",
    "phrases": "coverage of the next words",
    "cues": "the cue phrase experiment",
    "repair": "the repair and its questions, on your own checked turns or else on the corpora",
    "dstc2": "the repair behind a recogniser with a confidence and n-best lists",
    "replies": "how answers to a question are read",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "sources", nargs="*", metavar="SOURCE", help=f"{SOURCE_HELP}; or a protocol, such as repair"
    )
    add_predictor_options(parser, default_model=None)
    parser.add_argument(
        "--cross-validate",
        action="store_true",
        help="refit the model's rules for each fold, in place of scoring it as it is",
    )
    parser.add_argument(
        "--folds",
        type=int,
        metavar="N",
        help=f"(default: {FOLDS}; for `repair`, {evaluate_repair.FOLDS})",
    )
    parser.add_argument(
        "--protocol",
        choices=PROTOCOLS,
        help="; ".join(f"{name}: {about}" for name, about in PROTOCOLS.items()),
    )
    parser.add_argument(
        "--language-model", metavar="FILE", help="for `commands` and `repair`: a team's own"
    )
    parser.add_argument("--language", choices=LANGUAGES, help="for `repair`, with no --mission")
    parser.add_argument("--settings", metavar="FILE", help="for `repair`: the clarifier's")
    parser.add_argument(
        "--curve", action="store_true", help="for `repair` and `dstc2`: also train on fewer turns"
    )
    parser.add_argument("--format", choices=["table", "json"], default="table")


def run(arguments: Namespace) -> None:
    if not arguments.protocol and arguments.sources and arguments.sources[0] in PROTOCOLS:
        arguments.protocol, *arguments.sources = arguments.sources
    is_own = not set(arguments.sources) <= set(evaluate_repair.EXPERIMENTS)
    is_own_repair = arguments.protocol == "repair" and is_own
    if arguments.folds is None:
        arguments.folds = evaluate_repair.FOLDS if is_own_repair else FOLDS
    if is_own_repair:
        evaluate_repair.run(arguments)
    elif arguments.protocol == "commands":
        evaluate_commands.run(arguments)
    elif arguments.protocol:
        protocol = import_module(f"thematic_ros.research.commands.evaluate_{arguments.protocol}")
        protocol.run(arguments)
    elif arguments.sources:
        _score_model(arguments)
    else:
        raise InputError("name a labelled SOURCE, such as apollo17, or choose a --protocol")


def _score_model(arguments: Namespace) -> None:
    model = load_model(arguments.model or "default", to_learn=arguments.cross_validate)
    reader = predictor_from(arguments, model).like(max_phrases=0)
    dialogues = labelled_dialogues(arguments.sources)
    from_words = arguments.text_only
    if from_words:
        require_words(", ".join(arguments.sources), dialogues)
    splits = _splits(dialogues, arguments)
    scores = Scores(dialogues, robots=reader.settings.robots)
    if arguments.cross_validate:
        predictors = refitted(
            reader, splits, act_labeller(arguments.sources) if from_words else None
        )
    else:
        _warn_if_learned_from(model, arguments.sources)
        predictors = iter([(reader, Fold([], dialogues))])
    with progress("Scoring", len(splits) + 1 if arguments.cross_validate else 2) as advance:
        for predictor, fold in predictors:
            predict = predicts(predictor, from_words, arguments.next_speaker)
            scores.add(model.name, predict, Fold([], fold.test) if from_words else fold)
            advance()
        add_baselines(scores, splits, arguments.pause_seconds)
    note_repairs(reader)
    for caveat in caveats(arguments.sources):
        note(caveat)
    if from_words:
        note("The baselines that learn are still given the labelled acts and themes.")
    left_out = (SURE, RIGHT_WHEN_SURE, *(() if arguments.mission else (NAMED_AT_3,)))
    measures = [name for name in MEASURES if name not in left_out]
    # Themes identified from words have other names than the labels', so only changes compare.
    if from_words:
        measures = [*CHANGE_MEASURES, PEOPLE_CHANGE, ROBOT_CHANGE]
    how = f"in {len(splits)} folds" if arguments.cross_validate else "as it is"
    print_scores(scores, measures, arguments.format, how, (model.name, REGRESSION))


def _splits(dialogues: Sequence[Dialogue], arguments: Namespace) -> list[Fold]:
    try:
        return folds(dialogues, arguments.folds)
    except InputError:
        if arguments.cross_validate:
            raise
        return []


def _warn_if_learned_from(model: Model, sources: Sequence[str]) -> None:
    learned = {name.partition(":")[0] for name in model.learned.get("data", "").split(", ")}
    for source in sources:
        if Path(source).name.partition(":")[0] in learned:
            note(f"warning: {model.name} was learned on {source}; --cross-validate holds it out")
