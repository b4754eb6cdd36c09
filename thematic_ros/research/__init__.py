"""Corpora, protocols, benchmarks and the trainers of the shipped weights, with their commands."""
