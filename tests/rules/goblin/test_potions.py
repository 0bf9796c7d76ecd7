import pytest

from rules.goblin.aftermath import EndFight
from rules.goblin.playing import Discard
from rules.goblin.potions import Double, Drink, Lift
from tests.rules.goblin.cards import Table


def carrying(*potions):
    table = Table()
    table.hero.potions = list(potions)
    return table


@pytest.mark.parametrize(("effect", "attack", "defence"), [("attack", 6, 2), ("defence", 4, 4)])
def test_strength_doubles_one_effect_of_the_card_just_played_and_no_equipment(effect, attack, defence):
    table = carrying("strength")
    table.wear("weapon", attack=1)
    first, second = table.hold(attack=1), table.hold(attack=2, defence=2)
    table.face()
    assert not table.offers(Double)
    table.finish(first, second, Double(effect))
    outcome = table.hero.last_fight.outcome
    assert (outcome.attack, outcome.defence, table.hero.potions) == (attack, defence, [])


def test_strength_cannot_reach_an_earlier_card_or_a_cancelled_effect():
    table = carrying("strength")
    first, second = table.hold(attack=3), table.hold(defence=2)
    table.face(curses=["defence"])
    table.do(first, second)
    assert not table.offers(Double)


def test_the_antidote_lifts_one_of_several_curses_for_the_rest_of_the_fight():
    table = carrying("antidote")
    reds = {table.hold("red"), table.hold("red")}
    table.hold("blue")
    table.face(curses=["red", "blue"])
    assert table.offers(Lift) == [Lift("red"), Lift("blue")]
    table.do(Lift("red"), reds.pop())
    assert (table.playable, table.hero.potions, table.offers(Lift)) == (reds, [], [])


def test_the_antidote_does_not_act_backwards():
    table = carrying("antidote")
    before, after = table.hold(attack=4), table.hold(attack=1)
    table.face(curses=["attack"])
    table.finish(before, Lift("attack"), after)
    assert table.hero.last_fight.outcome.attack == 1


def test_the_antidote_brings_equipment_back_until_the_very_end():
    table = carrying("antidote")
    table.wear("weapon", attack=2)
    card = table.hold(attack=1)
    table.face(life=3, curses=["weapon"])
    assert table.finish(card, Lift("weapon"))


def test_the_antidote_can_come_before_the_discards_that_a_curse_demands():
    table = carrying("antidote")
    table.wear("armour", hand=1)
    cards = {table.hold() for _ in range(5)}
    table.face(curses=["armour"])
    assert table.offers(Discard)
    table.do(Lift("armour"))
    assert table.playable == cards


def test_healing_before_the_blow_can_save_the_hero():
    table = carrying("healing")
    table.hero.lives = 1
    table.face(attack=3)
    table.finish(Drink())
    assert (table.hero.lives, table.hero.potions) == (2, [])


def test_healing_after_the_blow_restores_all_lives():
    table = carrying("healing")
    table.face(attack=4)
    assert not table.offers(Drink)
    table.do(EndFight(drinking=True))
    assert (table.hero.lives, table.hero.potions) == (5, [])


def test_there_is_no_healing_after_the_last_life_is_lost():
    table = carrying("healing")
    table.face(attack=5)
    assert table.offers(EndFight) == [EndFight()]
