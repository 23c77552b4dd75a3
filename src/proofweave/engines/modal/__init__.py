"""The search for modal logic: a tableau that learns clauses, with the classical search for the actual world."""
