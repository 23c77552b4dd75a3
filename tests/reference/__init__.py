"""A slow, plain second opinion on `supported`, written from the documentation without sight of the kernel.

`generator` makes small cases that mix the logics, `judge` says whether the documentation forbids supporting one,
`properties` compares the verdicts of related cases, `shrinker` reduces a finding, and `search` ties them together.
"""
