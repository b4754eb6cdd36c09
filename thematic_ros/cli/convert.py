"""Write a dialogue as JSON Lines (.jsonl), a table (.csv, .tsv) or a bag (any other name)."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from thematic_ros.cli.options import add_dialogue_options, note_repairs, predictor_from
from thematic_ros.cli.output import note, progress
from thematic_ros.cli.sources import SOURCE_HELP, load_source, source_path
from thematic_ros.dialogue import Dialogue
from thematic_ros.errors import InputError
from thematic_ros.offline.predicting import predict_dialogue
from thematic_ros.offline.sources import write_bag, write_jsonl, write_table
from thematic_ros.predictor import Predictor

_FILE_WRITERS = {".jsonl": write_jsonl, ".csv": write_table, ".tsv": write_table}
_NOT_WRITTEN = (".json", ".ndjson", ".txt", ".vtt", ".srt", ".xlsx", ".yaml", ".mcap", ".db3")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", help=SOURCE_HELP)
    parser.add_argument("out", type=Path, help="a .jsonl, .csv or .tsv file, or a new bag's folder")
    bag = parser.add_argument_group("for a bag")
    bag.add_argument("--storage", choices=["mcap", "sqlite3"], help="default: mcap")
    bag.add_argument("--separate-acts", action="store_true", help="put acts on speech_act")
    parser.add_argument("--label", action="store_true", help="identify missing acts and themes")
    parser.add_argument("--force", action="store_true", help="replace OUT, if that is a file")
    parser.add_argument("--model", default="default", help="with --label: a model file or name")
    add_dialogue_options(parser)


def run(arguments: Namespace) -> None:
    _check_output(arguments)
    if arguments.mission and not arguments.label:
        raise InputError("--mission is used only with --label")
    dialogues = load_source(arguments.source)
    if arguments.label:
        predictor = predictor_from(arguments)
        with progress("Labelling", len(dialogues)) as advance:
            for index, dialogue in enumerate(dialogues):
                dialogues[index] = _labelled(dialogue, predictor)
                advance()
        note_repairs(predictor)
    if write := _FILE_WRITERS.get(arguments.out.suffix.lower()):
        write(arguments.out, dialogues)
    else:
        write_bag(arguments.out, dialogues, arguments.storage or "mcap", arguments.separate_acts)
    note(f"Wrote {sum(len(d.utterances) for d in dialogues):,} utterances to {arguments.out}")


def _check_output(arguments: Namespace) -> None:
    out, (source, _) = arguments.out, source_path(arguments.source)
    suffix = out.suffix.lower()
    if source and out.exists() and out.samefile(source):
        raise InputError(f"{out}: is the source itself; choose another name")
    if suffix in _NOT_WRITTEN:
        raise InputError(
            f"{out}: end the name in .jsonl, .csv or .tsv, or name a bag's folder with no suffix"
        )
    if suffix in _FILE_WRITERS and (arguments.storage or arguments.separate_acts):
        raise InputError(f"{out}: --storage and --separate-acts are for bags")
    # Someone's corrections must not be lost to a repeated command, or to swapped arguments.
    if out.is_file() and out.stat().st_size and not arguments.force:
        raise InputError(f"{out}: already exists; choose another name, or replace it with --force")


def _labelled(dialogue: Dialogue, predictor: Predictor) -> Dialogue:
    """Fill in what is missing. Partials, corrections and screened noise stay as they were."""
    predictions = predict_dialogue(predictor, dialogue)
    utterances = []
    for said in dialogue.utterances:
        if not (said.partial or said.correction) and not (made := next(predictions)).ignored:
            said = replace(said, id=made.heard.id, acts=made.heard.acts, themes=made.heard.themes)
        utterances.append(said)
    return replace(dialogue, utterances=tuple(utterances))
