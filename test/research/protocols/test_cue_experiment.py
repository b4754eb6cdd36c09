import json

import pytest

from thematic_ros import InputError
from thematic_ros.clarification import SHIPPED, CueFeatures, Leaf, Segments, choose_cue
from thematic_ros.cli.main import main
from thematic_ros.research.corpora.msdc import load_msdc, read_games
from thematic_ros.research.protocols.cue_experiment import cross_validated, score
from thematic_ros.research.training.cue_cases import CueCase, cases_of, cue_of
from thematic_ros.research.training.cue_tree import learn_tree

pytest.importorskip("sklearn", reason="scikit-learn is not installed")


def game(tmp_path, last="then cap it"):
    """An invented game in the corpus's format."""
    units = [
        ("Architect", "first lay a row", []),
        ("Architect", "and make it long", [(0, "Elaboration")]),
        ("Builder", "1ra1b 1ra2b ", [(1, "Result")]),
        ("Builder", "which colour goes on top ?", [(1, "Clarification_question")]),
        ("Architect", last, [(0, "Narration"), (5, "Comment")]),
        ("Architect", "with glass", [(4, "Elaboration")]),
    ]
    record = {
        "id": "C1-B2-A3",
        "edus": [{"speaker": speaker, "text": text} for speaker, text, _ in units],
        "relations": [{"x": x, "y": y, "type": t} for y, u in enumerate(units) for x, t in u[2]],
    }
    (tmp_path / "games.json").write_text(json.dumps([record]))
    return read_games(tmp_path / "games.json")[0]


@pytest.mark.parametrize(
    ("text", "cue"),
    [
        ("Ok, great, so now go left", "changeover"),
        ("and then a blue one", "conjunctive"),
        ("next, a tower", "ordinal"),
        ("and now a tower", "changeover+conjunctive"),
        ("next to the tower", "none"),
        ("second row from the left", "none"),
        ("go left now", "none"),
    ],
)
def test_cues_are_read_off_the_opening(text, cue):
    assert cue_of(text) == cue


@pytest.mark.parametrize("use_relations", [True, False])
def test_structure_becomes_features_and_the_cue_word_does_not(tmp_path, use_relations):
    expected = CueFeatures(
        0, 1, 1, "ordinal", "ordinal", "pupil_pop", 1, 1, "pupil_question", "none"
    )
    for text, cue in (("then cap it", "conjunctive"), ("now cap it", "changeover")):
        case = list(cases_of(game(tmp_path, text), use_relations))[-1]
        assert (case.architect, case.features, case.cue) == ("A3", expected, cue)


@pytest.mark.parametrize("text", ["{", "3", "[3]", '[{"id": "a", "edus": [], "relations": [1]}]'])
def test_a_damaged_corpus_is_refused(tmp_path, text):
    (tmp_path / "games.json").write_text(text)
    with pytest.raises(InputError, match=r"games\.json"):
        read_games(tmp_path / "games.json")


def test_the_tree_learns_a_rule_and_prunes_a_useless_feature():
    blank, cases = Segments().features(0, 0, 0, "none"), []
    for n in range(180):
        place, exchange = n % 3, ("request", "question")[n // 3 % 2]
        cue = "ordinal" if place == 0 else "changeover" if exchange == "request" else "conjunctive"
        cases.append(
            CueCase("", str(n // 30), blank._replace(place=place, pre_exchange=exchange), cue, True)
        )
    tree = learn_tree(cases)
    assert [choose_cue(tree, case.features) for case in cases] == [case.cue for case in cases]
    assert isinstance(learn_tree(cases, ["subgoal"]), Leaf)


def test_the_error_is_clearly_below_the_majority_without_relation_labels(shared):
    cases = [case for game in load_msdc() for case in cases_of(game, use_relations=False)]
    tree, majority = (score(cases, cross_validated(cases, f)) for f in (CueFeatures._fields, ()))
    assert tree.error.high < majority.error.low


def test_the_shipped_tree_is_what_training_gives(shared, tmp_path):
    assert main(["train", "cues", "-o", str(tmp_path / "tree.yaml")]) == 0
    assert (tmp_path / "tree.yaml").read_text() == SHIPPED.read_text()
