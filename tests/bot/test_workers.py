"""The real pool, with real processes."""

import asyncio
import os
import signal
import time
from pathlib import Path

import pytest

from bot import workers
from bot.refusal import Refusal
from bot.workers import OverLimit, WorkerCrashed, Workers


@pytest.fixture
async def pool():
    async with Workers(2) as pool:
        yield pool


async def test_a_job_runs_in_another_process_that_stays_for_the_next(pool):
    assert os.getpid() != await pool.run(os.getpid) == await pool.run(os.getpid)


async def test_a_jobs_error_reaches_its_caller_with_the_workers_traceback(pool):
    with pytest.raises(Refusal, match="stale") as raised:
        await pool.run(
            exec, "from bot.refusal import Refusal; print('noise'); raise Refusal('stale', most=3)"
        )
    assert raised.value.details == {"most": 3}
    assert "Traceback" in raised.value.__notes__[0]


async def test_work_that_takes_too_long_or_too_much_is_stopped_and_the_pool_goes_on(pool):
    with pytest.raises(OverLimit):
        await pool.run(time.sleep, 60, seconds=0.05)
    with pytest.raises(OverLimit):
        await pool.run(bytearray, 2 * workers.MOST_BYTES, seconds=30)
    assert await pool.run(abs, -1, seconds=30) == 1


async def test_a_worker_that_dies_in_a_job_is_replaced_and_the_job_is_tried_again(pool, tmp_path):
    dies_once = f"import os; p = {str(tmp_path / 'died')!r}; os.path.exists(p) or (os.mkdir(p), os._exit(9))"
    await pool.run(exec, dies_once)
    assert (tmp_path / "died").exists()


async def test_a_worker_that_died_while_idle_costs_no_job(pool):
    os.kill(first := await pool.run(os.getpid), signal.SIGKILL)
    assert await pool.run(os.getpid) != first


async def test_a_job_that_kills_every_worker_is_a_crash_and_not_too_slow(pool):
    with pytest.raises(WorkerCrashed):
        await pool.run(os._exit, 1, seconds=30)


async def test_slow_jobs_leave_a_worker_for_clicks(pool, monkeypatch):
    monkeypatch.setattr(workers, "PATIENCE", 60)
    slow = [asyncio.create_task(pool.run(time.sleep, 60, seconds=60)) for _ in range(3)]
    await asyncio.sleep(0)
    async with asyncio.timeout(30):
        assert await pool.run(abs, -1) == 1
    for task in slow:
        task.cancel()
    await asyncio.wait(slow)


async def test_a_lengthy_job_keeps_no_slow_one_waiting_and_its_process_ends_with_it(pool):
    lengthy = asyncio.create_task(pool.run(time.sleep, 60, seconds=60, lengthy=True))
    await asyncio.sleep(0)
    async with asyncio.timeout(30):
        assert await pool.run(abs, -1, seconds=30) == 1
    lengthy.cancel()
    await asyncio.wait([lengthy])
    with pytest.raises(ProcessLookupError):
        os.kill(await pool.run(os.getpid, seconds=30, lengthy=True), 0)


async def test_the_answer_of_a_cancelled_job_does_not_reach_the_next(pool):
    await pool.run(abs, 0)
    with pytest.raises(TimeoutError):
        async with asyncio.timeout(0.05):
            await pool.run(time.sleep, 0.5)
    assert await pool.run(abs, -2) == 2


async def test_a_hosts_own_files_in_the_working_directory_are_not_run(pool):
    for name in ("bot.py", "random.py", "pickle.py"):
        Path(name).write_text("open('ran', 'w'); raise SystemExit(1)")
    assert await pool.run(abs, -3) == 3
    assert not Path("ran").exists()


async def test_one_worker_paints_everything_and_helps_out_only_when_the_others_stay_busy(pool, monkeypatch):
    (painter,) = set(await asyncio.gather(*(pool.run(os.getpid, paints=True) for _ in range(3))))
    with monkeypatch.context() as patch:
        patch.setattr(workers, "PATIENCE", 30)
        (other,) = set(await asyncio.gather(pool.run(os.getpid), pool.run(os.getpid)))
    assert await asyncio.gather(*(pool.run(os.getpid, seconds=30) for _ in range(2))) == [other] * 2
    busy = asyncio.create_task(pool.run(time.sleep, 60))
    await asyncio.sleep(0)
    assert other != painter == await pool.run(os.getpid)
    busy.cancel()
    await asyncio.wait([busy])


async def test_the_painter_goes_on_to_its_next_job_while_the_event_loop_is_busy(pool, tmp_path):
    await pool.run(abs, 0, paints=True)
    both = asyncio.gather(*(pool.run(os.mkdir, tmp_path / name, paints=True) for name in "ab"))
    await asyncio.sleep(0)
    wait_without_the_loop((tmp_path / "b").exists)
    assert await both == [None, None]


async def test_pictures_are_painted_in_order_but_a_clicks_second_does_not_queue_again(pool):
    done = []

    async def paint(name, times):
        for _ in range(times):
            done.append(await pool.run(str, name, paints=True))

    await asyncio.gather(paint("a", 2), *(paint(name, 1) for name in "bcdefgh"))
    assert [name for name in done if name != "a"] == list("bcdefgh")
    assert done[:5].count("a") == 2


async def test_a_job_that_kills_the_painter_takes_no_other_with_it(pool):
    jobs = (abs, -1), (os._exit, 1), (abs, -2), (abs, -3)
    answers = await asyncio.gather(*(pool.run(*job, paints=True) for job in jobs), return_exceptions=True)
    assert isinstance(answers.pop(1), WorkerCrashed)
    assert answers == [1, 2, 3]


@pytest.mark.parametrize("cancelled", [0, 1, 2])
async def test_a_cancelled_picture_leaves_each_of_the_others_its_own_answer(pool, caplog, cancelled):
    await pool.run(abs, 0, paints=True)
    jobs = [asyncio.create_task(pool.run(abs, -number, paints=True)) for number in range(4)]
    await asyncio.sleep(0)
    jobs.pop(cancelled).cancel()
    assert await asyncio.gather(*jobs) == [number for number in range(4) if number != cancelled]
    assert "died" not in caplog.text


def wait_without_the_loop(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
