"""What a team runs at a desk: sources, learning, scoring and the report."""
