"""Markov logic: parse, ground, infer and learn. It knows nothing about dialogue."""

from thematic_ros.logic.alchemy import infer_from_files
from thematic_ros.logic.examples import Example, ExampleMaker
from thematic_ros.logic.formula import (
    Argument,
    Atom,
    Equal,
    Formula,
    Not,
    ParsedFormula,
    Predicate,
    Variable,
    atom_text,
    conjuncts,
    free_variables,
)
from thematic_ros.logic.grounding import ground
from thematic_ros.logic.inference import Solution, infer, solve
from thematic_ros.logic.learning import Prior, fit
from thematic_ros.logic.likelihood import Likelihood, Vector
from thematic_ros.logic.loop_writer import Join
from thematic_ros.logic.network import MAX_STEPS, ContradictionError, Network, TooLargeError
from thematic_ros.logic.parser import parse_formula
from thematic_ros.logic.rule import MAX_WEIGHT, Rule
from thematic_ros.logic.world import TRUE, Constants, Relation, Term, World

__all__ = [
    "MAX_STEPS", "MAX_WEIGHT", "TRUE", "Argument", "Atom", "Constants", "ContradictionError",
    "Equal", "Example", "ExampleMaker", "Formula", "Join", "Likelihood", "Network", "Not",
    "ParsedFormula", "Predicate", "Prior", "Relation", "Rule", "Solution", "Term", "TooLargeError",
    "Variable", "Vector", "World", "atom_text", "conjuncts", "fit", "free_variables", "ground",
    "infer", "infer_from_files", "parse_formula", "solve",
]  # fmt: skip
