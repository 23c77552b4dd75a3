"""Random mixed cases against the reference and the properties, and the reference itself on known cases."""

import random

import pytest

from reference import judge, properties, search
from reference.cases import written
from reference.generator import generate
from reference.known_cases import HOT, OK, ON, PAIRS, WET, case
from reference.shrinker import shrink
from reference.statements import Not, Rule

CHUNK = 500


@pytest.mark.parametrize("first", range(0, 1_000, CHUNK))
def test_no_random_case_is_wrongly_supported(first):
    trials = [search.trial(seed) for seed in range(first, first + CHUNK)]
    assert sum(trial.judged for trial in trials) > CHUNK / 6
    assert [search.report(finding) for trial in trials for finding in trial.findings] == []


@pytest.mark.parametrize("kind", PAIRS)
def test_the_reference_tells_a_wrong_case_from_its_sound_twin(kind):
    wrong, sound = PAIRS[kind]
    assert judge.objection(wrong) is not None
    assert judge.objection(sound) is None


def test_a_seed_gives_one_case():
    assert written(generate(7)) == written(generate(7)) != written(generate(8))


@pytest.mark.parametrize("change", properties.KEEP_THE_STATUS, ids=lambda change: change.__name__)
def test_a_change_that_keeps_the_status_keeps_the_references_opinion(change):
    pairs = [(one, change(one, random.Random(0))) for pair in PAIRS.values() for one in pair]
    pairs = [(one, other) for one, other in pairs if other not in (None, one)]
    assert pairs
    assert [one for one, other in pairs if bool(judge.objection(one)) != bool(judge.objection(other))] == []


def test_the_shrinker_keeps_only_what_the_failure_needs():
    def fails(candidate):
        return any("not hot" in str(premise.formula) for premise in candidate.premises)

    small = shrink(case([WET, Rule(OK, (WET, Not(HOT))), ON], OK, [WET]), fails)
    assert written(small) == {"premises": [{"id": "p2", "formula": "ok :- not hot"}], "goal": "ok"}


def test_a_crash_of_the_verifier_is_a_finding(monkeypatch):
    def crash(*_, **__):
        raise KeyError("lost")

    monkeypatch.setattr("proofweave.verify", crash)
    (finding,) = search.trial(0).findings
    assert (finding.check, search.shrunk(finding).message) == ("crash", "crash: KeyError: 'lost'")
