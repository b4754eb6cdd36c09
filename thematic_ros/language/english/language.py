"""English, behind the interface that every language has."""

from thematic_ros.language.english import scanning, sounds, spoken, stems, tokens
from thematic_ros.language.english.cues import cues_in
from thematic_ros.language.english.mentions import mentions_in
from thematic_ros.language.english.tagging import tagged
from thematic_ros.language.english.vocabulary import VOCABULARY
from thematic_ros.language.language import Language


class English(Language):
    code = "en"
    vocabulary = VOCABULARY
    number_words = spoken.NUMBER_WORDS

    scan = staticmethod(scanning.scan)
    stem = staticmethod(stems.stem)
    sound_key = staticmethod(sounds.sound_key)
    spoken_words = staticmethod(spoken.spoken_words)
    spoken_forms = staticmethod(spoken.spoken_forms)
    token = staticmethod(tokens.token)
    tagged = staticmethod(tagged)
    mentions = staticmethod(mentions_in)
    cues = staticmethod(cues_in)


LANGUAGE = English()
