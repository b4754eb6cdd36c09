"""The rules that read and say German words."""
