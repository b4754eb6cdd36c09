"""A reading to the commands of the mission's catalogue."""

from thematic_ros.commands.ambiguity import ambiguities
from thematic_ros.commands.answers import MAX_OPTIONS, rules_out, with_answer
from thematic_ros.commands.catalogue import Catalogue, catalogue_of
from thematic_ros.commands.order import BUILT_IN, UNKNOWN_NAME, Gap, Order, Step, Value
from thematic_ros.commands.patterns import dimension_of
from thematic_ros.commands.references import RECENT_TURNS, Context, resolved
from thematic_ros.commands.rivals import rivals_in
from thematic_ros.commands.sentences import amount_text, examples, worded, words_of
from thematic_ros.commands.spans import Spans
from thematic_ros.commands.wording import wording_of

__all__ = [
    "BUILT_IN", "MAX_OPTIONS", "RECENT_TURNS", "UNKNOWN_NAME", "Catalogue", "Context", "Gap",
    "Order", "Spans", "Step", "Value", "ambiguities", "amount_text", "catalogue_of", "dimension_of",
    "examples", "resolved", "rivals_in", "rules_out", "with_answer", "worded", "wording_of",
    "words_of",
]  # fmt: skip
