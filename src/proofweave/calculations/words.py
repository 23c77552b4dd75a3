"""The English that matters next to a calculation."""

from proofweave.text.words import wordset

# These start a new clause, so what stands on their far side is no part of the calculation.
CLAUSE = wordset("""
    is are was were be been being am has have had having will would can could should must does do did so then thus
    hence therefore because since as and or but while whereas where which that who when if he she they we it you there
    get gets got gives give giving leaves leaving makes make making means meaning needs need yields calculate compute
    calculating computing now next finally first let let's that's it's i.e e.g after before
""")

# These are arithmetic that we do not read: a calculation that touches one has not been read whole.
ARITHMETIC = wordset("""
    times plus minus twice thrice double doubled triple tripled half halved halves third thirds fourth fourths fifth
    fifths sixths eighths tenths hundredths squared cubed root power factorial choose mod modulo div remainder rem
    log ln lg exp sin cos tan sum product difference quotient average mean median negative reciprocal inverse
    divided multiplied added subtracted increased decreased reduced over than floor ceil ceiling abs gcd lcm max min
    pi absolute magnitude percent not xor off digit digits
    one two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty sixty
""")

# Directly before a calculation, these show that it is an operand of something said in words.
OPERAND_OF = wordset("""
    times plus minus twice thrice double triple half than by over mod modulo div root log ln lg exp sin cos tan
    negative floor ceil ceiling abs round sqrt choose not xor
""")

# "Day 2 - 5 * 3" and "Step 1 = 4" hold a number that only counts.
COUNTERS = wordset("""
    step day week month year hour round part case option item level stage phase game test trip lap question problem
    equation line row column number no group class grade store method example page chapter figure table
""")

# After an operand, these hint at a further step that is not written out.
ADJUSTING = wordset("with without including excluding rounded adjusted discounted taxed compounded converted capped")

DOSES = wordset("tablet tab capsule dose drop puff vial item")
