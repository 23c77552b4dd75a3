"""The page that `serve` shows: drafts, their checks, and results with each sentence marked.

Mark (meaning):
- Supported, Verified: all the sentence's words were compared with a formula, and it is proved
- Contradicted, Refuted, Unsupported, Defeated, Uncertain and so on: the sentence's own verdict, or its step's
- Wrong calculation; Calculation holds: its arithmetic is false; or is true, and the words around it are not checked
- Formula in doubt: the formula cannot be read or misstates the sentence, which may itself be right
- Not settled: its formula follows, but the check fails at a place that may undo that
- Partly checked; Not checked; No claim: no formula was compared with some of its words, or with any; it asserts nothing
"""
