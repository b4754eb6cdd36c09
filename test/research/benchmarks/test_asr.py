import json

import numpy as np
import pytest

pytest.importorskip("piper", reason="the asr-bench extra is not installed")

from support.speech import MODEL, RATE, needs_models, spoken, write_wav
from thematic_ros import Clarification, Dialogue, Predictor, Theme, Utterance
from thematic_ros.cli.main import main
from thematic_ros.dialogue import NO_MISSION
from thematic_ros.language import language_of
from thematic_ros.research.benchmarks.asr import scores
from thematic_ros.research.benchmarks.asr.clip_cache import ClipCache
from thematic_ros.research.benchmarks.asr.clips import Clip, turns_of
from thematic_ros.research.benchmarks.asr.closed_loop import ClosedLoop
from thematic_ros.research.benchmarks.asr.conditions import Condition
from thematic_ros.research.benchmarks.asr.examples import Example
from thematic_ros.research.benchmarks.asr.fitting import fit_weights
from thematic_ros.research.benchmarks.asr.preparation import Preparation, held_out_folds
from thematic_ros.research.benchmarks.asr.radio import over_radio, sayable
from thematic_ros.research.benchmarks.asr.recordings import with_noise
from thematic_ros.research.benchmarks.asr.scores import Result, scored_words
from thematic_ros.research.benchmarks.asr.slots import Menu
from thematic_ros.research.benchmarks.asr.speaker import answer_to
from thematic_ros.research.benchmarks.asr.voices import An4, in_digits
from thematic_ros.speech.choice import Choice, Heard
from thematic_ros.speech.weights import TextEvidence
from thematic_ros.speech.whisper import EncodedSound


def test_errors_are_counted_by_kind():
    result = Result(
        "OK, stop and take the gnomon left to bay 12.",
        "okay top and take the no man left to bay twelve",
        acted_on=["Okay, stop, take the gnomon left to bay twelve."],
        themes=["the gnomon", "bay twelve"],
    )
    assert scores.word_errors(result) == (3, 10)
    assert scores.theme_words_missed(result) == (1, 3)
    assert scores.values_missed(result) == (1, 3)
    assert (scores.wrong(result), scores.slipped(result)) == ((1, 1), (0, 1))


def test_the_threshold_asks_about_the_least_confident_and_is_granted_their_answers():
    results = [Result("left", "lift", 0.9), Result("up", "cup", 0.2), Result("go", "go", 0.5)]
    asked = scores.with_threshold(results, 1)
    assert [(r.asked, scores.slipped(r)[0]) for r in asked] == [(0, 1), (1, 0), (0, 0)]
    assert scores.calibration_error(results) == pytest.approx((0.9 + 0.2 + 0.5) / 3)


def test_a_transcribers_marks_are_neither_spoken_nor_scored():
    assert sayable("- - (Laughter) It's a - a well-worn ... rope - -") == "It's a, a well-worn rope"
    assert scored_words("Alright, 4.2") == scored_words("all right four point two")


@pytest.mark.parametrize("snr_db", [0, 15])
def test_the_radio_keeps_its_band_and_its_level_of_noise(snr_db):
    time = np.arange(RATE) / RATE
    sound = over_radio(np.sin(2 * np.pi * 1_000 * time) + np.sin(2 * np.pi * 50 * time), snr_db, "")
    noise, both = np.mean(sound[: RATE // 2] ** 2), np.mean(sound[RATE // 2 : -RATE // 2] ** 2)
    assert 10 * np.log10(both / noise - 1) == pytest.approx(snr_db, abs=0.6)
    spectrum = np.abs(np.fft.rfft(sound))
    assert spectrum[100] < spectrum[2_000] / 100


def test_a_condition_is_told_who_speaks_and_never_what_is_said():
    told = []

    class Spy(Condition):
        def hear(self, sound, coming):
            told.append(coming)
            return Heard("fetch the pantry", 0.9, ())

        def take(self, utterance, heard=None):
            told.append(utterance)
            return []

    class Cache:
        def sound(self, clip):
            return object()

    said = Utterance("fetch the gantry", "a", (Theme("entity", "gantry"),), ())
    loop = ClosedLoop(Cache(), {"spy": Spy(None)})
    loop.play(turns_of(Dialogue("talk", (said,)), 1))
    assert [(each.speaker, each.text) for each in told] == [("a", ""), ("a", "fetch the pantry")]
    assert "gantry" not in repr(told)


@pytest.mark.parametrize(
    ("kind", "words", "answer"),
    [
        ("confirm", "go left 5", "Yes."),
        ("confirm", "go left", "No."),
        ("repeat", "", "go left five"),
    ],
)
def test_the_simulated_speaker_answers_truthfully(kind, words, answer):
    question = Clarification("", "1", kind, language_of().stock.wording[kind].format(words=words))
    clip = answer_to(question, Clip("go left five", "voice", "noise"), 1, NO_MISSION)
    assert (clip.text, clip.seed == "noise") == (answer, False)


@pytest.mark.parametrize("count", [1, 2, 6])
def test_nothing_is_learned_from_a_spoken_dialogues_group_or_its_shipped_corpus(count):
    dialogues = [Dialogue(str(n), (Utterance("go", "a"),), "scout", str(n % 4)) for n in range(6)]
    folds = held_out_folds(dialogues, dialogues[:count])
    assert sum(len(fold) for _, fold in folds) == count
    for others, fold in folds:
        assert {d.group for d in others}.isdisjoint(d.group for d in fold)
    domains = Preparation(folds[0][0], "scout").language_model.domains
    assert ("team" in domains, "scout" in domains) == (True, False)


def test_the_fit_finds_which_evidence_to_trust():
    evidence = {"go lift": TextEvidence(-1, -1, 0, 0, 2), "go loft": TextEvidence(-3, -3, 1, 0, 2)}
    choice = Choice("go lift", evidence, language_of())
    loft, neither = {"go lift": 1, "go loft": 0}, {"go lift": 1, "go loft": 1}
    heard = choice.heard(
        fit_weights([Example(choice, loft)] * 40 + [Example(choice, neither)] * 10)
    )
    assert (heard.text, heard.confidence) == ("go loft", pytest.approx(0.8, abs=0.08))


@needs_models
def test_the_benchmark_runs_and_then_resumes_from_its_cache(tmp_path, monkeypatch, capsys):
    line = {"text": "Fetch the gnomon.", "themes": [{"kind": "entity", "name": "gnomon"}]}
    source = tmp_path / "talks.jsonl"
    source.write_text("\n".join(json.dumps(line | {"dialogue": name}) for name in "abc"))
    monkeypatch.setattr(Preparation, "predictor", Predictor())
    command = ["bench", "asr", str(source), "--dialogues", "a", "--wrong-team", "tunnel"]
    command += ["--model", MODEL, "--snr", "40", "--threads", "1", "--cache", str(tmp_path)]
    command += ["--conditions", *scores.CONDITIONS]
    assert main([*command, "--format", "json"]) == 0
    first = capsys.readouterr().out
    errors = {name: own["word errors"] for name, own in json.loads(first)["rates"].items()}
    assert json.loads(first)["words"] == 3
    assert errors.keys() == set(scores.CONDITIONS)

    monkeypatch.delattr(ClipCache, "sound")
    monkeypatch.delattr(EncodedSound, "decode")
    assert main([*command, "--format", "json"]) == 0
    assert capsys.readouterr().out == first
    assert main(command) == 0
    assert "Synthetic speech at 40 dB" in capsys.readouterr().out


def test_the_benchmark_needs_other_dialogues_to_learn_from(capsys):
    assert main(["bench", "asr", "tunnel"]) == 2
    assert "three or more" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "errors"),
    [("A 12-oz. coffee.", (0, 0)), ("twelve ounce iced coffee", (1, 1)), ("", (2, 0))],
)
def test_a_slot_is_heard_only_as_the_whole_name(text, errors):
    menu = Menu(["coffee", "iced coffee", "twelve ounce"])
    assert menu.compare(text, ["coffee", "twelve ounce"]) == errors


def test_recorded_noise_is_mixed_by_the_loudest_frames():
    time = np.arange(RATE) / RATE
    speech, hum = np.sin(2 * np.pi * 1_000 * time), 0.01 * np.sin(2 * np.pi * 500 * time)
    mixed = with_noise(np.pad(speech, (0, RATE)), hum, 6, "a.wav")
    spectrum = np.abs(np.fft.rfft(mixed[:RATE]))
    assert 20 * np.log10(spectrum[1_000] / spectrum[500]) == pytest.approx(6, abs=0.1)


@needs_models
def test_a_mission_gets_a_name_heard_in_a_recording(tmp_path, capsys):
    write_wav(tmp_path / "a.wav", spoken("Please find Kathryn.", gap=0.3))
    (tmp_path / "labels.json").write_text('{"a.wav": {"slots": {"who": "Kathryn"}}}')
    (tmp_path / "mission.yaml").write_text("entities: [Kathryn]")
    command = ["bench", "recordings", tmp_path / "labels.json", tmp_path, "--model", MODEL]
    command += ["--mission", tmp_path / "mission.yaml", "--threads", "1", "--format", "json"]
    assert main(list(map(str, command))) == 0
    rates = json.loads(capsys.readouterr().out)["rates"]
    assert (rates["none"]["slots heard"][0], rates["ours"]["slots heard"][0]) == (0, 1)


@pytest.mark.parametrize("labels", ["", "[]", "{}", '{"a.wav": {"slots": {"size": 8}}}'])
def test_labels_of_another_shape_are_refused(tmp_path, capsys, labels):
    (path := tmp_path / "labels.json").write_text(labels)
    assert main(["bench", "recordings", str(path), str(tmp_path), "--mission", "tunnel"]) == 2
    assert "expected JSON such as" in capsys.readouterr().err


@pytest.fixture
def clones(tmp_path):
    """Invented stand-ins for the two repositories, with synthetic speech."""
    data, hum = tmp_path / "coffee" / "data", np.sin(np.arange(20 * RATE) / 9) / 9
    slots = {"size": ["large", "small"], "roast": ["dark roast"], "numberOfShots": ["double shot"]}
    slots |= {"coffeeDrink": ["coffee", "tea"], "milkAmount": ["milk"], "sugarAmount": ["sugar"]}
    menu = {"context": {"expressions": {"drink": ["[make me, brew] [a, an]"]}, "slots": slots}}
    label = {"intent": "drink", "slots": {"size": "large ", "coffeeDrink": "coffee"}}
    texts = {
        data / "label" / "label.json": json.dumps({"a.wav": label, "b.wav": label}),
        data / "rhino" / "coffee_maker.yaml": json.dumps(menu),
        tmp_path
        / "an4"
        / "etc"
        / "an4_train.transcription": "<s> YES </s> (a)\n<s> STOP </s> (s)\n",
        tmp_path / "an4" / "etc" / "an4_test.transcription": "YES (b)\nHELP (h)\nC M U (c)\n",
    }
    order, yes = spoken("Make me a large coffee.", gap=0.3), spoken("Yes.", gap=0.1)
    sounds = {data / "speech" / "clean" / f"{name}.wav": order for name in "ab"}
    sounds |= {tmp_path / "an4" / "wav" / "all" / name / f"{name}.wav": yes for name in "ab"}
    for path in (*texts, *sounds, data / "noise" / "kitchen.wav"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(texts[path]) if path in texts else write_wav(path, sounds.get(path, hum))
    return tmp_path / "coffee", tmp_path / "an4"


@needs_models
def test_recordings_of_people_are_scored_by_whole_orders(clones, capsys):
    command = ["bench", "voices", *map(str, clones), "--model", MODEL, "--threads", "1"]
    assert main([*command, "--trials", "orders", "single_words", "--format", "json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    ours, words = figures["orders"]["ours"], figures["single_words"]["ours"]
    assert (ours["right at once"][0], ours["wrong"][0]) == (1, 0)
    assert (words["clips"], words["no turn"]) == (2, 0)  # without "stop", "help" and letters
    an4 = An4(clones[1])
    assert [[clip.path.stem for clip in part] for part in (an4.to_fit, an4.to_score)] == [
        ["a"],
        ["b"],
    ]


def test_a_date_is_written_alike_in_words_and_in_digits():
    assert in_digits("March 7th, 1967.") == in_digits("march seventh nineteen sixty seven")
