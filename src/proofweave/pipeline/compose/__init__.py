"""One certified chain from several models' chains. The search only proposes it; `verify` gives the verdict.

Claims are indexed by what they oblige a checker to prove, so one that ten models make alike is checked once. A claim
that fails is tried again when a hypothesis, default or threshold that bears on it comes to stand. When nothing new
stands, the goal is checked. If it holds, the steps that do not lead to it are dropped. If not, the record keeps all
that stands, and fails at `goal`, or at the premise that the goal needs and may not use.

One claim can shut out another, as when two likely events are not likely enough together. Another chain is then grown,
with the claim that was shut out first. `--beam` (3 by default, 100 at most) bounds the chains for each goal and each
context and period of the premises. A goal that certified claims oppose is not tried again without them.
"""

from proofweave.pipeline.compose.composer import BEAM, Composer

__all__ = ["BEAM", "Composer"]
