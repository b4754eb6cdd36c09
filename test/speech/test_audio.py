import sys
import types
from contextlib import contextmanager
from itertools import islice

import numpy as np
import pytest

pytest.importorskip("faster_whisper", reason="the asr extra is not installed")

from scipy.signal import resample_poly

from support.speech import RATE, needs_models, spoken, write_wav
from thematic_ros import InputError
from thematic_ros.speech import microphone, segmenter
from thematic_ros.speech.audio import BLOCK, file_blocks
from thematic_ros.speech.microphone import microphone_blocks
from thematic_ros.speech.segmenter import segments
from thematic_ros.speech.whisper_conversion import FILES
from thematic_ros.speech.whisper_model import model_folder


@pytest.mark.parametrize(("rate", "channels"), [(16_000, 1), (8_000, 1), (44_100, 2)])
def test_a_file_gives_the_same_sound_at_any_rate(tmp_path, rate, channels):
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)
    samples = np.concatenate(list(file_blocks(write_wav(tmp_path / "a", tone, rate, channels))))
    assert len(samples) == pytest.approx(RATE, abs=40)
    assert np.abs(np.fft.rfft(samples, RATE)).argmax() == 440
    assert samples.max() == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize("content", [None, b"", b"RIFF\x10\0\0\0WAVEfmt ", b"not sound\n" * 9])
def test_a_bad_file_is_named(tmp_path, content):
    if content is not None:
        (tmp_path / "call.wav").write_bytes(content)
    with pytest.raises(InputError, match=r"call\.wav: (cannot be read|not a sound file)"):
        list(file_blocks(tmp_path / "call.wav"))


def tone(hertz, rate=RATE):
    return 0.4 * np.sin(2 * np.pi * hertz * np.arange(rate) / rate)


def pitch(blocks):
    spectrum = np.abs(np.fft.rfft(np.concatenate(list(blocks)), RATE))
    return spectrum.argmax() if spectrum.max() > 500 else None


@pytest.mark.parametrize(
    ("channels", "chosen", "heard"),
    [
        ([tone(440), *[0 * tone(1)] * 4, 2 * tone(900)], None, 440),  # an array, and its speaker
        ([tone(440), *[0 * tone(1)] * 4, 2 * tone(900)], 5, 900),
        ([tone(440), -tone(440)], None, 440),
        ([0 * tone(1), tone(440)], None, 440),
        ([2 * tone(900), tone(440)], 1, 440),
        ([tone(440), *[tone(900)] * 15], None, 440),
    ],
)
def test_the_operators_channel_is_heard(tmp_path, channels, chosen, heard):
    path = write_wav(tmp_path / "a.wav", np.column_stack(channels))
    assert pitch(file_blocks(path, chosen)) == heard
    with pytest.raises(InputError, match=f"no channel 16; it has {len(channels)}, counted from 0"):
        list(file_blocks(path, 16))


def test_tags_in_another_encoding_do_not_matter(tmp_path):
    data = write_wav(tmp_path / "a.wav", tone(440)).read_bytes()
    tags = b"LIST\x10\0\0\0INFOINAM\x04\0\0\0f\xfcr\0"
    (tmp_path / "a.wav").write_bytes(data[:36] + tags + data[36:])
    assert pitch(file_blocks(tmp_path / "a.wav")) == 440


def plug_in(monkeypatch, stream, rate, channels):
    found = {"default_samplerate": float(rate), "max_input_channels": channels}
    found["name"] = "Headset: USB Audio (hw:2,0)"
    driver = types.SimpleNamespace(
        InputStream=stream, PortAudioError=RuntimeError, query_devices=lambda *_: found
    )
    driver._terminate = driver._initialize = lambda: None
    monkeypatch.setitem(sys.modules, "sounddevice", driver)


@pytest.mark.parametrize(("channels", "chosen"), [(2, None), (6, None), (6, 3)])
def test_a_microphone_is_opened_at_its_own_rate(monkeypatch, channels, chosen):
    @contextmanager
    def stream(rate, size, device, count, callback):
        assert rate == 44_100
        sound = np.zeros((rate, count))
        sound[:, chosen or 0] = tone(440, rate)
        for block in np.split(sound, rate // size):
            callback(block)
        yield types.SimpleNamespace(active=False)

    plug_in(monkeypatch, stream, 44_100, channels)
    assert pitch(islice(microphone_blocks("", pytest.fail, chosen), 10)) == 440
    with pytest.raises(
        InputError, match=r"'default': has no channel 6; it has \d, counted from 0$"
    ):
        next(microphone_blocks("", pytest.fail, 6))


def test_a_microphone_keeps_time_across_lost_sound(monkeypatch):
    class Stream:
        active = False

        def __init__(self, *_, callback, **__):
            Stream.record = staticmethod(lambda value: callback(np.full((BLOCK, 1), value / 8)))

        def __enter__(self):
            for value in (1, 2, 3, 4):
                self.record(value)
            return self

        def __exit__(self, *_):
            pass

    plug_in(monkeypatch, Stream, RATE, 1)
    monkeypatch.setattr(microphone, "MAX_WAITING_BLOCKS", 2)
    overflows = []
    blocks = microphone_blocks("USB", lambda: overflows.append(True))
    assert next(blocks)[0] == 1 / 8
    Stream.record(5)
    assert [8 * next(blocks)[0] for _ in range(4)] == [2, 0, 0, 5]
    assert len(overflows) == 1


@pytest.mark.parametrize("claims_to_record", [False, True])
def test_an_unplugged_microphone_is_silent_until_it_is_back(monkeypatch, claims_to_record):
    clock, opened, changes = [0.0], [], []

    @contextmanager
    def stream(rate, size, device, count, callback):
        opened.append(device)
        if len(opened) in (2, 3):
            raise RuntimeError("no such device")
        clock[0] += BLOCK / RATE
        callback(np.full((BLOCK, 1), 0.5))
        yield types.SimpleNamespace(active=claims_to_record)

    def sleep(seconds):
        clock[0] += seconds + 0.001

    plug_in(monkeypatch, stream, RATE, 1)
    monkeypatch.setattr(microphone, "STALL_SECONDS", 0)
    monkeypatch.setattr(
        microphone, "time", types.SimpleNamespace(monotonic=lambda: clock[0], sleep=sleep)
    )
    blocks = islice(microphone_blocks("2", pytest.fail, on_change=changes.append), 32)
    assert [block[0] for block in blocks] == [0.5, *[0] * 30, 0.5]
    assert opened == [2, *["Headset: USB Audio"] * 3]
    assert ["unplugged" in each for each in changes] == [True, False]


def test_noise_and_silence_hold_no_speech():
    noise = np.random.default_rng(0).normal(0, 0.05, 3 * RATE).astype(np.float32)
    assert list(segments([noise, np.zeros(RATE, np.float32)])) == []


@needs_models
@pytest.mark.parametrize("level", [1, 0.05])
def test_a_short_call_is_found_in_a_radios_noise(level):
    from thematic_ros.research.benchmarks.asr.radio import VOICES, noise, over_radio, speak

    for call in ("Stop!", "Help!", "Halt!", "No."):
        barked = resample_poly(speak(call, VOICES[1], steady=True), 3, 4)
        sound = np.concatenate([noise(3 * RATE, 8, call), over_radio(barked, 8, call)])
        assert len(list(segments([level * sound]))) == 1, call


@needs_models
def test_speech_is_cut_at_silences_whatever_the_size_of_the_blocks(monkeypatch):
    sound = spoken("No.", "Drive to the second bay and wait there.")
    whole = list(segments([sound]))
    assert len(whole) == 2
    assert whole[0].start == pytest.approx(1.0, abs=0.3)
    assert whole[1].end == pytest.approx(len(sound) / RATE - 1, abs=0.4)
    in_pieces = segments(np.array_split(sound, 301))
    assert [piece[:2] for piece in in_pieces] == [segment[:2] for segment in whole]
    assert len(list(segments([sound[: -2 * RATE]]))) == 2  # the stream ends in mid-speech

    monkeypatch.setattr(segmenter, "MAX_FRAMES", 40)
    cut = list(segments([sound]))
    assert len(cut) > 2
    assert max(each.end - each.start for each in cut) <= 40 * segmenter.FRAME / RATE + 1e-9


@pytest.mark.parametrize(
    ("files", "cause"), [((), "not a Whisper"), (FILES, "cannot be converted")]
)
def test_a_folder_without_a_model_is_refused(tmp_path, monkeypatch, files, cause):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    for name in files:
        (tmp_path / name).write_text("{}")
    with pytest.raises(InputError, match=cause):
        model_folder(str(tmp_path))
    assert not list(tmp_path.glob("cache/*/whisper/*"))


def test_a_mistyped_folder_is_refused_with_advice(tmp_path):
    with pytest.raises(InputError, match=r"no such folder.*openai/whisper-base"):
        model_folder(str(tmp_path / "missing"))
