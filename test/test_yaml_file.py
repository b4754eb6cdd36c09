import pytest

from thematic_ros import InputError
from thematic_ros.yaml_file import read_yaml


@pytest.fixture
def top(tmp_path):
    def top(text):
        (tmp_path / "f.yaml").write_text(text)
        return read_yaml(tmp_path / "f.yaml")

    return top


@pytest.mark.parametrize("typed", ["no", "1.10", "007", "12:30", "2024-03-14", "1e3", "0x1F"])
def test_text_is_what_was_typed(top, typed):
    assert top(f"a: {typed}").entries()["a"].text() == typed


@pytest.mark.parametrize(
    ("typed", "value"), [("1e-3", 0.001), ("010", 10), ("'2.5'", 2.5), ("\N{MINUS SIGN}1", -1)]
)
def test_numbers_mean_what_they_look_like(top, typed, value):
    assert top(f"a: {typed}").entries()["a"].number() == value


@pytest.mark.parametrize(("typed", "items"), [("[x, y]", ["x", "y"]), ("x", ["x"]), ("", [])])
def test_a_lone_value_is_a_list_of_one(top, typed, items):
    assert [item.text() for item in top(f"a: {typed}").entries()["a"].items()] == items


def test_flags(top):
    flags = top("{a: Yes, b: off, c: TRUE}").entries().values()
    assert [field.flag() for field in flags] == [True, False, True]


def test_merged_keys_yield_to_those_written_out(top):
    entries = top("a: &a {x: 1, y: 1}\nb: {<<: *a, y: 2}").entries()["b"].entries()
    assert {key: field.number() for key, field in entries.items()} == {"x": 1, "y": 2}


@pytest.mark.parametrize(
    ("typed", "read", "cause"),
    [
        ("0,5", lambda field: field.number(), "write decimals with a point"),
        (".nan", lambda field: field.number(), "finite number"),
        ("inf", lambda field: field.number(), "finite number"),
        ("7", lambda field: field.number(0, 5), "from 0 to 5"),
        ("1.5", lambda field: field.whole_number(0, 5), "whole number"),
        ("maybe", lambda field: field.flag(), "true or false"),
        ("[x]", lambda field: field.text(), "must be text"),
        ("x, y", lambda field: field.items(), r"put \[ \] around"),
        ("x", lambda field: field.entries(), "must be a mapping"),
        ("{x: 1, x: 2}", lambda field: field.entries(), "'x' is given twice"),
        ("{nmae: 1}", lambda field: field.fields(["name"]), "did you mean 'name'"),
        ("{name: }", lambda field: field.fields(["name"]), "needs 'name'"),
    ],
)
def test_a_wrong_value_is_refused_with_its_line(top, typed, read, cause):
    with pytest.raises(InputError, match=rf"f\.yaml:2: .*{cause}"):
        read(top(f"format: 1\na: {typed}").entries()["a"])


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
ECHOES = f"a: &a {'x' * 100_000}\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# nothing", "the file is empty"),
        ("format: 2", ":1: format 2 needs a newer"),
        ("a:\n\tb: 1", ":2: .*not tabs"),
        ("a: b: c", ":1: .*quote a value"),
        ("a: 1\nb: !x y", ":2: .*put the value in quotes"),
        ("a: 1\n---\nb: 2", ":2: not valid YAML"),
        ("a: 1\nb: \x07", ":2: not valid YAML"),
        ("a: &a [*a]", "inside its own anchor"),
        pytest.param("a: " + "[" * 50 + "]" * 50, "nested deeper than the limit", id="deep"),
        pytest.param("a: " + "[" * 100_000, "nest", id="very deep"),
        pytest.param(LAUGHS, "more values than the limit", id="aliases"),
        pytest.param(ECHOES + "b: [" + "*a, " * 50 + "]", ":2: .*aliases spelled out", id="echo"),
        pytest.param(ECHOES + "b: &b [*a]\nc: [" + "*b, " * 50 + "]", ":3: .*aliases", id="echoes"),
        pytest.param("a: " + "x" * 2_000_000, "larger than the limit", id="large"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(top, text, cause):
    with pytest.raises(InputError, match=cause):
        top(text)
