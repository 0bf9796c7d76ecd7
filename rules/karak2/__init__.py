"""Karak 2. docs/karak2.md lists the rulings and house values."""
