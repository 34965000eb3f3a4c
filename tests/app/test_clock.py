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
