from rules.core.squares import SIDES
from rules.karak.dungeon import Dungeon
from rules.karak2.landscape import Design, Landscape


def a_row(length):
    land = Landscape([])
    for column in range(length):
        land.lay(Design("farm", 1), (column, 0), ())
    return land


def test_routes_follow_each_change_of_the_map():
    land = a_row(3)
    assert land.routes(1, 9) == {1: (), 2: (2,), 3: (2, 3)}
    land.lay(Design("farm", 1), (3, 0), ())
    assert list(land.routes(1, 9)) == [1, 2, 3, 4]
    land.change(2, armies=("fire_eaters",))
    assert list(land.routes(1, 9)) == [1, 2]
    assert list(land.routes(1, 9, sneaking=True)) == [1, 2, 3, 4]
    land.change(2, chasms=(0,))
    assert list(land.routes(1, 9, sneaking=True)) == [1, 2]


def test_a_copy_and_its_original_do_not_change_each_other():
    dungeon = Dungeon([])
    dungeon.lay("room", (0, 0), tuple(SIDES))
    twin = dungeon.copy()
    twin.lay("room", (1, 0), tuple(SIDES))
    assert (list(twin.routes(1, 4)), list(dungeon.routes(1, 4))) == ([1, 2], [1])
    assert (dungeon.at((1, 0)), dungeon.neighbours, len(dungeon.unexplored[1])) == (None, {1: ()}, 4)
