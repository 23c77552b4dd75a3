"""Decides from the words around a calculation whether its writer asserts it, as ordinary arithmetic."""

import re
from dataclasses import dataclass

from proofweave.calculations.symbols import FORMULA
from proofweave.text.sentences import sentence_ends

_REACH = 400
_NO_STOP = re.compile(r"\.\.|\d! +[^A-Z]")
_LINE_END = re.compile(r"(?<![:,\s])[ \t]*\n")


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.I | re.X)


_SUPPOSED = _pattern(r"""
    \b(?:if|unless|whether|suppos\w+|assum\w+|imagin\w+|pretend\w*|hypothetical\w*|(?:let's|let\ us)\ say|were)\b
    (?<!\bthere\ were)(?<!\bthey\ were)(?P<rest>(?:(?!\bthen\b|[,:;]\s).)*)$
""")
_ENTERTAINED = _pattern(r"""
    \b(?:(?:would|could|might)\ (?:then\ )?(?:mean|imply|require|force|give\ us)|(?:need|want|require)s?\ that
    |(?:check|test|verify|see|prove|show)\w*(?:\ that|\ if)?|suppose|assume|imagine)\s*[:,]?[\s$\\(\[*]*$
""")
_DENIED = _pattern(r"""
    (?:\bnot|n['’]t|\bnever|\bcannot|\bnor|\bneither|\binstead\ of|\brather\ than)
    (?:\s+(?:true|the|case|that|say|write|have|get|mean|imply|follow|be|do|use|just|simply|so))*[\s:$\\(\[*]*$
""")
_REPORTED = _pattern(r"""
    \b(?:claim(?:s|ed|ing)?|wrote|writes?|written|says?|said|saying|thinks?|thought|believe[sd]?|argue[sd]|stated
    |insist\w+|tempt\w+|guess\w*|misconception|myth)\b(?<!we\ write)(?<!can\ write)(?<!be\ written)
    (?!\ (?:a\ total|down|it\ as|\d+\ [a-z]{2}))(?:(?!\b(?:so|therefore|thus|hence)\b).)*$
""")
_WRONG = r"""
    wrong(?:ly)?|incorrect(?:ly)?|false(?:ly)?|untrue|mistakes?|mistaken(?:ly)?|erroneous\w*|miscalc\w+|typo|absurd
    |(?:an|the|my|common|arithmetic)\ error|contradict\w+|impossible|invalid|nonsense|fails?
    |(?:not|n['’]t)\ (?:be\ |quite\ |seem\ |look\ )?(?:true|right|correct|possible|valid|hold
    |work(?=\s*(?:[.,;!)]|$|because|since|either))|satisfied|the\ case
    |a\ solution|equal|match|add\ up|make\ sense)
"""
_FAULTED = _pattern(rf"\b(?:{_WRONG})\b(?!\ (?:answers?|questions?|responses?|positives?|negatives?)\b)|[✗✘❌≠]")
_SECOND_THOUGHTS = r"""
    wait|oops|whoops|hold\ on|hang\ on|sorry|scratch\ that|my\ bad|i\ meant?|correction|apolog\w+|no(?=\s*[,.!)—]|\s*$)
    |nope|just\ kidding|actually(?=,)|let\ me\ (?:re-?\w+|correct|fix|try\ again)|i\ made\ an?\ (?:mistake|error)
"""
_RETRACTED = _pattern(rf"""
    (?:^|[.!?,;:(\n—–…-]|\bbut|\boh|\bhmm+)[\s*_]*(?:{_SECOND_THOUGHTS})\b(?!\ (?:times?|for)\b)
    |\b(?:this|that|which|it|these|above)(?:['’]s)?\ (?:\w+\ ){{0,4}}?\w*?(?:{_WRONG})\b
    |^[\W_]*(?:an?\ )?(?:{_WRONG})\b|^\W*[✗✘❌]|\b(?:which|but\ it)\ (?:is|does)(?:\ not|n['’]t)\s*[.;)]
""")
_ANY_RETRACTION = _pattern(rf"\b(?:{_WRONG}|{_SECOND_THOUGHTS}|actually|hmm+|again|(?:re)?check\w*|should\ be)\b")
_OTHER_ARITHMETIC = _pattern(r"""
    \b(?:p?mod|modulo|modular|modulus|congruen\w+|base[\ -](?:(?!10\b)\d+|two|three|five|eight|twelve|sixteen)|binary
    |octal|hex|hexadecimal|boolean|xor|bitwise|concatenat\w+|clock\ arithmetic|\d\d-hour\ clock|GF\(\d|overflow\w*)\b
    |\\mathbb\{[ZF]\}_|[ℤZ]_?\{?\d|\\equiv|≡
""")
_OTHER_MEANING = _pattern(r"""
    \b(?:remainder\ (?:of|when|is)\ \W*\d+\s*(?:/|÷|\\div)|(?:units?|last|ones)\ digit
    |carry(?:ing)?\ (?:over\ )?(?:the\ )?(?:\d|one)\s*[.,)]|borrow(?:ing)?\ (?:1|one)\b)
""")
_ASIDE = _pattern(r"[\d)!}].*(?:\b(?:where|since|because|as|with|given|using|recall|note)\b|\()")
_CLOCK = _pattern(r"\d\s?(?:o['’]clock|[ap]\.?m\b)")
_ROUNDS_UP = _pattern(r"\bround\w*(?:\ \w+)?\ up|\bceil|\bat\ least\b|\bneed|\brequire|\bwhole\b|\bmust\b|\benough\b")
_ROUGHLY = _pattern(r"\b(?:nearest|approx\w*|roughly|about|estimat\w+|significant|rounded|rounding|around)\b")
_PERCENT = _pattern(r"%|\b(?:per\ ?cent\w*|pct|scor(?:e[sd]?|ing)|grade|out\ of\ 100)\b")
_SCALE = _pattern(r"\b(?:scale|map|model|represents?|blueprint|drawing)\b")


@dataclass(frozen=True, slots=True)
class Setting:
    """The text around a calculation."""

    before: str  # its sentence, up to it
    after: str  # the rest of its sentence
    following: str  # the next sentence, which may be in the next step

    @property
    def asserted(self) -> bool:
        """False if the calculation is quoted, asked, supposed, denied, reported or taken back."""
        before, sentence = self.before, f"{self.before} {self.after}"
        supposed = _SUPPOSED.search(before)
        quoted = before.count('"') % 2 or before.count("“") > before.count("”") or before.endswith((" '", "‘"))
        return not (
            quoted
            or self.after.rstrip(' "”’)*').endswith("?")
            or (supposed and (supposed[0][:4].lower() != "were" or not before[: supposed.start()].strip()))
            or _ENTERTAINED.search(before)
            or _DENIED.search(before)
            or _REPORTED.search(before)
            or _FAULTED.search(sentence)
            or _RETRACTED.search(self.after)
            or _RETRACTED.search(self.following)
            or _OTHER_MEANING.search(sentence)
        )

    @property
    def rounds_up(self) -> bool:
        return bool(_ROUNDS_UP.search(f"{self.before} {self.after} {self.following}"))

    @property
    def is_aside(self) -> bool:
        """Whether it explains a part of an earlier formula, as in "n = 6! * 4!, where 4! = 24"."""
        return bool(_ASIDE.search(self.before))

    @property
    def rough(self) -> bool:
        return bool(_ROUGHLY.search(f"{self.before[-40:]} {self.after[:60]}"))


def _ends(text: str) -> list[int]:
    """Where sentences end. In working, a line ends one too, and "..." or a factorial does not."""
    stops = (end for end in sentence_ends(text, 0, len(text)) if not _NO_STOP.match(text, max(0, end - 2)))
    return sorted({*stops, *(match.end() for match in _LINE_END.finditer(text))})


def setting_of(step: str, start: int, end: int, next_step: str) -> Setting:
    """The text around `step[start:end]`."""
    before = step[max(0, start - _REACH) : start]
    # A displayed formula belongs to the sentence that introduces it.
    lead = re.sub(r"(?:\s|\\\[|\$\$){1,20}$", " ", before)
    before = lead[max(_ends(lead), default=0) :]
    rest = f"{step[end : end + _REACH]}\n{next_step[:_REACH]}"
    rest = re.sub(r"^[ \t]*(?:\n?\\\]|\n?\$\$)\s*(?=[a-z(,])", " ", rest)
    cuts = _ends(f"_{rest}")
    first = cuts[0] - 1 if cuts else len(rest)
    # The next sentence is the next one with some words in it: "Hmm." does not count.
    second = next((cut - 1 for cut in cuts if len(FORMULA.sub("", rest[first:cut]).split()) > 3), len(rest))
    return Setting(before, rest[:first], rest[first:second])


def has_retraction(text: str) -> bool:
    return bool(_ANY_RETRACTION.search(text))


def uses_other_arithmetic(text: str) -> bool:
    """Whether the text speaks of another base, or of modular or Boolean arithmetic."""
    return bool(_OTHER_ARITHMETIC.search(text))


def tells_time(text: str) -> bool:
    return bool(_CLOCK.search(text))


def speaks_of_percent(text: str) -> bool:
    return bool(_PERCENT.search(text))


def speaks_of_scale(text: str) -> bool:
    return bool(_SCALE.search(text))
