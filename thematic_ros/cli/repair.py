"""Mend a recogniser's text, one utterance at a time and by nothing that comes later."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import replace

from thematic_ros.cli.options import note_repairs
from thematic_ros.cli.output import commands_label, plain
from thematic_ros.cli.sources import SOURCE_HELP, load_source, require_words
from thematic_ros.dialogue import MAX_NAME, Command, Reading, Readings, Understood, Utterance
from thematic_ros.interpreter import Interpreter

_WORTH_SHOWING = 0.15


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", help=SOURCE_HELP)
    parser.add_argument("--mission", metavar="FILE", help="a mission file, or tunnel")
    parser.add_argument(
        "--language-model", metavar="FILE", help="a file from `thematic train language-model`"
    )
    parser.add_argument(
        "--robot-speaker",
        action="append",
        dest="robot_speakers",
        metavar="NAME",
        help="a speaker whose words are left alone; may be repeated (default: robot)",
    )
    parser.add_argument("--format", choices=["text", "jsonl"], default="text")


def run(arguments: Namespace) -> None:
    interpreter = Interpreter(
        arguments.mission,
        language_model=arguments.language_model,
        robot_speakers=arguments.robot_speakers or ("robot",),
        asks=False,
    )
    dialogues = load_source(arguments.source)
    require_words(arguments.source, dialogues)
    for dialogue in dialogues:
        if arguments.format == "text" and len(dialogues) > 1:
            print(f"== {plain(dialogue.name)}")
        finals = (u for u in dialogue.utterances if not (u.partial or u.correction))
        for number, utterance in enumerate(finals, 1):
            if utterance.place:
                interpreter.predictor.place(utterance.place)
            named = replace(utterance, dialogue=dialogue.name[:MAX_NAME], id=str(number))
            readings, commands = _read(interpreter, named)
            utterance = replace(utterance, id=utterance.id or f"u{number}")
            if arguments.format == "text":
                print(_text(utterance, readings, commands))
            else:
                record = {"dialogue": dialogue.name, **_record(utterance, readings)}
                if interpreter.mission.commands:
                    record["commands"] = [{"command": c.name, **c.slots} for c in commands]
                print(json.dumps(record))
        interpreter.reset()
    note_repairs(interpreter.predictor)


def _read(interpreter: Interpreter, final: Utterance) -> tuple[Readings, Sequence[Command]]:
    if final.speaker in interpreter.predictor.settings.robots:
        interpreter.hear(final)
        return Readings(final.text, (Reading(final.text, 1.0),)), ()
    for event in interpreter.hear(final):
        if isinstance(event, Understood) and event.readings:
            return event.readings, event.commands
    return interpreter.repairer.readings(final), ()  # it was screened out


def _written(text: str, utterance: Utterance, readings: Readings) -> str:
    """A turn that is not changed keeps its markup, its spacing and its whole length."""
    return utterance.text if text == readings.recognised else text


def _record(utterance: Utterance, readings: Readings) -> dict[str, object]:
    return {
        "id": utterance.id,
        "speaker": utterance.speaker,
        "text": _written(readings.best.text, utterance, readings),
        "recognised": utterance.text,
        "probability": _rounded(readings.best.probability),
        "readings": [
            {
                "text": _written(text, utterance, readings),
                "probability": _rounded(p),
                "must_ask": asks,
            }
            for text, p, asks in readings.readings
        ],
        "changes": [
            {"recognised": change.recognised, "text": change.text, "reason": change.reason}
            for change in readings.changes
        ],
    }


def _rounded(probability: float) -> float:
    """Round down, so that a turn's readings never sum to more than 1."""
    return int(probability * 10_000 + 1e-9) / 10_000


def _text(utterance: Utterance, readings: Readings, commands: Sequence[Command]) -> str:
    best = readings.best
    text = _written(best.text, utterance, readings)
    notes = [f'"{c.recognised}" to "{c.text}": {c.reason}' for c in readings.changes]
    notes += [
        f"or: {each.text} ({each.probability:.0%})"
        for each in readings.readings
        if each != best and each.probability >= _WORTH_SHOWING
    ]
    notes += [f"commands: {commands_label(commands)}"] if commands else []
    opening = plain(f"{utterance.id} {utterance.speaker}: {text} ({best.probability:.0%})")
    return "\n    ".join([opening, *map(plain, notes)])
