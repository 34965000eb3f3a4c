"""Each person picks a ready-made hero, or writes their own and says what its traits fit."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from game.files.portrait_parts import parts_named
from game.presentation import forms
from game.presentation.forms import NAME, Answers, Form, Pick, Text
from game.rules.errors import require
from game.rules.limits import NAME_LETTERS, required_text
from game.rules.vocabulary import SetPortrait
from game.rules.wording import counted, listed
from game.story.adventures.people import TRAIT_KINDS, Person, Trait, belief_fact
from game.story.fitting import Allowance, allowances
from game.story.heroes import Role, Sheets, StoryReferee, hero_of, roles, unpicked
from game.story.pages import Answer, Hint, Option, Prompt
from game.story.questions import Poll, Stages

_TRAIT_LETTERS, _MOST_TRAITS = 120, 6  # as in a pack
_ANY_NAME = "Robin"  # for somebody alone, who has given none; the prose will use it
_ONE = {"abilities": "Ability", "passions": "Passion", "beliefs": "Belief"}
_EXAMPLES = {
    "abilities": "Something that few can do",
    "passions": "Something you would fight for",
    "beliefs": "Something you hold to be true",
}


class Draft(Struct, frozen=True):
    hero: Person
    is_written: bool = False  # only its fits are left to settle


def _offered(hero: Person) -> Option:
    traits = (Hint(trait.text, "good") for kind in TRAIT_KINDS for trait in hero.traits(kind))
    return Option(hero.name, (*[Hint(hero.about)] * bool(hero.about), *traits))


def within_a_pack(hero: Person) -> Person:
    """A character from elsewhere, cut to what a pack's hero may hold. A picture stays behind."""

    def cut(trait: Trait) -> Trait:
        is_long = len(trait.text) > _TRAIT_LETTERS
        return replace(trait, text=f"{trait.text[: _TRAIT_LETTERS - 1]}…") if is_long else trait

    traits = {kind: tuple(map(cut, hero.traits(kind)[:_MOST_TRAITS])) for kind in TRAIT_KINDS}
    return replace(hero, portrait=hero.portrait if parts_named(hero.portrait) else "", **traits)


def yet_to_pick(gm: StoryReferee) -> list[str]:
    return [who for who, role in roles(gm).items() if not role.is_picked and who in gm.people]


def own_characters(gm: StoryReferee) -> tuple[Person | None, ...]:
    """For each person who is here, the one that they wrote or brought, as it set out."""
    held = roles(gm).values() if gm.adventure.heroes else ()
    own = {r.who: r.hero for r in held if r.is_picked and r.hero not in gm.adventure.heroes}
    return tuple(map(own.get, gm.people)) if own else ()


def bring(gm: StoryReferee, who: str, hero: Person) -> None:
    """Starts their form afresh from this character."""
    require(gm.at.stage == "cast" and who in gm.asked, "That hero has been settled.")
    with gm.deciding():
        gm.set(drafts=gm.at.drafts | {who: Draft(within_a_pack(hero))})


@dataclass
class Casting:
    gm: StoryReferee
    sheets: Sheets

    def stages(self) -> Stages:
        return {"cast": Poll(lambda: yet_to_pick(self.gm), self._ask, self._close, self._hear)}

    def unpack(self) -> None:
        """Those from a roster or the last game go straight to their fits, if they are whole."""
        party = self.gm.party
        for who, hero in zip(party.founders, party.brought, strict=False):
            if hero:
                kinds = [hero.traits(each.kind) for each in self._kinds]
                is_whole = all(len(traits) in self.sheets.traits for traits in kinds)
                is_labelled = any(trait.tags for traits in kinds for trait in traits)
                self._keep(who, Draft(hero if is_labelled else self._suggested(hero), is_whole))

    @cached_property
    def _kinds(self) -> list[Allowance]:
        return allowances(self.gm.adventure)

    def _suggested(self, hero: Person) -> Person:
        kinds = {each.kind: each.suggested(hero.traits(each.kind)) for each in self._kinds}
        return replace(hero, **kinds)

    def _keep(self, who: str, draft: Draft | None) -> None:
        others = {other: each for other, each in self.gm.at.drafts.items() if other != who}
        self.gm.set(drafts=others | ({who: draft} if draft else {}))

    def _ask(self, who: str) -> Prompt:
        if draft := self.gm.at.drafts.get(who):
            form = self._fits_form(draft.hero) if draft.is_written else self._sheet_form(draft.hero)
            return Prompt("write", form.title, aside=form.other_button, aside_key="B", form=form)
        options = tuple(map(_offered, unpicked(self.gm)))
        return Prompt("cast", "Who will you be?", options, aside="Bring my own", aside_key="B")

    def _hear(self, who: str, answer: Answer) -> None:
        draft: Draft | None = self.gm.at.drafts.get(who)
        self.gm.ask_again(who)
        if draft is None and answer.aside:
            self._keep(who, Draft(Person(name=self.gm.names[who] or _ANY_NAME)))
        elif draft is None:
            self._cast(who, unpicked(self.gm)[answer.option])
        elif answer.aside:
            self._keep(who, Draft(draft.hero) if draft.is_written else None)
        elif draft.is_written:
            given = Answers(self._fits_form(draft.hero), answer.written)
            self._cast(who, self._fitted(draft.hero, given))
        else:
            given = Answers(self._sheet_form(draft.hero), answer.written)
            self._keep(who, Draft(self._suggested(self._written(draft.hero, given)), True))

    def _close(self, answers: dict[str, Answer]) -> None:
        self.gm.set(stage=self.gm.at.after_casting)

    def _cast(self, who: str, hero: Person) -> None:
        gm, before = self.gm, hero_of(self.gm, who)
        if self.sheets.rewriting(who, hero) != self.sheets.rewriting(who, before):
            gm.queue(self.sheets.rewriting(who, hero))
        if hero.portrait:
            gm.queue(SetPortrait(who, hero.portrait))
        beliefs = (belief_fact(belief) for belief in hero.beliefs if belief.id)
        gm.set(roles=(*gm.at.roles, Role(who, hero)), facts=tuple(sorted({*gm.at.facts, *beliefs})))
        self._keep(who, None)

    # Their own words

    def _slots(self, hero: Person, allowed: Allowance) -> Iterator[Text]:
        kind, texts = allowed.kind, [trait.text for trait in hero.traits(allowed.kind)]
        for at, text in enumerate(texts + [""] * (allowed.usual - len(texts))):
            label = f"{_ONE[kind]} {at + 1}"
            yield Text(f"{kind} {at}", label, _EXAMPLES[kind], _TRAIT_LETTERS, start=text)

    def _sheet_form(self, hero: Person) -> Form:
        slots = (slot for each in self._kinds for slot in self._slots(hero, each))
        return Form(
            title="Your own character",
            button="Next",
            other_button="Back",
            fields=(replace(NAME, start=hero.name), *slots),
        )

    def _written(self, hero: Person, given: Answers) -> Person:
        kinds, counts = {}, self.sheets.traits
        for each in self._kinds:
            known = {trait.text: trait for trait in hero.traits(each.kind)}
            texts = [text for slot in self._slots(hero, each) if (text := given.texts[slot.key])]
            require(len(set(texts)) == len(texts), f"Two of your {each.kind} are the same.")
            wanted = f"A hero starts with {counts[-1]} {each.kind}, and yours has {len(texts)}."
            require(len(texts) in counts, wanted)
            kinds[each.kind] = tuple(known.get(text, Trait(text=text)) for text in texts)
        name = required_text(given.texts[NAME.key], "A name", NAME_LETTERS)
        return replace(hero, name=name, **kinds)

    def _fits_form(self, hero: Person) -> Form:
        picks = (
            Pick(
                f"{each.kind} {at}",
                trait.text,
                tuple(forms.Option(tag, fit.name) for tag, fit in each.fits.items()),
                many=True,
                start=trait.tags,
            )
            for each in self._kinds
            for at, trait in enumerate(hero.traits(each.kind))
        )
        limits = listed(f"{counted(each.labels, 'label')} for {each.kind}" for each in self._kinds)
        return Form(
            title=f"What is {hero.name} good for?",
            detail=f"A trait counts when a choice has one of its labels. You have {limits}.",
            button="That's me",
            other_button="Back",
            fields=tuple(picks),
        )

    def _fitted(self, hero: Person, given: Answers) -> Person:
        for each in self._kinds:
            traits = tuple(
                replace(trait, tags=given.lists[f"{each.kind} {at}"])
                for at, trait in enumerate(hero.traits(each.kind))
            )
            each.check(traits)
            hero = replace(hero, **{each.kind: traits})
        return hero
