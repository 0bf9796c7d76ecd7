from bot.cli.simulation import simulate
from rules import GAMES
from rules.karak2.components import HELLMOUTH
from rules.karak2.movement import Walk
from tests.rules.karak2.board import Board


def choice(board):
    return board.game.choose(board.game.view(board.state, 0), board.decision)


def before_the_general(rival_stones):
    board = Board("horan")
    board.hero.units, board.hero.strongest_victory, board.rival.stones = ["mage"] * 10, 10, rival_stones
    board.next_tiles()
    return board, board.lay((0, 1), HELLMOUTH)


def test_it_ends_the_game_when_that_wins_it():
    board, hellmouth = before_the_general(["large_stone"] * 2)
    board.land.change(2, terrain="castle")
    board.land.change(3, terrain="castle")
    assert choice(board) == Walk(hellmouth)


def test_it_leaves_the_general_alone_when_that_would_lose_it():
    board, hellmouth = before_the_general(["large_stone"] * 3)
    riders = board.lay((0, -1), armies=[4])
    board.land.change(2, terrain="castle")
    board.land.change(3, terrain="castle")
    assert choice(board) == Walk(riders) != Walk(hellmouth)


def test_it_takes_the_fight_that_it_can_win():
    board = Board("taia")
    board.next_tiles()
    board.land.change(2, armies=("deaths_envoys",))
    board.land.change(3, armies=("skeleton_warriors",))
    assert choice(board) == Walk(3)


def test_it_beats_two_random_players():
    figures, _ = simulate(GAMES["karak2"], ["random", "computer", "random"], 10, "test", {})
    assert figures["finished"] == 10
    assert figures["wins_by_seat"][1] >= 9
