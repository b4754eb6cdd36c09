"""Classifies a reply, given the words that the robot asked about.

A yes is a reply that holds nothing else, and only a whole order replaces the one that was asked
about. Whatever falls short of either is read back or asked again.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from thematic_ros.clarification.replies.correcting import MEASURE, SLOTS, with_correction
from thematic_ros.clarification.replies.disfluency import is_cut_off, self_correction
from thematic_ros.language import CONTENT, DIRECTION, FUNCTION, NEGATION, Part, Phrasing, Word, tags
from thematic_ros.language import phrasing as said

YES, NO, UNSURE, RESTATEMENT, CORRECTION = "yes", "no", "unsure", "restatement", "correction"
AGAIN, HOLD, CANCEL, NEW_TURN = "again", "hold", "cancel", "new turn"
ANSWER = "answer"  # to a question about a slot

_SOUNDS_ALIKE = 0.75
_ASSENT = {said.AGREE, said.ACKNOWLEDGE}
_OPENERS = {*_ASSENT, said.DISAGREE, said.CORRECTING, said.COURTESY}
_REQUESTS = {said.CANCEL: CANCEL, said.AGAIN: AGAIN, said.HOLD: HOLD}


class Reply(NamedTuple):
    kind: str
    text: str = ""  # what was agreed to, restated, or arrived at by the correction
    is_firm: bool = False  # a yes that is more than an "okay"


def read_reply(phrasing: Phrasing, text: str, options: Sequence[str] = ()) -> Reply:
    """`options` are the texts that were read back: none for "Say again?", two for a choice."""
    return _Reading(phrasing, text, options).reply()


def withdraws(phrasing: Phrasing, text: str, order: str) -> bool:
    """Whether a turn, whoever says it, takes back an order: "cancel that", or "no, don't"."""
    spelling = phrasing.language.analyse(order).canonical
    parts = phrasing.parts(text, literal=[spelling])
    if any(part.meaning == said.CANCEL for part in parts):
        return True
    rest = phrasing.after_veto(parts)
    if rest is None or phrasing.after_veto(phrasing.parts(order)) is not None:
        return False
    is_piece = all(part.words[0].kind in SLOTS for part in parts[rest : rest + 1])
    return rest == len(parts) or parts[rest - 1].ends_clause or not is_piece  # "nicht links"


def objects(phrasing: Phrasing, text: str) -> bool:
    """Whether a turn has a no, a "wait" or a doubt in it."""
    objections = (said.HOLD, said.DOUBT)
    return any(_negates(part) or part.meaning in objections for part in phrasing.parts(text))


def wonders(phrasing: Phrasing, text: str) -> bool:
    """Whether a turn asks or doubts, as "should we evacuate" and "maybe evacuate" do."""
    parts = phrasing.parts(text)
    is_hedged = any(part.meaning in (said.DOUBT, said.RESERVE) for part in parts)
    return is_hedged or phrasing.is_question(text, parts)


def meant_by(phrasing: Phrasing, text: str) -> str:
    """Return the order that a turn corrects itself to, or "" if it is not plain which."""
    found = self_correction(phrasing, text)
    if not (found and found.after) or is_cut_off(phrasing, found.after):
        return ""
    before = meant_by(phrasing, found.before) or found.before
    if self_correction(phrasing, before):
        return ""
    piece = phrasing.language.analyse(found.after).words
    if len(piece) > 1 and phrasing.is_order(found.after):
        return found.after
    return with_correction(phrasing.language, before, found.after, piece, ())


class _Reading:
    def __init__(self, phrasing: Phrasing, text: str, options: Sequence[str]) -> None:
        self._phrasing, self._text, self._options = phrasing, text, options
        self._asked = [phrasing.language.analyse(option).words for option in options]
        self._parts = self._divided()
        self._meanings = {part.meaning for part in self._parts}
        lead = self._lead()
        self._opens_with = {part.meaning for part in self._parts[:lead]}
        self._body = self._parts[lead:]
        self._content = [part.words[0] for part in self._parts if part.is_content]
        self._is_negated = any(_negates(part) for part in self._body)
        self._is_firm = said.AGREE in self._meanings

    def reply(self) -> Reply:
        reply = self._likeliest()
        if reply.kind == YES and not self._is_plain_yes(reply.text):
            return Reply(UNSURE)
        is_new = reply.kind == RESTATEMENT and not self._is_an_option(reply.text)
        if is_new and self._body[0].meaning == said.DISAGREE:
            return self._after_a_bare_no()
        if reply.kind == RESTATEMENT and not self._is_whole_order():
            return self._short_of_an_order()
        return reply

    def _after_a_bare_no(self) -> Reply:
        """ "No lights on" may be a no and an order, or the opposite order, so it is read back."""
        rest = self._text[self._body[0].words[-1].end :].strip(" ,.")
        if rest and len(self._body[0].words) == 1 and not is_cut_off(self._phrasing, rest):
            return Reply(CORRECTION, rest) if self._is_related() or not self._options else Reply(NO)
        return Reply(NO if self._options else UNSURE)

    def _is_plain_yes(self, option: str) -> bool:
        language = self._phrasing.language
        quoted = {*language.analyse(option).canonical, *language.vocabulary.articles}
        chooses = bool(self._content) or not self._meanings.isdisjoint({said.FIRST, said.SECOND})
        has_own_signs = not set(self._text) & set("<>") <= set(option)
        return not has_own_signs and self._phrasing.is_only_assent(
            self._parts, quoted if chooses else ()
        )

    def _is_whole_order(self) -> bool:
        """It is finished, and is put as an order or in the way of the words that were read back."""
        phrasing, text = self._phrasing, self._body_text()
        if is_cut_off(phrasing, text) or self_correction(phrasing, text):
            return False
        if self._is_an_option(text):
            return True
        if len(self._content) < 2 and not any(p.meaning == said.FILLER for p in self._body[1:]):
            return False
        if not self._options or phrasing.is_order(text):
            return True
        return not any(map(phrasing.is_order, self._options)) or not self._is_sentence(text)

    def _is_an_option(self, text: str) -> bool:
        words = self._phrasing.language.analyse(text).canonical
        return any(words == tuple(word.text for word in asked) for asked in self._asked)

    def _is_sentence(self, text: str) -> bool:
        """ "The valve is hot" and "I never said open" are about the order. "Left ten" is one."""
        found = self._phrasing.language.analyse(text).parse.tags
        return not {tags.BE, tags.PERSON, tags.STATIVE, tags.AUXILIARY}.isdisjoint(found)

    def _short_of_an_order(self) -> Reply:
        text = self._body_text()
        if meant := meant_by(self._phrasing, text):
            return Reply(CORRECTION, meant)
        if not self._options:
            is_finished = not (
                is_cut_off(self._phrasing, text) or self_correction(self._phrasing, text)
            )
            return Reply(CORRECTION, text) if is_finished else Reply(UNSURE)
        return Reply(NO if self._is_negated or said.DISAGREE in self._opens_with else UNSURE)

    def _likeliest(self) -> Reply:
        if not self._content:
            return self._without_content()
        if not self._options:
            return Reply(RESTATEMENT, self._body_text())
        adds_nothing = any(self._is_within(asked) for asked in self._asked)
        if self._is_question():
            is_about_it = adds_nothing or self._quotes_it() or self._meanings & _ASSENT
            return Reply(UNSURE if is_about_it else NEW_TURN)
        if self._is_hedged():
            is_apart = len(self._content) > 1 and not (adds_nothing or self._is_related())
            return Reply(NEW_TURN if is_apart else UNSURE)
        return self._about_the_same_words() if adds_nothing else self._with_new_words()

    def _divided(self) -> list[Part]:
        spellings = [tuple(word.text for word in asked) for asked in self._asked]
        parts = self._phrasing.parts(self._text)
        is_option = self._phrasing.language.analyse(self._text).canonical in spellings
        if is_option or any(part.is_content for part in parts):
            parts = self._phrasing.parts(self._text, literal=spellings)
        has_content = any(part.is_content for part in parts)
        directions = {w.text for asked in self._asked for w in asked if w.kind == DIRECTION}
        divided = []
        for part in parts:
            word, is_lone = part.words[0], len(part.words) == 1
            may_steer = has_content or (directions and word.text not in directions)
            is_plain = (
                part.meaning == said.DONE
                or (part.meaning in (said.FIRST, said.SECOND) and len(self._options) < 2)
                or (is_lone and word.kind == DIRECTION and may_steer)
            )
            if is_plain:
                divided += [Part("", (each,), part.ends_clause) for each in part.words]
            else:
                divided.append(part)
        return divided

    def _lead(self) -> int:
        """Count the parts that only open the reply. The "no" of "no smoke" is not one of them."""
        count, qualifying = 0, self._phrasing.lists["qualifying"]
        for at, part in enumerate(self._parts[:-1]):
            if part.meaning not in (*_OPENERS, said.FILLER):
                break
            after = self._parts[at + 1]
            is_clean_break = part.ends_clause or part.meaning == said.CORRECTING
            if part.meaning == said.DISAGREE and len(part.words) > 1:  # "no need to stop"
                goes_on = False
            elif part.meaning == said.DISAGREE and part.spelling not in qualifying:
                goes_on = True
            elif part.meaning == said.DISAGREE:
                goes_on = self._phrasing.is_verb(after) or self._follows_a_no(self._parts[at + 1 :])
            elif part.meaning == said.AGREE:
                goes_on = self._phrasing.is_verb(after) or after.words[0].kind != CONTENT
            else:
                goes_on = part.meaning != said.FILLER and self._phrasing.is_verb(after)
            count = at + 1 if is_clean_break or goes_on else count
        return count

    def _follows_a_no(self, rest: Sequence[Part]) -> bool:
        """Unpunctuated, "no left" and "no the pump" open with an answer. "No one came" does not."""
        opening = rest[0].words[0]
        if rest[0].meaning not in ("", said.FILLER):
            return True
        if any(opening.text == word.text for asked in self._asked for word in asked):
            return opening.kind == FUNCTION
        kinds = {part.words[0].kind for part in rest if part.is_content}
        return bool(kinds) and kinds - {FUNCTION} <= {*SLOTS} and kinds != {FUNCTION}

    def _without_content(self) -> Reply:
        meanings, options = self._meanings, self._options
        for meaning, kind in _REQUESTS.items():
            if meaning in meanings:
                return Reply(kind)
        if not options or meanings & {said.DOUBT, said.RESERVE, said.BOTH} or self._is_question():
            return Reply(UNSURE)
        denies = any(map(_negates, self._parts))
        if len(chosen := meanings & {said.FIRST, said.SECOND}) == 1:
            index = int(said.SECOND in chosen)
            if any(map(_negates, self._body)):
                return Reply(CORRECTION, options[1 - index])
            return Reply(YES, options[index], is_firm=True)
        if denies:
            # "That's not correct" denies, where "yes, no" and "no, yes" waver.
            before = takewhile(lambda part: part.meaning != said.NEGATE, self._parts)
            return Reply(UNSURE if any(part.meaning == said.AGREE for part in before) else NO)
        if not meanings & _ASSENT or chosen:
            return Reply(UNSURE)
        return Reply(YES if len(options) == 1 else CORRECTION, options[0], self._is_firm)

    def _about_the_same_words(self) -> Reply:
        fitting = [at for at, asked in enumerate(self._asked) if self._is_within(asked)]
        asked, option = self._asked[fitting[0]], self._options[fitting[0]]
        was_negated = any(word.kind == NEGATION for word in asked)
        objects = said.DISAGREE in self._opens_with
        body = {word.text for part in self._body for word in part.words}
        is_whole = _keys(asked) | {word.text for word in asked[-1:]} <= body  # "lights on"
        if self._is_negated and not was_negated:
            if len(fitting) < len(self._options):  # "not fifteen"
                return Reply(CORRECTION, self._options[1 - fitting[0]])
            is_order = is_whole and not any(p.meaning == said.DISAGREE for p in self._body[:2])
            is_order &= self._body[0].meaning != said.NEGATE
            is_order &= self._phrasing.is_order(self._body_text())
            return Reply(RESTATEMENT, self._body_text()) if is_order else Reply(NO)
        if objects and len(self._options) == 1 and not was_negated:
            return Reply(NO)  # if they object to these very words, both hearings were wrong
        if objects and len(fitting) < len(self._options):  # a no to the other one, or to both
            return Reply(CORRECTION, option)
        if is_whole:
            return Reply(RESTATEMENT, self._body_text())
        if len(fitting) < len(self._options):
            return Reply(YES, option, is_firm=True)
        if objects:
            return Reply(NO)
        agrees = self._meanings & _ASSENT and self._is_negated == was_negated
        return Reply(YES, option, self._is_firm) if agrees and len(fitting) == 1 else Reply(UNSURE)

    def _with_new_words(self) -> Reply:
        first, option = self._body[0], self._options[0]
        corrects = bool(self._opens_with & {said.DISAGREE, said.CORRECTING})
        if first.meaning == said.ADDING and self._opens_with <= {said.AGREE, said.COURTESY}:
            if self._is_firm and len(self._options) == 1 and not self._is_negated:
                return Reply(CORRECTION, f"{option.rstrip('.!')} {self._body_text()}")
            return Reply(NEW_TURN)
        if self._only_adds_to_a_yes():
            if self._phrasing.is_remark(self._body):
                return Reply(UNSURE)
            return Reply(CORRECTION, f"{option.rstrip('.!')}, {self._body_text()}")
        piece, wrong = self._piece_and_wrong()
        size, full = len(_keys(piece)), len(_keys(self._asked[0]))
        is_order = any(map(self._phrasing.is_verb, [p for p in self._body if p.is_content][:1]))
        kinds = [word.kind for word in piece]
        is_order &= len(piece) > 1 and not (wrong and set(kinds) <= {*SLOTS})  # "back, not forward"
        is_whole = is_order or (kinds != MEASURE and size >= min(full, max(full - 1, 3)))
        if piece and not is_order and (not is_whole or (wrong and first.meaning == said.NEGATE)):
            language = self._phrasing.language
            if corrected := with_correction(language, option, self._text, piece, wrong):
                return Reply(CORRECTION, corrected)
        if is_whole and (corrects or self._is_related()):
            is_read_back = self._may_forbid() and self._is_whole_order()
            return Reply(CORRECTION if is_read_back else RESTATEMENT, self._body_text())
        if size < 3 and (corrects or self._is_related()):
            return Reply(NO if corrects else UNSURE)
        opening = next(part for part in self._parts if part.meaning != said.FILLER)
        is_qualified_yes = opening.meaning == said.AGREE or (size < 2 and self._meanings & _ASSENT)
        return Reply(UNSURE if is_qualified_yes and not is_order else NEW_TURN)

    def _quotes_it(self) -> bool:
        return any(_keys(asked) <= _keys(self._content) for asked in self._asked)

    def _may_forbid(self) -> bool:
        """With no comma, the "no" of "no go on the valve" may belong to the words after it."""
        lead = self._parts[: len(self._parts) - len(self._body)]
        if not lead or lead[-1].ends_clause or lead[-1].meaning != said.DISAGREE:
            return False
        opening = self._body[0].words[0]
        is_the_same_verb = any(opening.text == asked[0].text for asked in self._asked if asked)
        after = [part.words[0] for part in self._body[1:2]]
        articles = self._phrasing.language.vocabulary.articles
        has_an_object = any(word.text in articles or word.kind in SLOTS for word in after)
        is_plain = is_the_same_verb or (has_an_object and not self._is_sentence(self._body_text()))
        is_ambiguous = lead[-1].spelling in self._phrasing.lists["qualifying"]
        return is_ambiguous and self._phrasing.is_verb(self._body[0]) and not is_plain

    def _only_adds_to_a_yes(self) -> bool:
        """A "yes, send a picture" adds an order. "Yes, the pump" may be a correction."""
        if self._opens_with - {said.ACKNOWLEDGE, said.COURTESY, said.FILLER} != {said.AGREE}:
            return False
        if len(self._options) > 1 or self._is_negated or self._meanings & set(_REQUESTS):
            return False
        words = [word for part in self._body for word in part.words]
        has_slot = {word.kind for word in words} & {word.kind for word in self._asked[0]} & {*SLOTS}
        is_clause = self._phrasing.is_verb(self._body[0]) or self._phrasing.is_remark(self._body)
        return is_clause and not has_slot and not self._is_related()

    def _piece_and_wrong(self) -> tuple[list[Word], list[Word]]:
        """Split "not left, right" or "fifty, not fifteen" into what is meant and what is not."""
        known = {word.text for asked in self._asked for word in asked}
        piece: list[Word] = []
        wrong: list[Word] = []
        in_scope = False
        for part in self._body:
            in_scope &= part.words[0].text in known
            if part.meaning == said.NEGATE:
                in_scope = True
            elif part.meaning not in (*_OPENERS, said.RESERVE):
                (wrong if in_scope else piece).extend(part.words)
            in_scope &= not part.ends_clause
        # A negation of anything else cannot be put into the order.
        return (piece, wrong) if wrong or not self._is_negated else (piece * self._is_long(), [])

    def _is_long(self) -> bool:
        return len(_keys(self._content)) >= len(_keys(self._asked[0]))

    def _is_question(self) -> bool:
        if not self._phrasing.is_question(self._text, self._body):
            return False
        asked_one = (self._phrasing.is_question(o, self._phrasing.parts(o)) for o in self._options)
        return not (self._content and any(asked_one))

    def _is_hedged(self) -> bool:
        late_no = any(p.meaning == said.DISAGREE and p.ends_clause for p in self._body)
        wavers = {said.AGREE, said.DISAGREE} <= self._opens_with
        reserves = said.RESERVE in self._meanings and bool(self._meanings & _ASSENT)
        if late_no or wavers or reserves or said.DOUBT in self._meanings:
            return True
        adds_nothing = any(self._is_within(asked) for asked in self._asked)
        return adds_nothing and bool(self._meanings & {said.RESERVE, *_REQUESTS})

    def _is_within(self, asked: Sequence[Word]) -> bool:
        """Whether the reply's content is among the words asked about, in their order."""
        remaining = iter(word.text for word in asked)
        content = dict.fromkeys(word.text for word in self._content if word.kind != NEGATION)
        return all(word in remaining for word in content)

    def _is_related(self) -> bool:
        heard = _keys(self._content)
        for asked in map(_keys, self._asked):
            shared = sum(
                any(
                    self._phrasing.language.spelling.closeness(a, h) >= _SOUNDS_ALIKE for h in heard
                )
                for a in asked
            )
            if shared and 2 * shared >= min(len(asked), len(heard)):
                return True
        return False

    def _body_text(self) -> str:
        return self._text[self._body[0].words[0].start :].strip()


def _negates(part: Part) -> bool:
    is_lone_negation = not part.meaning and part.words[0].kind == NEGATION
    return is_lone_negation or part.meaning in (said.NEGATE, said.DISAGREE)


def _keys(words: Sequence[Word]) -> set[str]:
    return {word.text for word in words if word.kind not in (FUNCTION, NEGATION)}
