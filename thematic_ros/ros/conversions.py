"""Between rclpy's messages and this package's plain values.

Every float field goes through `float()`: the generated C code aborts the process on an int.
"""

import math
from typing import Any

from builtin_interfaces.msg import Time
from std_msgs.msg import Header

import thematic_ros.msg as msg
from thematic_ros.dialogue import (
    Candidate,
    Clarification,
    Command,
    Decision,
    Phrase,
    Prediction,
    Theme,
    Understood,
    Utterance,
    from_theme,
    from_utterance,
    messages,
    outputs,
    stamp_seconds,
)

_CLASSES = {
    messages.UTTERANCE: msg.Utterance,
    messages.ALTERNATIVES: msg.Alternatives,
    messages.SPEECH_ACT: msg.SpeechAct,
    messages.THEME: msg.Theme,
    messages.HEADER: Header,
    messages.TIME: Time,
}.__getitem__


def header_at(seconds: float | None) -> Any:
    return messages.to_header(seconds, _CLASSES)


def theme_to_message(theme: Theme) -> Any:
    return messages.to_theme(theme, _CLASSES)


def utterance_to_message(utterance: Utterance) -> Any:
    return messages.to_utterance(utterance, _CLASSES)


def alternatives_to_message(utterance: Utterance) -> Any:
    return messages.to_alternatives(utterance, _CLASSES)


def acts_to_message(utterance: Utterance, time: float | None) -> Any:
    return messages.to_speech_act(utterance, time, _CLASSES)


def clarification_to_message(clarification: Clarification, time: float | None) -> Any:
    return msg.Clarification(
        header=header_at(time),
        dialogue_id=clarification.dialogue_id,
        utterance_id=clarification.utterance_id,
        kind=clarification.kind,
        text=clarification.text,
        themes=[theme_to_message(theme) for theme in clarification.themes],
    )


def understood_to_message(understood: Understood) -> Any:
    return msg.Understood(
        header=header_at(understood.time),
        probability=float(understood.probability),
        themes=[theme_to_message(theme) for theme in understood.themes],
        acts=list(understood.acts),
        changes=list(understood.changes),
        calls=list(understood.calls),
        **{name: getattr(understood, name) for name in outputs.UNDERSTOOD_FIELDS},
    )


def decision_to_message(decision: Decision) -> Any:
    return msg.Decision(
        header=header_at(decision.time),
        readings=[each.text for each in decision.readings],
        chances=[float(each.probability) for each in decision.readings],
        **{name: getattr(decision, name) for name in outputs.DECISION_FIELDS},
    )


def order_to_message(understood: Understood) -> Any:
    return msg.Order(
        header=header_at(understood.time),
        dialogue_id=understood.dialogue_id,
        utterance_id=understood.utterance_id,
        speaker=understood.speaker,
        text=understood.text,
        probability=float(understood.probability),
        commands=[
            msg.Command(name=each.name, slots=[_slot_to_message(each, name) for name in each.slots])
            for each in understood.commands
        ],
    )


def _slot_to_message(command: Command, name: str) -> Any:
    value = command.slots[name]
    if isinstance(value, str):
        return msg.Slot(name=name, value=value, number=math.nan)
    unit = command.units.get(name, "")
    return msg.Slot(name=name, value=f"{value:.12g}", number=float(value), unit=unit)


class PredictionWriter:
    """Refills one message, which is valid until the next call.

    Making its hundred parts anew would cost more than sending it.
    """

    def __init__(self) -> None:
        self._message = msg.ThemePrediction()
        self._themes: list[Any] = []
        self._candidates: list[Any] = []
        self._phrases: list[Any] = []

    def message(self, prediction: Prediction) -> Any:
        message = self._message
        _restamp(message, prediction.time)
        self._refill(message.heard, prediction.heard)
        message.turn, message.revision = prediction.turn, prediction.revision
        message.paused, message.model = prediction.paused, prediction.model
        message.new_theme = float(prediction.new_theme)
        message.continuation = float(prediction.continuation)
        message.shift_old = float(prediction.shift_old)
        message.shift_new = float(prediction.shift_new)
        message.candidates = _take(self._candidates, msg.ThemeCandidate, len(prediction.candidates))
        for part, candidate in zip(message.candidates, prediction.candidates, strict=True):
            theme = part.theme
            theme.kind, theme.name, theme.id = candidate.theme
            part.change, part.probability = candidate.change, float(candidate.probability)
        message.phrases = _take(self._phrases, msg.WeightedPhrase, len(prediction.phrases))
        for part, (text, weight) in zip(message.phrases, prediction.phrases, strict=True):
            part.text, part.weight = text, float(weight)
        return message

    def _refill(self, message: Any, utterance: Utterance) -> None:
        _restamp(message, messages.stamp_of(utterance))
        for name, value in messages.plain_fields(utterance).items():
            setattr(message, name, value)
        themes = utterance.themes or ()
        message.themes = _take(self._themes, msg.Theme, len(themes))
        for part, theme in zip(message.themes, themes, strict=True):
            part.kind, part.name, part.id = theme


def _restamp(message: Any, time: float | None) -> None:
    stamp = message.header.stamp
    stamp.sec, stamp.nanosec = messages.stamp_fields(time)


def _take(pool: list[Any], make: Any, count: int) -> list[Any]:
    while len(pool) < count:
        pool.append(make())
    return pool[:count]


def prediction_from_message(message: Any) -> Prediction:
    return Prediction(
        heard=from_utterance(message.heard),
        turn=message.turn,
        revision=message.revision,
        paused=message.paused,
        time=stamp_seconds(message.header.stamp),
        candidates=tuple(
            Candidate(from_theme(c.theme), c.change, c.probability) for c in message.candidates
        ),
        new_theme=message.new_theme,
        continuation=message.continuation,
        shift_old=message.shift_old,
        shift_new=message.shift_new,
        phrases=tuple(Phrase(phrase.text, phrase.weight) for phrase in message.phrases),
        model=message.model,
    )
