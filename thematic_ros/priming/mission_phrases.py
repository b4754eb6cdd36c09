"""The phrases that a mission adds. Their weights are set by judgement: no corpus has a mission."""

from functools import lru_cache
from itertools import pairwise

from thematic_ros.commands import catalogue_of, words_of
from thematic_ros.dialogue import ENTITY, TASK, Mission, Phrase, Theme
from thematic_ros.language import language_of

ALIAS_SHARE = 0.15  # of a theme's probability, for each of its other names
RELATED_SHARE = 0.05  # and for its things, its neighbours and the step after it
MAX_RELATED = 8
ADDED_WEIGHT, MAX_ADDED = 0.3, 8  # of the latest names that were added while the mission runs
MAX_COMMANDS = 15  # whose usual words come before the names
OTHER_TOPICS = 40  # an utterance names about one thing, of the mission's or so many others


class MissionPhrases:
    """`listed` has every name and alias, heaviest first, with its weight however the talk goes."""

    def __init__(self, mission: Mission) -> None:
        self._key = language_of(mission.language).name_key
        always = {self._key(text): Phrase(text, 1.0) for text in mission.always_listen_for}
        self.always, self.always_keys = tuple(always.values()), tuple(always)
        self._shares: dict[tuple[str, str], dict[str, float]] = {}
        for theme, aliases in mission.aliases.items():
            self._relate(theme.kind, theme.name, aliases, ALIAS_SHARE)
        for place in mission.places:
            self._relate(ENTITY, place.name, place.entities + place.next_to, RELATED_SHARE)
        for task, following in pairwise(mission.checklist):
            self._relate(TASK, task.name, (following.name,), RELATED_SHARE)
        for task in mission.checklist:
            self._relate(TASK, task.name, (*task.entities, task.at), RELATED_SHARE)

        commands = command_words(mission)
        self._usual = {Theme(TASK, name): words[0] for name, words in commands.items() if words}
        for name, words in commands.items():
            self._relate(TASK, name, tuple(words[1:]), ALIAS_SHARE)

        names = [*self._usual.values()][:MAX_COMMANDS]
        names += [thing.name for thing in mission.entities + mission.places]
        names += [theme.name for theme in mission.aliases]
        others = [alias for aliases in mission.aliases.values() for alias in aliases]
        others = [*(word for words in commands.values() for word in words), *others]
        weight = 1 / (len(mission.aliases) + OTHER_TOPICS)
        listed = dict.fromkeys(others, weight / 2) | dict.fromkeys(names, weight)
        added = [theme.name for theme in mission.added[:MAX_ADDED]]
        listed |= dict.fromkeys(added, ADDED_WEIGHT)
        self.listed = [Phrase(text, listed[text]) for text in dict.fromkeys(added + names + others)]

    def _relate(self, kind: str, name: str, texts: tuple[str, ...], share: float) -> None:
        shares = self._shares.setdefault((kind, self._key(name)), {})
        for text in filter(None, texts):
            if len(shares) < MAX_RELATED:
                shares.setdefault(text, share)

    def name_of(self, theme: Theme) -> str:
        """A command is said in the words of its sentences, and not by its name."""
        return self._usual.get(theme, theme.name)

    def around(self, theme: Theme) -> dict[str, float]:
        """Return what else may be said if the theme comes up, with its share of that chance."""
        return self._shares.get((theme.kind, self._key(theme.name)), {})


def command_words(mission: Mission) -> dict[str, list[str]]:
    return {each.name: words_of(each, catalogue_of(mission)) for each in mission.commands}


phrases_of = lru_cache(maxsize=8)(MissionPhrases)
