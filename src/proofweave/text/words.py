"""English words: their stems, their opposites, and the words inside a name."""

import re
import unicodedata
from functools import lru_cache


def wordset(text: str) -> frozenset[str]:
    return frozenset(text.split())


BE = wordset("is are was were be been being am it's that's she's he's they're")
FILLER = BE | wordset(
    "a an the of to in on at by for from with as and or but has have had having do does did it its he she they his her "
    "their him them this that these those there who whom which whose will would shall should must can could may "
    "than then so if per i we you our your my any all each every also both either also very"
)
CLAUSE_ENDS = wordset(". ; ! ? but although though however whereas because since so therefore thus hence otherwise")
NEGATIONS = wordset("not no never cannot neither nor none nobody nothing without non cant noone")
# Verbs and adjectives that deny what follows them: "denies chest pain", "negative for HIV".
DENIALS = wordset("denies denied deny lacks lack lacking lacked unable false untrue avoid except excluding")
_PREFIXES = ("un", "non", "in", "im", "ir", "il", "dis", "contra", "a")
_NOT_OPPOSITES = wordset(
    "inflammable invaluable income input import increase discount display discharge discover inside intake inpatient "
    "impact inform unit until dispense disease disorder improve implant inhabit inland indoor inflow inbox infield "
    "distance disclose dismiss displace dispose dissolve distribute infuse ingest inject invest invoice intend incur "
    "insure impress imprison impart impair impose instate union insight inborn intern"
)
_POSITION = re.compile(r"\[[-−]?\d+\]")
_HUMP = re.compile(
    r"(?<=[a-z]{2})(?=[A-Z])|(?<=[a-z])(?=[A-Z][a-z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[a-z][A-Z][a-z])(?=[A-Z]{2})"
)
_A_PREFIXED = wordset("asymptomatic afebrile atypical asymmetric anonymous acyclic aseptic")
_IRREGULAR = {
    "weigh": "weight", "weighs": "weight", "weighed": "weight", "weighing": "weight", "old": "age", "aged": "age",
    "children": "child", "men": "man", "women": "woman", "people": "person", "paid": "pay", "given": "give",
    "gave": "give", "taken": "take", "took": "take", "used": "use", "sold": "sell", "bought": "buy", "met": "meet",
    "pregnancy": "pregnant", "insurance": "insured", "smoker": "smoke", "allergy": "allergic", "approval": "approve",
    "residency": "resident", "diabetic": "diabetes", "coverage": "cover", "febrile": "fever", "safety": "safe",
    "kept": "keep", "held": "hold", "sent": "send", "spent": "spend", "lent": "lend", "built": "build", "won": "win",
    "brought": "bring", "caught": "catch", "wrote": "write", "written": "write", "drove": "drive", "driven": "drive",
    "ate": "eat", "eaten": "eat", "drank": "drink", "swam": "swim", "ran": "run", "flew": "fly", "flown": "fly",
    "slept": "sleep", "spoke": "speak", "spoken": "speak", "swore": "swear", "sworn": "swear", "wore": "wear",
    "worn": "wear", "chose": "choose", "chosen": "choose", "stole": "steal", "stolen": "steal", "sang": "sing",
}  # fmt: skip
_OPPOSITES = (
    ("allowed allow permitted permit", "prohibited prohibit forbidden forbid banned ban barred contraindicated"),
    ("safe", "dangerous"),
    ("eligible qualify qualifies qualified eligibility", "ineligibility"),
    ("present", "absent"),
    ("pass passed", "fail failed"),
    ("approved approve accepted accept granted", "rejected reject refused refuse declined denied"),
    ("included include", "excluded exclude"),
    ("alive", "dead"),
    ("positive", "negative"),
    ("open", "closed shut"),
    ("normal", "abnormal"),
    ("enough sufficient", ""),
    ("required mandatory", "optional"),
    ("guilty", "innocent"),
    ("even", "odd"),
)


def _without_accents(word: str) -> str:
    """The word as a name would spell it: "poliza" for "póliza", and "gepaeck" for "gepäck"."""
    if word.isascii():
        return word
    spelt = unicodedata.normalize("NFD", word.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue"))
    return re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", spelt)


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """A rough stem: equal for most inflections of one word."""
    word = _without_accents(word.removesuffix("'s"))
    word = _IRREGULAR.get(word, word)
    if len(word) > 4 and word.endswith(("ies", "ied")):
        return word[:-3] + "y"
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us")):
        word = word[:-1]
    for ending in ("ing", "ed", "ly"):
        if word.endswith(ending) and len(word) > len(ending) + 2 and not word.endswith(("eed", "ply", "fly")):
            word = word.removesuffix(ending)
            break
    if len(word) > 3 and (word[-1] == "e" or word[-1] == word[-2]):
        word = word[:-1]
    return word


_SENSES = {
    stem(word): (stem(same.split()[0]), negated)
    for same, opposite in _OPPOSITES
    for negated, group in enumerate((same, opposite))
    for word in group.split()
}
_UNRELATED = frozenset(map(stem, _NOT_OPPOSITES))
_ADVERSE = frozenset(
    map(stem, wordset("exceeds over under violates breach exempt free missing wrong overdose late expired too blocked"))
)


@lru_cache(maxsize=8192)
def senses(word: str) -> tuple[tuple[str, bool], ...]:
    """The stems that `word` may speak of, each with whether it denies that stem. Its own stem comes first."""
    found = [(stem(word), False)]
    if found[0][0] not in _UNRELATED:
        for prefix in _PREFIXES:
            if word.startswith(prefix) and len(word) > len(prefix) + 2 and (prefix != "a" or word in _A_PREFIXED):
                found.append((stem(word[len(prefix) :]), True))
        if word.endswith("less") and len(word) > 6:
            found.append((stem(word[:-4]), True))
    for root, negated in list(found):
        if root in _SENSES:
            found.append((_SENSES[root][0], negated != bool(_SENSES[root][1])))
    return tuple(found)


def is_negation(word: str) -> bool:
    return word in NEGATIONS or word.endswith("n't")


def sounds_negative(word: str) -> bool:
    """Whether a word may carry a negation of its own, as "unsafe", "barred" and "exceeds" do."""
    if is_negation(word) or word in DENIALS or stem(word) in _ADVERSE or _SENSES.get(stem(word), ("", 0))[1]:
        return True
    return len(senses(word)) > 1 and word.startswith(("un", "non", "dis", "contra", "inel", "inv", "ins", "ill", "imp"))


@lru_cache(maxsize=8192)
def name_words(name: str) -> tuple[str, ...]:
    """The words of `maxDose_2`: max, dose and 2. The position in `rows[2]` is no word."""
    return tuple(re.findall(r"[^\W\d_]+|\d+(?:\.\d+)?", _HUMP.sub(" ", _POSITION.sub(" ", name)).casefold()))
