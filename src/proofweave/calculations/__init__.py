"""Calculations written in prose, read without a model and turned into closed claims for the kernel."""

from proofweave.calculations.finder import Calculation, find_calculations, read_calculations
from proofweave.calculations.steps import split_steps

__all__ = ["Calculation", "find_calculations", "read_calculations", "split_steps"]
