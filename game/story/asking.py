"""What kind of question has been typed."""

import re
from typing import Literal

Ask = Literal[
    "who", "what", "where", "why", "how", "when", "amount", "mood", "want", "deed", "name"
]

QUESTION_MARKS = ("?", "？", "؟")

_YES_OR_NO = re.compile(
    r"(is|are|am|was|were|do|does|did|has|have|had|can|could|will|would|should)(n't)?\b"
    r"|(can't|won't)"
)
_FILLER = re.compile(r"^(\W|(and|but|so|then|now|well|ok|okay|to|for|from|with|by|in|at)\b)+")
_KINDS: dict[str, Ask | Literal["next"]] = {  # the first that matches
    r"what( happens( next| now| then)?| now| next)\W*$": "next",
    r"what\b.*\b(name|called)\W*$|what('s| is) the name\b": "name",
    r"what\b.*\b(wants?|needs?|after|in return|price)\b": "want",
    r"what (do|does|did|will|would) (?!(i|we|john)\b).+ (do|say|answer|try)\b": "deed",
    r"how (do|does|did|will) .+ (react|respond|answer|take)\b": "deed",
    r"why\b|how come\b|what\b.* for\W*$": "why",
    r"when\b|what time\b|how soon\b": "when",
    r"how (many|much|long|far|big|deep|high|old|strong|often)\b": "amount",
    r"how('s| is| are| bad)\b|how\b.* (feel|seem|look)|what\b.* (like|mood)\W*$": "mood",
    r"how\b": "how",
    r"where\b|which way\b": "where",
    r"(who|whom|whose)\b": "who",
    r"(what|which)\b": "what",
}


def kind_of(question: str) -> Ask | Literal["next"] | None:
    """None for yes or no. The last clause that asks anything decides: "When I knock, is he in?"."""
    clauses = re.split(r"[.!?,;:]\s", question.lower().replace("’", "'"))
    for clause in (_FILLER.sub("", each) for each in reversed(clauses)):
        if _YES_OR_NO.match(clause):
            return None
        if found := next((kind for form, kind in _KINDS.items() if re.match(form, clause)), None):
            return found
    return None
