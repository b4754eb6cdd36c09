"""ARL SCOUT: operators who direct a robot, with transaction units as themes.

The fourth experiment also has spreadsheets of what a real recogniser heard.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, timezone
from typing import NamedTuple

from thematic_ros.dialogue import (
    ACKNOWLEDGEMENT,
    ANSWER,
    COMPLETION,
    HOLD,
    INSTRUCTION,
    PROBLEM,
    QUESTION,
    TASK,
    Dialogue,
    Theme,
    Utterance,
)
from thematic_ros.errors import InputError, shown
from thematic_ros.files import MEGABYTE, read_text
from thematic_ros.research.corpora.catalogue import chosen_names, corpus_file, listed_files

_FOLDER = "data/dialogue-structure/tab-delimited/"
_SUFFIX = "_dialogue-structure.txt"
_SPEAKERS = {"CMD": "operator", "DM->CMD": "robot"}
_ACT_BY_RELATION = (
    (("req-clar", "req-repeat", "req-done"), QUESTION),
    (("answer", "nar", "clar-", "offer-accept", "offer-reject"), ANSWER),
    (("ack-done",), COMPLETION),
    (("missing-info", "nack", "ack-cant"), PROBLEM),
    (("ack", "3feedback", "reciprocal"), ACKNOWLEDGEMENT),
    (("processing",), HOLD),
)
_MARKUP = re.compile(r"<[^<>]*>")
_SHEET_FOLDER = "data/transcripts/"
_SHEET_SUFFIX = "_transcript.xlsx"
_NOISE = re.compile(r"\[[^][]*\]")


class Row(NamedTuple):
    id: str
    time: float | None
    stream: str
    text: str
    unit: str
    antecedent: str
    relation: str


def load_scout(trial: str = "") -> list[Dialogue]:
    """Return every trial, or one such as `p1.01_main1`. A participant's trials are a group."""
    trials = _trials(_FOLDER, _SUFFIX)
    return [_dialogue(name, trial_rows(name)) for name in chosen_names("scout", trial, trials)]


def operator_questions(trial: str) -> frozenset[str]:
    """Return the ids of the operator's utterances that a later row answers.

    The dialogues label these as instructions. Only the future shows that they were questions,
    so they are targets for a classifier and never history.
    """
    rows = trial_rows(trial)
    answered = {row.antecedent for row in rows if row.relation.startswith(("answer", "nar"))}
    return frozenset(row.id for row in rows if row.stream == "CMD" and row.id in answered)


def without_markup(text: str) -> str:
    return " ".join(_MARKUP.sub(" ", text).split())


def _trials(folder: str, suffix: str) -> list[str]:
    paths = (file.path for file in listed_files("scout") if file.path.endswith(suffix))
    return [path.removeprefix(folder).removesuffix(suffix) for path in paths]


def _dialogue(name: str, rows: list[Row]) -> Dialogue:
    by_id = {row.id: row for row in rows}
    utterances, start = [], 0.0
    for row in rows:
        text = without_markup(row.text)
        if row.stream in _SPEAKERS and row.unit.isdecimal() and text:
            start = max(start, row.time or 0.0)
            end = start + max(0.5, len(text.split()) / 3)
            themes, acts = (Theme(TASK, "", row.unit),), _acts(row, by_id)
            speaker = _SPEAKERS[row.stream]
            utterances.append(
                Utterance(text, speaker, themes, acts, round(start, 2), round(end, 2), row.id, name)
            )
    return Dialogue(name, tuple(utterances), "scout", group=name[:5])


def _acts(row: Row, by_id: Mapping[str, Row]) -> tuple[str, ...]:
    """Follow a relayed or continued row back to the one that gives its act."""
    seen = set()
    while row.stream != "CMD" and row.relation.startswith(("translation-l", "continue")):
        seen.add(row.id)
        if row.antecedent in seen or row.antecedent not in by_id:
            return ()
        row = by_id[row.antecedent]
    for prefixes, act in _ACT_BY_RELATION:
        if row.relation.startswith(prefixes):
            return (act,)
    return (INSTRUCTION,) if row.stream == "CMD" else ()


def trial_rows(trial: str) -> list[Row]:
    path = corpus_file("scout", _FOLDER + trial + _SUFFIX)
    rows = []
    for number, line in enumerate(read_text(path, 10 * MEGABYTE).split("\n")[1:], 2):
        if not line.strip():
            continue
        try:
            # The text may hold a tab, and the header has the next two columns swapped.
            identity, time, stream, *text, unit, antecedent, relation, _ = line.split("\t")
            seconds = _row_seconds(time)
        except ValueError:
            raise InputError(f"{path}:{number}: not a row of SCOUT: {shown(line)}") from None
        said = " ".join(text).removeprefix('"').removesuffix('"')
        rows.append(Row(identity, seconds, stream, said, unit, antecedent.rstrip("*"), relation))
    return rows


def _row_seconds(time: str) -> float | None:
    if time == "None":
        return None
    if ":" not in time:
        return float(time)
    whole, _, fraction = time.partition(".")
    moment = datetime.fromisoformat(whole).replace(tzinfo=timezone.utc)
    return moment.timestamp() + float(f"0.{fraction}")


def recognised_text(trial: str) -> dict[str, str]:
    """Return the raw text by utterance id: empty where it heard nothing, absent where unknown.

    The spreadsheets number their rows differently, so rows are joined by time and corrected text.
    """
    if not trial.startswith("p4."):
        return {}
    heard = {
        (_row_seconds(str(time)), without_markup(str(corrected))): str(raw)
        for _, time, raw, _, corrected, _ in _cells(trial)
        if raw is not None and corrected is not None
    }
    return {
        row.id: _spoken(heard[key])
        for row in trial_rows(trial)
        if row.stream == "CMD" and (key := (row.time, without_markup(row.text))) in heard
    }


def load_scout_pairs() -> list[Dialogue]:
    """Return the trials as recognised, in the order held. Each operator's turn has a correction.

    The transcribers cut a long turn into clauses and repeat its recognised text beside each.
    Such rows are joined, and turns with no recognised word are left out.
    """
    trials = _trials(_SHEET_FOLDER, _SHEET_SUFFIX)
    trials.sort(key=lambda trial: (trial[:5], not trial.endswith("train"), trial))
    return [Dialogue(trial, _recognised_turns(trial), "scout", group=trial[:5]) for trial in trials]


def asks_for_a_repeat(utterance: Utterance) -> bool:
    return utterance.speaker == "robot" and "repeat" in utterance.text.lower()


def _recognised_turns(trial: str) -> tuple[Utterance, ...]:
    turns: list[Utterance] = []
    last_raw = None
    for number, (_, _, raw, _, corrected, robot) in enumerate(_cells(trial), 1):
        heard, said = _spoken(raw), _spoken(corrected)
        if heard and raw == last_raw:
            turns[-1] = replace(turns[-1], text=f"{turns[-1].text} {said}".strip())
        elif heard:
            turn = Utterance(heard, "operator", id=f"u{number}", dialogue=trial)
            turns += [turn, replace(turn, text=said, correction=True)]
        elif reply := _spoken(robot):
            turns.append(Utterance(reply, "robot", id=f"u{number}", dialogue=trial))
        if raw is not None or robot is not None:
            last_raw = raw
    return tuple(turns)


def _spoken(cell: object) -> str:
    return "" if cell is None else without_markup(_NOISE.sub(" ", str(cell)))


def _cells(trial: str) -> list[tuple[object, ...]]:
    import openpyxl  # of the `train` extra

    book = openpyxl.load_workbook(
        corpus_file("scout", _SHEET_FOLDER + trial + _SHEET_SUFFIX), read_only=True
    )
    cells = list(book.worksheets[0].iter_rows(min_row=2, max_col=6, values_only=True))
    book.close()
    return cells
