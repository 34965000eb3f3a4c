"""Phones without a browser: real sockets on loopback that keep every message they are sent."""

import asyncio
import json
import os
import secrets
import socket
import struct
import time
from threading import Thread

import aiohttp

from game.phones.phones import Phones
from game.systems.registry import manifest_for

LOOPBACK = "127.0.0.1"
PATIENCE = 30


def wait_until(condition, step, pause=0.002):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        step()
        time.sleep(pause)
    return found


def _any_value(field, rng):
    if field["kind"] == "amount":
        return rng.randint(field["low"], min(field["high"], field["low"] + 3))
    if field["kind"] == "text":
        return rng.choice(["", "3", "<b>Words</b>"])
    values = [option["value"] for option in field["options"]]
    return rng.sample(values, min(len(values), rng.randint(1, 2) if field["many"] else 1))


class Room:
    """A table, its server, and a thread for the handsets. The test's own thread ticks."""

    def __init__(self, table, port=0, phones=None):
        self.table = table
        game = manifest_for(table.system.key)
        self.phones = phones or Phones(table, game.presenter(), LOOPBACK, port, cover=game.cover)
        self.step = self.phones.tick  # or a turn of the window that serves them
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.session = self.run(self._open_session())

    async def _open_session(self):
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))

    async def _hang_up(self):
        await self.session.close()
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()

    def run(self, work):
        async def awaited():
            return await work

        return asyncio.run_coroutine_threadsafe(awaited(), self._loop).result(PATIENCE)

    def until(self, condition):
        return wait_until(condition, self.step)

    def get(self, path, **headers):
        async def fetch():
            async with self.session.get(self.phones.url + path, headers=headers) as response:
                return response.status, response.headers, await response.read()

        return self.run(fetch())

    def socket(self, origin=...):
        origin = self.phones.url.rstrip("/") if origin is ... else origin
        return self.run(self.session.ws_connect(self.phones.url + "socket", origin=origin))

    def arrive(self, token=None):
        handset = Handset(self, token)
        handset.send({"say": "hello", "token": handset.token})
        self.until(lambda: handset.screen)
        return handset

    def let_in(self):
        self.phones.let_in(self.until(lambda: self.phones.knocks)[0])

    def seat(self, who):
        handset = self.arrive()
        handset.ask_for(self.table.view().cast[who].label)
        self.let_in()
        handset.catch_up()
        return handset

    def pair(self):
        """The GM's phone."""
        self.phones.pairing.offer()
        return self.arrive().pair(self.phones.pairing.code)

    def close(self):
        if self._loop.is_closed():
            return
        self.phones.close()
        self.run(self._hang_up())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        self.table.close()


class Handset:
    def __init__(self, room, token=None):
        self.room, self.token = room, token or secrets.token_hex(32)
        self.heard = []  # as sent, pings apart
        self.screen = self.screen_came = self.close_code = None
        self._pings = 0
        self._socket = room.socket()
        room.run(self._start())

    async def _start(self):
        self._listening = asyncio.create_task(self._listen())

    async def _listen(self):
        while (frame := await self._socket.receive()).type is aiohttp.WSMsgType.TEXT:
            message = json.loads(frame.data)
            if message["say"] == "ping":
                self._pings += 1
                continue
            if message["say"] in ("lobby", "waiting", "hand", "gm"):
                self.screen, self.screen_came = message, time.perf_counter()
            self.heard.append(frame.data)
        closed_properly = frame.type is aiohttp.WSMsgType.CLOSE
        self.close_code = frame.data if closed_properly else aiohttp.WSCloseCode.ABNORMAL_CLOSURE

    def send(self, message):
        if isinstance(message, bytes):
            return self.room.run(self._socket.send_bytes(message))
        text = message if isinstance(message, str) else json.dumps(message)
        return self.room.run(self._socket.send_str(text))

    def hang_up(self):
        self.room.run(self._socket.close())

    def _ping(self):
        before = self._pings
        self.send({"say": "ping"})
        self.room.until(lambda: self._pings > before)

    def catch_up(self):
        """A ping comes back after everything that was sent before it, in either direction."""
        self._ping()
        self.room.step()
        self._ping()
        return self

    def said(self, kind):
        return [message for message in map(json.loads, self.heard) if message["say"] == kind]

    @property
    def refusals(self):
        return [message["why"] for message in self.said("refused")]

    def offer(self, place):
        offers = [*self.screen["offers"], *self.screen.get("more_offers", ())]
        return next((offer for offer in offers if offer["place"] == place), None)

    @property
    def question(self):
        return self.catch_up().offer("question")

    def answer(self, offer, **values):
        self.send({"say": "answer", "prompt": offer["id"], "values": values})
        self.catch_up()

    def pair(self, code):
        self.send({"say": "pair", "code": code})
        return self.catch_up()

    def button(self, label, who=""):
        """One of the GM's, which may be on that character's sheet."""
        offers = [each for each in self.screen["offers"] if f" {who}" in f" {each['place']}"]
        found = [each for each in offers if each["label"] == label]
        assert found, f"no {label!r} among {[each['label'] for each in offers]}"
        return found[0]

    def tap(self, label, who="", /, other=False, **values):
        """Presses it, and leaves the rest of its form as the page would start it."""
        offer = self.catch_up().button(label, who)
        for field in offer["form"]["fields"]:
            values.setdefault(
                field["key"], field["low"] if field["start"] is None else field["start"]
            )
        self.send({"say": "answer", "prompt": offer["id"], "values": values, "other": other})
        return self.catch_up()

    def any_answer(self, rng):
        """An offer, and values that fit it. A button that every sheet has is no likelier."""
        offers = self.screen["offers"]
        label = rng.choice(sorted({offer["label"] for offer in offers}))
        offer = rng.choice([each for each in offers if each["label"] == label])
        return offer, {field["key"]: _any_value(field, rng) for field in offer["form"]["fields"]}

    def weigh(self, offer, **values):
        self.send({"say": "weigh", "prompt": offer["id"], "values": values})
        return self.catch_up().said("weighed")[-1]["forecast"]

    def ask_for(self, label):
        (seat,) = (seat for seat in self.screen["seats"] if seat["label"] == label)
        self.answer({"id": seat["prompt"]})


def drop_connections(port, count=30):
    """As phones do that leave the Wi-Fi: each is reset, before the server can take it."""
    no_lingering = struct.pack("hh" if os.name == "nt" else "ii", 1, 0)
    for _ in range(count):
        with socket.create_connection((LOOPBACK, port), PATIENCE) as dropped:
            dropped.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_lingering)
