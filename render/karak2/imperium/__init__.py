"""Imperium in pictures."""
