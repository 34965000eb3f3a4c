"""Each kind of screen that the GM may have open."""

from contextlib import contextmanager

GM_SCREENS = {
    "table": lambda ui: None,
    "dialog": lambda ui: ui.press("Esc"),
    "private": lambda ui: ui.press("G").lift(),
    "curtain": lambda ui: ui.press("G"),
    "curtain to the table": lambda ui: ui.press("G").lift().press("Esc"),
    "rules": lambda ui: ui.shell.go("rules"),
    "door": lambda ui: ui.press("F7"),
    "console": lambda ui: ui.press("F4").lift(),
}


@contextmanager
def gm_on(ui, screen):
    GM_SCREENS[screen](ui)
    yield ui.wait(0)
    ui.shell.displays.close_tv()
    ui.shell.show_only(ui.shell.stack.scenes[0])
    ui.wait(0)
