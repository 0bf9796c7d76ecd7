"""Stored games hold the rules still. If one must change, raise `rules_version` and record it again:

python -m tests.conformance.test_playthroughs GAME
"""

import hashlib
import json
import random
import sys
from pathlib import Path

import pytest

from bot.tables.play import key_of
from rules import GAMES, Setup
from tests.support.playing import some_move

FOLDER = Path(__file__).parents[1] / "fixtures" / "playthroughs"


def play(game, seats, choose):
    """The keys of the moves, and a hash of everything that was offered and that happened."""
    state, keys, story = (
        game.new(Setup(seats=seats, seed=f"stored {seats}", round_limit=60)),
        [],
        hashlib.sha256(),
    )
    while decision := game.decision(state):
        action = choose(state, len(keys))
        keys.append(key_of(action))
        events = game.apply(state, decision.seat, action)
        story.update(json.dumps([each.to_json() for each in (*decision.actions, *events)]).encode())
    return {"moves": " ".join(keys), "story": story.hexdigest(), "scores": list(game.result(state).scores)}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_stored_games_play_as_they_did(game):
    stored = json.loads((FOLDER / f"{game.id}.json").read_text())
    assert stored["rules_version"] == game.rules_version
    for seats, before in stored["games"].items():
        keys = before["moves"].split()

        def repeat(state, number, keys=keys):
            return {key_of(action): action for action in game.decision(state).actions}[keys[number]]

        assert play(game, int(seats), repeat) == before


def record(game):
    rng = random.Random(0)
    games = {
        seats: play(game, seats, lambda state, _: some_move(game, state, rng, 0.1)) for seats in game.seats
    }
    text = json.dumps({"rules_version": game.rules_version, "games": games}, indent=1)
    (FOLDER / f"{game.id}.json").write_text(f"{text}\n")


if __name__ == "__main__":
    record(GAMES[sys.argv[1]])
