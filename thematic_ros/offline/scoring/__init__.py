"""Measures with their intervals, and the baselines beside which a model is scored."""
