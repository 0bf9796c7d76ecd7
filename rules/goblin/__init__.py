"""Karak: Goblin, the card game."""
