"""Utterances from and to ROS messages, whether rclpy or a bag reader made them.

Messages are read by their fields alone, so this imports neither.
"""

import math
from array import array
from collections.abc import Callable
from typing import Any

from thematic_ros.dialogue.n_best import NBest
from thematic_ros.dialogue.theme import ENTITY, Theme
from thematic_ros.dialogue.utterance import (
    MAX_ALTERNATIVES,
    MAX_NAME,
    MAX_SECONDS,
    MAX_TEXT,
    Alternative,
    Utterance,
)

UTTERANCE = "thematic_ros/msg/Utterance"
ALTERNATIVES = "thematic_ros/msg/Alternatives"
SPEECH_ACT = "thematic_ros/msg/SpeechAct"
THEME = "thematic_ros/msg/Theme"
STRING = "std_msgs/msg/String"
LIVE_SPEECH = "hri_msgs/msg/LiveSpeech"
TRANSCRIPTION = "whisper_msgs/msg/Transcription"
CANDIDATES = "speech_recognition_msgs/msg/SpeechRecognitionCandidates"
HEADER = "std_msgs/msg/Header"
TIME = "builtin_interfaces/msg/Time"

MessageClasses = Callable[[str], Any]  # a type's name -> its class

# Zero means "unknown" in a message, so a real zero travels as this and is rounded back.
_NANOSECOND = 1e-9
_LEAST_CONFIDENCE = 1e-6  # stands in for 0, which has no logarithm


def stamp_seconds(stamp: Any) -> float | None:
    """Return a stamp's time, or None for the zero stamp."""
    if not (stamp.sec or stamp.nanosec):
        return None
    return _rounded(stamp.sec + stamp.nanosec * _NANOSECOND)


def nanoseconds(seconds: float) -> int:
    """Round through microseconds, which is all that a float of today's date holds."""
    return round(seconds * 1e6) * 1000


def from_utterance(message: Any, arrival: float | None = None) -> Utterance:
    start, end = _span(stamp_seconds(message.header.stamp), message.duration, arrival)
    return Utterance(
        text=message.text,
        speaker=message.speaker,
        themes=tuple(from_theme(theme) for theme in message.themes) or None,
        acts=tuple(message.acts) if message.acts or message.acts_given else None,
        start=start,
        end=end,
        id=message.id,
        dialogue=message.dialogue_id,
        confidence=_confidence(message.confidence),
        partial=message.partial,
        correction=message.correction,
    )


def from_alternatives(message: Any) -> NBest:
    return NBest(
        message.dialogue_id[:MAX_NAME],
        message.utterance_id[:MAX_NAME],
        tuple(text[:MAX_TEXT] for text in message.texts[:MAX_ALTERNATIVES]),
        tuple(round(float(score), 6) for score in message.scores[:MAX_ALTERNATIVES]),
        message.calibrated,
    )


def from_theme(message: Any) -> Theme:
    return Theme(message.kind or ENTITY, message.name, message.id)


def from_string(message: Any, speaker: str, arrival: float) -> Utterance:
    """Read a recogniser's final text from a std_msgs/String."""
    return Utterance(message.data.strip(), speaker, start=arrival, end=arrival)


def from_live_speech(message: Any, speaker: str, arrival: float) -> Utterance:
    """Read ROS4HRI's LiveSpeech, which is a partial until `final` has text."""
    start, end = _span(stamp_seconds(message.header.stamp), 0, arrival)
    if final := message.final.strip():
        confidence = _confidence(message.confidence) or None  # 0 is the field left unset
        return Utterance(final, speaker, start=start, end=end, confidence=confidence)
    return Utterance(message.incremental.strip(), speaker, start=start, end=end, partial=True)


def from_transcription(message: Any, speaker: str, arrival: float) -> Utterance:
    """Read whisper_ros's Transcription, which comes `transcription_time` after the speech."""
    spoken_until = max(0.0, arrival - _seconds(message.transcription_time))
    start, end = _span(None, message.audio_time, spoken_until)
    return Utterance(message.text.strip(), speaker, start=start, end=end)


def from_candidates(message: Any, speaker: str, arrival: float) -> Utterance:
    """Read jsk's SpeechRecognitionCandidates, whose first text is the recogniser's choice.

    Many recognisers rate only that one, and leave the other confidences out or at 0.
    """
    texts = [text.strip() for text in message.transcript[:MAX_ALTERNATIVES]]
    given = [round(float(each), 6) for each in message.confidence[: len(texts)]]
    confidence = (given[0] if 0 <= given[0] <= 1 else 0.0) if any(given) else None
    listed = [text[:MAX_TEXT] for text in texts] if len(texts) > 1 else []
    alternatives: tuple[Alternative, ...] = tuple(listed)
    if len(given) == len(listed) and any(given[1:]) and all(0 <= each <= 1 for each in given):
        scores = (round(math.log(each or _LEAST_CONFIDENCE), 6) for each in given)
        alternatives = tuple(zip(listed, scores, strict=True))
    return Utterance(
        texts[0] if texts else "",
        speaker,
        start=arrival,
        end=arrival,
        confidence=confidence,
        alternatives=alternatives,
    )


def to_utterance(utterance: Utterance, classes: MessageClasses) -> Any:
    return classes(UTTERANCE)(
        header=to_header(stamp_of(utterance), classes),
        themes=[to_theme(theme, classes) for theme in utterance.themes or ()],
        **plain_fields(utterance),
    )


def stamp_of(utterance: Utterance) -> float | None:
    return utterance.end if utterance.start is None else utterance.start


def plain_fields(utterance: Utterance) -> dict[str, object]:
    """Return those fields of an utterance's message that hold no further message."""
    duration = 0.0
    if (start := stamp_of(utterance)) is not None and utterance.end is not None:
        duration = max(_rounded(_seconds(utterance.end - start)), _NANOSECOND)
    return {
        "dialogue_id": utterance.dialogue,
        "id": utterance.id,
        "speaker": utterance.speaker,
        "text": utterance.text,
        "duration": float(duration),
        "confidence": -1.0 if utterance.confidence is None else float(utterance.confidence),
        "partial": utterance.partial,
        "correction": utterance.correction,
        "acts": list(utterance.acts or ()),
        "acts_given": utterance.acts is not None,
    }


def to_speech_act(utterance: Utterance, time: float | None, classes: MessageClasses) -> Any:
    return classes(SPEECH_ACT)(
        header=to_header(time, classes),
        dialogue_id=utterance.dialogue,
        utterance_id=utterance.id,
        acts=list(utterance.acts or ()),
    )


def to_alternatives(utterance: Utterance, classes: MessageClasses) -> Any:
    """A list is scored only if each of its texts is."""
    texts = [each if isinstance(each, str) else each[0] for each in utterance.alternatives]
    scores = [each[1] for each in utterance.alternatives if not isinstance(each, str)]
    if not utterance.id and utterance.text not in texts:  # nothing else would tie the two
        texts, scores = [utterance.text, *texts], [max(scores, default=0.0), *scores]
    return classes(ALTERNATIVES)(
        header=to_header(stamp_of(utterance), classes),
        dialogue_id=utterance.dialogue,
        utterance_id=utterance.id,
        texts=texts,
        scores=array("f", scores if len(scores) == len(texts) else []),
        calibrated=utterance.calibrated,
    )


def to_theme(theme: Theme, classes: MessageClasses) -> Any:
    return classes(THEME)(kind=theme.kind, name=theme.name, id=theme.id)


def to_header(time: float | None, classes: MessageClasses) -> Any:
    sec, nanosec = stamp_fields(time)
    return classes(HEADER)(stamp=classes(TIME)(sec=sec, nanosec=nanosec), frame_id="")


def stamp_fields(time: float | None) -> tuple[int, int]:
    return divmod(0 if time is None else max(1, nanoseconds(min(time, MAX_SECONDS))), 10**9)


def _span(
    start: float | None, duration: float, arrival: float | None
) -> tuple[float | None, float | None]:
    """Return start and end. Speech with no stamp ended when its message arrived."""
    duration = _seconds(duration)
    if start is not None:
        return start, _rounded(start + duration) if duration else None
    if arrival is None:
        return None, None
    return _rounded(max(0.0, arrival - duration)), _rounded(arrival)


def _rounded(value: float) -> float:
    """To six decimals. `round` with a count of them goes through text, which is slow."""
    return round(value * 1e6) / 1e6


def _seconds(duration: float) -> float:
    return duration if 0 < duration < MAX_SECONDS else 0.0  # NaN fails the test too


def _confidence(value: float) -> float | None:
    return _rounded(min(value, 1.0)) if value >= 0 else None
