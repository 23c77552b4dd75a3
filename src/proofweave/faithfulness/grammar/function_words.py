"""The small words that the grammar goes by, and what an ending tells of the others."""

from proofweave.text.words import BE, wordset

LINKS = {"and": "and", "but": "and", "plus": "and", "&": "and", "or": "or", "nor": "or", ",": ","}
RELATIVES = wordset("who whose which that whoever whatever whom")
NARROWING = RELATIVES | wordset("with without except excluding lacking having")
PREPOSITIONS = wordset("for in to on at of by from among during within after before up under over above below upon")
AUXILIARIES = (BE - {"be", "been", "being"}) | wordset(
    "has have had do does did must may can cannot could shall should will would might"
)
DETERMINERS = wordset("the this that these those his her its their my our your")
SUBJECT_PRONOUNS = wordset("we you they he she it")

_PARTICIPLES = wordset("left sent made bought sold paid held kept lost found built given taken written stolen born")
_ADJECTIVE_ENDINGS = ("al", "ent", "ant", "ive", "ary", "ic", "ior", "ble", "ous", "ful", "less", "ly")
_ADJECTIVES = wordset("new old young late early large small heavy long short high low private foreign overdue valid")


def is_auxiliary(word: str) -> bool:
    return word in AUXILIARIES or word.endswith(("n't", "'ll", "'re", "'ve"))


def is_participle(word: str) -> bool:
    return (word.endswith(("ed", "ing")) and len(word) > 4) or word in _PARTICIPLES


def is_adjective(word: str) -> bool:
    return is_participle(word) or word.endswith(_ADJECTIVE_ENDINGS) or word in _ADJECTIVES
