"""What a recogniser should try against the sound: a catalogue's phrases, and an order's rivals."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from string import ascii_uppercase

from rapidfuzz import process
from rapidfuzz.distance import Indel

from thematic_ros.commands.catalogue import Catalogue
from thematic_ros.commands.order import Step
from thematic_ros.commands.patterns import dimension_of
from thematic_ros.dialogue import Slot, pieces_of
from thematic_ros.language import FUNCTION, LETTER, NUMBER, UNIT, Word

_NEAREST_VALUES = 40  # of a slot, by sound
_SHORT_TURN, _LONG_ORDER = 4, 40  # words; short talk may answer a question
_NUMBERS = (*range(101), 120, 135, 150, 180, 200, 270, 360)


class Rivals:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue, self._language = catalogue, catalogue.language
        self._values: dict[Slot | str, dict[str, str]] = {}

    def phrases(self) -> Iterator[tuple[str, str]]:
        """Yield what orders are made of, each with its kind. A value's is its slot."""
        wording, slots = self._catalogue.wording, dict[object, Slot]()
        articles = (*sorted(wording.indefinite), wording.spoken_article)
        yield from ((word, FUNCTION) for word in articles if word)
        yield wording.joint, wording.joint
        for command in (pattern.type for pattern in self._catalogue.patterns.values()):
            typed = (p for each in command.sentences for p in pieces_of(each.template))
            yield from ((p, p) for p in typed if isinstance(p, str) and p not in articles)
            slots |= {slot.source or slot.unit or slot: slot for slot in command.slots.values()}
        for slot in slots.values():
            for way in self._ways(slot):
                yield from ((each, slot.name) for each in (way, self._in_digits(way)))
            if slot.unit:
                yield from ((number, NUMBER) for style in self._numbers for number in style)
                yield from (
                    (unit, UNIT) for unit in wording.unit_words.get(dimension_of(slot.unit), ())
                )

    def of(self, text: str) -> list[str]:
        """Any other letter or number is a rival too: there may well be a "stairwell C"."""
        order, words = self._catalogue.read(text), self._language.analyse(text).words
        if len(words) > (_SHORT_TURN if order.is_talk else _LONG_ORDER):
            return []
        swaps = [swap for step in order.steps for swap in self._other_values(text, step)]
        swaps += [(w.start, w.end, new) for w in words for new in self._others_like(w, text)]
        found = dict.fromkeys(_swapped(text, *swap) for swap in swaps)
        return [each for each in found if each != text]

    def _other_values(self, text: str, step: Step) -> Iterator[tuple[int, int, str]]:
        spans, pattern = self._catalogue.spans(text), self._catalogue.patterns.get(step.type.name)
        for name, said in step.values.items() if pattern else ():
            slot = step.type.slots[name]
            found = spans.for_slot(slot, pattern) if pattern and not slot.unit else []
            own = [span for span in found if span.value.value == said.value]
            if span := max(own, key=lambda each: each.after - each.first, default=None):
                start, end = (
                    spans.tokens[span.first].word.start,
                    spans.tokens[span.after - 1].word.end,
                )
                yield from ((start, end, new) for new in self._nearest(text[start:end], slot))

    def _others_like(self, word: Word, text: str) -> Sequence[str]:
        if word.kind == LETTER:
            return ascii_uppercase
        if word.kind != NUMBER or not word.text.isdecimal():
            return ()
        return self._numbers[text[word.start].isdecimal()]

    def _nearest(self, said: str, slot: Slot) -> list[str]:
        sounds, alike = self._sounds(said), Indel.normalized_similarity
        found = process.extract(sounds, self._ways(slot), scorer=alike, limit=_NEAREST_VALUES)
        return [way for _, _, way in found]

    def _ways(self, slot: Slot) -> dict[str, str]:
        """Return each way to fill a slot, with its sounds."""
        catalogue, key = self._catalogue, slot.source or slot
        if key not in self._values:
            named = catalogue.mission.names_from(slot.source) if slot.source else {}
            ways = [way for name, aliases in named.items() for way in (name, *aliases)]
            for value, others in slot.choices.items():
                ways += [catalogue.wording.spoken(slot, value), *others]
            self._values[key] = {way: self._sounds(way) for way in ways}
        return self._values[key]

    @cached_property
    def _numbers(self) -> tuple[list[str], list[str]]:
        """In words, and in digits."""
        digits = list(map(str, _NUMBERS))
        return [" ".join(self._language.analyse(each).spoken) for each in digits], digits

    def _in_digits(self, text: str) -> str:
        for word in reversed(self._language.analyse(text).words):
            if word.kind == NUMBER:
                text = text[: word.start] + word.text + text[word.end :]
        return text

    def _sounds(self, text: str) -> str:
        spell = self._language.pronunciations.sounds
        return "".join(spell(word) or word for word in self._language.analyse(text).spoken)


rivals_in = lru_cache(maxsize=4)(Rivals)


def _swapped(text: str, start: int, end: int, new: str) -> str:
    new = new[:1].upper() + new[1:] if not start and text[:1].isupper() else new
    return text[:start] + new + " " * text[end : end + 1].isalnum() + text[end:]
