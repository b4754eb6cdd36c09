"""A mission's commands and names, indexed by their words."""

from collections import Counter, defaultdict
from functools import cached_property, lru_cache

from thematic_ros.commands.matching import Clause
from thematic_ros.commands.names import Names
from thematic_ros.commands.order import BUILT_IN
from thematic_ros.commands.patterns import Pattern, dimension_of
from thematic_ros.commands.spans import Spans
from thematic_ros.commands.wording import wording_of
from thematic_ros.dialogue import CANCEL, Mission
from thematic_ros.language import CONTENT, Phrasing, language_of
from thematic_ros.screening import CallsForHelp

_CACHED_TEXTS = 16
_COMPARED = 12  # commands, with each clause


class Lexicon:
    def __init__(self, mission: Mission) -> None:
        self.mission, self.language = mission, language_of(mission.language)
        self.wording = wording = wording_of(self.language)
        self.calls, self.phrasing = CallsForHelp(mission), Phrasing(self.language)
        own = [each for each in mission.commands if each.name not in BUILT_IN]
        self.patterns = {each.name: Pattern(each, wording) for each in own}
        sources = {slot.source for each in own for slot in each.slots.values() if slot.source}
        self.names = {source: Names(mission.names_from(source), wording) for source in sources}
        self.words = frozenset[str]().union(*(each.words for each in self.patterns.values()))
        self.openers = frozenset[str]().union(*(each.openers for each in self.patterns.values()))
        self.cancels = {wording.keys(way) for way in mission.ways_to_say(CANCEL)}
        ways = (
            way
            for p in self.patterns.values()
            for each in p.choices.values()
            for way in each.meanings
        )
        self._links = (wording.omissible | wording.indefinite).difference(*ways)
        self.spans = lru_cache(_CACHED_TEXTS)(self._spans)
        self._position = {pattern: at for at, pattern in enumerate(self.patterns.values())}
        self._by_word: dict[str, list[Pattern]] = defaultdict(list)
        self._wordless = [each for each in self.patterns.values() if each.may_lack_keywords]
        for pattern in self.patterns.values():
            units = {dimension_of(slot.unit) for slot in pattern.type.slots.values() if slot.unit}
            for key in pattern.words | {f"<{unit}>" for unit in units}:
                self._by_word[key].append(pattern)

    def _spans(self, text: str) -> Spans:
        return Spans(text, self.wording, self.names)

    def strange_words(self, text: str) -> int:
        """Count the content words that are in no sentence, name or list."""
        tokens = self.wording.tokens(text)
        return sum(t.word.kind == CONTENT and t.key not in self._familiar for t in tokens)

    @cached_property
    def _familiar(self) -> frozenset[str]:
        wording, names = self.wording, self.names.values()
        phrases = [*wording.lists.meanings, *wording.synonyms.meanings, *wording.angles.meanings]
        phrases += [keys for each in self.patterns.values() for keys in each.extras.meanings]
        phrases += [*self.cancels, *map(wording.keys, self.calls.phrases), *wording.unit_keys]
        phrases += [way for each in names for ways in each.keys.values() for way in ways]
        twins = (twin for word in self.words for twin in (f"{word}s", word.removesuffix("s")))
        return self.words.union(twins, *phrases)

    def likely(self, spans: Spans, clause: Clause) -> list[Pattern]:
        """Return the commands that share most words with a clause, in the catalogue's order."""
        within = range(clause.first, clause.after)
        keys = [key for key, finds in spans.finds.items() if any(f.first in within for f in finds)]
        units = (self.wording.units.get(spans.tokens[at].key) for at in within)
        keys += [f"<{unit[0]}>" for unit in units if unit]
        # A "to" shows a command only before a name, as in "back to base".
        keys = (
            keys if spans.has_a_name(clause.tokens) else [k for k in keys if k not in self._links]
        )
        shared = Counter(dict.fromkeys(self._wordless[:_COMPARED], 1))
        for patterns in filter(None, map(self._by_word.get, keys)):
            shared.update(patterns)
        # Of those that share as many, the one with the fewest words lacks the fewest.
        ranked = sorted(shared, key=lambda each: (-shared[each], len(each.plain_keywords)))
        return sorted(ranked[:_COMPARED], key=self._position.__getitem__)
