import pytest

from game import IllegalAction
from tests.rules.john.games import do, playing


def guess(table, who, about, text):
    return do(table, "guess", by=who, who=who, about=about, text=text)


def guesses(table, who, viewer="gm"):
    held = table.view(viewer).characters[who].guesses
    return held and [(each.about, each.text, each.right) for each in held]


def test_a_voice_holds_one_guess_about_each_other_and_may_change_or_drop_it():
    table = guess(
        guess(guess(playing(), "ann", "cy", "Cake"), "ann", "bo", "Cars"), "ann", "bo", "Boats"
    )
    assert guesses(table, "ann", "ann") == [("bo", "Boats", None), ("cy", "Cake", None)]
    assert guesses(guess(table, "ann", "cy", " "), "ann", "ann") == [("bo", "Boats", None)]


def test_nobody_else_can_tell_that_a_guess_was_made():
    quiet, busy = playing(), guess(playing(), "ann", "bo", "Boats")
    for viewer in ("public", "bo", "cy"):
        assert (busy.view(viewer), busy.log(viewer)) == (quiet.view(viewer), quiet.log(viewer))


@pytest.mark.parametrize(
    ("by", "about", "text", "cause"),
    [
        ("ann", "ann", "Dogs", "its own"),
        ("ann", "zed", "Dogs", "nobody called"),
        ("ann", "bo", "", "blank"),
        ("bo", "cy", "Dogs", "only act for itself"),
    ],
)
def test_a_guess_is_ones_own_and_about_somebody_else(by, about, text, cause):
    with pytest.raises(IllegalAction, match=cause):
        do(playing(), "guess", by=by, who="ann", about=about, text=text)


def test_guesses_are_sealed_when_the_game_ends_and_judged_only_then():
    table = guess(playing(), "ann", "bo", "Boats")
    with pytest.raises(IllegalAction, match="once the game is over"):
        do(table, "judge_guess", who="ann", about="bo")
    with pytest.raises(IllegalAction, match="sealed"):
        guess(do(table, "end"), "ann", "bo", "Cars")
    with pytest.raises(IllegalAction, match="no such guess"):
        do(table, "judge_guess", who="ann", about="cy")


def test_a_ruling_before_the_reveal_is_the_gms_secret_and_then_scores():
    table = do(guess(playing(guess_points=2), "ann", "bo", "Boats"), "end")
    before = table.view("ann"), table.log("ann")
    do(table, "judge_guess", who="ann", about="bo")
    assert (table.view("ann"), table.log("ann")) == before
    view = do(table, "reveal").view()
    assert (view.characters["ann"].score, view.winners) == (2, ("ann",))


@pytest.mark.parametrize(("points", "winners"), [(0, ("bo",)), (1, ("ann", "bo")), (3, ("ann",))])
def test_a_ruling_after_the_reveal_can_change_the_winner_and_be_taken_back(points, winners):
    table = do(guess(playing(guess_points=points), "ann", "bo", "Boats"), "complete", who="bo")
    do(do(table, "end"), "reveal")
    assert guesses(table, "ann", "public") == [("bo", "Boats", False)]
    assert do(table, "judge_guess", who="ann", about="bo").view().winners == winners
    assert do(table, "judge_guess", who="ann", about="bo", right=False).view().winners == ("bo",)


def test_a_right_guess_does_not_lift_the_bar_on_johns_killer():
    table = do(do(guess(playing(guess_points=3), "ann", "bo", "Boats"), "kill"), "reveal")
    assert do(table, "judge_guess", who="ann", about="bo").view().winners == ()


def test_guesses_about_a_removed_voice_go_with_it():
    assert guesses(do(guess(playing(), "ann", "bo", "Boats"), "remove", who="bo"), "ann") == ()
