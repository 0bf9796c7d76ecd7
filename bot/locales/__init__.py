"""Every word that a player reads: one folder of Fluent files for each language."""

from functools import cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

ENGLISH = "en"


class Words:
    """The catalogue in one language."""

    def __init__(self, language: str = ENGLISH) -> None:
        self.language = language
        self._bundle = _bundle(language)

    def __call__(self, key: str, /, **variables: str | float) -> str:
        """Users' text must be escaped first. Mentions and timestamps go in as finished strings."""
        pattern = self._bundle.get_message(key).value
        assert pattern is not None, f"{key} has no text"
        # Fluent has its own subclasses for these, and would refuse ours.
        plain = {name: str(value) if isinstance(value, str) else value for name, value in variables.items()}
        text, errors = self._bundle.format_pattern(pattern, plain)
        if errors:
            raise LookupError(f"message {key}: {errors[0]}")
        return str(text)

    def __contains__(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def listed(self, parts: list[str]) -> str:
        """As in "a, b and c"."""
        if len(parts) < 2:
            return "".join(parts)
        return self("list-and", first=", ".join(parts[:-1]), last=parts[-1])


@cache
def _bundle(language: str) -> FluentBundle:
    # Isolating marks around variables would break mentions and timestamps.
    bundle = FluentBundle([language], use_isolating=False)
    for file in sorted((files(__name__) / language).iterdir(), key=lambda each: each.name):
        bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle
