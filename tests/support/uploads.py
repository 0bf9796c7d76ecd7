"""Sending a command with a file."""

from tests.support.people import COMMAND


async def upload(user, path, data, *, filename="file.toml", option="file", size=None, **values):
    """`size` is what Discord declares, if not the true one. With `data` None the download fails."""
    discord, number = user.discord, user.discord.snowflake()
    if data is not None:
        discord.attachments[number] = data.encode() if isinstance(data, str) else data
    url = f"http://{discord.origin}/attachments/{number}"
    size = len(discord.attachments.get(number, b"")) if size is None else size
    attachment = {"id": str(number), "filename": filename, "size": size, "url": url, "proxy_url": url}
    invocation = user._invocation(path, {option: str(number), **values})
    invocation["resolved"]["attachments"] = {str(number): attachment}
    return await user._send(COMMAND, invocation)
