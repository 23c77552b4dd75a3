"""A shallow grammar of English: the ways to read a passage as propositional logic.

It knows the small words that join clauses, and takes all else from where a formula's atoms stand in the text. Where
English is ambiguous it gives each reading. From the bottom up:

    phrasing      where each anchor stands, and which small words are free to act as operators
    units         a stretch as anchors and leftover phrases
    groups        units under "and", "or" and "not"
    facts, rules  one clause, said of particular things or of a whole class
    conditionals  "if", "unless", "only" and their kin
    lists         a lead-in and its items
    readings      whole sentences
"""
