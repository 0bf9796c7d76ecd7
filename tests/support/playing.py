"""Seeded games to walk through, position by position."""

import random

from rules import Setup


def positions(game, seats, seed, *, rounds=None, whim=0.3, options=None):
    """The state before each move and at the end. A move is random with chance `whim`, else the computer's.

    Pure chance rarely builds an army, and the computer never wanders: the mix reaches both kinds of position.
    """
    state = game.new(Setup(seats=seats, seed=seed, round_limit=rounds, options=options or {}))
    rng = random.Random(seed)
    while decision := game.decision(state):
        yield state
        game.apply(state, decision.seat, some_move(game, state, rng, whim))
    yield state


def some_move(game, state, rng, whim=0.3):
    decision = game.decision(state)
    if rng.random() < whim:
        return rng.choice(decision.actions)
    return game.choose(game.view(state, decision.seat), decision)


def last_position(*arguments, **keywords):
    *_, state = positions(*arguments, **keywords)
    return state
