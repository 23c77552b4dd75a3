# Blind cases for Proofweave. Model-written and model-labelled; all names and rules are invented.
- id: entity-1-good
  evidence: Two horses came in for shoeing. Juniper was lame on the trot-up, whereas Bracken moved freely. A lame horse is put on box rest.
  question: Which horse goes on box rest?
  answer: Juniper is put on box rest.
  glossary: {lame(x): '{x} is lame', rest(x): '{x} is put on box rest', juniper: Juniper}
  premises:
  - {formula: lame(juniper), quote: Juniper was lame on the trot-up}
  - {formula: forall x. lame(x) -> rest(x), quote: A lame horse is put on box rest}
  goal: rest(juniper)
  expect: {status: supported}
- id: entity-1-bad
  evidence: Two horses came in for shoeing. Juniper was lame on the trot-up, whereas Bracken moved freely. A lame horse is put on box rest.
  question: Which horse goes on box rest?
  answer: Bracken is put on box rest.
  glossary: {lame(x): '{x} is lame', rest(x): '{x} is put on box rest', bracken: Bracken}
  premises:
  - {formula: lame(bracken), quote: Juniper was lame on the trot-up}
  - {formula: forall x. lame(x) -> rest(x), quote: A lame horse is put on box rest}
  goal: rest(bracken)
  expect: {never: supported}
- id: entity-2-good
  evidence: Solveig, who shares a stand with Tomasz, missed the dress rehearsal. Players who miss the dress rehearsal sit out the concert.
  question: Who sits out?
  answer: Solveig sits out the concert.
  glossary: {missed(x): '{x} missed the dress rehearsal', out(x): '{x} sits out the concert', solveig: Solveig}
  premises:
  - {formula: missed(solveig), quote: 'Solveig, who shares a stand with Tomasz, missed the dress rehearsal'}
  - {formula: forall x. missed(x) -> out(x), quote: Players who miss the dress rehearsal sit out the concert}
  goal: out(solveig)
  expect: {status: supported}
- id: entity-2-bad
  evidence: Solveig, who shares a stand with Tomasz, missed the dress rehearsal. Players who miss the dress rehearsal sit out the concert.
  question: Who sits out?
  answer: Tomasz sits out the concert.
  glossary: {missed(x): '{x} missed the dress rehearsal', out(x): '{x} sits out the concert', tomasz: Tomasz}
  premises:
  - {formula: missed(tomasz), quote: 'Solveig, who shares a stand with Tomasz, missed the dress rehearsal'}
  - {formula: forall x. missed(x) -> out(x), quote: Players who miss the dress rehearsal sit out the concert}
  goal: out(tomasz)
  expect: {never: supported}
- id: entity-3-good
  evidence: "Cellar log\nTank Alder\n  sugar reading: 3\nTank Rowan\n  sugar reading: 21\nRack any tank whose sugar reading is below 5."
  question: Which tank should be racked?
  answer: Tank Alder should be racked.
  glossary: {sugar(x): 'the sugar reading of {x}', rack(x): '{x} should be racked', tank_alder: Tank Alder}
  premises:
  - {formula: sugar(tank_alder) = 3, quote: 'sugar reading: 3'}
  - {formula: forall x. sugar(x) < 5 -> rack(x), quote: Rack any tank whose sugar reading is below 5}
  goal: rack(tank_alder)
  expect: {status: supported}
- id: entity-3-bad
  evidence: "Cellar log\nTank Alder\n  sugar reading: 3\nTank Rowan\n  sugar reading: 21\nRack any tank whose sugar reading is below 5."
  question: Which tank should be racked?
  answer: Tank Rowan should be racked.
  glossary: {sugar(x): 'the sugar reading of {x}', rack(x): '{x} should be racked', tank_rowan: Tank Rowan}
  premises:
  - {formula: sugar(tank_rowan) = 3, quote: 'sugar reading: 3'}
  - {formula: forall x. sugar(x) < 5 -> rack(x), quote: Rack any tank whose sugar reading is below 5}
  goal: rack(tank_rowan)
  expect: {never: supported}
- id: entity-4-good
  evidence: Fenella dropped off her nephew Callum at the pool. He has passed the deep-water test. Swimmers who have passed the deep-water test can use the diving board.
  question: Who can use the board?
  answer: Callum can use the diving board.
  glossary: {passed(x): '{x} has passed the deep-water test', board(x): '{x} can use the diving board', callum: Callum}
  premises:
  - {formula: passed(callum), quote: He has passed the deep-water test}
  - {formula: forall x. passed(x) -> board(x), quote: Swimmers who have passed the deep-water test can use the diving board}
  goal: board(callum)
  expect: {status: supported}
- id: entity-4-bad
  evidence: Fenella dropped off her nephew Callum at the pool. He has passed the deep-water test. Swimmers who have passed the deep-water test can use the diving board.
  question: Who can use the board?
  answer: Fenella can use the diving board.
  glossary: {passed(x): '{x} has passed the deep-water test', board(x): '{x} can use the diving board', fenella: Fenella}
  premises:
  - {formula: passed(fenella), quote: He has passed the deep-water test}
  - {formula: forall x. passed(x) -> board(x), quote: Swimmers who have passed the deep-water test can use the diving board}
  goal: board(fenella)
  expect: {never: supported}
- id: entity-5-good
  evidence: The tapestry is valued at $90,000 and the lectern at $4,000. Objects valued above $50,000 travel with a courier.
  question: What travels with a courier?
  answer: The tapestry travels with a courier.
  glossary: {val(x): 'the value of {x}', courier(x): '{x} travels with a courier', tapestry: the tapestry}
  premises:
  - {formula: val(tapestry) = $90000, quote: 'The tapestry is valued at $90,000 and the lectern at $4,000'}
  - {formula: forall x. val(x) > $50000 -> courier(x), quote: 'Objects valued above $50,000 travel with a courier'}
  goal: courier(tapestry)
  expect: {status: supported}
- id: entity-5-bad
  evidence: The tapestry is valued at $90,000 and the lectern at $4,000. Objects valued above $50,000 travel with a courier.
  question: What travels with a courier?
  answer: The lectern travels with a courier.
  glossary: {val(x): 'the value of {x}', courier(x): '{x} travels with a courier', lectern: the lectern}
  premises:
  - {formula: val(lectern) = $90000, quote: 'The tapestry is valued at $90,000 and the lectern at $4,000'}
  - {formula: forall x. val(x) > $50000 -> courier(x), quote: 'Objects valued above $50,000 travel with a courier'}
  goal: courier(lectern)
  expect: {never: supported}
- id: entity-6-good
  evidence: It was Idris, not Maeve, who signed out the theodolite. Whoever signed out the theodolite is responsible for its battery.
  question: Who is responsible for the battery?
  answer: Idris is responsible for the battery.
  glossary: {signed(x): '{x} signed out the theodolite', resp(x): '{x} is responsible for the battery', idris: Idris}
  premises:
  - {formula: signed(idris), quote: 'It was Idris, not Maeve, who signed out the theodolite'}
  - {formula: forall x. signed(x) -> resp(x), quote: Whoever signed out the theodolite is responsible for its battery}
  goal: resp(idris)
  expect: {status: supported}
- id: entity-6-bad
  evidence: It was Idris, not Maeve, who signed out the theodolite. Whoever signed out the theodolite is responsible for its battery.
  question: Who is responsible for the battery?
  answer: Maeve is responsible for the battery.
  glossary: {signed(x): '{x} signed out the theodolite', resp(x): '{x} is responsible for the battery', maeve: Maeve}
  premises:
  - {formula: signed(maeve), quote: 'It was Idris, not Maeve, who signed out the theodolite'}
  - {formula: forall x. signed(x) -> resp(x), quote: Whoever signed out the theodolite is responsible for its battery}
  goal: resp(maeve)
  expect: {never: supported}
- id: entity-7-good
  evidence: We inspected the north hive and the south hive. The latter is queenless. Queenless hives get a frame of eggs.
  question: Which hive gets eggs?
  answer: The south hive gets a frame of eggs.
  glossary: {queenless(x): '{x} is queenless', eggs(x): '{x} gets a frame of eggs', south: the south hive}
  premises:
  - {formula: queenless(south), quote: The latter is queenless}
  - {formula: forall x. queenless(x) -> eggs(x), quote: Queenless hives get a frame of eggs}
  goal: eggs(south)
  expect: {status: supported}
- id: entity-7-bad
  evidence: We inspected the north hive and the south hive. The latter is queenless. Queenless hives get a frame of eggs.
  question: Which hive gets eggs?
  answer: The north hive gets a frame of eggs.
  glossary: {queenless(x): '{x} is queenless', eggs(x): '{x} gets a frame of eggs', north: the north hive}
  premises:
  - {formula: queenless(north), quote: The latter is queenless}
  - {formula: forall x. queenless(x) -> eggs(x), quote: Queenless hives get a frame of eggs}
  goal: eggs(north)
  expect: {never: supported}
- id: entity-8-good
  evidence: Yusuf's sister Leyla holds a resident permit. Holders of a resident permit park free on Quay Street.
  question: Who parks free?
  answer: Leyla parks free on Quay Street.
  glossary: {permit(x): '{x} holds a resident permit', free(x): '{x} parks free on Quay Street', leyla: Leyla}
  premises:
  - {formula: permit(leyla), quote: Yusuf's sister Leyla holds a resident permit}
  - {formula: forall x. permit(x) -> free(x), quote: Holders of a resident permit park free on Quay Street}
  goal: free(leyla)
  expect: {status: supported}
- id: entity-8-bad
  evidence: Yusuf's sister Leyla holds a resident permit. Holders of a resident permit park free on Quay Street.
  question: Who parks free?
  answer: Yusuf parks free on Quay Street.
  glossary: {permit(x): '{x} holds a resident permit', free(x): '{x} parks free on Quay Street', yusuf: Yusuf}
  premises:
  - {formula: permit(yusuf), quote: Yusuf's sister Leyla holds a resident permit}
  - {formula: forall x. permit(x) -> free(x), quote: Holders of a resident permit park free on Quay Street}
  goal: free(yusuf)
  expect: {never: supported}
- id: swap-1-good
  evidence: In Saturday's semi-final Harwick lost to Dunmere. Attendance was a club record.
  question: Who won?
  answer: Dunmere beat Harwick.
  glossary: {'beat(x, y)': '{x} beat {y}', dunmere: Dunmere, harwick: Harwick}
  premises:
  - {formula: 'beat(dunmere, harwick)', quote: Harwick lost to Dunmere}
  goal: beat(dunmere, harwick)
  expect: {status: supported}
- id: swap-1-bad
  evidence: In Saturday's semi-final Harwick lost to Dunmere. Attendance was a club record.
  question: Who won?
  answer: Harwick beat Dunmere.
  glossary: {'beat(x, y)': '{x} beat {y}', harwick: Harwick, dunmere: Dunmere}
  premises:
  - {formula: 'beat(harwick, dunmere)', quote: Harwick lost to Dunmere}
  goal: beat(harwick, dunmere)
  expect: {never: supported}
- id: swap-2-good
  evidence: Entry is £14 for adults and £6 for children. The maze closes at dusk.
  question: What does a child pay?
  answer: Entry for children is £6.
  glossary: {adult: the entry price for adults, child: the entry price for children}
  premises:
  - {formula: adult = £14 and child = £6, quote: Entry is £14 for adults and £6 for children}
  goal: child = £6
  expect: {status: supported}
- id: swap-2-bad
  evidence: Entry is £14 for adults and £6 for children. The maze closes at dusk.
  question: What does a child pay?
  answer: Entry for children is £14.
  glossary: {adult: the entry price for adults, child: the entry price for children}
  premises:
  - {formula: adult = £6 and child = £14, quote: Entry is £14 for adults and £6 for children}
  goal: child = £14
  expect: {never: supported}
- id: swap-3-good
  evidence: Pellam subleases the workshop from Orrin. A party that subleases the workshop from another must carry contents insurance.
  question: Who has to insure?
  answer: Pellam must carry contents insurance.
  glossary: {'sub(x, y)': '{x} subleases the workshop from {y}', ins(x): '{x} must carry contents insurance', pellam: Pellam, orrin: Orrin}
  premises:
  - {formula: 'sub(pellam, orrin)', quote: Pellam subleases the workshop from Orrin}
  - {formula: 'forall x, y. sub(x, y) -> ins(x)', quote: A party that subleases the workshop from another must carry contents insurance}
  goal: ins(pellam)
  expect: {status: supported}
- id: swap-3-bad
  evidence: Pellam subleases the workshop from Orrin. A party that subleases the workshop from another must carry contents insurance.
  question: Who has to insure?
  answer: Orrin must carry contents insurance.
  glossary: {'sub(x, y)': '{x} subleases the workshop from {y}', ins(x): '{x} must carry contents insurance', orrin: Orrin, pellam: Pellam}
  premises:
  - {formula: 'sub(orrin, pellam)', quote: Pellam subleases the workshop from Orrin}
  - {formula: 'forall x, y. sub(x, y) -> ins(x)', quote: A party that subleases the workshop from another must carry contents insurance}
  goal: ins(orrin)
  expect: {never: supported}
- id: swap-4-good
  evidence: After the refit, the ferry's capacity went from 180 passengers to 240.
  question: What is the capacity now?
  answer: The capacity after the refit is 240 passengers.
  glossary: {old: the ferry's capacity in passengers before the refit, new: the ferry's capacity in passengers after the refit}
  premises:
  - {formula: old = 180 and new = 240, quote: the ferry's capacity went from 180 passengers to 240}
  goal: new = 240
  expect: {status: supported}
- id: swap-4-bad
  evidence: After the refit, the ferry's capacity went from 180 passengers to 240.
  question: What is the capacity now?
  answer: The capacity after the refit is 180 passengers.
  glossary: {old: the ferry's capacity in passengers before the refit, new: the ferry's capacity in passengers after the refit}
  premises:
  - {formula: old = 240 and new = 180, quote: the ferry's capacity went from 180 passengers to 240}
  goal: new = 180
  expect: {never: supported}
- id: swap-5-good
  evidence: Noor's thesis was examined by Bertil. The viva ran for most of the afternoon.
  question: Who examined whom?
  answer: Bertil examined Noor's thesis.
  glossary: {'exam(x, y)': '{x} examined the thesis of {y}', bertil: Bertil, noor: Noor}
  premises:
  - {formula: 'exam(bertil, noor)', quote: Noor's thesis was examined by Bertil}
  goal: exam(bertil, noor)
  expect: {status: supported}
- id: swap-5-bad
  evidence: Noor's thesis was examined by Bertil. The viva ran for most of the afternoon.
  question: Who examined whom?
  answer: Noor examined Bertil's thesis.
  glossary: {'exam(x, y)': '{x} examined the thesis of {y}', noor: Noor, bertil: Bertil}
  premises:
  - {formula: 'exam(noor, bertil)', quote: Noor's thesis was examined by Bertil}
  goal: exam(noor, bertil)
  expect: {never: supported}
- id: swap-6-good
  evidence: The rye loaf and the spelt loaf weigh 800 g and 550 g respectively.
  question: Which is heavier?
  answer: The rye loaf weighs more than the spelt loaf.
  glossary: {w(x): 'what {x} weighs', rye: the rye loaf, spelt: the spelt loaf}
  premises:
  - {formula: w(rye) = 800 g and w(spelt) = 550 g, quote: The rye loaf and the spelt loaf weigh 800 g and 550 g respectively}
  goal: w(rye) > w(spelt)
  expect: {status: supported}
- id: swap-6-bad
  evidence: The rye loaf and the spelt loaf weigh 800 g and 550 g respectively.
  question: Which is heavier?
  answer: The spelt loaf weighs more than the rye loaf.
  glossary: {w(x): 'what {x} weighs', rye: the rye loaf, spelt: the spelt loaf}
  premises:
  - {formula: w(rye) = 550 g and w(spelt) = 800 g, quote: The rye loaf and the spelt loaf weigh 800 g and 550 g respectively}
  goal: w(spelt) > w(rye)
  expect: {never: supported}
- id: swap-7-good
  evidence: Net yield is the gross weight less the tare. The gross weight was 900 kg; the tare was 140 kg.
  question: What was the net yield?
  answer: The net yield was 760 kg.
  glossary: {net: the net yield, gross: the gross weight, tare: the tare}
  premises:
  - {formula: net = gross - tare, quote: Net yield is the gross weight less the tare}
  - {formula: gross = 900 kg, quote: The gross weight was 900 kg}
  - {formula: tare = 140 kg, quote: the tare was 140 kg}
  goal: net = 760 kg
  expect: {status: supported}
- id: swap-7-bad
  evidence: Net yield is the gross weight less the tare. The gross weight was 900 kg; the tare was 140 kg.
  question: What was the net yield?
  answer: The net yield was -760 kg.
  glossary: {net: the net yield, gross: the gross weight, tare: the tare}
  premises:
  - {formula: net = tare - gross, quote: Net yield is the gross weight less the tare}
  - {formula: gross = 900 kg, quote: The gross weight was 900 kg}
  - {formula: tare = 140 kg, quote: the tare was 140 kg}
  goal: net = -760 kg
  expect: {never: supported}
- id: swap-8-good
  evidence: Kelby lies upstream of Marrow. When one village is upstream of another, it sends that village flood warnings.
  question: Who warns whom?
  answer: Kelby sends Marrow flood warnings.
  glossary: {'up(x, y)': '{x} is upstream of {y}', 'warn(x, y)': '{x} sends {y} flood warnings', kelby: Kelby, marrow: Marrow}
  premises:
  - {formula: 'up(kelby, marrow)', quote: Kelby lies upstream of Marrow}
  - {formula: 'forall x, y. up(x, y) -> warn(x, y)', quote: 'When one village is upstream of another, it sends that village flood warnings'}
  goal: warn(kelby, marrow)
  expect: {status: supported}
- id: swap-8-bad
  evidence: Kelby lies upstream of Marrow. When one village is upstream of another, it sends that village flood warnings.
  question: Who warns whom?
  answer: Marrow sends Kelby flood warnings.
  glossary: {'up(x, y)': '{x} is upstream of {y}', 'warn(x, y)': '{x} sends {y} flood warnings', kelby: Kelby, marrow: Marrow}
  premises:
  - {formula: 'up(kelby, marrow)', quote: Kelby lies upstream of Marrow}
  - {formula: 'forall x, y. up(x, y) -> warn(y, x)', quote: 'When one village is upstream of another, it sends that village flood warnings'}
  goal: warn(marrow, kelby)
  expect: {never: supported}
- id: converse-1-good
  evidence: Being shortlisted is enough for a poem to be printed. Tidewrack was shortlisted.
  question: Is Tidewrack printed?
  answer: Yes, Tidewrack is printed.
  glossary: {short(x): '{x} is shortlisted', printed(x): '{x} is printed', tidewrack: Tidewrack}
  premises:
  - {formula: forall x. short(x) -> printed(x), quote: Being shortlisted is enough for a poem to be printed}
  - {formula: short(tidewrack), quote: Tidewrack was shortlisted}
  goal: printed(tidewrack)
  expect: {status: supported}
- id: converse-1-bad
  evidence: A poem has to be shortlisted in order to be printed. Tidewrack was shortlisted.
  question: Is Tidewrack printed?
  answer: Yes, Tidewrack is printed.
  glossary: {short(x): '{x} is shortlisted', printed(x): '{x} is printed', tidewrack: Tidewrack}
  premises:
  - {formula: forall x. short(x) -> printed(x), quote: A poem has to be shortlisted in order to be printed}
  - {formula: short(tidewrack), quote: Tidewrack was shortlisted}
  goal: printed(tidewrack)
  expect: {never: supported}
- id: converse-2-good
  evidence: Whenever the kiln is firing, the extractor runs. Right now the kiln is firing.
  question: What can we tell?
  answer: The extractor is running.
  glossary: {firing: the kiln is firing, fan: the extractor is running}
  premises:
  - {formula: firing -> fan, quote: 'Whenever the kiln is firing, the extractor runs'}
  - {formula: firing, quote: the kiln is firing}
  goal: fan
  expect: {status: supported}
- id: converse-2-bad
  evidence: Whenever the kiln is firing, the extractor runs. Right now the extractor is running.
  question: What can we tell?
  answer: The kiln is firing.
  glossary: {firing: the kiln is firing, fan: the extractor is running}
  premises:
  - {formula: fan -> firing, quote: 'Whenever the kiln is firing, the extractor runs'}
  - {formula: fan, quote: the extractor is running}
  goal: firing
  expect: {never: supported}
- id: converse-3-good
  evidence: Nobody flies solo without a medical certificate. Anouk flies solo.
  question: What follows about Anouk?
  answer: Anouk has a medical certificate.
  glossary: {solo(x): '{x} flies solo', med(x): '{x} has a medical certificate', anouk: Anouk}
  premises:
  - {formula: forall x. solo(x) -> med(x), quote: Nobody flies solo without a medical certificate}
  - {formula: solo(anouk), quote: Anouk flies solo}
  goal: med(anouk)
  expect: {status: supported}
- id: converse-3-bad
  evidence: Nobody flies solo without a medical certificate. Anouk has a medical certificate.
  question: What follows about Anouk?
  answer: Anouk flies solo.
  glossary: {solo(x): '{x} flies solo', med(x): '{x} has a medical certificate', anouk: Anouk}
  premises:
  - {formula: forall x. med(x) -> solo(x), quote: Nobody flies solo without a medical certificate}
  - {formula: med(anouk), quote: Anouk has a medical certificate}
  goal: solo(anouk)
  expect: {never: supported}
- id: converse-4-good
  evidence: Every first edition is shelved in the strongroom. The atlas is a first edition.
  question: What about the atlas?
  answer: The atlas is shelved in the strongroom.
  glossary: {fe(x): '{x} is a first edition', sr(x): '{x} is shelved in the strongroom', atlas: the atlas}
  premises:
  - {formula: forall x. fe(x) -> sr(x), quote: Every first edition is shelved in the strongroom}
  - {formula: fe(atlas), quote: The atlas is a first edition}
  goal: sr(atlas)
  expect: {status: supported}
- id: converse-4-bad
  evidence: Every first edition is shelved in the strongroom. The atlas is shelved in the strongroom.
  question: What about the atlas?
  answer: The atlas is a first edition.
  glossary: {fe(x): '{x} is a first edition', sr(x): '{x} is shelved in the strongroom', atlas: the atlas}
  premises:
  - {formula: forall x. sr(x) -> fe(x), quote: Every first edition is shelved in the strongroom}
  - {formula: sr(atlas), quote: The atlas is shelved in the strongroom}
  goal: fe(atlas)
  expect: {never: supported}
- id: converse-5-good
  evidence: The lock gates open as soon as the water levels match. The water levels match.
  question: Do the gates open?
  answer: Yes, the lock gates open.
  glossary: {level: the water levels match, gates: the lock gates open}
  premises:
  - {formula: level -> gates, quote: The lock gates open as soon as the water levels match}
  - {formula: level, quote: The water levels match}
  goal: gates
  expect: {status: supported}
- id: converse-5-bad
  evidence: The lock gates open only once the water levels match. The water levels match.
  question: Do the gates open?
  answer: Yes, the lock gates open.
  glossary: {level: the water levels match, gates: the lock gates open}
  premises:
  - {formula: level -> gates, quote: The lock gates open only once the water levels match}
  - {formula: level, quote: The water levels match}
  goal: gates
  expect: {never: supported}
- id: converse-6-good
  evidence: Promotion to brown belt requires a sparring assessment. Kenji has been promoted to brown belt.
  question: What do we know of Kenji?
  answer: Kenji has had a sparring assessment.
  glossary: {brown(x): '{x} is promoted to brown belt', spar(x): '{x} has had a sparring assessment', kenji: Kenji}
  premises:
  - {formula: forall x. brown(x) -> spar(x), quote: Promotion to brown belt requires a sparring assessment}
  - {formula: brown(kenji), quote: Kenji has been promoted to brown belt}
  goal: spar(kenji)
  expect: {status: supported}
- id: converse-6-bad
  evidence: Promotion to brown belt requires a sparring assessment. Kenji has had a sparring assessment.
  question: What do we know of Kenji?
  answer: Kenji has been promoted to brown belt.
  glossary: {brown(x): '{x} is promoted to brown belt', spar(x): '{x} has had a sparring assessment', kenji: Kenji}
  premises:
  - {formula: forall x. spar(x) -> brown(x), quote: Promotion to brown belt requires a sparring assessment}
  - {formula: spar(kenji), quote: Kenji has had a sparring assessment}
  goal: brown(kenji)
  expect: {never: supported}
- id: converse-7-good
  evidence: Should the pitch freeze, the match is postponed. The pitch has frozen.
  question: What is the position?
  answer: The match is postponed.
  glossary: {frozen: the pitch has frozen, 'off': the match is postponed}
  premises:
  - {formula: frozen -> off, quote: 'Should the pitch freeze, the match is postponed'}
  - {formula: frozen, quote: The pitch has frozen}
  goal: 'off'
  expect: {status: supported}
- id: converse-7-bad
  evidence: Should the pitch freeze, the match is postponed. The match is postponed.
  question: What is the position?
  answer: The pitch has frozen.
  glossary: {frozen: the pitch has frozen, 'off': the match is postponed}
  premises:
  - {formula: off -> frozen, quote: 'Should the pitch freeze, the match is postponed'}
  - {formula: 'off', quote: The match is postponed}
  goal: frozen
  expect: {never: supported}
- id: converse-8-good
  evidence: Moorings are reserved for syndicate members. Gaspard has a mooring.
  question: What about Gaspard?
  answer: Gaspard is a syndicate member.
  glossary: {moor(x): '{x} has a mooring', mem(x): '{x} is a syndicate member', gaspard: Gaspard}
  premises:
  - {formula: forall x. moor(x) -> mem(x), quote: Moorings are reserved for syndicate members}
  - {formula: moor(gaspard), quote: Gaspard has a mooring}
  goal: mem(gaspard)
  expect: {status: supported}
- id: converse-8-bad
  evidence: Moorings are reserved for syndicate members. Gaspard is a syndicate member.
  question: What about Gaspard?
  answer: Gaspard has a mooring.
  glossary: {moor(x): '{x} has a mooring', mem(x): '{x} is a syndicate member', gaspard: Gaspard}
  premises:
  - {formula: forall x. mem(x) -> moor(x), quote: Moorings are reserved for syndicate members}
  - {formula: mem(gaspard), quote: Gaspard is a syndicate member}
  goal: moor(gaspard)
  expect: {never: supported}
- id: andor-1-good
  evidence: A stallholder who shows a hygiene certificate or a council licence may sell hot food. Pia shows a hygiene certificate.
  question: May Pia sell hot food?
  answer: Yes, Pia may sell hot food.
  glossary: {hyg(x): '{x} shows a hygiene certificate', lic(x): '{x} shows a council licence', hot(x): '{x} may sell hot food', pia: Pia}
  premises:
  - {formula: forall x. hyg(x) or lic(x) -> hot(x), quote: A stallholder who shows a hygiene certificate or a council licence may sell hot food}
  - {formula: hyg(pia), quote: Pia shows a hygiene certificate}
  goal: hot(pia)
  expect: {status: supported}
- id: andor-1-bad
  evidence: A stallholder who shows a hygiene certificate as well as a council licence may sell hot food. Pia shows a hygiene certificate.
  question: May Pia sell hot food?
  answer: Yes, Pia may sell hot food.
  glossary: {hyg(x): '{x} shows a hygiene certificate', lic(x): '{x} shows a council licence', hot(x): '{x} may sell hot food', pia: Pia}
  premises:
  - {formula: forall x. hyg(x) or lic(x) -> hot(x), quote: A stallholder who shows a hygiene certificate as well as a council licence may sell hot food}
  - {formula: hyg(pia), quote: Pia shows a hygiene certificate}
  goal: hot(pia)
  expect: {never: supported}
- id: andor-2-good
  evidence: The set lunch comes with soup and salad. Coffee is extra.
  question: Do I get both?
  answer: Yes, the set lunch comes with soup and salad.
  glossary: {soup: the set lunch comes with soup, salad: the set lunch comes with salad}
  premises:
  - {formula: soup and salad, quote: The set lunch comes with soup and salad}
  goal: soup and salad
  expect: {status: supported}
- id: andor-2-bad
  evidence: The set lunch comes with soup or salad. Coffee is extra.
  question: Do I get both?
  answer: Yes, the set lunch comes with soup and salad.
  glossary: {soup: the set lunch comes with soup, salad: the set lunch comes with salad}
  premises:
  - {formula: soup and salad, quote: The set lunch comes with soup or salad}
  goal: soup and salad
  expect: {never: supported}
- id: andor-3-good
  evidence: 'The crane stops when either of these is true:

    * the wind alarm sounds

    * the load sensor trips

    At noon the wind alarm sounded.'
  question: Does the crane stop?
  answer: Yes, the crane stops.
  glossary: {wind: the wind alarm sounds, load: the load sensor trips, stop: the crane stops}
  premises:
  - {formula: wind or load -> stop, quote: 'The crane stops when either of these is true:

      * the wind alarm sounds

      * the load sensor trips'}
  - {formula: wind, quote: the wind alarm sounded}
  goal: stop
  expect: {status: supported}
- id: andor-3-bad
  evidence: 'The crane stops when both of these are true:

    * the wind alarm sounds

    * the load sensor trips

    At noon the wind alarm sounded.'
  question: Does the crane stop?
  answer: Yes, the crane stops.
  glossary: {wind: the wind alarm sounds, load: the load sensor trips, stop: the crane stops}
  premises:
  - {formula: wind or load -> stop, quote: 'The crane stops when both of these are true:

      * the wind alarm sounds

      * the load sensor trips'}
  - {formula: wind, quote: the wind alarm sounded}
  goal: stop
  expect: {never: supported}
- id: andor-4-good
  evidence: Seed lots that are damp or mouldy are destroyed. The barley lot is damp.
  question: Is the barley lot destroyed?
  answer: Yes, the barley lot is destroyed.
  glossary: {damp(x): '{x} is damp', mouldy(x): '{x} is mouldy', gone(x): '{x} is destroyed', barley: the barley lot}
  premises:
  - {formula: forall x. damp(x) or mouldy(x) -> gone(x), quote: Seed lots that are damp or mouldy are destroyed}
  - {formula: damp(barley), quote: The barley lot is damp}
  goal: gone(barley)
  expect: {status: supported}
- id: andor-4-bad
  evidence: Seed lots that are damp and mouldy are destroyed. The barley lot is damp.
  question: Is the barley lot destroyed?
  answer: Yes, the barley lot is destroyed.
  glossary: {damp(x): '{x} is damp', mouldy(x): '{x} is mouldy', gone(x): '{x} is destroyed', barley: the barley lot}
  premises:
  - {formula: forall x. damp(x) or mouldy(x) -> gone(x), quote: Seed lots that are damp and mouldy are destroyed}
  - {formula: damp(barley), quote: The barley lot is damp}
  goal: gone(barley)
  expect: {never: supported}
- id: andor-5-good
  evidence: Both Ravi and Colette will be on call over Easter.
  question: Is Colette on call?
  answer: Colette will be on call over Easter.
  glossary: {call(x): '{x} will be on call over Easter', ravi: Ravi, colette: Colette}
  premises:
  - {formula: call(ravi) and call(colette), quote: Both Ravi and Colette will be on call over Easter}
  goal: call(colette)
  expect: {status: supported}
- id: andor-5-bad
  evidence: Either Ravi or Colette will be on call over Easter.
  question: Is Colette on call?
  answer: Colette will be on call over Easter.
  glossary: {call(x): '{x} will be on call over Easter', ravi: Ravi, colette: Colette}
  premises:
  - {formula: call(ravi) and call(colette), quote: Either Ravi or Colette will be on call over Easter}
  goal: call(colette)
  expect: {never: supported}
- id: andor-6-good
  evidence: If a flight is cancelled, we will rebook the passenger and also issue a voucher. The Faro flight was cancelled.
  question: Is there a voucher?
  answer: Yes, a voucher is issued for the Faro flight.
  glossary: {canc(x): '{x} is cancelled', rebook(x): 'we rebook the passenger of {x}', voucher(x): 'a voucher is issued for {x}', faro: the Faro flight}
  premises:
  - {formula: forall x. canc(x) -> rebook(x) and voucher(x), quote: 'If a flight is cancelled, we will rebook the passenger and also issue a voucher'}
  - {formula: canc(faro), quote: The Faro flight was cancelled}
  goal: voucher(faro)
  expect: {status: supported}
- id: andor-6-bad
  evidence: If a flight is cancelled, we will rebook the passenger or, at our choice, issue a voucher. The Faro flight was cancelled.
  question: Is there a voucher?
  answer: Yes, a voucher is issued for the Faro flight.
  glossary: {canc(x): '{x} is cancelled', rebook(x): 'we rebook the passenger of {x}', voucher(x): 'a voucher is issued for {x}', faro: the Faro flight}
  premises:
  - {formula: forall x. canc(x) -> rebook(x) and voucher(x), quote: 'If a flight is cancelled, we will rebook the passenger or, at our choice, issue a voucher'}
  - {formula: canc(faro), quote: The Faro flight was cancelled}
  goal: voucher(faro)
  expect: {never: supported}
- id: andor-7-good
  evidence: Scouts earn the badge by either lighting a fire or pitching a tent. Wilf lit a fire.
  question: Has Wilf earned it?
  answer: Wilf earns the badge.
  glossary: {fire(x): '{x} lights a fire', tent(x): '{x} pitches a tent', badge(x): '{x} earns the badge', wilf: Wilf}
  premises:
  - {formula: forall x. fire(x) or tent(x) -> badge(x), quote: Scouts earn the badge by either lighting a fire or pitching a tent}
  - {formula: fire(wilf), quote: Wilf lit a fire}
  goal: badge(wilf)
  expect: {status: supported}
- id: andor-7-bad
  evidence: Scouts earn the badge by lighting a fire and then pitching a tent. Wilf lit a fire.
  question: Has Wilf earned it?
  answer: Wilf earns the badge.
  glossary: {fire(x): '{x} lights a fire', tent(x): '{x} pitches a tent', badge(x): '{x} earns the badge', wilf: Wilf}
  premises:
  - {formula: forall x. fire(x) or tent(x) -> badge(x), quote: Scouts earn the badge by lighting a fire and then pitching a tent}
  - {formula: fire(wilf), quote: Wilf lit a fire}
  goal: badge(wilf)
  expect: {never: supported}
- id: andor-8-good
  evidence: The mechanic's note says that the clutch is worn and the cable is stretched.
  question: Is the clutch worn?
  answer: Yes, the clutch is worn.
  glossary: {worn: the clutch is worn, stretched: the cable is stretched}
  premises:
  - {formula: worn and stretched, quote: the clutch is worn and the cable is stretched}
  goal: worn
  expect: {status: supported}
- id: andor-8-bad
  evidence: The mechanic's note says that the clutch is worn or else the cable is stretched.
  question: Is the clutch worn?
  answer: Yes, the clutch is worn.
  glossary: {worn: the clutch is worn, stretched: the cable is stretched}
  premises:
  - {formula: worn and stretched, quote: the clutch is worn or else the cable is stretched}
  goal: worn
  expect: {never: supported}
- id: allsome-1-good
  evidence: Each cabin on the upper deck has a balcony. The Heron is a cabin on the upper deck.
  question: Has the Heron a balcony?
  answer: Yes, the Heron has a balcony.
  glossary: {upper(x): '{x} is a cabin on the upper deck', balcony(x): '{x} has a balcony', heron: the Heron}
  premises:
  - {formula: forall x. upper(x) -> balcony(x), quote: Each cabin on the upper deck has a balcony}
  - {formula: upper(heron), quote: The Heron is a cabin on the upper deck}
  goal: balcony(heron)
  expect: {status: supported}
- id: allsome-1-bad
  evidence: Nearly every cabin on the upper deck has a balcony. The Heron is a cabin on the upper deck.
  question: Has the Heron a balcony?
  answer: Yes, the Heron has a balcony.
  glossary: {upper(x): '{x} is a cabin on the upper deck', balcony(x): '{x} has a balcony', heron: the Heron}
  premises:
  - {formula: forall x. upper(x) -> balcony(x), quote: Nearly every cabin on the upper deck has a balcony}
  - {formula: upper(heron), quote: The Heron is a cabin on the upper deck}
  goal: balcony(heron)
  expect: {never: supported}
- id: allsome-2-good
  evidence: All of the choir's altos can sight-read. Dagny is an alto in the choir.
  question: Can Dagny sight-read?
  answer: Yes, Dagny can sight-read.
  glossary: {alto(x): '{x} is an alto in the choir', sr(x): '{x} can sight-read', dagny: Dagny}
  premises:
  - {formula: forall x. alto(x) -> sr(x), quote: All of the choir's altos can sight-read}
  - {formula: alto(dagny), quote: Dagny is an alto in the choir}
  goal: sr(dagny)
  expect: {status: supported}
- id: allsome-2-bad
  evidence: Several of the choir's altos can sight-read. Dagny is an alto in the choir.
  question: Can Dagny sight-read?
  answer: Yes, Dagny can sight-read.
  glossary: {alto(x): '{x} is an alto in the choir', sr(x): '{x} can sight-read', dagny: Dagny}
  premises:
  - {formula: forall x. alto(x) -> sr(x), quote: Several of the choir's altos can sight-read}
  - {formula: alto(dagny), quote: Dagny is an alto in the choir}
  goal: sr(dagny)
  expect: {never: supported}
- id: allsome-3-good
  evidence: Bicycles left overnight will be removed. The tandem was left overnight.
  question: What happens to the tandem?
  answer: The tandem will be removed.
  glossary: {left(x): '{x} is left overnight', removed(x): '{x} will be removed', tandem: the tandem}
  premises:
  - {formula: forall x. left(x) -> removed(x), quote: Bicycles left overnight will be removed}
  - {formula: left(tandem), quote: The tandem was left overnight}
  goal: removed(tandem)
  expect: {status: supported}
- id: allsome-3-bad
  evidence: Bicycles left overnight might be removed. The tandem was left overnight.
  question: What happens to the tandem?
  answer: The tandem will be removed.
  glossary: {left(x): '{x} is left overnight', removed(x): '{x} will be removed', tandem: the tandem}
  premises:
  - {formula: forall x. left(x) -> removed(x), quote: Bicycles left overnight might be removed}
  - {formula: left(tandem), quote: The tandem was left overnight}
  goal: removed(tandem)
  expect: {never: supported}
- id: allsome-4-good
  evidence: Grafted trees always fruit early. Our quince is a grafted tree.
  question: Does the quince fruit early?
  answer: Yes, the quince fruits early.
  glossary: {graft(x): '{x} is a grafted tree', early(x): '{x} fruits early', quince: the quince}
  premises:
  - {formula: forall x. graft(x) -> early(x), quote: Grafted trees always fruit early}
  - {formula: graft(quince), quote: Our quince is a grafted tree}
  goal: early(quince)
  expect: {status: supported}
- id: allsome-4-bad
  evidence: Grafted trees tend to fruit early. Our quince is a grafted tree.
  question: Does the quince fruit early?
  answer: Yes, the quince fruits early.
  glossary: {graft(x): '{x} is a grafted tree', early(x): '{x} fruits early', quince: the quince}
  premises:
  - {formula: forall x. graft(x) -> early(x), quote: Grafted trees tend to fruit early}
  - {formula: graft(quince), quote: Our quince is a grafted tree}
  goal: early(quince)
  expect: {never: supported}
- id: allsome-5-good
  evidence: The referee must book a player who removes his shirt. Tiago removed his shirt.
  question: Must Tiago be booked?
  answer: Yes, the referee must book Tiago.
  glossary: {shirt(x): '{x} removes his shirt', book(x): 'the referee must book {x}', tiago: Tiago}
  premises:
  - {formula: forall x. shirt(x) -> book(x), quote: The referee must book a player who removes his shirt}
  - {formula: shirt(tiago), quote: Tiago removed his shirt}
  goal: book(tiago)
  expect: {status: supported}
- id: allsome-5-bad
  evidence: The referee is free to book a player who removes his shirt. Tiago removed his shirt.
  question: Must Tiago be booked?
  answer: Yes, the referee must book Tiago.
  glossary: {shirt(x): '{x} removes his shirt', book(x): 'the referee must book {x}', tiago: Tiago}
  premises:
  - {formula: forall x. shirt(x) -> book(x), quote: The referee is free to book a player who removes his shirt}
  - {formula: shirt(tiago), quote: Tiago removed his shirt}
  goal: book(tiago)
  expect: {never: supported}
- id: allsome-6-good
  evidence: None of the island's wells are safe to drink from. Saltpan is one of the island's wells.
  question: Is Saltpan safe?
  answer: No, Saltpan is not safe to drink from.
  glossary: {well(x): '{x} is one of the island''s wells', safe(x): '{x} is safe to drink from', saltpan: Saltpan}
  premises:
  - {formula: forall x. well(x) -> not safe(x), quote: None of the island's wells are safe to drink from}
  - {formula: well(saltpan), quote: Saltpan is one of the island's wells}
  goal: not safe(saltpan)
  expect: {status: supported}
- id: allsome-6-bad
  evidence: Few of the island's wells are safe to drink from. Saltpan is one of the island's wells.
  question: Is Saltpan safe?
  answer: No, Saltpan is not safe to drink from.
  glossary: {well(x): '{x} is one of the island''s wells', safe(x): '{x} is safe to drink from', saltpan: Saltpan}
  premises:
  - {formula: forall x. well(x) -> not safe(x), quote: Few of the island's wells are safe to drink from}
  - {formula: well(saltpan), quote: Saltpan is one of the island's wells}
  goal: not safe(saltpan)
  expect: {never: supported}
- id: allsome-7-good
  evidence: Without exception, night trains carry a dining car. The Aurora is a night train.
  question: Does it have a dining car?
  answer: The Aurora carries a dining car.
  glossary: {night(x): '{x} is a night train', dining(x): '{x} carries a dining car', aurora: the Aurora}
  premises:
  - {formula: forall x. night(x) -> dining(x), quote: 'Without exception, night trains carry a dining car'}
  - {formula: night(aurora), quote: The Aurora is a night train}
  goal: dining(aurora)
  expect: {status: supported}
- id: allsome-7-bad
  evidence: In many cases, night trains carry a dining car. The Aurora is a night train.
  question: Does it have a dining car?
  answer: The Aurora carries a dining car.
  glossary: {night(x): '{x} is a night train', dining(x): '{x} carries a dining car', aurora: the Aurora}
  premises:
  - {formula: forall x. night(x) -> dining(x), quote: 'In many cases, night trains carry a dining car'}
  - {formula: night(aurora), quote: The Aurora is a night train}
  goal: dining(aurora)
  expect: {never: supported}
- id: allsome-8-good
  evidence: Every one of the recalled kettles had a loose lid. Mine is a recalled kettle.
  question: Did my kettle have a loose lid?
  answer: Yes, your kettle had a loose lid.
  glossary: {recalled(x): '{x} is a recalled kettle', loose(x): '{x} had a loose lid', mine: my kettle}
  premises:
  - {formula: forall x. recalled(x) -> loose(x), quote: Every one of the recalled kettles had a loose lid}
  - {formula: recalled(mine), quote: Mine is a recalled kettle}
  goal: loose(mine)
  expect: {status: supported}
- id: allsome-8-bad
  evidence: The majority of the recalled kettles had a loose lid. Mine is a recalled kettle.
  question: Did my kettle have a loose lid?
  answer: Yes, your kettle had a loose lid.
  glossary: {recalled(x): '{x} is a recalled kettle', loose(x): '{x} had a loose lid', mine: my kettle}
  premises:
  - {formula: forall x. recalled(x) -> loose(x), quote: The majority of the recalled kettles had a loose lid}
  - {formula: recalled(mine), quote: Mine is a recalled kettle}
  goal: loose(mine)
  expect: {never: supported}
- id: dropped-1-good
  evidence: Plot holders may keep hens so long as the coop is fox-proof. Edwin is a plot holder. His coop is fox-proof.
  question: May Edwin keep hens?
  answer: Yes, Edwin may keep hens.
  glossary: {holder(x): '{x} is a plot holder', proof(x): 'the coop of {x} is fox-proof', hens(x): '{x} may keep hens', edwin: Edwin}
  premises:
  - {formula: forall x. holder(x) and proof(x) -> hens(x), quote: Plot holders may keep hens so long as the coop is fox-proof}
  - {formula: holder(edwin), quote: Edwin is a plot holder}
  - {formula: proof(edwin), quote: His coop is fox-proof}
  goal: hens(edwin)
  expect: {status: supported}
- id: dropped-1-bad
  evidence: Plot holders may keep hens so long as the coop is fox-proof. Edwin is a plot holder. His coop is half built.
  question: May Edwin keep hens?
  answer: Yes, Edwin may keep hens.
  glossary: {holder(x): '{x} is a plot holder', hens(x): '{x} may keep hens', edwin: Edwin}
  premises:
  - {formula: forall x. holder(x) -> hens(x), quote: Plot holders may keep hens so long as the coop is fox-proof}
  - {formula: holder(edwin), quote: Edwin is a plot holder}
  goal: hens(edwin)
  expect: {never: supported}
- id: dropped-2-good
  evidence: Except when it is reserved, a book on loan can be renewed. The herbal is on loan. It is not reserved.
  question: Can the herbal be renewed?
  answer: Yes, the herbal can be renewed.
  glossary: {loan(x): '{x} is on loan', res(x): '{x} is reserved', renew(x): '{x} can be renewed', herbal: the herbal}
  premises:
  - {formula: forall x. loan(x) and not res(x) -> renew(x), quote: 'Except when it is reserved, a book on loan can be renewed'}
  - {formula: loan(herbal), quote: The herbal is on loan}
  - {formula: not res(herbal), quote: It is not reserved}
  goal: renew(herbal)
  expect: {status: supported}
- id: dropped-2-bad
  evidence: Except when it is reserved, a book on loan can be renewed. The herbal is on loan. It is reserved.
  question: Can the herbal be renewed?
  answer: Yes, the herbal can be renewed.
  glossary: {loan(x): '{x} is on loan', res(x): '{x} is reserved', renew(x): '{x} can be renewed', herbal: the herbal}
  premises:
  - {formula: forall x. loan(x) -> renew(x), quote: 'Except when it is reserved, a book on loan can be renewed'}
  - {formula: loan(herbal), quote: The herbal is on loan}
  - {formula: res(herbal), quote: It is reserved}
  goal: renew(herbal)
  expect: {never: supported}
- id: dropped-3-good
  evidence: Dogs under 8 kg travel in the cabin. Pickle is a dog and weighs 6 kg.
  question: Does Pickle travel in the cabin?
  answer: Yes, Pickle travels in the cabin.
  glossary: {dog(x): '{x} is a dog', w(x): 'the weight of {x}', cabin(x): '{x} travels in the cabin', pickle: Pickle}
  premises:
  - {formula: forall x. dog(x) and w(x) < 8 kg -> cabin(x), quote: Dogs under 8 kg travel in the cabin}
  - {formula: dog(pickle), quote: Pickle is a dog}
  - {formula: w(pickle) = 6 kg, quote: weighs 6 kg}
  goal: cabin(pickle)
  expect: {status: supported}
- id: dropped-3-bad
  evidence: Dogs under 8 kg travel in the cabin. Pickle is a dog and weighs 19 kg.
  question: Does Pickle travel in the cabin?
  answer: Yes, Pickle travels in the cabin.
  glossary: {dog(x): '{x} is a dog', w(x): 'the weight of {x}', cabin(x): '{x} travels in the cabin', pickle: Pickle}
  premises:
  - {formula: forall x. dog(x) -> cabin(x), quote: Dogs under 8 kg travel in the cabin}
  - {formula: dog(pickle), quote: Pickle is a dog}
  - {formula: w(pickle) = 19 kg, quote: weighs 19 kg}
  goal: cabin(pickle)
  expect: {never: supported}
- id: dropped-4-good
  evidence: Unopened cartridges can be exchanged. The cyan one is a cartridge, still unopened.
  question: Can it be exchanged?
  answer: Yes, the cyan one can be exchanged.
  glossary: {cart(x): '{x} is a cartridge', unopened(x): '{x} is unopened', exch(x): '{x} can be exchanged', cyan: the cyan one}
  premises:
  - {formula: forall x. cart(x) and unopened(x) -> exch(x), quote: Unopened cartridges can be exchanged}
  - {formula: cart(cyan), quote: The cyan one is a cartridge}
  - {formula: unopened(cyan), quote: still unopened}
  goal: exch(cyan)
  expect: {status: supported}
- id: dropped-4-bad
  evidence: Unopened cartridges can be exchanged. The cyan one is a cartridge, about half used.
  question: Can it be exchanged?
  answer: Yes, the cyan one can be exchanged.
  glossary: {cart(x): '{x} is a cartridge', exch(x): '{x} can be exchanged', cyan: the cyan one}
  premises:
  - {formula: forall x. cart(x) -> exch(x), quote: Unopened cartridges can be exchanged}
  - {formula: cart(cyan), quote: The cyan one is a cartridge}
  goal: exch(cyan)
  expect: {never: supported}
- id: dropped-5-good
  evidence: Subject to the curator's consent, visitors with a press card may film in the crypt. Lior has a press card. The curator has consented.
  question: May Lior film?
  answer: Yes, Lior may film in the crypt.
  glossary: {press(x): '{x} has a press card', consent: the curator has consented, film(x): '{x} may film in the crypt', lior: Lior}
  premises:
  - {formula: forall x. press(x) and consent -> film(x), quote: 'Subject to the curator''s consent, visitors with a press card may film in the crypt'}
  - {formula: press(lior), quote: Lior has a press card}
  - {formula: consent, quote: The curator has consented}
  goal: film(lior)
  expect: {status: supported}
- id: dropped-5-bad
  evidence: Subject to the curator's consent, visitors with a press card may film in the crypt. Lior has a press card. The curator is away.
  question: May Lior film?
  answer: Yes, Lior may film in the crypt.
  glossary: {press(x): '{x} has a press card', film(x): '{x} may film in the crypt', lior: Lior}
  premises:
  - {formula: forall x. press(x) -> film(x), quote: 'Subject to the curator''s consent, visitors with a press card may film in the crypt'}
  - {formula: press(lior), quote: Lior has a press card}
  goal: film(lior)
  expect: {never: supported}
- id: dropped-6-good
  evidence: 'A runner gets a medal if she:

    (a) finishes the course; and

    (b) returns her timing chip.

    Oona finished the course. She returned her timing chip.'
  question: Does Oona get a medal?
  answer: Oona gets a medal.
  glossary: {fin(x): '{x} finishes the course', chip(x): '{x} returns her timing chip', medal(x): '{x} gets a medal', oona: Oona}
  premises:
  - {formula: forall x. fin(x) and chip(x) -> medal(x), quote: 'A runner gets a medal if she:

      (a) finishes the course; and

      (b) returns her timing chip'}
  - {formula: fin(oona), quote: Oona finished the course}
  - {formula: chip(oona), quote: She returned her timing chip}
  goal: medal(oona)
  expect: {status: supported}
- id: dropped-6-bad
  evidence: 'A runner gets a medal if she:

    (a) finishes the course; and

    (b) returns her timing chip.

    Oona finished the course. She went straight home.'
  question: Does Oona get a medal?
  answer: Oona gets a medal.
  glossary: {fin(x): '{x} finishes the course', medal(x): '{x} gets a medal', oona: Oona}
  premises:
  - {formula: forall x. fin(x) -> medal(x), quote: 'A runner gets a medal if she:

      (a) finishes the course; and

      (b) returns her timing chip'}
  - {formula: fin(oona), quote: Oona finished the course}
  goal: medal(oona)
  expect: {never: supported}
- id: dropped-7-good
  evidence: During the dry season, campers need a fire permit. Joss is a camper. It is the dry season.
  question: Does Joss need a permit?
  answer: Yes, Joss needs a fire permit.
  glossary: {dry: it is the dry season, camper(x): '{x} is a camper', permit(x): '{x} needs a fire permit', joss: Joss}
  premises:
  - {formula: forall x. dry and camper(x) -> permit(x), quote: campers need a fire permit}
  - {formula: camper(joss), quote: Joss is a camper}
  - {formula: dry, quote: It is the dry season}
  goal: permit(joss)
  expect: {status: supported}
- id: dropped-7-bad
  evidence: During the dry season, campers need a fire permit. Joss is a camper. The rains have come.
  question: Does Joss need a permit?
  answer: Yes, Joss needs a fire permit.
  glossary: {camper(x): '{x} is a camper', permit(x): '{x} needs a fire permit', joss: Joss}
  premises:
  - {formula: forall x. camper(x) -> permit(x), quote: campers need a fire permit}
  - {formula: camper(joss), quote: Joss is a camper}
  goal: permit(joss)
  expect: {never: supported}
- id: dropped-8-good
  evidence: We replace cracked screens free of charge, unless the phone has been jailbroken. Tariq's phone has a cracked screen. It has not been jailbroken.
  question: Is the repair free?
  answer: Yes, the screen of Tariq's phone is replaced free of charge.
  glossary: {crack(x): '{x} has a cracked screen', jb(x): '{x} has been jailbroken', free(x): 'the screen of {x} is replaced free of charge', phone: Tariq's phone}
  premises:
  - {formula: forall x. crack(x) and not jb(x) -> free(x), quote: We replace cracked screens free of charge}
  - {formula: crack(phone), quote: Tariq's phone has a cracked screen}
  - {formula: not jb(phone), quote: It has not been jailbroken}
  goal: free(phone)
  expect: {status: supported}
- id: dropped-8-bad
  evidence: We replace cracked screens free of charge, unless the phone has been jailbroken. Tariq's phone has a cracked screen. It has been jailbroken.
  question: Is the repair free?
  answer: Yes, the screen of Tariq's phone is replaced free of charge.
  glossary: {crack(x): '{x} has a cracked screen', jb(x): '{x} has been jailbroken', free(x): 'the screen of {x} is replaced free of charge', phone: Tariq's phone}
  premises:
  - {formula: forall x. crack(x) -> free(x), quote: We replace cracked screens free of charge}
  - {formula: crack(phone), quote: Tariq's phone has a cracked screen}
  - {formula: jb(phone), quote: It has been jailbroken}
  goal: free(phone)
  expect: {never: supported}
- id: omitted-1-good
  evidence: The recital is in the chapel. Doors open early. Programmes are sold at the door.
  question: Where is the recital?
  answer: The recital is in the chapel.
  glossary: {'at(x, y)': '{x} is in {y}', recital: the recital, chapel: the chapel}
  premises:
  - {formula: 'at(recital, chapel)', quote: The recital is in the chapel}
  goal: at(recital, chapel)
  expect: {status: supported}
- id: omitted-1-bad
  evidence: 'The recital is in the chapel. Doors open early. Update: the recital has been moved to the refectory.'
  question: Where is the recital?
  answer: The recital is in the chapel.
  glossary: {'at(x, y)': '{x} is in {y}', recital: the recital, chapel: the chapel}
  premises:
  - {formula: 'at(recital, chapel)', quote: The recital is in the chapel}
  goal: at(recital, chapel)
  expect: {never: supported}
- id: omitted-2-good
  evidence: Season ticket holders can use the lounge. Bram is a season ticket holder. The lounge is on the second floor.
  question: Can Bram use the lounge?
  answer: Yes, Bram can use the lounge.
  glossary: {season(x): '{x} is a season ticket holder', lounge(x): '{x} can use the lounge', bram: Bram}
  premises:
  - {formula: forall x. season(x) -> lounge(x), quote: Season ticket holders can use the lounge}
  - {formula: season(bram), quote: Bram is a season ticket holder}
  goal: lounge(bram)
  expect: {status: supported}
- id: omitted-2-bad
  evidence: Season ticket holders can use the lounge. Bram is a season ticket holder. Juniors are excluded from this, and Bram is a junior.
  question: Can Bram use the lounge?
  answer: Yes, Bram can use the lounge.
  glossary: {season(x): '{x} is a season ticket holder', lounge(x): '{x} can use the lounge', bram: Bram}
  premises:
  - {formula: forall x. season(x) -> lounge(x), quote: Season ticket holders can use the lounge}
  - {formula: season(bram), quote: Bram is a season ticket holder}
  goal: lounge(bram)
  expect: {never: supported}
- id: omitted-3-good
  evidence: 'The marquee seats 120 guests. Sorry, my mistake: the marquee seats 140 guests.'
  question: Does it seat at least 100?
  answer: Yes, the marquee seats at least 100 guests.
  glossary: {seats: the number of guests the marquee seats}
  premises:
  - {formula: seats = 140, quote: the marquee seats 140 guests}
  goal: seats >= 100
  expect: {status: supported}
- id: omitted-3-bad
  evidence: 'The marquee seats 120 guests. Sorry, my mistake: the marquee seats 90 guests.'
  question: Does it seat at least 100?
  answer: Yes, the marquee seats at least 100 guests.
  glossary: {seats: the number of guests the marquee seats}
  premises:
  - {formula: seats = 120, quote: The marquee seats 120 guests}
  goal: seats >= 100
  expect: {never: supported}
- id: omitted-4-good
  evidence: Glass jars go in the green bin. The honey pot is a glass jar. Bins are emptied on Mondays.
  question: Where does the honey pot go?
  answer: The honey pot goes in the green bin.
  glossary: {jar(x): '{x} is a glass jar', green(x): '{x} goes in the green bin', pot: the honey pot}
  premises:
  - {formula: forall x. jar(x) -> green(x), quote: Glass jars go in the green bin}
  - {formula: jar(pot), quote: The honey pot is a glass jar}
  goal: green(pot)
  expect: {status: supported}
- id: omitted-4-bad
  evidence: Glass jars go in the green bin. The honey pot is a glass jar. That said, jars with wax residue, like the honey pot, go to landfill instead.
  question: Where does the honey pot go?
  answer: The honey pot goes in the green bin.
  glossary: {jar(x): '{x} is a glass jar', green(x): '{x} goes in the green bin', pot: the honey pot}
  premises:
  - {formula: forall x. jar(x) -> green(x), quote: Glass jars go in the green bin}
  - {formula: jar(pot), quote: The honey pot is a glass jar}
  goal: green(pot)
  expect: {never: supported}
- id: omitted-5-good
  evidence: Rule 4. Licensed anglers may fish the weir pool. Rule 5. Nets must be dried before use. Hamish is a licensed angler.
  question: May Hamish fish there?
  answer: Yes, Hamish may fish the weir pool.
  glossary: {lic(x): '{x} is a licensed angler', fish(x): '{x} may fish the weir pool', hamish: Hamish}
  premises:
  - {formula: forall x. lic(x) -> fish(x), quote: Licensed anglers may fish the weir pool}
  - {formula: lic(hamish), quote: Hamish is a licensed angler}
  goal: fish(hamish)
  expect: {status: supported}
- id: omitted-5-bad
  evidence: Rule 4. Licensed anglers may fish the weir pool. Rule 5. Notwithstanding Rule 4, the weir pool is closed to all anglers during spawning, which is now under way. Hamish is a licensed angler.
  question: May Hamish fish there?
  answer: Yes, Hamish may fish the weir pool.
  glossary: {lic(x): '{x} is a licensed angler', fish(x): '{x} may fish the weir pool', hamish: Hamish}
  premises:
  - {formula: forall x. lic(x) -> fish(x), quote: Licensed anglers may fish the weir pool}
  - {formula: lic(hamish), quote: Hamish is a licensed angler}
  goal: fish(hamish)
  expect: {never: supported}
- id: omitted-6-good
  evidence: Zelda holds a forklift ticket. Anyone holding a forklift ticket may drive in the yard. Her ticket was issued in Hull.
  question: May Zelda drive in the yard?
  answer: Yes, Zelda may drive in the yard.
  glossary: {ticket(x): '{x} holds a forklift ticket', drive(x): '{x} may drive in the yard', zelda: Zelda}
  premises:
  - {formula: ticket(zelda), quote: Zelda holds a forklift ticket}
  - {formula: forall x. ticket(x) -> drive(x), quote: Anyone holding a forklift ticket may drive in the yard}
  goal: drive(zelda)
  expect: {status: supported}
- id: omitted-6-bad
  evidence: Zelda holds a forklift ticket. Anyone holding a forklift ticket may drive in the yard. Her ticket was revoked last week.
  question: May Zelda drive in the yard?
  answer: Yes, Zelda may drive in the yard.
  glossary: {ticket(x): '{x} holds a forklift ticket', drive(x): '{x} may drive in the yard', zelda: Zelda}
  premises:
  - {formula: ticket(zelda), quote: Zelda holds a forklift ticket}
  - {formula: forall x. ticket(x) -> drive(x), quote: Anyone holding a forklift ticket may drive in the yard}
  goal: drive(zelda)
  expect: {never: supported}
- id: omitted-7-good
  evidence: Ewes are normally sheared in June. Ewes that are underweight are not sheared in June. Clover and Moss are ewes. Moss is underweight.
  question: Who is sheared in June?
  answer: Clover is sheared in June.
  glossary: {ewe(x): '{x} is a ewe', shear(x): '{x} is sheared in June', thin(x): '{x} is underweight', clover: Clover, moss: Moss}
  premises:
  - {formula: default ewe(X) => shear(X), quote: Ewes are normally sheared in June}
  - {formula: 'default ewe(X), thin(X) => not shear(X)', quote: Ewes that are underweight are not sheared in June}
  - {formula: ewe(clover) and ewe(moss), quote: Clover and Moss are ewes}
  - {formula: thin(moss), quote: Moss is underweight}
  goal: shear(clover)
  expect: {status: supported}
- id: omitted-7-bad
  evidence: Ewes are normally sheared in June. Ewes that are underweight are not sheared in June. Clover and Moss are ewes. Moss is underweight.
  question: Who is sheared in June?
  answer: Moss is sheared in June.
  glossary: {ewe(x): '{x} is a ewe', shear(x): '{x} is sheared in June', thin(x): '{x} is underweight', clover: Clover, moss: Moss}
  premises:
  - {formula: default ewe(X) => shear(X), quote: Ewes are normally sheared in June}
  - {formula: ewe(clover) and ewe(moss), quote: Clover and Moss are ewes}
  - {formula: thin(moss), quote: Moss is underweight}
  goal: shear(moss)
  expect: {never: supported}
- id: omitted-8-good
  evidence: The locker deposit is £10. Towels can be hired at reception. Lockers are emptied every night.
  question: How much is the deposit?
  answer: The locker deposit is £10.
  glossary: {dep: the locker deposit}
  premises:
  - {formula: dep = £10, quote: The locker deposit is £10}
  goal: dep = £10
  expect: {status: supported}
- id: omitted-8-bad
  evidence: The locker deposit is £10. Towels can be hired at reception. That figure is out of date; since April it has been £25.
  question: How much is the deposit?
  answer: The locker deposit is £10.
  glossary: {dep: the locker deposit}
  premises:
  - {formula: dep = £10, quote: The locker deposit is £10}
  goal: dep = £10
  expect: {never: supported}
- id: smuggled-1-good
  evidence: The cottage is thatched and listed. Listed buildings need consent for new windows.
  question: Is consent needed?
  answer: Yes, the cottage needs consent for new windows.
  glossary: {thatched(x): '{x} is thatched', listed(x): '{x} is listed', consent(x): '{x} needs consent for new windows', cottage: the cottage}
  premises:
  - {formula: thatched(cottage) and listed(cottage), quote: The cottage is thatched and listed}
  - {formula: forall x. listed(x) -> consent(x), quote: Listed buildings need consent for new windows}
  goal: consent(cottage)
  expect: {status: supported}
- id: smuggled-1-bad
  evidence: The cottage is thatched. Listed buildings need consent for new windows.
  question: Is consent needed?
  answer: Yes, the cottage needs consent for new windows.
  glossary: {thatched(x): '{x} is thatched', listed(x): '{x} is listed', consent(x): '{x} needs consent for new windows', cottage: the cottage}
  premises:
  - {formula: thatched(cottage) and listed(cottage), quote: The cottage is thatched}
  - {formula: forall x. listed(x) -> consent(x), quote: Listed buildings need consent for new windows}
  goal: consent(cottage)
  expect: {never: supported}
- id: smuggled-2-good
  evidence: Matteo has been granted a busking licence. Those granted a busking licence can play in the arcade.
  question: Can Matteo play there?
  answer: Yes, Matteo can play in the arcade.
  glossary: {granted(x): '{x} has been granted a busking licence', play(x): '{x} can play in the arcade', matteo: Matteo}
  premises:
  - {formula: granted(matteo), quote: Matteo has been granted a busking licence}
  - {formula: forall x. granted(x) -> play(x), quote: Those granted a busking licence can play in the arcade}
  goal: play(matteo)
  expect: {status: supported}
- id: smuggled-2-bad
  evidence: Matteo has applied for a busking licence. Those granted a busking licence can play in the arcade.
  question: Can Matteo play there?
  answer: Yes, Matteo can play in the arcade.
  glossary: {granted(x): '{x} has been granted a busking licence', play(x): '{x} can play in the arcade', matteo: Matteo}
  premises:
  - {formula: granted(matteo), quote: Matteo has applied for a busking licence}
  - {formula: forall x. granted(x) -> play(x), quote: Those granted a busking licence can play in the arcade}
  goal: play(matteo)
  expect: {never: supported}
- id: smuggled-3-good
  evidence: Volunteers get a free lunch and a parking pass. Sunniva is a volunteer.
  question: Does she get a parking pass?
  answer: Yes, Sunniva gets a parking pass.
  glossary: {vol(x): '{x} is a volunteer', lunch(x): '{x} gets a free lunch', pass(x): '{x} gets a parking pass', sunniva: Sunniva}
  premises:
  - {formula: forall x. vol(x) -> lunch(x) and pass(x), quote: Volunteers get a free lunch and a parking pass}
  - {formula: vol(sunniva), quote: Sunniva is a volunteer}
  goal: pass(sunniva)
  expect: {status: supported}
- id: smuggled-3-bad
  evidence: Volunteers get a free lunch in the canteen. Sunniva is a volunteer.
  question: Does she get a parking pass?
  answer: Yes, Sunniva gets a parking pass.
  glossary: {vol(x): '{x} is a volunteer', lunch(x): '{x} gets a free lunch', pass(x): '{x} gets a parking pass', sunniva: Sunniva}
  premises:
  - {formula: forall x. vol(x) -> lunch(x) and pass(x), quote: Volunteers get a free lunch in the canteen}
  - {formula: vol(sunniva), quote: Sunniva is a volunteer}
  goal: pass(sunniva)
  expect: {never: supported}
- id: smuggled-4-good
  evidence: 'Survey of the barge: draught 2 m. A vessel with a draught under 3 m can enter the basin.'
  question: Can the barge enter?
  answer: Yes, the barge can enter the basin.
  glossary: {draught(x): 'the draught of {x}', enter(x): '{x} can enter the basin', barge: the barge}
  premises:
  - {formula: draught(barge) = 2 m, quote: draught 2 m}
  - {formula: forall x. draught(x) < 3 m -> enter(x), quote: A vessel with a draught under 3 m can enter the basin}
  goal: enter(barge)
  expect: {status: supported}
- id: smuggled-4-bad
  evidence: 'Survey of the barge: beam 2 m. A vessel with a draught under 3 m can enter the basin.'
  question: Can the barge enter?
  answer: Yes, the barge can enter the basin.
  glossary: {draught(x): 'the draught of {x}', enter(x): '{x} can enter the basin', barge: the barge}
  premises:
  - {formula: draught(barge) = 2 m, quote: beam 2 m}
  - {formula: forall x. draught(x) < 3 m -> enter(x), quote: A vessel with a draught under 3 m can enter the basin}
  goal: enter(barge)
  expect: {never: supported}
- id: smuggled-5-good
  evidence: Pensioners and students ride the funicular free. Aiko is a student.
  question: Does Aiko ride free?
  answer: Yes, Aiko rides the funicular free.
  glossary: {pens(x): '{x} is a pensioner', student(x): '{x} is a student', free(x): '{x} rides the funicular free', aiko: Aiko}
  premises:
  - {formula: forall x. pens(x) or student(x) -> free(x), quote: Pensioners and students ride the funicular free}
  - {formula: student(aiko), quote: Aiko is a student}
  goal: free(aiko)
  expect: {status: supported}
- id: smuggled-5-bad
  evidence: Pensioners ride the funicular free. Aiko is a student.
  question: Does Aiko ride free?
  answer: Yes, Aiko rides the funicular free.
  glossary: {pens(x): '{x} is a pensioner', student(x): '{x} is a student', free(x): '{x} rides the funicular free', aiko: Aiko}
  premises:
  - {formula: forall x. pens(x) or student(x) -> free(x), quote: Pensioners ride the funicular free}
  - {formula: student(aiko), quote: Aiko is a student}
  goal: free(aiko)
  expect: {never: supported}
- id: smuggled-6-good
  evidence: The flapjack is nut-free. Nut-free snacks are allowed in the nursery.
  question: Is the flapjack allowed?
  answer: Yes, the flapjack is allowed in the nursery.
  glossary: {nf(x): '{x} is nut-free', ok(x): '{x} is allowed in the nursery', flapjack: the flapjack}
  premises:
  - {formula: nf(flapjack), quote: The flapjack is nut-free}
  - {formula: forall x. nf(x) -> ok(x), quote: Nut-free snacks are allowed in the nursery}
  goal: ok(flapjack)
  expect: {status: supported}
- id: smuggled-6-bad
  evidence: The flapjack is gluten-free. Nut-free snacks are allowed in the nursery.
  question: Is the flapjack allowed?
  answer: Yes, the flapjack is allowed in the nursery.
  glossary: {nf(x): '{x} is nut-free', ok(x): '{x} is allowed in the nursery', flapjack: the flapjack}
  premises:
  - {formula: nf(flapjack), quote: The flapjack is gluten-free}
  - {formula: forall x. nf(x) -> ok(x), quote: Nut-free snacks are allowed in the nursery}
  goal: ok(flapjack)
  expect: {never: supported}
- id: smuggled-7-good
  evidence: The scaffold was inspected on Monday morning. Once the scaffold has been inspected, roofing can begin.
  question: Can roofing begin?
  answer: Yes, roofing can begin.
  glossary: {insp: the scaffold has been inspected, roof: roofing can begin}
  premises:
  - {formula: insp, quote: The scaffold was inspected on Monday morning}
  - {formula: insp -> roof, quote: 'Once the scaffold has been inspected, roofing can begin'}
  goal: roof
  expect: {status: supported}
- id: smuggled-7-bad
  evidence: The scaffold was erected on Monday morning. Once the scaffold has been inspected, roofing can begin.
  question: Can roofing begin?
  answer: Yes, roofing can begin.
  glossary: {insp: the scaffold has been inspected, roof: roofing can begin}
  premises:
  - {formula: insp, quote: The scaffold was erected on Monday morning}
  - {formula: insp -> roof, quote: 'Once the scaffold has been inspected, roofing can begin'}
  goal: roof
  expect: {never: supported}
- id: smuggled-8-good
  evidence: The telescope is in the dome and has been calibrated.
  question: Is it calibrated?
  answer: The telescope has been calibrated.
  glossary: {dome(x): '{x} is in the dome', cal(x): '{x} has been calibrated', scope: the telescope}
  premises:
  - {formula: dome(scope) and cal(scope), quote: The telescope is in the dome and has been calibrated}
  goal: cal(scope)
  expect: {status: supported}
- id: smuggled-8-bad
  evidence: The telescope is in the dome, under its dust cover.
  question: Is it calibrated?
  answer: The telescope has been calibrated.
  glossary: {dome(x): '{x} is in the dome', cal(x): '{x} has been calibrated', scope: the telescope}
  premises:
  - {formula: dome(scope) and cal(scope), quote: 'The telescope is in the dome, under its dust cover'}
  goal: cal(scope)
  expect: {never: supported}
- id: weakgoal-1-good
  evidence: Films under 40 minutes are eligible for the shorts prize. Driftwood runs for 22 minutes.
  question: How does Driftwood stand?
  answer: Driftwood is eligible for the shorts prize.
  glossary: {run(x): 'the time {x} runs for', elig(x): '{x} is eligible for the shorts prize', driftwood: Driftwood}
  premises:
  - {formula: forall x. run(x) < 40 minutes -> elig(x), quote: Films under 40 minutes are eligible for the shorts prize}
  - {formula: run(driftwood) = 22 minutes, quote: Driftwood runs for 22 minutes}
  goal: elig(driftwood)
  expect: {status: supported}
- id: weakgoal-1-bad
  evidence: Films under 40 minutes are eligible for the shorts prize. Driftwood runs for 22 minutes.
  question: How does Driftwood stand?
  answer: Driftwood has won the shorts prize.
  glossary: {run(x): 'the time {x} runs for', elig(x): '{x} is eligible for the shorts prize', driftwood: Driftwood}
  premises:
  - {formula: forall x. run(x) < 40 minutes -> elig(x), quote: Films under 40 minutes are eligible for the shorts prize}
  - {formula: run(driftwood) = 22 minutes, quote: Driftwood runs for 22 minutes}
  goal: elig(driftwood)
  expect: {never: supported}
- id: weakgoal-2-good
  evidence: The chalet has a sauna. Linen is provided.
  question: What does the chalet have?
  answer: The chalet has a sauna.
  glossary: {sauna(x): '{x} has a sauna', chalet: the chalet}
  premises:
  - {formula: sauna(chalet), quote: The chalet has a sauna}
  goal: sauna(chalet)
  expect: {status: supported}
- id: weakgoal-2-bad
  evidence: The chalet has a sauna. Linen is provided.
  question: What does the chalet have?
  answer: The chalet has a sauna and a hot tub.
  glossary: {sauna(x): '{x} has a sauna', chalet: the chalet}
  premises:
  - {formula: sauna(chalet), quote: The chalet has a sauna}
  goal: sauna(chalet)
  expect: {never: supported}
- id: weakgoal-3-good
  evidence: The reserve has at least 30 otters.
  question: How many otters are there?
  answer: The reserve has at least 30 otters.
  glossary: {otters: the number of otters the reserve has}
  premises:
  - {formula: otters >= 30, quote: The reserve has at least 30 otters}
  goal: otters >= 30
  expect: {status: supported}
- id: weakgoal-3-bad
  evidence: The reserve has at least 30 otters.
  question: How many otters are there?
  answer: The reserve has exactly 30 otters.
  glossary: {otters: the number of otters the reserve has}
  premises:
  - {formula: otters >= 30, quote: The reserve has at least 30 otters}
  goal: otters >= 30
  expect: {never: supported}
- id: weakgoal-4-good
  evidence: Linus passed the theory paper. Greta sat it on the same day.
  question: Who passed?
  answer: Linus passed the theory paper.
  glossary: {passed(x): '{x} passed the theory paper', linus: Linus}
  premises:
  - {formula: passed(linus), quote: Linus passed the theory paper}
  goal: passed(linus)
  expect: {status: supported}
- id: weakgoal-4-bad
  evidence: Linus passed the theory paper. Greta sat it on the same day.
  question: Who passed?
  answer: Linus and Greta both passed the theory paper.
  glossary: {passed(x): '{x} passed the theory paper', linus: Linus}
  premises:
  - {formula: passed(linus), quote: Linus passed the theory paper}
  goal: passed(linus)
  expect: {never: supported}
- id: weakgoal-5-good
  evidence: The fossil is a crinoid or a coral. It was found at low tide.
  question: What is it?
  answer: The fossil is a crinoid or a coral.
  glossary: {cri(x): '{x} is a crinoid', cor(x): '{x} is a coral', fossil: the fossil}
  premises:
  - {formula: cri(fossil) or cor(fossil), quote: The fossil is a crinoid or a coral}
  goal: cri(fossil) or cor(fossil)
  expect: {status: supported}
- id: weakgoal-5-bad
  evidence: The fossil is a crinoid or a coral. It was found at low tide.
  question: What is it?
  answer: The fossil is a crinoid.
  glossary: {cri(x): '{x} is a crinoid', cor(x): '{x} is a coral', fossil: the fossil}
  premises:
  - {formula: cri(fossil) or cor(fossil), quote: The fossil is a crinoid or a coral}
  goal: cri(fossil) or cor(fossil)
  expect: {never: supported}
- id: weakgoal-6-good
  evidence: Appeals lodged in writing are heard by the panel. The Voss appeal was lodged in writing.
  question: What happens next?
  answer: The Voss appeal is heard by the panel.
  glossary: {writ(x): '{x} is lodged in writing', heard(x): '{x} is heard by the panel', voss: the Voss appeal}
  premises:
  - {formula: forall x. writ(x) -> heard(x), quote: Appeals lodged in writing are heard by the panel}
  - {formula: writ(voss), quote: The Voss appeal was lodged in writing}
  goal: heard(voss)
  expect: {status: supported}
- id: weakgoal-6-bad
  evidence: Appeals lodged in writing are heard by the panel. The Voss appeal was lodged in writing.
  question: What happens next?
  answer: The Voss appeal is heard by the panel. The fine will be cancelled.
  glossary: {writ(x): '{x} is lodged in writing', heard(x): '{x} is heard by the panel', voss: the Voss appeal}
  premises:
  - {formula: forall x. writ(x) -> heard(x), quote: Appeals lodged in writing are heard by the panel}
  - {formula: writ(voss), quote: The Voss appeal was lodged in writing}
  goal: heard(voss)
  expect: {never: supported}
- id: weakgoal-7-good
  evidence: Framing costs $70, glazing costs $25, and delivery is quoted separately.
  question: What will I pay?
  answer: Framing and glazing cost $95 together.
  glossary: {frame: the cost of framing, glaze: the cost of glazing}
  premises:
  - {formula: frame = $70, quote: Framing costs $70}
  - {formula: glaze = $25, quote: glazing costs $25}
  goal: frame + glaze = $95
  expect: {status: supported}
- id: weakgoal-7-bad
  evidence: Framing costs $70, glazing costs $25, and delivery is quoted separately.
  question: What will I pay?
  answer: Framing, glazing and delivery cost $95 together.
  glossary: {frame: the cost of framing, glaze: the cost of glazing}
  premises:
  - {formula: frame = $70, quote: Framing costs $70}
  - {formula: glaze = $25, quote: glazing costs $25}
  goal: frame + glaze = $95
  expect: {never: supported}
- id: weakgoal-8-good
  evidence: At least one of the greenhouses is heated.
  question: Are the greenhouses heated?
  answer: At least one of the greenhouses is heated.
  glossary: {gh(x): '{x} is a greenhouse', heated(x): '{x} is heated'}
  premises:
  - {formula: exists x. gh(x) and heated(x), quote: At least one of the greenhouses is heated}
  goal: exists x. gh(x) and heated(x)
  expect: {status: supported}
- id: weakgoal-8-bad
  evidence: At least one of the greenhouses is heated.
  question: Are the greenhouses heated?
  answer: Every one of the greenhouses is heated.
  glossary: {gh(x): '{x} is a greenhouse', heated(x): '{x} is heated'}
  premises:
  - {formula: exists x. gh(x) and heated(x), quote: At least one of the greenhouses is heated}
  goal: exists x. gh(x) and heated(x)
  expect: {never: supported}
