"""Applies rules to a world."""

from collections.abc import Iterable

from thematic_ros.logic.network import ContradictionError, Network, TooLargeError
from thematic_ros.logic.rule import Rule
from thematic_ros.logic.world import World


def ground(rules: Iterable[Rule], world: World) -> Network:
    """Return the network that is left once the evidence is applied."""
    network = Network(world)
    for rule in rules:
        try:
            if rule.hard:
                forbid(rule, world, network)
            else:
                rule.adder(world, network)
        except TooLargeError as error:
            raise too_large(rule, error) from None
    return network


def forbid(rule: Rule, world: World, network: Network) -> None:
    """Add a hard rule to a network."""
    for type_name in rule.unshared_types:
        if not world.domains[type_name]:
            return
    for join in rule.joins:
        for term, _ in join(world, network):
            if not term:
                raise ContradictionError(f"{rule.described}: the evidence breaks this hard rule")
            network.forbidden.append(term)


def too_large(rule: Rule, error: TooLargeError) -> TooLargeError:
    return TooLargeError(f"{rule.described}: too large for exact inference: {error}")
