"""`castellan` as a process of its own."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"


async def spawn(*arguments, output=asyncio.subprocess.PIPE, errors=None, **environment):
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", *map(str, arguments)),
        env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": "1"} | environment,
        stdin=asyncio.subprocess.PIPE,
        stdout=output,
        stderr=errors or output,
    )


async def finish(*arguments, typed="", **environment):
    """The exit status, the output and the errors."""
    process = await spawn(*arguments, **environment)
    output, errors = await asyncio.wait_for(process.communicate(typed.encode()), 60)
    return process.returncode, output.decode(), errors.decode()


@asynccontextmanager
async def running(*arguments, **environment):
    """It does not outlive a test that fails."""
    process = await spawn(*arguments, **environment)
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()


def aimed_at(discord):
    return {"CASTELLAN_API_URL": discord.api_url, "CASTELLAN_GATEWAY_URL": discord.gateway_url}
