from rules.goblin.components import POTIONS
from rules.goblin.equipment import Keep
from rules.goblin.merchant import Buy, Leave, Pay, Visit
from tests.rules.goblin.cards import Table


def on_sale(table):
    return {action.ware for action in table.offers(Buy)}


def test_only_weapon_armour_and_won_cards_in_the_hand_pay():
    table = Table()
    payments = {table.wear("weapon"), table.wear("armour"), table.hold(won=True)}
    table.hold()
    table.hero.keys, table.hero.potions, table.hero.discards = 1, ["healing"], [table.card(won=True)]
    table.stack(table.card(won=True))
    table.do(Visit(), Buy("strength"))
    assert {action.card for action in table.offers(Pay)} == payments


def test_a_visit_buys_several_potions_but_one_of_a_kind_and_one_card_from_the_pawnshop():
    table = Table()
    coins = [table.hold(won=True) for _ in range(4)]
    table.state.pawnshop = ["torch", "dash"]
    table.do(Visit(), Buy("strength"), Pay(coins[0]))
    assert on_sale(table) == {"healing", "antidote", "torch", "dash", coins[0]}
    table.do(Buy("torch"), Pay(coins[1]))
    assert on_sale(table) == {"healing", "antidote"}
    table.do(Buy("healing"), Pay(coins[2]), Leave())
    assert (table.hero.potions, table.hero.discards) == (["strength", "healing"], ["torch"])
    assert table.state.pawnshop == ["dash", *coins[:3]]
    assert (len(table.hero.hand), table.decision.seat) == (4, 1)


def test_equipment_that_was_just_bought_enlarges_the_hand_that_is_drawn():
    table = Table()
    table.state.pawnshop, coin = [boots := table.gear("armour", hand=1)], table.hold(won=True)
    table.do(Visit(), Buy(boots), Pay(coin), Leave())
    assert len(table.hero.hand) == 5


def test_the_old_weapon_can_pay_for_the_new_one():
    table = Table()
    old, table.state.pawnshop = table.wear("weapon"), [new := table.gear("weapon")]
    table.do(Visit(), Buy(new), Pay(old))
    assert (table.hero.equipment, table.state.pawnshop) == ([new], [old])


def test_a_second_weapon_that_is_paid_for_otherwise_sends_one_to_the_pawnshop():
    table = Table()
    old, coin, table.state.pawnshop = (
        table.wear("weapon"),
        table.hold(won=True),
        [new := table.gear("weapon")],
    )
    table.do(Visit(), Buy(new), Pay(coin), Keep(new))
    assert (table.hero.equipment, table.state.pawnshop) == ([new], [coin, old])


def test_giving_up_a_bonus_to_the_hand_costs_no_card():
    table = Table()
    boots, cards = table.wear("armour", hand=1), [table.hold() for _ in range(5)]
    table.do(Visit(), Buy("healing"), Pay(boots))
    assert (table.hero.hand, table.decision.seat) == (cards, 1)


def test_there_is_no_visit_when_everyone_can_see_that_it_would_buy_nothing():
    table = Table()
    table.hold()
    assert not table.offers(Visit)
    table.wear("weapon")
    assert table.offers(Visit)
    table.hero.potions = list(POTIONS)
    assert not table.offers(Visit)


def test_a_visit_asks_alike_whether_the_won_card_is_in_the_hand_or_the_deck():
    table = Table()
    table.stack(table.card(won=True))
    table.do(Visit())
    assert (table.decision.actions, table.decision.ask) == ((Leave(),), True)
