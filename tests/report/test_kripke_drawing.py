"""The drawing of a Kripke countermodel."""

import re
from itertools import combinations

import pytest

from proofweave import verify
from proofweave.report.html import render_html
from proofweave.report.kripke import MAX_DRAWN, draw

CASE = {"premises": ["modal believes: KD45", "believes(ann, allergic(bob))"], "goal": "allergic(bob)"}


def pictures(record):
    return re.findall(r'<figure class="kripke".*?</figure>', render_html([record]), re.DOTALL)


def test_the_page_draws_each_world_with_its_atoms_and_arrows():
    texts = re.findall(r"<text[^>]*>([^<]*)</text>", pictures(verify(CASE).dump())[0])
    assert texts == ["w0, actual", "not allergic(bob)", "w1", "allergic(bob)", "believes(ann)", "believes(ann)"]


def test_a_classical_countermodel_has_no_picture():
    assert pictures(verify({"premises": ["a or b"], "goal": "a"}).dump()) == []


@pytest.mark.parametrize("worlds", [[{"true": ["<b>x</b>"], "sees": {"<i>": [0, 7, -1, "a"]}}, {}, 3], [{"sees": 1}]])
def test_a_damaged_record_is_drawn_as_text(worlds):
    record = verify(CASE).dump()
    record["failure"]["worlds"] = worlds
    assert not re.search("<[bi]>", pictures(record)[0])


@pytest.mark.parametrize("count", range(1, MAX_DRAWN + 1))
def test_no_two_worlds_overlap(count):
    world = {"true": [f"a_long_name_for_an_atom({n})" for n in range(8)], "false": [], "sees": {"m": [*range(count)]}}
    drawing = draw([world] * count)
    assert len(drawing.arrows) == count * (count + 1) // 2
    for one, other in combinations(drawing.cards, 2):
        assert abs(one.x - other.x) > drawing.width or abs(one.y - other.y) > drawing.height
