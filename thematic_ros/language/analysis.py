"""One text, in every form that other packages need."""

from functools import cached_property
from typing import TYPE_CHECKING

from thematic_ros.language.parse import Parse
from thematic_ros.language.words import MINUS, NUMBER, PUNCTUATION, Word, written_words

if TYPE_CHECKING:
    from thematic_ros.language.language import Language


class Analysis:
    """Get one from `Language.analyse`. Each view is worked out once, when it is first read.

    For "Don't go 5m, please":

    written     don't go 5m please
    spoken      don't go five meters please
    canonical   do not go 5 metre please
    meaning     do not go 5 metre
    gist        don't go two meters
    """

    def __init__(self, text: str, language: "Language") -> None:
        self.text, self._language = text, language

    @cached_property
    def scanned(self) -> tuple[Word, ...]:
        """The words and the punctuation marks. All other views but `written` come from these."""
        return self._language.scan(self.text)

    @cached_property
    def words(self) -> tuple[Word, ...]:
        """The words without the punctuation. A sign is part of its number."""
        words: list[Word] = []
        for word in self.scanned:
            if word.kind == NUMBER and words and words[-1].text == MINUS != word.text:
                sign = words.pop()
                word = Word(f"-{word.text}", f"{MINUS} {word.said}", sign.start, word.end, NUMBER)
            if word.kind != PUNCTUATION:
                words.append(word)
        return tuple(words)

    @cached_property
    def written(self) -> tuple[str, ...]:
        """The words as they are spelled, in lower case."""
        return tuple(written_words(self.text))

    @cached_property
    def spoken(self) -> tuple[str, ...]:
        """The words as a recogniser without formatting writes them, with no digits or signs."""
        return tuple(written_words(self._language.spelled_out(self.text, self.scanned)))

    @cached_property
    def canonical(self) -> tuple[str, ...]:
        """Words that are equal however a person says them or a recogniser writes them."""
        return tuple([word.text for word in self.words])

    @cached_property
    def meaning(self) -> tuple[str, ...]:
        """Words that are equal for "Go to the door, please" and "go to a door".

        A compound is equal to its parts, since a recogniser may write it either way.
        """
        split, vocabulary = self._language.split, self._language.vocabulary
        twins, meaningless = vocabulary.twins, vocabulary.meaningless
        words = [part for word in self.canonical for part in split(word)]
        return tuple([twins.get(word, word) for word in words if word not in meaningless])

    @cached_property
    def gist(self) -> tuple[str, ...]:
        """The spoken words that carry meaning, with one word in place of any number."""
        return self._language.gist(self.spoken)

    @cached_property
    def parse(self) -> Parse:
        """The word classes, phrases and cues that acts and themes are identified from."""
        return self._language.parse(self.text, self.scanned)
