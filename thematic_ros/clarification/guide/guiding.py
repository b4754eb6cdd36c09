"""Runs a guide beside the clarifier: a question holds up the steps, never the other way."""

from collections.abc import Iterable

from thematic_ros.clarification.guide.guide import Guide, Line
from thematic_ros.dialogue import QUESTIONS, UNSETTLED, Clarification, Understood


class Guiding:
    """One guide runs at a time, in the dialogue that a person last spoke in, or next does."""

    def __init__(self) -> None:
        self.guide: Guide | None = None
        self.dialogue: str | None = None
        self._question: Clarification | None = None  # open in that dialogue

    def start(self, guide: Guide) -> list[Line]:
        self.guide = guide
        return guide.advance()

    def stop(self) -> list[Line]:
        return self.guide.stop() if self.guide else []

    def follow(self, events: Iterable[Clarification | Understood]) -> list[Line]:
        """Take what the interpreter gave for one utterance or silence."""
        lines: list[Line] = []
        given_up = False
        for event in events:
            guide = self.guide if self.guide and self.guide.step else None
            if guide is None or self.dialogue is None:
                self.dialogue = event.dialogue_id
            if isinstance(event, Understood) and event.calls:
                lines += self.stop()  # in whichever dialogue, confirmed or never ruled out
            elif event.dialogue_id != self.dialogue:
                continue
            elif isinstance(event, Clarification):
                if event.kind in QUESTIONS:
                    self._question = event
                elif self._question and self._question.utterance_id == event.utterance_id:
                    self._question = None
                given_up = event.kind not in QUESTIONS
                if guide and not given_up:
                    guide.interrupt()
            elif guide and event.for_robot and not self._question:
                is_sure = event.status != UNSETTLED
                if is_sure or not given_up:
                    lines += guide.hear(event.text, is_sure=is_sure, acts=event.acts)
                given_up = False
        return lines
