from commands import run  # noqa: F401
