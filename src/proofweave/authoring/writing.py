"""Writes YAML for a person to review, with comments that stay comments whatever text they hold."""

import re
import textwrap
from collections.abc import Iterable
from decimal import Decimal

import yaml

from proofweave.cases.model import Case

WIDTH = 116
_LIKE_A_NUMBER = re.compile(r"-?[0-9.]+(?:[eE][-+]?[0-9]+)?")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    style = "'" if _LIKE_A_NUMBER.fullmatch(text) else "|" if "\n" in text and text == text.strip() else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _decimal(dumper: _Dumper, number: Decimal) -> yaml.Node:
    digits = format(number, "f")
    return dumper.represent_scalar(f"tag:yaml.org,2002:{'float' if '.' in digits else 'int'}", digits)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(Decimal, _decimal)


def as_yaml(value: object, *, inline: bool = False) -> list[str]:
    """With `inline`, a list or a mapping of single values stands on one line."""
    style = None if inline else False
    text = yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=WIDTH, default_flow_style=style)
    return text.rstrip("\n").split("\n")


def comment(text: str) -> list[str]:
    """Text as comments, with no character that could end one or drive a terminal."""
    plain = " ".join("".join(character if character.isprintable() else " " for character in text).split())
    return [f"# {line}" for line in textwrap.wrap(plain, WIDTH, subsequent_indent="  ", break_on_hyphens=False)] or [
        "#"
    ]


def saved_tests(heading: str, tests: Iterable[tuple[Case, Iterable[str]]]) -> str:
    """A file of cases, each under its words."""
    lines = comment(heading)
    for case, words in tests:
        form = case.dump()
        if premises := [premise.dump(without="id") for premise in case.premises]:
            form["premises"] = [one["formula"] if len(one) == 1 else one for one in premises]
        form["expect"] = form.pop("expect")
        lines += ["", *(line for text in words for line in comment(text)), *as_yaml([form])]
    return "\n".join(lines) + "\n"
