from rules.karak.equipment import Unlock
from rules.karak.fight import Attack
from rules.karak.movement import Walk
from tests.rules.karak.board import START, Board
from tests.support.playing import last_position


def choice(board):
    decision = board.decision
    return board.game.choose(board.game.view(board.state, 0), decision)


def test_it_unlocks_a_chest_in_reach():
    board = Board(items=["key"])
    room = board.lay((1, 0), chest=True)
    assert choice(board) == Unlock(room)


def test_it_heals_on_its_last_life():
    board = Board(lives=1)
    board.hero.tile = board.lay((1, 0))
    assert choice(board) == Walk(START)


def test_it_slays_the_dragon_when_that_wins_and_waits_while_it_could_catch_up():
    board = Board(items=["axe", "axe"])
    attack = Attack(board.lay((1, 0), monster="dragon"))
    for treasures, wanted in ((1, True), (3, False)):
        board.rival.treasures = ["treasure"] * treasures
        assert (choice(board) == attack) == wanted


def test_computers_play_on_to_the_dragons_death():
    state = last_position(Board().game, 3, "whole game", rounds=100, whim=0)
    assert any("ruby" in hero.treasures for hero in state.heroes)
