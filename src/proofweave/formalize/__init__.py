"""From prose to a formal case. A model writes the statements, and code checks that they match and cover the text."""

from proofweave.formalize.cases import formalize_candidates, formalize_case, formalize_problem
from proofweave.formalize.policies import draft_policy
from proofweave.formalize.prompting import guide
from proofweave.formalize.repair import Log

__all__ = ["Log", "draft_policy", "formalize_candidates", "formalize_case", "formalize_problem", "guide"]
