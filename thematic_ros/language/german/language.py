"""German, behind the interface that every language has."""

from thematic_ros.language.german import pronunciations, scanning, spoken, tokens
from thematic_ros.language.german.cues import cues_in
from thematic_ros.language.german.mentions import mentions_in
from thematic_ros.language.german.nouns import parts_of
from thematic_ros.language.german.tagging import parted, tagged, with_capitals
from thematic_ros.language.german.vocabulary import VOCABULARY
from thematic_ros.language.language import Language
from thematic_ros.language.parse import Token


class German(Language):
    code = "de"
    vocabulary = VOCABULARY
    number_words = spoken.NUMBER_WORDS
    verb_last = True

    scan = staticmethod(scanning.scan)
    stem = staticmethod(tokens.stem)
    sound_key = staticmethod(pronunciations.sound_key)
    spoken_words = staticmethod(spoken.spoken_words)
    spoken_forms = staticmethod(spoken.spoken_forms)
    token = staticmethod(tokens.token)
    split = staticmethod(parts_of)
    parts = staticmethod(parted)
    tagged = staticmethod(tagged)
    mentions = staticmethod(mentions_in)
    cues = staticmethod(cues_in)

    def _tokens(self, text: str) -> list[Token]:
        return with_capitals(super()._tokens(text), [text[w.start] for w in self.scan(text)])


LANGUAGE = German()
