"""Old names, until their callers have moved."""

from collections.abc import Iterable

from thematic_ros.language.language import Language


def meaning_of(text: str, language: Language) -> tuple[str, ...]:
    return language.analysed(text).meaning


def gist_of(spoken: Iterable[str], language: Language) -> tuple[str, ...]:
    return language.gist(spoken)
