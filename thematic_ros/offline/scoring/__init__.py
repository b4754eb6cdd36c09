"""Measures, baselines and protocols."""
