"""Victorius, the swordsman."""

from rules.karak.state import Skills


class Swordsman(Skills):
    def faces(self, faces: tuple[int, ...]) -> tuple[int, ...]:
        """Combat training. Rolling each 1 again is the same as a die without it."""
        return tuple(face for face in faces if face != 1)

    def presses_on(self, dice: tuple[int, ...]) -> bool:
        """Unstoppable."""
        return 6 in dice
