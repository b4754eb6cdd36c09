"""Puts call signs among a prediction's phrases, as far as a call or its answer is likely."""

from collections.abc import Sequence
from operator import attrgetter

from thematic_ros.dialogue import ALL, CALL, INSTRUCTION, QUESTION, History, Phrase, Turn
from thematic_ros.language import radio
from thematic_ros.understanding import Net

# Set by judgement, after the rates in TRADR: the chance that the next turn is a call,
AFTER_CLOSING, AFTER_STATEMENT, WHILE_REPLY_IS_DUE = 0.55, 0.2, 0.1
ANSWERED = 0.7  # and that it answers the call before it
OTHER_SIGN_SHARE = 0.3  # of a station's chance, for each sign after its first
LEAST_WEIGHT = 0.02
MAX_SHARE = 0.4  # of the phrases

_WEIGHT = attrgetter("weight")
_CLOSINGS = frozenset({radio.SIGNALS[radio.RECEIPT], radio.SIGNALS[radio.OUT]})


def with_call_phrases(
    phrases: Sequence[Phrase], net: Net, history: History, limit: int
) -> tuple[Phrase, ...]:
    """Phrases of weight 1, which are always listened for, keep their places."""
    if not (net.mission.team or history.memory.on_net):
        return tuple(phrases)
    offered = [Phrase(*each) for each in _weights(net, history).items() if each[1] >= LEAST_WEIGHT]
    offered.sort(key=_WEIGHT, reverse=True)
    best: dict[str, Phrase] = {}
    for phrase in sorted([*phrases, *offered[: int(limit * MAX_SHARE)]], key=_WEIGHT, reverse=True):
        best.setdefault(phrase.text.lower(), phrase)
    return tuple(best.values())[: max(limit, len(phrases))]


def _weights(net: Net, history: History) -> dict[str, float]:
    last, signs = history.last_heard, net.call_signs(history).by_station
    call = _chance_of_call(last)
    answer = ANSWERED if last and last.is_call and CALL in last.acts else 0.0
    # A call names two stations, and the busy ones most often.
    turns = dict.fromkeys(signs, 1)
    for (speaker, _), count in history.pairs.items():
        if speaker in turns:
            turns[speaker] += count
    whole = sum(turns.values())
    weights = {net.usual(radio.OVER): call, net.usual(radio.FROM): call}
    weights |= {net.usual(radio.GO_AHEAD): answer / 2, net.usual(radio.LISTENING): answer / 2}
    for station, own in signs.items():
        chance = call * min(2 * turns[station] / whole + 1 / len(signs), 1)
        if last and last.utterance.to in (station, ALL):
            chance = max(chance, answer)
        weights |= dict.fromkeys(own[1:], chance * OTHER_SIGN_SHARE) | {own[0]: chance}
    return weights


def _chance_of_call(last: Turn | None) -> float:
    if last is None:
        return AFTER_CLOSING
    if last.is_call or QUESTION in last.acts or INSTRUCTION in last.acts:
        return WHILE_REPLY_IS_DUE
    return AFTER_STATEMENT if _CLOSINGS.isdisjoint(last.signals) else AFTER_CLOSING
