"""The language model, and recognised text to weighed readings."""
