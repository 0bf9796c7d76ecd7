from rules.karak2.casualties import CancelSkull
from rules.karak2.city import Build, FoundCity
from rules.karak2.goods import Goods
from rules.karak2.imperium.emperor import GiveBuilding, GiveUnit
from rules.karak2.imperium.events import Taxed, UnitGiven
from rules.karak2.imperium.vassals import PayTax
from rules.karak2.recruiting import Disband, Recruit
from tests.rules.karak2.board import FARM, FOREST
from tests.rules.karak2.imperium.realm import Realm

COURT = ("argentus", "taia", "xanros", "horan", "darius")
TAIA, XANROS, HORAN, DARIUS = 1, 2, 3, 4


def build(realm, building):
    realm.do(next(action for action in realm.offers(Build) if action.building == building))


def test_building_example_1_the_copy_goes_to_a_city_that_lacks_it():
    realm = Realm(*COURT, emperor=0)
    realm.settle(FARM, food=5, wood=5, stone=5)
    for seat, place in ((TAIA, (0, 1)), (HORAN, (1, 1)), (DARIUS, (2, 1))):
        realm.heroes[seat].city = realm.lay(place)
    realm.heroes[TAIA].buildings = ["archery_range"]
    build(realm, "archery_range")
    assert realm.actions == (GiveBuilding(HORAN), GiveBuilding(DARIUS))
    realm.do(GiveBuilding(DARIUS))
    assert (realm.heroes[DARIUS].buildings, realm.heroes[DARIUS].goods) == (["archery_range"], Goods())


def test_each_building_is_copied_and_nothing_happens_if_nobody_can_take_it():
    realm = Realm("horan", "taia", emperor=0)
    realm.settle(FARM, food=9, wood=9, stone=9)
    build(realm, "banner")
    realm.rival.city = FOREST
    build(realm, "camp")
    build(realm, "portal")
    assert (realm.rival.buildings, realm.state.turn.spent, realm.all(Taxed)) == (["camp", "portal"], 1, [])


def test_building_example_2_two_buildings_in_one_action_cost_one_tax():
    realm = Realm("horan", "argentus", emperor=1)
    realm.settle(FARM, food=4, wood=2, stone=3)
    build(realm, "camp")
    realm.do(PayTax("wood"))
    build(realm, "mage_tower")
    assert (realm.hero.buildings, realm.hero.goods) == (["camp", "mage_tower"], Goods())
    assert realm.rival.goods == Goods(wood=1)


def test_a_vassal_who_cannot_pay_the_tax_cannot_build_or_found():
    realm = Realm("horan", "argentus", emperor=1)
    realm.hero.tile, realm.hero.goods = FARM, Goods(wood=2)
    assert not realm.offers(FoundCity)
    realm.settle(FARM, food=2, wood=1, stone=0)
    assert not realm.offers(Build)


def test_the_city_is_taxed_and_taias_discount_does_not_touch_the_tax():
    realm = Realm("taia", "argentus", emperor=1)
    realm.hero.tile, realm.hero.goods = FARM, Goods(wood=2)
    realm.do(FoundCity(Goods(wood=1)))
    assert (realm.hero.goods, realm.rival.goods) == (Goods(), Goods(wood=1))


def test_nobody_pays_tax_before_the_first_rift():
    realm = Realm("horan")
    realm.hero.tile, realm.hero.goods = FARM, Goods(wood=2)
    realm.do(FoundCity(Goods(wood=2)))
    assert (realm.hero.city, realm.all(Taxed)) == (FARM, [])


def test_recruiting_is_taxed_once_an_action_and_the_tax_must_be_left():
    realm = Realm("horan", "argentus", emperor=1)
    realm.settle(FARM, "camp", food=4)
    realm.lead(0, glory=6)
    assert [each.count for each in realm.offers(Recruit)] == [3, 1]
    realm.do(Recruit("knight", 1, Goods(food=1)), Recruit("knight", 2, Goods(food=2)))
    assert (realm.hero.units, realm.hero.goods, realm.rival.goods) == (["knight"] * 3, Goods(), Goods(food=1))


def test_disbanding_opens_the_recruiting_action_and_pays_its_tax():
    realm = Realm("horan", "argentus", emperor=1)
    realm.settle(FARM, "mage_tower", stone=2)
    realm.lead(0, "knight")
    realm.do(Disband("knight"), Recruit("mage", 1, Goods(stone=1)))
    assert (realm.hero.units, len(realm.all(Taxed))) == (["mage"], 1)


def test_recruiting_example_with_no_archer_left_a_knight_goes_to_a_vassal_with_room():
    realm = Realm(*COURT, emperor=0)
    realm.settle(FARM, "camp", "archery_range", food=2, wood=1)
    realm.lead(0, glory=3)
    realm.lead(TAIA, *["archer"] * 5)
    realm.lead(DARIUS, *["archer"] * 4)
    realm.lead(HORAN, glory=1)
    realm.lead(XANROS, glory=1)
    realm.do(Recruit("knight", 2, Goods(food=2)), Recruit("archer", 1, Goods(wood=1)))
    assert realm.actions == (GiveUnit(XANROS, "knight"), GiveUnit(HORAN, "knight"))
    realm.do(GiveUnit(XANROS, "knight"))
    assert (realm.heroes[XANROS].units, realm.hero.units) == (["knight"], ["archer", "knight", "knight"])
    assert (realm.state.turn.spent, realm.asked) == (1, (0, "turn"))


def test_he_may_not_take_the_die_that_he_must_give():
    realm = Realm("horan", "taia", emperor=0)
    realm.settle(FARM, "camp", food=5)
    realm.lead(0, glory=5)
    realm.lead(1, *["knight"] * 7, glory=8)
    assert [each.count for each in realm.offers(Recruit)] == [2, 1]
    realm.lead(1, *["knight"] * 7)
    assert [each.count for each in realm.offers(Recruit)] == [3, 1]


def test_he_gives_one_die_for_each_recruiting_action():
    realm = Realm("horan", "taia", emperor=0)
    realm.settle(FARM, "camp", food=5, wood=1, stone=1)
    realm.lead(0, glory=5)
    realm.lead(1, glory=5)
    one = Recruit("knight", 1, Goods(food=1))
    realm.do(one, one)
    assert len(realm.all(UnitGiven)) == 1
    build(realm, "stable")
    realm.do(one)
    assert realm.rival.units == ["knight"] * 2


def test_the_guard_needs_no_glory_and_its_shield_cancels_one_skull():
    realm = Realm("taia", "horan", emperor=0)
    realm.lead(0, "mage")
    realm.attack("S S shield", 1)
    assert realm.actions == (CancelSkull("hero"), CancelSkull("mage"))
    realm.do(CancelSkull("hero"))
    assert (realm.hero.lives, realm.hero.dice) == (5, ["guard"])


def test_shield_and_amulet_add_up():
    realm = Realm("taia", "horan", emperor=0, plague="off")
    realm.lead(0, "mage")
    realm.hero.items = ["amulet_of_protection"]
    realm.attack("SS S shield", 1)
    assert (realm.hero.lives, realm.hero.units) == (5, ["mage"])


def test_the_crown_adds_two_points_at_the_end():
    realm = Realm("taia", "horan", emperor=1)
    realm.hero.stones = ["small_stone"]
    realm.game.stop(realm.state)
    assert (realm.game.result(realm.state).scores, realm.game.result(realm.state).winners) == ((1, 2), (1,))
