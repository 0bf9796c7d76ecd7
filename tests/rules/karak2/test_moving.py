from rules.karak2.components import HELLMOUTH
from rules.karak2.events import Fought
from rules.karak2.exploring import Explore, LayTile
from rules.karak2.gathering import Gather
from rules.karak2.goods import Goods
from rules.karak2.landscape import Design
from rules.karak2.loot import PickUp
from rules.karak2.movement import UsePortal, Walk
from rules.karak2.turn import EndTurn
from tests.rules.karak2.board import CASTLE, EAST, FARM, FOREST, WEST, Board


def test_the_box_holds_what_the_rulebook_lists():
    state = Board("horan").state
    assert [len(pile) for pile in state.piles] == [18, 10]
    assert len(state.bag) == 36 == 18 + 2 * 9
    assert [state.supply(die) for die in ("knight", "archer", "mage", "skeleton")] == [10, 10, 10, 3]
    assert all((hero.tile, hero.lives, hero.goods) == (CASTLE, 5, Goods()) for hero in state.heroes)


def test_turn_example_1_gather_then_go_round_a_chasm_to_pick_up_a_sword():
    board = Board("horan")
    dryad = board.lay((-2, 0), chasms=(EAST,), armies=[3])
    sword = board.lay((-2, 1), items=["sword"])
    board.do(Gather(FARM))
    assert Walk(dryad) not in board.actions
    board.do(Walk(sword), PickUp())
    assert (board.hero.goods, board.hero.items) == (Goods(food=1), ["sword"])
    assert board.actions == (EndTurn(),)


def test_a_chasm_on_either_side_blocks_an_edge():
    board = Board("horan")
    board.hero.tile = beyond = board.lay((2, 0), chasms=(WEST,))
    assert Walk(FOREST) not in board.actions
    board.hero.tile = FOREST
    assert Walk(beyond) not in board.actions


def test_a_move_without_an_action_uses_that_action_up():
    board = Board("horan")
    board.do(Walk(FARM), Walk(CASTLE))
    assert board.actions == (EndTurn(),)


def test_a_walk_of_two_tiles_leaves_only_the_action_at_its_end():
    board = Board("horan")
    board.hero.tile = FARM
    board.do(Walk(FOREST))
    assert board.actions == (Gather(FOREST), EndTurn())


def test_a_walk_does_not_pass_an_army_but_does_pass_heroes_and_cities():
    board = Board("horan")
    board.hero.tile = FOREST
    between, far = board.lay((2, 0), armies=[1]), board.lay((3, 0))
    assert Walk(far) not in board.actions
    board.land.change(between, armies=())
    board.rival.tile = board.rival.city = between
    assert Walk(far) in board.actions


def test_the_explorer_turns_the_tile_any_way_that_lets_him_in():
    board = Board("horan")
    board.hero.tile = FOREST
    board.next_tiles(Design("farm", 1, (0,)))
    board.do(Explore((2, 0), FOREST))
    assert set(board.actions) == {LayTile((edge,)) for edge in range(6) if edge != WEST}


def test_nothing_is_explored_across_a_chasm_or_without_tiles():
    board = Board("horan")
    board.hero.tile = board.lay((2, 0), chasms=(EAST,))
    assert (3, 0) not in [action.place for action in board.offers(Explore)]
    board.next_tiles()
    assert not board.offers(Explore)


def test_level_one_comes_first_and_brings_one_army():
    board = Board("elspeth")
    board.state.piles = [[Design("farm", 1)], [Design("great_rock", 2)] * 9]
    board.next_pieces(6)
    board.next_faces("1")
    board.do(Explore((0, 1), CASTLE))
    assert (board.land[4].terrain, board.land[4].armies) == ("farm", ("deaths_envoys",))


def test_exploring_example_a_level_two_tile_brings_two_armies_fought_as_one():
    board = Board("horan")
    board.next_tiles(Design("great_rock", 2))
    board.next_pieces(2, 3)
    board.do(Explore((0, 1), CASTLE))
    assert board.last(Fought).strength == 5


def test_an_empty_bag_leaves_the_tile_free_and_the_turn_goes_on():
    board = Board("horan")
    board.state.bag = []
    board.next_tiles(Design("farm", 1))
    board.do(Explore((0, 1), CASTLE))
    assert (board.decision.seat, board.hero.tile) == (0, 4)
    assert Gather(4) in board.actions


def test_the_hellmouth_breaks_through_when_chasms_close_the_map():
    board = Board("horan")
    for tile, open_edges in ((CASTLE, {EAST, WEST}), (FARM, {EAST}), (FOREST, {EAST, WEST})):
        board.land.change(tile, chasms=tuple(set(range(6)) - open_edges))
    board.next_tiles(Design("farm", 1, (0, 1, 2, 3, 4)), Design(HELLMOUTH, 2))
    board.do(Explore((2, 0), FOREST))
    assert board.land[5].terrain == HELLMOUTH
    assert 5 in board.land.exits[4]


def test_the_portal_leads_anywhere_from_the_city_and_home_from_anywhere_once_a_turn():
    board = Board("horan")
    far = board.lay((2, 0), chasms=(WEST,))
    board.settle(FARM, "portal")
    assert board.offers(UsePortal) == [UsePortal(FOREST), UsePortal(far)]
    board.do(UsePortal(far))
    assert not board.offers(UsePortal)
    board.do(EndTurn(), EndTurn())
    assert board.offers(UsePortal) == [UsePortal(FARM)]


def test_a_hero_beaten_after_the_portal_goes_back_to_his_city():
    board = Board("horan")
    envoys = board.lay((2, 0), armies=[6])
    board.settle(FARM, "portal")
    board.next_faces("1")
    board.do(UsePortal(envoys))
    assert board.hero.tile == FARM
