"""Karak's dungeon by torchlight."""
