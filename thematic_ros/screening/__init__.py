"""What nobody said (echoes, copies, noise), and what must not wait (stops)."""

from thematic_ros.screening.calls_for_help import CallsForHelp
from thematic_ros.screening.copies import is_resent
from thematic_ros.screening.markup import plain_words, printable, sounds_in, speech_in, unwrapped
from thematic_ros.screening.own_voice import OwnVoice, speech_start
from thematic_ros.screening.screen import EMPTY, Screen
from thematic_ros.screening.stops import LastStop, stop_in

__all__ = [
    "EMPTY", "CallsForHelp", "LastStop", "OwnVoice", "Screen", "is_resent", "plain_words",
    "printable", "sounds_in", "speech_in", "speech_start", "stop_in", "unwrapped",
]  # fmt: skip
