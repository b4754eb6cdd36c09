"""Finds in a turn the stretches that can fill a slot, and those that change nothing."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from thematic_ros.commands.names import Names
from thematic_ros.commands.order import PRONOUN, Value
from thematic_ros.commands.patterns import Pattern, dimension_of
from thematic_ros.commands.wording import Wording, bits
from thematic_ros.dialogue import COUNT, DEGREES, METRES, RADIANS, SECONDS, Slot
from thematic_ros.language import CONTENT, DIRECTION, NUMBER

_NEEDS_ITS_UNIT = (METRES, SECONDS)  # "forward five" may be feet, whatever the catalogue counts in
_DIGITS = 6


class Span(NamedTuple):
    first: int
    after: int
    value: Value
    around: int = 0  # the tokens beside it that belong to it, as "about" and "to the" do
    cost: int = 0
    is_doubtful: bool = False
    is_measured: bool = False  # a number with its unit

    @property
    def tokens(self) -> int:
        return bits(self.first, self.after)


class Find(NamedTuple):
    """Tokens that stand for a keyword."""

    first: int
    after: int
    is_synonym: bool = False


class Spans:
    """One text's tokens, with all that the catalogue's words could make of them."""

    def __init__(self, text: str, wording: Wording, names: Mapping[str, Names]) -> None:
        self.text, self.wording, self._names = text, wording, names
        self.tokens = tokens = wording.tokens(text)
        self.listed: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for first, after, lists in wording.lists.found_in(tokens):
            for name in lists:
                self.listed[name].append((first, after))
        self.finds: dict[str, list[Find]] = defaultdict(list)
        for at, token in enumerate(tokens):
            self.finds[token.key].append(Find(at, at + 1))
            if token.word.kind == CONTENT and not wording.language.verb_last:
                twin = token.key[:-1] if token.key.endswith("s") else f"{token.key}s"
                self.finds[twin].append(Find(at, at + 1, is_synonym=True))  # "light" and "lights"
        for first, after, keys in wording.synonyms.found_in(tokens):
            for key in keys:
                self.finds[key].append(Find(first, after, is_synonym=True))
        self.fillers = self.mask_of("fillers")
        self._found: dict[object, list[Span]] = {}

    def mask_of(self, *lists: str, unused: int = -1) -> int:
        """Return the tokens of those lists' phrases that lie wholly among the unused ones."""
        return whole_among((span for name in lists for span in self.listed[name]), unused)

    def words(self, first: int, after: int) -> str:
        return self.text[self.tokens[first].word.start : self.tokens[after - 1].word.end]

    def before(self, first: int, *lists: str) -> int:
        """Return where the run of those lists' phrases begins that leads up to a token."""
        spans = [span for name in ("fillers", *lists) for span in self.listed[name]]
        while starts := [start for start, after in spans if after == first]:
            first = min(starts)
        return first

    def beyond(self, after: int, *lists: str) -> int:
        spans = [span for name in ("fillers", *lists) for span in self.listed[name]]
        while ends := [end for first, end in spans if first == after]:
            after = max(ends)
        return after

    def for_slot(self, slot: Slot, pattern: Pattern) -> list[Span]:
        if slot.source:
            return self._of(slot.source)
        is_relative = pattern.is_relative(slot)
        if (key := slot if slot.choices else (slot.unit, is_relative)) not in self._found:
            choices = self._choices(slot, pattern)
            quantities = self._quantities(slot.unit, is_relative=is_relative)
            self._found[key] = list(choices if slot.choices else quantities)
        return self._found[key]

    def has_a_name(self, mask: int) -> bool:
        return any(span.tokens & mask for source in self._names for span in self._of(source))

    def _of(self, source: str) -> list[Span]:
        if source not in self._found:
            self._found[source] = list(self._named(source))
        return self._found[source]

    def is_particle(self, at: int) -> bool:
        """In "dreh zu dem Ventil", the "zu" is not that of "zudrehen"."""
        tokens, language = self.tokens, self.wording.language
        leads_a_noun = any(token.has_article for token in tokens[at + 1 : at + 2])
        return not (language.verb_last and leads_a_noun and tokens[at].word.kind != CONTENT)

    def _choices(self, slot: Slot, pattern: Pattern) -> Iterator[Span]:
        ways = pattern.choices[slot.name]
        found = [
            (first, after, values[0], 0) for first, after, values in ways.found_in(self.tokens)
        ]
        for key, finds in self.finds.items():
            for value in ways.meanings.get((key,), ())[:1]:
                found += [(each.first, each.after, value, 1) for each in finds if each.is_synonym]
        for first, after, value, cost in found:
            steers = any(token.word.kind == DIRECTION for token in self.tokens[first:after])
            if steers or self.is_particle(after - 1):
                start = self.before(first, "before_direction") if steers else first
                end = self.beyond(after, "after_direction") if steers else after
                yield Span(first, after, Value(value, ""), bits(start, end), cost)

    def _named(self, source: str) -> Iterator[Span]:
        for first, after, value in self._names[source].found_in(self.tokens):
            said = value._replace(words=self.words(first, after))
            is_any = first > 0 and self.tokens[first - 1].key in self.wording.indefinite
            cost = int(value.value is None)
            yield Span(first, after, said, cost=cost, is_doubtful=is_any and bool(cost))
        for first, after in self.listed[source]:
            yield Span(first, after, Value(None, self.words(first, after), PRONOUN), cost=1)

    def _quantities(self, unit: str, *, is_relative: bool | None) -> Iterator[Span]:
        """A speed is not set to "ten more percent"."""
        dimension, scale = dimension_of(unit), math.radians(1) if unit == RADIANS else 1.0
        for first, after, amount, is_measured in self._amounts(dimension):
            start, end = self._around(first, after, dimension)
            around, said = bits(start, end), self.words(first, after)
            changes = around & self.mask_of("more", "by")
            if changes and is_relative is False:
                continue
            is_doubtful = bool(changes) and not is_relative
            is_doubtful |= self._may_be_other_digits(first, start)
            if not is_measured and self.tokens[first].word.kind == NUMBER:
                is_odd = dimension == DEGREES and bool(amount % 5)  # "turn to the right one"
                is_doubtful |= dimension in _NEEDS_ITS_UNIT or unit == RADIANS or is_odd
            if not is_measured or self._may_be_other_digits(first, start):
                said = ""  # a read-back must say what they were taken for
            elif bits(first, after) & (self.mask_of("more") | self.fillers):
                said = f"{self.words(first, first + 1)} {self.words(after - 1, after)}"
            value = Value(round(amount * scale, _DIGITS), said)
            yield Span(first, after, value, around, int(not is_measured), is_doubtful, is_measured)

    def _amounts(self, dimension: str) -> Iterator[tuple[int, int, float, bool]]:
        at = 0
        while at < len(self.tokens):
            number, measure = self.wording.number(self.tokens[at]), self._measure(at)
            if measure and measure[0] == dimension:
                _, amount, size, after = measure
                lesser = self._measure(after)  # "five feet six inches"
                if lesser and lesser[0] == dimension and lesser[2] < size > lesser[1] > 0:
                    amount, after = amount + lesser[1], lesser[3]
                yield at, after, amount, True
                at = after - 1
            elif number is not None and (dimension == COUNT or not (measure or self._counts(at))):
                yield at, at + 1, number, dimension == COUNT
            at += 1
        if dimension == DEGREES:
            for first, after, angles in self.wording.angles.found_in(self.tokens):
                yield first, after, angles[0], False

    def _counts(self, at: int) -> bool:
        """The "zwei" of "dreh zwei mal links" is no angle."""
        return any(first == at + 1 for first, _ in self.listed["times"])

    def _measure(self, at: int) -> tuple[str, float, float, int] | None:
        """Read a number with its unit: the dimension, the amount, the unit's size, and the end."""
        tokens, wording = self.tokens, self.wording
        if at >= len(tokens):
            return None
        number, is_article = wording.number(tokens[at]), tokens[at].key in wording.indefinite
        unit_at = at + 1 if is_article else self.beyond(at + 1, "more")
        if (number is None and not is_article) or unit_at >= len(tokens):
            return None
        if not (unit := wording.units.get(tokens[unit_at].key)):
            return None
        number, after = 1.0 if number is None else number, unit_at + 1
        whole = wording.keys(f"1 {self.words(unit_at, min(after + 3, len(tokens)))}")
        if is_article and whole[0] != "1":  # "a metre and a half"
            number, after = float(whole[0].replace(wording.decimal_mark, ".")), after + 3
        return unit[0], number * unit[1], unit[1], after

    def _around(self, first: int, after: int, dimension: str) -> tuple[int, int]:
        start = first - (first > 0 and self.tokens[first - 1].key in self.wording.indefinite)
        return self.before(start, "about", "more", "by", dimension), self.beyond(
            after, "about", "more"
        )

    def _may_be_other_digits(self, first: int, start: int) -> bool:
        """A "two three" is a guess as often as it is 23, and "for hundred" may be 400."""
        wording, word = self.wording, self.tokens[first].word
        if self.tokens[first].key in wording.indefinite:  # "a degrees" has lost its number
            return self.tokens[first + 1].key.endswith(
                wording.language.vocabulary.plural_endings[:1]
            )
        is_led = first > 0 and self.tokens[first - 1].key in wording.number_sounds
        if is_led and start < first and word.said.startswith(wording.scales):
            return True
        digits = word.text
        is_pair = len(digits) == 2 == len(word.said.split()) and digits.isdecimal()
        is_spelled = is_pair and wording.keys(word.said.split()[0]) == (digits[0],)
        return is_spelled and 0 <= int(digits[1]) - int(digits[0]) <= 1


def whole_among(spans: Iterable[tuple[int, int]], unused: int) -> int:
    mask = 0
    for first, after in spans:
        if not bits(first, after) & ~unused:
            mask |= bits(first, after)
    return mask


def places_in(mask: int) -> list[int]:
    return [at for at in range(mask.bit_length()) if mask >> at & 1]
