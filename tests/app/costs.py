"""Counts what a task costs a person: keys and clicks, and curtains lifted. Typed text is free."""

from contextlib import contextmanager


@contextmanager
def costing_at_most(ui, inputs, hand_overs=0):
    inputs_before, hand_overs_before = ui.inputs, ui.hand_overs
    yield ui
    assert 0 < ui.inputs - inputs_before <= inputs
    assert ui.hand_overs - hand_overs_before <= hand_overs
