"""The predicates that a prediction is about. `world.py` adds their unknown atoms."""

from thematic_ros.prediction.evidence.vocabulary import Rows, Vocabulary
from thematic_ros.prediction.situation import Situation

THEME_IN, CHANGE, NEW_THEME_IS = "themeIn", "change", "newThemeIs"
NEXT_ORDER = "nextOrder"

vocabulary = Vocabulary(is_evidence=False)


@vocabulary.declares(THEME_IN, "utt", "utt")
def theme_in(situation: Situation) -> Rows:
    constants = situation.constants
    return [
        (f"u{turn.number}", constants[theme])
        for turn in situation.window
        for theme in turn.themes
        if theme in constants
    ]


@vocabulary.declares(NEXT_ORDER, "order")
@vocabulary.declares(CHANGE, "change")
@vocabulary.declares(NEW_THEME_IS, "utt")
def nothing_known(situation: Situation) -> Rows:
    return ()
