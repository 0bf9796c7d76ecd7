"""Loaded dice, for rule tests."""

from rules.core.chance import Chance


class Scripted(Chance):
    """Each die shows the next of `faces`, and each pile gives the next of `pieces` that it holds.

    `read_faces` turns a roll's purpose into that die's faces. With the script used up, chance takes over.
    """

    __slots__ = ("faces", "pieces", "read_faces")

    def __init__(self, read_faces):
        Chance.__init__(self, "scripted")
        self.faces, self.pieces, self.read_faces = [], [], read_faces

    def roll(self, worths, purpose, seat):
        if not self.faces:
            return Chance.roll(self, worths, purpose, seat)
        self.counter += 1
        return list(self.read_faces(purpose)).index(self.faces.pop(0))

    def take(self, pile, purpose):
        if not self.pieces or self.pieces[0] not in pile:
            return Chance.take(self, pile, purpose)
        self.counter += 1
        return pile.pop(pile.index(self.pieces.pop(0)))
