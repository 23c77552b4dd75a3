"""The main paths of the served page, in Firefox."""

import pytest
from firefox import ENTER, firefox  # noqa: F401
from mock_server import MockServer, Reply
from runtime.batch_jobs import wait_until

pytestmark = pytest.mark.browser

TOKEN = "a-token-for-these-tests"
ANSWER = "It is 3 * 14 = 52. And 5 + 3 = 8."


def test_sign_in_type_cancel_reload_and_read_the_report(firefox, serving):  # noqa: F811
    with (
        MockServer(Reply(hang=True), Reply("no such model", status=404)) as model,
        serving("--jobs", "1", "--model", "mock", "--base-url", model.url, token=TOKEN) as url,
    ):
        firefox.open(url)
        firefox.click("#token")
        firefox.type(f"wrong{ENTER}")
        firefox.wait_for("#token-error", "That token is wrong.")
        firefox.type(f"{TOKEN}{ENTER}")
        firefox.wait_for("#examples button")
        firefox.click("#answer")
        firefox.type(ANSWER)
        firefox.click("#check")
        firefox.wait_for("#stage", "The model is")
        wait_until(lambda: model.requests)
        firefox.click("#cancel")
        firefox.wait_for("#stage", "Cancelled.")

        firefox.reload()
        firefox.wait_for("#answer", ANSWER)
        firefox.wait_for("#examples button")
        firefox.click("#check")
        firefox.wait_for("#result .notice", "The model's server failed.")  # so the one turn was freed
        firefox.wait_for(".reason", "The right value is 42.")
        firefox.click(".sentence", "Calculation holds")
        firefox.wait_for(".reason", "The arithmetic is right.")
        firefox.click("#answer")
        firefox.type("!")
        firefox.wait_for("#old")

        for title, verdict in (("The gate", "Refused"), ("A slip of units", "Contradicted")):
            firefox.click("#examples button", title)
            firefox.wait_for("#stage", f"Checked: {verdict}.")
        firefox.click("#show-report")
        firefox.wait_for("html.live h1", "Contradicted", in_frame=True)
