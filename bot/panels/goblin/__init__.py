"""Karak: Goblin in words."""
