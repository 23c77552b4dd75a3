"""Telling languages apart."""

import pytest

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
