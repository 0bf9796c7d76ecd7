"""Ratings, replayed from the results, so that they follow any correction."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from openskill.models import PlackettLuce, PlackettLuceRating

START, SCALE = 1000, 40


@dataclass(frozen=True, slots=True)
class Rating:
    value: int
    """Cautious: the estimated skill less three times its uncertainty, scaled so that newcomers have 1000."""
    games: int


def rate(results: Iterable[Sequence[tuple[int | None, int]]]) -> dict[int, Rating]:
    """Each result lists its people with their places, oldest first. None is somebody who is not known."""
    model = PlackettLuce()
    skills: dict[int | None, PlackettLuceRating] = {}
    games: dict[int | None, int] = {}
    for result in (result for result in results if len(result) > 1):
        skills.pop(None, None)
        teams = [[skills.get(person) or model.rating()] for person, _ in result]
        for (person, _), (skill,) in zip(
            result, model.rate(teams, ranks=[place for _, place in result]), strict=True
        ):
            skills[person], games[person] = skill, games.get(person, 0) + 1
    return {
        person: Rating(round(START + SCALE * skill.ordinal()), games[person])
        for person, skill in skills.items()
        if person is not None
    }
