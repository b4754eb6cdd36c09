"""What the robot asks about an order whose words are clear, and why it refuses one."""

from collections.abc import Sequence

from thematic_ros.clarification.questions import Question, in_a_sentence
from thematic_ros.clarification.settings import ClarifierSettings
from thematic_ros.commands import (
    MAX_OPTIONS,
    UNKNOWN_NAME,
    Catalogue,
    Gap,
    Order,
    amount_text,
    dimension_of,
)
from thematic_ros.dialogue import CONFIRM, ENTITY, OFFER, TASK, TASKS, WITHIN, Theme

_QUOTED_WORDS = 8


def about_the_addressee(text: str, settings: ClarifierSettings) -> Question:
    why = "Nothing shows for certain which station the order is for."
    return Question(CONFIRM, (text,), worded=settings.say("for_me"), why=why)


def read_back_order(text: str, settings: ClarifierSettings, why: str) -> Question:
    """It is put as an order, since a yes to "did you say hatch open?" would confirm none."""
    words = in_a_sentence(text)
    return Question(
        CONFIRM, (text,), (words,), worded=settings.say("is_order", words=words), why=why
    )


def either_order(first: str, second: str, settings: ClarifierSettings) -> Question:
    worded = settings.say("which_order", words=first, other=second)
    why = "Two orders fit what was said."
    return Question(OFFER, (first, second), (first, second), worded=worded, why=why)


def about_a_slot(gap: Gap, settings: ClarifierSettings, catalogue: Catalogue) -> Question:
    slot, names = gap.slot, gap.said.options
    options = names or [catalogue.wording.spoken(slot, value) for value in slot.choices]
    what, labels = _shared_and_own(options) if names else ("", options)
    themes = tuple(Theme(TASK if slot.source == TASKS else ENTITY, name) for name in names)
    if not 1 < len(options) <= MAX_OPTIONS:
        sentence = f"ask_{dimension_of(slot.unit) or slot.source or 'choice'}"
        worded = settings.say("ask_choice" if what else sentence, what=what or _name_of(gap))
        return Question(
            WITHIN, (), tuple(options[:100]), worded=slot.ask or worded, why=why_open(gap)
        )
    listed = settings.say("either", words=", ".join(labels[:-1]), other=labels[-1])
    sentence = "ask_which" if what or not names else "ask_among"
    worded = settings.say(sentence, what=what or _name_of(gap), options=listed)
    worded = worded if names else slot.ask or worded
    return Question(OFFER, (), (*options, what), worded=worded, themes=themes, why=why_open(gap))


def why_open(gap: Gap) -> str:
    if not gap.said.words:
        return f"The order lacks its {_name_of(gap)}."
    if gap.said.gap == UNKNOWN_NAME:
        return f'The mission has no {_name_of(gap)} called "{gap.said.words}".'
    return f'"{gap.said.words}" does not settle the order\'s {_name_of(gap)}.'


def with_unknown_words(
    question: Question, order: Order, settings: ClarifierSettings, catalogue: Catalogue
) -> Question:
    """Say first what was not understood, so that a yes is not taken for a yes to that."""
    gap = order.gap
    if order.leftover:
        words, sentence = order.leftover, "unknown_words"
    elif gap and gap.said.gap == UNKNOWN_NAME:
        words, sentence = gap.said.words, "unknown_name"
    else:
        return question
    if not _may_be_quoted(words, catalogue):
        return question
    worded = f"{settings.say(sentence, words=in_a_sentence(words))} {question.text(settings)}"
    return question._replace(worded=worded, spoken=(*question.spoken, words))


def refusal(order: Order, settings: ClarifierSettings, catalogue: Catalogue) -> str:
    if order.forbids:
        return settings.say("forbidden")
    if order.fits and (fault := order.out_of_range):
        slot, said = fault
        assert isinstance(said.value, float)
        words = said.words or amount_text(said.value, slot.unit, catalogue)
        if slot.lowest <= said.value <= slot.highest:
            return settings.say("not_whole", words=words)
        is_high = said.value > slot.highest
        limit = amount_text(slot.highest if is_high else slot.lowest, slot.unit, catalogue)
        return settings.say("too_high" if is_high else "too_low", words=words, limit=limit)
    words = order.leftover or order.text
    if not _may_be_quoted(words, catalogue):
        return settings.say("cannot")
    return f"{settings.say('cannot')} {settings.say('unknown_words', words=in_a_sentence(words))}"


def why_refused(order: Order) -> str:
    if order.forbids:
        return "It forbids something, and the catalogue has no command for that."
    if order.fits:
        return "A value is outside what the catalogue allows."
    return f'The catalogue has no command for "{order.leftover or order.text}".'


def _may_be_quoted(words: str, catalogue: Catalogue) -> bool:
    """The echo of a call for help, or of an order, could be taken for one."""
    is_short = len(words.split()) <= _QUOTED_WORDS
    return is_short and not (catalogue.calls.held(words) or catalogue.read(words).commands)


def _name_of(gap: Gap) -> str:
    return gap.slot.name.replace("_", " ")


def _shared_and_own(names: Sequence[str]) -> tuple[str, Sequence[str]]:
    """Split "stairwell A" and "stairwell B" into "stairwell" and their letters."""
    split = [name.split() for name in names]
    for at, rest in ((0, slice(1, None)), (-1, slice(-1))):
        if all(len(words) > 1 and words[at] == split[0][at] for words in split):
            return split[0][at], [" ".join(words[rest]) for words in split]
    return "", names
