"""The rules that read and say English words."""
