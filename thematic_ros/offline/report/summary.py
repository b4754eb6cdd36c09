"""The few plain sentences with which the report opens."""

from collections import Counter
from collections.abc import Iterator

from thematic_ros.dialogue import CONFIRMED, UNSETTLED
from thematic_ros.errors import counted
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
        summary = cls()
        summary.scores = ReportScores.of(review)
        summary._counts.update(
            dialogues=1,
            turns=len(review.turns),
            steps=review.checklist.steps,
            done=review.checklist.steps_done,
            identified=sum(turn.identified for turn in review.turns),
            unanswered=sum(bool(t.questions) for t in review.turns if not review.with_answers),
        )
        for turn in review.turns:
            (summary._orders if turn.is_order else summary._others).update(_fates(turn))
        return summary

    def add(self, other: "Summary") -> None:
        self.scores.add(other.scores)
        self._counts += other._counts
        self._orders += other._orders
        self._others += other._others

    def paragraphs(self) -> list[str]:
        return [" ".join(sentences) for sentences in (self._repairs(), self._guesses())]

    def _repairs(self) -> Iterator[str]:
        counts, orders, others = self._counts, self._orders, self._others
        turns = counted(counts["turns"], "turn")
        if counts["dialogues"] > 1:
            yield f"These {counts['dialogues']:,} dialogues have {turns}."
        else:
            yield f"This dialogue has {turns}."
        if orders["turns"]:
            yield f"People gave {counted(orders['turns'], 'order')}: {_listed(orders)}."
        if others["turns"]:
            opening = "They spoke" if orders["turns"] else "People gave no orders, and spoke"
            yield f"{opening} {counted(others['turns'], 'other turn')}: {_listed(others)}."
        if not (orders or others):
            yield "It holds no words of people, so there was nothing to repair or ask about."
        if orders[UNSETTLED] or others[UNSETTLED]:
            yield "The planner is told not to act on an unsettled turn."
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
    if turn.understood:
        yield from ("turns", turn.understood.status)
        yield from ["repaired"] * turn.is_repaired + ["asked"] * bool(turn.questions)


def _listed(fates: Counter[str]) -> str:
    def were(fate: str) -> str:
        return {0: "none was", 1: "1 was"}.get(fates[fate], f"{fates[fate]:,} were")

    confirmed = f"{were(CONFIRMED)} confirmed, " if fates[CONFIRMED] else ""
    return (
        f"{were('repaired')} repaired, {were('asked')} asked about, "
        f"{confirmed}and {were(UNSETTLED)} left unsettled"
    )


def _verdict(lead: int, is_clear: bool) -> str:
    if not lead:
        return "The model did no better."
    verdict = f"The model did {'better' if lead > 0 else 'worse'}"
    return f"{verdict}." if is_clear else f"{verdict}, but the gap could be chance."
