"""Fit the weights of a rule file to labelled dialogues, by exact conditional likelihood."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from thematic_ros.cli.options import add_dialogue_options, check_limits, predictor_from
from thematic_ros.cli.output import note, progress
from thematic_ros.cli.sources import SOURCE_HELP, load_source
from thematic_ros.dialogue import Dialogue
from thematic_ros.errors import InputError
from thematic_ros.logic import Example
from thematic_ros.offline.learning import ADAPTING_SPREAD, SPREAD, RuleExamples, fitted
from thematic_ros.prediction import Model, load_model, save_model


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("sources", nargs="+", metavar="SOURCE", help=SOURCE_HELP)
    parser.add_argument(
        "--rules",
        metavar="FILE",
        help="a rule file or a model, whose weights are ignored unless fixed "
        "(default: the rules of --start-from, else of the default model)",
    )
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="MODEL.yaml")
    parser.add_argument("--name", help="the model's name (default: the output file's)")
    parser.add_argument("--start-from", metavar="MODEL", help="centre the prior on this model")
    parser.add_argument(
        "--spread",
        type=float,
        help=f"the prior's standard deviation (default: {SPREAD}, or {ADAPTING_SPREAD} "
        "for weights from --start-from); smaller holds the weights more tightly",
    )
    parser.add_argument(
        "--labels-only",
        action="store_true",
        help="do not also learn on the histories that are identified from the words",
    )
    add_dialogue_options(parser)


def run(arguments: Namespace) -> None:
    check_limits(arguments, spread=(0.001, 1_000))
    if arguments.output.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"{arguments.output}: a model's file name must end in .yaml")
    if not arguments.output.parent.is_dir():
        raise InputError(f"{arguments.output}: cannot be written: there is no such folder")
    start = load_model(arguments.start_from) if arguments.start_from else None
    rules = load_model(arguments.rules or arguments.start_from or "default", to_learn=True)
    reader = predictor_from(arguments, rules)
    dialogues = [dialogue for source in arguments.sources for dialogue in load_source(source)]
    grounder = RuleExamples(reader.model, reader, dialogues)
    # Rules that cannot tell the two kinds of history apart have no weights for the second.
    from_words = "setting" in rules.predicates and not arguments.labels_only
    examples: list[Example] = []
    heard: list[Example] = []
    with progress("Grounding the rules", len(dialogues)) as advance:
        for dialogue in dialogues:
            examples += grounder.from_labels(dialogue)
            if from_words:
                heard += grounder.from_words(dialogue, reader.settings.turn_builder.understanding)
            advance()
    if not examples:
        raise InputError(
            f"{', '.join(arguments.sources)}: nothing to learn from, as no utterance with themes "
            "follows another; `thematic convert --label` gives a first labelling"
        )
    with progress("Fitting the weights") as advance:
        model = fitted(
            grounder,
            examples,
            heard,
            start_from=start,
            spread=arguments.spread,
            on_iteration=advance,
        )
    record = _record(arguments, dialogues, from_words, start)
    about = model.about if (arguments.name or arguments.output.stem) == model.name else ""
    name = arguments.name or arguments.output.stem
    save_model(replace(model, name=name, about=about, learned=record), arguments.output)
    note(f"Wrote {arguments.output}, from {len(examples):,} labelled turns.")


def _record(
    arguments: Namespace, dialogues: list[Dialogue], from_words: bool, start: Model | None
) -> dict[str, str]:
    usual = f"{ADAPTING_SPREAD:g} ({SPREAD:g} for new weights)" if start else f"{SPREAD:g}"
    spread = f"{arguments.spread:g}" if arguments.spread else usual
    utterances = sum(len(dialogue.utterances) for dialogue in dialogues)
    record = {
        "data": ", ".join(Path(source).name for source in arguments.sources),
        "size": f"{utterances:,} utterances in {len(dialogues):,} dialogues",
        "histories": "labelled, and identified from the words" if from_words else "labelled",
        "prior": f"normal, spread {spread}, centred on {start.name if start else 0}",
        "pause": f"more than {arguments.pause_seconds:g} s",
        "robot_speakers": ", ".join(arguments.robot_speakers or ["robot"]),
    }
    return record | ({"mission": Path(arguments.mission).name} if arguments.mission else {})
