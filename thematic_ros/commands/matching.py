"""Matches one clause to one command, in any word order and without spelling a template out."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from thematic_ros.commands.order import UNKNOWN_NAME, VAGUE, Step, Value
from thematic_ros.commands.patterns import Branch, Keyword, Nodes, Pattern
from thematic_ros.commands.spans import Find, Span, Spans, places_in, whole_among
from thematic_ros.commands.wording import bits
from thematic_ros.dialogue import Slot
from thematic_ros.language import CONTENT, FUNCTION, LETTER, NUMBER, VALUES

_BEAM = 48
_LONGEST_NAME = 4  # words, of one that the mission lacks
_FREE, _BARRED = -1, -2  # as the place where the next value must begin


class Clause(NamedTuple):
    first: int
    after: int
    idle: tuple[tuple[int, int], ...]  # the stretches that may open or close it

    @property
    def tokens(self) -> int:
        return bits(self.first, self.after)


class Rank(NamedTuple):
    """The lower the better."""

    unplaced: int = 0  # half words: those of a name that the mission lacks count one each
    borrowed: int = 0  # synonyms that are another command's own words
    gaps: int = 0  # commands that lack a value
    cost: int = 0  # of other synonyms, and of words that were left out


class Match(NamedTuple):
    step: Step
    leftover: int  # tokens
    rank: Rank
    used: int = 0  # tokens
    is_doubtful: bool = False
    is_terse: bool = False


class _Path(NamedTuple):
    """One way through a sentence, so far."""

    used: int = 0
    fills: tuple[tuple[Slot, Span], ...] = ()
    cost: int = 0
    borrowed: int = 0
    verb_at: int = -1
    lacks_verb: bool = False
    bound: int = _FREE  # by a preposition
    loose: tuple[int, ...] = ()  # the places after those whose value is missing
    is_in_order: bool = True
    needs_order: bool = False  # nothing else tells two slots of one kind apart

    def taking(self, first: int, after: int) -> "_Path":
        is_in_order = self.is_in_order and not self.used >> first
        return self._replace(used=self.used | bits(first, after), is_in_order=is_in_order)


class Matcher:
    """`known` has the words of the whole catalogue."""

    def __init__(self, spans: Spans, pattern: Pattern, clause: Clause, known: frozenset[str]):
        self._spans, self._pattern, self._clause, self._known = spans, pattern, clause, known
        self._tokens, self._wording = spans.tokens, spans.wording

    def best(self) -> Match | None:
        paths = (p for nodes in self._pattern.sentences for p in self._walk(nodes, [_Path()]))
        matches = (self._match(path) for path in paths if path.is_in_order or not path.needs_order)
        return _best_of(matches)

    def values(self, slots: Iterable[Slot]) -> Match | None:
        """Match an answer, which need have nothing but values."""
        paths = self._walk(tuple(slots), [_Path()])
        matches = (self._match(path, is_answer=True) for path in paths)
        return _best_of(matches)

    def _walk(self, nodes: Nodes, paths: list[_Path]) -> list[_Path]:
        for node in nodes:
            if isinstance(node, Branch):
                later = [path for option in node.options for path in self._walk(option, paths)]
            elif isinstance(node, Keyword):
                later = [new for path in paths for new in self._past_keyword(node, path)]
            else:
                later = [new for path in paths for new in self._past_slot(node, path)]
            paths = list(dict.fromkeys(later))
            if len(paths) > _BEAM:
                paths = sorted(paths, key=lambda path: (-path.used.bit_count(), path.cost))[:_BEAM]
            if not paths:
                break
        return paths

    def _past_keyword(self, keyword: Keyword, path: _Path) -> Iterator[_Path]:
        free = self._clause.tokens & ~path.used
        for find in self._spans.finds.get(keyword.key, ()):
            if not bits(find.first, find.after) & ~free and self._may_be(keyword, find):
                key = self._tokens[find.first].key
                is_special = key in self._known and key not in self._wording.light_verbs
                is_borrowed = find.is_synonym and find.after - find.first == 1 and is_special
                yield path.taking(find.first, find.after)._replace(
                    cost=path.cost + find.is_synonym,
                    borrowed=path.borrowed + (is_borrowed and key not in self._pattern.words),
                    verb_at=find.first if keyword.is_verb and path.verb_at < 0 else path.verb_at,
                    bound=find.after if keyword.leads_a_slot else _FREE,
                )
        for at in self._joints_after(keyword) if keyword.may_be_joined else ():
            if free >> at & 1:
                yield path.taking(at, at + 1)._replace(cost=path.cost + 1, bound=at + 1)
        if keyword.is_omissible:
            yield path._replace(cost=path.cost + keyword.leads_a_slot)
        elif keyword.goes_with_it:
            yield path._replace(bound=_BARRED)
        elif keyword.is_light:
            yield path._replace(cost=path.cost + 2, lacks_verb=True)

    def _joints_after(self, keyword: Keyword) -> Iterator[int]:
        finds = self._spans.finds
        own = [
            each.first for each in finds.get(keyword.key, ()) if each.first >= self._clause.first
        ]
        joints = finds.get(self._wording.joint, ()) if own else ()
        return (each.first for each in joints if each.first > min(own))

    def _may_be(self, keyword: Keyword, find: Find) -> bool:
        token = self._tokens[find.first]
        follows_a = find.first and self._tokens[find.first - 1].key in self._wording.indefinite
        is_one_word = find.first and self._tokens[find.first - 1].word is token.word
        if keyword.is_verb:
            is_plural = find.is_synonym and token.key == f"{keyword.key}s"  # "it opens"
            return not (token.has_article or (follows_a and not is_one_word) or is_plural)
        return keyword.leads_a_slot or self._spans.is_particle(find.after - 1)

    def _past_slot(self, slot: Slot, path: _Path) -> Iterator[_Path]:
        loose = (*path.loose, path.bound) if path.bound >= 0 else path.loose
        yield path._replace(bound=_FREE, loose=loose)
        if path.bound == _BARRED or any(slot is filled for filled, _ in path.fills):
            return
        free = self._clause.tokens & ~path.used
        for span in self._spans.for_slot(slot, self._pattern):
            if not span.tokens & ~free and (path.bound < 0 or self._follows(span, path.bound)):
                yield path.taking(span.first, span.after)._replace(
                    fills=(*path.fills, (slot, span)),
                    cost=path.cost + span.cost,
                    bound=_FREE,
                    needs_order=path.needs_order
                    or (slot.name in self._pattern.twins and path.bound < 0),
                )

    def _follows(self, span: Span, place: int) -> bool:
        idle = self._spans.fillers | span.around | self._articles()
        return place <= span.first and not bits(place, span.first) & ~idle

    def _articles(self) -> int:
        inner = range(self._clause.first, self._clause.after - 1)  # a last "a" was cut off
        return sum(1 << at for at in inner if self._tokens[at].key in self._wording.indefinite)

    def _match(self, path: _Path, *, is_answer: bool = False) -> Match | None:
        pattern, spans = self._pattern, self._spans
        if any(self._follows(span, place) for place in path.loose for _, span in path.fills):
            return None  # the place of "from the roof" is not where it goes to
        unused = self._clause.tokens & ~path.used
        has_verb = not path.lacks_verb or self._has_a_frames_verb(unused)
        if not (is_answer or self._shows_the_command(path)):
            return None
        values = {slot.name: span.value for slot, span in path.fills}
        repeated = self._repeats(path, unused)
        leftover = unused & ~self._idle(path, unused, is_answer=is_answer) & ~repeated
        if vague := spans.mask_of("vague", "more", "again", unused=unused):
            leftover &= ~self._with_vague_amount(values, vague)
        unplaced = leftover.bit_count()  # a name that the mission lacks counts half
        if leftover and not is_answer:
            leftover = self._with_unknown_name(values, path, leftover)
        step = Step(pattern.type, values)
        count = unplaced + leftover.bit_count()
        rank = Rank(count, path.borrowed, bool(step.gaps), path.cost)
        is_doubtful = bool(path.borrowed) or any(span.is_doubtful for _, span in path.fills)
        if not is_answer:
            is_doubtful |= self._may_be_a_report(path, step)
        return Match(step, leftover, rank, path.used, is_doubtful, not has_verb)

    def _has_a_frames_verb(self, unused: int) -> bool:
        keys = (self._tokens[at].key for at in places_in(unused))
        return any((key,) in self._pattern.verbs for key in keys)

    def _shows_the_command(self, path: _Path) -> bool:
        """With no verb, a name alone is no order: "stairwell B" says where somebody is."""
        named = sum(span.tokens for slot, span in path.fills if slot.source)
        places = places_in(path.used & ~named)
        if not path.lacks_verb:
            return bool(path.used)
        has_value = any(not slot.source for slot, _ in path.fills)
        has_word = any(self._tokens[at].word.kind != FUNCTION for at in places)
        return has_value or has_word or bool(places and named)

    def _may_be_a_report(self, path: _Path, step: Step) -> bool:
        """ "Hatch open" and "pump on" may tell of a state, and "left" of a place."""
        named = [span for slot, span in path.fills if slot.source]
        if not path.lacks_verb:
            is_late = any(span.first < path.verb_at for span in named)
            return is_late and not self._wording.language.verb_last
        filled = sum(span.tokens for _, span in path.fills)
        words = places_in(path.used & ~filled)
        has_noun = any(self._tokens[at].word.kind == CONTENT for at in words)
        has_choice = any(slot.choices for slot, _ in path.fills)
        is_measured = any(span.is_measured for _, span in path.fills)
        if has_noun:
            return not (path.fills or self._pattern.is_depiction)
        return not ((has_choice and is_measured) or step.gaps)

    def _idle(self, path: _Path, unused: int, *, is_answer: bool) -> int:
        """Return the unused tokens that change nothing."""
        pattern, spans, tokens = self._pattern, self._spans, self._tokens
        idle = spans.mask_of("fillers", unused=unused) | self._articles()
        idle |= whole_among(self._clause.idle, unused)
        idle |= whole_among((each[:2] for each in pattern.extras.found_in(tokens)), unused)
        for _, span in path.fills:
            idle |= span.around
        for key in (pattern.keywords if is_answer else pattern.plain_keywords) & spans.finds.keys():
            own = (f for f in spans.finds[key] if not f.is_synonym or f.after - f.first == 1)
            plain = (f[:2] for f in own if tokens[f.first].key not in self._known - pattern.words)
            idle |= whole_among(plain, unused)
        return idle

    def _repeats(self, path: _Path, unused: int) -> int:
        """Return the tokens that give a choice again, as in "straight forward"."""
        mask = 0
        for slot, filled in path.fills:
            for span in self._spans.for_slot(slot, self._pattern) if slot.choices else ():
                is_same = span.value == filled.value and not span.tokens & ~unused
                is_other_word = self._tokens[span.first].key != self._tokens[filled.first].key
                if is_same and (is_other_word or span.first == filled.after):
                    mask |= span.around
        return mask

    def _with_vague_amount(self, values: dict[str, Value], vague: int) -> int:
        """Mark the quantity that "a bit" or "again" leaves open. Return the tokens that fit."""
        places = places_in(vague)
        slots = self._pattern.type.slots.values()
        unsaid = [slot for slot in slots if slot.unit and slot.name not in values]
        for slot in unsaid:
            values[slot.name] = Value(None, self._spans.words(places[0], places[-1] + 1), VAGUE)
        return vague if unsaid else vague & self._spans.mask_of("again")

    def _with_unknown_name(self, values: dict[str, Value], path: _Path, leftover: int) -> int:
        """Take a few words where a name belongs for one that the mission lacks."""
        places = places_in(leftover)
        first, after = places[0], places[-1] + 1
        kinds = {token.word.kind for token in self._tokens[first:after]}
        if len(places) > _LONGEST_NAME or not kinds <= {CONTENT, *VALUES}:
            return leftover
        spans = {slot.name: span for slot, span in path.fills}
        for slot in self._pattern.type.slots.values():
            span = spans.get(slot.name)
            if not slot.source:
                continue
            if span is None and CONTENT in kinds and not path.lacks_verb:
                if first > path.verb_at or self._wording.language.verb_last:
                    values[slot.name] = Value(None, self._spans.words(first, after), UNKNOWN_NAME)
                    return 0
            elif span and self._may_extend(span, first, after, kinds) and not path.lacks_verb:
                words = self._spans.words(min(first, span.first), max(after, span.after))
                options = span.value.options or (str(span.value.value),)
                values[slot.name] = Value(None, words, UNKNOWN_NAME, options)
                return 0
        return leftover

    def _may_extend(self, name: Span, first: int, after: int, kinds: set[str]) -> bool:
        """As in "sump room" and "stairwell C", but not "the hatch slowly"."""
        is_part = bool(name.value.options)
        if first == name.after:
            return (is_part or kinds <= {NUMBER, LETTER}) and not self._tokens[first].mark
        is_named = is_part or name.value.value is not None
        return is_named and after == name.first and not self._tokens[after].has_article


def _best_of(matches: Iterable[Match | None]) -> Match | None:
    return min(filter(None, matches), key=lambda m: (m.rank, -m.used.bit_count()), default=None)
