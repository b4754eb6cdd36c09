import json

import pytest

from thematic_ros import InputError, Utterance

SAID = [(0.0, 2.0, " Close the valve."), (2.0, 3.0, " "), (3.0, 4.5, " Closing it.")]
WHOLE = "".join(text for *_, text in SAID)
SEGMENTS = [{"id": 0, "start": a, "end": b, "text": text, "tokens": [1]} for a, b, text in SAID]
OFFSETS = [{"offsets": {"from": int(a * 1e3), "to": int(b * 1e3)}, "text": t} for a, b, t in SAID]
RESULTS = {
    "whisper": {"text": WHOLE, "segments": SEGMENTS, "language": "en"},
    "whisperx": {"segments": SEGMENTS, "word_segments": [{"word": "Close", "score": float("nan")}]},
    "whisper.cpp": {"model": {"type": "base"}, "transcription": OFFSETS},
    "transformers": {"text": WHOLE, "chunks": [{"timestamp": s[:2], "text": s[2]} for s in SAID]},
}


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("name", ["d.json", "d.txt"])
@pytest.mark.parametrize("recogniser", RESULTS)
def test_each_segment_is_an_utterance(read, recogniser, name, indent):
    assert read(name, json.dumps(RESULTS[recogniser], indent=indent)) == [
        Utterance("Close the valve.", start=0, end=2),
        Utterance("Closing it.", start=3, end=4.5),
    ]


def test_a_segment_keeps_its_speaker(read):
    segments = [{"text": "Go.", "speaker": "SPEAKER_01"}, {"text": "Going."}]
    said = read("d.json", json.dumps({"segments": segments}))
    assert [utterance.speaker for utterance in said] == ["SPEAKER_01", ""]


def test_a_plain_list_as_scripts_around_faster_whisper_save_it(read):
    assert [said.start for said in read("d.json", json.dumps(SEGMENTS, indent=1))] == [0, 2, 3]


def test_a_list_that_is_cut_short_is_refused(read):
    with pytest.raises(InputError, match="cut short"):
        read("d.json", json.dumps(SEGMENTS)[:-1])


def test_an_utterance_of_ours_stays_whole_whatever_else_it_holds(read):
    record = {"id": "u1", "text": WHOLE, "segments": SEGMENTS}
    assert read("d.jsonl", json.dumps(record)) == [Utterance(WHOLE, id="u1")]


def test_a_silent_recording_holds_no_utterance(read):
    with pytest.raises(InputError, match="holds no utterances"):
        read("d.json", '{"text": "", "segments": [], "language": "en"}')


WORDS = [
    *((1.0, "Close", "F1"), (1.5, "it", "F1"), (2.0, ".", "F1"), (2.0, "Now", "F1")),
    *((2.5, "Yes", "M2"), (3.0, ",", "M2"), (3.0, "closing", "M2"), (9.0, "done", "M2")),
]
SPEECHMATICS = {
    "1.0": {
        "speakers": [{"name": "F1", "time": "1.000"}, {"name": "M2", "time": "2.500"}],
        "words": [{"name": text, "time": f"{at:.3f}", "duration": "0.5"} for at, text, _ in WORDS],
    },
    "2.9": {
        "results": [
            {"start_time": at, "end_time": at + 0.5, "alternatives": [{"content": t, "speaker": s}]}
            for at, t, s in WORDS
        ]
    },
}


@pytest.mark.parametrize("version", SPEECHMATICS)
def test_speechmatics_words_are_joined_into_each_speakers_sentences(read, version):
    result = {"format": version, "job": {"id": 7}, **SPEECHMATICS[version]}
    assert read("d.json", json.dumps(result)) == [
        Utterance("Close it.", "F1", start=1, end=2),
        Utterance("Now", "F1", start=2, end=2.5),
        Utterance("Yes, closing", "M2", start=2.5, end=3.5),
        Utterance("done", "M2", start=9, end=9.5),
    ]


@pytest.mark.parametrize("theirs", ["1.0", "wav", 3, {"rate": 16_000}])
def test_another_programs_format_is_not_taken_for_ours(read, theirs):
    assert len(read("d.json", json.dumps(RESULTS["whisper"] | {"format": theirs}))) == 2


@pytest.mark.parametrize(
    ("result", "cause"),
    [
        ({"format": "1.0", "job": {}, "words": [{"name": "go"}]}, "Speechmatics result, but"),
        ({"format": "2.1", "speakers": [], "monologues": []}, "'monologues'.* export it as SRT"),
    ],
)
def test_a_result_that_cannot_be_read_says_why(read, result, cause):
    with pytest.raises(InputError, match=cause):
        read("d.json", json.dumps(result))
