import re
from itertools import combinations

import pytest

from bot.locales import Words
from bot.panels.goblin.presenter import GoblinPresenter
from render.goblin.symbols import SYMBOLS
from rules import InvalidSetup, Setup
from rules.goblin.bout import Bout
from rules.goblin.components import COLOURS, EFFECTS, SLOTS
from rules.goblin.forecast import forecast
from rules.goblin.heroes import HEROES, NO_ABILITY
from tests.rules.goblin.cards import GAME
from tests.support.limits import EMOJI

SET = GAME.new(Setup(seats=2, seed="")).components
each_hero = pytest.mark.parametrize("hero", HEROES)


def test_the_box_holds_what_the_sources_count():
    assert [len(hero.cards) for hero in SET.heroes.values()] == [6] * 6
    assert [sum(len(monster.rewards) for monster in level.monsters) for level in SET.levels] == [20, 20, 24]
    assert [len(level.gatekeepers) for level in SET.levels] == [4, 4, 4]
    assert (len(SET.chamber.lords), SET.potions.each) == (3, 4)


def test_every_effect_curse_and_kind_of_equipment_is_in_the_set():
    rewards = {reward for monster in SET.monsters.values() for reward in monster.rewards}
    assert rewards == SET.won_cards | set(SET.gear)
    assert {curse for monster in SET.monsters.values() for curse in monster.curses} == {
        *COLOURS,
        *EFFECTS,
        *SLOTS,
    }
    assert any(len(monster.curses) > 1 for monster in SET.monsters.values())
    assert all(any(getattr(card, effect) for card in SET.rewards.cards) for effect in EFFECTS)
    for slot in SLOTS:
        for effect in ("attack", "defence", "heal", "hand"):
            assert any(gear.slot == slot and getattr(gear, effect) for gear in SET.gear.values())


@each_hero
def test_a_starting_hand_can_beat_all_but_at_most_four_monsters_of_the_first_level(hero):
    def beaten(monster):
        bout = Bout(NO_ABILITY, 5, (), (), monster, False, monster.curses)
        return any(forecast(bout, hand).outcome.won for hand in combinations(SET.heroes[hero].cards, 4))

    assert sum(len(monster.rewards) for monster in SET.levels[0].monsters if not beaten(monster)) <= 4


@each_hero
def test_no_lord_falls_to_starting_cards_even_with_a_potion_and_an_ability(hero):
    attacks = [card.attack for card in SET.heroes[hero].cards]
    assert sum(attacks) + max(attacks) + 1 < min(lord.life for lord in SET.chamber.lords)


def test_every_card_has_a_name_and_a_symbol_that_discord_accepts():
    for piece in (*SET.cards, *SET.gear, *SET.monsters):
        assert GoblinPresenter.key(piece, Words()) in Words()
        assert EMOJI.fullmatch(SYMBOLS[piece]), piece


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ('colour = "blue"', 'colour = "mauve"', "heroes.argentus.cards[1].colour"),
        ('name = "ward"', 'name = "spark"', "name taken: name 'spark'"),
        ('name = "ward"', 'name = "@everyone"', "heroes.argentus.cards[2].name"),
        ('name = "ward"', 'name = "ward", atack = 1', "atack"),
        ('rewards = ["torch"', 'rewards = ["lamp"', "no such reward: name 'lamp'"),
        ('name = "lich"', 'name = "lich", rewards = ["torch"]', "lords[3].rewards"),
        ("[heroes.taia]", "[heroes.tara]", "heroes.taia: missing"),
    ],
)
def test_a_faulty_component_file_is_refused_by_name(right, wrong, named):
    with pytest.raises(InvalidSetup, match=re.escape(named)):
        GAME.new(Setup(seats=2, seed="", components=GAME.component_file.replace(right, wrong, 1)))
