"""Imperium in words."""
