"""Karak in words."""
