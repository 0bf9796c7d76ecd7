import pytest

from rules import GAMES, InvalidSetup, Setup
from rules.core.components import read_components
from rules.karak2.city import FoundCity
from rules.karak2.events import Fought
from rules.karak2.gathering import Gather
from rules.karak2.goods import Goods
from rules.karak2.movement import Walk
from rules.karak2.turn import EndTurn
from tests.rules.karak2.board import CASTLE, FARM
from tests.rules.karak2.imperium.realm import DISCOVERED as LAIR
from tests.rules.karak2.imperium.realm import Realm


def test_the_box_adds_four_tiles_of_each_level_four_armies_and_five_heroes():
    state = Realm("horan").state
    assert [len(pile) for pile in state.piles] == [18 + 4, 10 + 4]
    assert [sum(design.terrain == "rift" for design in pile) for pile in state.piles] == [2, 2]
    assert (len(state.bag), state.bag.count("ghosts"), state.bag.count("time_lord")) == (36 + 4, 3, 1)
    assert len(GAMES["imperium"].heroes) == 11


def test_the_component_file_is_whole_and_can_be_handed_back():
    game = GAMES["imperium"]
    components = read_components(game.component_type, game.component_file)
    assert components.game == "imperium"
    assert {"hero", "guard", "time_lord"} <= set(components.dice)
    plain, given = (Setup(seats=2, seed="x", components=text) for text in (None, game.component_file))
    assert game.dump(game.new(plain)) == game.dump(game.new(given))


def test_a_file_without_the_new_dice_is_refused_by_name():
    renamed = GAMES["karak2"].component_file.replace('"karak2"', '"imperium"')
    with pytest.raises(InvalidSetup, match=r"dice\.guard: missing"):
        GAMES["imperium"].new(Setup(seats=2, seed="x", components=renamed))


def test_cave_example_the_goblins_return_only_once_it_is_empty():
    realm = Realm("xanros", "kirima", "elspeth")
    realm.discover("goblin_cave", "1")
    assert (realm.hero.goods, realm.glory(), realm.asked) == (Goods(food=1, wood=1), 1, (1, "turn"))
    realm.do(Walk(LAIR))
    assert (len(realm.all(Fought)), realm.asked) == (1, (1, "turn"))
    realm.do(EndTurn(), EndTurn(), Walk(CASTLE), EndTurn())
    assert not realm.land[LAIR].guarded
    realm.next_faces("3")
    realm.do(Walk(CASTLE), EndTurn(), Walk(LAIR))
    assert (realm.last(Fought).seat, realm.last(Fought).foes) == (2, ("goblins",))
    assert len(realm.state.bag) == 40


def test_the_mine_has_strength_two_and_gives_a_stone():
    realm = Realm("taia")
    realm.discover("mine", "2")
    assert (realm.last(Fought).strength, realm.hero.goods, realm.glory()) == (2, Goods(stone=1), 2)


def test_a_loser_goes_back():
    realm = Realm("taia")
    realm.discover("mine", "1")
    assert (realm.hero.tile, realm.hero.goods, realm.land[LAIR].guarded) == (CASTLE, Goods(), True)


@pytest.mark.parametrize("terrain", ["goblin_cave", "mine", "rift"])
def test_the_new_tiles_have_nothing_to_gather_and_no_room_for_a_city(terrain):
    realm = Realm("horan")
    realm.hero.tile, realm.hero.goods = realm.lay((0, 1), terrain), Goods(5, 5, 5)
    assert not realm.offers(FoundCity)
    assert Gather(realm.hero.tile) not in realm.actions


def test_darius_beats_the_goblins_without_a_roll():
    realm = Realm("darius")
    realm.do(Walk(realm.lay((0, 1), "goblin_cave", armies=["goblins"])))
    assert (realm.all(Fought), realm.hero.goods, realm.glory()) == ([], Goods(food=1, wood=1), 1)


def test_horan_finds_nothing_more_to_plunder_in_a_lair():
    realm = Realm("horan")
    realm.discover("mine", "2")
    assert realm.hero.goods == Goods(stone=1)


def test_a_lair_that_a_hero_falls_back_on_counts_as_occupied():
    realm = Realm("taia")
    realm.hero.tile = realm.lay((-1, 1), "goblin_cave")
    realm.land.change(FARM, armies=("deaths_envoys",))
    realm.next_faces("1")
    realm.do(Walk(FARM))
    assert (realm.hero.tile, realm.land[LAIR].guarded, len(realm.all(Fought))) == (LAIR, False, 1)
