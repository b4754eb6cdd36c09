"""Whether to ask about a turn, and what: the question with the lowest expected cost."""

from collections.abc import Sequence
from typing import NamedTuple

from thematic_ros.clarification.replies.disfluency import is_cut_off, without_hesitations
from thematic_ros.clarification.replies.reader import meant_by
from thematic_ros.clarification.scored_turn import ScoredTurn
from thematic_ros.clarification.settings import ClarifierSettings
from thematic_ros.clarification.setup import Setup
from thematic_ros.commands import Order
from thematic_ros.dialogue import CONFIRM, OFFER, REPEAT, SAFETY, WITHIN, Reading, Theme
from thematic_ros.language import FUNCTION, NEGATION, Language
from thematic_ros.repair import theme_reading

MAX_READ_BACK_WORDS = 40
_CLOSING_MARKS = " .!?,;:"
_MAX_CHOICE_WORDS = 3
_WORDS_BEFORE_A_GAP = 4
# By judgement: a recogniser's low confidence is no probability, and its words are often right.
_FAINT_BUT_RIGHT = 0.5
_WORTH_OFFERING = 0.15  # a less likely word would only puzzle the speaker
_LEAST_ALONE = 0.25  # the chance of a spelling that passes, whatever its homophones add


class Question(NamedTuple):
    kind: str
    options: tuple[str, ...] = ()  # the whole texts that an answer can agree to
    spoken: tuple[str, ...] = ()  # what fills the sentence's blanks
    call: str = ""  # the call for help that a safety question is about
    worded: str = ""  # its sentence, if that is not the one of its kind
    themes: tuple[Theme, ...] = ()  # the names that it lists
    draft: Order | None = None  # the order whose first gap an answer fills
    why: str = ""  # for a review; empty: the words are in doubt

    def text(self, settings: ClarifierSettings) -> str:
        if self.worded:
            return self.worded
        blanks = ("word",) if self.kind == SAFETY else ("words", "other")
        return settings.say(self.kind, **dict(zip(blanks, self.spoken, strict=False)))


SAY_AGAIN = Question(REPEAT)


def read_back(text: str) -> Question:
    return Question(CONFIRM, (text,), (in_a_sentence(text),))


def safety_question(call: str, text: str, language: Language) -> Question:
    words = language.analyse(text).canonical
    is_repeated = len(set(words)) < len(words) and set(words) == set(
        language.analyse(call).canonical
    )
    if is_repeated or len(words) > MAX_READ_BACK_WORDS:
        text = call
    why = f'The words may have been "{call}", which is never guessed at.'
    return Question(SAFETY, (text,), (in_a_sentence(text),), call, why=why)


def in_a_sentence(text: str) -> str:
    """Take off a text's closing mark, and a capital that it has only for opening."""
    bare = text.strip().rstrip(_CLOSING_MARKS)
    opening = bare.partition(" ")[0].rstrip(",")
    is_plain = opening[1:].islower() and not opening[1:].startswith("'")
    return bare[0].lower() + bare[1:] if is_plain else bare


def needs_question(heard: ScoredTurn) -> bool:
    return bool(doubt(heard))


def doubt(heard: ScoredTurn) -> str:
    """Say why a turn needs a question, if it does.

    What makes sense passes as it was heard or is asked about, and the costs say which.
    """
    if heard.is_faint:
        return _faint(heard, heard.setup.settings.thresholds.clear_confidence)
    if heard.is_flawed:
        return _flaw(heard)
    if heard.is_tied:
        return f'The recogniser found "{heard.rivals[0]}" about as likely.'
    readings, setup, best = heard.readings.readings, heard.setup, heard.best
    needed = setup.settings.thresholds.calibrated_confidence
    if best.probability < _LEAST_ALONE:
        return _unlikely(best.probability)
    if " " not in heard.text and heard.only_acknowledges:  # as the guide's "done" does
        return ""
    if heard.is_calibrated and not heard.reaches(needed):
        return _faint(heard, needed)
    if heard.meant_before:
        is_same = setup.is_same(heard.meant_before, best.text)
        return "" if is_same else f'These words last turned out to be "{heard.meant_before}".'
    sounds_of, sounds = setup.repairer.sounds_of, setup.repairer.sounds_of(best.text)
    chance = sum(each.probability for each in readings if sounds_of(each.text) == sounds)
    if heard.has_team_weights and chance < needed:
        return _unlikely(chance)
    risk = (1 - chance) * setup.settings.costs.wrong_order
    return _unlikely(chance) if risk > _cheapest(readings, setup)[0] else ""


def _flaw(heard: ScoredTurn) -> str:
    if heard.has_gaps:
        return "The recogniser marked speech that it could not make out."
    if heard.is_cut_off:
        return "The words seem to be cut off."
    return "The speaker corrected their own words."


def _faint(heard: ScoredTurn, needed: float) -> str:
    return f"The confidence was {heard.turn.confidence or 0:.0%}, and {needed:.0%} is needed."


def _unlikely(chance: float) -> str:
    return f"The words are {chance:.0%} likely to be right, which is too little to act on."


def first_question(heard: ScoredTurn) -> Question:
    setup = heard.setup
    if heard.has_gaps:
        return _about_a_gap(heard)
    if heard.corrects_itself:
        meant = meant_by(setup.phrasing, heard.text)
        return read_back(meant) if meant else SAY_AGAIN
    if about_a_theme := _about_a_theme(heard):
        return about_a_theme
    if not heard.reaches(setup.settings.thresholds.read_back_confidence):
        return SAY_AGAIN
    readings = worth_asking(heard, heard.readings.readings)
    if heard.is_cut_off:
        is_likely = readings and readings[0].probability >= _WORTH_OFFERING
        is_likely = is_likely and len(readings[0].text.split()) <= MAX_READ_BACK_WORDS
        return read_back(readings[0].text) if is_likely else _about_a_gap(heard)
    if heard.is_garbled:
        rivals = [each for each in readings if each.text != heard.text]
        return _cheapest(rivals, setup, at_least=_FAINT_BUT_RIGHT)[1]
    if between_the_tied := _about_a_tie(heard, readings):
        return between_the_tied
    question = _cheapest(readings, setup, at_least=_FAINT_BUT_RIGHT * heard.is_faint)[1]
    if not question.options or any(setup.is_same(each, heard.text) for each in question.options):
        return question
    # Who said "lock" may well say yes to "unlock". So words that make sense are always offered.
    return _offer(question.options[0], heard.text, setup.language) or read_back(heard.text)


def worth_asking(heard: ScoredTurn, readings: Sequence[Reading]) -> list[Reading]:
    """Leave out what no yes should confirm: unfinished orders, and faint words that are garbled."""
    if _about_a_theme(heard):
        return []
    is_garbled = heard.is_faint and heard.is_garbled
    return [
        each
        for each in readings
        if not is_cut_off(heard.setup.phrasing, each.text)
        and not (is_garbled and each.text == heard.text)
    ]


def next_question(readings: Sequence[Reading], setup: Setup, *, after_repeat: bool) -> Question:
    """Who has just repeated an order is not asked to do so again, if there is anything to offer."""
    return _cheapest(readings, setup, at_least=_FAINT_BUT_RIGHT * after_repeat)[1]


def _about_a_tie(heard: ScoredTurn, readings: Sequence[Reading]) -> Question | None:
    """Offer the two texts that a recogniser cannot choose between."""
    if heard.is_calibrated or not heard.is_tied:
        return None
    is_same = heard.setup.is_same
    tied = [e.text for e in readings if any(is_same(e.text, text) for text in heard.rivals)]
    return _offer(heard.text, tied[0], heard.setup.language) if len(tied) == 1 else None


def _about_a_theme(heard: ScoredTurn) -> Question | None:
    """Offer the predicted theme that faint words sound like."""
    setup, prediction = heard.setup, heard.expected if heard.is_faint else None
    found = prediction and theme_reading(heard.text, prediction, setup.language)
    if not found or setup.repairer.is_known(found.replaced, heard.talk):
        return None
    text = without_hesitations(setup.phrasing, found.text)
    return None if is_cut_off(setup.phrasing, text) else read_back(text)


def _cheapest(
    readings: Sequence[Reading], setup: Setup, *, at_least: float = 0.0
) -> tuple[float, Question]:
    """A question costs its price and, if it fails, that of repeats until one is heard."""
    costs, language = setup.settings.costs, setup.language
    repeats, readings = _cost_of_repeats(setup.settings), _by_sound(readings, setup)
    priced = [(repeats, SAY_AGAIN)]
    if readings and 0 < len(language.analyse(readings[0].text).words) <= MAX_READ_BACK_WORDS:
        chance = max(readings[0].probability, at_least)
        cost = costs.confirm + (1 - chance) * repeats
        priced.append((cost, read_back(readings[0].text)))
        has_rival = len(readings) > 1 and readings[1].probability >= _WORTH_OFFERING
        if has_rival and (offer := _offer(readings[0].text, readings[1].text, language)):
            either = readings[0].probability + readings[1].probability
            priced.append((costs.offer + (1 - either) * repeats, offer))
    return min(priced, key=lambda option: option[0])


def _by_sound(readings: Sequence[Reading], setup: Setup) -> list[Reading]:
    """No spoken question tells "two" from "to", so the likeliest spelling stands for them all."""
    if len(readings) < 2:
        return list(readings)
    pooled: dict[str, Reading] = {}
    for reading in readings:
        sounds = setup.repairer.sounds_of(reading.text)
        first = pooled.get(sounds, reading._replace(probability=0.0))
        pooled[sounds] = first._replace(probability=first.probability + reading.probability)
    return sorted(pooled.values(), key=lambda each: -each.probability)


def _cost_of_repeats(settings: ClarifierSettings) -> float:
    return settings.costs.repeat / (1 - settings.repeat_misheard)


def _offer(first: str, second: str, language: Language) -> Question | None:
    """Set the words in doubt side by side, amid the rest: "forward fifteen or fifty metres"."""
    ones, others = language.analyse(first).words, language.analyse(second).words
    shorter = min(len(ones), len(others))
    same_start = next((n for n in range(shorter) if ones[n].text != others[n].text), shorter)
    rest = range(shorter - same_start)
    same_end = next((n for n in rest if ones[~n].text != others[~n].text), len(rest))
    one, other = (words[same_start : len(words) - same_end] for words in (ones, others))
    if not all(0 < len(words) <= _MAX_CHOICE_WORDS for words in (one, other)):
        return None
    kinds = {word.kind for word in (*one, *other)}
    if NEGATION in kinds or kinds == {FUNCTION}:  # "in or on" is lost on a radio
        return None
    ending = second[other[0].start :]
    ending = ending.rstrip(_CLOSING_MARKS) if same_start else in_a_sentence(ending)
    return Question(OFFER, (first, second), (in_a_sentence(first[: one[-1].end]), ending))


def _about_a_gap(heard: ScoredTurn) -> Question:
    settings, before = heard.setup.settings, heard.pieces[0].split()
    if heard.is_faint or len(heard.pieces) > 2 or not 0 < len(before) <= MAX_READ_BACK_WORDS:
        return SAY_AGAIN
    if settings.costs.within > _cost_of_repeats(settings):
        return SAY_AGAIN
    opening = " ".join(before[-_WORDS_BEFORE_A_GAP:])
    return Question(WITHIN, (), (in_a_sentence(opening),))
