"""Takes the words out of labelled Apollo 17 dialogues, to make the shipped label files."""

import json
from collections.abc import Sequence
from typing import Any

from thematic_ros.dialogue.utterance import Dialogue, Utterance
from thematic_ros.errors import InputError
from thematic_ros.offline.sources.formats.records import utterance_to_record
from thematic_ros.research.corpora.apollo import TranscriptRow

_WORDED = ("dialogue", "speaker", "text")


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
