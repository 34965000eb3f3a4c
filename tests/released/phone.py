"""One phone on a real socket, which follows a recorded conversation."""

import asyncio

import aiohttp

PATIENCE = 30
# What a client acts on. Of anything else only the key and the type count, so wording may change.
EXACT = {"say", "place", "kind", "key", "value", "low", "high", "many", "lines", "letters"}
EXACT |= {"secret", "has_forecast", "allowed", "share", "seat", "will", "most_will", "claims"}
ORDERED = {"offers", "fields", "options", "seats", "others", "chances"}


def structure(value, path="", key=""):
    """A message as a set of facts, such as `/me/will = 7` and `/log/*/text: str`."""
    if isinstance(value, dict):
        return {fact for name in value for fact in structure(value[name], f"{path}/{name}", name)}
    if isinstance(value, list):
        facts = {f"{path}: list of {len(value)}" if key in ORDERED else f"{path}: list"}
        for at, item in enumerate(value):
            facts |= structure(item, f"{path}/{at if key in ORDERED else '*'}")
        return facts
    is_exact = key in EXACT and "*" not in path
    return {f"{path} = {value!r}" if is_exact else f"{path}: {type(value).__name__}"}


class Phone:
    def __init__(self, server, session):
        self._server, self._session = server, session
        self._socket = self.screen = None

    async def take(self, step):
        """The messages that come of one step."""
        if "gm" in step:
            self._server.table.act(step["gm"])
        elif "host" in step:
            getattr(self._server, step["host"])()
        else:
            await self._send(step)
        return await self._catch_up()

    async def _send(self, step):
        message = step["send"]
        if message["say"] == "hello":
            url = self._server.url
            self._socket = await self._session.ws_connect(f"{url}socket", origin=url.rstrip("/"))
        if "offer" in step:
            message = {**message, "prompt": self.screen["offers"][step["offer"]]["id"]}
        if "seat" in step:
            message = {**message, "prompt": self.screen["seats"][step["seat"]]["prompt"]}
        await self._socket.send_json(message)
        while not self._server.tick():
            await asyncio.sleep(0.001)

    async def _catch_up(self):
        """A ping comes back after everything that was sent before it."""
        await self._socket.send_json({"say": "ping"})
        heard = []
        while (message := await self._socket.receive_json())["say"] != "ping":
            heard.append(message)
            if message["say"] in ("lobby", "waiting", "hand"):
                self.screen = message
        return heard


def converse(server, steps):
    """What a phone hears at each step."""

    async def follow():
        async with asyncio.timeout(PATIENCE), aiohttp.ClientSession() as session:
            phone = Phone(server, session)
            return [await phone.take(step) for step in steps]

    return asyncio.run(follow())


def fetch(server, path, headers):
    async def get():
        async with (
            asyncio.timeout(PATIENCE),
            aiohttp.ClientSession() as session,
            session.get(server.url + path, headers=headers) as response,
        ):
            return [response.status, response.content_type]

    return asyncio.run(get())
