import random

import pytest
from PIL import Image

from render import cache
from render.cache import Shelf, cached


@pytest.fixture
def noise(monkeypatch):
    """Draws sprites of 40 KB, and notes each. Two fit the ready shelf, and five the packed one."""
    monkeypatch.setattr(cache, "_ready", Shelf(100_000))
    monkeypatch.setattr(cache, "_packed", Shelf(220_000))

    @cached
    def draw(seed):
        draw.drawn.append(seed)
        return Image.frombytes("RGBA", (100, 100), random.Random(seed).randbytes(40_000))

    draw.drawn = []
    return draw


def test_a_sprite_that_left_the_ready_shelf_comes_back_unchanged_without_being_drawn(noise):
    first = noise(0)
    assert noise(0) is first
    noise(1), noise(2)
    assert noise(0) is not first
    assert (noise(0), noise.drawn) == (first, [0, 1, 2])


def test_the_shelves_keep_to_their_room_and_keep_what_is_in_use(noise):
    for seed in range(1, 20):
        noise(0), noise(seed)
        assert 0 < cache._ready.filled <= 100_000
        assert 0 < cache._packed.filled <= 220_000
    noise(1)
    assert noise.drawn == [*range(20), 1]


def test_a_cleared_function_draws_again(noise):
    noise(0)
    noise.cache_clear()
    noise(0)
    assert noise.drawn == [0, 0]
