"""From a prediction to phrases, and to each recogniser's format."""

from thematic_ros.priming.mission_phrases import command_words, phrases_of
from thematic_ros.priming.phrase_ranking import MAX_PHRASES
from thematic_ros.priming.phrasebook import Phrasebook
from thematic_ros.priming.sherpa_hotwords import DEFAULT_HOTWORDS
from thematic_ros.priming.vosk_grammar import UNRESTRICTED, read_word_list
from thematic_ros.priming.whisper_prompt import DEFAULT_TOKENS, MAX_TOKENS, token_counter

__all__ = [
    "DEFAULT_HOTWORDS", "DEFAULT_TOKENS", "MAX_PHRASES", "MAX_TOKENS", "UNRESTRICTED", "Phrasebook",
    "command_words", "phrases_of", "read_word_list", "token_counter",
]  # fmt: skip
