"""The next round's pairing. It is pure, and may take a second, so it can run in another process."""

from collections import Counter, defaultdict
from random import Random

from bot.tournaments import ranking
from bot.tournaments.model import Match, Round, Tournament
from rules import GAMES
from rules.tournament import pairing
from rules.tournament.history import History, Pairing
from rules.tournament.league import plan_league
from rules.tournament.seating import deal


def field_of(tournament: Tournament) -> tuple[list[int], bool]:
    """Who plays the next round, best first, and whether it is a knockout. It takes two."""
    plan, rounds = tournament.plan, tournament.rounds
    order = [row.player for row in ranking.table_after(tournament, rounds)]
    if not rounds and tournament.seeding:
        order.sort(
            key=lambda each: tournament.seeding.index(each) if each in tournament.seeding else len(order)
        )
    playing = set(tournament.playing)
    field = [each for each in order if each in playing]
    if rounds and rounds[-1].knockout:
        through = ranking.survivors(tournament, len(rounds) - 1)
        return [each for each in field if each in through], True
    if plan.format == "knockout":
        return field, True
    return (field, False) if len(rounds) < plan.rounds else (field[: plan.cut], True)


def draw_round(tournament: Tournament) -> tuple[Round, list[Pairing]]:
    """With the league's schedule, which the first round makes."""
    plan, number = tournament.plan, len(tournament.rounds)
    (field, knockout), schedule = field_of(tournament), tournament.schedule
    seed, history = (
        f"{tournament.seed}:{number}:{tournament.repairings}",
        History([each.pairing for each in tournament.rounds]),
    )
    if plan.format == "league" and not number:
        planned = plan_league(len(field), plan.table_size, plan.rounds, seed)
        schedule = [
            Pairing([[field[n] for n in table] for table in each.tables], [field[n] for n in each.byes])
            for each in planned
        ]
    if knockout:
        paired = pairing.knockout(field, plan.table_size, history, seed)
    elif _still_holds(schedule, tournament, field):
        paired = schedule[number]
    else:
        rows = ranking.table_after(tournament, tournament.rounds)
        points = {row.player: float(row.points) * (plan.format == "swiss") for row in rows}
        if tournament.repairings:
            field = sorted(Random(seed).sample(field, len(field)), key=lambda each: -points[each])
        if not number and tournament.seeding:
            paired = pairing.knockout(field, plan.table_size, history, seed)  # spreads the favourites
        else:
            paired = pairing.swiss(field, points, plan.table_size, history, seed)
    return Round(
        matches=_with_heroes(tournament, paired, Random(seed)), byes=paired.byes, knockout=knockout
    ), schedule


def _still_holds(schedule: list[Pairing], tournament: Tournament, field: list[int]) -> bool:
    """A league keeps to its schedule for as long as it has the players that it was made for."""
    number = len(tournament.rounds)
    if number >= len(schedule) or (number and tournament.repairings):
        return False
    planned = {*schedule[number].byes, *(each for table in schedule[number].tables for each in table)}
    return planned == set(field) and [each.pairing for each in tournament.rounds] == schedule[:number]


def _with_heroes(tournament: Tournament, paired: Pairing, rng: Random) -> list[Match]:
    played: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for match in (match for each in tournament.rounds for match in each.matches):
        for entrant, hero in zip(match.entrants, match.heroes, strict=True):
            played[entrant][hero] += 1
    heroes = GAMES[tournament.plan.game].heroes
    return [Match(entrants=table, heroes=deal(table, heroes, played, rng)) for table in paired.tables]
