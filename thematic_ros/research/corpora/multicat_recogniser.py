"""What a real recogniser heard in MultiCAT."""

import re
import sqlite3
from contextlib import closing
from dataclasses import replace

from thematic_ros.dialogue.utterance import Dialogue, Utterance
from thematic_ros.errors import InputError
from thematic_ros.research.corpora.catalogue import corpus_file
from thematic_ros.research.corpora.multicat import DATABASE

_QUERY = """
    SELECT trial, team, participant, asr_text, corrected_text
    FROM utterance JOIN trial ON trial.id = utterance.trial
    WHERE asr_text IS NOT NULL ORDER BY utterance.rowid
"""
_REMARK = re.compile(r"\([^()]*\)|\[[^][]*\]|\|")


def load_multicat_pairs() -> list[Dialogue]:
    """Return the trials as recognised. A turn that the authors corrected has a correction."""
    path = corpus_file("multicat", DATABASE)
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as db:
            rows = db.execute(_QUERY).fetchall()
    except sqlite3.Error as error:
        raise InputError(f"{path}: {error}") from None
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
