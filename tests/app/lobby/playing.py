"""Through the lobby and John's gathering, as people would go."""

FRIENDS = ["Ann", "Bo", "Cy", "Dee", "Eli"]


def write(ui, *lines):
    for line in lines:
        ui.type(line).press("Enter")
    return ui


def name_players(ui, names):
    return write(ui.press("N"), *names)


def choose_all(ui, card="2"):
    """Ends at the gathering."""
    while ui.is_covered and not ui.sees("Back to the table"):
        ui.lift().press(card)
    return ui.lift()


def dealt(ui, names):
    return choose_all(name_players(ui.press("1"), names).press("Enter"))


def finish(ui, *winners):
    """From the gathering to the finale's last step."""
    ui.press("Enter")
    for who in winners:
        ui.table.act({"do": "complete", "who": who})
    ui.table.act({"do": "end"})
    ui.table.act({"do": "reveal"})
    while ui.wait(0).table.is_revealing:
        ui.press("Space")
    return ui.settle()
