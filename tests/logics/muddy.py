"""The muddy children, with common knowledge written out as deep as the puzzle needs it."""

from itertools import permutations


def muddy_children(count, rounds=None):
    """All are muddy. The first knows it once all the others have had their `rounds`, and not before.

    Each child sees the others, and hears that one is muddy. In each round, the next says that it does not know.
    """
    children = [f"c{n}" for n in range(1, count + 1)]
    rounds = count - 1 if rounds is None else rounds
    sight = " and ".join(
        f"({sign}muddy({other}) -> knows({child}, {sign}muddy({other})))"
        for child, other in permutations(children, 2)
        for sign in ("", "not ")
    )
    premises = [
        "modal knows: S5",
        f"define all_know(f) = {' and '.join(f'knows({child}, f)' for child in children)}",
        f"define common(f) = {'all_know(' * count}f{')' * count}",
        f"common({sight})",
        f"common({' or '.join(f'muddy({child})' for child in children)})",
        " and ".join(f"muddy({child})" for child in children),
    ]
    for n in range(rounds):
        speaker, hearers = children[-1 - n], children[: -1 - n]
        heard = f"not knows({speaker}, muddy({speaker}))"
        premises.append(f"{''.join(f'knows({child}, ' for child in hearers)}{heard}{')' * len(hearers)}")
    return {"premises": premises, "goal": "knows(c1, muddy(c1))"}
