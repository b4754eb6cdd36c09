"""Times the thesis model's predictions beside ProbLog's, on the same networks."""

from collections.abc import Iterator, Sequence
from time import process_time
from typing import NamedTuple

from thematic_ros.dialogue import Dialogue, History
from thematic_ros.logic import ground, infer
from thematic_ros.logic.star_plan import star_plan
from thematic_ros.offline.predicting import predict_dialogue
from thematic_ros.prediction import Model, SinceLastTurn, world_of
from thematic_ros.predictor import Predictor
from thematic_ros.research.benchmarks.problog_peer import (
    first_order_program,
    ground_program,
    marginals_by_problog,
)

TOLERANCE = 1e-9
REPEATS = 30  # one prediction is too short for the clock


class Moment(NamedTuple):
    history: History
    since_last_turn: SinceLastTurn


class Timing(NamedTuple):
    """CPU seconds for one network, and the largest difference between the engines' marginals."""

    ours: float
    unplanned: float  # with no plan kept from a network of the same shape
    problog: float  # from the rules and evidence
    problog_ground: float  # from the network as this engine grounded and merged it
    difference: float


def moments_of(model: Model, dialogues: Sequence[Dialogue], count: int) -> list[Moment]:
    """Return the history at evenly spaced turns."""
    total = sum(len(dialogue.utterances) for dialogue in dialogues)
    wanted = {(2 * number + 1) * total // (2 * count) for number in range(count)}
    predictor = Predictor(model)
    predictions = (p for each in dialogues for p in predict_dialogue(predictor, each))
    return [
        Moment(predictor.history_of(p.heard.dialogue).before(p.turn + 1), SinceLastTurn(p.paused))
        for number, p in enumerate(predictions)
        if number in wanted and p.turn
    ]


def timings(model: Model, moments: Sequence[Moment]) -> Iterator[Timing]:
    """The engines take turns, so that a change in the machine's load meets both."""
    _timing(model, moments[0])  # imports ProbLog
    for moment in moments:
        yield _timing(model, moment)


def _timing(model: Model, moment: Moment) -> Timing:
    world, _ = world_of(model.situation(*moment), model.predicates)
    ours = infer(model.rules, world).marginals[1:]
    seconds, difference = [], 0.0
    for program in (
        first_order_program(model.rules, world),
        ground_program(ground(model.rules, world)),
    ):
        start = process_time()
        theirs = marginals_by_problog(program)
        seconds.append(process_time() - start)
        difference = max(difference, *(abs(a - b) for a, b in zip(ours, theirs, strict=True)))
    kept, unplanned = (_our_seconds(model, moment, keep_plans) for keep_plans in (True, False))
    return Timing(kept, unplanned, seconds[0], seconds[1], difference)


def _our_seconds(model: Model, moment: Moment, keep_plans: bool) -> float:
    start = process_time()
    for _ in range(REPEATS):
        if not keep_plans:
            star_plan.cache_clear()
        model.chances(model.situation(*moment))
    return (process_time() - start) / REPEATS
