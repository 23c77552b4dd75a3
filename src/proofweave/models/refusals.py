"""What to leave out of a request that a server has refused."""

import re

_NAMED = {
    "temperature": re.compile("temperature", re.IGNORECASE),
    "schema": re.compile("schema|response_format|output_format|output_config|structured|grammar", re.IGNORECASE),
    "max_tokens": re.compile("max_tokens"),
}
_TOO_LONG = re.compile("context[ _](length|size|window)|too long|too many tokens", re.IGNORECASE)


def option_to_drop(status: int, message: str, options: frozenset[str]) -> str | None:
    """Which of the `options` sent to leave out of the next attempt, or None if that cannot help.

    It is the one that the server's message names. If it names none, `schema` goes first.
    Leaving out `max_tokens` means sending the limit as `max_completion_tokens`.
    """
    if status not in (400, 422, 500, 501) or _TOO_LONG.search(message):
        return None
    named = [option for option in _NAMED if option in options and _NAMED[option].search(message)]
    if named:
        return named[0]
    if status == 500:  # a server's own fault, as far as we can tell
        return None
    return next((option for option in ("schema", "temperature", "max_tokens") if option in options), None)


def dropped_option_notes(dropped: frozenset[str]) -> tuple[str, ...]:
    fates = {option: "sent as max_completion_tokens" if option == "max_tokens" else "left out" for option in dropped}
    return tuple(f"the server refused the {option} option, so it was {fates[option]}" for option in sorted(dropped))
