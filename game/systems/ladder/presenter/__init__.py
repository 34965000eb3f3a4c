"""What one viewer of Fight or Persuade is told and asked."""

from game.presentation.presenter import Presenter
from game.rules.ladder.view import LadderView
from game.systems.ladder.presenter import (
    gm_phone,
    headline,
    questions,
    sessions,
    sheet,
    sounds,
    telling,
)

result_headline = headline.result_headline

PRESENTER = Presenter[LadderView](
    is_player=lambda view, who: not view.characters[who].npc,
    headline=headline.headline,
    card=sheet.card,
    sheet_rows=sheet.sheet_rows,
    sound_for=sounds.sound_for,
    sound_delay=telling.sound_delay,
    ending_sound=lambda mood: f"ladder/{mood}",
    questions=questions.questions,
    gm=gm_phone.GM_PART,
    blank_sheet=lambda view: questions.BLANK_SHEET,
    newcomer=questions.newcomer,
    sessions=sessions.SESSIONS,
    usual_place=lambda view: "docks",
)
