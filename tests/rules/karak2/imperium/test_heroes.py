import pytest

from rules.karak2.city import FoundCity
from rules.karak2.components import HELLMOUTH
from rules.karak2.events import Fought
from rules.karak2.exploring import Explore
from rules.karak2.fight import CastFireballs
from rules.karak2.gathering import Gather
from rules.karak2.goods import Goods
from rules.karak2.imperium.duels import Challenge
from rules.karak2.imperium.events import Contended
from rules.karak2.imperium.heroes.aderyn import Ambush, RallyRebels
from rules.karak2.imperium.heroes.argentus import Drive, Duplicate, Roar
from rules.karak2.imperium.heroes.kirima import Dream
from rules.karak2.imperium.heroes.valduk import SaveUnit
from rules.karak2.imperium.rerolls import Repick, RollAgain
from rules.karak2.imperium.retreat import Flee
from rules.karak2.movement import Walk
from rules.karak2.state import Pass
from rules.karak2.turn import EndTurn
from tests.rules.karak2.board import CASTLE, FARM, FOREST
from tests.rules.karak2.imperium.realm import DISCOVERED, Realm


def test_aderyn_rallies_one_knight_a_turn_untaxed_and_despite_the_plague():
    realm = Realm("aderyn", "taia", emperor=1)
    realm.hero.tile, realm.hero.goods, realm.state.plagued = (
        realm.lay((0, 1), "rock_forest"),
        Goods(food=4),
        0,
    )
    realm.lead(0, glory=2)
    realm.do(RallyRebels())
    assert (realm.hero.units, realm.hero.goods, realm.rival.goods) == (["knight"], Goods(food=2), Goods())
    assert (realm.state.turn.spent, realm.offers(RallyRebels)) == (1, [])


@pytest.mark.parametrize(
    ("tile", "food", "glory", "elsewhere"),
    [(FARM, 2, 1, 0), (FOREST, 1, 1, 0), (FOREST, 2, 0, 0), (FOREST, 2, 1, 10)],
)
def test_rebels_need_woods_food_glory_and_supply(tile, food, glory, elsewhere):
    realm = Realm("aderyn")
    realm.hero.tile, realm.hero.goods = tile, Goods(food=food)
    realm.lead(0, glory=glory)
    realm.lead(1, *["knight"] * elsewhere)
    assert not realm.offers(RallyRebels)


def test_aderyn_sneaks_through_armies_and_lairs_and_leaves_them_there():
    realm = Realm("aderyn")
    cave, beyond = realm.lay((0, 1), "goblin_cave", armies=["goblins"]), realm.lay((0, 2), armies=[6])
    realm.do(Walk(beyond))
    assert (realm.hero.tile, realm.all(Fought), realm.asked) == (beyond, [], (0, "turn"))
    assert realm.land[cave].guarded
    assert not realm.offers(Gather)


def test_exploring_forces_no_fight_on_her_but_a_fight_ends_her_turn():
    realm = Realm("aderyn")
    realm.discover("mine", "1")
    assert realm.asked == (0, "turn")
    realm.do(Ambush(DISCOVERED))
    assert (realm.hero.tile, realm.asked) == (CASTLE, (1, "turn"))


def test_she_cannot_sneak_past_the_general():
    realm = Realm("aderyn")
    hellmouth, beyond = realm.lay((0, 1), HELLMOUTH), realm.lay((0, 2))
    assert Walk(beyond) not in realm.actions
    assert all(action.start != hellmouth for action in realm.offers(Explore))
    realm.next_faces("1")
    realm.do(Walk(hellmouth))
    assert realm.last(Fought).foes == ("general",)


def test_with_no_tile_to_go_back_to_she_chooses_among_the_nearest_without_an_army():
    realm = Realm("aderyn")
    realm.hero.tile = realm.lay((0, 1), armies=[6])
    realm.next_faces("1")
    realm.do(Ambush(realm.hero.tile))
    assert realm.actions == (Flee(CASTLE), Flee(FOREST))


def test_she_does_not_fall_back_on_an_army_that_she_sneaked_past():
    realm = Realm("aderyn")
    realm.lay((0, 1), armies=[4])
    far, refuge = realm.lay((0, 2), armies=[6]), realm.lay((0, 3))
    realm.next_faces("1")
    realm.do(Ambush(far))
    assert (realm.hero.tile, len(realm.all(Fought))) == (refuge, 1)


def test_a_challenger_must_first_beat_the_army_that_hides_her():
    realm = Realm("taia", "aderyn", emperor=1)
    realm.rival.tile = realm.lay((0, 1), armies=[1])
    realm.next_faces("2")
    realm.do(Walk(realm.rival.tile))
    assert (realm.all(Contended), realm.asked) == ([], (1, "turn"))
    realm.do(EndTurn())
    assert Challenge(1) in realm.actions


@pytest.mark.parametrize(("strength", "spent"), [(2, 0), (3, 1), (4, 2)])
def test_argentus_gets_one_for_a_kept_fireball_or_two_for_a_spent_one_and_one_for_each_more(strength, spent):
    realm = Realm("argentus")
    realm.hero.items = ["fireball"] * 2
    realm.attack("1", strength)
    if spent:
        realm.do(CastFireballs(spent))
    assert (realm.last(Fought).total, len(realm.state.discarded)) == (strength, spent)


def test_without_a_fireball_he_has_no_duplicate():
    realm = Realm("argentus")
    realm.attack("1", 2)
    assert not realm.last(Fought).won


@pytest.mark.parametrize(("answers", "ending"), [([Duplicate()], "played"), ([Pass(), Pass()], None)])
def test_he_may_withhold_a_duplicate_that_would_end_the_game(answers, ending):
    realm = Realm("argentus")
    realm.lead(0, "mage", "mage")
    realm.hero.items, realm.state.praetorians = ["fireball"], 0
    realm.attack("3 3 3", terrain=HELLMOUTH)
    realm.do(*answers)
    assert realm.state.ending == ending


def test_his_lion_drives_one_army_of_up_to_three_to_empty_land_once_a_turn():
    realm = Realm("argentus")
    pair, _ = realm.lay((5, 5), armies=[3, 4]), realm.lay((6, 5), "mine", armies=["rock_eaters"])
    free, realm.hero.city, realm.rival.tile = realm.lay((7, 5)), realm.lay((8, 5)), FOREST
    assert realm.offers(Roar) == [Roar(pair, "dark_dryads")]
    realm.do(Roar(pair, "dark_dryads"))
    assert realm.actions == (Drive(FARM), Drive(free))
    realm.do(Drive(FARM))
    assert (realm.land[pair].armies, realm.land[FARM].armies) == (("skeleton_riders",), ("dark_dryads",))
    assert (realm.state.turn.spent, realm.offers(Roar)) == (0, [])


@pytest.mark.parametrize(("items", "lives"), [([], 3), (["amulet_of_protection"], 5)])
def test_two_skulls_add_two_to_valduks_attack(items, lives):
    realm = Realm("valduk")
    realm.hero.items = items
    realm.attack("SS", 2)
    assert (realm.last(Fought).total, realm.hero.lives) == (2, lives)


def test_valduk_saves_units_with_the_lives_that_his_wounds_leave_and_may_faint():
    realm = Realm("valduk")
    realm.lead(0, "archer", "knight", "mage")
    realm.hero.lives = 3
    realm.attack("S S S S", 1)
    realm.do(SaveUnit("mage"), SaveUnit("archer"))
    assert (realm.hero.lives, realm.hero.units, realm.asked) == (0, ["archer", "mage"], (1, "turn"))


def test_valduk_may_let_them_fall_and_has_the_choice_in_a_duel_too():
    realm = Realm("taia", "valduk", emperor=1)
    realm.lead(1, "mage")
    realm.next_faces("3 1 S 1")
    realm.do(Challenge(1))
    realm.throw()
    assert realm.actions == (SaveUnit("mage"), Pass())
    realm.do(Pass())
    assert (realm.rival.lives, realm.rival.units) == (5, [])


@pytest.mark.parametrize(("armies", "terrain"), [([2], "farm"), (["rock_eaters"], "mine"), ([], HELLMOUTH)])
def test_kirima_adds_one_against_foes_that_were_there_before(armies, terrain):
    realm = Realm("kirima")
    realm.attack("1", *armies, terrain=terrain)
    assert realm.last(Fought).total == 2


@pytest.mark.parametrize("terrain", ["farm", "mine", HELLMOUTH])
def test_she_adds_nothing_against_foes_that_she_has_just_found(terrain):
    realm = Realm("kirima")
    realm.discover(terrain, "1")
    assert realm.last(Fought).total == 1


def test_her_leap_is_a_move_to_a_wounded_hero_that_heals_both_and_wakes_the_unconscious():
    realm = Realm("kirima", "taia", "horan")
    realm.hero.lives, realm.rival.lives, realm.rival.tile = 3, 0, realm.lay((7, 7))
    assert realm.offers(Dream) == [Dream(1, heals=True), Dream(1, heals=False)]
    realm.do(Dream(1, heals=True), Gather(realm.rival.tile))
    assert (realm.hero.lives, realm.rival.lives, realm.state.turn.spent) == (4, 1, 1)
    assert not realm.offers(Dream)
    realm.do(EndTurn())
    assert realm.asked == (1, "turn")


def test_saigos_city_comes_with_a_range_for_one_action_and_one_tax():
    realm = Realm("saigo", "taia", emperor=1)
    realm.hero.tile, realm.hero.goods = FARM, Goods(wood=4)
    realm.do(FoundCity(Goods(wood=2)))
    assert (realm.hero.buildings, realm.hero.goods, realm.state.turn.spent) == (
        ["archery_range"],
        Goods(wood=1),
        1,
    )


def test_as_emperor_he_passes_the_free_range_on():
    realm = Realm("saigo", "taia", emperor=0)
    realm.hero.tile, realm.hero.goods, realm.rival.city = FARM, Goods(wood=2), FOREST
    realm.do(FoundCity(Goods(wood=2)))
    assert realm.rival.buildings == ["archery_range"]


def test_saigo_rerolls_any_of_his_archers_once_and_the_second_roll_counts():
    realm = Realm("saigo")
    realm.lead(0, "archer", "archer", "knight")
    realm.attack("1 S 1 S", 4)
    assert realm.actions == (RollAgain((1, 2)), Pass(), Repick(1, (2,)), Repick(2, (1,)))
    realm.next_faces("0")
    realm.do(Repick(2, (1,)), RollAgain((1,)))
    assert [roll.face for roll in realm.last(Fought).rolls] == ["1", "0", "1", "S"]
    assert realm.hero.units == ["archer", "archer"]
