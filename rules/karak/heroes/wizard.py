"""Argentus, the wizard."""

from rules.karak.state import Skills


class Wizard(Skills):
    keeps_bolts = True
    """Magical affinity."""

    through_walls = True
    """Astral walking."""
