"""A mission's `commands`, as `thematic check` and the nodes read them."""

import json

import pytest

from support.commanding import FOLDER
from thematic_ros import InputError, load_mission
from thematic_ros.cli.main import main
from thematic_ros.commands import catalogue_of
from thematic_ros.dialogue import parse_template, samples


@pytest.fixture
def saved(tmp_path):
    def save(*commands):
        lines = "".join(f"  - {each}\n" for each in commands)
        (tmp_path / "m.yaml").write_text(f"places: [camp]\ncommands:\n{lines}")
        return tmp_path / "m.yaml"

    return save


def with_slot(slot, sentence="go {a}"):
    return f'{{name: go, sentences: ["{sentence}"], slots: {{a: {slot}}}}}'


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ('{name: go, sentences: ["(go|drive on"]}', "lacks a closing ')'"),
        ('{name: go, sentences: ["go on]"]}', "']' without its pair"),
        ('{name: go, sentences: ["go {on"]}', "'{' without its pair"),
        ('{name: go, sentences: ["<move> on"]}', "<rule>"),
        ('{name: go, sentences: ["[go] [on]"]}', "no words at all"),
        (f'{{name: go, sentences: ["{"(" * 20}go{")" * 20}"]}}', "nested deeper"),
        (f'{{name: go, sentences: ["go{"[a]" * 30}"]}}', "spells one word in over"),
        (with_slot("{from: places}", "go to {b}"), "unknown slot 'b'"),
        (with_slot("{from: places}", "go {a} {a}"), "the slot 'a' twice"),
        (with_slot("{from: rooms}"), "one of places, entities, tasks"),
        (with_slot("{unit: feet}"), "one of m, deg"),
        (with_slot("{unit: m, choices: [a]}"), "needs one of"),
        (with_slot("{choices: [a], max: 3}"), "no 'unit'"),
        (with_slot("{unit: m, min: 3, max: 2}"), "'min' above its 'max'"),
        (with_slot("{unit: m, max: 2, default: 3}"), "must be from"),
        (with_slot("{unit: count, default: 1.5}"), "whole number"),
        (with_slot("{from: places, default: cam}"), "did you mean 'camp'"),
        (with_slot("{choices: {up: [high], top: [high]}}"), "'high' is both 'up' and 'top'"),
        ("{name: go}", "needs 'sentences'"),
        ("{name: go, sentence: [go]}", "did you mean 'sentences'"),
        ("{name: go, sentences: [go], confirm: yes}", "one of always, never"),
        ("{name: stop, sentences: [whoa], confirm: always}", "is built in"),
        ("{name: wait, sentences: [hold]}", "already at"),
    ],
)
def test_a_fault_is_named_with_its_line(saved, command, cause):
    with pytest.raises(InputError) as error:
        load_mission(saved("{name: wait, sentences: [wait]}", command))
    assert "m.yaml:4: " in str(error.value)
    assert cause in str(error.value)


def test_words_that_yaml_takes_for_flags_stay_words(saved):
    command = "{name: no, sentences: ['fan {on}'], slots: {on: {choices: {on: [yes], off: [no]}}}}"
    (found,) = catalogue_of(load_mission(saved(command))).read("fan off").commands
    assert (found.name, found.slots) == ("no", {"on": "off"})


@pytest.mark.parametrize(
    ("template", "ways"),
    [
        ("lamp[s] (on|off)", {"lamp on", "lamps on", "lamp off", "lamps off"}),
        ("go[ back] home | return", {"go home", "go back home", "return"}),
        ("(up;now) [(a|b)]", {"up now", "up now a", "up now b"}),
    ],
)
def test_the_notation(template, ways):
    assert {" ".join(way) for way in samples(parse_template(template), 100)} == ways


@pytest.mark.parametrize(
    ("other", "sentence"),
    [
        ('{name: park, sentences: ["(park|return) [to] camp"]}', "return to camp"),
        ('{name: park, sentences: ["camp return"]}', "camp return"),
        ("{name: park, sentences: [never mind]}", ""),
    ],
)
def test_check_finds_two_commands_that_a_sentence_cannot_tell_apart(saved, capsys, other, sentence):
    path = saved('{name: home, sentences: ["return to camp", "camp return"]}', other)
    assert main(["check", str(path)]) == 2
    error = capsys.readouterr().err
    assert "m.yaml:4" in error
    assert "m.yaml:3" in error if sentence else "'cancel', which is built in" in error
    assert catalogue_of(load_mission(path)).read(sentence or "never mind").is_doubtful


@pytest.mark.parametrize("name", ["tunnel", "tunnel_de", "collapse", *map(str, FOLDER.iterdir())])
def test_check_passes_a_sound_catalogue(name, capsys):
    assert main(["check", name]) == 0
    assert " commands, " in capsys.readouterr().out


def test_a_template_of_a_million_million_sentences_is_never_spelled_out(saved):
    groups = [[f"w{'abcdefghijkl'[g]}{letter}x" for letter in "bcdfghklmn"] for g in range(12)]
    template = " ".join(f"({'|'.join(words)})" for words in groups)
    path = saved(json.dumps({"name": "big", "sentences": [template]}))
    assert main(["check", str(path)]) == 0
    said = " ".join(words[3] for words in groups)
    assert [each.name for each in catalogue_of(load_mission(path)).read(said).commands] == ["big"]


def test_more_commands_than_the_limit_are_refused(saved):
    with pytest.raises(InputError, match="more commands than the limit of 1,000"):
        load_mission(saved(*(f"{{name: c{n}, sentences: [go]}}" for n in range(1_001))))
