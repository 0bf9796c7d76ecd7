import io
import zlib
from operator import methodcaller

import pytest
from PIL import Image, ImageChops

import render
from render import painter, press
from render.gallery import Gallery
from render.layout import Layout, fitted
from render.painter import Stage, paint
from render.png import png_of, stripe_of
from render.scene import Drawing, Text, scene_of
from render.shapes import box, meaning, plate, space, stacked
from render.theme import BLOOD, GOLD
from rules import GAMES, Setup
from tests.support.playing import last_position


def board(hero_at, height=100):
    top, layout = Layout(100, 20), Layout(200, height)
    layout.put(meaning("trail", box(10, 10, GOLD)), (100, 50))
    layout.put(meaning("chasm", box(10, 10, GOLD)), (300, 50))
    layout.put(plate(20, 20, BLOOD), hero_at, piece="hero:0")
    return scene_of(top.band("header"), layout.band("map"), palette="karak")


def test_a_scene_lists_only_what_is_in_the_picture():
    scene = board((30, 30))
    assert list(scene.things) == ["trail"]
    assert scene.pieces["hero:0"].centre == (30, 50)


def test_a_frame_with_a_moved_piece_is_the_picture_with_the_piece_there():
    stage = Stage(board((30, 30)), ["hero:0"])
    assert stage.frame({"hero:0": (150, 80)}) == paint(board((150, 60)))
    assert stage.frame({}) == paint(board((30, 30)))


@pytest.mark.parametrize(
    ("piece", "initials"),
    [
        ("swamp_hag", "SH"),
        ("yeti", "Ye"),
        ("x", "X"),
        ("a_b_c", "AB"),
        ("城主", ""),
        ("thief", "Th"),
        ("door", "Do"),
    ],
)
def test_a_servers_own_piece_gets_a_generic_drawing_and_its_initials(piece, initials):
    token = Gallery("karak").monster(piece, 80)
    drawing, letters = (part.sprite for part in token.parts)
    assert (type(drawing), drawing.file) == (Drawing, "common/generic_monster")
    assert (type(letters), letters.text, token.thing) == (Text, initials, piece)
    assert painter.draw(token).size == (80, 80)


def test_a_gallery_prefers_its_first_folder_and_falls_back_to_the_common_one():
    files = Gallery("goblin", "karak").files
    assert [files[each] for each in ("curse", "dragon", "life")] == [
        "goblin/curse",
        "karak/dragon",
        "common/life",
    ]
    assert Image.open(io.BytesIO(Gallery("karak").png("dragon"))).size == (128, 128)


def test_a_row_that_is_too_wide_shrinks_into_its_room():
    row = fitted([box(100, 50, GOLD)] * 7, 500, gap=10)
    assert 400 < sum(each.width + 10 for each in row) - 10 <= 500


def test_stripes_join_into_one_sound_stream():
    images = [Image.effect_noise((301, height), 90) for height in (1, 400, 37)]
    data = png_of(
        [stripe_of(*each.size, 9, methodcaller("paste", each.im, (0, 0, *each.size))) for each in images],
        bytes(768),
    )
    lines = zlib.decompress(data[data.index(b"IDAT") + 4 : -16])  # this checks the checksum
    assert lines == b"".join(image.crop((-1, 0, *image.size)).tobytes() for image in images)


@pytest.mark.parametrize("centre", [(150, 150), (20, 290)])
def test_a_large_sprite_is_printed_just_where_it_is_painted(centre):
    layout = Layout(300, 300)
    layout.put(stacked(space(280, 280), plate(200, 240, GOLD, rounding=40)), centre)
    scene = scene_of(layout.band("map"), palette="karak")
    printed = Image.open(io.BytesIO(press.picture_of(scene).data)).convert("RGB")
    differences = ImageChops.difference(printed, paint(scene)).convert("L").histogram()
    assert sum(differences[8:]) < 4 * (200 + 240)  # its soft edge
    assert printed.getpixel(centre) != printed.getpixel((299, 0))


@pytest.mark.parametrize("height", [100, 900])
def test_only_the_bands_that_changed_are_printed_again(monkeypatch, height):
    printed = []
    monkeypatch.setattr(press, "stripe_of", lambda *given: printed.append(given[:2]) or stripe_of(*given))
    press.forget()
    first = press.picture_of(board((30, 30), height))
    assert press.picture_of(board((30, 30), height)) == first
    moved = press.picture_of(board((60, 30), height))
    assert printed == [(200, 20), (200, height), (200, height)]
    before, after = (Image.open(io.BytesIO(each.data)).convert("RGB") for each in (first, moved))
    assert ImageChops.difference(before, after).getbbox() == (20, 40, 70, 60)


def test_a_picture_does_not_depend_on_what_was_drawn_before():
    karak = GAMES["karak"]
    view = karak.view(last_position(karak, 3, "again", rounds=5), None)
    render.draw(karak.view(karak.new(Setup(seats=3, seed="other")), None))
    warm = render.draw(view)
    press.forget()
    assert render.draw(view) == warm


def test_karaks_picture_grows_to_show_a_far_swap():
    karak = GAMES["karak"]
    state = karak.new(Setup(seats=2, seed="far", heroes=("warlock", "thief"), first_seat=0))
    for column in range(1, 20):
        state.heroes[1].tile = state.dungeon.lay("corridor", (column, 0), (0, 1, 2, 3)).number
    view = karak.view(karak.load(karak.dump(state)), None)
    assert "swap" in [action.kind for action in view.actions]
    assert {hero.tile for hero in view.heroes} <= render.compose(view).places.keys()
