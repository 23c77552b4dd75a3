"""Terms, labels, the facts that all logics share, the gate that every claim passes, and the status function."""
