"""Fits the weights that are shipped."""
