"""Reading the programs that models wrote for Logic-LM. Nothing is repaired: a line that is wrong stays wrong."""

import re
from typing import NamedTuple

_LITERAL = re.compile(r"(!\s*)?(\w+)\(([^()]+),\s*(True|False)\s*\)")


class Line(NamedTuple):
    """A formula, and the sentence that the model says it translates."""

    formula: str
    sentence: str | None


def read_program(program: str) -> tuple[list[Line], Line | None]:
    """The premises and the conclusion of a FOLIO or ProofWriter program. Several conclusions are joined by `and`."""
    premises: list[Line] = []
    goals: list[Line] = []
    section = ""
    for text in map(str.strip, program.splitlines()):
        formula, _, sentence = (part.strip() for part in text.partition(":::"))
        if re.fullmatch(r"\w+:", text):
            section = text
        elif formula and section in ("Premises:", "Conclusion:", "Facts:", "Rules:", "Query:"):
            line = Line(formula if section in ("Premises:", "Conclusion:") else translate(formula), sentence or None)
            (goals if section in ("Conclusion:", "Query:") else premises).append(line)
    if len(goals) > 1:
        return premises, Line(" and ".join(f"({goal.formula})" for goal in goals), None)
    return premises, goals[0] if goals else None


def translate(rule: str) -> str:
    """A ProofWriter line as a classical formula. `A($x, True) >>> B($x, False)` is `forall x. A(x) -> not B(x)`."""

    def literal(found: re.Match[str]) -> str:
        negated = bool(found[1]) != (found[4] == "False")
        return f"{'not ' if negated else ''}{found[2]}({found[3]})"

    variables = ", ".join(dict.fromkeys(re.findall(r"\$(\w+)", rule)))
    formula = _LITERAL.sub(literal, rule).replace("&&", "and").replace(">>>", "->").replace("$", "")
    return f"forall {variables}. {formula}" if variables else formula
