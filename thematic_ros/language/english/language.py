"""English, behind the interface that every language has."""

from thematic_ros.language.english import lexicon, phrases, scanning, spoken, tagging
from thematic_ros.language.english.pronunciations import EnglishPronunciations
from thematic_ros.language.language import Language


class English(Language):
    code = "en"
    function_words = frozenset[str]().union(*lexicon.CLOSED_CLASSES.values())
    number_words = spoken.NUMBER_WORDS

    scan = staticmethod(scanning.scan)
    spelled_out = staticmethod(spoken.spelled_out)
    ways_to_say = staticmethod(spoken.ways_to_say)
    stem = staticmethod(tagging.stem)
    token = staticmethod(tagging.token)
    tagged = staticmethod(tagging.tagged)
    mentions = staticmethod(phrases.mentions_in)
    clause_cues = staticmethod(phrases.clause_cues)

    def _load_pronunciations(self) -> EnglishPronunciations:
        return EnglishPronunciations(self.spelling)
