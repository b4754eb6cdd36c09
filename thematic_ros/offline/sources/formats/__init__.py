"""Dialogues from and to transcript files."""
