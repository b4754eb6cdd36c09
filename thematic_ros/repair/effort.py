"""How widely a turn's other readings are searched for. The numbers are set by judgement."""

from typing import NamedTuple


class Effort(NamedTuple):
    stretches: int  # of the turn, that are searched by sound: the most surprising
    phrases: int  # that each is compared with: the likeliest
    per_stretch: int  # of those, the nearest
    max_cost: float  # of an edit, in nats
    beam: int
    width: float  # how far a path may fall below the best, in nats
    rivals: int
    alike: float  # the share of its sounds that an earlier turn must have in common with it


THOROUGH = Effort(16, 3_000, 10, 17.0, 6, 10.0, 10, 0.0)
QUICK = Effort(8, 800, 3, 13.0, 2, 6.0, 3, 0.6)
