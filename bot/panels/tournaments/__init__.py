"""Panels of tournaments and ratings."""
