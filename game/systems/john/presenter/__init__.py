"""What each viewer of Everyone is John is told and asked."""

from game.presentation.presenter import DealIn, Presenter
from game.rules.john.actions import Complete
from game.rules.john.view import JohnView
from game.systems.john.dealing import deal_in
from game.systems.john.presenter.figures import figure
from game.systems.john.presenter.finale import finale
from game.systems.john.presenter.gm_phone import GM_PART
from game.systems.john.presenter.headlines import headline
from game.systems.john.presenter.headlines import result_headline as result_headline
from game.systems.john.presenter.questions import blank_sheet, newcomer, questions
from game.systems.john.presenter.sheet import card, sheet_rows, standing
from game.systems.john.presenter.sounds import sound_delay, sound_for, throw_pauses
from game.systems.john.waking import USUAL_PLACE, is_dealt_title

PRESENTER = Presenter[JohnView](
    is_player=lambda view, who: True,
    headline=headline,
    card=card,
    figure=figure,
    sheet_rows=sheet_rows,
    sound_for=sound_for,
    throw_pauses=throw_pauses,
    sound_delay=sound_delay,
    ending_sound=lambda mood: f"john/{mood}",
    questions=questions,
    blank_sheet=blank_sheet,
    newcomer=newcomer,
    deal_in=DealIn("Deal me a Voice", "Until John wakes, you get three to choose from.", deal_in),
    standing=standing,
    grant=lambda view, who, claim: Complete(
        who, had_control=not claim.is_silent, which=claim.which
    ),
    finale=finale,
    settled_will=lambda voice: None if voice.hand else voice.will,
    gm=GM_PART,
    usual_place=lambda view: USUAL_PLACE,
    is_dealt_title=is_dealt_title,
)
