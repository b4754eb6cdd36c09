"""Fits weights to labelled dialogues: a team's own, or those behind the shipped weights."""
