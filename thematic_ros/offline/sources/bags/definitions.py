"""Message definitions for bags, taken from the .msg files so that no ROS install is needed."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from thematic_ros.dialogue import messages
from thematic_ros.paths import MESSAGES

if TYPE_CHECKING:
    from rosbags.interfaces import Connection
    from rosbags.typesys.store import Typestore

# In a bag's custom data: it was written from a file, so its log times were made up.
LOG_TIMES, INVENTED = "thematic_ros_log_times", "invented"

_NEIGHBOURS = {
    messages.TIME: "int32 sec\nuint32 nanosec",
    messages.HEADER: "builtin_interfaces/Time stamp\nstring frame_id",
    messages.STRING: "string data",
    messages.LIVE_SPEECH: (
        "std_msgs/Header header\nstring incremental\nstring final\n"
        "float64 confidence\nstring language"
    ),
    messages.TRANSCRIPTION: "string text\nfloat32 audio_time\nfloat32 transcription_time",
    messages.CANDIDATES: "string[] transcript\nfloat32[] confidence\nSentenceInfo[] sentences",
    "speech_recognition_msgs/msg/SentenceInfo": "std_msgs/Header header\nWordInfo[] words",
    "speech_recognition_msgs/msg/WordInfo": (
        "float64 start_time\nfloat64 end_time\nstring word\nfloat64 confidence\nint32 speaker_tag"
    ),
}


@cache
def known_types() -> "Typestore":
    ours = {f"thematic_ros/msg/{path.stem}": path for path in sorted(MESSAGES.glob("*.msg"))}
    texts = {name: path.read_text("utf-8") for name, path in ours.items()}
    return _parsed(*(_NEIGHBOURS | texts).items())


def types_of(connection: "Connection") -> "Typestore":
    """Prefer the bag's own definition, which suits whichever version was recorded."""
    definition = connection.msgdef
    if definition.format.name != "MSG" or not definition.data.strip():
        return known_types()
    return _parsed((connection.msgtype, definition.data))


@lru_cache(maxsize=16)
def _parsed(*definitions: tuple[str, str]) -> "Typestore":
    from rosbags.typesys import Stores, get_types_from_msg, get_typestore

    store = get_typestore(Stores.EMPTY)
    for name, text in definitions:
        store.register(get_types_from_msg(text, name))
    return store
