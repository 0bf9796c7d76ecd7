import pytest

from rules.goblin.aftermath import EndFight
from rules.goblin.events import HeroStruck, MonsterStruck
from rules.goblin.playing import Discard
from tests.rules.goblin.cards import SPOT, Table


def test_any_card_opens_and_each_card_names_the_colours_that_may_follow_it():
    table = Table()
    red, blue, green = table.hold("red", ["blue"]), table.hold("blue", ["green"]), table.hold("green", [])
    table.face()
    assert table.playable == {red, blue, green}
    table.do(red)
    assert table.playable == {blue}
    table.do(blue)
    assert table.playable == {green}


@pytest.mark.parametrize(("life", "won"), [(5, True), (6, False)])
def test_cards_and_equipment_must_together_reach_the_monsters_life(life, won):
    table = Table()
    table.wear("weapon", attack=1)
    table.wear("armour", attack=1)
    cards = table.hold(attack=2), table.hold(attack=1)
    table.face(life)
    assert table.finish(*cards) == won
    assert table.told(HeroStruck) == [HeroStruck(0, life, cards=3, equipment=2, ability=0, won=won)]


@pytest.mark.parametrize(("attack", "lives"), [(2, 5), (3, 5), (4, 4), (7, 1)])
def test_defence_from_cards_and_equipment_lessens_the_blow(attack, lives):
    table = Table()
    table.wear("armour", defence=1)
    shield = table.hold(defence=2)
    table.face(attack=attack)
    table.finish(shield)
    assert table.hero.lives == lives


def test_a_hero_who_loses_the_last_life_does_not_strike_but_still_draws_up():
    table = Table()
    sword = table.hold(attack=9)
    table.face(life=1, attack=6)
    foe = table.state.cave.foes[SPOT]
    assert not table.finish(sword)
    assert table.told(MonsterStruck) == [MonsterStruck(0, 6, 0, 0, wounds=5, down=True)]
    assert not table.told(HeroStruck)
    assert (table.state.cave.foes[SPOT], table.hero.discards, len(table.hero.hand)) == (foe, [sword], 4)


def test_a_monster_that_holds_out_keeps_no_wounds_and_unplayed_cards_stay_in_the_hand():
    table = Table()
    played, kept = table.hold(attack=2), table.hold(attack=1)
    table.face(life=3)
    assert not table.finish(played)
    assert table.view.bout(0, SPOT).monster.life == 3
    assert kept in table.hero.hand
    assert (table.hero.discards, len(table.hero.hand), table.decision.seat) == ([played], 4, 1)


def test_a_fight_without_a_card_is_legal_and_equipment_alone_can_win_it():
    table = Table()
    table.wear("weapon", attack=2)
    table.hold()
    table.face(life=2)
    assert table.finish()


def test_healing_acts_at_once_and_what_is_left_over_is_lost():
    table = Table()
    table.hero.lives, salve = 4, table.hold(heal=3)
    table.face(attack=2)
    table.do(salve)
    assert table.hero.lives == 5
    table.finish()
    assert table.hero.lives == 3


def test_drawn_cards_can_make_a_chain_longer_than_the_hand():
    table = Table()
    cards = [table.hold(attack=1, draw=2), *(table.hold(attack=1) for _ in range(3))]
    table.stack(*(drawn := [table.card(attack=1), table.card(attack=1)]))
    table.face(life=6)
    assert table.finish(*cards, *drawn)


@pytest.mark.parametrize(("attack", "lives"), [(0, 4), (1, 3), (2, 0)])
def test_equipment_heals_after_the_blow_but_never_from_no_lives(attack, lives):
    table = Table()
    table.hero.lives = 2
    table.wear("armour", heal=2)
    table.face(attack=attack)
    table.finish()
    assert table.hero.lives == lives


def test_a_cursed_colour_can_neither_open_nor_follow():
    table = Table()
    red, _ = table.hold("red"), table.hold("blue")
    table.face(curses=["blue"])
    assert table.playable == {red}
    table.do(red)
    assert table.playable == set()


def test_under_a_curse_on_defence_such_cards_can_be_played_but_only_equipment_defends():
    """The rulebook's example."""
    table = Table()
    table.wear("armour", defence=1)
    card = table.hold(attack=1, defence=3)
    table.face(life=1, attack=3, curses=["defence"])
    assert table.finish(card)
    assert table.hero.lives == 3


def test_curses_on_attack_drawing_and_healing_spare_equipment():
    table = Table()
    table.hero.lives = 1
    table.wear("weapon", attack=1, heal=1)
    card = table.hold(attack=5, draw=1, heal=3)
    table.face(life=2, curses=["attack", "draw", "heal"])
    table.do(card)
    assert (table.hero.hand, table.hero.lives) == ([], 1)
    assert not table.finish()
    assert (table.hero.last_fight.outcome.attack, table.hero.lives) == (1, 2)


@pytest.mark.parametrize(("curse", "attack", "lives"), [("weapon", 1, 4), ("armour", 4, 3)])
def test_a_curse_on_equipment_cancels_all_that_it_does(curse, attack, lives):
    table = Table()
    table.wear("weapon", attack=4, defence=1)
    table.wear("armour", attack=1, defence=1, heal=1)
    table.face(attack=3, curses=[curse])
    table.finish()
    assert (table.hero.last_fight.outcome.attack, table.hero.lives) == (attack, lives)


@pytest.mark.parametrize(("slots", "size"), [([], 4), (["armour"], 5), (["weapon", "armour"], 6)])
def test_each_bonus_adds_a_card_to_the_hand(slots, size):
    table = Table()
    for slot in slots:
        table.wear(slot, hand=1)
    table.face()
    table.finish()
    assert len(table.hero.hand) == size


def test_a_cancelled_bonus_means_discarding_to_four_even_with_a_second_and_drawing_up_afterwards():
    table = Table()
    table.wear("weapon", hand=1)
    table.wear("armour", hand=1)
    cards = [table.hold() for _ in range(6)]
    table.face(curses=["armour"])
    for card in cards[:2]:
        assert not table.playable
        assert not table.offers(EndFight)
        table.do(Discard(card))
    assert (table.playable, table.hero.discards) == (set(cards[2:]), cards[:2])
    table.finish()
    assert len(table.hero.hand) == 6


def test_a_curse_on_equipment_without_the_bonus_costs_no_card():
    table = Table()
    table.wear("weapon", hand=1)
    table.wear("armour", defence=1)
    cards = {table.hold() for _ in range(5)}
    table.face(curses=["armour"])
    assert table.playable == cards


def test_cards_drawn_during_a_cursed_fight_may_pass_four():
    table = Table()
    table.wear("armour", hand=1)
    draws, spare, *_ = table.hold(draw=2), *(table.hold() for _ in range(4))
    table.face(curses=["armour"])
    table.do(Discard(spare), draws)
    assert len(table.playable) == 5
