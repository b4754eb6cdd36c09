"""Tasks that stations on a net word in many ways, such as sharing a picture and being ready."""

from functools import cache
from typing import NamedTuple

from thematic_ros.language import ACTION, Language, Mention, Parse


class _Wording(NamedTuple):
    task: int
    name: str


def with_standing_tasks(parse: Parse, language: Language) -> Parse:
    """Asking for a photo, taking a snapshot and receiving the picture all name one task."""
    wordings = _wordings(language)
    mentions = [each for each in parse.mentions if (each.object or each).head not in wordings]
    for at, token in enumerate(parse.tokens):
        if wording := wordings.get(token.key):
            verb = language.verb_and_rest(language.keys_of_name(wording.name))[0]
            mentions.append(Mention(ACTION, wording.name, verb, at, at + 1, standing=True))
    return parse._replace(mentions=tuple(mentions))


def standing_task(name: str, language: Language) -> int | None:
    """Return the number of the standing task that a name is one wording of."""
    found = [_wordings(language).get(key) for key in language.keys_of_name(name)]
    return min((wording.task for wording in found if wording), default=None)


@cache
def _wordings(language: Language) -> dict[str, _Wording]:
    """Return them by the key of the word that names the task."""
    return {
        language.keys_of_name(word)[-1]: _Wording(task, pattern.format(word))
        for task, (pattern, words) in enumerate(language.vocabulary.standing_tasks.items())
        for word in words
    }
