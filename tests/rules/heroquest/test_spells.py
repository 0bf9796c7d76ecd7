"""The draft, and the twelve spells as their cards have them."""

import pytest

from rules.heroquest import arms, events
from rules.heroquest.attacking import Attack
from rules.heroquest.spells import CastSpell, GenieOpens, LeaveSet, TakeSet
from rules.heroquest.walking import PassWall, Walk
from tests.rules.heroquest.keep import Keep


def knowing(*spells, rest="", **keywords):
    keep = Keep(rest, **{"wizard": "E3", **keywords})
    keep.hero.spells = spells
    return keep


def test_the_wizard_picks_a_set_then_the_elf_and_the_wizard_takes_the_rest():
    keep = Keep(drafts=True, elf="E3", wizard="E4")
    assert keep.decision.seat == 1
    keep.do(TakeSet("fire"))
    assert (keep.decision.seat, len(keep.actions)) == (0, 3)
    keep.do(TakeSet("earth"))
    elf, wizard = keep.state.heroes
    assert set(elf.spells) == {"heal_body", "pass_through_rock", "rock_skin"}
    assert len(wizard.spells) == 9


def test_a_lone_wizard_has_three_sets():
    keep = Keep(drafts=True, wizard="E3")
    keep.do(LeaveSet("air"))
    assert len(keep.hero.spells) == 9
    assert "genie" not in keep.hero.spells


def test_a_spell_takes_the_place_of_the_attack_and_works_once():
    keep = knowing("tempest", "sleep")
    keep.put("orc", "E4")
    keep.do(CastSpell("tempest", "E4"))
    assert (keep.hero.spells, keep.offers(CastSpell), keep.offers(Attack)) == (("sleep",), [], [])


def test_the_wand_allows_two_spells_a_turn():
    keep = knowing("tempest", "sleep", "rock_skin")
    keep.hero.items = ("wand",)
    keep.put("orc", "E4")
    keep.do(CastSpell("tempest", "E4"), CastSpell("sleep", "E4"))
    assert not keep.offers(CastSpell)


def test_only_the_genie_and_fire_of_wrath_reach_a_monster_out_of_sight():
    keep = knowing("genie", "fire_of_wrath", "ball_of_flame", "sleep", "tempest", opened=["E3-F3"])
    keep.put("orc", "I2")
    keep.hero.square = "E2"
    assert {each.spell for each in keep.offers(CastSpell)} == {"genie", "fire_of_wrath"}


def test_the_genie_attacks_with_five_dice_or_opens_a_door():
    keep = knowing("genie")
    keep.put("orc", "B4")
    keep.do(CastSpell("genie", "B4"))
    assert len(keep.last(events.Attacked).attack) == 5
    keep = knowing("genie", rest='[monsters]\norc = ["G3"]', wizard="B4")
    keep.do(GenieOpens("E3-F3"))
    assert keep.standing == {"G3": "orc"}


@pytest.mark.parametrize(
    ("spell", "dice", "body"),
    [
        ("ball_of_flame", "ww", 1),
        ("ball_of_flame", "bs", 2),
        ("ball_of_flame", "bb", 3),
        ("fire_of_wrath", "w", 2),
        ("fire_of_wrath", "b", 3),
    ],
)
def test_fire_is_lessened_by_the_monsters_own_shields(spell, dice, body):
    keep = knowing(spell)
    ogre = keep.put("orc", "B4", body=3)
    keep.dice(dice).do(CastSpell(spell, "B4"))
    assert ogre.body == body


def test_tempest_costs_the_monster_one_turn():
    keep = knowing("tempest")
    keep.put("orc", "E4")
    keep.do(CastSpell("tempest", "E4"))
    keep.end_turn()
    assert not keep.told(events.Attacked)
    keep.end_turn()
    assert keep.told(events.Attacked)


@pytest.mark.parametrize(
    ("kind", "dice", "sleeps"), [("orc", "wb", False), ("orc", "ww", True), ("zombie", "b", True)]
)
def test_sleep_is_resisted_with_a_die_for_each_mind_point(kind, dice, sleeps):
    keep = knowing("sleep")
    monster = keep.put(kind, "E4")
    keep.dice(dice).do(CastSpell("sleep", "E4"))
    assert monster.asleep == sleeps


def test_a_sleeper_neither_acts_nor_defends_and_wakes_on_a_six_or_an_attack():
    keep = Keep()
    orc = keep.put("orc", "E4", body=2)
    orc.asleep = True
    keep.end_turn()
    assert not keep.told(events.Attacked)
    keep.dice("sww").do(Attack("E4", "E3"))
    assert (keep.last(events.Attacked).defence, orc.body, orc.asleep) == ((), 1, False)
    orc.asleep, keep.state.chance.pips = True, [6]
    keep.end_turn()
    assert keep.last(events.Attacked).attacker.kind == "orc"


@pytest.mark.parametrize("spell", ["heal_body", "water_of_healing"])
@pytest.mark.parametrize(("before", "after"), [(1, 5), (6, 8)])
def test_healing_gives_up_to_four(spell, before, after):
    keep = knowing(spell, barbarian="B4")
    keep.state.heroes[1].body = before
    keep.do(CastSpell(spell, "B4"))
    assert keep.state.heroes[1].body == after


def test_rock_skin_gives_two_dice_until_the_hero_is_wounded():
    keep = knowing("rock_skin")
    keep.put("orc", "E4")
    keep.do(CastSpell("rock_skin", "E3"))
    keep.dice("sww wbbb").end_turn()
    assert arms.defence_dice(keep.state, keep.hero) == 4
    keep.dice("sww bbbb").end_turn()
    assert arms.defence_dice(keep.state, keep.hero) == 2


def test_courage_gives_two_dice_until_the_hero_sees_no_monster():
    keep = knowing("courage", barbarian="D4")
    keep.put("orc", "E4")
    keep.do(CastSpell("courage", "D4"))
    keep.end_turn()
    keep.dice("sssss").do(Attack("E4", "D4"))
    assert len(keep.last(events.Attacked).attack) == 5
    keep.end_turn()
    assert keep.state.heroes[1].effects == ()


def test_swift_wind_doubles_the_dice_of_the_next_walk_only():
    keep = knowing("swift_wind", barbarian="B4")
    keep.do(CastSpell("swift_wind", "B4"))
    keep.end_turn()
    assert len(keep.state.turn.dice) == 4
    keep.do(Walk("C4"))
    keep.end_turn()
    keep.end_turn()
    assert len(keep.state.turn.dice) == 2


def test_a_spell_cast_after_the_walk_serves_the_next_one():
    keep = knowing("swift_wind")
    keep.do(Walk("E4"), CastSpell("swift_wind", "E4"))
    keep.end_turn()
    assert len(keep.state.turn.dice) == 4


def test_the_veil_lets_a_hero_pass_monsters():
    keep = knowing("veil_of_mist", wizard="D1", opened=["D1-D2"])
    keep.put("orc", "E1")
    assert "F1" not in keep.reach
    keep.do(CastSpell("veil_of_mist", "D1"))
    assert keep.reach >= {"F1"}
    assert "E1" not in keep.reach


def test_a_hero_passes_through_a_wall_into_a_used_room_and_stops_before_solid_rock():
    keep = knowing("pass_through_rock", wizard="E4")
    keep.do(CastSpell("pass_through_rock", "E4"), PassWall("E4", "F4"))
    assert (keep.hero.square, "I2" in keep.dungeon.seen) == ("F4", True)
    keep.do(PassWall("F4", "F5"))
    assert (keep.hero.square, keep.state.turn.moves) == ("F4", 0)
