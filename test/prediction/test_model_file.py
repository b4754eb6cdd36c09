import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.talk import about, after, chances, model_from
from thematic_ros import InputError, Predictor, load_model, save_model
from thematic_ros.paths import CONFIG
from thematic_ros.prediction import PREDICATES

FINE = "formula: 'themeIn(Next,Next)', weight: 1"
MISTAKES = [
    ("formula: 'themIn(Next,Next)', weight: 1", "did you mean 'themeIn'"),
    ("formula: 'paused & change(Shift_new)', weight: 1", "write ^"),
    ("formula: 'change(ShiftOld)', weight: 1", "did you mean 'Shift_old'"),
    ("formula: 'themeIn(Next)', weight: 1", "expected 2 argument"),
    ("formula: 'paused'", "needs a `weight`"),
    ("formula: 'paused.', weight: 1", "is hard"),
    ("formula: 'paused', weight: '0,5'", "decimals with a point"),
    ("formula: 'paused', weight: .nan", "finite"),
    ("formula: 'paused', weights: {a: 1}", "needs a + variable"),
    ("formula: 'change(+c)', weights: {shift: 1}", "no constant of type change"),
    ("formula: 'lastAct(+a)', weights: {hold: 1, Hold: 2}", "given twice"),
    ("formula: 'lastAct(+a) ^ change(+c)', weights: {hold: 1}", "weights by change"),
    ("formula: 'themeIn(Next,f) ^ themeIn(Next,g)', weight: 1", "too large"),
]


@pytest.mark.parametrize(("rule", "cause"), MISTAKES)
def test_a_mistake_names_the_file_line_rule_and_cause(tmp_path, rule, cause):
    with pytest.raises(InputError, match=rf"model\.yaml:4: .*'mine'.*{re.escape(cause)}"):
        model_from(tmp_path, FINE, f"name: mine, {rule}", head="history: 12\n")


def test_an_unknown_key_gets_the_nearest_known_one(tmp_path):
    with pytest.raises(InputError, match="'wieght'; did you mean 'weight'"):
        model_from(tmp_path, "formula: paused, wieght: 1")


def test_a_users_rule_can_match_a_users_act_and_a_name(tmp_path):
    rule = (
        """formula: 'lastAct(Radio_check) ^ name(f,"Gas Valve") ^ themeIn(Next,f)', weight: 1000"""
    )
    predictor = Predictor(model_from(tmp_path, rule))
    prediction = after(predictor, about("gas valve"), about("lamp", acts=("radio_check",)))
    assert chances(prediction) == pytest.approx({"gas valve": 1, "lamp": 0.5, "new": 0.5})


@pytest.mark.parametrize("name", ["thesis", "default"])
def test_a_saved_model_loads_as_it_was(tmp_path, name):
    def content(model):
        rules = [(r.name, r.parsed.text, r.weight, r.weights, r.hard) for r in model.rules]
        return model.name, model.history, model.memory, model.notes, model.learned, rules

    save_model(load_model(name), tmp_path / "copy.yaml")
    assert content(load_model(tmp_path / "copy.yaml")) == content(load_model(name))


def test_words_that_yaml_treats_specially_keep_their_weights(tmp_path):
    weights = "{no: 1, 'null': 2, '007': 3, '1': 4, \"it's\": 5, '<<': 6, é: 7}"
    model = model_from(tmp_path, f"formula: 'says(+w) ^ themeIn(Next,Next)', weights: {weights}")
    save_model(model, tmp_path / "copy.yaml")
    assert load_model(tmp_path / "copy.yaml").rules[0].weights == model.rules[0].weights
    assert len(model.rules[0].weights) == 7


THESIS_TEXT = (CONFIG / "models" / "thesis.yaml").read_text()


@given(
    st.integers(0, len(THESIS_TEXT)),
    st.integers(0, 30),
    st.text("+!^v(),.:-'\n {}[]u1&*", max_size=6),
)
def test_any_edit_gives_a_model_or_a_clear_error(tmp_path, at, removed, typed):
    path = tmp_path / "edited.yaml"
    path.write_text(THESIS_TEXT[:at] + typed + THESIS_TEXT[at + removed :])
    with suppress(InputError):
        assert 0 <= Predictor(path).hear(about("valve")).new_theme <= 1


def test_the_docs_list_every_predicate_with_its_types():
    page = (CONFIG.parent / "docs" / "rules.md").read_text()
    entries = " ".join(re.findall(r"^- (`.*?`):", page, re.MULTILINE))
    listed = set(re.findall(r"`(.*?)`", entries))
    declared = {f"{p.name}({','.join(p.types)})".removesuffix("()") for p in PREDICATES.values()}
    assert declared <= listed
