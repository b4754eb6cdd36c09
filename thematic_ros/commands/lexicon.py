"""A mission's commands and names, indexed by their words."""

from collections import Counter, defaultdict

from thematic_ros.commands.matching import Clause
from thematic_ros.commands.names import Names
from thematic_ros.commands.order import BUILT_IN
from thematic_ros.commands.patterns import Pattern, dimension_of
from thematic_ros.commands.spans import Spans
from thematic_ros.commands.wording import wording_of
from thematic_ros.dialogue import CANCEL, Mission
from thematic_ros.language import Phrasing, language_of
from thematic_ros.screening import CallsForHelp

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
        self._position = {pattern: at for at, pattern in enumerate(self.patterns.values())}
        self._by_word: dict[str, list[Pattern]] = defaultdict(list)
        self._wordless = [each for each in self.patterns.values() if each.may_lack_keywords]
        for pattern in self.patterns.values():
            units = {dimension_of(slot.unit) for slot in pattern.type.slots.values() if slot.unit}
            for key in pattern.words | {f"<{unit}>" for unit in units}:
                self._by_word[key].append(pattern)

    def spans(self, text: str) -> Spans:
        return Spans(text, self.wording, self.names)

    def likely(self, spans: Spans, clause: Clause) -> list[Pattern]:
        """Return the commands that share most words with a clause, in the catalogue's order."""
        within = range(clause.first, clause.after)
        keys = [key for key, finds in spans.finds.items() if any(f.first in within for f in finds)]
        units = (self.wording.units.get(spans.tokens[at].key) for at in within)
        keys += [f"<{unit[0]}>" for unit in units if unit]
        shared = Counter(dict.fromkeys(self._wordless[:_COMPARED], 1))
        for patterns in filter(None, map(self._by_word.get, keys)):
            shared.update(patterns)
        # Of those that share as many, the one with the fewest words lacks the fewest.
        ranked = sorted(shared, key=lambda each: (-shared[each], len(each.plain_keywords)))
        return sorted(ranked[:_COMPARED], key=self._position.__getitem__)
