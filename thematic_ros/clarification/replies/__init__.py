"""Reads an answer to a question of the robot's."""
