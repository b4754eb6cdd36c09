"""A text as spoken words, each tied to its place in the text."""

from collections.abc import Iterator, Mapping, Sequence

from thematic_ros.language import NUMBER, Language
from thematic_ros.repair.confusions import Edit
from thematic_ros.repair.names import spoken
from thematic_ros.repair.ngrams import Words

_LONGEST_ACRONYM = 4  # letters; more capitals than that are a recogniser that writes nothing else


class Transcript:
    def __init__(
        self, text: str, language: Language, *, capitals: Mapping[str, str] | None = None
    ) -> None:
        """`capitals` has the words that are not written in lower case, such as names."""
        self.text, self._language, self._capitals = text, language, capitals or {}
        pieces: list[tuple[int, int]] = []
        for word in language.analyse(text).words:
            if pieces and word.start < pieces[-1][1]:
                pieces[-1] = (pieces[-1][0], max(word.end, pieces[-1][1]))
            else:
                pieces.append((word.start, word.end))
        placed = [(word, span) for span in pieces for word in spoken(self._at(span), language)]
        in_context = language.analyse(text).spoken  # "ft" is "feet" only after a number
        agree = len(in_context) == len(placed)
        self.words: Words = tuple(in_context if agree else [word for word, _ in placed])
        self.spans = [span for _, span in placed]

    def rewritten(self, edits: Sequence[Edit]) -> str:
        """Return the text with the edits made, and all else as it was written."""
        parts, done = [], 0
        for start, end, written in self.replacements(edits):
            parts += [self.text[done:start], written.lstrip() if 0 < done == start else written]
            done = end
        return "".join([*parts, self.text[done:]])

    def replacements(self, edits: Sequence[Edit]) -> Iterator[tuple[int, int, str]]:
        """Yield each edit's span and new text. Edits are in order, and none is empty."""
        spans, left = self.spans, list(edits)
        while left:
            start, end, words = left.pop(0)
            while start and spans[start - 1] == spans[start]:  # "45" changes as a whole
                start, words = start - 1, (self.words[start - 1], *words)
            while end < len(spans) and spans[end] == spans[end - 1]:
                if left and left[0].start == end:
                    end, words = left[0].end, words + left.pop(0).words
                else:
                    end, words = end + 1, (*words, self.words[end])
            yield spans[start][0], spans[end - 1][1], self._written(start, end, words)

    def _written(self, start: int, end: int, words: Words) -> str:
        first, last = self.spans[start][0], self.spans[end - 1][1]
        spellings = {
            self._language.analyse(word).canonical: word for word in self.words[start:end]
        }  # as "metres"
        plain = " ".join(
            spellings.get(self._language.analyse(word).canonical, word) for word in words
        )
        old, new = self.text[first:last], f" {plain} "
        for span in dict.fromkeys(self.spans[start:end]):  # what stays is written as it was
            said = " ".join(w for w, at in zip(self.words, self.spans, strict=True) if at == span)
            kept = new.replace(f" {said} ", f" {self._at(span)} ", 1)
            if (
                kept.lower() == new.lower()
                or self._language.analyse(kept).canonical == self._language.analyse(plain).canonical
            ):
                new = kept
        new = new.strip()
        if not self.text.islower():
            new = " ".join(self._capitals.get(word, word) for word in new.split())
        if old.isdecimal() and [w.kind for w in self._language.analyse(new).words] == [NUMBER]:
            new = self._language.analyse(new).canonical[0]
        if self.text.isupper() and sum(map(str.isalpha, self.text)) > _LONGEST_ACRONYM:
            new = new.upper()
        elif old[0].isupper() and self.text[:first].rstrip()[-1:] in ".?!":
            new = new[0].upper() + new[1:]
        before, after = self.text[first - 1 : first], self.text[last : last + 1]
        return " " * before.isalnum() + new + " " * after.isalnum()  # as in "3ft"

    def _at(self, span: tuple[int, int]) -> str:
        return self.text[span[0] : span[1]]
