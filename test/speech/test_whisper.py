"""Our decoder beside faster-whisper's, on the real model."""

import numpy as np
import pytest

pytest.importorskip("faster_whisper", reason="the asr extra is not installed")

import ctranslate2
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer

from support.speech import MODEL, RATE, needs_models, spoken
from thematic_ros import InputError
from thematic_ros.repair import Repairer
from thematic_ros.speech.listener import Listener
from thematic_ros.speech.model_arrays import read_arrays
from thematic_ros.speech.phrase_loop import PhraseLoop
from thematic_ros.speech.whisper import EncodedSound, Whisper
from thematic_ros.speech.whisper_model import model_folder

SAID = "Close the gas valve and turn left."


@pytest.fixture(scope="module")
def whisper():
    return Whisper(MODEL, threads=1, device="cpu")


@pytest.fixture(scope="module")
def states(whisper):
    return whisper.states_of(spoken(SAID, gap=0.3), window=30)


@needs_models
@pytest.mark.parametrize("prompt", ["", "Gas valve, winch."])
def test_the_text_and_its_score_are_faster_whispers(whisper, states, prompt):
    theirs = WhisperModel(str(model_folder(MODEL)), "cpu", compute_type="int8", cpu_threads=1)
    tokenizer = Tokenizer(theirs.hf_tokenizer, True, "transcribe", "en")
    start = theirs.get_prompt(tokenizer, [], True, hotwords=prompt)
    encoded = ctranslate2.StorageView.from_array(states[None])
    (result,) = theirs.model.generate(encoded, [start], return_scores=True)
    tokens = result.sequences_ids[0]
    ours = EncodedSound(whisper, states, 3).decode(prompt)[0]
    assert ours.text == tokenizer.decode(tokens).strip()
    assert ours.log_likelihood == pytest.approx(result.scores[0] * len(tokens), abs=0.4)


@needs_models
def test_a_texts_score_does_not_depend_on_what_else_was_read(whisper, states):
    texts = [SAID, "Close the gas valve and turn right.", "Close the (ü) door.", "x " * 500]
    searched = EncodedSound(whisper, states, 3)
    best = searched.decode()[0]
    together = searched.log_likelihoods([best.text, *texts])
    alone = [EncodedSound(whisper, states, 3).log_likelihoods([text])[0] for text in texts[:3]]
    assert together[0] == pytest.approx(best.log_likelihood)
    assert together[1:4] == pytest.approx(alone, rel=0.03, abs=0.1)
    assert together[1] > max(together[2:]) + 3


@needs_models
def test_the_nearest_of_many_rivals_are_found_without_reading_them_all(whisper, states):
    others = ("lift", "glass", "clothes", "then", "valves", *map(str, range(40)))
    texts = [SAID.replace(old, new) for old in SAID.rstrip(".").split() for new in others]
    sound = EncodedSound(whisper, states, 3)
    near = sound.near(SAID, texts, "", 9)
    assert len(sound._tree("")._likeliest) < len(texts) / 2
    worded = [text for text in texts if not any(map(str.isdigit, text))]
    own, *scores = sound.log_likelihoods([SAID, *worded])
    assert (
        set(near)
        >= {text for text, score in zip(worded, scores, strict=True) if score > own - 7}
        != set()
    )
    assert min(sound.log_likelihoods(near)) >= own - 9.5


@needs_models
def test_a_short_window_hears_what_the_whole_one_does(whisper, states):
    short, whole = whisper.encode(spoken(SAID, gap=0.3)), EncodedSound(whisper, states, 3)
    assert short.decode()[0].text == whole.decode()[0].text
    assert short.decode()[0].log_likelihood == pytest.approx(
        whole.decode()[0].log_likelihood, abs=1.5
    )
    assert whisper.encode(spoken("Stop.", gap=0.3)).decode()[0].text.lower().count("stop") == 1


@needs_models
def test_a_search_within_phrases_writes_nothing_else_and_gives_up_at_its_floor(whisper, states):
    phrases = ["close", "the", "gas valve", "and", "turn", "lift", "right"]
    loop = PhraseLoop(zip(phrases, phrases, strict=True), whisper.tokens_of)
    sound = EncodedSound(whisper, states, 3)
    assert sound.decode_within(loop, "", -40)[0].text == "Close the gas valve and turn lift."
    assert sound.decode_within(loop, "", sound.decode()[0].log_likelihood - 1) == []


@needs_models
def test_silence_that_gets_past_the_voice_detector_gives_no_text(whisper):
    sound = whisper.encode(np.zeros(2 * RATE, np.float32))
    assert Listener(Repairer(), whisper.tokens_of).hear(sound) is None


@needs_models
def test_a_gpu_is_used_if_there_is_one_and_refused_plainly_if_not():
    if ctranslate2.get_cuda_device_count():
        assert Whisper(MODEL).device == "cuda"
    else:
        with pytest.raises(InputError, match="CUDA"):
            Whisper(MODEL, device="cuda")


@pytest.mark.parametrize("content", [b"", b"\x06\0\0\0\xff", b"\x63\0\0\0" + bytes(40)])
def test_a_damaged_model_is_refused(tmp_path, content):
    (tmp_path / "model.bin").write_bytes(content)
    with pytest.raises(ValueError, match=r"model\.bin"):
        read_arrays(tmp_path / "model.bin", "decoder/")
