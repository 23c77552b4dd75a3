"""Reads the OWL files that a policy names: what is in ALC as premises, and the rest as a list of what is left out."""
