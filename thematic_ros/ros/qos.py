"""The quality of service of every topic."""

from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy

QUEUE_DEPTH = 1_000

# Events, each of which counts: utterances, acts, questions. Also how to follow every prediction.
STREAM = QoSProfile(depth=QUEUE_DEPTH)
# Hears publishers of either reliability, but does not ask again for what was lost.
BEST_EFFORT_STREAM = QoSProfile(depth=QUEUE_DEPTH, reliability=ReliabilityPolicy.BEST_EFFORT)
# State, of which only the newest counts: a late subscriber gets it at once.
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
# Subscribes to a latched topic: its newest message, then every later one.
LATCHED_STREAM = QoSProfile(depth=QUEUE_DEPTH, durability=DurabilityPolicy.TRANSIENT_LOCAL)


def for_inputs(reliability: object) -> QoSProfile:
    """Return the profile that a value of `input_reliability` stands for."""
    return STREAM if reliability == "reliable" else BEST_EFFORT_STREAM
