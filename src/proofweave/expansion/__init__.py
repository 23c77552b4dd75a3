"""Turns paths, collections, definitions and `math.*` into the core language, reading only the data needed."""
