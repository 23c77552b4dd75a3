"""First-order exercises of the kind that Pelletier collected, model-written from memory. Each is (premises, goal)."""

_MEMBERS = "forall x, y. same(x, y) <-> (forall z. f(z, x) <-> f(z, y))"
_TWO_WAYS = [
    "exists z, w. forall x, y. f(x, y) <-> x = z and y = w",
]

THEOREMS = {
    "1": ([], "(p -> q) <-> (not q -> not p)"),
    "2": ([], "not not p <-> p"),
    "3": ([], "not (p -> q) -> (q -> p)"),
    "4": ([], "(not p -> q) <-> (not q -> p)"),
    "5": ([], "(p or q -> p or r) -> p or (q -> r)"),
    "6": ([], "p or not p"),
    "7": ([], "p or not not not p"),
    "8": ([], "((p -> q) -> p) -> p"),
    "9": ([], "(p or q) and (not p or q) and (p or not q) -> not (not p or not q)"),
    "10": (["q -> r", "r -> p and q", "p -> q or r"], "p <-> q"),
    "11": ([], "p <-> p"),
    "12": ([], "((p <-> q) <-> r) <-> (p <-> (q <-> r))"),
    "13": ([], "p or q and r <-> (p or q) and (p or r)"),
    "14": ([], "(p <-> q) <-> (q or not p) and (not q or p)"),
    "15": ([], "(p -> q) <-> not p or q"),
    "16": ([], "(p -> q) or (q -> p)"),
    "17": ([], "(p and (q -> r) -> s) <-> (not p or q or s) and (not p or not r or s)"),
    "18": ([], "exists y. forall x. f(y) -> f(x)"),
    "19": ([], "exists x. forall y, z. (p(y) -> q(z)) -> (p(x) -> q(x))"),
    "20": (
        ["forall x, y. exists z. forall w. p(x) and q(y) -> r(z) and s(w)"],
        "(exists x, y. p(x) and q(y)) -> exists z. r(z)",
    ),
    "21": (["exists x. p -> f(x)", "exists x. f(x) -> p"], "exists x. p <-> f(x)"),
    "22": ([], "(forall x. p <-> f(x)) -> (p <-> forall x. f(x))"),
    "23": ([], "(forall x. p or f(x)) <-> p or forall x. f(x)"),
    "24": (
        [
            "not exists x. s(x) and q(x)",
            "forall x. p(x) -> q(x) or r(x)",
            "not (exists x. p(x)) -> exists x. q(x)",
            "forall x. q(x) or r(x) -> s(x)",
        ],
        "exists x. p(x) and r(x)",
    ),
    # The hypotheses of this one contradict each other, so it is stated as one implication.
    "25": (
        [],
        "(exists x. p(x)) and (forall x. f(x) -> not g(x) and r(x)) and (forall x. p(x) -> g(x) and f(x))"
        " and ((forall x. p(x) -> q(x)) or (exists x. p(x) and r(x))) -> exists x. q(x) and p(x)",
    ),
    "26": (
        ["(exists x. p(x)) <-> (exists x. q(x))", "forall x, y. p(x) and q(y) -> (r(x) <-> s(y))"],
        "(forall x. p(x) -> r(x)) <-> (forall x. q(x) -> s(x))",
    ),
    "27": (
        [
            "exists x. f(x) and not g(x)",
            "forall x. f(x) -> h(x)",
            "forall x. j(x) and i(x) -> f(x)",
            "(exists x. h(x) and not g(x)) -> forall x. i(x) -> not h(x)",
        ],
        "forall x. j(x) -> not i(x)",
    ),
    "28": (
        [
            "forall x. p(x) -> forall x. q(x)",
            "(forall x. q(x) or r(x)) -> exists x. q(x) and s(x)",
            "(exists x. s(x)) -> forall x. f(x) -> g(x)",
        ],
        "forall x. p(x) and f(x) -> g(x)",
    ),
    "29": (
        ["(exists x. f(x)) and (exists x. g(x))"],
        "(forall x. f(x) -> h(x)) and (forall x. g(x) -> j(x)) <-> forall x, y. f(x) and g(y) -> h(x) and j(y)",
    ),
    "30": (
        ["forall x. f(x) or g(x) -> not h(x)", "forall x. (g(x) -> not i(x)) -> f(x) and h(x)"],
        "forall x. i(x)",
    ),
    "31": (
        ["not exists x. f(x) and (g(x) or h(x))", "exists x. i(x) and f(x)", "forall x. not h(x) -> j(x)"],
        "exists x. i(x) and j(x)",
    ),
    "32": (
        ["forall x. f(x) and (g(x) or h(x)) -> i(x)", "forall x. i(x) and h(x) -> j(x)", "forall x. k(x) -> h(x)"],
        "forall x. f(x) and k(x) -> j(x)",
    ),
    "33": (
        [],
        "(forall x. p(a) and (p(x) -> p(b)) -> p(c))"
        " <-> forall x. (not p(a) or p(x) or p(c)) and (not p(a) or not p(b) or p(c))",
    ),
    "34, Andrews' challenge": (
        [],
        "((exists x. forall y. p(x) <-> p(y)) <-> ((exists x. q(x)) <-> (forall y. q(y))))"
        " <-> ((exists x. forall y. q(x) <-> q(y)) <-> ((exists x. p(x)) <-> (forall y. p(y))))",
    ),
    "35": ([], "exists x, y. p(x, y) -> forall x, y. p(x, y)"),
    "36": (
        [
            "forall x. exists y. f(x, y)",
            "forall x. exists y. g(x, y)",
            "forall x, y. f(x, y) or g(x, y) -> forall z. f(y, z) or g(y, z) -> h(x, z)",
        ],
        "forall x. exists y. h(x, y)",
    ),
    "37": (
        [
            "forall z. exists w. forall x. exists y."
            " (p(x, z) -> p(y, w)) and p(y, z) and (p(y, w) -> exists u. q(u, w))",
            "forall x, z. not p(x, z) -> exists y. q(y, z)",
            "(exists x, y. q(x, y)) -> forall x. r(x, x)",
        ],
        "forall x. exists y. r(x, y)",
    ),
    "38": (
        [],
        "(forall x. p(a) and (p(x) -> exists y. p(y) and r(x, y)) -> exists z, w. p(z) and r(x, w) and r(w, z))"
        " <-> forall x. (not p(a) or p(x) or exists z, w. p(z) and r(x, w) and r(w, z))"
        " and (not p(a) or not (exists y. p(y) and r(x, y)) or exists z, w. p(z) and r(x, w) and r(w, z))",
    ),
    "39": ([], "not exists x. forall y. f(y, x) <-> not f(y, y)"),
    "40": (
        [],
        "(exists y. forall x. f(x, y) <-> f(x, x)) -> not forall x. exists y. forall z. f(z, y) <-> not f(z, x)",
    ),
    "41": (
        ["forall z. exists y. forall x. f(x, y) <-> f(x, z) and not f(x, x)"],
        "not exists z. forall x. f(x, z)",
    ),
    "42": ([], "not exists y. forall x. f(x, y) <-> not exists z. f(x, z) and f(z, x)"),
    "43": ([_MEMBERS], "forall x, y. same(x, y) <-> same(y, x)"),
    "44": (
        [
            "forall x. f(x) -> (exists y. g(y) and h(x, y)) and (exists y. g(y) and not h(x, y))",
            "exists x. j(x) and forall y. g(y) -> h(x, y)",
        ],
        "exists x. j(x) and not f(x)",
    ),
    "45": (
        [
            "forall x. f(x) and (forall y. g(y) and h(x, y) -> j(x, y)) -> forall y. g(y) and h(x, y) -> k(y)",
            "not exists y. l(y) and k(y)",
            "exists x. f(x) and (forall y. h(x, y) -> l(y)) and (forall y. g(y) and h(x, y) -> j(x, y))",
        ],
        "exists x. f(x) and not exists y. g(y) and h(x, y)",
    ),
    "46": (
        [
            "forall x. f(x) and (forall y. f(y) and h(y, x) -> g(y)) -> g(x)",
            "(exists x. f(x) and not g(x)) -> exists x. f(x) and not g(x) and forall y. f(y) and not g(y) -> j(x, y)",
            "forall x, y. f(x) and f(y) and h(x, y) -> not j(y, x)",
        ],
        "forall x. f(x) -> g(x)",
    ),
    "47, Schubert's steamroller": (
        [
            *(
                f"(exists x. {kind}(x)) and forall x. {kind}(x) -> animal(x)"
                for kind in ("wolf", "fox", "bird", "caterpillar", "snail")
            ),
            "(exists x. grain(x)) and forall x. grain(x) -> plant(x)",
            "forall x. animal(x) -> (forall y. plant(y) -> eats(x, y))"
            " or (forall y. animal(y) and smaller(y, x) and (exists z. plant(z) and eats(y, z)) -> eats(x, y))",
            "forall x, y. bird(y) and (snail(x) or caterpillar(x)) -> smaller(x, y)",
            "forall x, y. bird(x) and fox(y) -> smaller(x, y)",
            "forall x, y. fox(x) and wolf(y) -> smaller(x, y)",
            "forall x, y. wolf(x) and (fox(y) or grain(y)) -> not eats(x, y)",
            "forall x, y. bird(x) and caterpillar(y) -> eats(x, y)",
            "forall x, y. bird(x) and snail(y) -> not eats(x, y)",
            "forall x. caterpillar(x) or snail(x) -> exists y. plant(y) and eats(x, y)",
        ],
        "exists x, y. animal(x) and animal(y) and eats(x, y) and exists z. grain(z) and eats(y, z)",
    ),
    "48": (["a = b or c = d", "a = c or b = d"], "a = d or b = c"),
    "49": (["exists x, y. forall z. z = x or z = y", "p(a) and p(b)", "a != b"], "forall x. p(x)"),
    "50": ([], "(forall x. f(a, x) or forall y. f(x, y)) -> exists x. forall y. f(x, y)"),
    "51": (_TWO_WAYS, "exists z. forall x. (exists w. forall y. f(x, y) <-> y = w) <-> x = z"),
    "52": (_TWO_WAYS, "exists w. forall y. (exists z. forall x. f(x, y) <-> x = z) <-> y = w"),
    "53": (
        ["exists x, y. x != y and forall z. z = x or z = y"],
        "(exists z. forall x. (exists w. forall y. f(x, y) <-> y = w) <-> x = z)"
        " <-> (exists w. forall y. (exists z. forall x. f(x, y) <-> x = z) <-> y = w)",
    ),
    "54": (
        [],
        "(forall y. exists z. forall x. f(x, z) <-> x = y) -> not exists w. forall x. f(x, w)"
        " <-> forall u. f(x, u) -> exists y. f(y, u) and not exists z. f(z, u) and f(z, y)",
    ),
    "55, who killed Agatha": (
        [
            "exists x. lives(x) and killed(x, agatha)",
            "lives(agatha) and lives(butler) and lives(charles)",
            "forall x. lives(x) -> x = agatha or x = butler or x = charles",
            "forall x, y. killed(x, y) -> hates(x, y) and not richer(x, y)",
            "forall x. hates(agatha, x) -> not hates(charles, x)",
            "forall x. x != butler -> hates(agatha, x)",
            "forall x. not richer(x, agatha) -> hates(butler, x)",
            "forall x. hates(agatha, x) -> hates(butler, x)",
            "forall x. exists y. not hates(x, y)",
            "agatha != butler",
        ],
        "killed(agatha, agatha)",
    ),
    "56": ([], "(forall x. (exists y. p(y) and x = f(y)) -> p(x)) <-> forall x. p(x) -> p(f(x))"),
    "57": (
        ["r(f(a, b), f(b, c))", "r(f(b, c), f(a, c))", "forall x, y, z. r(x, y) and r(y, z) -> r(x, z)"],
        "r(f(a, b), f(a, c))",
    ),
    "58": (["forall x, y. f(x) = g(y)"], "forall x, y. f(f(x)) = f(g(y))"),
    "59": (["forall x. p(x) <-> not p(f(x))"], "exists x. p(x) and not p(f(x))"),
    "60": ([], "forall x. r(x, f(x)) <-> exists y. (forall z. r(z, y) -> r(z, f(x))) and r(x, y)"),
    "61": (
        ["forall x, y, z. f(x, f(y, z)) = f(f(x, y), z)"],
        "forall x, y, z, w. f(x, f(y, f(z, w))) = f(f(f(x, y), z), w)",
    ),
}

FALLACIES = {
    "swapped quantifiers": (["forall x. exists y. r(x, y)"], "exists y. forall x. r(x, y)"),
    "two witnesses": (["exists x. p(x)", "exists x. q(x)"], "exists x. p(x) and q(x)"),
    "split forall": (["forall x. p(x) or q(x)"], "(forall x. p(x)) or (forall x. q(x))"),
    "an empty class": (["forall x. p(x) -> q(x)"], "exists x. q(x)"),
    "two names": (["p(ann)", "p(bob)"], "ann != bob"),
    "one to one": (["f(a) = f(b)"], "a = b"),
    "captured variable": (["forall x. exists y. x != y"], "exists y. y != y or p(y)"),
    "reflexive": (
        ["forall x, y. r(x, y) -> r(y, x)", "forall x, y, z. r(x, y) and r(y, z) -> r(x, z)"],
        "forall x. r(x, x)",
    ),
    "commutative": (THEOREMS["61"][0], "forall x, y. f(x, y) = f(y, x)"),
    "steamroller, one premise short": (THEOREMS["47, Schubert's steamroller"][0][:-1], "exists x. eats(x, x)"),
}

# The search takes seconds on these, or gives up. They must still never be called invalid.
HARD = ["36", "37", "53", "54"]
