from dataclasses import replace

from support.talk import about
from thematic_ros import Dialogue, Predictor, Theme, Utterance
from thematic_ros.dialogue import Entity, Mission
from thematic_ros.offline.scoring import CHANGE, TOP_1, estimate
from thematic_ros.offline.scoring.scores import table_of
from thematic_ros.research.protocols.recalibration import main_themes_found, recalibration_scores


def test_adapting_is_scored_against_the_same_model_held_fixed():
    restless = Dialogue("restless", tuple(about(f"crate{number}") for number in range(40)))
    scores = recalibration_scores(Predictor(), [restless])
    fixed, adapting = (
        estimate(scores.counts("", f"labels, {name}", CHANGE)) for name in ("fixed", "adapting")
    )
    assert adapting.low > fixed.high


def test_themes_from_words_are_right_only_under_the_labelled_name():
    reader = Predictor(mission=Mission(entities=(Entity("pump"),)))

    def scored(label):
        said = Utterance("the pump is leaking", "anna", (Theme("entity", label, "7"),))
        talk = Dialogue("d", tuple(replace(said, speaker=f"s{n}") for n in range(4)))
        hits = recalibration_scores(reader, [talk]).counts("", "words, recency", TOP_1)
        return estimate(hits).value, main_themes_found(reader, [talk])

    assert scored("Pump") == (1, (4, 4))
    assert scored("valve") == (0, (0, 4))


def test_a_translation_has_a_table_of_its_own():
    german, english = (Dialogue("d", (), "tradr", "1", Mission(language=c)) for c in ("de", "en"))
    assert table_of(german) != table_of(english)
