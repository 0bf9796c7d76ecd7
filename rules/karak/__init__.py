"""Karak, the dungeon game."""
