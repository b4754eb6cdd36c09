"""The predicates that rules can use, and the facts that a situation gives them."""

from thematic_ros.prediction.evidence import net, orders, talk, themes, thesis, unknowns
from thematic_ros.prediction.evidence.vocabulary import CLOSED_TYPES, Evidence

EVIDENCE: dict[str, Evidence] = {
    evidence.predicate.name: evidence
    for module in (unknowns, thesis, themes, talk, net, orders)
    for evidence in module.vocabulary.entries
}
PREDICATES = {name: evidence.predicate for name, evidence in EVIDENCE.items()}

__all__ = ["CLOSED_TYPES", "EVIDENCE", "PREDICATES"]
