from itertools import count


def test_frames_are_timed_by_the_fine_clock(ui, monkeypatch):
    """On Windows, time.monotonic stands still for 16 ms at a time."""
    passed = []

    def step(seconds):
        passed.append(seconds)
        ui.shell.is_running = len(passed) < 3

    with monkeypatch.context() as patched:
        patched.setattr("time.perf_counter", count(0, 0.25).__next__)
        patched.setattr("signal.signal", lambda *_: None)
        patched.setattr(ui.app, "step", step)
        patched.setattr(ui.app, "close", lambda: None)
        ui.app.run()
    assert passed == [0.25] * 3


class Pacer:
    """Counts the ticks of one pause, and lets something happen during the second."""

    def __init__(self, meanwhile):
        self.ticks, self.meanwhile = 0, meanwhile

    def tick(self, rate):
        self.ticks += 1
        if self.ticks == 2:
            self.meanwhile()


def ticks_of_a_pause(ui, meanwhile=lambda: None):
    ui.app._pause(pacer := Pacer(meanwhile))
    return pacer.ticks


def test_a_table_that_has_long_been_still_dozes_until_the_next_input(ui):
    assert ticks_of_a_pause(ui.play("john").settle()) == 1
    assert ticks_of_a_pause(ui.wait(6)) == 6
    assert ticks_of_a_pause(ui, lambda: ui.key_down("Space")) == 2
    assert ui.wait(0).view().phase == "bidding"
