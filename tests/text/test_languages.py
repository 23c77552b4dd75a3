"""Telling languages apart."""

import pytest

from proofweave import verify
from proofweave.text.languages import language_of


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Ann lives in Los Angeles.", "en"),
        ("Total: 40", "en"),
        ("Dose 5 μg", "en"),
        ("Plants die.", "en"),
        ("José owns a café.", "en"),
        ("La póliza nunca cubre los daños.", "es"),
        ("Ana no tiene fiebre.", "es"),
        ("Das Handgepäck wiegt höchstens 8 kg.", "de"),
        ("Max raucht nicht.", "de"),
        ("Le billet n'est pas remboursable.", "fr"),
        ("Il biglietto non è rimborsabile.", "other"),
        ("O bilhete não é reembolsável.", "other"),
        ("Het kaartje wordt niet terugbetaald.", "other"),
        ("Билет не подлежит возврату.", "other"),
        ("这张票不能退款。", "other"),
    ],
)
def test_language_of(text, code):
    assert language_of(text) == code


def test_a_text_with_no_telling_word_takes_the_default():
    assert language_of("Total: 1.250", default="de") == "de"


@pytest.mark.parametrize("text", ["y = 1,250", "Troponin 12 ng/mL", "sin x = 0.5", "Smith et al. 2020", "Cho = 14 * 8"])
def test_a_formula_or_a_unit_is_no_foreign_word(text):
    assert language_of(text) == "en"


def test_another_language_is_compared_in_part():
    quote = "Il biglietto costa 40 euro e non scade"
    case = {"evidence": f"{quote}.", "premises": [{"formula": "costa = 40", "quote": quote}], "goal": "costa > 30"}
    record = verify(case)
    assert (record.status, record.translation) == ("supported", "partial")
    assert "The text of p1 is not in English" in record.warnings[-1]
    assert verify(case | {"policy": {"min_translation": "code"}}).status == "uncertain"
