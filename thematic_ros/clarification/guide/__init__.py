"""Talks a person through a task's steps, with cue phrases."""
