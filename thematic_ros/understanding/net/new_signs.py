"""Finds the call signs that are in no roster, or were misheard, by their place in a call.

"Two feet from the door" has the shape of a call too, and to take it for one would keep an order
from the robot. So each side has to look like a station, unless the procedure leaves no doubt. A
sign that could still be a thing, or the robot misheard, is marked doubtful and addresses nobody.
"""

import re
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from thematic_ros.language import CONTENT, LETTER, NUMBER, Word, radio, tags
from thematic_ros.understanding.net.call_signs import CallSigns, sign_key
from thematic_ros.understanding.net.parts import SIGN, WORD, Part, Procedure, shape_of

_NAME = "[SwA]{1,4}"
_CALL = re.compile(f"[yud]*(?P<called>{_NAME}t??)(?P<link>[fi])d?(?P<caller>{_NAME})")
_CALLER_FIRST = re.compile(f"[yu]*(?P<caller>{_NAME})t(?P<called>{_NAME})")
_ADDRESS = re.compile("[yu]*(?P<called>w{1,3})")
_ANSWER = re.compile(f"[yud]*(?:id?({_NAME})|({_NAME})(?=[li]))[lgoiu]*")
_MAX_WORDS = 4
_SHORTEST_ENDING = 5  # letters of a word such as "Leiter" that shows a station at a compound's end
_LIKE_ROBOT = 0.6  # the closeness of "rabbit" to "robot"
_NO_NAME, _PLAIN, _CAPITALISED, _LIKE_NAME, _LIKE_STATION, _KNOWN = range(-1, 5)


class NewSigns(NamedTuple):
    text: str
    signs: CallSigns
    procedure: Procedure
    robots: Collection[str]  # in lower case
    is_in_mission: Callable[[str], bool]

    def found_in(self, parts: list[Part], speaker: str, *, is_called: bool) -> list[Part]:
        """Make one part of each side of a call. `is_called`: an answer to a call is due."""
        shape = shape_of(parts)
        if (call := _CALL.match(shape)) and (found := self._in_call(parts, call, speaker)):
            return found
        if is_called and (answer := _ANSWER.fullmatch(shape)):
            start, end = answer.span(answer.lastindex or 0)
            if self._likeness(parts[start:end]) >= _CAPITALISED + (radio.LISTENING not in shape):
                return [*parts[:start], self._sign(parts[start:end]), *parts[end:]]
        return self._caller_first(parts, shape, speaker) or self._addressed(parts, shape) or parts

    def is_a_post(self, sign: Part) -> bool:
        return any(self._is_one_of(word, self.procedure.posts) for word in sign.words)

    def _in_call(self, parts: list[Part], call: re.Match[str], speaker: str) -> list[Part]:
        """Read "X from Y"."""
        (start, link), (after, end) = call.span("called"), call.span("caller")
        end = self._end_of_name(parts, after, end)
        called, caller = parts[start:link], parts[after:end]
        if any(part.pause for part in called[:-1]) or shape_of(called).count(SIGN) > 1:
            return []
        own = self._sign(caller).stations
        if shape_of(caller) == radio.EVERYONE or (speaker and own and speaker not in own):
            return []
        rest = shape_of(parts[end:]).lstrip(radio.FILLER)
        sides = [self._likeness(called), self._likeness(caller)]
        stops = not rest or caller[-1].pause
        # A speaker names their own station only in a call, so that is strong evidence of one.
        names_caller = sides[1] >= _LIKE_STATION and self._names_caller(parts[link])
        is_numbered = called[-1].words[-1].kind == NUMBER
        if names_caller and is_numbered and self._is_station_word(called[0].words[0]):
            # The mission may list a station as a thing too, such as "engine 4".
            sides[0] = max(sides[0], self._likeness(called, may_be_thing=True))
        if rest[:1] in (radio.OVER, radio.DO_YOU_READ) and len(rest) == 1:
            is_call = min(sides) >= _PLAIN and sum(sides) >= 2 * _CAPITALISED + (sides[0] == _PLAIN)
        elif names_caller and rest.endswith(radio.OVER):
            is_call = sides[0] >= (_PLAIN if len(called) == 1 else _LIKE_NAME)
        elif not (stops or min(sides) >= _LIKE_STATION):
            is_call = False
        else:
            least = _CAPITALISED if names_caller and speaker in own else _LIKE_NAME
            is_call = min(sides) >= least and max(sides) >= _LIKE_STATION
        if not is_call:
            return []
        is_sure = sides[0] >= _LIKE_STATION or names_caller or min(sides) >= _LIKE_NAME
        first = self._called(called, is_sure=is_sure)
        return [*parts[:start], first, *parts[link:after], self._sign(caller), *parts[end:]]

    def _caller_first(self, parts: list[Part], shape: str, speaker: str) -> list[Part]:
        """Read "Y to X"."""
        if not (call := _CALLER_FIRST.match(shape)):
            return []
        (start, link), (after, end) = call.span("caller"), call.span("called")
        end = self._end_of_name(parts, after, end)
        caller, called = parts[start:link], parts[after:end]
        own = self._sign(caller).stations
        is_other = bool(speaker and own) and speaker not in own
        if is_other or any(part.pause for part in caller) or radio.EVERYONE in shape_of(caller):
            return []
        if min(self._likeness(caller), self._likeness(called)) < _LIKE_STATION:
            return []
        if not (own or self._is_one_of(caller[-1].words[-1], self.procedure.posts)):
            return []  # as in "ladder to sector 2"
        second = self._called(called, is_sure=True)
        return [*parts[:start], self._sign(caller), parts[link], second, *parts[end:]]

    def _addressed(self, parts: list[Part], shape: str) -> list[Part]:
        """Read "Medic, search the car"."""
        if not (address := _ADDRESS.match(shape)):
            return []
        start, end = address.span("called")
        end = self._end_of_name(parts, start, end)
        called, rest = parts[start:end], parts[end:]
        words = [word for part in called for word in part.words]
        is_numbered = len(words) > 1 and words[-1].kind == NUMBER
        listed = (*self.procedure.posts, *self.procedure.machines * is_numbered)
        if not self._is_one_of(words[-1 - is_numbered], listed):
            return []
        if WORD in shape_of(rest):
            verb = rest[-2:][0] if self.procedure.language.verb_last else rest[0]
            is_order = rest[-1].role == radio.OVER and self._is_verb(verb.words[0])
            is_address = called[-1].pause or is_order
        else:
            is_address = is_numbered and shape_of(rest) in ("", radio.OVER)
        if not is_address or self._likeness(called) < _LIKE_STATION:
            return []
        return [*parts[:start], self._called(called, is_sure=True), *rest]

    def _end_of_name(self, parts: Sequence[Part], start: int, end: int) -> int:
        for at in range(start, end):
            part, is_numbered = parts[at], at + 1 < end and parts[at + 1].words[0].kind == NUMBER
            is_post = self._is_one_of(part.words[-1], self.procedure.posts) and not is_numbered
            is_known = at == start and part.role == SIGN
            if part.pause or part.words[-1].kind == NUMBER or is_known or is_post:
                return at + 1
        return end

    def _names_caller(self, link: Part) -> bool:
        """ "For" and "via" also say whom a thing is meant for."""
        return link.role == radio.THIS_IS or link.words[0].said == self.procedure.usual[radio.FROM]

    def _sign(self, parts: Sequence[Part]) -> Part:
        words = tuple(word for part in parts for word in part.words)
        numbered = parts[-1].role != SIGN and words[-1].kind == NUMBER
        known = () if numbered else next((part.stations for part in parts if part.stations), ())
        # A listed word is meant as it stands: "ladder" is no misheard "leader".
        is_word = sign_key(words) in self.procedure.station_words
        return Part(
            SIGN, words, (() if is_word else self.signs.nearest(words)) or known, parts[-1].pause
        )

    def _called(self, parts: Sequence[Part], *, is_sure: bool) -> Part:
        if shape_of(parts) == radio.EVERYONE:
            return parts[0]
        sign = self._sign(parts)
        return sign._replace(is_doubtful=not is_sure or self._may_be_robot(sign.words))

    def _may_be_robot(self, words: Sequence[Word]) -> bool:
        """A robot whose signs are not known may be any "rover", and "robot 1" as well."""
        stations = [each for each in self.signs.by_station if each.lower() in self.robots]
        keys = {key for station in stations for key in self.signs.of(station)}
        is_unnamed = keys <= {*self.robots, self.procedure.machines[0]}
        if words[-1].kind == NUMBER:
            if is_unnamed:
                return any(word.text in keys for word in words)
            keys = {key for key in keys if key.endswith(words[-1].text)}
        elif stations and is_unnamed and self._is_one_of(words[-1], self.procedure.machines):
            return True
        closeness = self.procedure.language.spelling.closeness
        return any(closeness(sign_key(words), key) >= _LIKE_ROBOT for key in keys)

    def _likeness(self, parts: Sequence[Part], *, may_be_thing: bool = False) -> int:
        """How much some parts look like one call sign."""
        words = [word for part in parts for word in part.words]
        if shape_of(parts) in (SIGN, radio.EVERYONE) or self.signs.nearest(words):
            return _KNOWN
        written = self.text[words[0].start : words[-1].end]
        is_thing = not may_be_thing and self.is_in_mission(written)
        if len(words) > _MAX_WORDS or not self._may_be_name(words) or is_thing:
            return _NO_NAME
        if parts[0].role == SIGN or any(map(self._is_station_word, (words[0], words[-1]))):
            return _LIKE_STATION
        if words[-1].kind in (NUMBER, LETTER) or written.isupper():
            return _LIKE_NAME
        return _CAPITALISED if written[0].isupper() and len(words) == 1 else _PLAIN

    def _may_be_name(self, words: Sequence[Word]) -> bool:
        first, stem = words[0], self.procedure.language.stem
        if first.kind not in (CONTENT, LETTER) and len(first.text) > 1:
            return False
        if sign_key(words) in self.procedure.station_words:
            return True
        if self._is_verb(first):  # "rescue 2" and "rescue team", but not "rescue driver"
            ends = words[-1].kind in (LETTER, NUMBER) or self._is_station_word(words[-1])
            return ends and self._is_station_word(first)
        if any(stem(word.text) in self.procedure.things for word in words[-2:]):
            return self._is_station_word(words[-1]) and len(words) > 1  # such as "water team"
        return first.kind != NUMBER and all(w.kind in (CONTENT, LETTER, NUMBER) for w in words[1:])

    def _is_verb(self, word: Word) -> bool:
        return self.procedure.language.token(word.text, word.said, word.kind).tag == tags.VERB

    def _is_station_word(self, word: Word) -> bool:
        return self._is_one_of(word, self.procedure.station_words)

    @staticmethod
    def _is_one_of(word: Word, listed: Collection[str]) -> bool:
        key = word.text
        endings = filter(key.endswith, listed)
        return any(key == each or len(each) >= _SHORTEST_ENDING for each in endings)
