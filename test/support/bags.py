"""Bags as a robot would record them, with any topics and log times."""

import numpy as np
from rosbags.rosbag2 import StoragePlugin, Writer
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from thematic_ros import Utterance
from thematic_ros.dialogue import messages
from thematic_ros.paths import MESSAGES

STORE = get_typestore(Stores.ROS2_JAZZY)
for _name, _text in {
    **{f"thematic_ros/msg/{path.stem}": path.read_text() for path in MESSAGES.glob("*.msg")},
    # The version with `locale`, which is not the one that the package knows.
    messages.LIVE_SPEECH: "std_msgs/Header header\nstring incremental\nstring final\n"
    "float64 confidence\nstring locale",
    messages.TRANSCRIPTION: "string text\nfloat32 audio_time\nfloat32 transcription_time",
    "acme_msgs/msg/Gas": "float32 ppm",
}.items():
    STORE.register(get_types_from_msg(_text, _name))
CLASSES = STORE.types.__getitem__


def record(path, *events, storage="mcap", version=9, compression=None):
    """Write (seconds, topic, message) events, and return the bag's path."""
    writer = Writer(path, version=version, storage_plugin=StoragePlugin[storage.upper()])
    if compression:
        writer.set_compression(*compression)
    connections = {}
    with writer:
        for time, topic, message in events:
            kind = message.__msgtype__
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, kind, typestore=STORE)
            writer.write(connections[topic], round(time * 1e9), STORE.serialize_cdr(message, kind))
    return path


def utterance(text, **fields):
    return messages.to_utterance(Utterance(text, **fields), CLASSES)


def n_best(*texts, id=""):
    header = messages.to_header(None, CLASSES)
    return CLASSES(messages.ALTERNATIVES)(header, "", id, texts, np.zeros(0, np.float32), False)


def speech_act(*acts, id="", dialogue=""):
    return messages.to_speech_act(Utterance(acts=acts, id=id, dialogue=dialogue), None, CLASSES)


def string(data):
    return CLASSES(messages.STRING)(data)


def live_speech(incremental, final=""):
    header = messages.to_header(None, CLASSES)
    return CLASSES(messages.LIVE_SPEECH)(header, incremental, final, 0.75, "en_US")


def transcription(text, audio_time, transcription_time):
    return CLASSES(messages.TRANSCRIPTION)(text, audio_time, transcription_time)


def gas():
    return CLASSES("acme_msgs/msg/Gas")(3.0)
