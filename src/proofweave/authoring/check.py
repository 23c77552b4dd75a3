"""`policy check`: finds the faults of a policy by proof, with no model."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from proofweave.authoring.conflicts import caps, conflicts, contradiction
from proofweave.authoring.findings import Finding, Report, asking, listed
from proofweave.authoring.gaps import gaps
from proofweave.authoring.idle import idle_requirements, idle_rules
from proofweave.authoring.prover import Prover
from proofweave.authoring.rules import read_rules
from proofweave.authoring.symbolic import LIST_LENGTHS, is_opaque
from proofweave.authoring.theory import Theory, settings, shown_setting, theories, under
from proofweave.cases.glossary import glossary_of
from proofweave.cases.model import Policy
from proofweave.intake.inputs import names_in
from proofweave.kernel.core.limits import OutOfTime
from proofweave.kernel.core.terms import OBJ, applications
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import StatementError
from proofweave.syntax.vocabulary import PlacedError


def check_policy(policy: Policy, deadline: float) -> Report:
    """`deadline` is a reading of `time.monotonic()`. What is not settled by then is listed as open."""
    report, prover = Report(list(_unparsed(policy))), Prover(deadline)
    if report.findings:
        return report
    try:
        for setting in settings(policy):
            with asking("The policy could not be analysed", report.open):
                _add(report, _findings(under(policy, setting), prover, report), shown_setting(setting))
    except PlacedError as error:
        report.findings.append(Finding("unreadable", (error.at,), f"{error.at}: {error.message}"))
    except OutOfTime:
        report.open.append("The time ran out before all the rules were checked.")
    return report


def _add(report: Report, findings: Iterable[Finding], setting: str = "") -> None:
    for finding in findings:
        if all(finding.message != known.message for known in report.findings):
            report.findings.append(replace(finding, setting=setting))


def _unparsed(policy: Policy) -> Iterator[Finding]:
    texts = [(one.id, one.formula) for one in (*policy.premises, *policy.invariants)]
    for action in policy.actions.values():
        texts += [*action.with_.items(), *((one.id, one.formula) for one in action.requires)]
    for at, text in texts:
        try:
            parse(text)
        except StatementError as error:
            yield Finding("unreadable", (at,), f"{at}: {error.describe(text)}")
    ids = {one.id for one in (*policy.premises, *policy.invariants)}
    for rule in (*policy.premises, *policy.invariants):
        for name in (name for name in rule.beats if name not in ids):
            yield Finding("unreadable", (rule.id,), f"{rule.id} beats `{name}`, but no rule has that id.")


def _findings(policy: Policy, prover: Prover, report: Report) -> Iterator[Finding]:
    def read(action: str | None = None, rows: int | None = None) -> Theory:
        return theories(read_rules([policy], prover.tick, action=action, rows=rows))[0]

    theory, faulty = read(), set[str]()
    with asking("Whether the rules can hold together", report.open):
        if found := contradiction(theory, prover):
            yield found
            return
    concrete = [theory]
    if any(is_opaque(part.name) for one in theory.instances for part in one.parts):
        concrete = [read(rows=rows) for rows in LIST_LENGTHS]
        if concrete[0].read.unknowns.lengths:
            report.note(f"Conflicts and gaps were looked for with lists of up to {max(LIST_LENGTHS)} items.")
    for one in concrete:
        for found in (*caps(one, prover, report.open), *conflicts(one, prover, report.open)):
            faulty.update(found.rules)
            yield found
        yield from gaps(one, prover, report.open)
    yield from idle_rules(theory, prover, report.open, faulty)
    yield from _without_readings(theory, report)
    for action in policy.actions:
        yield from idle_requirements(read(action), prover, report.open)


def _without_readings(theory: Theory, report: Report) -> Iterator[Finding]:
    """Predicates and quantities with no entry in the glossary. An individual reads as its name, and so does a path."""
    glossary, missing = glossary_of(theory.policy.glossary), dict[str, dict[str, None]]()
    for rule in theory.rules:
        written = names_in(rule.statement)
        for part in applications(*(term for clause in rule.clauses for term in clause.terms)):
            is_symbol = part.name in written and bool(part.args or part.sort != OBJ) and not theory.is_time(part)
            if is_symbol and (part.name, len(part.args)) not in glossary:
                missing.setdefault(part.name, {})[rule.id] = None
    if missing and not glossary:
        report.note("There is no `glossary`, so each symbol reads as its name.")
        return
    for name, ids in missing.items():
        yield Finding("no_reading", tuple(ids), f"`{name}`, in {listed(ids)}, has no entry in the `glossary`.")
