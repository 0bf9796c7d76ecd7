import pytest

from rules.core.components import read_components
from rules.heroquest.components import HEROES, Components
from rules.heroquest.sheet import Sheet
from rules.heroquest.shopping import shop

BOX = read_components(Components)


@pytest.mark.parametrize(
    ("hero", "gold", "items"),
    [
        ("barbarian", 99, set()),
        ("barbarian", 500, {"shield", "helmet"}),
        ("elf", 470, {"shield", "helmet", "broadsword"}),
        ("wizard", 650, {"staff", "bracers", "cloak"}),
    ],
)
def test_a_computer_hero_buys_what_adds_dice(hero, gold, items):
    assert set(shop(BOX, Sheet(hero=hero, gold=gold)).items) == items


@pytest.mark.parametrize("hero", HEROES)
def test_a_computer_hero_buys_nothing_twice_and_pays_the_price(hero):
    sheet = shop(BOX, Sheet(hero=hero, gold=9000))
    assert len(set(sheet.items)) == len(sheet.items) > 2
    assert sheet.gold == 9000 - sum(BOX.equipment[item].price for item in sheet.items)


def test_chain_mail_and_a_shield_give_four_dice():
    assert Sheet(hero="dwarf", items=("chain_mail", "shield")).defence(BOX) == 4
