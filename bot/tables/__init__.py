"""A game's life at a table: lobby, moves, undo, clocks and seats. It knows no game and no Discord."""
