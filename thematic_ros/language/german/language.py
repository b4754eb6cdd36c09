"""German, behind the interface that every language has."""

from collections.abc import Sequence

from thematic_ros.language.german import lexicon, phrases, scanning, spoken, tagging
from thematic_ros.language.german.pronunciations import GermanPronunciations
from thematic_ros.language.language import Language
from thematic_ros.language.parse import Token
from thematic_ros.language.words import CONTENT, Word


class German(Language):
    code = "de"
    function_words = lexicon.FUNCTION_WORDS
    number_words = spoken.NUMBER_WORDS
    verb_last = True

    scan = staticmethod(scanning.scan)
    spelled_out = staticmethod(spoken.spelled_out)
    ways_to_say = staticmethod(spoken.ways_to_say)
    split = staticmethod(lexicon.parts_of)
    stem = staticmethod(tagging.stem)
    token = staticmethod(tagging.token)
    parts = staticmethod(tagging.parted)
    tagged = staticmethod(tagging.tagged)
    mentions = staticmethod(phrases.mentions_in)
    clause_cues = staticmethod(phrases.clause_cues)

    def __init__(self) -> None:
        super().__init__()
        twins = {**lexicon.orders(), **self.vocabulary.twins}
        self.vocabulary = self.vocabulary._replace(twins=twins)

    def may_be_name(self, noun: Token, start: int, text: str) -> bool:
        """Every noun has a capital, so only one that is listed is known to be no name."""
        return not lexicon.singular(list(lexicon.parts_of(noun.word))[-1])

    def order_keys(self, word: Word) -> tuple[str, ...]:
        """ "Schalte ... an" and "anschalten" have the same keys, as have "Tür" and "Türen"."""
        if word.kind != CONTENT:
            return (lexicon.BEARINGS.get(word.text, word.text),)
        if lexicon.is_a_report(word.text):
            return (word.text,)
        prefix, verb = lexicon.as_an_order(word.text)
        stems = map(self.stem, [verb] if verb else lexicon.parts_of(word.text))
        return (prefix, *stems) if prefix else tuple(stems)

    def _load_pronunciations(self) -> GermanPronunciations:
        return GermanPronunciations(self.spelling)

    def _tokens(self, text: str, scanned: Sequence[Word]) -> list[Token]:
        initials = [text[word.start] for word in scanned]
        return tagging.with_capitals(super()._tokens(text, scanned), initials)
