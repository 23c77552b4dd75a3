"""What each system of `eval` does, and which are only our stand-ins for other people's."""

STAND_IN = "A simplified stand-in, and not its authors' code:"
STAND_INS = ("single-pcr", "validllp", "logic-lm", "linc", "faithful-cot", "safe", "gate3", "cgr3")

_UNCHECKED = "It checks no label, quote or bridge."
_ALONE = (
    "One logic alone. Beside ground facts it keeps {}, and takes the steps that need other premises on their word. "
    + _UNCHECKED
)
_KEPT = {
    "lp": "stratified rules",
    "lp-ic": "stratified rules, constraints and negative facts",
    "asp": "rules, also with loops through `not`, constraints and negative facts",
    "plp": "stratified rules and chances",
    "alp": "what `lp-ic` does, and abducibles",
    "argumentation": "what `lp-ic` does, defaults and attacks",
    "fol": "classical formulas",
    "smt": "classical formulas and arithmetic",
    "temporal": "classical formulas, arithmetic and time",
    "description": "the axioms of ALC, in its own spellings or as first-order formulas",
    "modal": "propositional formulas, boxes and their declarations",
}
_OTHERS = {
    "full": "Proofweave's `verify`.",
    "single-pcr": "the whole chain must hold in the one logic that states most of its premises. Quotes, but no labels.",
    "validllp": "labels and quotes over rules, chances, abducibles and defaults. Other steps and bridges are believed.",
    "logic-lm": f"the goal alone, by arithmetic or by rules, whichever states more premises. {_UNCHECKED}",
    "linc": f"the goal alone, in first-order logic, by a vote of --samples translations. {_UNCHECKED}",
    "faithful-cot": f"every step, by rules or by arithmetic, whichever states more premises. {_UNCHECKED}",
    "safe": f"every step as a Lean theorem, with rules as implications. {_UNCHECKED} Needs Lean.",
    "self-judge": "The model reads the case and names the first fault, by a vote over --samples.",
    "no-provenance": "`full` without a label's source and provenance.",
    "no-uncertainty": "`full` without a label's confidence.",
    "no-time": "`full` without a label's period.",
    "no-defeasibility": "`full` without priorities. A defeasible premise stands, and what contradicts it is ignored.",
    "no-certificates": "A step is believed unless it cites a premise that is set aside, or a rival beats it.",
    "no-bridges": "`full`, but a written bridge is believed, and any result may cross.",
    "no-counter-abduction": "`full`, but a hypothesis that meets the constraints need not beat its rivals.",
    "single-target": "Classical logic only. Rules and defaults become implications; other statements are dropped.",
    "no-modality": "`full` without a label's modality. Not in the MetaPCR-LLM paper.",
    "no-context": "`full` without a label's context. Not in the MetaPCR-LLM paper.",
    "no-quotes": "`full` without comparing formulas and text. Not in the MetaPCR-LLM paper.",
    "solver": "`decide` by proof alone.",
    "auto": "`decide` by proof, and by `cgd-pd` where that fails.",
    "single": "The model classifies the hypothesis once.",
    "cgd-pd": "Algorithm 1 of the CGD-PD paper, with our own prompts.",
    "cgd-pd-cautious": "Our variant of `cgd-pd`, which puts a projected label to one more yes-or-no probe.",
    "self-consistency": "The commonest label of --samples draws at temperature 0.7. A tie is Unknown.",
    "self-consistency-matched": "`self-consistency` with as many draws as `cgd-pd` took calls.",
    "gate3": "classifies the hypothesis, its negation and its double negation. Two must agree, with none against.",
    "cgr3": "classifies the hypothesis and its negation, and always adjudicates.",
    "best-single": "The first candidate's chain, unchecked. List the best model first.",
    "voting": "The chain of the first candidate with the commonest answer, unchecked.",
    "recompose": "The commonest claim at each position, unchecked.",
    "recompose-certificates": "All claims that verify, position by position, with no check of labels or bridges.",
    "compose": "Proofweave's `compose`.",
}


def description(name: str) -> str:
    if name in _KEPT:
        return _ALONE.format(_KEPT[name])
    return f"{STAND_IN} {_OTHERS[name]}" if name in STAND_INS else _OTHERS[name]


def caption(name: str) -> str:
    """A system's name in a table or a plot: `linc (stand-in)`."""
    return f"{name} (stand-in)" if name in STAND_INS else name
