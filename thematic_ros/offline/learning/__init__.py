"""Fits the weights that are shipped, and a team's own."""
