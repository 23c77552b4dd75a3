"""Puts the findings of the kernel into words, and says where a fault lies. None of it can make a claim stand."""
