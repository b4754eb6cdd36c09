"""The public corpora, as dialogues."""
