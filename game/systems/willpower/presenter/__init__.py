"""What one viewer of Willpower is told and asked."""

from game.presentation.presenter import Presenter
from game.rules.willpower.view import WillpowerView
from game.systems.willpower.content import willpower_content
from game.systems.willpower.presenter import (
    gm_phone,
    headline,
    maps,
    questions,
    sessions,
    sheet,
    sounds,
)

PRESENTER = Presenter[WillpowerView](
    is_player=lambda view, who: not view.characters[who].npc,
    headline=headline.headline,
    console_headline=headline.console_headline,
    card=sheet.card,
    sheet_rows=sheet.sheet_rows,
    sound_for=sounds.sound_for,
    sound_delay=sounds.sound_delay,
    ending_sound=lambda mood: f"willpower/{mood}",
    questions=questions.questions,
    gm=gm_phone.GM_PART,
    blank_sheet=questions.blank_sheet,
    newcomer=questions.newcomer,
    sessions=sessions.SESSIONS,
    usual_place=lambda view: willpower_content().place_of(view.world.name),
    standing=sheet.standing,
    map=maps.seen_map,
    underlay=maps.underlay,
)
