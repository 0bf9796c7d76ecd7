"""Two pieces of our own, each against the library call that would replace it.

Each is judged by a whole job that it is part of, and stays only while it saves a tenth of that job.
"""

import io
import tracemalloc
from statistics import median

from fluent.runtime import FluentBundle, FluentResource
from PIL import Image

import render
from bot.locales import LANGUAGES, sources
from bot.locales.bundle import LazyBundle
from render import press
from render.painter import paint
from rules import GAMES
from tests.benchmarks.bench_picture import late_turns
from tests.benchmarks.report import Row, timed

WORTHWHILE = 0.9
MESSAGES_SAID = 300
"""In each language."""


def measure():
    yield from png_writer()
    yield from fluent_loader()


def png_writer():
    """Late pictures with warm sprites, against full colour and Pillow's writer at its quickest."""
    ours, theirs = [], []
    for game in GAMES.values():
        for view, captions in late_turns(game, "bench"):
            for runs, draw in ((ours, stamped), (theirs, painted)):
                draw(view, captions)
                runs.append(timed(draw, view, captions))
    times = [1000 * median(seconds for seconds, _ in runs) for runs in (ours, theirs)]
    sizes = [median(len(data) for _, data in runs) / 1000 for runs in (ours, theirs)]
    yield Row("Picture, our press to Pillow's writer", times[0], "ms", "at most", WORTHWHILE, times[1])
    yield Row("Its file", sizes[0], "KB", baseline=sizes[1])


def stamped(view, captions):
    press.STRIPS.clear()
    press.MAPS.clear()
    return render.draw(view, captions).data


def painted(view, captions):
    image = paint(render.compose(view, captions)).quantize(256, Image.Quantize.FASTOCTREE)
    image.save(file := io.BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def fluent_loader():
    """Loading every language and looking up some of its messages, against parsing the files whole."""
    texts = {language: list(sources(language).values()) for language in LANGUAGES}
    lines = (line for text in texts["en"] for line in text.splitlines())
    keys = [line.partition(" =")[0] for line in lines if line[:1].isalpha()]
    said = keys[:: len(keys) // MESSAGES_SAID]

    def load(make):
        bundles = [make([language], files) for language, files in texts.items()]
        assert all(bundle.get_message(key) for bundle in bundles for key in said)
        return bundles

    ours, theirs = (1000 * timed(load, make)[0] for make in (LazyBundle, whole_bundle))
    yield Row("Six languages, on demand to whole", ours, "ms", "at most", WORTHWHILE, theirs)
    ours, theirs = (megabytes(load, make) for make in (LazyBundle, whole_bundle))
    yield Row("Their memory", ours, "MB", baseline=theirs)


def whole_bundle(locales, files):
    bundle = FluentBundle(locales, use_isolating=False)
    for text in files:
        bundle.add_resource(FluentResource(text))
    return bundle


def megabytes(work, *arguments):
    tracemalloc.start()
    kept = work(*arguments)
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del kept
    return size / 1e6
