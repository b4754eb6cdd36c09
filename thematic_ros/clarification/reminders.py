"""Says so when an order that names nobody clearly is left to another station."""

from thematic_ros.clarification.hearing import Hearing
from thematic_ros.dialogue.clarification import ABANDONED, Clarification

REST_SECONDS = 30.0  # two people who work together are not told at every order


class Reminders:
    def __init__(self) -> None:
        self._pair: tuple[str, str] | None = None  # the speaker and addressee last told
        self._told_at = 0.0

    def about(self, heard: Hearing, now: float) -> Clarification | None:
        turn, sent, scales = heard.turn, heard.sent, heard.scales
        if heard.for_robot or not (sent and sent.is_guess):
            self._pair = None if sent and sent.called else self._pair
            return None
        pair = turn.speaker, turn.to
        was_told = pair == self._pair and 0 <= now - self._told_at < REST_SECONDS
        if was_told or heard.is_bare_call or not scales.phrasing.may_be_order(heard.text):
            return None
        self._pair, self._told_at = pair, now
        text = scales.settings.say("for_another", name=turn.to)
        return Clarification(turn.dialogue, turn.id, ABANDONED, text)
