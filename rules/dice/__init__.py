"""Dice notation: reading it, rolling it, and its odds. docs/dice.md is the reference."""
