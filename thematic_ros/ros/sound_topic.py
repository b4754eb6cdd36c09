"""Sound from a topic. Two packages are named audio_common_msgs, and the installed one is read.

mgonzs13's `AudioStamped` describes itself. ros-drivers' `AudioData` is bare bytes, which are
described on `audio_info` beside it.
"""

from collections import deque
from collections.abc import Iterator
from typing import Any

import av
import numpy as np

from thematic_ros.errors import InputError, shown
from thematic_ros.ros import qos
from thematic_ros.ros.base_node import BaseNode
from thematic_ros.ros.recogniser_inputs import message_class, resolved_topic
from thematic_ros.speech import RATE
from thematic_ros.speech.audio import Mono, Samples

MAX_WAITING_SAMPLES = 120 * RATE
_PACKAGE = "audio_common_msgs/msg"
_FIELDS = ("float32_data", "int32_data", "int16_data", "int8_data", "uint8_data")
_FORMATS = {"S16LE": "<i2", "S32LE": "<i4", "F32LE": "<f4", "S8": "i1", "U8": "u1"}  # GStreamer's


class SoundTopic:
    """Best effort hears both kinds of publisher."""

    def __init__(self, node: BaseNode, topic: str, channel: int | None) -> None:
        self._node, self._topic = node, resolved_topic(node, "--topic", topic)
        self._mono, self._info_topic = Mono(self._topic, channel), ""
        self._blocks: deque[tuple[float, Samples]] = deque()
        self._info: Any = None
        self._mp3: Any = av.CodecContext.create("mp3", "r")
        self.waiting = 0  # samples
        kind = message_class(f"{_PACKAGE}/AudioData", "--topic")
        if hasattr(kind, "data"):
            self._info_topic = f"{self._topic.rpartition('/')[0]}/audio_info"
            info = message_class(f"{_PACKAGE}/AudioInfo", "--topic")
            node.subscribe(info, self._info_topic, self._on_info, qos.STREAM, is_aside=True)
        else:
            kind = message_class(f"{_PACKAGE}/AudioStamped", "--topic")
        node.subscribe(kind, self._topic, self._on_sound, qos.BEST_EFFORT_STREAM)

    def take(self) -> tuple[float, Samples]:
        """Return the oldest block, with the ROS time at which it arrived."""
        self.waiting -= len(self._blocks[0][1])
        return self._blocks.popleft()

    def _on_info(self, message: Any) -> None:
        self._info = message

    def _on_sound(self, message: Any) -> None:
        if self.waiting > MAX_WAITING_SAMPLES:
            self._node.drop("sound", "sound was lost, as Whisper is behind; try a smaller --model")
            return
        try:
            for block in self._bare(message) if self._info_topic else self._stamped(message.audio):
                self._blocks.append((self._node.arrival(), block))
                self.waiting += len(block)
        except InputError as error:
            self._node.drop("unusable sound", str(error))
        except (ValueError, av.FFmpegError) as error:
            self._node.drop("unusable sound", f"{self._topic}: not as it is described: {error}")

    def _stamped(self, audio: Any) -> Iterator[Samples]:
        data = max((getattr(audio.audio_data, field) for field in _FIELDS), key=len)
        return self._mono.of(_by_channel(np.asarray(data), audio.info.channels), audio.info.rate)

    def _bare(self, message: Any) -> Iterator[Samples]:
        data, info = bytes(message.data), self._info
        if info is None:  # a driver may send none; audio_capture does every five seconds
            is_coming = self._node.count_publishers(self._info_topic)
            return self._mono.of(np.frombuffer(b"" if is_coming else data, "<i2")[:, None], RATE)
        if info.coding_format.lower() == "mp3":
            packets = self._mp3.parse(data)
            return self._mono.of_frames(f for packet in packets for f in self._mp3.decode(packet))
        if info.sample_format not in _FORMATS:
            known = ", ".join(_FORMATS)
            raise InputError(
                f"{self._topic}: has {shown(info.sample_format)}; expected one of {known}"
            )
        samples = np.frombuffer(data, _FORMATS[info.sample_format])
        return self._mono.of(_by_channel(samples, info.channels), info.sample_rate)


def _by_channel(samples: np.typing.NDArray[Any], channels: int) -> np.typing.NDArray[Any]:
    if channels < 1:
        raise ValueError(f"it has {channels} channels")
    return samples.reshape(-1, channels)
