import json
from random import Random

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from game.cli.app import app
from game.cli.contents import contents_of
from game.files.errors import BadFile
from game.story.adventures import paths
from game.story.pages import PLAYER
from game.story.party import PARTY, Party
from game.story.staging import Gauge, staging
from game.story.strategies import careful, hoarder, idle
from game.systems.solo import every_shipped_adventure, resume
from game.table.live import LiveTable
from tests.story.playthrough import begin
from tests.story.samples import RAFT, TOWER, ferry, loaded, next_question, pick, told


def played(folder, *choices, pack=RAFT, path=None):
    referee = begin(loaded(folder, pack), 1, path)
    for words in choices:
        pick(referee, words)
    next_question(referee)
    return referee


def wills(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False).output


def hints(option):
    return [hint.text for hint in option.hints]


@pytest.mark.parametrize(
    ("choices", "ending"),
    [
        (("Gather", "Wait", "Drift"), "afloat"),
        (("Doze", "Wait", "Drift"), "ashore"),
        (("Gather", "Wait", "Push"), "ashore"),
        (("Gather", "Admire"), "wet"),
    ],
)
def test_counters_and_clocks_decide_the_ending(tmp_path, choices, ending):
    assert played(tmp_path, *choices).at.ending == ending


def test_a_counter_opens_a_choice(tmp_path):
    assert [len(played(tmp_path, first).prompt.options) for first in ("Doze", "Gather")] == [2, 3]


def test_a_page_has_its_gauges_faces_and_exchange(tmp_path):
    assert [face.name for face in staging(played(tmp_path)).faces] == ["A gull"]
    last = staging(played(tmp_path, "Gather", "Wait"))
    assert last.gauges == (Gauge("The tide", 1, 2, True), Gauge("Logs", 3, 3, False))
    assert last.exchange == "Exchange 2 of 2"


def test_counts_are_saved_and_undone(tmp_path):
    played(tmp_path, "Gather", path=tmp_path / "raft.wills").table.close()
    referee = resume(LiveTable.copy_of(tmp_path / "raft.wills"))
    assert referee.at.counts == {"tide": 1, "logs": 3}
    referee.undo()
    assert referee.at.counts == {"tide": 0, "logs": 0}


def test_a_choice_shows_only_what_would_count(tmp_path):
    empty, full = (played(tmp_path, first).prompt.options[0] for first in ("Doze", "Gather"))
    assert hints(empty)[2:] == ["Good rope +1", "Win: Logs +1", "Lose: The tide +1"]
    assert hints(full)[2:] == ["Good rope +1", "Lose: The tide +1"]
    assert (empty.can_end, full.can_end) == (False, True)


@pytest.mark.parametrize(
    ("tag", "by", "shown", "bonus"),
    [
        ("sword", 2, ["Steel answers to me +2"], 2),
        ("gamble", 1, ["Luck likes me +1"], 1),
        ("sword", -1, ["Steel answers to me +2", "Wind −1"], 1),
        ("sneak", 2, ["Against: Steel answers to me −1", "Wind +2"], 1),
        ("sneak", -2, ["Against: Steel answers to me −1", "Wind −1"], -2),
    ],
)
def test_willpowers_tags_add_up_to_the_modifier(tmp_path, tag, by, shown, bonus):
    edge = f'tags = ["{tag}"]\nedges = [{{ by = {by}, why = "Wind" }}]\nepic'
    pack = TOWER.replace('tags = ["sneak"]\nepic', edge)
    option = played(tmp_path, pack=pack).prompt.options[1]
    assert (hints(option), option.stakes[0].bonus) == (shown, bonus)


def tags_in(title, scene, **counts):
    """Of each choice, in a shipped adventure that starts there with those counts."""
    (adventure,) = (each for each in every_shipped_adventure() if each.title == title)
    counters = {k: replace(v, start=counts.get(k, v.start)) for k, v in adventure.counters.items()}
    referee = begin(replace(adventure, start=scene, counters=counters), 1)
    options = next_question(referee).options
    return {option.text: [tag.text for tag in option.tags] for option in options}


@pytest.mark.parametrize(
    ("title", "scene", "choice", "tag"),
    [
        ("Two Falls and a Cake", "yard", 0, "Lose or tie: Running late +1"),
        ("High Water", "bridge", 2, "Lose: Costs Father's eel boat"),
        ("Unfit for Habitation", "desk", 2, "Lose: A light wound"),
        ("Signature Required", "yard", 1, "The exit is no win"),
    ],
)
def test_a_choice_warns_of_ties_costs_wounds_and_exits(title, scene, choice, tag):
    assert tag in list(tags_in(title, scene).values())[choice]


def test_a_choice_that_a_counter_opens_says_so():
    tags = tags_in("High Water", "blade, exchange 3", gate=5)
    assert tags["Stand still, and let the night's work tell"] == ["Earned: The sluice at 5"]


@pytest.mark.parametrize(
    ("title", "scene", "name", "goal"),
    [
        ("Unfit for Habitation", "dawn, exchange 3", "case", 9),
        ("Signature Required", "midnight, exchange 3", "proof", 10),
    ],
)
def test_a_last_choice_offers_a_gain_only_if_it_reaches_the_mark(title, scene, name, goal):
    def gains(count):
        tags = (tag for each in tags_in(title, scene, **{name: count}).values() for tag in each)
        return [tag for tag in tags if tag in ("Win: Your case +2", "Win: Proof of life +2")]

    assert gains(goal - 2) and not gains(goal - 3)


def test_counters_are_taught_when_first_shown_and_only_then(tmp_path):
    assert "meters" in played(tmp_path).page.notes
    assert "meters" not in played(tmp_path, "Gather", pack=RAFT).page.notes
    assert "meters" not in played(tmp_path, pack=ferry()).at.taught


def test_a_wound_with_no_fight_puts_nobody_out_of_one(tmp_path):
    pack = TOWER.replace('"Five."', '{ text = "Five.", wound = "heavy" }')
    referee = played(tmp_path, pack=pack)
    referee.table.act_with_memo({"do": "set_will", "who": PLAYER, "will": 2}, referee.table.memo)
    pick(referee, "Creep")
    assert "You take a heavy wound: −2 will, all that was left" in told(referee)
    hero = referee.seen().characters[PLAYER]
    assert (hero.will, hero.out) == (0, False)
    assert not any("fight" in line for line in referee.table.log(PLAYER))


@pytest.mark.parametrize(("difficulty", "starts"), [("easy", [16, 14]), ("hard", [9, 7])])
def test_difficulty_is_the_heros_will(tmp_path, difficulty, starts):
    for pack, will in zip((RAFT, TOWER), starts, strict=True):
        table = begin(loaded(tmp_path, pack), 1).table
        table.set_extra(PARTY, Party(difficulty=difficulty))
        referee = resume(table)
        next_question(referee)
        hero = referee.seen().characters[PLAYER]
        assert (hero.will, hero.max_will) == (will, will)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("logs = 2,", "lgos = 2,", "no counter or clock “lgos” (is it “logs”?)"),
        ("logs > 2", "logs > 3", "“logs > 3” is never true"),
        ("logs > 2", "logs = 2", "with <, <=, > or >="),
        ("logs > 2", "logs", "with <, <=, > or >="),
        ('faces = ["gull"]', 'faces = ["gul"]', "no npc “gul”"),
        ('goto = "wet"', 'goto = "damp"', "clock “tide”: `goto` leads to “damp”"),
        ("most = 3", "most = 30", "counter “logs”, most"),
        ("obstacle = 3", "obstacle = 33", "scene “launch, exchange 2”, choice 1, obstacle"),
        ("logs = -1", "log = -1", "scene “launch, exchange 2”, choice 1, failure"),
    ],
)
def test_a_mistake_is_told_with_its_line(tmp_path, old, new, cause):
    line = RAFT[: RAFT.index(old)].count("\n") + 1
    with pytest.raises(BadFile) as caught:
        loaded(tmp_path, RAFT.replace(old, new, 1))
    assert cause in str(caught.value)
    assert f"line {line}, " in str(caught.value)


@pytest.mark.parametrize("mixes", [1_000, 0], ids=["every mix", "too many to try"])
def test_an_ending_that_needs_more_than_can_be_gathered_is_out_of_reach(
    tmp_path, monkeypatch, mixes
):
    monkeypatch.setattr(paths, "MOST_MIXES", mixes)
    pack = RAFT.replace("most = 3", "most = 6")
    assert loaded(tmp_path, pack.replace("logs >= 3", "logs >= 4"))
    with pytest.raises(BadFile, match="ending “afloat”: nobody can reach it"):
        loaded(tmp_path, pack.replace("logs >= 3", "logs >= 5"))


def test_a_scene_without_choices_needs_a_way_on(tmp_path):
    with pytest.raises(BadFile, match="scene “night”: a dead end"):
        loaded(tmp_path, RAFT.replace('goto = "launch"', ""))


def test_a_tag_that_matches_nothing_is_only_a_warning(tmp_path):
    loaded(tmp_path, ferry())
    assert "Warning" not in contents_of(tmp_path / "pack.toml")
    loaded(tmp_path, ferry().replace('["climb", "sister"]', '["clmib", "sister"]'))
    said = contents_of(tmp_path / "pack.toml")
    assert "choice 1: the tag “clmib” matches no trait (is it “climb”?)" in said
    assert "hero: the tag “climb” matches no choice" in said


def test_the_hoarder_spends_only_when_the_story_can_end(tmp_path):
    early, last = played(tmp_path, "Doze").prompt, played(tmp_path, "Doze", "Wait").prompt
    spent = [each(at, 12, Random()).will for each in (idle, hoarder) for at in (early, last)]
    assert spent == [0, 0, 0, 12]


def test_the_careful_player_pays_for_three_in_four_and_no_more(tmp_path):
    prompt = played(tmp_path, "Doze", "Wait").prompt
    answer = careful(prompt, 12, Random())
    stakes = prompt.options[answer.option].stakes
    assert stakes[answer.will - 1].chance < 0.75 <= stakes[answer.will].chance


def test_playtest_prints_shares_and_repeats_them(tmp_path):
    loaded(tmp_path, RAFT)
    command = ("playtest", tmp_path / "pack.toml", "--games", "4", "--json")
    printed = wills(*command)
    strategies = json.loads(printed)["strategies"]
    assert list(strategies) == ["idle", "hoarder", "random", "careful"]
    assert (strategies["idle"]["defeat"], strategies["careful"]["triumph"]) == (1, 0.5)
    assert wills(*command) == printed
    assert "ending afloat" in wills(*command[:-1])


def test_playtest_finds_a_shipped_adventure_by_name_and_lists_them_otherwise():
    assert "“High Water”: 1 game each" in wills("playtest", "High Water", "--games", "1")
    with pytest.raises(BadFile, match=r"neither a file nor a shipped adventure \(.*high-water"):
        wills("playtest", "low-water")
