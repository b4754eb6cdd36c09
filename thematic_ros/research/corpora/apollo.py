"""Apollo 17: the project's labels for nine stretches, joined to NASA's words where fetched.

A label file has one line for each row of the transcript: its stamp, its speaker, and the
utterances that it was cut into, each with its number of words.
"""

import json
import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from thematic_ros.dialogue import Dialogue, Utterance
from thematic_ros.errors import InputError
from thematic_ros.files import MEGABYTE, read_text
from thematic_ros.offline.sources import utterance_from_record, utterance_to_record
from thematic_ros.paths import RESOURCE
from thematic_ros.research.corpora.catalogue import chosen_names, data_folder

LABELS = RESOURCE / "apollo17"
TRANSCRIPT = "transcript/utteranceData.csv"
_WORDED = ("dialogue", "speaker", "text")  # left out of an utterance's labels

_log = logging.getLogger(__name__)


class TranscriptRow(NamedTuple):
    stamp: str  # HHHMMSS of mission time
    speaker: str
    words: list[str]


def load_apollo(stretch: str = "") -> list[Dialogue]:
    """Return every stretch, or one. Without the transcript, each utterance's text is empty."""
    path = data_folder() / "apollo17" / TRANSCRIPT
    rows = read_transcript(path) if path.exists() else []
    dialogues = []
    for name in chosen_names("apollo17", stretch, stretches()):
        joined = list(_join(name, rows))
        if rows and (misfits := [_row_name(label) for label, words in joined if not words]):
            _log.warning("%s: %s", path, describe_misfits(misfits))
        said = tuple(u for label, words in joined for u in _utterances(name, label, words))
        dialogues.append(Dialogue(name, said, "apollo17", group=name.removesuffix("_late")))
    return dialogues


def stretches() -> list[str]:
    return sorted(path.stem for path in LABELS.glob("*.jsonl"))


def read_transcript(path: Path) -> list[TranscriptRow]:
    lines = (line.split("|") for line in read_text(path, 50 * MEGABYTE).split("\n"))
    return [TranscriptRow(f[0].strip(), f[1].strip(), f[2].split()) for f in lines if len(f) >= 3]


def fit(rows: list[TranscriptRow]) -> tuple[int, list[str]]:
    """Return how many labelled rows a transcript has, and the names of those that it lacks."""
    joined = [pair for name in stretches() for pair in _join(name, rows)]
    misfits = [_row_name(label) for label, words in joined if not words]
    return len(joined) - len(misfits), misfits


def describe_misfits(misfits: list[str]) -> str:
    listed = ", ".join(misfits[:5]) + (", ..." if len(misfits) > 5 else "")
    return f"no row fits the labels for {listed}; {len(misfits)} left without words"


def _join(stretch: str, rows: list[TranscriptRow]) -> Iterator[tuple[dict[str, Any], list[str]]]:
    """Pair each labelled row with its words. Copies differ by characters, so count words."""
    waiting: dict[tuple[str, str, int], list[list[str]]] = {}
    for row in reversed(rows):
        waiting.setdefault((row.stamp, row.speaker, len(row.words)), []).append(row.words)
    for line in read_text(LABELS / f"{stretch}.jsonl", MEGABYTE).splitlines():
        label = json.loads(line)
        length = sum(record["words"] for record in label["utterances"])
        found = waiting.get((label["stamp"], label["speaker"], length))
        yield label, found.pop() if found else []


def _utterances(stretch: str, label: dict[str, Any], words: list[str]) -> Iterator[Utterance]:
    for record in label["utterances"]:
        said, words = words[: record["words"]], words[record["words"] :]
        spoken = {"dialogue": stretch, "speaker": label["speaker"], "text": " ".join(said)}
        yield utterance_from_record(record | spoken)


def _row_name(label: dict[str, Any]) -> str:
    return f"{label['stamp']} {label['speaker']}"


def label_file(dialogue: Dialogue, transcript: Sequence[TranscriptRow]) -> str:
    """Return the label file of a dialogue whose utterances are whole rows cut into pieces."""
    left = dialogue.utterances
    lines: list[dict[str, Any]] = []
    for row in transcript:
        # Within a stretch the rows are followed in order; only its first is found by time.
        if left and (lines or _seconds(row.stamp) == left[0].start):
            pieces = _pieces(row, left)
            if pieces:
                records = [_without_words(piece) for piece in pieces]
                lines.append({"stamp": row.stamp, "speaker": row.speaker, "utterances": records})
                left = left[len(pieces) :]
    if left:
        raise InputError(f"{dialogue.name}: no row of the transcript begins with {left[0].id}")
    return "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)


def _pieces(row: TranscriptRow, utterances: Sequence[Utterance]) -> Sequence[Utterance]:
    """Return the first utterances if they make up the row exactly, or else none."""
    words: list[str] = []
    for count, utterance in enumerate(utterances, 1):
        words += utterance.text.split()
        if utterance.speaker != row.speaker or words != row.words[: len(words)]:
            break
        if words == row.words:
            return utterances[:count]
    return ()


def _without_words(utterance: Utterance) -> dict[str, Any]:
    record = {k: v for k, v in utterance_to_record(utterance).items() if k not in _WORDED}
    return record | {"words": len(utterance.text.split())}


def _seconds(stamp: str) -> int | None:
    if len(stamp) != 7 or not stamp.isdecimal():
        return None
    return int(stamp[:3]) * 3600 + int(stamp[3:5]) * 60 + int(stamp[5:])
