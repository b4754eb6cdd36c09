"""What nobody said (echoes, copies, noise), and what must not wait (stops)."""
