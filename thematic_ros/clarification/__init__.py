"""Turns what was recognised into what was meant, asking where it must."""
