"""Old names, until their callers have moved."""

from thematic_ros.language.language import language_of


def closeness(heard: str, meant: str) -> float:
    return language_of().spelling.closeness(heard, meant)
