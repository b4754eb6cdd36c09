"""The recognition benchmark, on synthetic speech."""
