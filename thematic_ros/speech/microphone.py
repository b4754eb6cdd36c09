"""Sound from a microphone, which may be unplugged and come back."""

import queue
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from thematic_ros.errors import InputError, shown
from thematic_ros.speech import RATE
from thematic_ros.speech.audio import BLOCK, Mono, Samples, no_such_channel

MAX_WAITING_BLOCKS = 1_200  # two minutes
STALL_SECONDS = 3.0  # with no sound from a microphone that claims to record
RETRY_SECONDS = 1.0


def microphone_blocks(
    device: str,
    on_overflow: Callable[[], None],
    channel: int | None = None,
    on_change: Callable[[str], None] = lambda _: None,
) -> Iterator[Samples]:
    """Record from a device, by number or by part of its name; from the default if empty.

    Sound is held while the caller is busy. What does not fit is reported, and later replaced
    by silence, so that times stay right. So is the time for which a microphone is unplugged.
    `on_change` is then told what is wrong, and "" once it is back.
    """
    try:
        import sounddevice
    except OSError:
        raise InputError("microphone: PortAudio is missing; apt install libportaudio2") from None
    name = f"microphone {shown(device or 'default')}"
    chosen = int(device) if device.isdecimal() else device or None
    began, played, is_lost = 0.0, 0, False  # the time of the first sample, and the samples since

    def silence(leaving: int = 0) -> Iterator[Samples]:
        nonlocal played
        while played + leaving + BLOCK <= (time.monotonic() - began) * RATE:
            played += BLOCK
            yield np.zeros(BLOCK, np.float32)

    while True:
        try:
            found = sounddevice.query_devices(chosen, "input")
            for block in _recorded(sounddevice, chosen, found, name, on_overflow, channel):
                if not played:
                    began = time.monotonic() - len(block) / RATE
                elif is_lost:
                    is_lost = False
                    on_change("")
                    yield from silence(leaving=len(block))
                played += len(block)
                yield block
        except InputError:
            if not played:
                raise
        except (sounddevice.PortAudioError, ValueError) as error:
            if not played:
                hint = "`python -m sounddevice` lists the devices"
                raise InputError(f"{name}: {error}; {hint}") from None
        if not played:
            raise InputError(f"{name}: gives no sound")
        if isinstance(chosen, int):  # its number may now go to another device
            chosen = found["name"].partition(" (hw:")[0]
        if not is_lost:
            on_change(f"{name}: stopped; was it unplugged? It is tried again each second")
        is_lost = True
        time.sleep(RETRY_SECONDS)
        yield from silence()
        with suppress(sounddevice.PortAudioError):  # PortAudio lists devices only as it starts
            sounddevice._terminate()
        with suppress(sounddevice.PortAudioError):
            sounddevice._initialize()


def _recorded(
    sounddevice: Any,
    chosen: int | str | None,
    found: Any,
    name: str,
    on_overflow: Callable[[], None],
    channel: int | None,
) -> Iterator[Samples]:
    """Record until the device stops."""
    waiting: queue.Queue[tuple[int, Samples]] = queue.Queue(MAX_WAITING_BLOCKS)
    lost = 0

    def keep(block: Samples, *_: object) -> None:
        nonlocal lost
        try:
            waiting.put_nowait((lost, block.copy()))
            lost = 0
        except queue.Full:
            lost += 1

    rate, most = round(found["default_samplerate"]), found["max_input_channels"]
    if (channel or 0) >= most:
        raise InputError(no_such_channel(name, channel, most))
    mono = Mono(name, channel)
    channels = most if most <= 2 else (channel or 0) + 1  # a sound server claims dozens
    with sounddevice.InputStream(rate, rate // 10, chosen, channels, callback=keep) as stream:
        while stream.active or not waiting.empty():
            try:
                missing, block = waiting.get(timeout=STALL_SECONDS)
            except queue.Empty:
                return
            if missing:
                on_overflow()
                yield from [np.zeros(BLOCK, np.float32)] * missing
            yield from mono.of(block, rate)
