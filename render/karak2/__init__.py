"""Karak 2 in pictures."""
