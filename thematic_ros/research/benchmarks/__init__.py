"""Measurements of time and memory, and those that drive nodes or recognisers."""
