"""The call signs of a net: the roster's, the speakers' own names, and those heard in calls."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from thematic_ros.language import NUMBER, UNIT, Language, Word

MAX_WORDS = 6
_LEAST_LIKENESS = 0.8  # of a misheard call sign to the right one
_SHORTEST_MISHEARD = 5  # letters: "UAV" is no misheard "UGV"


def sign_key(words: Iterable[Word]) -> str:
    """A sign is the same however it is spaced: "UGV-1", "ugv one" and "U G V 1"."""
    return "".join(word.text for word in words)


class CallSigns:
    """Built from pairs of a sign and its station. Stations may share a sign.

    A sign that has been called, and that nobody has answered to, has an empty station.
    """

    def __init__(self, pairs: Iterable[tuple[str, str]], language: Language) -> None:
        self._language = language
        self._stations: dict[str, tuple[str, ...]] = {}
        self.by_station: dict[str, list[str]] = {}
        for sign, station in pairs:
            if key := sign_key(language.analyse(sign).words):
                stations = dict.fromkeys((*self._stations.get(key, ()), station))
                self._stations[key] = tuple(filter(None, stations))
                own = self.by_station.setdefault(station or sign, [])
                if sign != station or not own:  # a speaker's name is seldom said if it has a sign
                    own.append(sign)
        self.openings = {key[:end] for key in self._stations for end in range(1, len(key) + 1)}

    def at(self, words: Sequence[Word], start: int) -> tuple[int, tuple[str, ...]]:
        """Return the end of the longest sign that starts at a word, and its stations, if any."""
        found: tuple[int, tuple[str, ...]] = start, ()
        key = ""
        for end, word in enumerate(words[start : start + MAX_WORDS], start + 1):
            if word.text == "," and key and found[0] == start:  # "UGV, 1", if "UGV" is no sign
                continue
            key += word.text
            if key not in self.openings:
                break
            if key in self._stations and not _is_numbered(words, end):
                found = end, self._stations[key]
        return found

    def of(self, station: str) -> list[str]:
        """Return the keys of a station's signs."""
        return [key for key, stations in self._stations.items() if station in stations]

    def nearest(self, words: Sequence[Word]) -> tuple[str, ...]:
        """Return the stations whose sign was most likely misheard as these words."""
        as_number = self._language.vocabulary.sounds_like_number
        key = sign_key(words[:-1]) + as_number.get(words[-1].text, words[-1].text)
        if key in self._stations or len(key) < _SHORTEST_MISHEARD:
            return self._stations.get(key, ())
        alike = [k for k, own in self._stations.items() if own and _digits(k) == _digits(key)]
        close = get_close_matches(key, alike, cutoff=_LEAST_LIKENESS)
        stations = {self._stations[other] for other in close}
        return stations.pop() if len(stations) == 1 else ()


def _is_numbered(words: Sequence[Word], end: int) -> bool:
    """ "UGV 3" is not the station "UGV", though "UGV 3 metres back" is."""
    kinds = [word.kind for word in words[end - 1 : end + 2]]
    return kinds[0] != NUMBER and kinds[1:2] == [NUMBER] and kinds[2:] != [UNIT]


def _digits(key: str) -> str:
    return "".join(filter(str.isdecimal, key))
