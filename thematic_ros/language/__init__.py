"""Words, whatever they are about: tokens, spoken and written forms, stems and sounds."""

from thematic_ros.language.english.pronunciations import EnglishPronunciations
from thematic_ros.language.german.lexicon import ADJECTIVE_ENDING
from thematic_ros.language.language import DEFAULT_CODE, LANGUAGES, Language, language_of
from thematic_ros.language.parse import ACTION, Mention, Parse, Token
from thematic_ros.language.phrasing import AGREE, DISAGREE, NEGATE, Part, Phrasing
from thematic_ros.language.pronunciations import (
    END,
    PHONEMES,
    SOUND_CLASSES,
    START,
    VOWELS,
    Pronunciations,
)
from thematic_ros.language.radio import SIGNALS
from thematic_ros.language.word_lists import lists_of, read_lists
from thematic_ros.language.words import (
    CACHED_NAMES,
    CONTENT,
    DIRECTION,
    FUNCTION,
    LETTER,
    MAX_TEXT,
    NEGATION,
    NUMBER,
    PUNCTUATION,
    UNIT,
    VALUES,
    Word,
    composed,
    folded,
    written_words,
)

__all__ = [
    "ACTION", "ADJECTIVE_ENDING", "AGREE", "CACHED_NAMES", "CONTENT", "DEFAULT_CODE", "DIRECTION",
    "DISAGREE", "END", "FUNCTION", "LANGUAGES", "LETTER", "MAX_TEXT", "NEGATE", "NEGATION",
    "NUMBER", "PHONEMES", "PUNCTUATION", "SIGNALS", "SOUND_CLASSES", "START", "UNIT", "VALUES",
    "VOWELS", "EnglishPronunciations", "Language", "Mention", "Parse", "Part", "Phrasing",
    "Pronunciations", "Token", "Word", "composed", "folded", "language_of", "lists_of",
    "read_lists", "written_words",
]  # fmt: skip
