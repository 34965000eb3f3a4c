"""Data that nobody meant: wholly arbitrary, or sound data with a few things changed."""

from copy import deepcopy

from hypothesis import strategies as st

EDGES = (0, 1, -1, 2, 7, 41, 2**63, -(2**63), 10**30, True, False, "", " ", "gm", "public", [], {})
scalars = st.sampled_from(EDGES).map(deepcopy) | st.none() | st.floats() | st.text(max_size=8)
anything = st.recursive(
    scalars,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=5,
)


def _places(data):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from _places(data[key])


def mutated(data, rng, odd):
    """Borrows most values from elsewhere in the data, since those get past a check of types."""
    data = deepcopy(data)
    for _ in range(rng.choice((1, 1, 2, 3))):
        places = list(_places(data))
        if not places:
            break
        holder, key = rng.choice(places)
        alike = [other[at] for other, at in places if type(other[at]) is type(holder[key])]
        chance = rng.random()
        if chance < 0.2:
            del holder[key]
        elif chance < 0.35 and isinstance(holder, list):
            holder.insert(rng.randrange(len(holder)), deepcopy(holder[key]))
        elif chance < 0.7:
            holder[key] = deepcopy(rng.choice(alike))
        else:
            holder[key] = deepcopy(rng.choice((odd, *EDGES)))
    return data


def scrambled(content, rng):
    """Bytes cut out, repeated or overwritten."""
    start = rng.randrange(len(content))
    end = start + rng.choice((0, 1, 5, 200))
    patch = rng.choice((b"", content[start:end] * 2, rng.randbytes(2), b"[" * 5000, b"9" * 5000))
    return content[:start] + patch + content[end:]
