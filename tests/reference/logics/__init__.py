"""One module for each logic that is not classical. Each has three functions of a `View`.

- `outcomes`: the ways that things may stand for the logic. It can support only what holds in all of them. Each maps a
  literal to the sets of literals that it may rest on. Where the documentation leaves room, this says too much.
- `prospects`: sets of atoms that may well hold together, and so block `not` in a rule. This says too little.
- `limits`: lists of sets of literals. What is possible fits one set of each list. This too says too little.
"""

from reference.logics import abduction, defaults, graphs, probability, rules

LOGICS = (rules, abduction, probability, defaults, graphs)
