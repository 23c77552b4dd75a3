"""Records whose every text tries to be markup."""

HOSTILE = '</script><img src=x onerror=alert(1)>"\'`{{7*7}}\x1b[2J\u202e\ud800"]-->\\'


def hostile(value, key=""):
    """Every text, but for the codes that choose which parts of the page are shown."""
    if isinstance(value, dict):
        return {name: hostile(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [hostile(item) for item in value]
    return value + HOSTILE if isinstance(value, str) and key not in ("status", "kind") else value
