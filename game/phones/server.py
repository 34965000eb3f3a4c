"""The network thread. It never sees the table: messages go into a queue, and bytes come back."""

import asyncio
import socket
from collections import defaultdict, deque
from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from game.files.places import asset, typeface_file
from game.phones import addresses, guards, messages
from game.phones.maps import Served
from game.phones.seating import digest
from game.presentation.cover import Cover
from game.presentation.figure_art import figure_svg
from game.presentation.portrait_art import BUST, CLOSE_UP, portrait_svg

if TYPE_CHECKING:
    from game.files.pictures import Encoded

CONTENT_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
UNSENT_REPLIES = 16
_SEAT_DIGITS = 4


def _page_files(cover: Cover) -> dict[str, tuple[bytes, str]]:
    paths = {path.name: path for path in asset("phone").iterdir() if path.suffix in CONTENT_TYPES}
    identity = cover.identity
    art = {"counter.svg": identity.counter, "cover.svg": cover.art, "ground.svg": identity.ground}
    paths |= {served: asset("art", f"{name}.svg") for served, name in art.items() if name}
    files = {name: (path.read_bytes(), CONTENT_TYPES[path.suffix]) for name, path in paths.items()}
    if identity.typeface:
        files["display.ttf"] = typeface_file(identity.typeface).read_bytes(), "font/ttf"
    return files | {"game.css": (identity.as_css("display.ttf", "ground.svg").encode(), "text/css")}


class Gone:
    """A connection has closed."""


class Link:
    """One open page. The table's thread may call `show` and `reply`, which never wait."""

    def __init__(self, device: str, peer: web.WebSocketResponse) -> None:
        self.device = device
        self.peer = peer
        self.misbehaved = False  # what it still has in the queue is then ignored
        self._loop = asyncio.get_running_loop()
        self._wake = asyncio.Event()
        # A phone that falls behind skips to the newest screen, so nothing piles up for it.
        self._screens: deque[bytes] = deque(maxlen=1)
        self._replies: deque[bytes] = deque(maxlen=UNSENT_REPLIES)

    def show(self, screen: bytes) -> None:
        self._screens.append(screen)
        self._loop.call_soon_threadsafe(self._wake.set)

    def reply(self, message: messages.Message) -> None:
        self._replies.append(messages.encode(message))
        self._loop.call_soon_threadsafe(self._wake.set)

    async def write(self) -> None:
        with suppress(ConnectionError):
            while await self._wake.wait():
                self._wake.clear()
                while unsent := self._screens or self._replies:
                    await self.peer.send_str(unsent.popleft().decode())

    async def expel(self, code: WSCloseCode, why: str) -> None:
        self.misbehaved = True
        with suppress(TimeoutError):
            await asyncio.wait_for(self.peer.close(code=code, message=why.encode()), 1)


class Server:
    def __init__(self, listener: socket.socket, cover: Cover) -> None:
        self.host, self.port = listener.getsockname()
        self.address = f"{self.host}:{self.port}"
        name = addresses.local_name()
        self.named_address = name and f"{name}:{self.port}"
        self.inbox: deque[tuple[Link, messages.ForTable | Gone]] = deque()
        self.pictures: dict[str, Encoded] = {}  # the table's thread replaces it whole
        self.map = Served()  # likewise
        self._making_a_layer = asyncio.Lock()  # one at a time, since a picture takes much memory
        self._links: dict[Link, asyncio.Transport] = {}
        self._requests: dict[str, guards.Allowance] = defaultdict(
            lambda: guards.Allowance(guards.REQUESTS_A_SECOND, guards.REQUEST_BURST)
        )
        self._files, self._figures = _page_files(cover), cover.identity.figures
        # On Windows the default loop stops listening once one connection is aborted.
        self._loop = asyncio.SelectorEventLoop()
        self._stop = asyncio.Event()
        self._thread = Thread(target=self._run, args=(listener,), name="phones", daemon=True)
        self._thread.start()

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stop.set)
            self._thread.join()

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner, listener:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        app = web.Application(client_max_size=guards.MESSAGE_BYTES)
        app.add_routes(
            [
                web.get("/socket", self._socket),
                web.get("/map", self._map),
                web.get("/portrait", self._portrait),
                web.get("/{name:[^/]*}", self._file),
            ]
        )
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2, keepalive_timeout=15)
        await runner.setup()
        await web.SockSite(runner, listener).start()
        await self._stop.wait()
        for transport in self._links.values():
            transport.abort()  # a polite goodbye would wait for the slowest phone
        await runner.cleanup()

    def _check(self, request: web.Request) -> str:
        """Returns whichever of our two addresses was asked for."""
        if not self._requests[request.remote or ""].take():
            raise web.HTTPTooManyRequests(text="Too many requests.")
        # A page from elsewhere could otherwise point a name of its own at this address.
        address = request.headers.get("Host", "").lower()
        if address not in (self.address, self.named_address):
            raise web.HTTPMisdirectedRequest(text=f"Open http://{self.address}/ instead.")
        return address

    async def _file(self, request: web.Request) -> web.Response:
        address = self._check(request)
        name = request.match_info["name"] or "index.html"
        if name not in self._files:
            raise web.HTTPNotFound
        body, kind = self._files[name]
        headers = guards.page_headers(address)
        return web.Response(body=body, content_type=kind, charset="utf-8", headers=headers)

    async def _portrait(self, request: web.Request) -> web.Response:
        address = self._check(request)
        asked, headers = request.query, guards.page_headers(address)
        if picture := self.pictures.get(asked.get("picture", "")):
            body, kind = picture.content, picture.media_type
        elif figure := asked.get("figure", "").strip():
            seat = asked.get("seat", "")
            if not (self._figures and seat.isdecimal() and len(seat) <= _SEAT_DIGITS):
                raise web.HTTPNotFound
            body = figure_svg(self._figures, figure, int(seat)).encode()
            kind = CONTENT_TYPES[".svg"]
        else:
            frame = BUST if "bust" in asked else CLOSE_UP
            body = portrait_svg(asked.get("parts", ""), frame=frame).encode()
            kind = CONTENT_TYPES[".svg"]
        # Or every new screen would fetch every face again.
        headers["Cache-Control"] = "private, max-age=600"
        return web.Response(body=body, content_type=kind, headers=headers)

    async def _map(self, request: web.Request) -> web.Response:
        address = self._check(request)
        token = request.query.get("token", "")
        if not token.isascii() or digest(token) not in self.map.phones:
            raise web.HTTPForbidden(text="The map is for phones that have a seat.")
        async with self._making_a_layer:
            layer = await asyncio.to_thread(self.map.layer, request.query.get("layer", ""))
        if layer is None:
            raise web.HTTPNotFound
        headers = guards.page_headers(address)
        return web.Response(body=layer[0], content_type=layer[1], headers=headers)

    def _check_room(self, device: str) -> None:
        if (
            len(self._links) >= guards.CONNECTIONS
            or sum(link.device == device for link in self._links) >= guards.CONNECTIONS_PER_DEVICE
        ):
            raise web.HTTPTooManyRequests(text="Too many connections.")

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        address = self._check(request)
        if request.headers.get("Origin") != f"http://{address}":
            raise web.HTTPForbidden(text="Only the game's own page may connect.")
        device, transport = request.remote or "", request.transport
        self._check_room(device)
        assert transport
        peer = web.WebSocketResponse(
            max_msg_size=guards.MESSAGE_BYTES,
            compress=False,
            heartbeat=guards.PATIENCE_SECONDS,
            autoping=False,  # so that pings count against the allowance too
        )
        await peer.prepare(request)
        link = Link(device, peer)
        self._links[link] = transport
        writer = asyncio.create_task(link.write())
        try:
            await self._read(link)
        finally:
            writer.cancel()
            del self._links[link]
            self.inbox.append((link, Gone()))
        return peer

    async def _read(self, link: Link) -> None:
        allowance = guards.Allowance(guards.MESSAGES_A_SECOND, guards.MESSAGE_BURST)
        greeted = False
        async for frame in link.peer:
            if frame.type is WSMsgType.ERROR:
                return None  # aiohttp has closed it, as it does for a message that is too big
            if not allowance.take():
                return await link.expel(WSCloseCode.POLICY_VIOLATION, "Too many messages.")
            if frame.type is WSMsgType.PING:
                await link.peer.pong(frame.data)
            if frame.type in (WSMsgType.PING, WSMsgType.PONG):
                continue
            try:
                message = messages.decode(frame.data)
            except (msgspec.DecodeError, UnicodeError, RecursionError):
                link.reply(messages.Refusal("The game cannot read that message."))
                continue
            if isinstance(message, messages.Ping):
                link.reply(message)
            elif greeted == isinstance(message, messages.Hello):
                return await link.expel(WSCloseCode.POLICY_VIOLATION, "Say hello first, once.")
            else:
                greeted = True
                self.inbox.append((link, message))
        return None
