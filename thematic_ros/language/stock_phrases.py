"""Old names, until their callers have moved."""

from thematic_ros.language.language import language_of
from thematic_ros.language.word_lists import StockPhrases


def stock_phrases(code: str = "en") -> StockPhrases:
    return language_of(code).stock
