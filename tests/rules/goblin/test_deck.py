from rules.goblin.deck import Place, ShuffleRest
from rules.goblin.events import Reshuffled
from rules.goblin.turn import Rest, SetArranging
from tests.rules.goblin.cards import Table


def test_an_empty_deck_is_not_reshuffled_until_a_draw_needs_it():
    table = Table()
    table.stack(*(table.card() for _ in range(4)))
    table.hero.discards = [discarded := table.card()]
    table.do(Rest())
    assert (table.hero.deck, table.hero.discards, table.told(Reshuffled)) == ([], [discarded], [])


def test_a_reshuffle_during_a_fight_leaves_out_the_cards_played():
    table = Table()
    table.stack()
    table.hero.discards, draws = [discarded := table.card()], table.hold(draw=2)
    table.face()
    table.do(draws)
    assert (table.hero.hand, table.hero.deck, table.hero.discards) == ([discarded], [], [])


def test_played_and_won_cards_are_in_a_reshuffle_at_the_end_of_the_turn():
    table = Table()
    table.stack()
    sword = table.hold(attack=1)
    table.face(life=1, reward="torch")
    table.finish(sword)
    assert set(table.hero.hand) == {sword, "torch"}


def about_to_reshuffle(*, arranging, lacking=1):
    table = Table()
    for _ in range(4 - lacking):
        table.hold()
    table.stack()
    strong, weak = table.card(won=True, attack=3), table.card(won=True, attack=1)
    table.hero.discards = [weak, table.card(), strong, table.card()]
    table.do(*[SetArranging(True)] * arranging, Rest())
    return table, strong, weak


def test_won_cards_can_be_placed_anywhere_among_the_shuffled_starting_cards():
    table, strong, weak = about_to_reshuffle(arranging=True)
    table.do(Place(0))
    assert table.offers(Place) == [Place(1), Place(2), Place(3)]
    table.do(Place(2))
    assert table.hero.hand[-1] == strong
    assert table.hero.deck == [None, weak, None]


def test_a_player_who_arranges_may_still_leave_cards_to_chance():
    table, strong, weak = about_to_reshuffle(arranging=True)
    table.do(Place(None), Place(3))
    assert table.hero.deck == [None, None, weak]
    table, strong, weak = about_to_reshuffle(arranging=True)
    table.do(Place(3), ShuffleRest())
    assert table.hero.deck == [None, None, strong]


def test_nobody_is_asked_to_arrange_by_default_or_when_the_whole_deck_is_drawn():
    assert about_to_reshuffle(arranging=False)[0].decision.seat == 1
    assert about_to_reshuffle(arranging=True, lacking=4)[0].decision.seat == 1


def test_the_setting_is_free_lasts_and_changes_at_most_once_a_turn():
    table = Table()
    table.do(SetArranging(True))
    assert (table.decision.seat, table.offers(SetArranging)) == (0, [])
    table.do(Rest())
    assert table.offers(SetArranging) == [SetArranging(True)]
    table.do(Rest())
    assert table.offers(SetArranging) == [SetArranging(False)]
