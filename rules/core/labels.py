"""Names for places that have no number yet."""

from string import ascii_uppercase


def letter(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    rest, last = divmod(index, len(ascii_uppercase))
    return (letter(rest - 1) if rest else "") + ascii_uppercase[last]
