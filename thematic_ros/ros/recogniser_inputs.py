"""Subscribes to the text topics that speech recognisers already publish."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from importlib import import_module
from typing import Any

from rclpy.exceptions import InvalidTopicNameException
from rclpy.validate_full_topic_name import validate_full_topic_name
from rclpy.validate_topic_name import validate_topic_name

from thematic_ros.dialogue import DEFAULT_SPEAKER, MAX_NAME, Utterance, messages
from thematic_ros.errors import InputError, shown
from thematic_ros.ros import qos
from thematic_ros.ros.base_node import RELIABILITY, BaseNode
from thematic_ros.ros.parameters import Setting

MAX_VOICES = 32
IDS_LIST = "hri_msgs/msg/IdsList"

_FORM = "each `topic=speaker`, or a topic alone"
SETTINGS = (
    Setting("string_topics", (), f"Final text as std_msgs/String, {_FORM}.", live=False),
    Setting("live_speech_topics", (), f"hri_msgs/LiveSpeech, {_FORM}.", live=False),
    Setting("whisper_topics", (), f"whisper_msgs/Transcription, {_FORM}.", live=False),
    Setting(
        "candidates_topics",
        (),
        f"speech_recognition_msgs/SpeechRecognitionCandidates, {_FORM}.",
        live=False,
    ),
    Setting(
        "tracked_voices_topic",
        "",
        "Follow the speech of every ROS4HRI voice listed here: /humans/voices/tracked.",
        live=False,
    ),
)


def _from_candidates(message: Any, speaker: str, arrival: float) -> Utterance:
    """An impossible confidence stays as it is, so that the turn is doubted and the fault shows."""
    utterance, given = messages.from_candidates(message, speaker, arrival), message.confidence
    is_possible = not len(given) or 0 <= round(given[0], 6) <= 1
    return utterance if is_possible else replace(utterance, confidence=float(given[0]))


Reader = Callable[[Any, str, float], Utterance]
_KINDS: dict[str, tuple[str, Reader]] = {
    "string_topics": (messages.STRING, messages.from_string),
    "live_speech_topics": (messages.LIVE_SPEECH, messages.from_live_speech),
    "whisper_topics": (messages.TRANSCRIPTION, messages.from_transcription),
    "candidates_topics": (messages.CANDIDATES, _from_candidates),
}
CONNECTION_ADVICE = {kind: f"add it to {name}" for name, (kind, _) in _KINDS.items()} | {
    IDS_LIST: "if it lists voices, set tracked_voices_topic"
}


class RecogniserInputs:
    def __init__(
        self, node: BaseNode, hear: Callable[[Utterance], None], settings: Mapping[str, Any]
    ) -> None:
        self._node, self._hear = node, hear
        self._profile = qos.for_inputs(settings[RELIABILITY.name])
        self._lasting: list[Any] = []  # subscriptions
        self._listed: set[str] = set()
        self._voices: dict[str, Any] = {}  # subscriptions, the least recently tracked first
        for parameter, (kind, _) in _KINDS.items():
            for entry in settings[parameter]:
                typed, _, speaker = (part.strip() for part in entry.partition("="))
                topic = resolved_topic(self._node, parameter, typed)
                self._listed.add(topic)
                named_by_topic = _voice_of(topic) if kind == messages.LIVE_SPEECH else ""
                speaker = speaker or named_by_topic or DEFAULT_SPEAKER
                self._lasting.append(self._connect(parameter, topic, speaker))
        if tracked := settings["tracked_voices_topic"]:
            tracked = resolved_topic(self._node, "tracked_voices_topic", tracked)
            self._voices_root = tracked.rpartition("/")[0]
            ids_list = message_class(IDS_LIST, "tracked_voices_topic")
            following = node.subscribe(
                ids_list, tracked, self._follow, self._profile, is_aside=True
            )
            self._lasting.append(following)

    def close(self) -> None:
        for subscription in (*self._lasting, *self._voices.values()):
            self._node.unsubscribe(subscription)

    def _connect(self, parameter: str, topic: str, speaker: str) -> Any:
        kind, read = _KINDS[parameter]
        return self._node.subscribe(
            message_class(kind, parameter),
            topic,
            lambda message: self._hear(read(message, speaker, self._node.arrival())),
            self._profile,
            speech=lambda message, arrival: read(message, speaker, arrival),
        )

    def _follow(self, tracked: Any) -> None:
        """A voice stays subscribed after it leaves the list, as its final text may yet come."""
        for voice in tracked.ids[:MAX_VOICES]:
            topic = f"{self._voices_root}/{voice[:MAX_NAME]}/speech"
            if topic in self._listed:
                continue
            try:
                validate_full_topic_name(topic)
            except InvalidTopicNameException:
                self._node.drop("invalid voice", f"the voice id {shown(voice)} can name no topic")
                continue
            known = self._voices.pop(topic, None)
            self._voices[topic] = known or self._connect("live_speech_topics", topic, voice)
        while len(self._voices) > MAX_VOICES:
            self._node.unsubscribe(self._voices.pop(next(iter(self._voices))))


def _voice_of(topic: str) -> str:
    """ROS4HRI names the topic .../<voice id>/speech."""
    parent, _, last = topic.rpartition("/")
    return parent.rpartition("/")[2] if last == "speech" else ""


def resolved_topic(node: BaseNode, parameter: str, topic: str) -> str:
    try:
        validate_topic_name(topic)
        return str(node.resolve_topic_name(topic))
    except (InvalidTopicNameException, RuntimeError):
        raise InputError(f"{parameter}: {shown(topic)} is not a valid topic name") from None


def message_class(kind: str, parameter: str) -> Any:
    package, _, name = kind.split("/")
    try:
        return getattr(import_module(f"{package}.msg"), name)
    except ImportError:
        raise InputError(
            f"{parameter} needs the ROS package {package}: install it, and source its workspace"
        ) from None
