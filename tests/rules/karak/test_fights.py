from rules.karak.curse import Curse
from rules.karak.equipment import Drop, PickUp, Unlock
from rules.karak.events import Fainted, Fought
from rules.karak.fight import Attack, Reroll, Strike
from rules.karak.healing import CastPortal
from rules.karak.movement import Walk
from rules.karak.turn import EndTurn
from tests.rules.karak.board import START, Board

BOLT, PORTAL = "magic_bolt", "portal_of_healing"


def test_the_rulebooks_won_fight():
    board = Board("warrior", items=["sword", "daggers", BOLT])
    room = board.attack("skeleton_king", 2, 3, 3, 4)
    assert board.state.steps[-1].blow.total == 8
    board.do(Reroll(), Strike(bolts=1), Drop("daggers"))
    assert (board.last(Fought).blow.total, board.last(Fought).outcome) == (11, "win")
    assert (board.hero.items, board.dungeon[room].items) == (["sword", "axe"], ("daggers",))


def test_the_rulebooks_lost_fight():
    board = Board("warrior", items=["sword", "daggers", BOLT])
    room = board.attack("skeleton_king", 2, 3, 1, 2)
    board.do(Reroll())
    assert board.last(Fought).blow.total == 6
    assert (board.hero.tile, board.hero.lives, board.dungeon[room].monster) == (2, 4, "skeleton_king")
    assert board.decision.seat == 1


def test_a_tie_sends_the_hero_back_unhurt():
    board = Board()
    room = board.attack("giant_rat", 2, 3)
    assert (board.hero.tile, board.hero.lives, board.dungeon[room].monster) == (2, 5, "giant_rat")


def test_bolts_are_offered_to_win_or_to_tie_and_are_spent():
    board = Board("oracle", items=[BOLT] * 3)
    board.attack("giant_rat", 2, 2)
    assert board.actions == (Strike(2), Strike(1), Strike())
    board.do(Strike(2))
    assert board.hero.items == [BOLT, "daggers"]


def test_an_unconscious_hero_misses_a_turn_and_wakes_with_one_life():
    board = Board(lives=1)
    board.attack("mummy", 1, 1)
    assert board.hero.lives == 0
    board.do(EndTurn())
    assert (board.decision.seat, board.hero.lives) == (1, 1)


def test_a_retreat_onto_a_fountain_heals_even_from_the_last_life():
    board = Board(lives=1, cursed=True)
    board.next_faces(1, 1)
    board.do(Attack(board.lay((1, 0), monster="mummy")))
    assert (board.hero.lives, board.state.cursed) == (5, None)
    assert Fainted(0) not in board.events


def test_a_fountain_heals_only_those_who_end_their_turn_there():
    board = Board(lives=2, cursed=True)
    board.do(Walk(*board.hall(1)), Walk(START))
    assert board.hero.lives == 2
    board.do(EndTurn())
    assert (board.hero.lives, board.state.cursed) == (5, None)


def test_the_mummys_slayer_must_curse_another():
    board = Board("wizard", "thief", "oracle")
    board.attack("mummy", 4, 4)
    assert board.actions == (Curse(1), Curse(2))
    board.do(Curse(2))
    assert (board.state.cursed, board.hero.items) == (2, [BOLT])


def test_a_cursed_slayer_may_pass_the_curse_on_or_keep_it():
    board = Board(cursed=True)
    board.attack("mummy", 4, 4)
    assert board.actions == (Curse(1), Curse(0))
    board.do(Curse(1))
    assert board.state.cursed == 1


def test_a_portal_heals_and_moves_its_caster_for_no_move():
    board = Board(items=[PORTAL], lives=1, cursed=True)
    board.hero.tile = board.hall(1)[0]
    board.do(CastPortal(0, START))
    assert (board.hero.tile, board.hero.lives, board.hero.items) == (START, 5, [])
    assert (board.state.cursed, board.state.turn.moves) == (None, 4)


def test_a_portal_wakes_another_hero():
    board = Board(items=[PORTAL])
    board.rival.tile, board.rival.lives = board.hall(1)[0], 0
    board.do(CastPortal(1, START), EndTurn())
    assert (board.decision.seat, board.rival.lives) == (1, 5)


def test_no_portal_is_cast_in_a_fight():
    board = Board("warrior", items=[PORTAL], lives=1)
    board.attack("mummy", 1, 1)
    assert board.actions == (Reroll(), Strike())


def test_a_chest_takes_the_key_and_the_rest_of_the_turn():
    board = Board()
    room = board.lay((1, 0), chest=True)
    assert not board.offers(Unlock)
    board.hero.items = ["key"]
    board.do(Unlock(room))
    assert (board.hero.items, board.dungeon[room].chest, board.actions) == ([], False, (EndTurn(),))
    assert board.game.result(board.state).scores == (1, 0)


def test_a_second_key_stays_on_the_tile_for_others():
    board = Board(items=["key"])
    room = board.attack("skeleton_turnkey", 6, 6)
    board.do(PickUp(room))
    assert (board.hero.items, board.rival.items, board.actions) == (["key"], ["key"], (EndTurn(),))


def test_a_fourth_spell_pushes_one_out_and_a_weaker_weapon_is_not_offered():
    board = Board(items=[BOLT, BOLT, BOLT, "sword", "sword"])
    board.lay((0, 1), items=("daggers",))
    room = board.lay((1, 0), items=(PORTAL,))
    assert board.offers(PickUp) == [PickUp(room)]
    board.do(PickUp(room))
    assert board.actions == (Drop(BOLT), Drop(PORTAL))


def test_the_fallen_gives_a_point_without_a_key():
    board = Board(items=["daggers"])
    board.attack("fallen", 6, 6)
    assert board.game.result(board.state).scores == (1, 0)


def test_the_dragons_death_ends_the_game_and_the_richest_wins():
    board = Board(items=["axe", "daggers"])
    board.rival.treasures = ["treasure"] * 2
    board.attack("dragon", 6, 6)
    result = board.game.result(board.state)
    assert (board.decision, result.scores, result.winners) == (None, (1.5, 2), (1,))
