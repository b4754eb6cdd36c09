"""Reads a turn as a transmission on a radio net: who speaks to whom, and what they say."""

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from thematic_ros.dialogue import (
    ALL,
    CALL,
    FEED,
    GO_AHEAD,
    NO_MISSION,
    QUESTION,
    History,
    Mission,
    Theme,
    Turn,
    Utterance,
    hub_of,
)
from thematic_ros.language import cues, language_of, radio, tags
from thematic_ros.screening import CallsForHelp
from thematic_ros.understanding.net.call_signs import CallSigns
from thematic_ros.understanding.net.contacts import (
    is_stranger,
    open_call,
    partner_of,
    recent_turns,
)
from thematic_ros.understanding.net.heading import Heading, heading_of
from thematic_ros.understanding.net.new_signs import NewSigns
from thematic_ros.understanding.net.parts import MARKER, SIGN, Part, procedure_of, shape_of

_NEVER_THEMES = frozenset(
    {SIGN, MARKER, radio.RECEIPT, radio.OVER, radio.OUT, radio.LISTENING, radio.ARTICLE}
)
_PUNCTUATION = " \t\n,;:-"


class Transmission(NamedTuple):
    """A speaker or addressee that came with the utterance is kept. Empty means unknown."""

    message: str  # the text without its heading and closing; empty: it only calls or answers
    speaker: str
    to: str  # a speaker or `ALL`
    act: str = ""  # `CALL`, `GO_AHEAD` or none
    on_net: bool = False  # the mission has a team, or somebody has been addressed
    called: str = ""  # the call sign that it addresses, as it was said
    learned: tuple[tuple[str, str], ...] = ()  # the signs that it teaches, with their stations
    signals: tuple[str, ...] = ()  # which of `radio.SIGNALS` it has
    is_guess: bool = False  # no call, and no name that stands apart, shows the addressee
    is_stranger: bool = False  # nobody has answered to the sign, and it is no person's post

    def is_for(self, robots: Container[str]) -> bool:
        return self.to in ("", ALL) or self.to in robots


class Net:
    """Keeps no state: what was learned from earlier calls is in the history."""

    def __init__(self, mission: Mission = NO_MISSION, robot_speakers: Iterable[str] = ()) -> None:
        self.mission = mission
        self._language = language_of(mission.language)
        self._procedure = procedure_of(self._language)
        self._robots = sorted(speaker.lower() for speaker in robot_speakers)
        self._calls_for_help = CallsForHelp(mission)
        self._signs = lru_cache(maxsize=8)(self._call_signs)
        self._mission_names = {self._language.name_key(theme.name) for theme in mission.aliases}

    def read(self, utterance: Utterance, history: History | None = None) -> Transmission:
        """Read the next turn of a dialogue. Talk in which nobody calls has no addressees."""
        history = History() if history is None else history
        text, start = utterance.text, utterance.start
        speaker = "" if utterance.speaker == FEED else utterance.speaker
        signs = self.call_signs(history, speaker)
        call = open_call(history, speaker, start)
        parts = list(self._procedure.parts(text, signs))
        new_signs = NewSigns(text, signs, self._procedure, self._robots, self._is_in_mission)
        found = new_signs.found_in(parts, speaker, is_called=call is not None)
        if found != parts and not self._calls_for_help.held(text):  # "mayday" is no station
            parts = found
        ends_in_a_name = self._ends_in_a_name(text, parts)
        if ends_in_a_name:
            parts[-2] = parts[-2]._replace(pause=True)
        heading = _with_sides_settled(heading_of(parts, self._procedure), text, speaker, call)
        if self._sends_robot(heading, speaker, parts):
            closes = parts[-1].role == radio.OVER
            heading = Heading([parts[0]], message=parts[1 : len(parts) - closes])
        opens_net = any(heading.caller or _is_new(part) for part in heading.called)
        if not (self.mission.team or history.memory.on_net or utterance.to or opens_net):
            return Transmission(_without_closing(text, parts), utterance.speaker, "")

        if not speaker:
            speaker = self._speaker(heading, text, call, history, start)
            call = open_call(history, speaker, start)
        act = _act(heading, call, _others_turn(history, speaker))
        if not (act or heading.message):  # such as a lone "yes" or "go ahead" after a question
            message = _without_signs(parts)
            called = () if SIGN in shape_of(message) else heading.called
            heading = heading._replace(message=message, called=called)
        to = utterance.to or _addressee(heading, text, speaker, history)
        answered = (
            call
            if act == GO_AHEAD or self._answers_for_stranger(heading, speaker, call, history)
            else None
        )
        last = history.last_heard
        follows_a_call = bool(answered or (last and last.is_call))
        is_guess = not utterance.to and (ends_in_a_name or not (heading.called or follows_a_call))
        if not (to or heading.called):
            to = answered.utterance.speaker if answered else partner_of(history, speaker, start)
        sign = _as_said(heading.called[0], text) if heading.called else ""
        learned = _signs_learned(heading, text, speaker, to, answered, history)
        said = _text_of(heading.message, text)
        speaker, signals = speaker or utterance.speaker, _signals(heading)
        unknown = any(_is_new(each) and not new_signs.is_a_post(each) for each in heading.called)
        return Transmission(said, speaker, to, act, True, sign, learned, signals, is_guess, unknown)

    def message(self, text: str, history: History | None = None) -> str:
        """Return a text without its call signs and procedure words."""
        return self.read(Utterance(text), history).message

    def subject_matter(self, message: str, history: History) -> str:
        """Return a message with a pronoun for each call sign, so that none is taken for a theme."""
        signs = self.call_signs(history)
        if signs.openings.isdisjoint(self._language.analyse(message).canonical):
            return message
        pieces, at, before = [], 0, None
        for part in self._procedure.parts(message, signs):
            if part.role == SIGN and not self._is_in_mission(_as_said(part, message)):
                first = before if before and before.role == radio.ARTICLE else part
                pieces += [message[at : first.start], self._procedure.words.someone]
                at = part.end
            before = part
        return "".join(pieces) + message[at:]

    def may_be_theme(self, theme: Theme, history: History) -> bool:
        """Call signs and procedure words may not, unless the mission lists them as themes."""
        if not theme.name or self._is_in_mission(theme.name):
            return True
        shape = shape_of(self._procedure.parts(theme.name, self.call_signs(history)))
        return not shape or not _NEVER_THEMES.issuperset(shape)

    def call_signs(self, history: History, speaker: str = "") -> CallSigns:
        memory = history.memory
        speakers = frozenset(memory.speakers)
        if speaker and speaker not in speakers:
            speakers |= {speaker}
        return self._signs(tuple(memory.call_signs.items()), speakers)

    def usual(self, role: str) -> str:
        """Return the usual words for one of the roles in `language.radio`."""
        return self._procedure.usual[role]

    def _call_signs(
        self, learned: tuple[tuple[str, str], ...], speakers: frozenset[str]
    ) -> CallSigns:
        """A station keeps the spelling of its name that its own turns have."""
        speakers -= {"", FEED}
        listed = [*self._robots, *(station.speaker for station in self.mission.team)]
        spelled = {name.lower(): name for name in (*listed, *sorted(speakers))}
        pairs = [
            (sign, spelled[station.speaker.lower()])
            for station in self.mission.team
            for sign in station.call_signs
        ]
        taken = {self._language.name_key(sign) for sign, _ in pairs}
        names = [(name, name) for name in spelled.values()]
        if not self.mission.team:
            names[:0] = [(self._procedure.machines[0], spelled[r]) for r in self._robots[:1]]
        strangers = {sign: "" for sign, station in learned if sign == station not in speakers}
        owned = [(sign, station) for sign, station in learned if sign not in strangers]
        for sign, station in (*owned, *names, *strangers.items()):
            if (key := self._language.name_key(sign)) not in taken:
                pairs.append((sign, station))
                taken.add(key)
        return CallSigns(pairs, self._language)

    def _is_in_mission(self, name: str) -> bool:
        return self._language.name_key(name) in self._mission_names

    def _ends_in_a_name(self, text: str, parts: Sequence[Part]) -> bool:
        """Whether a station is addressed with no comma, as in "back up two metres Ben".

        In "follow Ben", "go to Ben" and "find the fire crew" it is what the order is about.
        """
        if len(parts) < 3 or not parts[-1].stations or parts[-2].pause or parts[0].role == SIGN:
            return False
        order, procedure = text[: parts[-2].end], self._procedure
        parse = self._language.analyse(order).parse
        if not parse.tags or not {tags.BE, tags.STATIVE, tags.WH}.isdisjoint(parse.tags):
            return False
        before, verbs = parse.tags[-1], procedure.words.of_people
        if before == tags.NOUN:
            is_a_post = parts[-1].words[0].text in procedure.station_words
            named = (self._is_in_mission(order[part.start :]) for part in parts[1:-1][-3:])
            return (any(named) or not is_a_post) and cues.IMPERATIVE in parse.cues
        if before in (tags.PARTICLE, tags.DIRECTION):  # "pick up Ben"
            return len(parse.words) > 2 or parse.words[0] not in verbs
        if before == tags.VERB:
            return self._language.verb_last and parse.tags[0] != tags.PERSON
        return before in (tags.UNIT, tags.NUMBER, tags.ANAPHOR, tags.ADVERB) or (
            parts[-2].role == radio.FILLER
        )

    def _sends_robot(self, heading: Heading, speaker: str, parts: Sequence[Part]) -> bool:
        """From a person, "robot to base" is an order, and no call of the robot's."""
        stations = parts[0].stations if heading.called and heading.caller is parts[0] else ()
        is_robots = any(station.lower() in self._robots for station in stations)
        return is_robots and bool(speaker) and speaker not in stations

    def _answers_for_stranger(
        self, heading: Heading, speaker: str, call: Turn | None, history: History
    ) -> bool:
        """A new voice that acknowledges a call to a stranger is that station."""
        is_new = speaker not in history.memory.speakers and speaker.lower() not in self._robots
        called = call.utterance.to if call else ""
        return is_new and is_stranger(history, called) and self._replies(heading.message)

    def _speaker(
        self, heading: Heading, text: str, call: Turn | None, history: History, start: float | None
    ) -> str:
        """Tell who speaks on a feed that carries every station."""
        last = next(recent_turns(history, start), None)
        first, second = (last.utterance.speaker, last.utterance.to) if last else ("", "")
        if last and last.called and not second and _answers(heading):
            second = _name(last.called)
        if heading.caller:
            stations = heading.caller.stations or (_name(_as_said(heading.caller, text)),)
            return second if second in stations else stations[0]
        if heading.called:
            named = heading.called[0].stations or (_name(_as_said(heading.called[0], text)),)
            if first in named or second in named:
                return first if second in named else "" if second == ALL else second
            hub = hub_of(history)  # the other stations seldom call each other
            return "" if hub in named else hub
        if last is None or second in ("", ALL):
            return first if second else ""
        # A robot speaks under its own name, so what the feed carries is its partner's.
        if second.lower() in self._robots or first.lower() in self._robots:
            return first if second.lower() in self._robots else second
        if last.is_call:
            answers = not heading.message or self._replies(heading.message)
            return second if GO_AHEAD in last.acts or (call and answers) else first
        closed = self._procedure.parts(last.utterance.text, self.call_signs(history))[-1:]
        hands_over = QUESTION in last.acts or shape_of(closed) == radio.OVER
        return second if hands_over or self._replies(heading.message) else first

    @staticmethod
    def _replies(message: Sequence[Part]) -> bool:
        shape = shape_of(message)
        return shape.startswith(radio.YES) or radio.RECEIPT in shape


def _with_sides_settled(heading: Heading, text: str, speaker: str, call: Turn | None) -> Heading:
    """Decide whether a sign that stands alone is the speaker's own, or calls another station."""
    named = list(heading.named)
    calls_itself = bool(heading.called) and speaker in heading.called[0].stations
    if calls_itself and heading.caller and speaker not in heading.caller.stations:
        return heading._replace(called=[heading.caller], caller=heading.called[0])  # said backwards
    if not named:
        return heading
    own: Part | None
    repeats_call = call is not None and _as_said(named[0], text).lower() == call.called.lower()
    if repeats_call and _is_new(named[0]) and (speaker or not heading.message):
        own = named[0]
    elif speaker:
        own = next((part for part in named if speaker in part.stations), None)
    elif len(named) == 2 and radio.AND not in heading.signals:
        own = named[1]
    else:
        reports = shape_of(heading.message).startswith(radio.RECEIPT)
        answers = call is not None and call.utterance.to in named[0].stations
        own = named[0] if reports or (answers and not heading.message) else None
    others = [part for part in named if part is not own and speaker not in part.stations]
    return heading._replace(called=others, caller=own, named=())


def _others_turn(history: History, speaker: str) -> Turn | None:
    """Return the last turn, unless it was the speaker's own or meant for somebody else."""
    last = history.last_heard
    if last is None or not speaker:
        return last
    said = last.utterance
    return last if said.speaker != speaker and said.to in (speaker, ALL, "") else None


def _act(heading: Heading, call: Turn | None, last: Turn | None) -> str:
    """`call` is the one that the speaker has yet to answer, and `last` the turn before."""
    signals, has_sign = set(heading.signals), bool(heading.caller or heading.called)
    asked = last is not None and QUESTION in last.acts
    if heading.called and heading.caller and not signals & {radio.LISTENING, radio.GO_AHEAD}:
        return CALL
    if heading.message:
        return GO_AHEAD if call and radio.LISTENING in signals else ""
    if radio.DO_YOU_READ in signals:
        return CALL
    if radio.LISTENING in signals:
        return GO_AHEAD
    if radio.GO_AHEAD in signals:
        # Unless a call waits, it may be leave to act, which has to reach the planner.
        names_itself = heading.caller and not (heading.called or asked)
        return GO_AHEAD if names_itself or (call and call.is_call) else ""
    if call and any(call.utterance.speaker not in part.stations for part in heading.called):
        return CALL
    if call and (has_sign or (call.is_call and (call is last or radio.OVER in signals))):
        return GO_AHEAD
    if radio.YES in signals or (radio.OVER not in signals and (asked or radio.FILLER in signals)):
        return ""  # an answer, as to "which robot has the arm?"
    return CALL if has_sign or radio.OVER in signals else ""


def _answers(heading: Heading) -> bool:
    return not {radio.GO_AHEAD, radio.LISTENING}.isdisjoint(heading.signals)


def _is_new(part: Part) -> bool:
    return part.role == SIGN and not part.stations


def _name(sign: str) -> str:
    """Name a station after its sign, without the capital that only began a sentence."""
    return sign.lower() if sign[1:].islower() else sign


def _addressee(heading: Heading, text: str, speaker: str, history: History) -> str:
    """Return the station that the heading calls. One that nobody knows goes by its sign."""
    if not heading.called:
        return ""
    if len({part.stations for part in heading.called}) > 1 or heading.called[0].role != SIGN:
        return ALL
    stations = [station for station in heading.called[0].stations if station != speaker]
    if not stations:
        is_sure = _is_new(heading.called[0]) and not heading.called[0].is_doubtful
        return _name(_as_said(heading.called[0], text)) if is_sure else ""
    spoke = history.memory.speakers
    return max(stations, key=lambda station: spoke.get(station, -1))


def _signs_learned(
    heading: Heading, text: str, speaker: str, to: str, answered: Turn | None, history: History
) -> tuple[tuple[str, str], ...]:
    taught = []
    if heading.caller and not heading.caller.stations:
        taught.append((_name(_as_said(heading.caller, text)), speaker))
    if len(heading.called) == 1 and not heading.called[0].stations and to != ALL:
        taught.append((_name(_as_said(heading.called[0], text)), to))
    if answered and not answered.utterance.to:
        taught.append((_name(answered.called), speaker))
    elif answered and is_stranger(history, answered.utterance.to):
        taught.append((answered.utterance.to, speaker))
    return tuple((sign, station) for sign, station in taught if sign and station)


def _signals(heading: Heading) -> tuple[str, ...]:
    """An "over" that stays in the message is no procedure word."""
    inner = shape_of(heading.message).replace(radio.OVER, "").replace(radio.OUT, "")
    return tuple(name for role, name in radio.SIGNALS.items() if role in heading.signals + inner)


def _without_signs(parts: Sequence[Part]) -> Sequence[Part]:
    """Return the stretch of a turn between its signs and its closing, or else all of it."""
    frame = (SIGN, radio.OVER, radio.FROM, radio.TO, radio.THIS_IS, radio.ARTICLE)
    inner = [at for at, part in enumerate(parts) if part.role not in frame]
    return parts[inner[0] : inner[-1] + 1] if inner else parts


def _as_said(part: Part, text: str) -> str:
    return text[part.start : part.end]


def _text_of(message: Sequence[Part], text: str) -> str:
    """Cut out a message with the mark that ends it, unless that only led on to the closing."""
    if not message:
        return ""
    mark = text[message[-1].end :].lstrip()[:1]
    return text[message[0].start : message[-1].end] + (mark if mark in ".?!" else "")


def _without_closing(text: str, parts: Sequence[Part]) -> str:
    closes = len(parts) > 1 and parts[-1].role == radio.OVER and parts[-2].pause
    return text[: parts[-1].start].rstrip(_PUNCTUATION) if closes else text
