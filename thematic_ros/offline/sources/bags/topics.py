"""Decides which of a bag's topics hold the dialogue, and who speaks on each."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from thematic_ros.dialogue import (
    DEFAULT_SPEAKER,
    LIVE_SPEECH,
    SPEECH_ACT,
    STRING,
    TRANSCRIPTION,
    UTTERANCE,
    messages,
)
from thematic_ros.errors import InputError, shown, suggestion

_SPEECH_TYPES = (UTTERANCE, LIVE_SPEECH, TRANSCRIPTION, messages.CANDIDATES, STRING)
_NOT_SPEECH = ("place", "robot_description", "robot_description_semantic")
_REPEATS_SPEECH = "understood_text"
_VOICE = re.compile(r"(?:^|/)voices/([^/]+)/speech$")


class Role(NamedTuple):
    """`robot` is the namespace that keeps one robot's dialogues apart from another's."""

    robot: str = ""
    speaker: str = ""
    is_place: bool = False


def topic_roles(types: Mapping[str, str], choice: str = "") -> dict[str, Role]:
    """Return the topics to read, given each one's type and a choice such as `/text=medic,/say`."""
    speakers = _chosen(types, choice) if choice else dict.fromkeys(_obvious(types), "")
    namespaces = {_namespace(topic) for topic in speakers if types[topic] == UTTERANCE}
    apart = len(namespaces) > 1 and all(types[topic] == UTTERANCE for topic in speakers)
    roles = {}
    for topic, kind in types.items():
        robot = _namespace(topic).strip("/") if apart else ""
        beside = not namespaces or _namespace(topic) in namespaces
        if topic in speakers:
            roles[topic] = Role(robot, speakers[topic] or _speaker_of(topic, kind))
        elif beside and kind in (SPEECH_ACT, messages.ALTERNATIVES):
            roles[topic] = Role(robot)
        elif beside and kind == STRING and _base_name(topic) == "place":
            roles[topic] = Role(robot, is_place=True)
    return roles


def _chosen(types: Mapping[str, str], choice: str) -> dict[str, str]:
    speakers = {}
    for item in choice.split(","):
        name, _, speaker = item.partition("=")
        bare = name.strip().lstrip("/")
        topic = next((t for t in (name.strip(), bare) if t in types), "/" + bare)
        if topic not in types:
            raise InputError(f"no messages on {shown(topic)}; {suggestion(topic, types)}")
        if types[topic] not in _SPEECH_TYPES:
            raise InputError(f"{topic} holds {types[topic]}, which is not speech")
        speakers[topic] = speaker.strip()
    return speakers


def _obvious(types: Mapping[str, str]) -> list[str]:
    """Return the speech topics, unless they might repeat one another or not be speech at all."""
    speech = [
        topic
        for topic, kind in types.items()
        if kind in _SPEECH_TYPES and not (kind == STRING and _base_name(topic) in _NOT_SPEECH)
    ]
    if not speech:
        listed = ", ".join(f"{shown(t)} ({kind})" for t, kind in list(types.items())[:8])
        raise InputError(f"no utterances; it holds {listed or 'no messages'}")
    topics = [topic for topic in speech if types[topic] != STRING] or speech
    topics = [topic for topic in topics if _base_name(topic) != _REPEATS_SPEECH] or topics
    one_type = len({types[topic] for topic in topics}) == 1
    one_each = len({_namespace(topic) for topic in topics}) == len(topics)
    if len(topics) == 1 or (one_type and one_each and types[topics[0]] != STRING):
        return topics
    raise InputError(
        f"several topics could be the dialogue ({', '.join(topics[:12])}); name those to read, "
        f"with their speakers, as in BAG:{topics[0]}=operator,{topics[1]}=robot"
    )


def _speaker_of(topic: str, kind: str) -> str:
    if voice := _VOICE.search(topic):
        return voice[1]
    return "" if kind == UTTERANCE else DEFAULT_SPEAKER


def _namespace(topic: str) -> str:
    return topic.rpartition("/")[0]


def _base_name(topic: str) -> str:
    return topic.rpartition("/")[2]
