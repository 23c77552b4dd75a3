"""The main paths of a report, in Firefox."""

import pytest
from firefox import firefox  # noqa: F401

pytestmark = pytest.mark.browser


def test_search_open_reload_and_follow_a_quote(firefox, report, records):  # noqa: F811
    firefox.open(report(records.values(), "--no-recheck")[1].as_uri())
    firefox.wait_for("#rows a")
    firefox.click("#search")
    firefox.type("zoo")
    firefox.wait_for("#count", "of 2")
    firefox.click("#rows a", "default-loses")
    firefox.wait_for(".win mark", "even though")
    firefox.reload()
    firefox.wait_for("#place", "1 of 2")
    firefox.click(".decided .find", "keeper")
    firefox.wait_for("mark.sought", "Pingu is a bird")
    firefox.click(".node", "penguin(pingu)")
    firefox.wait_for(".detail h3", "Premise p4")
