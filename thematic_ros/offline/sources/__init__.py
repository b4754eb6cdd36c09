"""Dialogues from and to files, bags and corpora."""
