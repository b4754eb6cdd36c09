"""TRADR: ten exercises of firefighters with robots, on the radio, in German and in English.

Upstream has the German rows, with speakers and acts. The exercises' boundaries, the addressees and
the themes are model-labelled, and ship keyed by row. The English is model-translated and does not
ship, and nor do the rosters, which hold first names: both are read from the user's data folder.
"""

import json
from pathlib import Path
from typing import Any

from thematic_ros.dialogue import (
    ACKNOWLEDGEMENT,
    CALL,
    GO_AHEAD,
    INSTRUCTION,
    QUESTION,
    Dialogue,
    Mission,
    Theme,
    Utterance,
    load_mission,
)
from thematic_ros.errors import InputError, shown
from thematic_ros.files import MEGABYTE, read_text
from thematic_ros.paths import RESOURCE
from thematic_ros.research.corpora.catalogue import chosen_names, corpus_file, data_folder

LABELS = RESOURCE / "tradr"
ROWS = "original_finetuning_for_intents/data_einsatzbefehl/train.tsv"
LANGUAGES = ("de", "en")
EXERCISES = tuple(f"exercise{number}" for number in range(1, 11))

_ACTS = {
    "Kontakt_Anfrage": (CALL,),
    "Kontakt_Bestaetigung": (GO_AHEAD,),
    "Information_nachfragen": (QUESTION,),
    "Einsatzbefehl": (INSTRUCTION,),
    "Zusage": (ACKNOWLEDGEMENT,),
}


def load_tradr(part: str = "") -> list[Dialogue]:
    """Return the exercises that `de`, `en` or `de:exercise3` names. No part means the German.

    A dialogue is named like `de:exercise3`, and its group is the exercise. A turn that only calls
    has `()` for its themes.
    """
    language, _, exercise = part.partition(":")
    (language,) = chosen_names("tradr", language or "de", LANGUAGES)
    rows = [line.split("\t") for line in _lines(corpus_file("tradr", ROWS))]
    chosen = chosen_names(f"tradr:{language}", exercise, EXERCISES)
    return [_dialogue(language, name, rows) for name in chosen]


def _mission(language: str, exercise: str) -> Mission:
    """Return an exercise's language and, if the data folder has it, its roster."""
    roster = data_folder() / "tradr" / language / f"{exercise}.yaml"
    return load_mission(roster) if roster.exists() else Mission(exercise, language=language)


def label_file(folder: Path, exercise: str) -> str:
    """Return the labels of an exercise that `folder` holds in both languages, without its words."""
    german, english = (_records(folder / code / f"{exercise}.jsonl") for code in LANGUAGES)
    lines = []
    for row, record in german.items():
        try:
            pairs = zip(record["themes"], english[row]["themes"], strict=True)
            themes = [{"kind": de["kind"], "de": de["name"], "en": en["name"]} for de, en in pairs]
            label = {"id": row, "to": record["to"], "themes": themes}
        except (LookupError, TypeError, ValueError):
            raise InputError(f"{folder}: {shown(row)} lacks a label in de or en") from None
        lines.append(json.dumps(label, separators=(",", ":"), ensure_ascii=False) + "\n")
    return "".join(lines)


def _dialogue(language: str, exercise: str, rows: list[list[str]]) -> Dialogue:
    name, said = f"{language}:{exercise}", []
    translated = _translation(exercise) if language == "en" else None
    for row, label in _records(LABELS / f"{exercise}.jsonl").items():
        try:
            speaker, text, act = rows[int(row[1:]) - 1]
            text = text if translated is None else translated[row]["text"]
        except (LookupError, ValueError):
            raise InputError(f"tradr:{name}: the copy in {data_folder()} lacks row {row}") from None
        themes = tuple(Theme(theme["kind"], theme[language]) for theme in label["themes"])
        acts = _ACTS.get(act, ())
        said.append(Utterance(text, speaker, themes, acts, id=row, dialogue=name, to=label["to"]))
    return Dialogue(name, tuple(said), "tradr", exercise, _mission(language, exercise))


def _translation(exercise: str) -> dict[str, dict[str, Any]]:
    path = data_folder() / "tradr" / "en" / f"{exercise}.jsonl"
    if not path.exists():
        raise InputError(
            f"{path}: not there. Upstream has only the German, which is `tradr:de`. `tradr:en` "
            'needs your own translation in this file, a line to a row: {"id": "r1", "text": ...}'
        )
    return _records(path)


def _records(path: Path) -> dict[str, dict[str, Any]]:
    try:
        return {record["id"]: record for record in map(json.loads, _lines(path))}
    except (ValueError, LookupError, TypeError):
        raise InputError(f"{path}: each line must be a JSON object with an 'id'") from None


def _lines(path: Path) -> list[str]:
    return read_text(path, 10 * MEGABYTE).rstrip("\n").split("\n")
