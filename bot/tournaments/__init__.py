"""Tournaments: rounds of tables, from sign-up to champion. It knows no game and no Discord."""
