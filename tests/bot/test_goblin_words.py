"""What a player of Goblin reads on the controls and in the recap."""

from bot.locales import Words
from bot.panels.goblin.presenter import GoblinPresenter
from rules.goblin.aftermath import EndFight
from rules.goblin.components import KEY
from rules.goblin.fight import Charge
from tests.rules.goblin.cards import GAME, SPOT, Table


def choice(table, action):
    return GoblinPresenter(table.view, Words()).choice(action)


def test_a_fight_is_worded_as_its_outcome_with_the_numbers_of_the_cards_in_their_order():
    table = Table()
    table.hold("blue", [], attack=1)
    table.hold("red", ["blue"], attack=2, defence=1)
    gate = table.monster(life=3, attack=3, reward=KEY, spot="1K")
    won = choice(table, Charge(gate))
    assert won.label.endswith(": win 🗝️, lose 2 lives · cards 2›1")
    assert won.group is None
    lost = choice(table, Charge(table.monster(life=4, attack=1)))
    assert lost.label.endswith(": only 3 of 4 hits, unhurt · cards 2›1")
    assert lost.group


def test_a_click_that_would_use_a_potion_says_so():
    table = Table()
    table.hero.potions = ["strength"]
    table.hold(attack=2)
    assert ": use 💪, win" in choice(table, Charge(table.monster(life=4))).label


def test_enough_hits_are_not_called_a_win_when_the_hero_would_fall_first():
    table = Table()
    sword = table.hold(attack=9)
    table.face(life=1, attack=5)
    table.do(sword)
    ending = choice(table, EndFight())
    assert (ending.label, ending.style) == ("End the fight: no win, lose all lives", "danger")


def test_the_recap_shows_each_bonus_and_both_sums():
    table = Table("horan", abilities=True)
    table.wear("weapon", attack=2, defence=1)
    table.hold(attack=1)
    table.hold(attack=1, defence=1)
    table.monster(life=5, attack=3)
    table.do(Charge(SPOT))
    teller = GoblinPresenter(GAME.view(table.state, None), Words())
    recap = [teller.phrase(event).text for event in table.events]
    assert "🛡️2 (cards 1 + gear 1) against 3: loses 1 life" in recap
    assert "⚔️5 (cards 2 + gear 2 + ability 1) against 5: **wins**" in recap
