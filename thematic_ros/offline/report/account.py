"""What became of one final: its questions, outcomes and halts, with the clarifier's reasons."""

from dataclasses import dataclass, field
from typing import NamedTuple

from thematic_ros.dialogue import (
    ACCEPTED,
    ASKED,
    ENDED,
    GAVE_UP,
    OWN,
    QUESTIONS,
    REPLY,
    SAFETY,
    SCREENED,
    UNSETTLED,
    WAITING,
    Clarification,
    Decision,
    Reading,
    Understood,
    Utterance,
)

NO_OUTCOME = (SCREENED, OWN, REPLY)  # the finals that need none

# A turn's fate is one of those, `UNSETTLED`, or one of these.
PASSED = "passed"  # the planner got it
NO_ORDER = "no order"  # it is settled, and is talk or is for someone else
LOST = "lost"  # it has no outcome
UNFINISHED = "unfinished"  # a partial that halted the robot, and whose final never came


class Sentence(NamedTuple):
    """One of the robot's."""

    text: str
    is_question: bool
    reason: str


@dataclass(eq=False)
class Account:
    heard: Utterance  # as recognised
    time: float  # when it came
    id: str = ""  # as the clarifier knew it
    clarifications: list[Clarification] = field(default_factory=list)
    outcomes: list[Understood] = field(default_factory=list)  # a call for help may have its own
    decisions: list[Decision] = field(default_factory=list)
    halts: list[str] = field(default_factory=list)
    times: list[float] = field(default_factory=list)  # of its clarifications and outcomes
    last_time: float = 0.0  # of any output about it
    step: str = ""  # one of `NO_OUTCOME`, if it is such a final
    replies_to: "Account | None" = None
    correction: tuple[float, Utterance] | None = None  # somebody else's, and when it came
    is_open: bool = False  # the last that is known of it is a question, or a wait for one

    def add(self, time: float, event: Clarification | Understood | Decision) -> None:
        self.last_time = time
        if isinstance(event, Understood):
            self.is_open &= not self.outcomes and _is_calls(event)
            self.outcomes.append(event)
        elif isinstance(event, Clarification):
            self.is_open |= event.kind in QUESTIONS and not self.is_ended
            self.clarifications.append(event)
        else:
            self.is_open = event.step in (WAITING, ASKED) and not self.is_ended
            self.step = event.step if event.step in NO_OUTCOME else self.step
            self.decisions.append(event)
            return
        self.times.append(time)

    @property
    def is_ended(self) -> bool:
        """Whether it can have no further outcome."""
        return bool(self.outcomes[1:]) or not all(map(_is_calls, self.outcomes))

    @property
    def fate(self) -> str:
        if self.step or self.heard.partial:
            return self.step or UNFINISHED
        if self.is_open or not self.outcomes:
            return LOST
        if self.outcomes[-1].status == UNSETTLED:
            return UNSETTLED
        return PASSED if any(each.is_actionable for each in self.outcomes) else NO_ORDER

    @property
    def outcome(self) -> Understood | None:
        """The last word on it."""
        return self.outcomes[-1] if self.outcomes and not self.is_open else None

    @property
    def meant(self) -> str:
        """The words that it was settled as, if they are not the recogniser's."""
        outcome = self.outcome
        is_settled = outcome and outcome.status != UNSETTLED
        return outcome.text if outcome and is_settled and outcome.text != outcome.recognised else ""

    @property
    def questions(self) -> list[Clarification]:
        return [each for each in self.clarifications if each.kind in QUESTIONS]

    @property
    def sentences(self) -> list[Sentence]:
        reasons = [each.reason for each in self.decisions if each.step == ASKED]
        of_each = iter(reasons if len(reasons) == len(self.questions) else ())
        return [
            Sentence(each.text, is_question, next(of_each, "") if is_question else "")
            for each in self.clarifications
            if (is_question := each.kind in QUESTIONS) or each.text
        ]

    @property
    def reason(self) -> str:
        """Why it ended as it did."""
        given = (each.reason for each in self.decisions if each.step in (ENDED, SCREENED))
        if (reason := next(given, "")) or self.fate != UNSETTLED:
            return reason
        if any(each.kind == GAVE_UP for each in self.clarifications):
            return "The questions ran out."
        return "Its question got no answer that settled it." if self.questions else ""

    @property
    def readings(self) -> tuple[Reading, ...]:
        return next((each.readings for each in self.decisions if each.readings), ())

    @property
    def calls(self) -> list[str]:
        """The calls for help that were heard, or were suspected and never ruled out."""
        calls = [call for each in self.outcomes for call in each.calls]
        if self.is_open and self.questions and self.questions[-1].kind == SAFETY:
            calls += [theme.name for theme in self.questions[-1].themes]
        return list(dict.fromkeys(calls))


def _is_calls(outcome: Understood) -> bool:
    """Whether it may be a call for help that was passed on ahead of the rest of its turn."""
    return outcome.status == ACCEPTED and "" != outcome.text == ", ".join(outcome.calls)
