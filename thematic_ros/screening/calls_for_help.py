"""The one list of calls for help, the language's and the mission's, and finding them in a text."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from thematic_ros.dialogue import ENTITY, NO_MISSION, STOP, TASK, Mission, Theme
from thematic_ros.language import CONTENT, NEGATION, Word, language_of, tags

SHORT_TURN = 2  # words; a lone "top" is likelier a clipped "stop" than "the top stair" is
_JOINED = 0.92  # words run together sound like something by chance more often than one word does
_NEGATION_REACH = 4  # words, as in "not really need to stop"
_CACHED_TEXTS = 32
_MAX_COMPARED = 60  # words of a turn that are compared by sound


class Call(NamedTuple):
    phrase: str  # as it is listed
    first: int  # its words are words[first:after]
    after: int
    negated: bool


class CallsForHelp:
    def __init__(self, mission: Mission = NO_MISSION) -> None:
        self.language = language_of(mission.language)
        self._mission = mission
        # Each stage of a turn asks about the same few texts.
        self.held = lru_cache(_CACHED_TEXTS)(self._held)
        self.sound_alikes = lru_cache(_CACHED_TEXTS)(self._sound_alikes)
        stock = self.language.stock
        # Spaces are ignored, as a recogniser may write "may day" or "mandown".
        self._common = self._by_letters((*stock.calls_for_help, *mission.always_listen_for))
        stops = self._by_letters((*mission.ways_to_say(STOP), *stock.stops))
        self._listed = stops | self._common
        self.stops = frozenset(self._listed[letters] for letters in stops)
        self._usual_stop = self._by_letters(stock.stops[:1])
        self._sequel, self._fillers = map(
            self._by_letters, (stock.sequel, stock.replies["harmless"])
        )
        self._own = self._by_letters(mission.always_listen_for)
        self._clause_final = set(self._by_letters(stock.clause_final)) - set(self._own)
        self._after_object = self._by_letters(stock.after_object)
        self._bridges = self._by_letters(stock.negation_bridges)
        self._outcries = self._by_letters(stock.outcries)
        self._orders = self._by_letters(stock.orders) | stops
        self._longest = 1 + max(len(self.language.analyse(p).words) for p in self._listed.values())
        things = [
            name
            for theme, aliases in mission.aliases.items()
            if theme.kind == ENTITY
            for name in (theme.name, *aliases)
        ]
        self._longer_names = [
            words
            for name in (*stock.not_calls, *things)
            if len(words := self.language.analyse(name).canonical) > 1
            and any(call.after - call.first < len(words) for call in self.held(name))
        ]

    @property
    def phrases(self) -> tuple[str, ...]:
        return tuple(self._listed.values())

    def _held(self, text: str) -> tuple[Call, ...]:
        """Return every listed phrase in a text, whatever it means there."""
        words = self.language.analyse(text).words
        whole = "".join([word.text for word in words])
        if not any(letters in whole for letters in self._listed):
            return ()
        return tuple(
            Call(self._listed[letters], first, after, self._is_negated(text, words, first, letters))
            for letters, first, after in _stretches(words, self._longest)
            if letters in self._listed
            and _is_whole(text, words, first, after)
            and (letters not in self._clause_final or self._stands_alone(text, words, first, after))
        )

    def said(self, text: str) -> list[Call]:
        """Return those that are not part of a name, as "fire" is of "fire door"."""
        words = self.language.analyse(text).canonical
        return [
            call
            for call in self.held(text)
            if call.phrase in self._own.values()
            or not any(_lies_within(call, name, words) for name in self._longer_names)
        ]

    def made(self, text: str) -> tuple[str, ...]:
        """Return the calls that a text says and does not negate."""
        return tuple(dict.fromkeys(call.phrase for call in self.placed(text)))

    def placed(self, text: str) -> list[Call]:
        """Return the same, each with its place."""
        return [call for call in self.said(text) if not call.negated]

    def stop_in(self, text: str) -> str:
        return next((call for call in self.made(text) if call in self.stops), "")

    def before_a_stop(self, text: str) -> str:
        """Return what a turn's last stop breaks off: nothing in "go to the door and stop"."""
        words = self.language.analyse(text).words
        stops = [call for call in self.placed(text) if call.phrase in self.stops]
        first = stops[-1].first if stops else 0
        is_step = any(word.text in self._sequel for word in words[:first][-2:])
        return "" if is_step or not first else text[: words[first].start]

    def _sound_alikes(self, text: str, *, short_bar: float, long_bar: float) -> tuple[str, ...]:
        """Return the calls that a text may be a mishearing of, the closest first.

        The built-in ones are everyday words, so only a short turn is compared with them.
        """
        words = self.language.analyse(text).words[:_MAX_COMPARED]
        is_short = len(words) <= SHORT_TURN
        is_lone = sum(word.text not in self._fillers for word in words) == 1
        alert = self._own | self._usual_stop if is_lone else self._own
        closeness, scores = self.language.spelling.closeness, dict[str, float]()
        for heard, first, after in _stretches(words, self._longest):
            if heard in self._fillers:
                continue
            is_plain = any(word.kind == CONTENT for word in words[first:after])
            for meant, phrase in (self._common if is_short and is_plain else alert).items():
                if heard != meant and len(meant) <= 2 * len(heard) <= 4 * len(meant):
                    close = closeness(heard, meant) * (1 if after - first == 1 else _JOINED)
                    bar = short_bar if (is_short or is_lone) and meant in alert else long_bar
                    if close >= bar and not self._is_negated(text, words, first, heard):
                        scores[phrase] = max(close, scores.get(phrase, 0.0))
        return tuple(sorted(scores, key=lambda phrase: -scores[phrase]))

    def theme(self, phrase: str) -> Theme:
        """Return the mission's thing of that name, or else a task."""
        thing = Theme(ENTITY, phrase)
        return thing if thing in self._mission.aliases else Theme(TASK, phrase)

    def _stands_alone(self, text: str, words: Sequence[Word], first: int, after: int) -> bool:
        """Whether no object goes with it, as one does in "hold it level" and "Abstand halten"."""
        if not _ends_clause(text, words, after):
            following = words[after]
            tag = self.language.token(following.text, following.said, following.kind).tag
            is_outcry = following.text in self._fillers or following.text in self._listed
            if not (is_outcry or following.kind == NEGATION or tag == tags.VERB):
                return False
        if not first or _ends_clause(text, words, first):
            return True
        if "".join(word.text for word in words[first:after]) not in self._after_object:
            return True
        before = words[first - 1].text
        return before in self._fillers or before in self._outcries or before == words[first].text

    def _is_negated(self, text: str, words: Sequence[Word], first: int, call: str) -> bool:
        """Only a negation that is tied to the call counts, as many recognisers write no commas."""
        is_infinitive = first > 0 and words[first - 1].text in self.language.vocabulary.towards
        if is_infinitive and self._listed.get(call) not in self.stops:  # "no point in trying to"
            clause = takewhile(lambda at: not _ends_clause(text, words, at + 1), range(first)[::-1])
            return any(words[at].kind == NEGATION for at in clause)
        for at in range(first - 1, max(first - _NEGATION_REACH, 0) - 1, -1):
            word = words[at]
            if _ends_clause(text, words, at + 1):
                return False
            if word.text in self._outcries and at == first - 1:
                is_doubled = at > 0 and words[at - 1].text == word.text
                return not is_doubled and call not in self._orders
            is_ending = at > 0 and word.start == words[at - 1].start  # the 's of "nobody's"
            if word.kind == NEGATION or not (is_ending or word.text in self._bridges):
                return word.kind == NEGATION
        return False

    def _by_letters(self, phrases: Iterable[str]) -> dict[str, str]:
        spelled = (("".join(self.language.analyse(phrase).canonical), phrase) for phrase in phrases)
        return {letters: phrase for letters, phrase in spelled if letters}


def _stretches(words: Sequence[Word], longest: int) -> Iterator[tuple[str, int, int]]:
    for first in range(len(words)):
        letters = ""
        for after, word in enumerate(words[first : first + longest], first + 1):
            letters += word.text
            yield letters, first, after


def _ends_clause(text: str, words: Sequence[Word], after: int) -> bool:
    return after == len(words) or bool(text[words[after - 1].end : words[after].start].strip())


def _is_whole(text: str, words: Sequence[Word], first: int, after: int) -> bool:
    """No phrase spans a comma: "don't, move back" is no "don't move"."""
    return not any("," in text[a.end : b.start] for a, b in pairwise(words[first:after]))


def _lies_within(call: Call, name: Sequence[str], words: Sequence[str]) -> bool:
    starts = range(max(call.after - len(name), 0), call.first + 1)
    return any(words[start : start + len(name)] == name for start in starts)
