"""Recordings that are labelled with slots, and which of those a text holds."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from thematic_ros.errors import InputError
from thematic_ros.files import MEGABYTE, read_text
from thematic_ros.research.benchmarks.asr.scores import scored_words

Name = tuple[str, ...]
_UNITS = {"oz": "ounce", "ounces": "ounce"}  # a recogniser's spelling is not its mistake


def read_labels(path: Path) -> dict[str, list[str]]:
    """Return each file's slot values, from `{"a.wav": {"slots": {"size": "small"}}}`."""
    text = read_text(path, 50 * MEGABYTE)
    try:
        labels = {
            file: [value.strip() for value in label["slots"].values()]
            for file, label in json.loads(text).items()
        }
    except (AttributeError, KeyError, TypeError, ValueError):
        labels = {}
    if not labels:
        raise InputError(f'{path}: expected JSON such as {{"a.wav": {{"slots": {{"to": "bay"}}}}}}')
    return dict(sorted(labels.items()))


class Menu:
    """The names that can fill a slot. The longest wins, so "iced coffee" is not "coffee"."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = sorted(filter(None, set(map(_name, names))), key=len, reverse=True)

    def compare(self, text: str, slots: Iterable[str]) -> tuple[int, int]:
        """Count the slots that a text lacks, and the names in it that were not said."""
        found, said = Counter(self._names_in(_name(text))), Counter(map(_name, slots))
        return (said - found).total(), (found - said).total()

    def _names_in(self, words: Name) -> Iterable[Name]:
        while words:
            name = next((name for name in self._names if words[: len(name)] == name), None)
            if name:
                yield name
            words = words[len(name) if name else 1 :]


def _name(text: str) -> Name:
    return tuple(_UNITS.get(word, word) for word in scored_words(text))
