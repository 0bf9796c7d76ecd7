import asyncio

from bot.store import Store


async def test_work_under_way_passes_new_work_but_does_not_shut_it_out(tmp_path):
    written = []

    async def write(name, times):
        for _ in range(times):
            async with store.write():
                written.append(name)

    async with Store.open(tmp_path / "castellan.db") as store:
        await asyncio.gather(write("a", 3), *(write(name, 1) for name in "bcde"))
    assert "".join(written) == "aabacde"
