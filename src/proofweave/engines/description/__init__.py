"""The search for the description logic ALC: a tableau whose proofs and models are first-order certificates."""
