"""Someone else's text, made safe to stand in a message."""

import re

# Controls, and what hides or reorders text. The two joiners stay, since some scripts are spelt with them.
_HIDDEN = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f\ud800-\udfff\ufeff\ufff9-\ufffb"
    "\U000e0000-\U000e007f]"
)
BREAK = re.compile("[\t\n]")


def as_text(text: object) -> str:
    """`text` on one line, with control characters, escapes and bidirectional overrides written out, as in `\\x1b`."""
    return _HIDDEN.sub(lambda found: ascii(found[0])[1:-1], str(text))


def excerpt(text: object, most: int = 400) -> str:
    """A user's words on one line, cut to `most` characters."""
    words = str(text).strip()
    return as_text(BREAK.sub(" ", words if len(words) <= most else f"{words[: most - 3]}..."))
