"""Imperium, the expansion of Karak 2. docs/imperium.md lists the rulings and house values."""
