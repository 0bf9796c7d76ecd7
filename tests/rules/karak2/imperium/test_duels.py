from rules.karak2.casualties import CancelSkull
from rules.karak2.fight import CastFireballs, HoldBack, Reroll, Throw
from rules.karak2.gathering import Gather
from rules.karak2.goods import Goods
from rules.karak2.imperium.duels import Challenge
from rules.karak2.imperium.events import Contended
from rules.karak2.movement import Walk
from rules.karak2.plague import Strike
from rules.karak2.state import Pass
from tests.rules.karak2.board import CASTLE, FARM, FOREST
from tests.rules.karak2.imperium.realm import Realm


def duel(faces, *heroes, tile=CASTLE):
    realm = Realm(*heroes, emperor=1)
    realm.hero.tile = realm.rival.tile = tile
    realm.next_faces(faces)
    return realm


def test_duel_example_taia_takes_the_crown_from_argentus():
    realm = duel("SS 1 1 1 S   S 1 S shield", "taia", "argentus", "horan")
    taia, argentus, horan = realm.heroes
    realm.lead(0, "knight", "knight", "archer", "archer")
    realm.lead(1, "mage", "mage", "knight")
    taia.items, argentus.items, argentus.tile = ["sword", "fireball"], ["sword", "fireball"], FARM
    horan.goods = Goods(2, 2, 2)

    realm.do(Walk(FARM), Challenge(1))
    realm.throw()
    realm.do(Strike(2))
    assert realm.asked == (0, "offer_spells")
    assert (horan.goods, taia.lives, taia.units) == (Goods(1, 1, 1), 3, ["archer", "archer", "knight"])
    realm.do(Pass())
    assert (realm.last(Contended).total, realm.asked) == (4, (1, "choose_dice"))

    realm.do(HoldBack("mage", 1), Throw(("knight", "mage", "guard")), CancelSkull("mage"))
    assert (argentus.lives, argentus.units) == (4, ["knight", "mage", "mage"])
    assert argentus.items == ["sword", "fireball"], "even +2 would only tie, so he is not asked"
    assert (realm.emperor, taia.goods, taia.allies, argentus.allies) == (0, Goods(1, 1, 1), ["guard"], [])
    assert (taia.tile, argentus.tile, realm.asked) == (FARM, FARM, (1, "turn"))


def test_a_tie_goes_to_the_attacker_and_gives_no_glory():
    realm = duel("2 1 1", "taia", "darius")
    realm.do(Challenge(1))
    assert (realm.emperor, realm.glory()) == (0, 0)


def test_a_beaten_challenger_stays_and_the_emperor_gains_nothing():
    realm = duel("2 2 1", "taia", "darius")
    realm.rival.tile = FARM
    realm.do(Walk(FARM), Challenge(1))
    assert (realm.emperor, realm.hero.tile, realm.rival.goods, realm.asked) == (1, FARM, Goods(), (1, "turn"))


def test_only_a_vassal_on_the_emperors_tile_may_challenge():
    assert not Realm("taia", "darius").offers(Challenge)
    assert not Realm("taia", "darius", emperor=0).offers(Challenge)
    realm = Realm("taia", "darius", emperor=1)
    realm.rival.tile = FARM
    assert not realm.offers(Challenge)


def test_a_challenge_is_still_offered_after_the_last_action():
    realm = duel("", "taia", "darius", tile=FOREST)
    realm.do(Gather(FOREST), Walk(CASTLE))
    realm.rival.tile, realm.state.turn.spent = CASTLE, 2
    assert realm.actions == (Challenge(1), realm.decision.closing)


def test_the_defender_casts_exactly_what_beats_the_attack():
    realm = duel("3 1 1", "taia", "darius")
    realm.rival.items = ["fireball"] * 3
    realm.do(Challenge(1))
    assert (realm.actions, realm.decision.off_turn) == ((CastFireballs(2), Pass()), True)
    realm.do(CastFireballs(2))
    assert realm.emperor == 1


def test_the_defender_spreads_the_plague_too():
    realm = duel("3 SS 1", "taia", "darius")
    realm.hero.city = FARM
    realm.do(Challenge(1))
    assert (realm.state.plagued, realm.rival.lives) == (0, 3)


def test_a_knocked_out_attackers_total_stands_against_an_unconscious_emperor():
    realm = duel("S 1 1", "taia", "darius")
    realm.hero.lives, realm.rival.lives, realm.hero.items = 1, 0, ["war_hammer"]
    realm.do(Challenge(1))
    assert ([event.total for event in realm.all(Contended)], realm.emperor) == ([2, 2], 0)


def test_horan_plunders_as_attacker_and_as_defender():
    realm = duel("3 1 1", "horan", "darius", tile=FARM)
    realm.do(Challenge(1))
    assert realm.hero.goods == Goods(2, 1, 1)
    realm = duel("1 2 2", "darius", "horan", tile=FARM)
    realm.do(Challenge(1))
    assert realm.rival.goods == Goods(food=1)


def test_horan_and_elspeth_reroll_in_a_duel():
    realm = duel("1 S 2   1 1 3", "horan", "elspeth")
    realm.lead(0, "knight")
    realm.do(Challenge(1), Throw(("knight",)), Reroll((1,)), Reroll((0,)))
    assert ([event.total for event in realm.all(Contended)], realm.emperor) == ([3, 4], 1)


def test_xanros_fights_with_skeletons_and_collects_their_souls():
    realm = duel("1 S 2  1 1", "xanros", "darius")
    realm.hero.allies, realm.hero.lives = ["skeleton"] * 2, 2
    realm.do(Challenge(1))
    realm.throw()
    assert (realm.hero.lives, realm.hero.allies) == (3, ["skeleton", "guard"])


def test_kirimas_bonus_is_for_monsters_only():
    realm = duel("1 1 1", "kirima", "darius")
    realm.do(Challenge(1))
    assert realm.emperor == 1
