"""A server's own component values."""
