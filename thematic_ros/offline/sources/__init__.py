"""Dialogues from and to files and bags."""
