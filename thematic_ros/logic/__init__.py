"""Markov logic: parse, ground and infer. It knows nothing about dialogue."""

from thematic_ros.logic.alchemy import infer_from_files
from thematic_ros.logic.elimination import EliminationSolution, elimination_plan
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
from thematic_ros.logic.loop_writer import Join
from thematic_ros.logic.network import MAX_STEPS, ContradictionError, Network, Shape, TooLargeError
from thematic_ros.logic.parser import parse_formula
from thematic_ros.logic.rule import MAX_WEIGHT, Rule
from thematic_ros.logic.star import NEGLIGIBLE_LOG_ODDS
from thematic_ros.logic.star_plan import StarPlan
from thematic_ros.logic.world import TRUE, Constants, Relation, Term, World

__all__ = [
    "MAX_STEPS", "MAX_WEIGHT", "NEGLIGIBLE_LOG_ODDS", "TRUE", "Argument", "Atom", "Constants",
    "ContradictionError", "EliminationSolution", "Equal", "Example", "ExampleMaker", "Formula",
    "Join", "Network", "Not", "ParsedFormula", "Predicate", "Relation", "Rule", "Shape", "Solution",
    "StarPlan", "Term", "TooLargeError", "Variable", "World", "atom_text", "conjuncts",
    "elimination_plan", "free_variables", "ground", "infer", "infer_from_files", "parse_formula",
    "solve",
]  # fmt: skip
