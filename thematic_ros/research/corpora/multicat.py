"""MultiCAT: teams of three in a simulated search and rescue, with acts but no themes."""

import re
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from thematic_ros.dialogue import (
    ACKNOWLEDGEMENT,
    ANSWER,
    INSTRUCTION,
    QUESTION,
    Dialogue,
    Utterance,
)
from thematic_ros.errors import InputError
from thematic_ros.research.corpora.catalogue import chosen_names, corpus_file

DATABASE = "datasette_interface/multicat.db"

_QUERY = """
    SELECT trial, team, participant, coalesce(corrected_text, asr_text, ''), start_timestamp,
           end_timestamp, coalesce(dialog_acts, ''), coalesce(adjacency_pairs, '')
    FROM utterance JOIN trial ON trial.id = utterance.trial ORDER BY utterance.rowid
"""
# MRDA tags. A rhetorical question (qh) asks nothing.
_QUESTIONS = {"qy", "qw", "qr", "qrr", "qo"}
_ACKNOWLEDGEMENTS = {"aa", "b", "bk"}
_COMMAND = "co"
_UNLABELLED = {"x", "z"}
_PAIR_PART = re.compile(r"(\d+)([ab])")
_REMARK = re.compile(r"\([^()]*\)|\[[^][]*\]|\|")
_RECOGNISED_QUERY = """
    SELECT trial, team, participant, asr_text, corrected_text
    FROM utterance JOIN trial ON trial.id = utterance.trial
    WHERE asr_text IS NOT NULL ORDER BY utterance.rowid
"""


class _Row(NamedTuple):
    trial: str
    team: str
    speaker: str
    text: str
    start: str
    end: str
    tags: str
    pairs: str


def load_multicat(trial: str = "") -> list[Dialogue]:
    """Return every trial, or one such as `T000605`. A team's trials are a group."""
    trials: dict[str, list[_Row]] = {}
    for row in read_rows(corpus_file("multicat", DATABASE)):
        trials.setdefault(row.trial, []).append(row)
    return [_dialogue(trials[name]) for name in chosen_names("multicat", trial, trials)]


def read_rows(path: Path) -> list[_Row]:
    return [_Row(*values) for values in _query(path, _QUERY)]


def _query(path: Path, query: str) -> list[Any]:
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as db:
            return db.execute(query).fetchall()
    except sqlite3.Error as error:
        raise InputError(f"{path}: {error}") from None


def _dialogue(rows: list[_Row]) -> Dialogue:
    name = rows[0].trial
    asked_by: dict[str, str] = {}  # the adjacency pairs that a question opened
    utterances, start = [], 0.0
    for number, row in enumerate(rows, 1):
        tags, parts = _tags(row.tags), _PAIR_PART.findall(row.pairs)
        answers = any(s == "b" and asked_by.get(n, row.speaker) != row.speaker for n, s in parts)
        if tags & _QUESTIONS:
            asked_by |= {pair: row.speaker for pair, side in parts if side == "a"}
        if text := _spoken(row.text):
            start = max(start, _seconds(row.start))
            end = max(start, _seconds(row.end))
            acts = _acts(tags, answers) if tags else None
            utterances.append(
                Utterance(text, row.speaker, None, acts, start, end, f"u{number}", name)
            )
    return Dialogue(name, tuple(utterances), "multicat", group=rows[0].team)


def _tags(label: str) -> set[str]:
    """Return the tags of all of a row's segments, without those of quoted speech."""
    segments = (segment.partition(":")[0] for segment in label.split("|"))
    return {tag for s in segments for tag in re.findall(r"[^\s^.]+", s)} - _UNLABELLED


def _acts(tags: set[str], answers: bool) -> tuple[str, ...]:
    found = {
        QUESTION: tags & _QUESTIONS,
        ANSWER: answers,
        ACKNOWLEDGEMENT: tags & _ACKNOWLEDGEMENTS,
        INSTRUCTION: _COMMAND in tags,
    }
    return tuple(act for act, present in found.items() if present)


def _seconds(clock: str) -> float:
    return sum(float(part) * 60**place for place, part in enumerate(reversed(clock.split(":"))))


def load_multicat_pairs() -> list[Dialogue]:
    """Return the trials as recognised. A turn that the authors corrected has a correction."""
    rows = _query(corpus_file("multicat", DATABASE), _RECOGNISED_QUERY)
    trials: dict[tuple[str, str], list[Utterance]] = {}
    for number, (trial, team, speaker, raw, corrected) in enumerate(rows, 1):
        if heard := _spoken(raw):
            turn = Utterance(heard, speaker, id=f"u{number}", dialogue=trial)
            trials.setdefault((trial, team), []).append(turn)
            if corrected is not None:
                trials[trial, team].append(replace(turn, text=_spoken(corrected), correction=True))
    return [
        Dialogue(trial, tuple(turns), "multicat", group=team)
        for (trial, team), turns in trials.items()
    ]


def _spoken(text: str) -> str:
    return " ".join(_REMARK.sub(" ", text).split())
