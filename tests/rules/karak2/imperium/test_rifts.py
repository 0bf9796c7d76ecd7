from rules.karak2.events import Fainted, Stricken
from rules.karak2.fight import CastFireballs, Reroll, Throw
from rules.karak2.goods import Goods
from rules.karak2.heroes.lorraine import LandHawk, SendHawk
from rules.karak2.imperium.events import Contended, Tied
from rules.karak2.imperium.rifts import Escape
from rules.karak2.landscape import Design
from rules.karak2.movement import Walk
from rules.karak2.scoring import points
from rules.karak2.state import Pass
from rules.karak2.turn import EndTurn
from tests.rules.karak2.board import CASTLE, FARM
from tests.rules.karak2.imperium.realm import DISCOVERED as RIFT
from tests.rules.karak2.imperium.realm import Realm


def totals(realm):
    return [(event.seat, event.total) for event in realm.all(Contended)]


def test_everyone_gathers_and_the_highest_attack_wins_crown_guard_and_three_resources():
    realm = Realm("taia", "horan", "xanros")
    realm.heroes[2].tile, realm.heroes[2].items = FARM, ["war_hammer"]
    realm.discover("rift", "2 2 1")
    winner = realm.heroes[2]
    assert [hero.tile for hero in realm.heroes] == [RIFT] * 3
    assert totals(realm) == [(0, 2), (1, 2), (2, 3)]
    assert (realm.emperor, winner.allies, winner.goods) == (2, ["guard"], Goods(1, 1, 1))
    assert (points(realm.state, 2), realm.glory(2), len(realm.state.bag)) == (2, 0, 40)
    assert realm.asked == (1, "turn")


def test_the_discoverer_rolls_first_and_the_others_decide_outside_their_turn():
    realm = Realm("taia", "xanros", "valduk")
    for seat in range(3):
        realm.lead(seat, "knight")
    realm.do(EndTurn())
    realm.discover("rift", "1 1 2 1 3 1")
    asked = []
    for _ in range(3):
        asked.append((realm.decision.seat, realm.decision.off_turn))
        realm.throw()
    assert asked == [(1, False), (2, True), (0, True)]


def test_wounds_and_losses_count_but_plague_and_misery_do_not():
    realm = Realm("taia", "darius")
    realm.lead(0, "knight", "mage")
    realm.rival.goods = Goods(1, 1, 1)
    realm.discover("rift", "SS S 2 1")
    realm.throw()
    assert (realm.hero.lives, realm.hero.units, realm.emperor) == (3, ["mage"], 0)
    assert (realm.rival.goods, realm.all(Stricken)) == (Goods(1, 1, 1), [])


def test_the_tied_add_hero_dice_alone_until_one_leads():
    realm = Realm("taia", "darius", "xanros")
    realm.lead(0, "knight")
    realm.rival.items = ["sword", "fireball"]
    realm.discover("rift", "2 1  2  1  2 2  1 S")
    realm.throw()
    realm.do(Pass())
    assert totals(realm) == [(0, 3), (1, 3), (2, 1), (0, 5), (1, 5), (0, 6), (1, 5)]
    assert realm.all(Tied) == [Tied((0, 1), 3), Tied((0, 1), 5)]
    assert (realm.emperor, realm.rival.lives, realm.rival.items) == (0, 4, ["sword", "fireball"])


def test_abilities_work_in_tie_rolls():
    realm = Realm("valduk", "elspeth")
    realm.discover("rift", "1 1  SS 1 3")
    realm.do(Pass(), Reroll((0,)))
    assert totals(realm) == [(0, 1), (1, 1), (0, 3), (1, 4)]


def test_a_new_rift_moves_the_crown_and_the_guard_fights_for_it():
    realm = Realm("taia", "darius", emperor=1)
    realm.discover("rift", "3 1 1")
    assert totals(realm) == [(0, 3), (1, 2)]
    assert (realm.emperor, realm.hero.allies, realm.rival.allies) == (0, ["guard"], [])
    assert (points(realm.state, 0), points(realm.state, 1)) == (2, 0)


def test_an_emperor_who_wins_again_gets_the_resources_again():
    realm = Realm("taia", "darius", emperor=1)
    realm.discover("rift", "1 2 2")
    assert (realm.rival.goods, realm.rival.allies) == (Goods(1, 1, 1), ["guard"])


def test_fireballs_are_offered_in_every_number_that_could_tie_or_win():
    realm = Realm("taia", "darius")
    realm.hero.items, realm.rival.items = ["fireball"] * 3, ["fireball"] * 3
    realm.discover("rift", "2 1")
    assert [cast.count for cast in realm.offers(CastFireballs)] == [3, 2, 1]
    realm.do(CastFireballs(1))
    assert [cast.count for cast in realm.offers(CastFireballs)] == [3, 2]


def test_the_unconscious_fight_too_and_one_knocked_out_loses_the_next_turn():
    realm = Realm("taia", "darius", "xanros")
    realm.heroes[1].lives, realm.heroes[2].lives = 1, 0
    realm.discover("rift", "1 S 3")
    assert (realm.emperor, realm.all(Fainted)) == (2, [Fainted(1)])
    assert (realm.asked, [hero.lives for hero in realm.heroes]) == ((0, "turn"), [5, 3, 3])


def test_the_hawk_opens_a_rift_and_that_ends_her_turn():
    realm = Realm("lorraine", "taia")
    realm.next_tiles(Design("rift", 1))
    realm.next_faces("3 0 1")
    realm.do(SendHawk(), LandHawk((2, 0)))
    assert (realm.hero.tile, realm.rival.tile, realm.emperor, realm.asked) == (RIFT, RIFT, 0, (1, "turn"))


def test_a_lair_that_the_rift_empties_fills_again():
    realm = Realm("taia", "darius")
    realm.rival.tile = mine = realm.lay((2, 0), "mine")
    realm.discover("rift", "3 1")
    assert realm.land[mine].armies == ("rock_eaters",)


def test_a_sealed_rift_is_ordinary_land():
    realm = Realm("taia", "darius")
    realm.do(Walk(realm.lay((0, 1), "rift")))
    assert (realm.hero.tile, realm.all(Contended), realm.asked) == (RIFT, [], (0, "turn"))


def test_one_move_leads_to_the_castle_only_if_armies_bar_every_path():
    realm = Realm("taia", "darius")
    between = realm.lay((2, 0), armies=[6])
    realm.hero.tile = realm.lay((3, 0), "rift")
    assert Escape() in realm.actions
    realm.land.change(between, armies=())
    assert Escape() not in realm.actions
    realm.land.change(between, armies=("goblins",))
    realm.do(Escape())
    assert (realm.hero.tile, realm.state.turn.moved) == (CASTLE, True)


def test_units_may_be_held_back():
    realm = Realm("taia", "darius")
    realm.lead(1, "mage")
    realm.discover("rift", "3 1")
    realm.do(Throw(()))
    assert (totals(realm), realm.rival.units) == ([(0, 3), (1, 1)], ["mage"])
