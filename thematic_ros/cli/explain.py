"""Show which rules fired for each candidate, on what evidence, and how far each moved it."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from thematic_ros.cli.options import add_predictor_options, predictor_from
from thematic_ros.cli.output import note, plain, print_json, print_table, theme_label
from thematic_ros.cli.sources import SOURCE_HELP, load_source
from thematic_ros.dialogue import MAX_NAME, Dialogue, Prediction, theme_to_record
from thematic_ros.errors import InputError, shown, suggestion
from thematic_ros.offline.predicting import predict_dialogue
from thematic_ros.prediction import Explanation
from thematic_ros.prediction.explain import explain


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", help=SOURCE_HELP)
    parser.add_argument("--after", required=True, metavar="ID", help="the utterance just heard")
    parser.add_argument("--dialogue", metavar="NAME", help="which, if several have that id")
    parser.add_argument("--top", type=int, metavar="N", help="explain only the N likeliest")
    add_predictor_options(parser)
    parser.add_argument("--format", choices=["table", "json"], default="table")


def run(arguments: Namespace) -> None:
    predictor = predictor_from(arguments)
    dialogue = _dialogue(load_source(arguments.source), arguments)
    predictions = predict_dialogue(
        predictor, dialogue, text_only=arguments.text_only, next_speaker=arguments.next_speaker
    )
    prediction = next(each for each in predictions if each.heard.id == arguments.after[:MAX_NAME])
    if prediction.ignored:
        cause = f"{shown(arguments.after)} was screened out ({prediction.ignored})"
        raise InputError(f"{arguments.source}: {cause}, so no rule fired")
    if predictor.history_of(dialogue.name[:MAX_NAME]).last is None:
        raise InputError(f"{arguments.source}: there have only been calls so far, so no rule fired")
    situation = predictor.situation(dialogue.name[:MAX_NAME])
    explanations = explain(predictor.model, situation, arguments.top)
    if share := predictor.team_share(dialogue.name[:MAX_NAME]):
        note(f"The rules' chances follow. The team's rates are {share:.0%} of the prediction.")
    if arguments.format == "json":
        print_json([_record(explanation) for explanation in explanations])
    else:
        _print(prediction, explanations)


def _dialogue(dialogues: Sequence[Dialogue], arguments: Namespace) -> Dialogue:
    named = [d for d in dialogues if arguments.dialogue in (None, d.name)]
    if not named:
        hint = suggestion(arguments.dialogue or "", (dialogue.name for dialogue in dialogues))
        raise InputError(f"{arguments.source}: no dialogue {shown(arguments.dialogue)}; {hint}")
    holding = [dialogue for dialogue in named if arguments.after in _ids(dialogue)]
    if not holding:
        hint = suggestion(arguments.after, _ids(named[0]))
        raise InputError(f"{arguments.source}: no utterance {shown(arguments.after)}; {hint}")
    if holding[1:]:
        raise InputError(
            f"{arguments.source}: {len(holding)} dialogues have an utterance "
            f"{shown(arguments.after)}; choose one, as with --dialogue {shown(holding[0].name)}"
        )
    return holding[0]


def _ids(dialogue: Dialogue) -> list[str]:
    finals = (u for u in dialogue.utterances if not (u.partial or u.correction))
    return [utterance.id or f"u{number}" for number, utterance in enumerate(finals, start=1)]


def _record(explanation: Explanation) -> object:
    return {
        "theme": explanation.theme and theme_to_record(explanation.theme),
        "probability": explanation.probability,
        "reasons": [reason._asdict() for reason in explanation.reasons],
    }


def _print(prediction: Prediction, explanations: Sequence[Explanation]) -> None:
    heard = prediction.heard
    about = ", ".join([*map(theme_label, heard.themes or ()), *map(plain, heard.acts or ())])
    print(plain(f"After {heard.id}, {heard.speaker}: {heard.text} ({about})"))
    print("A shift is the probability with a rule, less the probability without it.\n")
    for theme, probability, reasons in explanations:
        title = f"{theme_label(theme) if theme else 'a new theme'}: {probability:.1%}"
        rows = [
            (f"{r.shift:+.1%}", r.rule, "it" if r.direct else "rivals", " ".join(r.evidence))
            for r in reasons
        ]
        if rows:
            print_table(title, ["shift", "rule", "fired on", "evidence"], rows)
        else:
            print(f"{title}, which no single rule moves by half a point\n")
