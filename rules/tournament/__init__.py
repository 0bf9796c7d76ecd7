"""Pairing, standings and ratings. Players are numbers. docs/tournaments.md gives the rules."""
