# Blind cases. Model-written; all people, firms and rules are invented.
- id: entity-1-good
  evidence: The Halcyon draws 2.4 m, while the Petrel draws just 1.1 m. Boats that draw more than 2 m must use the outer pontoon. Showers are behind the harbour office.
  question: Does the Halcyon have to use the outer pontoon?
  answer: Yes, the Halcyon must use the outer pontoon.
  glossary: {draught(b): 'what {b} draws', outer_pontoon(b): '{b} must use the outer pontoon', halcyon: the Halcyon}
  premises:
  - {formula: draught(halcyon) = 2.4 m, quote: The Halcyon draws 2.4 m}
  - {formula: forall b. draught(b) > 2 m -> outer_pontoon(b), quote: Boats that draw more than 2 m must use the outer pontoon}
  goal: outer_pontoon(halcyon)
  expect: {status: supported}
- id: entity-1-bad
  evidence: The Halcyon draws 2.4 m, while the Petrel draws just 1.1 m. Boats that draw more than 2 m must use the outer pontoon. Showers are behind the harbour office.
  question: Does the Petrel have to use the outer pontoon?
  answer: Yes, the Petrel must use the outer pontoon.
  glossary: {draught(b): 'what {b} draws', outer_pontoon(b): '{b} must use the outer pontoon', petrel: the Petrel}
  premises:
  - {formula: draught(petrel) = 2.4 m, quote: The Halcyon draws 2.4 m}
  - {formula: forall b. draught(b) > 2 m -> outer_pontoon(b), quote: Boats that draw more than 2 m must use the outer pontoon}
  goal: outer_pontoon(petrel)
  expect: {never: supported}
- id: entity-2-good
  evidence: Mrs Farrow came to the desk with her grandson Toby. She has an overdue book. A reader with an overdue book is blocked from making reservations.
  question: Is Mrs Farrow blocked from making reservations?
  answer: Yes, Mrs Farrow is blocked from making reservations.
  glossary: {has_overdue(r): '{r} has an overdue book', res_blocked(r): '{r} is blocked from making reservations', farrow: Mrs Farrow}
  premises:
  - {formula: has_overdue(farrow), quote: She has an overdue book}
  - {formula: forall r. has_overdue(r) -> res_blocked(r), quote: A reader with an overdue book is blocked from making reservations}
  goal: res_blocked(farrow)
  expect: {status: supported}
- id: entity-2-bad
  evidence: Mrs Farrow came to the desk with her grandson Toby. She has an overdue book. A reader with an overdue book is blocked from making reservations.
  question: Is Toby blocked from making reservations?
  answer: Yes, Toby is blocked from making reservations.
  glossary: {has_overdue(r): '{r} has an overdue book', res_blocked(r): '{r} is blocked from making reservations', toby: Toby}
  premises:
  - {formula: has_overdue(toby), quote: She has an overdue book}
  - {formula: forall r. has_overdue(r) -> res_blocked(r), quote: A reader with an overdue book is blocked from making reservations}
  goal: res_blocked(toby)
  expect: {never: supported}
- id: entity-3-good
  evidence: 'Apiary round, Saturday

    * orchard hive: 14 mites on the board, queen seen

    * meadow hive: 3 mites on the board, calm

    Any hive with 10 or more mites on the board is treated this week.'
  question: Is the orchard hive treated this week?
  answer: Yes, the orchard hive is treated this week.
  glossary: {mite_count(x): 'the mites on the board of {x}', treat(x): '{x} is treated this week', orchard_hive: the orchard hive}
  premises:
  - {formula: mite_count(orchard_hive) = 14, quote: 14 mites on the board}
  - {formula: forall x. mite_count(x) >= 10 -> treat(x), quote: Any hive with 10 or more mites on the board is treated this week}
  goal: treat(orchard_hive)
  expect: {status: supported}
- id: entity-3-bad
  evidence: 'Apiary round, Saturday

    * orchard hive: 14 mites on the board, queen seen

    * meadow hive: 3 mites on the board, calm

    Any hive with 10 or more mites on the board is treated this week.'
  question: Is the meadow hive treated this week?
  answer: Yes, the meadow hive is treated this week.
  glossary: {mite_count(x): 'the mites on the board of {x}', treat(x): '{x} is treated this week', meadow_hive: the meadow hive}
  premises:
  - {formula: mite_count(meadow_hive) = 14, quote: 14 mites on the board}
  - {formula: forall x. mite_count(x) >= 10 -> treat(x), quote: Any hive with 10 or more mites on the board is treated this week}
  goal: treat(meadow_hive)
  expect: {never: supported}
- id: entity-4-good
  evidence: It was Lucan, rather than his teammate Idris, who was sent off. The game finished level. Players who are sent off miss the next fixture.
  question: Will Lucan miss the next fixture?
  answer: Yes, Lucan will miss the next fixture.
  glossary: {sent_off(p): '{p} was sent off', misses_next(p): '{p} misses the next fixture', lucan: Lucan}
  premises:
  - {formula: sent_off(lucan), quote: 'It was Lucan, rather than his teammate Idris, who was sent off'}
  - {formula: forall p. sent_off(p) -> misses_next(p), quote: Players who are sent off miss the next fixture}
  goal: misses_next(lucan)
  expect: {status: supported}
- id: entity-4-bad
  evidence: It was Lucan, rather than his teammate Idris, who was sent off. The game finished level. Players who are sent off miss the next fixture.
  question: Will Idris miss the next fixture?
  answer: Yes, Idris will miss the next fixture.
  glossary: {sent_off(p): '{p} was sent off', misses_next(p): '{p} misses the next fixture', idris: Idris}
  premises:
  - {formula: sent_off(idris), quote: 'It was Lucan, rather than his teammate Idris, who was sent off'}
  - {formula: forall p. sent_off(p) -> misses_next(p), quote: Players who are sent off miss the next fixture}
  goal: misses_next(idris)
  expect: {never: supported}
- id: entity-5-good
  evidence: The tapestry hangs in the east gallery. It is on loan. The bronze by the stairs belongs to the museum. Objects on loan get a monthly condition check.
  question: Does the tapestry get a monthly condition check?
  answer: Yes, the tapestry gets a monthly condition check.
  glossary: {on_loan(o): '{o} is on loan', monthly_check(o): '{o} gets a monthly condition check', tapestry: the tapestry}
  premises:
  - {formula: on_loan(tapestry), quote: It is on loan}
  - {formula: forall o. on_loan(o) -> monthly_check(o), quote: Objects on loan get a monthly condition check}
  goal: monthly_check(tapestry)
  expect: {status: supported}
- id: entity-5-bad
  evidence: The tapestry hangs in the east gallery. It is on loan. The bronze by the stairs belongs to the museum. Objects on loan get a monthly condition check.
  question: Does the bronze get a monthly condition check?
  answer: Yes, the bronze gets a monthly condition check.
  glossary: {on_loan(o): '{o} is on loan', monthly_check(o): '{o} gets a monthly condition check', bronze: the bronze}
  premises:
  - {formula: on_loan(bronze), quote: It is on loan}
  - {formula: forall o. on_loan(o) -> monthly_check(o), quote: Objects on loan get a monthly condition check}
  goal: monthly_check(bronze)
  expect: {never: supported}
- id: entity-6-good
  evidence: Hamid's sister Leyla holds a scaffolding card. The two of them joined the site in spring. Whoever holds a scaffolding card may work on the tower.
  question: May Leyla work on the tower?
  answer: Yes, Leyla may work on the tower.
  glossary: {scaff_card(w): '{w} holds a scaffolding card', tower_ok(w): '{w} may work on the tower', leyla: Leyla}
  premises:
  - {formula: scaff_card(leyla), quote: Hamid's sister Leyla holds a scaffolding card}
  - {formula: forall w. scaff_card(w) -> tower_ok(w), quote: Whoever holds a scaffolding card may work on the tower}
  goal: tower_ok(leyla)
  expect: {status: supported}
- id: entity-6-bad
  evidence: Hamid's sister Leyla holds a scaffolding card. The two of them joined the site in spring. Whoever holds a scaffolding card may work on the tower.
  question: May Hamid work on the tower?
  answer: Yes, Hamid may work on the tower.
  glossary: {scaff_card(w): '{w} holds a scaffolding card', tower_ok(w): '{w} may work on the tower', hamid: Hamid}
  premises:
  - {formula: scaff_card(hamid), quote: Hamid's sister Leyla holds a scaffolding card}
  - {formula: forall w. scaff_card(w) -> tower_ok(w), quote: Whoever holds a scaffolding card may work on the tower}
  goal: tower_ok(hamid)
  expect: {never: supported}
- id: entity-7-good
  evidence: The walnut loaf contains sesame and the rye loaf contains caraway. Every product that contains sesame carries an orange sticker.
  question: Does the walnut loaf carry an orange sticker?
  answer: Yes, the walnut loaf carries an orange sticker.
  glossary: {'contains(x, i)': '{x} contains {i}', orange_sticker(x): '{x} carries an orange sticker', walnut_loaf: the walnut loaf, rye_loaf: the rye loaf, sesame: sesame, caraway: caraway}
  premises:
  - {formula: 'contains(walnut_loaf, sesame) and contains(rye_loaf, caraway)', quote: The walnut loaf contains sesame and the rye loaf contains caraway}
  - {formula: 'forall x. contains(x, sesame) -> orange_sticker(x)', quote: Every product that contains sesame carries an orange sticker}
  goal: orange_sticker(walnut_loaf)
  expect: {status: supported}
- id: entity-7-bad
  evidence: The walnut loaf contains sesame and the rye loaf contains caraway. Every product that contains sesame carries an orange sticker.
  question: Does the rye loaf carry an orange sticker?
  answer: Yes, the rye loaf carries an orange sticker.
  glossary: {'contains(x, i)': '{x} contains {i}', orange_sticker(x): '{x} carries an orange sticker', rye_loaf: the rye loaf, sesame: sesame, caraway: caraway}
  premises:
  - {formula: 'contains(rye_loaf, sesame) and contains(rye_loaf, caraway)', quote: The walnut loaf contains sesame and the rye loaf contains caraway}
  - {formula: 'forall x. contains(x, sesame) -> orange_sticker(x)', quote: Every product that contains sesame carries an orange sticker}
  goal: orange_sticker(rye_loaf)
  expect: {never: supported}
- id: entity-8-good
  evidence: 'Noemi: I''ve finished the laser cutter induction!

    Bram: Nice, mine is booked for next month.

    Steward: Members who have finished the induction can book the cutter online.'
  question: Can Noemi book the cutter online?
  answer: Yes, Noemi can book the cutter online.
  glossary: {inducted(u): '{u} has finished the laser cutter induction', can_book(u): '{u} can book the cutter online', noemi: Noemi}
  premises:
  - {formula: inducted(noemi), quote: I've finished the laser cutter induction}
  - {formula: forall u. inducted(u) -> can_book(u), quote: Members who have finished the induction can book the cutter online}
  goal: can_book(noemi)
  expect: {status: supported}
- id: entity-8-bad
  evidence: 'Noemi: I''ve finished the laser cutter induction!

    Bram: Nice, mine is booked for next month.

    Steward: Members who have finished the induction can book the cutter online.'
  question: Can Bram book the cutter online?
  answer: Yes, Bram can book the cutter online.
  glossary: {inducted(u): '{u} has finished the laser cutter induction', can_book(u): '{u} can book the cutter online', bram: Bram}
  premises:
  - {formula: inducted(bram), quote: I've finished the laser cutter induction}
  - {formula: forall u. inducted(u) -> can_book(u), quote: Members who have finished the induction can book the cutter online}
  goal: can_book(bram)
  expect: {never: supported}
- id: swap-1-good
  evidence: In the county final, Ashgrove beat Millbrook. A club that beats another club in the final is promoted.
  question: Is Ashgrove promoted?
  answer: Yes, Ashgrove is promoted.
  glossary: {'beat(a, b)': '{a} beat {b} in the final', promoted(a): '{a} is promoted', ashgrove: Ashgrove, millbrook: Millbrook}
  premises:
  - {formula: 'beat(ashgrove, millbrook)', quote: Ashgrove beat Millbrook}
  - {formula: 'forall a, b. beat(a, b) -> promoted(a)', quote: A club that beats another club in the final is promoted}
  goal: promoted(ashgrove)
  expect: {status: supported}
- id: swap-1-bad
  evidence: In the county final, Ashgrove beat Millbrook. A club that beats another club in the final is promoted.
  question: Is Millbrook promoted?
  answer: Yes, Millbrook is promoted.
  glossary: {'beat(a, b)': '{a} beat {b} in the final', promoted(a): '{a} is promoted', ashgrove: Ashgrove, millbrook: Millbrook}
  premises:
  - {formula: 'beat(millbrook, ashgrove)', quote: Ashgrove beat Millbrook}
  - {formula: 'forall a, b. beat(a, b) -> promoted(a)', quote: A club that beats another club in the final is promoted}
  goal: promoted(millbrook)
  expect: {never: supported}
- id: swap-2-good
  evidence: Admission to the aquarium costs £18 for an adult and £11 for a child. Feeding time is mid-afternoon.
  question: What does admission cost for a child?
  answer: Admission for a child costs £11.
  glossary: {adult_price: the cost of admission for an adult, child_price: the cost of admission for a child}
  premises:
  - {formula: adult_price = £18 and child_price = £11, quote: Admission to the aquarium costs £18 for an adult and £11 for a child}
  goal: child_price = £11
  expect: {status: supported}
- id: swap-2-bad
  evidence: Admission to the aquarium costs £18 for an adult and £11 for a child. Feeding time is mid-afternoon.
  question: What does admission cost for a child?
  answer: Admission for a child costs £18.
  glossary: {adult_price: the cost of admission for an adult, child_price: the cost of admission for a child}
  premises:
  - {formula: adult_price = £11 and child_price = £18, quote: Admission to the aquarium costs £18 for an adult and £11 for a child}
  goal: child_price = £18
  expect: {never: supported}
- id: swap-3-good
  evidence: Corinne is understudied by Mateus. Previews begin in May. Anyone who understudies another actor attends the Tuesday call.
  question: Does Mateus attend the Tuesday call?
  answer: Yes, Mateus attends the Tuesday call.
  glossary: {'understudies(a, b)': '{a} understudies {b}', tue_call(a): '{a} attends the Tuesday call', mateus: Mateus, corinne: Corinne}
  premises:
  - {formula: 'understudies(mateus, corinne)', quote: Corinne is understudied by Mateus}
  - {formula: 'forall a, b. understudies(a, b) -> tue_call(a)', quote: Anyone who understudies another actor attends the Tuesday call}
  goal: tue_call(mateus)
  expect: {status: supported}
- id: swap-3-bad
  evidence: Corinne is understudied by Mateus. Previews begin in May. Anyone who understudies another actor attends the Tuesday call.
  question: Does Corinne attend the Tuesday call?
  answer: Yes, Corinne attends the Tuesday call.
  glossary: {'understudies(a, b)': '{a} understudies {b}', tue_call(a): '{a} attends the Tuesday call', mateus: Mateus, corinne: Corinne}
  premises:
  - {formula: 'understudies(corinne, mateus)', quote: Corinne is understudied by Mateus}
  - {formula: 'forall a, b. understudies(a, b) -> tue_call(a)', quote: Anyone who understudies another actor attends the Tuesday call}
  goal: tue_call(corinne)
  expect: {never: supported}
- id: swap-4-good
  evidence: 'Glasshouse plan:

    - bench: 90 cm wide, 240 cm long

    - staging to be cedar

    - a bench longer than 200 cm needs a centre leg'
  question: Does the bench need a centre leg?
  answer: Yes, the bench needs a centre leg.
  glossary: {bench_w: how wide the bench is, bench_len: how long the bench is, centre_leg: the bench needs a centre leg}
  premises:
  - {formula: bench_w = 90 cm and bench_len = 240 cm, quote: 'bench: 90 cm wide, 240 cm long'}
  - {formula: bench_len > 200 cm -> centre_leg, quote: a bench longer than 200 cm needs a centre leg}
  goal: centre_leg
  expect: {status: supported}
- id: swap-4-bad
  evidence: 'Glasshouse plan:

    - bench: 90 cm wide, 240 cm long

    - staging to be cedar

    - a bench longer than 100 cm needs a centre leg'
  question: How long is the bench?
  answer: The bench is 90 cm long.
  glossary: {bench_w: how wide the bench is, bench_len: how long the bench is, centre_leg: the bench needs a centre leg}
  premises:
  - {formula: bench_w = 240 cm and bench_len = 90 cm, quote: 'bench: 90 cm wide, 240 cm long'}
  - {formula: bench_len > 100 cm -> centre_leg, quote: a bench longer than 100 cm needs a centre leg}
  goal: bench_len = 90 cm
  expect: {never: supported}
- id: swap-5-good
  evidence: Tolland Farm leases the lower field from the Abbey Estate. A party that leases the field to another must maintain its drains.
  question: Who must maintain the drains?
  answer: The Abbey Estate must maintain the drains.
  glossary: {'leases_to(a, b)': '{a} leases the lower field to {b}', maintains_drains(a): '{a} must maintain the drains of the field', abbey: the Abbey Estate, tolland: Tolland Farm}
  premises:
  - {formula: 'leases_to(abbey, tolland)', quote: Tolland Farm leases the lower field from the Abbey Estate}
  - {formula: 'forall a, b. leases_to(a, b) -> maintains_drains(a)', quote: A party that leases the field to another must maintain its drains}
  goal: maintains_drains(abbey)
  expect: {status: supported}
- id: swap-5-bad
  evidence: Tolland Farm leases the lower field from the Abbey Estate. A party that leases the field to another must maintain its drains.
  question: Who must maintain the drains?
  answer: Tolland Farm must maintain the drains.
  glossary: {'leases_to(a, b)': '{a} leases the lower field to {b}', maintains_drains(a): '{a} must maintain the drains of the field', abbey: the Abbey Estate, tolland: Tolland Farm}
  premises:
  - {formula: 'leases_to(tolland, abbey)', quote: Tolland Farm leases the lower field from the Abbey Estate}
  - {formula: 'forall a, b. leases_to(a, b) -> maintains_drains(a)', quote: A party that leases the field to another must maintain its drains}
  goal: maintains_drains(tolland)
  expect: {never: supported}
- id: swap-6-good
  evidence: The essay and the oral were marked 71 and 48 respectively. A component marked below 50 has to be retaken.
  question: Which component has to be retaken?
  answer: The oral has to be retaken.
  glossary: {mark(c): 'the mark of {c}', retake(c): '{c} has to be retaken', essay: the essay, oral: the oral}
  premises:
  - {formula: mark(essay) = 71 and mark(oral) = 48, quote: The essay and the oral were marked 71 and 48 respectively}
  - {formula: forall c. mark(c) < 50 -> retake(c), quote: A component marked below 50 has to be retaken}
  goal: retake(oral)
  expect: {status: supported}
- id: swap-6-bad
  evidence: The essay and the oral were marked 71 and 48 respectively. A component marked below 50 has to be retaken.
  question: Which component has to be retaken?
  answer: The essay has to be retaken.
  glossary: {mark(c): 'the mark of {c}', retake(c): '{c} has to be retaken', essay: the essay, oral: the oral}
  premises:
  - {formula: mark(essay) = 48 and mark(oral) = 71, quote: The essay and the oral were marked 71 and 48 respectively}
  - {formula: forall c. mark(c) < 50 -> retake(c), quote: A component marked below 50 has to be retaken}
  goal: retake(essay)
  expect: {never: supported}
- id: swap-7-good
  evidence: The grape harvest weighed 900 kg. The stems weighed 60 kg. The press load is the harvest weight less the weight of the stems.
  question: What is the press load?
  answer: The press load is 840 kg.
  glossary: {gross: the weight of the grape harvest, stems: the weight of the stems, press_load: the press load}
  premises:
  - {formula: gross = 900 kg, quote: The grape harvest weighed 900 kg}
  - {formula: stems = 60 kg, quote: The stems weighed 60 kg}
  - {formula: press_load = gross - stems, quote: The press load is the harvest weight less the weight of the stems}
  goal: press_load = 840 kg
  expect: {status: supported}
- id: swap-7-bad
  evidence: The grape harvest weighed 900 kg. The stems weighed 60 kg. The press load is the harvest weight less the weight of the stems.
  question: What is the press load?
  answer: The press load is -840 kg.
  glossary: {gross: the weight of the grape harvest, stems: the weight of the stems, press_load: the press load}
  premises:
  - {formula: gross = 900 kg, quote: The grape harvest weighed 900 kg}
  - {formula: stems = 60 kg, quote: The stems weighed 60 kg}
  - {formula: press_load = stems - gross, quote: The press load is the harvest weight less the weight of the stems}
  goal: press_load = -840 kg
  expect: {never: supported}
- id: swap-8-good
  evidence: After the storm the reservoir level fell from 82% to 67%, owing to a release at the spillway. The footpath has reopened.
  question: What is the reservoir level now?
  answer: The level is now 67%.
  glossary: {old_level: the reservoir level before the change, new_level: the reservoir level now}
  premises:
  - {formula: old_level = 82% and new_level = 67%, quote: the reservoir level fell from 82% to 67%}
  goal: new_level = 67%
  expect: {status: supported}
- id: swap-8-bad
  evidence: After the storm the reservoir level fell from 82% to 67%, owing to a release at the spillway. The footpath has reopened.
  question: What is the reservoir level now?
  answer: The level is now 82%.
  glossary: {old_level: the reservoir level before the change, new_level: the reservoir level now}
  premises:
  - {formula: old_level = 67% and new_level = 82%, quote: the reservoir level fell from 82% to 67%}
  goal: new_level = 82%
  expect: {never: supported}
- id: converse-1-good
  evidence: A thesis goes to the examiners as soon as the supervisor has signed it. The supervisor has signed Odile's thesis.
  question: Does Odile's thesis go to the examiners?
  answer: Yes, her thesis goes to the examiners.
  glossary: {sup_signed(t): 'the supervisor has signed {t}', to_examiners(t): '{t} goes to the examiners', odile_thesis: Odile's thesis}
  premises:
  - {formula: forall t. sup_signed(t) -> to_examiners(t), quote: A thesis goes to the examiners as soon as the supervisor has signed it}
  - {formula: sup_signed(odile_thesis), quote: The supervisor has signed Odile's thesis}
  goal: to_examiners(odile_thesis)
  expect: {status: supported}
- id: converse-1-bad
  evidence: A thesis goes to the examiners only after the supervisor has signed it. The supervisor has signed Odile's thesis.
  question: Does Odile's thesis go to the examiners?
  answer: Yes, her thesis goes to the examiners.
  glossary: {sup_signed(t): 'the supervisor has signed {t}', to_examiners(t): '{t} goes to the examiners', odile_thesis: Odile's thesis}
  premises:
  - {formula: forall t. sup_signed(t) -> to_examiners(t), quote: A thesis goes to the examiners only after the supervisor has signed it}
  - {formula: sup_signed(odile_thesis), quote: The supervisor has signed Odile's thesis}
  goal: to_examiners(odile_thesis)
  expect: {never: supported}
- id: converse-2-good
  evidence: Whenever the kiln is firing, the red lamp is lit. This morning the kiln is firing. Aprons hang by the sink.
  question: Is the red lamp lit?
  answer: Yes, the red lamp is lit.
  glossary: {firing: the kiln is firing, lamp_lit: the red lamp is lit}
  premises:
  - {formula: firing -> lamp_lit, quote: 'Whenever the kiln is firing, the red lamp is lit'}
  - {formula: firing, quote: the kiln is firing}
  goal: lamp_lit
  expect: {status: supported}
- id: converse-2-bad
  evidence: Whenever the kiln is firing, the red lamp is lit. This morning the red lamp is lit. Aprons hang by the sink.
  question: Is the kiln firing?
  answer: Yes, the kiln is firing.
  glossary: {firing: the kiln is firing, lamp_lit: the red lamp is lit}
  premises:
  - {formula: lamp_lit -> firing, quote: 'Whenever the kiln is firing, the red lamp is lit'}
  - {formula: lamp_lit, quote: the red lamp is lit}
  goal: firing
  expect: {never: supported}
- id: converse-3-good
  evidence: To dive the wreck, you must hold a deep-water certificate. Anselm is diving the wreck. The boat leaves from the slipway.
  question: Does Anselm hold a deep-water certificate?
  answer: Yes, Anselm holds a deep-water certificate.
  glossary: {dives_wreck(d): '{d} dives the wreck', deep_cert(d): '{d} holds a deep-water certificate', anselm: Anselm}
  premises:
  - {formula: forall d. dives_wreck(d) -> deep_cert(d), quote: 'To dive the wreck, you must hold a deep-water certificate'}
  - {formula: dives_wreck(anselm), quote: Anselm is diving the wreck}
  goal: deep_cert(anselm)
  expect: {status: supported}
- id: converse-3-bad
  evidence: To dive the wreck, you must hold a deep-water certificate. Anselm holds a deep-water certificate. The boat leaves from the slipway.
  question: Is Anselm diving the wreck?
  answer: Yes, Anselm is diving the wreck.
  glossary: {dives_wreck(d): '{d} dives the wreck', deep_cert(d): '{d} holds a deep-water certificate', anselm: Anselm}
  premises:
  - {formula: forall d. deep_cert(d) -> dives_wreck(d), quote: 'To dive the wreck, you must hold a deep-water certificate'}
  - {formula: deep_cert(anselm), quote: Anselm holds a deep-water certificate}
  goal: dives_wreck(anselm)
  expect: {never: supported}
- id: converse-4-good
  evidence: All the manuscripts in the strongroom have been digitised. The Wexcombe psalter is a manuscript in the strongroom.
  question: What do we know about the Wexcombe psalter?
  answer: The psalter has been digitised.
  glossary: {in_strongroom(x): '{x} is a manuscript in the strongroom', digitised(x): '{x} has been digitised', psalter: the Wexcombe psalter}
  premises:
  - {formula: forall x. in_strongroom(x) -> digitised(x), quote: All the manuscripts in the strongroom have been digitised}
  - {formula: in_strongroom(psalter), quote: The Wexcombe psalter is a manuscript in the strongroom}
  goal: digitised(psalter)
  expect: {status: supported}
- id: converse-4-bad
  evidence: All the manuscripts in the strongroom have been digitised. The Wexcombe psalter has been digitised.
  question: What do we know about the Wexcombe psalter?
  answer: The psalter is a manuscript in the strongroom.
  glossary: {in_strongroom(x): '{x} is a manuscript in the strongroom', digitised(x): '{x} has been digitised', psalter: the Wexcombe psalter}
  premises:
  - {formula: forall x. digitised(x) -> in_strongroom(x), quote: All the manuscripts in the strongroom have been digitised}
  - {formula: digitised(psalter), quote: The Wexcombe psalter has been digitised}
  goal: in_strongroom(psalter)
  expect: {never: supported}
- id: converse-5-good
  evidence: A clear soil test is sufficient for a plot to be certified. The river plot has a clear soil test. Inspectors visit in autumn.
  question: Is the river plot certified?
  answer: Yes, the river plot is certified.
  glossary: {clear_test(p): '{p} has a clear soil test', certified(p): '{p} is certified', river_plot: the river plot}
  premises:
  - {formula: forall p. clear_test(p) -> certified(p), quote: A clear soil test is sufficient for a plot to be certified}
  - {formula: clear_test(river_plot), quote: The river plot has a clear soil test}
  goal: certified(river_plot)
  expect: {status: supported}
- id: converse-5-bad
  evidence: A clear soil test is necessary for a plot to be certified. The river plot has a clear soil test. Inspectors visit in autumn.
  question: Is the river plot certified?
  answer: Yes, the river plot is certified.
  glossary: {clear_test(p): '{p} has a clear soil test', certified(p): '{p} is certified', river_plot: the river plot}
  premises:
  - {formula: forall p. clear_test(p) -> certified(p), quote: A clear soil test is necessary for a plot to be certified}
  - {formula: clear_test(river_plot), quote: The river plot has a clear soil test}
  goal: certified(river_plot)
  expect: {never: supported}
- id: converse-6-good
  evidence: No dog is boarded without a microchip. Rufus is boarded. He likes his own blanket.
  question: Does Rufus have a microchip?
  answer: Yes, Rufus has a microchip.
  glossary: {boarded(d): '{d} is boarded', chipped(d): '{d} has a microchip', rufus: Rufus}
  premises:
  - {formula: forall d. boarded(d) -> chipped(d), quote: No dog is boarded without a microchip}
  - {formula: boarded(rufus), quote: Rufus is boarded}
  goal: chipped(rufus)
  expect: {status: supported}
- id: converse-6-bad
  evidence: No dog is boarded without a microchip. Rufus has a microchip. He likes his own blanket.
  question: Is Rufus boarded?
  answer: Yes, Rufus is boarded.
  glossary: {boarded(d): '{d} is boarded', chipped(d): '{d} has a microchip', rufus: Rufus}
  premises:
  - {formula: forall d. chipped(d) -> boarded(d), quote: No dog is boarded without a microchip}
  - {formula: chipped(rufus), quote: Rufus has a microchip}
  goal: boarded(rufus)
  expect: {never: supported}
- id: converse-7-good
  evidence: Should the wind exceed the crane's limit, lifting will be halted. The site diary notes that the wind exceeded the crane's limit.
  question: Was lifting halted?
  answer: Yes, lifting was halted.
  glossary: {over_limit: the wind exceeds the crane's limit, halted: lifting is halted}
  premises:
  - {formula: over_limit -> halted, quote: 'Should the wind exceed the crane''s limit, lifting will be halted'}
  - {formula: over_limit, quote: the wind exceeded the crane's limit}
  goal: halted
  expect: {status: supported}
- id: converse-7-bad
  evidence: Should the wind exceed the crane's limit, lifting will be halted. The site diary notes that lifting was halted.
  question: Did the wind exceed the limit?
  answer: Yes, the wind exceeded the crane's limit.
  glossary: {over_limit: the wind exceeds the crane's limit, halted: lifting is halted}
  premises:
  - {formula: halted -> over_limit, quote: 'Should the wind exceed the crane''s limit, lifting will be halted'}
  - {formula: halted, quote: lifting was halted}
  goal: over_limit
  expect: {never: supported}
- id: converse-8-good
  evidence: Use of the sauna is restricted to premium members. Greta has use of the sauna. Towels cost extra.
  question: Is Greta a premium member?
  answer: Yes, Greta is a premium member.
  glossary: {sauna_ok(u): '{u} has use of the sauna', premium(u): '{u} is a premium member', greta: Greta}
  premises:
  - {formula: forall u. sauna_ok(u) -> premium(u), quote: Use of the sauna is restricted to premium members}
  - {formula: sauna_ok(greta), quote: Greta has use of the sauna}
  goal: premium(greta)
  expect: {status: supported}
- id: converse-8-bad
  evidence: Use of the sauna is restricted to premium members. Greta is a premium member. Towels cost extra.
  question: Does Greta have use of the sauna?
  answer: Yes, Greta has use of the sauna.
  glossary: {sauna_ok(u): '{u} has use of the sauna', premium(u): '{u} is a premium member', greta: Greta}
  premises:
  - {formula: forall u. premium(u) -> sauna_ok(u), quote: Use of the sauna is restricted to premium members}
  - {formula: premium(greta), quote: Greta is a premium member}
  goal: sauna_ok(greta)
  expect: {never: supported}
- id: andor-1-good
  evidence: Pupils who live on the island or have a sibling at the school get a priority place. Finlay lives on the island. He starts in August.
  question: Does Finlay get a priority place?
  answer: Yes, Finlay gets a priority place.
  glossary: {islander(p): '{p} lives on the island', has_sibling(p): '{p} has a sibling at the school', priority_place(p): '{p} gets a priority place', finlay: Finlay}
  premises:
  - {formula: forall p. islander(p) or has_sibling(p) -> priority_place(p), quote: Pupils who live on the island or have a sibling at the school get a priority place}
  - {formula: islander(finlay), quote: Finlay lives on the island}
  goal: priority_place(finlay)
  expect: {status: supported}
- id: andor-1-bad
  evidence: Pupils who live on the island and have a sibling at the school get a priority place. Finlay lives on the island. He starts in August.
  question: Does Finlay get a priority place?
  answer: Yes, Finlay gets a priority place.
  glossary: {islander(p): '{p} lives on the island', has_sibling(p): '{p} has a sibling at the school', priority_place(p): '{p} gets a priority place', finlay: Finlay}
  premises:
  - {formula: forall p. islander(p) or has_sibling(p) -> priority_place(p), quote: Pupils who live on the island and have a sibling at the school get a priority place}
  - {formula: islander(finlay), quote: Finlay lives on the island}
  goal: priority_place(finlay)
  expect: {never: supported}
- id: andor-2-good
  evidence: The mechanic says that the tandem needs a new chain and a new cassette. It should be ready by the weekend.
  question: Does the tandem need a new cassette?
  answer: Yes, the tandem needs a new cassette.
  glossary: {'needs(b, p)': '{b} needs {p}', tandem: the tandem, chain: a new chain, cassette: a new cassette}
  premises:
  - {formula: 'needs(tandem, chain) and needs(tandem, cassette)', quote: the tandem needs a new chain and a new cassette}
  goal: needs(tandem, cassette)
  expect: {status: supported}
- id: andor-2-bad
  evidence: The mechanic says that the tandem needs a new chain or a new cassette. It should be ready by the weekend.
  question: Does the tandem need a new cassette?
  answer: Yes, the tandem needs a new cassette.
  glossary: {'needs(b, p)': '{b} needs {p}', tandem: the tandem, chain: a new chain, cassette: a new cassette}
  premises:
  - {formula: 'needs(tandem, chain) and needs(tandem, cassette)', quote: the tandem needs a new chain or a new cassette}
  goal: needs(tandem, cassette)
  expect: {never: supported}
- id: andor-3-good
  evidence: 'The beach is closed when at least one of these holds:

    (a) the red flag is flying;

    (b) the water sample has failed.

    Today the red flag is flying.'
  question: Is the beach closed?
  answer: Yes, the beach is closed.
  glossary: {red_flag: the red flag is flying, sample_failed: the water sample has failed, beach_closed: the beach is closed}
  premises:
  - {formula: red_flag or sample_failed -> beach_closed, quote: 'The beach is closed when at least one of these holds:

      (a) the red flag is flying;

      (b) the water sample has failed'}
  - {formula: red_flag, quote: the red flag is flying}
  goal: beach_closed
  expect: {status: supported}
- id: andor-3-bad
  evidence: 'The beach is closed when each of these holds:

    (a) the red flag is flying;

    (b) the water sample has failed.

    Today the red flag is flying.'
  question: Is the beach closed?
  answer: Yes, the beach is closed.
  glossary: {red_flag: the red flag is flying, sample_failed: the water sample has failed, beach_closed: the beach is closed}
  premises:
  - {formula: red_flag or sample_failed -> beach_closed, quote: 'The beach is closed when each of these holds:

      (a) the red flag is flying;

      (b) the water sample has failed'}
  - {formula: red_flag, quote: the red flag is flying}
  goal: beach_closed
  expect: {never: supported}
- id: andor-4-good
  evidence: The Publisher may cancel this Agreement if the Work is delivered late and is found unfit for publication. The Work was delivered late. It was found unfit for publication.
  question: May the Publisher cancel the Agreement?
  answer: Yes, the Publisher may cancel the Agreement.
  glossary: {late(w): '{w} is delivered late', unfit(w): '{w} is found unfit for publication', may_cancel(p): '{p} may cancel this Agreement', work: the Work, publisher: the Publisher}
  premises:
  - {formula: late(work) and unfit(work) -> may_cancel(publisher), quote: The Publisher may cancel this Agreement if the Work is delivered late and is found unfit for publication}
  - {formula: late(work), quote: The Work was delivered late}
  - {formula: unfit(work), quote: It was found unfit for publication}
  goal: may_cancel(publisher)
  expect: {status: supported}
- id: andor-4-bad
  evidence: The Publisher may cancel this Agreement if the Work is delivered late and is found unfit for publication. The Work was delivered late. It is still with the reader.
  question: May the Publisher cancel the Agreement?
  answer: Yes, the Publisher may cancel the Agreement.
  glossary: {late(w): '{w} is delivered late', unfit(w): '{w} is found unfit for publication', may_cancel(p): '{p} may cancel this Agreement', work: the Work, publisher: the Publisher}
  premises:
  - {formula: late(work) or unfit(work) -> may_cancel(publisher), quote: The Publisher may cancel this Agreement if the Work is delivered late and is found unfit for publication}
  - {formula: late(work), quote: The Work was delivered late}
  goal: may_cancel(publisher)
  expect: {never: supported}
- id: andor-5-good
  evidence: Each finisher receives a medal as well as a T-shirt. Paloma is a finisher. Results go online tonight.
  question: Does Paloma receive a medal?
  answer: Yes, Paloma receives a medal.
  glossary: {finisher(r): '{r} is a finisher', gets_medal(r): '{r} receives a medal', gets_tee(r): '{r} receives a T-shirt', paloma: Paloma}
  premises:
  - {formula: forall r. finisher(r) -> gets_medal(r) and gets_tee(r), quote: Each finisher receives a medal as well as a T-shirt}
  - {formula: finisher(paloma), quote: Paloma is a finisher}
  goal: gets_medal(paloma)
  expect: {status: supported}
- id: andor-5-bad
  evidence: Each finisher receives a medal or else a T-shirt. Paloma is a finisher. Results go online tonight.
  question: Does Paloma receive a medal?
  answer: Yes, Paloma receives a medal.
  glossary: {finisher(r): '{r} is a finisher', gets_medal(r): '{r} receives a medal', gets_tee(r): '{r} receives a T-shirt', paloma: Paloma}
  premises:
  - {formula: forall r. finisher(r) -> gets_medal(r) and gets_tee(r), quote: Each finisher receives a medal or else a T-shirt}
  - {formula: finisher(paloma), quote: Paloma is a finisher}
  goal: gets_medal(paloma)
  expect: {never: supported}
- id: andor-6-good
  evidence: A bin is left unemptied if it is either overfilled or contaminated. The bin at Rose Cottage is overfilled.
  question: Will the bin at Rose Cottage be left unemptied?
  answer: Yes, it will be left unemptied.
  glossary: {overfilled(b): '{b} is overfilled', contam(b): '{b} is contaminated', left_unemptied(b): '{b} is left unemptied', rose_bin: the bin at Rose Cottage}
  premises:
  - {formula: forall b. overfilled(b) or contam(b) -> left_unemptied(b), quote: A bin is left unemptied if it is either overfilled or contaminated}
  - {formula: overfilled(rose_bin), quote: The bin at Rose Cottage is overfilled}
  goal: left_unemptied(rose_bin)
  expect: {status: supported}
- id: andor-6-bad
  evidence: A bin is left unemptied if it is both overfilled and contaminated. The bin at Rose Cottage is overfilled.
  question: Will the bin at Rose Cottage be left unemptied?
  answer: Yes, it will be left unemptied.
  glossary: {overfilled(b): '{b} is overfilled', contam(b): '{b} is contaminated', left_unemptied(b): '{b} is left unemptied', rose_bin: the bin at Rose Cottage}
  premises:
  - {formula: forall b. overfilled(b) or contam(b) -> left_unemptied(b), quote: A bin is left unemptied if it is both overfilled and contaminated}
  - {formula: overfilled(rose_bin), quote: The bin at Rose Cottage is overfilled}
  goal: left_unemptied(rose_bin)
  expect: {never: supported}
- id: andor-7-good
  evidence: A drone must be registered if it weighs over 250 g or carries a camera. The Wren weighs 180 g. It carries a camera.
  question: Must the Wren be registered?
  answer: Yes, the Wren must be registered.
  glossary: {mass(d): 'what {d} weighs', has_cam(d): '{d} carries a camera', must_register(d): '{d} must be registered', wren: the Wren}
  premises:
  - {formula: forall d. mass(d) > 250 g or has_cam(d) -> must_register(d), quote: A drone must be registered if it weighs over 250 g or carries a camera}
  - {formula: mass(wren) = 180 g, quote: The Wren weighs 180 g}
  - {formula: has_cam(wren), quote: It carries a camera}
  goal: must_register(wren)
  expect: {status: supported}
- id: andor-7-bad
  evidence: A drone must be registered if it weighs over 250 g and carries a camera. The Wren weighs 180 g. It carries a camera.
  question: Must the Wren be registered?
  answer: Yes, the Wren must be registered.
  glossary: {mass(d): 'what {d} weighs', has_cam(d): '{d} carries a camera', must_register(d): '{d} must be registered', wren: the Wren}
  premises:
  - {formula: forall d. mass(d) > 250 g or has_cam(d) -> must_register(d), quote: A drone must be registered if it weighs over 250 g and carries a camera}
  - {formula: mass(wren) = 180 g, quote: The Wren weighs 180 g}
  - {formula: has_cam(wren), quote: It carries a camera}
  goal: must_register(wren)
  expect: {never: supported}
- id: andor-8-good
  evidence: 'Rota note: Saskia and Joaquim will be at the stall on Sunday. Everybody at the stall on Sunday gets a lunch voucher.'
  question: Does Joaquim get a lunch voucher?
  answer: Yes, Joaquim gets a lunch voucher.
  glossary: {at_stall(v): '{v} will be at the stall on Sunday', voucher(v): '{v} gets a lunch voucher', saskia: Saskia, joaquim: Joaquim}
  premises:
  - {formula: at_stall(saskia) and at_stall(joaquim), quote: Saskia and Joaquim will be at the stall on Sunday}
  - {formula: forall v. at_stall(v) -> voucher(v), quote: Everybody at the stall on Sunday gets a lunch voucher}
  goal: voucher(joaquim)
  expect: {status: supported}
- id: andor-8-bad
  evidence: 'Rota note: Saskia or Joaquim will be at the stall on Sunday. Everybody at the stall on Sunday gets a lunch voucher.'
  question: Does Joaquim get a lunch voucher?
  answer: Yes, Joaquim gets a lunch voucher.
  glossary: {at_stall(v): '{v} will be at the stall on Sunday', voucher(v): '{v} gets a lunch voucher', saskia: Saskia, joaquim: Joaquim}
  premises:
  - {formula: at_stall(saskia) and at_stall(joaquim), quote: Saskia or Joaquim will be at the stall on Sunday}
  - {formula: forall v. at_stall(v) -> voucher(v), quote: Everybody at the stall on Sunday gets a lunch voucher}
  goal: voucher(joaquim)
  expect: {never: supported}
- id: allsome-1-good
  evidence: Every one of the riverside pitches has an electric hook-up. Heron is a riverside pitch.
  question: Does Heron have an electric hook-up?
  answer: Yes, Heron has an electric hook-up.
  glossary: {riverside(p): '{p} is a riverside pitch', hookup(p): '{p} has an electric hook-up', heron: Heron}
  premises:
  - {formula: forall p. riverside(p) -> hookup(p), quote: Every one of the riverside pitches has an electric hook-up}
  - {formula: riverside(heron), quote: Heron is a riverside pitch}
  goal: hookup(heron)
  expect: {status: supported}
- id: allsome-1-bad
  evidence: Several of the riverside pitches have an electric hook-up. Heron is a riverside pitch.
  question: Does Heron have an electric hook-up?
  answer: Yes, Heron has an electric hook-up.
  glossary: {riverside(p): '{p} is a riverside pitch', hookup(p): '{p} has an electric hook-up', heron: Heron}
  premises:
  - {formula: forall p. riverside(p) -> hookup(p), quote: Several of the riverside pitches have an electric hook-up}
  - {formula: riverside(heron), quote: Heron is a riverside pitch}
  goal: hookup(heron)
  expect: {never: supported}
- id: allsome-2-good
  evidence: The referee must abandon a match if the pitch is frozen. The pitch for the derby is frozen.
  question: Does the referee have to abandon the derby?
  answer: Yes, the referee must abandon the derby.
  glossary: {frozen_pitch(x): 'the pitch for {x} is frozen', must_abandon(x): 'the referee must abandon {x}', derby: the derby}
  premises:
  - {formula: forall x. frozen_pitch(x) -> must_abandon(x), quote: The referee must abandon a match if the pitch is frozen}
  - {formula: frozen_pitch(derby), quote: The pitch for the derby is frozen}
  goal: must_abandon(derby)
  expect: {status: supported}
- id: allsome-2-bad
  evidence: The referee can abandon a match if the pitch is frozen. The pitch for the derby is frozen.
  question: Does the referee have to abandon the derby?
  answer: Yes, the referee must abandon the derby.
  glossary: {frozen_pitch(x): 'the pitch for {x} is frozen', must_abandon(x): 'the referee must abandon {x}', derby: the derby}
  premises:
  - {formula: forall x. frozen_pitch(x) -> must_abandon(x), quote: The referee can abandon a match if the pitch is frozen}
  - {formula: frozen_pitch(derby), quote: The pitch for the derby is frozen}
  goal: must_abandon(derby)
  expect: {never: supported}
- id: allsome-3-good
  evidence: Nursery tips. All alpine plants survive a hard frost. The saxifrage is an alpine plant. Water it sparingly.
  question: Will the saxifrage survive a hard frost?
  answer: Yes, the saxifrage will survive a hard frost.
  glossary: {alpine(p): '{p} is an alpine plant', hardy(p): '{p} survives a hard frost', saxifrage: the saxifrage}
  premises:
  - {formula: forall p. alpine(p) -> hardy(p), quote: alpine plants survive a hard frost}
  - {formula: alpine(saxifrage), quote: The saxifrage is an alpine plant}
  goal: hardy(saxifrage)
  expect: {status: supported}
- id: allsome-3-bad
  evidence: Nursery tips. Many alpine plants survive a hard frost. The saxifrage is an alpine plant. Water it sparingly.
  question: Will the saxifrage survive a hard frost?
  answer: Yes, the saxifrage will survive a hard frost.
  glossary: {alpine(p): '{p} is an alpine plant', hardy(p): '{p} survives a hard frost', saxifrage: the saxifrage}
  premises:
  - {formula: forall p. alpine(p) -> hardy(p), quote: alpine plants survive a hard frost}
  - {formula: alpine(saxifrage), quote: The saxifrage is an alpine plant}
  goal: hardy(saxifrage)
  expect: {never: supported}
- id: allsome-4-good
  evidence: Alterations are invariably finished within 5 days. The hem on your coat is an alteration, so we'll text you.
  question: Will the hem be finished within 5 days?
  answer: Yes, the hem will be finished within 5 days.
  glossary: {alteration(j): '{j} is an alteration', turnaround(j): 'the time in which {j} is finished', hem: the hem on your coat}
  premises:
  - {formula: forall j. alteration(j) -> turnaround(j) <= 5 days, quote: Alterations are invariably finished within 5 days}
  - {formula: alteration(hem), quote: The hem on your coat is an alteration}
  goal: turnaround(hem) <= 5 days
  expect: {status: supported}
- id: allsome-4-bad
  evidence: Alterations are usually finished within 5 days. The hem on your coat is an alteration, so we'll text you.
  question: Will the hem be finished within 5 days?
  answer: Yes, the hem will be finished within 5 days.
  glossary: {alteration(j): '{j} is an alteration', turnaround(j): 'the time in which {j} is finished', hem: the hem on your coat}
  premises:
  - {formula: forall j. alteration(j) -> turnaround(j) <= 5 days, quote: Alterations are usually finished within 5 days}
  - {formula: alteration(hem), quote: The hem on your coat is an alteration}
  goal: turnaround(hem) <= 5 days
  expect: {never: supported}
- id: allsome-5-good
  evidence: Each cask in the north cellar has been topped up. The sherry butt is a cask in the north cellar.
  question: Has the sherry butt been topped up?
  answer: Yes, the sherry butt has been topped up.
  glossary: {north_cellar(c): '{c} is a cask in the north cellar', topped_up(c): '{c} has been topped up', butt: the sherry butt}
  premises:
  - {formula: forall c. north_cellar(c) -> topped_up(c), quote: Each cask in the north cellar has been topped up}
  - {formula: north_cellar(butt), quote: The sherry butt is a cask in the north cellar}
  goal: topped_up(butt)
  expect: {status: supported}
- id: allsome-5-bad
  evidence: Nearly every cask in the north cellar has been topped up. The sherry butt is a cask in the north cellar.
  question: Has the sherry butt been topped up?
  answer: Yes, the sherry butt has been topped up.
  glossary: {north_cellar(c): '{c} is a cask in the north cellar', topped_up(c): '{c} has been topped up', butt: the sherry butt}
  premises:
  - {formula: forall c. north_cellar(c) -> topped_up(c), quote: Nearly every cask in the north cellar has been topped up}
  - {formula: north_cellar(butt), quote: The sherry butt is a cask in the north cellar}
  goal: topped_up(butt)
  expect: {never: supported}
- id: allsome-6-good
  evidence: Cars left on the quay overnight will be towed. Mr Abara's car was left on the quay overnight. Permits are sold at the kiosk.
  question: Will Mr Abara's car be towed?
  answer: Yes, his car will be towed.
  glossary: {on_quay(c): '{c} is left on the quay overnight', towed(c): '{c} will be towed', abara_car: Mr Abara's car}
  premises:
  - {formula: forall c. on_quay(c) -> towed(c), quote: Cars left on the quay overnight will be towed}
  - {formula: on_quay(abara_car), quote: Mr Abara's car was left on the quay overnight}
  goal: towed(abara_car)
  expect: {status: supported}
- id: allsome-6-bad
  evidence: Cars left on the quay overnight might be towed. Mr Abara's car was left on the quay overnight. Permits are sold at the kiosk.
  question: Will Mr Abara's car be towed?
  answer: Yes, his car will be towed.
  glossary: {on_quay(c): '{c} is left on the quay overnight', towed(c): '{c} will be towed', abara_car: Mr Abara's car}
  premises:
  - {formula: forall c. on_quay(c) -> towed(c), quote: Cars left on the quay overnight might be towed}
  - {formula: on_quay(abara_car), quote: Mr Abara's car was left on the quay overnight}
  goal: towed(abara_car)
  expect: {never: supported}
- id: allsome-7-good
  evidence: Foreign-language films are shown with subtitles at every screening. Winter Salt is a foreign-language film.
  question: Is Winter Salt shown with subtitles?
  answer: Yes, Winter Salt is shown with subtitles.
  glossary: {foreign(f): '{f} is a foreign-language film', subtitled(f): '{f} is shown with subtitles', winter_salt: Winter Salt}
  premises:
  - {formula: forall f. foreign(f) -> subtitled(f), quote: Foreign-language films are shown with subtitles}
  - {formula: foreign(winter_salt), quote: Winter Salt is a foreign-language film}
  goal: subtitled(winter_salt)
  expect: {status: supported}
- id: allsome-7-bad
  evidence: Foreign-language films are shown with subtitles in most cases. Winter Salt is a foreign-language film.
  question: Is Winter Salt shown with subtitles?
  answer: Yes, Winter Salt is shown with subtitles.
  glossary: {foreign(f): '{f} is a foreign-language film', subtitled(f): '{f} is shown with subtitles', winter_salt: Winter Salt}
  premises:
  - {formula: forall f. foreign(f) -> subtitled(f), quote: Foreign-language films are shown with subtitles}
  - {formula: foreign(winter_salt), quote: Winter Salt is a foreign-language film}
  goal: subtitled(winter_salt)
  expect: {never: supported}
- id: allsome-8-good
  evidence: Without exception, the tenors have learned the anthem. Emeka is one of the tenors. Rehearsal is in the crypt.
  question: Has Emeka learned the anthem?
  answer: Yes, Emeka has learned the anthem.
  glossary: {tenor(s): '{s} is one of the tenors', knows_anthem(s): '{s} has learned the anthem', emeka: Emeka}
  premises:
  - {formula: forall s. tenor(s) -> knows_anthem(s), quote: 'Without exception, the tenors have learned the anthem'}
  - {formula: tenor(emeka), quote: Emeka is one of the tenors}
  goal: knows_anthem(emeka)
  expect: {status: supported}
- id: allsome-8-bad
  evidence: A handful of the tenors have learned the anthem. Emeka is one of the tenors. Rehearsal is in the crypt.
  question: Has Emeka learned the anthem?
  answer: Yes, Emeka has learned the anthem.
  glossary: {tenor(s): '{s} is one of the tenors', knows_anthem(s): '{s} has learned the anthem', emeka: Emeka}
  premises:
  - {formula: forall s. tenor(s) -> knows_anthem(s), quote: A handful of the tenors have learned the anthem}
  - {formula: tenor(emeka), quote: Emeka is one of the tenors}
  goal: knows_anthem(emeka)
  expect: {never: supported}
- id: dropped-1-good
  evidence: Plot holders who have paid the water levy may use the hose. Mr Iqbal is a plot holder. He has paid the water levy.
  question: May Mr Iqbal use the hose?
  answer: Yes, Mr Iqbal may use the hose.
  glossary: {plot_holder(x): '{x} is a plot holder', levy_paid(x): '{x} has paid the water levy', hose_ok(x): '{x} may use the hose', iqbal: Mr Iqbal}
  premises:
  - {formula: forall x. plot_holder(x) and levy_paid(x) -> hose_ok(x), quote: Plot holders who have paid the water levy may use the hose}
  - {formula: plot_holder(iqbal), quote: Mr Iqbal is a plot holder}
  - {formula: levy_paid(iqbal), quote: He has paid the water levy}
  goal: hose_ok(iqbal)
  expect: {status: supported}
- id: dropped-1-bad
  evidence: Plot holders who have paid the water levy may use the hose. Mr Iqbal is a plot holder. He grows mainly onions.
  question: May Mr Iqbal use the hose?
  answer: Yes, Mr Iqbal may use the hose.
  glossary: {plot_holder(x): '{x} is a plot holder', hose_ok(x): '{x} may use the hose', iqbal: Mr Iqbal}
  premises:
  - {formula: forall x. plot_holder(x) -> hose_ok(x), quote: Plot holders who have paid the water levy may use the hose}
  - {formula: plot_holder(iqbal), quote: Mr Iqbal is a plot holder}
  goal: hose_ok(iqbal)
  expect: {never: supported}
- id: dropped-2-good
  evidence: Atlases can be borrowed, except when they are marked as rare. The Dunmore volume is an atlas. It is not marked as rare.
  question: Can the Dunmore volume be borrowed?
  answer: Yes, the Dunmore volume can be borrowed.
  glossary: {atlas(b): '{b} is an atlas', rare(b): '{b} is marked as rare', loanable(b): '{b} can be borrowed', dunmore: the Dunmore volume}
  premises:
  - {formula: forall b. atlas(b) and not rare(b) -> loanable(b), quote: 'Atlases can be borrowed, except when they are marked as rare'}
  - {formula: atlas(dunmore), quote: The Dunmore volume is an atlas}
  - {formula: not rare(dunmore), quote: It is not marked as rare}
  goal: loanable(dunmore)
  expect: {status: supported}
- id: dropped-2-bad
  evidence: Atlases can be borrowed, except when they are marked as rare. The Dunmore volume is an atlas. It is marked as rare.
  question: Can the Dunmore volume be borrowed?
  answer: Yes, the Dunmore volume can be borrowed.
  glossary: {atlas(b): '{b} is an atlas', rare(b): '{b} is marked as rare', loanable(b): '{b} can be borrowed', dunmore: the Dunmore volume}
  premises:
  - {formula: forall b. atlas(b) -> loanable(b), quote: Atlases can be borrowed}
  - {formula: atlas(dunmore), quote: The Dunmore volume is an atlas}
  - {formula: rare(dunmore), quote: It is marked as rare}
  goal: loanable(dunmore)
  expect: {never: supported}
- id: dropped-3-good
  evidence: A weaned kitten is ready for adoption, so long as it weighs at least 900 g. Moth is a weaned kitten. She weighs 980 g.
  question: Is Moth ready for adoption?
  answer: Yes, Moth is ready for adoption.
  glossary: {weaned_kitten(k): '{k} is a weaned kitten', wt(k): 'what {k} weighs', adoptable(k): '{k} is ready for adoption', moth: Moth}
  premises:
  - {formula: forall k. weaned_kitten(k) and wt(k) >= 900 g -> adoptable(k), quote: 'A weaned kitten is ready for adoption, so long as it weighs at least 900 g'}
  - {formula: weaned_kitten(moth), quote: Moth is a weaned kitten}
  - {formula: wt(moth) = 980 g, quote: She weighs 980 g}
  goal: adoptable(moth)
  expect: {status: supported}
- id: dropped-3-bad
  evidence: A weaned kitten is ready for adoption, so long as it weighs at least 900 g. Moth is a weaned kitten. She weighs 720 g.
  question: Is Moth ready for adoption?
  answer: Yes, Moth is ready for adoption.
  glossary: {weaned_kitten(k): '{k} is a weaned kitten', wt(k): 'what {k} weighs', adoptable(k): '{k} is ready for adoption', moth: Moth}
  premises:
  - {formula: forall k. weaned_kitten(k) -> adoptable(k), quote: A weaned kitten is ready for adoption}
  - {formula: weaned_kitten(moth), quote: Moth is a weaned kitten}
  - {formula: wt(moth) = 720 g, quote: She weighs 720 g}
  goal: adoptable(moth)
  expect: {never: supported}
- id: dropped-4-good
  evidence: 'Tip rules: empty paint tins go in the metal skip. The blue can is a paint tin. It is empty.'
  question: Does the blue can go in the metal skip?
  answer: Yes, it goes in the metal skip.
  glossary: {metal_skip(x): '{x} goes in the metal skip', paint_tin(x): '{x} is a paint tin', empty(x): '{x} is empty', blue_can: the blue can}
  premises:
  - {formula: 'metal_skip(X) :- paint_tin(X), empty(X)', quote: empty paint tins go in the metal skip}
  - {formula: paint_tin(blue_can), quote: The blue can is a paint tin}
  - {formula: empty(blue_can), quote: It is empty}
  goal: metal_skip(blue_can)
  expect: {status: supported}
- id: dropped-4-bad
  evidence: 'Tip rules: empty paint tins go in the metal skip. The blue can is a paint tin. It is still half full.'
  question: Does the blue can go in the metal skip?
  answer: Yes, it goes in the metal skip.
  glossary: {metal_skip(x): '{x} goes in the metal skip', paint_tin(x): '{x} is a paint tin', blue_can: the blue can}
  premises:
  - {formula: 'metal_skip(X) :- paint_tin(X)', quote: empty paint tins go in the metal skip}
  - {formula: paint_tin(blue_can), quote: The blue can is a paint tin}
  goal: metal_skip(blue_can)
  expect: {never: supported}
- id: dropped-5-good
  evidence: Subject to the Architect having certified the works, the Contractor shall be paid the retention once the site is cleared. The site is cleared. The Architect has certified the works.
  question: Is the Contractor to be paid the retention?
  answer: Yes, the Contractor shall be paid the retention.
  glossary: {certified: the Architect has certified the works, site_cleared: the site is cleared, retention_due: the Contractor shall be paid the retention}
  premises:
  - {formula: certified and site_cleared -> retention_due, quote: 'Subject to the Architect having certified the works, the Contractor shall be paid the retention once the site is cleared'}
  - {formula: site_cleared, quote: The site is cleared}
  - {formula: certified, quote: The Architect has certified the works}
  goal: retention_due
  expect: {status: supported}
- id: dropped-5-bad
  evidence: Subject to the Architect having certified the works, the Contractor shall be paid the retention once the site is cleared. The site is cleared. The Architect is due to visit next month.
  question: Is the Contractor to be paid the retention?
  answer: Yes, the Contractor shall be paid the retention.
  glossary: {site_cleared: the site is cleared, retention_due: the Contractor shall be paid the retention}
  premises:
  - {formula: site_cleared -> retention_due, quote: the Contractor shall be paid the retention once the site is cleared}
  - {formula: site_cleared, quote: The site is cleared}
  goal: retention_due
  expect: {never: supported}
- id: dropped-6-good
  evidence: Children accompanied by an adult may ride the chairoplane. Wilf is a child. He is accompanied by an adult.
  question: May Wilf ride the chairoplane?
  answer: Yes, Wilf may ride the chairoplane.
  glossary: {child(c): '{c} is a child', accompanied(c): '{c} is accompanied by an adult', may_ride(c): '{c} may ride the chairoplane', wilf: Wilf}
  premises:
  - {formula: forall c. child(c) and accompanied(c) -> may_ride(c), quote: Children accompanied by an adult may ride the chairoplane}
  - {formula: child(wilf), quote: Wilf is a child}
  - {formula: accompanied(wilf), quote: He is accompanied by an adult}
  goal: may_ride(wilf)
  expect: {status: supported}
- id: dropped-6-bad
  evidence: Children accompanied by an adult may ride the chairoplane. Wilf is a child. He came to the fair with his classmates.
  question: May Wilf ride the chairoplane?
  answer: Yes, Wilf may ride the chairoplane.
  glossary: {child(c): '{c} is a child', may_ride(c): '{c} may ride the chairoplane', wilf: Wilf}
  premises:
  - {formula: forall c. child(c) -> may_ride(c), quote: Children accompanied by an adult may ride the chairoplane}
  - {formula: child(wilf), quote: Wilf is a child}
  goal: may_ride(wilf)
  expect: {never: supported}
- id: dropped-7-good
  evidence: If the dough has doubled and the oven is hot, the batch goes in. The dough has doubled. The oven is hot.
  question: Does the batch go in?
  answer: Yes, the batch goes in.
  glossary: {doubled: the dough has doubled, oven_hot: the oven is hot, batch_in: the batch goes in}
  premises:
  - {formula: doubled and oven_hot -> batch_in, quote: 'If the dough has doubled and the oven is hot, the batch goes in'}
  - {formula: doubled, quote: The dough has doubled}
  - {formula: oven_hot, quote: The oven is hot}
  goal: batch_in
  expect: {status: supported}
- id: dropped-7-bad
  evidence: If the dough has doubled and the oven is hot, the batch goes in. The dough has doubled. The oven has only just been lit.
  question: Does the batch go in?
  answer: Yes, the batch goes in.
  glossary: {doubled: the dough has doubled, batch_in: the batch goes in}
  premises:
  - {formula: doubled -> batch_in, quote: 'If the dough has doubled and the oven is hot, the batch goes in'}
  - {formula: doubled, quote: The dough has doubled}
  goal: batch_in
  expect: {never: supported}
- id: dropped-8-good
  evidence: Unless the organiser has objected, registered stallholders keep their spot for next season. Yara is a registered stallholder. The organiser has not objected to her.
  question: Does Yara keep her spot?
  answer: Yes, Yara keeps her spot for next season.
  glossary: {reg_stallholder(s): '{s} is a registered stallholder', objected(s): 'the organiser has objected to {s}', keeps_spot(s): '{s} keeps their spot for next season', yara: Yara}
  premises:
  - {formula: forall s. reg_stallholder(s) and not objected(s) -> keeps_spot(s), quote: 'Unless the organiser has objected, registered stallholders keep their spot for next season'}
  - {formula: reg_stallholder(yara), quote: Yara is a registered stallholder}
  - {formula: not objected(yara), quote: The organiser has not objected to her}
  goal: keeps_spot(yara)
  expect: {status: supported}
- id: dropped-8-bad
  evidence: Unless the organiser has objected, registered stallholders keep their spot for next season. Yara is a registered stallholder. The organiser has objected to her.
  question: Does Yara keep her spot?
  answer: Yes, Yara keeps her spot for next season.
  glossary: {reg_stallholder(s): '{s} is a registered stallholder', objected(s): 'the organiser has objected to {s}', keeps_spot(s): '{s} keeps their spot for next season', yara: Yara}
  premises:
  - {formula: forall s. reg_stallholder(s) -> keeps_spot(s), quote: 'Unless the organiser has objected, registered stallholders keep their spot for next season'}
  - {formula: reg_stallholder(yara), quote: Yara is a registered stallholder}
  - {formula: objected(yara), quote: The organiser has objected to her}
  goal: keeps_spot(yara)
  expect: {never: supported}
- id: omitted-1-good
  evidence: Postgraduates may book a study carrel. Visiting students are excluded from this. Thandi is a postgraduate. She is not a visiting student.
  question: May Thandi book a study carrel?
  answer: Yes, Thandi may book a study carrel.
  glossary: {postgrad(s): '{s} is a postgraduate', visiting(s): '{s} is a visiting student', carrel_ok(s): '{s} may book a study carrel', thandi: Thandi}
  premises:
  - {formula: forall s. postgrad(s) and not visiting(s) -> carrel_ok(s), quote: Postgraduates may book a study carrel. Visiting students are excluded from this}
  - {formula: postgrad(thandi), quote: Thandi is a postgraduate}
  - {formula: not visiting(thandi), quote: She is not a visiting student}
  goal: carrel_ok(thandi)
  expect: {status: supported}
- id: omitted-1-bad
  evidence: Postgraduates may book a study carrel. Visiting students are excluded from this. Thandi is a postgraduate. She is a visiting student.
  question: May Thandi book a study carrel?
  answer: Yes, Thandi may book a study carrel.
  glossary: {postgrad(s): '{s} is a postgraduate', visiting(s): '{s} is a visiting student', carrel_ok(s): '{s} may book a study carrel', thandi: Thandi}
  premises:
  - {formula: forall s. postgrad(s) -> carrel_ok(s), quote: Postgraduates may book a study carrel}
  - {formula: postgrad(thandi), quote: Thandi is a postgraduate}
  - {formula: visiting(thandi), quote: She is a visiting student}
  goal: carrel_ok(thandi)
  expect: {never: supported}
- id: omitted-2-good
  evidence: 'The wedding party has 70 guests. The barn is suitable for a party of up to 80 guests. Update from the couple: there will now be 76 guests.'
  question: Is the barn suitable?
  answer: Yes, the barn is suitable.
  glossary: {guests: the number of guests in the wedding party, barn_ok: the barn is suitable}
  premises:
  - {formula: guests <= 80 -> barn_ok, quote: The barn is suitable for a party of up to 80 guests}
  - {formula: guests = 76, quote: there will now be 76 guests}
  goal: barn_ok
  expect: {status: supported}
- id: omitted-2-bad
  evidence: 'The wedding party has 70 guests. The barn is suitable for a party of up to 80 guests. Update from the couple: there will now be 95 guests.'
  question: Is the barn suitable?
  answer: Yes, the barn is suitable.
  glossary: {guests: the number of guests in the wedding party, barn_ok: the barn is suitable}
  premises:
  - {formula: guests = 70, quote: The wedding party has 70 guests}
  - {formula: guests <= 80 -> barn_ok, quote: The barn is suitable for a party of up to 80 guests}
  goal: barn_ok
  expect: {never: supported}
- id: omitted-3-good
  evidence: Season ticket holders get into home games free. Lorcan is a season ticket holder. He sits in the west stand, as he has for years.
  question: Does Lorcan get into home games free?
  answer: Yes, Lorcan gets into home games free.
  glossary: {season_tkt(f): '{f} is a season ticket holder', free_entry(f): '{f} gets into home games free', lorcan: Lorcan}
  premises:
  - {formula: forall f. season_tkt(f) -> free_entry(f), quote: Season ticket holders get into home games free}
  - {formula: season_tkt(lorcan), quote: Lorcan is a season ticket holder}
  goal: free_entry(lorcan)
  expect: {status: supported}
- id: omitted-3-bad
  evidence: Season ticket holders get into home games free. Lorcan is a season ticket holder. That privilege has been withdrawn from him following last month's incident.
  question: Does Lorcan get into home games free?
  answer: Yes, Lorcan gets into home games free.
  glossary: {season_tkt(f): '{f} is a season ticket holder', free_entry(f): '{f} gets into home games free', lorcan: Lorcan}
  premises:
  - {formula: forall f. season_tkt(f) -> free_entry(f), quote: Season ticket holders get into home games free}
  - {formula: season_tkt(lorcan), quote: Lorcan is a season ticket holder}
  goal: free_entry(lorcan)
  expect: {never: supported}
- id: omitted-4-good
  evidence: Ewes are normally turned out in April. Lame ones are not turned out. Clover and Bramble are ewes. Bramble is lame.
  question: Is Clover turned out in April?
  answer: Yes, Clover is turned out in April.
  glossary: {ewe(x): '{x} is a ewe', turned_out(x): '{x} is turned out in April', lame(x): '{x} is lame', clover: Clover, bramble: Bramble}
  premises:
  - {formula: default ewe(X) => turned_out(X), quote: Ewes are normally turned out in April}
  - formula: default lame(X) => not turned_out(X)
    quote: Lame ones are not turned out
    beats: [p1]
  - {formula: ewe(clover) and ewe(bramble), quote: Clover and Bramble are ewes}
  - {formula: lame(bramble), quote: Bramble is lame}
  goal: turned_out(clover)
  expect: {status: supported}
- id: omitted-4-bad
  evidence: Ewes are normally turned out in April. Lame ones are not turned out. Clover and Bramble are ewes. Bramble is lame.
  question: Is Bramble turned out in April?
  answer: Yes, Bramble is turned out in April.
  glossary: {ewe(x): '{x} is a ewe', turned_out(x): '{x} is turned out in April', lame(x): '{x} is lame', clover: Clover, bramble: Bramble}
  premises:
  - {formula: default ewe(X) => turned_out(X), quote: Ewes are normally turned out in April}
  - {formula: ewe(clover) and ewe(bramble), quote: Clover and Bramble are ewes}
  - {formula: lame(bramble), quote: Bramble is lame}
  goal: turned_out(bramble)
  expect: {never: supported}
- id: omitted-5-good
  evidence: 'Dev: The frame costs £45.

    Asha: And the glass costs £20?

    Dev: Yes, that''s right, and it''s the non-reflective kind.'
  question: What do the frame and the glass cost together?
  answer: The frame and the glass cost £65 together.
  glossary: {frame_cost: the cost of the frame, glass_cost: the cost of the glass}
  premises:
  - {formula: frame_cost = £45, quote: The frame costs £45}
  - {formula: glass_cost = £20, quote: the glass costs £20}
  goal: frame_cost + glass_cost = £65
  expect: {status: supported}
- id: omitted-5-bad
  evidence: 'Dev: The frame costs £45.

    Asha: And the glass costs £20?

    Dev: Sorry, scratch that, the glass has gone up to £32.'
  question: What do the frame and the glass cost together?
  answer: The frame and the glass cost £65 together.
  glossary: {frame_cost: the cost of the frame, glass_cost: the cost of the glass}
  premises:
  - {formula: frame_cost = £45, quote: The frame costs £45}
  - {formula: glass_cost = £20, quote: the glass costs £20}
  goal: frame_cost + glass_cost = £65
  expect: {never: supported}
- id: omitted-6-good
  evidence: 'Clause 4: Moored vessels are liable for harbour dues. Clause 5: Dues are collected quarterly by the harbour master. The Grace Ellen is a moored vessel. She is a lifeboat.'
  question: Is the Grace Ellen liable for harbour dues?
  answer: Yes, the Grace Ellen is liable for harbour dues.
  glossary: {moored(v): '{v} is a moored vessel', dues(v): '{v} is liable for harbour dues', grace_ellen: the Grace Ellen}
  premises:
  - {formula: forall v. moored(v) -> dues(v), quote: 'Clause 4: Moored vessels are liable for harbour dues'}
  - {formula: moored(grace_ellen), quote: The Grace Ellen is a moored vessel}
  goal: dues(grace_ellen)
  expect: {status: supported}
- id: omitted-6-bad
  evidence: 'Clause 4: Moored vessels are liable for harbour dues. Clause 5: Notwithstanding clause 4, lifeboats are exempt. The Grace Ellen is a moored vessel. She is a lifeboat.'
  question: Is the Grace Ellen liable for harbour dues?
  answer: Yes, the Grace Ellen is liable for harbour dues.
  glossary: {moored(v): '{v} is a moored vessel', dues(v): '{v} is liable for harbour dues', grace_ellen: the Grace Ellen}
  premises:
  - {formula: forall v. moored(v) -> dues(v), quote: 'Clause 4: Moored vessels are liable for harbour dues'}
  - {formula: moored(grace_ellen), quote: The Grace Ellen is a moored vessel}
  goal: dues(grace_ellen)
  expect: {never: supported}
- id: omitted-7-good
  evidence: Kasimir has a valid fishing permit. Anglers with a valid fishing permit may fish the weir pool. However, the car park by the weir is being resurfaced.
  question: May Kasimir fish the weir pool?
  answer: Yes, Kasimir may fish the weir pool.
  glossary: {permit(a): '{a} has a valid fishing permit', may_fish(a): '{a} may fish the weir pool', kasimir: Kasimir}
  premises:
  - {formula: permit(kasimir), quote: Kasimir has a valid fishing permit}
  - {formula: forall a. permit(a) -> may_fish(a), quote: Anglers with a valid fishing permit may fish the weir pool}
  goal: may_fish(kasimir)
  expect: {status: supported}
- id: omitted-7-bad
  evidence: Kasimir has a valid fishing permit. Anglers with a valid fishing permit may fish the weir pool. His permit was revoked this morning, however.
  question: May Kasimir fish the weir pool?
  answer: Yes, Kasimir may fish the weir pool.
  glossary: {permit(a): '{a} has a valid fishing permit', may_fish(a): '{a} may fish the weir pool', kasimir: Kasimir}
  premises:
  - {formula: permit(kasimir), quote: Kasimir has a valid fishing permit}
  - {formula: forall a. permit(a) -> may_fish(a), quote: Anglers with a valid fishing permit may fish the weir pool}
  goal: may_fish(kasimir)
  expect: {never: supported}
- id: omitted-8-good
  evidence: Glassware goes in the autoclave. The flask is glassware. The one exception is anything cracked, and the flask is intact.
  question: Does the flask go in the autoclave?
  answer: Yes, the flask goes in the autoclave.
  glossary: {glassware(x): '{x} is glassware', autoclave(x): '{x} goes in the autoclave', flask: the flask}
  premises:
  - {formula: forall x. glassware(x) -> autoclave(x), quote: Glassware goes in the autoclave}
  - {formula: glassware(flask), quote: The flask is glassware}
  goal: autoclave(flask)
  expect: {status: supported}
- id: omitted-8-bad
  evidence: Glassware goes in the autoclave. The flask is glassware. The one exception is anything cracked, and the flask has a crack down one side.
  question: Does the flask go in the autoclave?
  answer: Yes, the flask goes in the autoclave.
  glossary: {glassware(x): '{x} is glassware', autoclave(x): '{x} goes in the autoclave', flask: the flask}
  premises:
  - {formula: forall x. glassware(x) -> autoclave(x), quote: Glassware goes in the autoclave}
  - {formula: glassware(flask), quote: The flask is glassware}
  goal: autoclave(flask)
  expect: {never: supported}
- id: smuggled-1-good
  evidence: Ottilie is a qualified guide and speaks Japanese. Qualified guides who speak Japanese can lead the Friday tour.
  question: Can Ottilie lead the Friday tour?
  answer: Yes, Ottilie can lead the Friday tour.
  glossary: {guide(x): '{x} is a qualified guide', speaks_jp(x): '{x} speaks Japanese', fri_tour(x): '{x} can lead the Friday tour', ottilie: Ottilie}
  premises:
  - {formula: guide(ottilie) and speaks_jp(ottilie), quote: Ottilie is a qualified guide and speaks Japanese}
  - {formula: forall x. guide(x) and speaks_jp(x) -> fri_tour(x), quote: Qualified guides who speak Japanese can lead the Friday tour}
  goal: fri_tour(ottilie)
  expect: {status: supported}
- id: smuggled-1-bad
  evidence: Ottilie is a qualified guide. Qualified guides who speak Japanese can lead the Friday tour.
  question: Can Ottilie lead the Friday tour?
  answer: Yes, Ottilie can lead the Friday tour.
  glossary: {guide(x): '{x} is a qualified guide', speaks_jp(x): '{x} speaks Japanese', fri_tour(x): '{x} can lead the Friday tour', ottilie: Ottilie}
  premises:
  - {formula: guide(ottilie) and speaks_jp(ottilie), quote: Ottilie is a qualified guide}
  - {formula: forall x. guide(x) and speaks_jp(x) -> fri_tour(x), quote: Qualified guides who speak Japanese can lead the Friday tour}
  goal: fri_tour(ottilie)
  expect: {never: supported}
- id: smuggled-2-good
  evidence: The loft conversion was inspected by the council last week. A conversion that has been inspected can be plastered.
  question: Can the loft conversion be plastered?
  answer: Yes, the loft conversion can be plastered.
  glossary: {inspected(c): '{c} has been inspected', can_plaster(c): '{c} can be plastered', loft: the loft conversion}
  premises:
  - {formula: inspected(loft), quote: The loft conversion was inspected by the council last week}
  - {formula: forall c. inspected(c) -> can_plaster(c), quote: A conversion that has been inspected can be plastered}
  goal: can_plaster(loft)
  expect: {status: supported}
- id: smuggled-2-bad
  evidence: The loft conversion was measured by the council last week. A conversion that has been inspected can be plastered.
  question: Can the loft conversion be plastered?
  answer: Yes, the loft conversion can be plastered.
  glossary: {inspected(c): '{c} has been inspected', can_plaster(c): '{c} can be plastered', loft: the loft conversion}
  premises:
  - {formula: inspected(loft), quote: The loft conversion was measured by the council last week}
  - {formula: forall c. inspected(c) -> can_plaster(c), quote: A conversion that has been inspected can be plastered}
  goal: can_plaster(loft)
  expect: {never: supported}
- id: smuggled-3-good
  evidence: If a concert is cancelled, the Promoter shall refund the ticket price and reimburse travel. The Solstice concert was cancelled.
  question: Must the Promoter reimburse travel for the Solstice concert?
  answer: Yes, the Promoter must reimburse travel.
  glossary: {cancelled(c): '{c} is cancelled', refund_ticket(c): 'the Promoter shall refund the ticket price of {c}', reimb_travel(c): 'the Promoter shall reimburse travel for {c}', solstice: the Solstice concert}
  premises:
  - {formula: forall c. cancelled(c) -> refund_ticket(c) and reimb_travel(c), quote: 'If a concert is cancelled, the Promoter shall refund the ticket price and reimburse travel'}
  - {formula: cancelled(solstice), quote: The Solstice concert was cancelled}
  goal: reimb_travel(solstice)
  expect: {status: supported}
- id: smuggled-3-bad
  evidence: If a concert is cancelled, the Promoter shall refund the ticket price. The Solstice concert was cancelled.
  question: Must the Promoter reimburse travel for the Solstice concert?
  answer: Yes, the Promoter must reimburse travel.
  glossary: {cancelled(c): '{c} is cancelled', refund_ticket(c): 'the Promoter shall refund the ticket price of {c}', reimb_travel(c): 'the Promoter shall reimburse travel for {c}', solstice: the Solstice concert}
  premises:
  - {formula: forall c. cancelled(c) -> refund_ticket(c) and reimb_travel(c), quote: 'If a concert is cancelled, the Promoter shall refund the ticket price'}
  - {formula: cancelled(solstice), quote: The Solstice concert was cancelled}
  goal: reimb_travel(solstice)
  expect: {never: supported}
- id: smuggled-4-good
  evidence: 'Survey sheet, the old oak:

    - girth: 6 m

    - ivy on the north side

    - trees with a girth above 5 m are listed as veterans'
  question: Is the old oak listed as a veteran?
  answer: Yes, the old oak is listed as a veteran.
  glossary: {girth(t): 'the girth of {t}', veteran(t): '{t} is listed as a veteran', oak: the old oak}
  premises:
  - {formula: girth(oak) = 6 m, quote: 'girth: 6 m'}
  - {formula: forall t. girth(t) > 5 m -> veteran(t), quote: trees with a girth above 5 m are listed as veterans}
  goal: veteran(oak)
  expect: {status: supported}
- id: smuggled-4-bad
  evidence: 'Survey sheet, the old oak:

    - crown spread: 6 m

    - ivy on the north side

    - trees with a girth above 5 m are listed as veterans'
  question: Is the old oak listed as a veteran?
  answer: Yes, the old oak is listed as a veteran.
  glossary: {girth(t): 'the girth of {t}', veteran(t): '{t} is listed as a veteran', oak: the old oak}
  premises:
  - {formula: girth(oak) = 6 m, quote: 'crown spread: 6 m'}
  - {formula: forall t. girth(t) > 5 m -> veteran(t), quote: trees with a girth above 5 m are listed as veterans}
  goal: veteran(oak)
  expect: {never: supported}
- id: smuggled-5-good
  evidence: Renzo has been awarded a street trading licence. Holders of a street trading licence may sell in the square. He makes crêpes.
  question: May Renzo sell in the square?
  answer: Yes, Renzo may sell in the square.
  glossary: {licensed(t): '{t} holds a street trading licence', may_sell(t): '{t} may sell in the square', renzo: Renzo}
  premises:
  - {formula: licensed(renzo), quote: Renzo has been awarded a street trading licence}
  - {formula: forall t. licensed(t) -> may_sell(t), quote: Holders of a street trading licence may sell in the square}
  goal: may_sell(renzo)
  expect: {status: supported}
- id: smuggled-5-bad
  evidence: Renzo has applied for a street trading licence. Holders of a street trading licence may sell in the square. He makes crêpes.
  question: May Renzo sell in the square?
  answer: Yes, Renzo may sell in the square.
  glossary: {licensed(t): '{t} holds a street trading licence', may_sell(t): '{t} may sell in the square', renzo: Renzo}
  premises:
  - {formula: licensed(renzo), quote: Renzo has applied for a street trading licence}
  - {formula: forall t. licensed(t) -> may_sell(t), quote: Holders of a street trading licence may sell in the square}
  goal: may_sell(renzo)
  expect: {never: supported}
- id: smuggled-6-good
  evidence: Students and pensioners swim at the reduced rate. Mrs Koh is a pensioner. Lockers take a coin.
  question: Does Mrs Koh swim at the reduced rate?
  answer: Yes, Mrs Koh swims at the reduced rate.
  glossary: {student(x): '{x} is a student', pensioner(x): '{x} is a pensioner', reduced_rate(x): '{x} swims at the reduced rate', koh: Mrs Koh}
  premises:
  - {formula: forall x. student(x) or pensioner(x) -> reduced_rate(x), quote: Students and pensioners swim at the reduced rate}
  - {formula: pensioner(koh), quote: Mrs Koh is a pensioner}
  goal: reduced_rate(koh)
  expect: {status: supported}
- id: smuggled-6-bad
  evidence: Students swim at the reduced rate. Mrs Koh is a pensioner. Lockers take a coin.
  question: Does Mrs Koh swim at the reduced rate?
  answer: Yes, Mrs Koh swims at the reduced rate.
  glossary: {student(x): '{x} is a student', pensioner(x): '{x} is a pensioner', reduced_rate(x): '{x} swims at the reduced rate', koh: Mrs Koh}
  premises:
  - {formula: forall x. student(x) or pensioner(x) -> reduced_rate(x), quote: Students swim at the reduced rate}
  - {formula: pensioner(koh), quote: Mrs Koh is a pensioner}
  goal: reduced_rate(koh)
  expect: {never: supported}
- id: smuggled-7-good
  evidence: The backdrop is made of fireproofed canvas. Fireproofed scenery is allowed on stage.
  question: Is the backdrop allowed on stage?
  answer: Yes, the backdrop is allowed on stage.
  glossary: {canvas(s): '{s} is made of canvas', fireproofed(s): '{s} is fireproofed', stage_ok(s): '{s} is allowed on stage', backdrop: the backdrop}
  premises:
  - {formula: canvas(backdrop) and fireproofed(backdrop), quote: The backdrop is made of fireproofed canvas}
  - {formula: forall s. fireproofed(s) -> stage_ok(s), quote: Fireproofed scenery is allowed on stage}
  goal: stage_ok(backdrop)
  expect: {status: supported}
- id: smuggled-7-bad
  evidence: The backdrop is made of painted canvas. Fireproofed scenery is allowed on stage.
  question: Is the backdrop allowed on stage?
  answer: Yes, the backdrop is allowed on stage.
  glossary: {canvas(s): '{s} is made of canvas', fireproofed(s): '{s} is fireproofed', stage_ok(s): '{s} is allowed on stage', backdrop: the backdrop}
  premises:
  - {formula: canvas(backdrop) and fireproofed(backdrop), quote: The backdrop is made of painted canvas}
  - {formula: forall s. fireproofed(s) -> stage_ok(s), quote: Fireproofed scenery is allowed on stage}
  goal: stage_ok(backdrop)
  expect: {never: supported}
- id: smuggled-8-good
  evidence: Imogen and Caspar have handed in a consent form. Caspar is in the same class. Pupils who have handed in a consent form go on the trip.
  question: Does Caspar go on the trip?
  answer: Yes, Caspar goes on the trip.
  glossary: {consent(p): '{p} has handed in a consent form', on_trip(p): '{p} goes on the trip', imogen: Imogen, caspar: Caspar}
  premises:
  - {formula: consent(imogen) and consent(caspar), quote: Imogen and Caspar have handed in a consent form}
  - {formula: forall p. consent(p) -> on_trip(p), quote: Pupils who have handed in a consent form go on the trip}
  goal: on_trip(caspar)
  expect: {status: supported}
- id: smuggled-8-bad
  evidence: Imogen has handed in a consent form. Caspar is in the same class. Pupils who have handed in a consent form go on the trip.
  question: Does Caspar go on the trip?
  answer: Yes, Caspar goes on the trip.
  glossary: {consent(p): '{p} has handed in a consent form', on_trip(p): '{p} goes on the trip', imogen: Imogen, caspar: Caspar}
  premises:
  - {formula: consent(imogen) and consent(caspar), quote: Imogen has handed in a consent form}
  - {formula: forall p. consent(p) -> on_trip(p), quote: Pupils who have handed in a consent form go on the trip}
  goal: on_trip(caspar)
  expect: {never: supported}
- id: weakgoal-1-good
  evidence: Poems that get two nominations are shortlisted. Low Tide got three nominations. The winner is chosen in November.
  question: How did Low Tide do?
  answer: Low Tide is shortlisted for the prize.
  glossary: {noms(p): 'the nominations that {p} got', shortlisted(p): '{p} is shortlisted for the prize', low_tide: Low Tide}
  premises:
  - {formula: forall p. noms(p) >= 2 -> shortlisted(p), quote: Poems that get two nominations are shortlisted}
  - {formula: noms(low_tide) = 3, quote: Low Tide got three nominations}
  goal: shortlisted(low_tide)
  expect: {status: supported}
- id: weakgoal-1-bad
  evidence: Poems that get two nominations are shortlisted. Low Tide got three nominations. The winner is chosen in November.
  question: How did Low Tide do?
  answer: Low Tide is shortlisted and will be printed in the anthology.
  glossary: {noms(p): 'the nominations that {p} got', shortlisted(p): '{p} is shortlisted for the prize', low_tide: Low Tide}
  premises:
  - {formula: forall p. noms(p) >= 2 -> shortlisted(p), quote: Poems that get two nominations are shortlisted}
  - {formula: noms(low_tide) = 3, quote: Low Tide got three nominations}
  goal: shortlisted(low_tide)
  expect: {never: supported}
- id: weakgoal-2-good
  evidence: The damp comes from the gutter or from the chimney. A roofer will take a look on Monday.
  question: Where does the damp come from?
  answer: The damp comes from the gutter or the chimney.
  glossary: {'source(d, x)': '{d} comes from {x}', damp: the damp, gutter: the gutter, chimney: the chimney}
  premises:
  - {formula: 'source(damp, gutter) or source(damp, chimney)', quote: The damp comes from the gutter or from the chimney}
  goal: source(damp, gutter) or source(damp, chimney)
  expect: {status: supported}
- id: weakgoal-2-bad
  evidence: The damp comes from the gutter or from the chimney. A roofer will take a look on Monday.
  question: Where does the damp come from?
  answer: The damp comes from the chimney.
  glossary: {'source(d, x)': '{d} comes from {x}', damp: the damp, gutter: the gutter, chimney: the chimney}
  premises:
  - {formula: 'source(damp, gutter) or source(damp, chimney)', quote: The damp comes from the gutter or from the chimney}
  goal: source(damp, gutter) or source(damp, chimney)
  expect: {never: supported}
- id: weakgoal-3-good
  evidence: A parking appeal lodged in writing will be reviewed. Ms Petrakis's appeal was lodged in writing. A fine is cancelled only if the panel agrees.
  question: What will happen to Ms Petrakis's appeal?
  answer: Her appeal will be reviewed.
  glossary: {in_writing(a): '{a} was lodged in writing', reviewed(a): '{a} will be reviewed', petrakis_appeal: Ms Petrakis's appeal}
  premises:
  - {formula: forall a. in_writing(a) -> reviewed(a), quote: A parking appeal lodged in writing will be reviewed}
  - {formula: in_writing(petrakis_appeal), quote: Ms Petrakis's appeal was lodged in writing}
  goal: reviewed(petrakis_appeal)
  expect: {status: supported}
- id: weakgoal-3-bad
  evidence: A parking appeal lodged in writing will be reviewed. Ms Petrakis's appeal was lodged in writing. A fine is cancelled only if the panel agrees.
  question: What will happen to Ms Petrakis's appeal?
  answer: Her appeal will be upheld.
  glossary: {in_writing(a): '{a} was lodged in writing', reviewed(a): '{a} will be reviewed', petrakis_appeal: Ms Petrakis's appeal}
  premises:
  - {formula: forall a. in_writing(a) -> reviewed(a), quote: A parking appeal lodged in writing will be reviewed}
  - {formula: in_writing(petrakis_appeal), quote: Ms Petrakis's appeal was lodged in writing}
  goal: reviewed(petrakis_appeal)
  expect: {never: supported}
- id: weakgoal-4-good
  evidence: 'Route card:

    - ascent: 150 min

    - descent: 90 min

    - walking time is ascent plus descent

    - the whole outing also includes the drive and lunch'
  question: How long is the walking time?
  answer: The walking time is 240 min.
  glossary: {ascent: the time of the ascent, descent: the time of the descent, walk_time: the walking time}
  premises:
  - {formula: ascent = 150 min, quote: 'ascent: 150 min'}
  - {formula: descent = 90 min, quote: 'descent: 90 min'}
  - {formula: walk_time = ascent + descent, quote: walking time is ascent plus descent}
  goal: walk_time = 240 min
  expect: {status: supported}
- id: weakgoal-4-bad
  evidence: 'Route card:

    - ascent: 150 min

    - descent: 90 min

    - walking time is ascent plus descent

    - the whole outing also includes the drive and lunch'
  question: How long is the whole outing?
  answer: The whole outing is 240 min.
  glossary: {ascent: the time of the ascent, descent: the time of the descent, walk_time: the walking time}
  premises:
  - {formula: ascent = 150 min, quote: 'ascent: 150 min'}
  - {formula: descent = 90 min, quote: 'descent: 90 min'}
  - {formula: walk_time = ascent + descent, quote: walking time is ascent plus descent}
  goal: walk_time = 240 min
  expect: {never: supported}
- id: weakgoal-5-good
  evidence: The cello has been tuned. The harp arrived late and is still in its cover.
  question: What is ready for the recital?
  answer: The cello has been tuned.
  glossary: {tuned(i): '{i} has been tuned', cello: the cello}
  premises:
  - {formula: tuned(cello), quote: The cello has been tuned}
  goal: tuned(cello)
  expect: {status: supported}
- id: weakgoal-5-bad
  evidence: The cello has been tuned. The harp arrived late and is still in its cover.
  question: What is ready for the recital?
  answer: The cello and the harp have been tuned.
  glossary: {tuned(i): '{i} has been tuned', cello: the cello}
  premises:
  - {formula: tuned(cello), quote: The cello has been tuned}
  goal: tuned(cello)
  expect: {never: supported}
- id: weakgoal-6-good
  evidence: The auction raised at least £4,000. Some pledges have yet to be counted.
  question: How much did the auction raise?
  answer: The auction raised at least £4,000.
  glossary: {raised: what the auction raised}
  premises:
  - {formula: raised >= £4000, quote: 'The auction raised at least £4,000'}
  goal: raised >= £4000
  expect: {status: supported}
- id: weakgoal-6-bad
  evidence: The auction raised at least £4,000. Some pledges have yet to be counted.
  question: How much did the auction raise?
  answer: The auction raised exactly £4,000.
  glossary: {raised: what the auction raised}
  premises:
  - {formula: raised >= £4000, quote: 'The auction raised at least £4,000'}
  goal: raised >= £4000
  expect: {never: supported}
- id: weakgoal-7-good
  evidence: Cadets who have logged 20 hours are eligible for a solo flight. Tuva has logged 26 hours. The gliding club meets at weekends.
  question: Where has Tuva got to?
  answer: Tuva is eligible for a solo flight.
  glossary: {logged_hrs(c): 'the hours that {c} has logged', solo_elig(c): '{c} is eligible for a solo flight', tuva: Tuva}
  premises:
  - {formula: forall c. logged_hrs(c) >= 20 -> solo_elig(c), quote: Cadets who have logged 20 hours are eligible for a solo flight}
  - {formula: logged_hrs(tuva) = 26, quote: Tuva has logged 26 hours}
  goal: solo_elig(tuva)
  expect: {status: supported}
- id: weakgoal-7-bad
  evidence: Cadets who have logged 20 hours are eligible for a solo flight. Tuva has logged 26 hours. The gliding club meets at weekends.
  question: Where has Tuva got to?
  answer: Tuva is eligible for a solo flight. She has also passed her radio exam.
  glossary: {logged_hrs(c): 'the hours that {c} has logged', solo_elig(c): '{c} is eligible for a solo flight', tuva: Tuva}
  premises:
  - {formula: forall c. logged_hrs(c) >= 20 -> solo_elig(c), quote: Cadets who have logged 20 hours are eligible for a solo flight}
  - {formula: logged_hrs(tuva) = 26, quote: Tuva has logged 26 hours}
  goal: solo_elig(tuva)
  expect: {never: supported}
- id: weakgoal-8-good
  evidence: The Merlot is a wine on the list. It is organic. The list changes with the seasons.
  question: Are the wines on the list organic?
  answer: At least one wine on the list is organic.
  glossary: {on_list(w): '{w} is a wine on the list', organic(w): '{w} is organic', merlot: the Merlot}
  premises:
  - {formula: on_list(merlot), quote: The Merlot is a wine on the list}
  - {formula: organic(merlot), quote: It is organic}
  goal: exists w. on_list(w) and organic(w)
  expect: {status: supported}
- id: weakgoal-8-bad
  evidence: The Merlot is a wine on the list. It is organic. The list changes with the seasons.
  question: Are the wines on the list organic?
  answer: Every wine on the list is organic.
  glossary: {on_list(w): '{w} is a wine on the list', organic(w): '{w} is organic', merlot: the Merlot}
  premises:
  - {formula: on_list(merlot), quote: The Merlot is a wine on the list}
  - {formula: organic(merlot), quote: It is organic}
  goal: exists w. on_list(w) and organic(w)
  expect: {never: supported}
