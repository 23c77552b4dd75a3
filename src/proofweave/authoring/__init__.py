"""Tools for the author of a policy: draft it, check it, write scenarios for it, and compare two versions.

Nothing here decides a verdict. What is said to be impossible rests on a refutation, and each example of a verdict is
confirmed by the verifier or by a model that the kernel has checked.
"""
