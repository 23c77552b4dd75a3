import pytest

from proofweave.syntax.names import free_names
from proofweave.syntax.parser import parse


@pytest.mark.parametrize(
    ("statement", "free"),
    [
        ("forall x. owes(x, bob)", "owes bob"),
        ("sum(i.price * rate for i in cart if i.qty > n) > i", "rate cart n i"),
        ("forall k in 1..k. math.prime(k)", "k"),
        ("define fee(w) = w * rate", "fee rate"),
        ("(least n: nat. n > cap) = rows[at].kg", "cap rows at"),
    ],
)
def test_free_names(statement, free):
    assert [node.text for node in free_names(parse(statement))] == free.split()
