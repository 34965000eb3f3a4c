"""Plays the real game by posted keys, and keeps the manual's pictures and the README's animation.

Run from the checkout: python -m scripts.record
"""

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.app.launch import play_alone, play_ready_made
from game.app.loop import App
from game.ui.toolkit import background

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
WINDOW = (1280, 720)
FILM = (960, 540)
FRAME_SECONDS = 0.06


def _picture_of(window: pygame.Window) -> Image.Image:
    surface = window.get_surface()
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


class Camera:
    def __init__(self) -> None:
        self.app = App(WINDOW)
        self.app.recovers_from_errors = False
        self.app.shell.motion.idle.lively_seconds = 0  # weather would triple the film's size
        self.is_filming = False
        self._frames: list[Image.Image] = []

    def play(self, script: str) -> None:
        """Key names, and pauses in seconds, as in "space 1.5 s"."""
        for word in script.split():
            if "." in word:
                self._pause(float(word))
                continue
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=pygame.key.key_code(word), mod=0))
            self._step(0)

    def _step(self, seconds: float) -> None:
        """The film's clock runs faster than pictures are painted, so it waits for them."""
        self.app.step(seconds)
        while background.wait() or self.app.shell.motion.allowance.was_overrun:
            self.app.step(0)

    def _pause(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME_SECONDS)):
            self._step(FRAME_SECONDS)
            if self.is_filming:
                self._frames.append(_picture_of(self.app.window).resize(FILM))

    def keep(self, name: str, window: pygame.Window | None = None) -> None:
        picture = _picture_of(window or self.app.window)
        palette = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2)
        picture.quantize(palette=palette).save(PICTURES / f"{name}.png")  # dithered, for the skies

    def keep_film(self, name: str) -> None:
        # With one palette throughout, a frame stores only what moved.
        samples = self._frames[::12]
        strip = Image.new("RGB", (FILM[0], FILM[1] * len(samples)))
        for number, frame in enumerate(samples):
            strip.paste(frame, (0, FILM[1] * number))
        palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=50)
        first, *rest = (
            frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self._frames
        )
        first.save(
            PICTURES / f"{name}.gif",
            save_all=True,
            append_images=rest,
            duration=FRAME_SECONDS * 1000,
            loop=0,
        )


def _john(camera: Camera) -> None:
    shell = camera.app.shell
    play_ready_made(shell, "john", seed=3, bids="unseen")
    camera.play("space 0.6 space 0.6 1 return 2 return 0.6")
    camera.is_filming = True
    camera.play("0.9 0 return 0.9 4 return 2.2 s 0.4 1 0.6 space 2.6")
    camera.is_filming = False
    camera.keep("john")
    shell.displays.open_tv(WINDOW)
    camera.play("0.6 space 2 c 1.0")
    assert shell.displays.tv
    camera.keep("console")
    camera.keep("tv", shell.displays.tv.window)
    shell.displays.close_tv()


def _ladder(camera: Camera) -> None:
    play_ready_made(camera.app.shell, "ladder", seed=2)
    camera.play("c 1 2 return 0.6 space 3 v 0.6 space a 2 p 0.6")
    camera.is_filming = True
    camera.play("space 3.6")
    camera.is_filming = False
    camera.keep("ladder")


def _willpower(camera: Camera) -> None:
    play_ready_made(camera.app.shell, "willpower", seed=2)
    camera.is_filming = True
    camera.play("a 0.7 + 0.7 space 2.8")
    camera.is_filming = False
    camera.keep("willpower")
    camera.play("m o f8 1.0")
    camera.keep("portraits")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", WILLS_HOME=home)
        PICTURES.mkdir(exist_ok=True)
        camera = Camera()
        camera.play("1 1.0")
        camera.keep("lobby")
        for scene in (_john, _ladder, _willpower):
            scene(camera)
        play_alone(camera.app.shell, "john", seed=4)
        camera.play("1.0 space 2.0")
        camera.keep("solo")
        camera.keep_film("play")
        camera.app.close()


if __name__ == "__main__":
    main()
