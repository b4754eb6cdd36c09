"""How far a synthesiser has got with a question."""

from dataclasses import dataclass

from thematic_ros.dialogue import STAMP_SLACK_SECONDS


@dataclass(eq=False)
class Saying:
    """Whoever feeds the synthesiser keeps it up to date. A question may be said several times."""

    due: int = 0  # how many times it is still to be said, the one under way included
    began_at: float | None = None  # the first time
    finished_at: float | None = None  # the first time that it was said to its end
    ended_at: float = 0.0  # the last time, however that went

    def begin(self, now: float) -> None:
        if self.began_at is None:
            self.began_at = now

    def end(self, now: float, *, is_whole: bool) -> None:
        self.due, self.ended_at = self.due - 1, now
        if is_whole and self.finished_at is None:
            self.finished_at = now

    def had_begun(self, time: float) -> bool:
        return self.began_at is not None and time >= self.began_at - STAMP_SLACK_SECONDS

    def had_finished(self, time: float) -> bool:
        return self.finished_at is not None and time >= self.finished_at - STAMP_SLACK_SECONDS
