"""Panels for dice that belong to no game: rolls, odds and quick fights."""
