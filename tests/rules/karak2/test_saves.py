from pathlib import Path

from rules import GAMES
from rules.karak2.events import Fought
from rules.karak2.fight import Throw


def test_a_fight_saved_without_the_optional_fields_opens_and_goes_on():
    game = GAMES["karak2"]
    state = game.load((Path(__file__).parent / "saved_in_a_fight.json").read_text())
    decision = game.decision(state)
    assert (state.round, decision.actions[0]) == (10, Throw(("mage", "mage")))
    events = []
    while state.fight:
        decision = game.decision(state)
        events += game.apply(state, decision.seat, decision.actions[0])
    assert [len(event.rolls) for event in events if isinstance(event, Fought)] == [3]
