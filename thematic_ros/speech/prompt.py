"""The listener's prompt: the words to expect, the team's usual turns, and the latest sure ones."""

from collections.abc import Callable, Sequence

from thematic_ros.dialogue import Mission, Phrase
from thematic_ros.language import language_of, written_words
from thematic_ros.priming import MAX_TOKENS
from thematic_ros.priming.whisper_prompt import whisper_prompt

TURNS_SHARE = 0.5  # of the budget
_WITH_USUAL = 0.25, 0.6  # for the latest turns, and for those and the usual ones together
_TALK_SHARE, _WITH_NAMES = 0.15, 0.6  # the same with a catalogue: for talk, and with its orders
_NAME_WEIGHT = 0.02  # by judgement


def prompt_of(
    phrases: Sequence[Phrase],
    turns: Sequence[str],
    *,
    usual: Sequence[str] = (),
    orders: Sequence[str] = (),
    mission: Mission,
    max_tokens: int,
    count_tokens: Callable[[str], int],
) -> str:
    """`turns` end with the latest, and `usual` and the catalogue's `orders` start with the best.

    Until there is a prediction, the mission's names stand in for its phrases.
    """
    if orders:
        groups = {_TALK_SHARE: [*turns[::-1], *usual]}
        groups[_WITH_NAMES if mission.places or mission.entities else 1.0] = list(orders)
    else:
        shares = _WITH_USUAL if usual else (TURNS_SHARE,)
        groups = dict(zip(shares, (list(turns[::-1]), list(usual)), strict=False))
    sentences: dict[tuple[str, ...], str] = {}
    spent = 0
    for share, texts in groups.items():
        for text in texts:
            sentence, words = _as_sentence(text), tuple(written_words(text))
            if words and words not in sentences:
                if spent + (cost := count_tokens(f" {sentence}")) > share * max_tokens:
                    break
                sentences[words], spent = sentence, spent + cost
    is_number = set(language_of(mission.language).number_words).__contains__
    shown = {word for words in sentences for word in words} if orders else set()
    wanted = [
        each
        for each in phrases or _names_in(mission)
        if not (is_number(each.text) or shown.issuperset(written_words(each.text)))
    ]
    listed = whisper_prompt(wanted, max_tokens - spent, count_tokens, language=mission.language)
    prompt = " ".join([_as_sentence(listed), *reversed(sentences.values())]).strip()
    return prompt if count_tokens(prompt) <= MAX_TOKENS else listed


def _as_sentence(text: str) -> str:
    """After a prompt with no capitals or marks, Whisper writes none."""
    text = " ".join(text.split())
    return text[:1].upper() + text[1:] + "." * text[-1:].isalnum()


def _names_in(mission: Mission) -> list[Phrase]:
    names = [theme.name for theme in mission.aliases]
    names += [sign for member in mission.team for sign in member.call_signs]
    urgent = [Phrase(call, 1.0) for call in mission.always_listen_for]
    return urgent + [Phrase(name, _NAME_WEIGHT) for name in names]
