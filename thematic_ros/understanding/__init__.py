"""From words to acts and themes, and the screening of noise and echoes."""

from thematic_ros.understanding.act_rules import acts_from
from thematic_ros.understanding.acts import act_features
from thematic_ros.understanding.change import link_features, scene_features
from thematic_ros.understanding.linking import ORDERS, TALK, Link, links_of
from thematic_ros.understanding.mission_index import MissionIndex
from thematic_ros.understanding.naming import name_keys, salience_features
from thematic_ros.understanding.net.net import Net, Transmission
from thematic_ros.understanding.standing_tasks import standing_task, with_standing_tasks
from thematic_ros.understanding.themes import scene_of, themes_for
from thematic_ros.understanding.turn_builder import TurnBuilder, corrected
from thematic_ros.understanding.turn_context import PEER, context_of, role_of
from thematic_ros.understanding.understanding import Understanding
from thematic_ros.understanding.weights import (
    LINK_OUTPUT,
    MODES,
    SALIENCE_OUTPUT,
    SHIPPED,
    UnderstandingWeights,
    load_weights,
    save_weights,
    shipped_weights,
)

__all__ = [
    "LINK_OUTPUT", "MODES", "ORDERS", "PEER", "SALIENCE_OUTPUT", "SHIPPED", "TALK", "Link",
    "MissionIndex", "Net", "Transmission", "TurnBuilder", "Understanding", "UnderstandingWeights",
    "act_features", "acts_from", "context_of", "corrected", "link_features", "links_of",
    "load_weights", "name_keys", "role_of", "salience_features", "save_weights", "scene_features",
    "scene_of", "shipped_weights", "standing_task", "themes_for", "with_standing_tasks",
]  # fmt: skip
