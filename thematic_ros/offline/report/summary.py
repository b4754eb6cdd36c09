"""The few plain sentences with which the report opens."""

from collections import Counter
from collections.abc import Iterator

from thematic_ros.dialogue import CONFIRMED, UNSETTLED
from thematic_ros.errors import counted
from thematic_ros.offline.report.account import LOST
from thematic_ros.offline.report.review import Review, ReviewedTurn
from thematic_ros.offline.report.scores import ReportScores, baseline_title


class Summary:
    """Counts what became of the turns of one dialogue, or of several."""

    def __init__(self) -> None:
        self.scores = ReportScores()
        self._counts: Counter[str] = Counter()
        self._orders: Counter[str] = Counter()
        self._others: Counter[str] = Counter()

    @classmethod
    def of(cls, review: Review) -> "Summary":
        summary, turns, course = cls(), review.turns, review.course
        summary.scores = ReportScores.of(review)
        summary._counts.update(
            dialogues=1,
            turns=len(turns),
            steps=review.checklist.steps,
            done=review.checklist.steps_done,
            identified=sum(turn.is_identified for turn in turns),
            unanswered=sum(bool(t.account.questions) for t in turns if not course.with_answers),
            calls=sum(bool(turn.calls) for turn in turns),
            stops=sum(bool(turn.stops) for turn in turns),
            undone=sum(turn.is_undone for turn in turns),
            restarts=sum(turn.follows_a_restart for turn in turns),
            recorded=course.is_recorded,
            without_speech=not course.has_speech,
            without_decisions=not course.has_decisions,
        )
        for turn in turns:
            (summary._orders if turn.is_order else summary._others).update(_fates(turn))
        return summary

    def add(self, other: "Summary") -> None:
        self.scores.add(other.scores)
        self._counts += other._counts
        self._orders += other._orders
        self._others += other._others

    @property
    def is_recorded(self) -> bool:
        return bool(self._counts["recorded"])

    def origin(self) -> Iterator[str]:
        """Say whether the page tells what happened, and what it cannot tell."""
        if not self.is_recorded:
            yield "The words were played to a clarifier when this page was written."
            yield "It shows what would happen, and not what a robot did."
            return
        yield "The questions, outcomes, commands and halts are those that the bag holds."
        yield "Themes, guesses and the checklist were worked out afterwards, from what was meant."
        if self._counts["without_decisions"]:
            yield "The bag lacks the decision topic, and so the clarifier's reasons."
            yield "Without it, a question just before a restart may be set beside the wrong turn."
        if self._counts["without_speech"]:
            yield "No recogniser's topic was read, so turns that were lost cannot be shown."
            yield "If the bag has one, name it, as in BAG:/text=operator."

    def paragraphs(self) -> list[str]:
        return [" ".join(sentences) for sentences in (self._repairs(), self._guesses())]

    def _repairs(self) -> Iterator[str]:
        counts, orders, others = self._counts, self._orders, self._others
        turns = counted(counts["turns"], "turn")
        if counts["dialogues"] > 1:
            yield f"These {counts['dialogues']:,} dialogues have {turns}."
        else:
            yield f"This dialogue has {turns}."
        calls, stops = counted(counts["calls"], "call"), counted(counts["stops"], "stop")
        fate = "did" if self.is_recorded else "would"
        undone = f"{counted(counts['undone'], 'order')} that {fate} not reach the planner"
        yield f"Among them are {calls} for help, {stops} and {undone}."
        if counts["restarts"] and counts["dialogues"] == 1:
            yield f"The clarifier was started again {counted(counts['restarts'], 'time')}."
        if orders["turns"]:
            yield f"People gave {counted(orders['turns'], 'order')}: {_listed(orders)}."
        if others["turns"]:
            opening = "They spoke" if orders["turns"] else "People gave no orders, and spoke"
            yield f"{opening} {counted(others['turns'], 'other turn')}: {_listed(others)}."
        if not (orders or others):
            yield "It holds no words of people, so there was nothing to repair or ask about."
        if counts["unanswered"]:
            yield "The recorded speakers never heard these questions, so none was answered."
        if counts["steps"] and counts["dialogues"] == 1:
            steps = counted(counts["steps"], "checklist step")
            yield f"The team finished {counts['done']:,} of {steps}."

    def _guesses(self) -> Iterator[str]:
        tally = self.scores.tally()
        if not tally.turns:
            yield "No turn had a prediction, so there is no score."
            return
        again, strongest = self.scores.beside("recency"), self.scores.beside_strongest()
        yield (
            "Before each turn the model guessed its theme, which is the task or thing talked "
            f"about. It was right {tally.hits:,} of {counted(tally.turns, 'time')} "
            f"({tally.hit_rate:.0%}). "
            f"Always guessing “the same again” was right {counted(again.hits, 'time')} "
            f"({again.hits / tally.turns:.0%})."
        )
        if strongest.hits > again.hits:
            yield (
                f"The best simple guess, “{baseline_title(strongest.name).lower()}”, was right "
                f"{counted(strongest.hits, 'time')} ({strongest.hits / tally.turns:.0%})."
            )
        yield _verdict(tally.hits - strongest.hits, strongest.is_clear)
        if identified := self._counts["identified"]:
            yield (
                f"In {counted(identified, 'turn')} the themes were found in the words, and the "
                "guesses are scored against those themes, which may be wrong."
            )


def _fates(turn: ReviewedTurn) -> Iterator[str]:
    outcome = turn.account.outcome
    if outcome or turn.fate == LOST:
        yield from ("turns", outcome.status if outcome else LOST)
        yield from ["repaired"] * turn.is_repaired + ["asked"] * bool(turn.account.questions)


def _listed(fates: Counter[str]) -> str:
    def were(fate: str) -> str:
        return {0: "none was", 1: "1 was"}.get(fates[fate], f"{fates[fate]:,} were")

    confirmed = f"{were(CONFIRMED)} confirmed, " if fates[CONFIRMED] else ""
    lost = f"{were(LOST)} lost, " if fates[LOST] else ""
    return (
        f"{were('repaired')} repaired, {were('asked')} asked about, "
        f"{confirmed}{lost}and {were(UNSETTLED)} left unsettled"
    )


def _verdict(lead: int, is_clear: bool) -> str:
    if not lead:
        return "The model did no better."
    verdict = f"The model did {'better' if lead > 0 else 'worse'}"
    return f"{verdict}." if is_clear else f"{verdict}, but the gap could be chance."
