"""Aderyn, the thief."""

from rules.karak.state import Skills


class Thief(Skills):
    wins_ties = True
    """Backstab."""

    sneaks = True
    """Stealth."""
