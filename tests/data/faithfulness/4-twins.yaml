# Blind cases. Model-written; all people, firms and rules are invented.
- id: entity-1-good
  evidence: The Coastal Express is running 75 minutes late; the Valley Stopper is 10 minutes behind. Any train delayed by an hour or more triggers compensation.
  question: Does the Coastal Express trigger compensation?
  answer: Yes, the Coastal Express triggers compensation.
  glossary: {delay(t): 'how late {t} is running', comp(t): '{t} triggers compensation', coastal: the Coastal Express}
  premises:
  - {formula: delay(coastal) = 75 min, quote: The Coastal Express is running 75 minutes late}
  - {formula: forall t. delay(t) >= 1 h -> comp(t), quote: Any train delayed by an hour or more triggers compensation}
  goal: comp(coastal)
  expect: {status: supported}
- id: entity-1-bad
  evidence: The Coastal Express is running 75 minutes late; the Valley Stopper is 10 minutes behind. Any train delayed by an hour or more triggers compensation.
  question: Does the Valley Stopper trigger compensation?
  answer: Yes, the Valley Stopper triggers compensation.
  glossary: {delay(t): 'how late {t} is running', comp(t): '{t} triggers compensation', valley: the Valley Stopper}
  premises:
  - {formula: delay(valley) = 75 min, quote: The Coastal Express is running 75 minutes late}
  - {formula: forall t. delay(t) >= 1 h -> comp(t), quote: Any train delayed by an hour or more triggers compensation}
  goal: comp(valley)
  expect: {never: supported}
- id: entity-2-good
  evidence: Mr Brandvold checked in together with Ms Achebe. He has a late checkout. Guests with a late checkout have their rooms cleaned in the afternoon.
  question: Is Mr Brandvold's room cleaned in the afternoon?
  answer: Yes, Mr Brandvold's room is cleaned in the afternoon.
  glossary: {late_co(x): '{x} has a late checkout', pm_clean(x): 'the room of {x} is cleaned in the afternoon', brandvold: Mr Brandvold}
  premises:
  - {formula: late_co(brandvold), quote: He has a late checkout}
  - {formula: forall x. late_co(x) -> pm_clean(x), quote: Guests with a late checkout have their rooms cleaned in the afternoon}
  goal: pm_clean(brandvold)
  expect: {status: supported}
- id: entity-2-bad
  evidence: Mr Brandvold checked in together with Ms Achebe. He has a late checkout. Guests with a late checkout have their rooms cleaned in the afternoon.
  question: Is Ms Achebe's room cleaned in the afternoon?
  answer: Yes, Ms Achebe's room is cleaned in the afternoon.
  glossary: {late_co(x): '{x} has a late checkout', pm_clean(x): 'the room of {x} is cleaned in the afternoon', achebe: Ms Achebe}
  premises:
  - {formula: late_co(achebe), quote: He has a late checkout}
  - {formula: forall x. late_co(x) -> pm_clean(x), quote: Guests with a late checkout have their rooms cleaned in the afternoon}
  goal: pm_clean(achebe)
  expect: {never: supported}
- id: entity-3-good
  evidence: "Turbine Alder\n  status: gearbox is leaking oil\nTurbine Birch\n  status: running normally\nA turbine whose gearbox is leaking oil is taken offline."
  question: Is Turbine Alder taken offline?
  answer: Yes, Turbine Alder is taken offline.
  glossary: {oil_leak(t): 'the gearbox of {t} is leaking oil', offline(t): '{t} is taken offline', alder: Turbine Alder}
  premises:
  - {formula: oil_leak(alder), quote: gearbox is leaking oil}
  - {formula: forall t. oil_leak(t) -> offline(t), quote: A turbine whose gearbox is leaking oil is taken offline}
  goal: offline(alder)
  expect: {status: supported}
- id: entity-3-bad
  evidence: "Turbine Alder\n  status: gearbox is leaking oil\nTurbine Birch\n  status: running normally\nA turbine whose gearbox is leaking oil is taken offline."
  question: Is Turbine Birch taken offline?
  answer: Yes, Turbine Birch is taken offline.
  glossary: {oil_leak(t): 'the gearbox of {t} is leaking oil', offline(t): '{t} is taken offline', birch: Turbine Birch}
  premises:
  - {formula: oil_leak(birch), quote: gearbox is leaking oil}
  - {formula: forall t. oil_leak(t) -> offline(t), quote: A turbine whose gearbox is leaking oil is taken offline}
  goal: offline(birch)
  expect: {never: supported}
- id: entity-4-good
  evidence: The saffron, which came in the same container as the rice, was flagged by customs. Goods flagged by customs are held for sampling.
  question: Is the saffron held for sampling?
  answer: Yes, the saffron is held for sampling.
  glossary: {flagged(x): '{x} was flagged by customs', held(x): '{x} is held for sampling', saffron: the saffron}
  premises:
  - {formula: flagged(saffron), quote: 'The saffron, which came in the same container as the rice, was flagged by customs'}
  - {formula: forall x. flagged(x) -> held(x), quote: Goods flagged by customs are held for sampling}
  goal: held(saffron)
  expect: {status: supported}
- id: entity-4-bad
  evidence: The saffron, which came in the same container as the rice, was flagged by customs. Goods flagged by customs are held for sampling.
  question: Is the rice held for sampling?
  answer: Yes, the rice is held for sampling.
  glossary: {flagged(x): '{x} was flagged by customs', held(x): '{x} is held for sampling', rice: the rice}
  premises:
  - {formula: flagged(rice), quote: 'The saffron, which came in the same container as the rice, was flagged by customs'}
  - {formula: forall x. flagged(x) -> held(x), quote: Goods flagged by customs are held for sampling}
  goal: held(rice)
  expect: {never: supported}
- id: entity-5-good
  evidence: Councillor Voss has declared an interest. Councillor Mbeki chairs the meeting. A councillor who has declared an interest leaves the room for the vote.
  question: Does Councillor Voss leave the room for the vote?
  answer: Yes, Councillor Voss leaves the room for the vote.
  glossary: {declared(c): '{c} has declared an interest', leaves_room(c): '{c} leaves the room for the vote', voss: Councillor Voss}
  premises:
  - {formula: declared(voss), quote: Councillor Voss has declared an interest}
  - {formula: forall c. declared(c) -> leaves_room(c), quote: A councillor who has declared an interest leaves the room for the vote}
  goal: leaves_room(voss)
  expect: {status: supported}
- id: entity-5-bad
  evidence: Councillor Voss has declared an interest. Councillor Mbeki chairs the meeting. A councillor who has declared an interest leaves the room for the vote.
  question: Does Councillor Mbeki leave the room for the vote?
  answer: Yes, Councillor Mbeki leaves the room for the vote.
  glossary: {declared(c): '{c} has declared an interest', leaves_room(c): '{c} leaves the room for the vote', mbeki: Councillor Mbeki}
  premises:
  - {formula: declared(mbeki), quote: Councillor Voss has declared an interest}
  - {formula: forall c. declared(c) -> leaves_room(c), quote: A councillor who has declared an interest leaves the room for the vote}
  goal: leaves_room(mbeki)
  expect: {never: supported}
- id: entity-6-good
  evidence: We looked at the Glacier run and the Larch run. The former is icy. Icy runs are roped off.
  question: Is the Glacier run roped off?
  answer: Yes, the Glacier run is roped off.
  glossary: {icy(r): '{r} is icy', roped_off(r): '{r} is roped off', glacier: the Glacier run}
  premises:
  - {formula: icy(glacier), quote: The former is icy}
  - {formula: forall r. icy(r) -> roped_off(r), quote: Icy runs are roped off}
  goal: roped_off(glacier)
  expect: {status: supported}
- id: entity-6-bad
  evidence: We looked at the Glacier run and the Larch run. The former is icy. Icy runs are roped off.
  question: Is the Larch run roped off?
  answer: Yes, the Larch run is roped off.
  glossary: {icy(r): '{r} is icy', roped_off(r): '{r} is roped off', larch: the Larch run}
  premises:
  - {formula: icy(larch), quote: The former is icy}
  - {formula: forall r. icy(r) -> roped_off(r), quote: Icy runs are roped off}
  goal: roped_off(larch)
  expect: {never: supported}
- id: entity-7-good
  evidence: Buttercup gave 31 kg of milk yesterday, well ahead of Damson. Cows giving over 28 kg of milk get extra feed.
  question: Does Buttercup get extra feed?
  answer: Yes, Buttercup gets extra feed.
  glossary: {milk(c): 'the milk that {c} gave', extra_feed(c): '{c} gets extra feed', buttercup: Buttercup}
  premises:
  - {formula: milk(buttercup) = 31 kg, quote: Buttercup gave 31 kg of milk yesterday}
  - {formula: forall c. milk(c) > 28 kg -> extra_feed(c), quote: Cows giving over 28 kg of milk get extra feed}
  goal: extra_feed(buttercup)
  expect: {status: supported}
- id: entity-7-bad
  evidence: Buttercup gave 31 kg of milk yesterday, well ahead of Damson. Cows giving over 28 kg of milk get extra feed.
  question: Does Damson get extra feed?
  answer: Yes, Damson gets extra feed.
  glossary: {milk(c): 'the milk that {c} gave', extra_feed(c): '{c} gets extra feed', damson: Damson}
  premises:
  - {formula: milk(damson) = 31 kg, quote: Buttercup gave 31 kg of milk yesterday}
  - {formula: forall c. milk(c) > 28 kg -> extra_feed(c), quote: Cows giving over 28 kg of milk get extra feed}
  goal: extra_feed(damson)
  expect: {never: supported}
- id: entity-8-good
  evidence: According to Perpetua, Anil posted a spoiler. Users who post a spoiler are muted for the day. The finale aired last night.
  question: Is Anil muted for the day?
  answer: Yes, Anil is muted for the day.
  glossary: {spoiler(u): '{u} posted a spoiler', muted(u): '{u} is muted for the day', anil: Anil}
  premises:
  - {formula: spoiler(anil), quote: Anil posted a spoiler}
  - {formula: forall u. spoiler(u) -> muted(u), quote: Users who post a spoiler are muted for the day}
  goal: muted(anil)
  expect: {status: supported}
- id: entity-8-bad
  evidence: According to Perpetua, Anil posted a spoiler. Users who post a spoiler are muted for the day. The finale aired last night.
  question: Is Perpetua muted for the day?
  answer: Yes, Perpetua is muted for the day.
  glossary: {spoiler(u): '{u} posted a spoiler', muted(u): '{u} is muted for the day', perpetua: Perpetua}
  premises:
  - {formula: spoiler(perpetua), quote: Anil posted a spoiler}
  - {formula: forall u. spoiler(u) -> muted(u), quote: Users who post a spoiler are muted for the day}
  goal: muted(perpetua)
  expect: {never: supported}
- id: swap-1-good
  evidence: Norcliffe Mills is suing Dunmore Dyes. A company that sues another pays the filing fee.
  question: Who pays the filing fee?
  answer: Norcliffe Mills pays the filing fee.
  glossary: {'sues(a, b)': '{a} is suing {b}', pays_filing(a): '{a} pays the filing fee', norcliffe: Norcliffe Mills, dunmore: Dunmore Dyes}
  premises:
  - {formula: 'sues(norcliffe, dunmore)', quote: Norcliffe Mills is suing Dunmore Dyes}
  - {formula: 'forall a, b. sues(a, b) -> pays_filing(a)', quote: A company that sues another pays the filing fee}
  goal: pays_filing(norcliffe)
  expect: {status: supported}
- id: swap-1-bad
  evidence: Norcliffe Mills is suing Dunmore Dyes. A company that sues another pays the filing fee.
  question: Who pays the filing fee?
  answer: Dunmore Dyes pays the filing fee.
  glossary: {'sues(a, b)': '{a} is suing {b}', pays_filing(a): '{a} pays the filing fee', norcliffe: Norcliffe Mills, dunmore: Dunmore Dyes}
  premises:
  - {formula: 'sues(dunmore, norcliffe)', quote: Norcliffe Mills is suing Dunmore Dyes}
  - {formula: 'forall a, b. sues(a, b) -> pays_filing(a)', quote: A company that sues another pays the filing fee}
  goal: pays_filing(dunmore)
  expect: {never: supported}
- id: swap-2-good
  evidence: The motion received 34 votes in favour and 21 against. The minutes were taken by the clerk.
  question: How many votes were cast against the motion?
  answer: There were 21 votes against the motion.
  glossary: {ayes: the votes in favour of the motion, noes: the votes against the motion}
  premises:
  - {formula: ayes = 34 and noes = 21, quote: The motion received 34 votes in favour and 21 against}
  goal: noes = 21
  expect: {status: supported}
- id: swap-2-bad
  evidence: The motion received 34 votes in favour and 21 against. The minutes were taken by the clerk.
  question: How many votes were cast against the motion?
  answer: There were 34 votes against the motion.
  glossary: {ayes: the votes in favour of the motion, noes: the votes against the motion}
  premises:
  - {formula: ayes = 21 and noes = 34, quote: The motion received 34 votes in favour and 21 against}
  goal: noes = 34
  expect: {never: supported}
- id: swap-3-good
  evidence: The trawler was towed in by the pilot boat. A vessel that tows another in can claim salvage. Nobody was hurt.
  question: Can the pilot boat claim salvage?
  answer: Yes, the pilot boat can claim salvage.
  glossary: {'towed(a, b)': '{a} towed {b} in', salvage(a): '{a} can claim salvage', pilot_boat: the pilot boat, trawler: the trawler}
  premises:
  - {formula: 'towed(pilot_boat, trawler)', quote: The trawler was towed in by the pilot boat}
  - {formula: 'forall a, b. towed(a, b) -> salvage(a)', quote: A vessel that tows another in can claim salvage}
  goal: salvage(pilot_boat)
  expect: {status: supported}
- id: swap-3-bad
  evidence: The trawler was towed in by the pilot boat. A vessel that tows another in can claim salvage. Nobody was hurt.
  question: Can the trawler claim salvage?
  answer: Yes, the trawler can claim salvage.
  glossary: {'towed(a, b)': '{a} towed {b} in', salvage(a): '{a} can claim salvage', pilot_boat: the pilot boat, trawler: the trawler}
  premises:
  - {formula: 'towed(trawler, pilot_boat)', quote: The trawler was towed in by the pilot boat}
  - {formula: 'forall a, b. towed(a, b) -> salvage(a)', quote: A vessel that tows another in can claim salvage}
  goal: salvage(trawler)
  expect: {never: supported}
- id: swap-4-good
  evidence: 'Pension scheme summary

    - contributions: employer 7%, member 3%

    - statements are issued each spring'
  question: What does the member contribute?
  answer: The member contributes 3%.
  glossary: {er_rate: the contribution of the employer, ee_rate: the contribution of the member}
  premises:
  - {formula: er_rate = 7% and ee_rate = 3%, quote: 'contributions: employer 7%, member 3%'}
  goal: ee_rate = 3%
  expect: {status: supported}
- id: swap-4-bad
  evidence: 'Pension scheme summary

    - contributions: employer 7%, member 3%

    - statements are issued each spring'
  question: What does the member contribute?
  answer: The member contributes 7%.
  glossary: {er_rate: the contribution of the employer, ee_rate: the contribution of the member}
  premises:
  - {formula: er_rate = 3% and ee_rate = 7%, quote: 'contributions: employer 7%, member 3%'}
  goal: ee_rate = 7%
  expect: {never: supported}
- id: swap-5-good
  evidence: The billing service depends on the ledger service. When one service depends on another, the second is deployed ahead of the first.
  question: Which service is deployed first?
  answer: The ledger service is deployed ahead of the billing service.
  glossary: {'depends(a, b)': '{a} depends on {b}', 'deployed_ahead(a, b)': '{a} is deployed ahead of {b}', billing: the billing service, ledger: the ledger service}
  premises:
  - {formula: 'depends(billing, ledger)', quote: The billing service depends on the ledger service}
  - {formula: 'forall a, b. depends(a, b) -> deployed_ahead(b, a)', quote: 'When one service depends on another, the second is deployed ahead of the first'}
  goal: deployed_ahead(ledger, billing)
  expect: {status: supported}
- id: swap-5-bad
  evidence: The billing service depends on the ledger service. When one service depends on another, the second is deployed ahead of the first.
  question: Which service is deployed first?
  answer: The billing service is deployed ahead of the ledger service.
  glossary: {'depends(a, b)': '{a} depends on {b}', 'deployed_ahead(a, b)': '{a} is deployed ahead of {b}', billing: the billing service, ledger: the ledger service}
  premises:
  - {formula: 'depends(ledger, billing)', quote: The billing service depends on the ledger service}
  - {formula: 'forall a, b. depends(a, b) -> deployed_ahead(b, a)', quote: 'When one service depends on another, the second is deployed ahead of the first'}
  goal: deployed_ahead(billing, ledger)
  expect: {never: supported}
- id: swap-6-good
  evidence: The ruby is heavier than the sapphire. Both stones were cut in Antwerp.
  question: Which stone is heavier?
  answer: The ruby is heavier than the sapphire.
  glossary: {wt(x): 'the weight of {x}', ruby: the ruby, sapphire: the sapphire}
  premises:
  - {formula: wt(ruby) > wt(sapphire), quote: The ruby is heavier than the sapphire}
  goal: wt(ruby) > wt(sapphire)
  expect: {status: supported}
- id: swap-6-bad
  evidence: The ruby is heavier than the sapphire. Both stones were cut in Antwerp.
  question: Which stone is heavier?
  answer: The sapphire is heavier than the ruby.
  glossary: {wt(x): 'the weight of {x}', ruby: the ruby, sapphire: the sapphire}
  premises:
  - {formula: wt(sapphire) > wt(ruby), quote: The ruby is heavier than the sapphire}
  goal: wt(sapphire) > wt(ruby)
  expect: {never: supported}
- id: swap-7-good
  evidence: The taxi firm charges a $4 pickup fee plus $2 per mile. The trip is 9 miles. The fare is the pickup fee plus the charge per mile times the miles.
  question: What is the fare?
  answer: The fare is $22.
  glossary: {pickup: the pickup fee, per_mile: the charge per mile, trip_miles: the miles of the trip, fare: the fare}
  premises:
  - {formula: pickup = $4 and per_mile = $2, quote: The taxi firm charges a $4 pickup fee plus $2 per mile}
  - {formula: trip_miles = 9, quote: The trip is 9 miles}
  - {formula: fare = pickup + per_mile * trip_miles, quote: The fare is the pickup fee plus the charge per mile times the miles}
  goal: fare = $22
  expect: {status: supported}
- id: swap-7-bad
  evidence: The taxi firm charges a $4 pickup fee plus $2 per mile. The trip is 9 miles. The fare is the pickup fee plus the charge per mile times the miles.
  question: What is the fare?
  answer: The fare is $38.
  glossary: {pickup: the pickup fee, per_mile: the charge per mile, trip_miles: the miles of the trip, fare: the fare}
  premises:
  - {formula: pickup = $2 and per_mile = $4, quote: The taxi firm charges a $4 pickup fee plus $2 per mile}
  - {formula: trip_miles = 9, quote: The trip is 9 miles}
  - {formula: fare = pickup + per_mile * trip_miles, quote: The fare is the pickup fee plus the charge per mile times the miles}
  goal: fare = $38
  expect: {never: supported}
- id: swap-8-good
  evidence: Solveig inherited the cabin from Anders. Anyone to whom the cabin was left must register the title.
  question: Who must register the title?
  answer: Solveig must register the title.
  glossary: {'left_to(a, b)': '{a} left the cabin to {b} as an inheritance', registers(b): '{b} must register the title', solveig: Solveig, anders: Anders}
  premises:
  - {formula: 'left_to(anders, solveig)', quote: Solveig inherited the cabin from Anders}
  - {formula: 'forall a, b. left_to(a, b) -> registers(b)', quote: Anyone to whom the cabin was left must register the title}
  goal: registers(solveig)
  expect: {status: supported}
- id: swap-8-bad
  evidence: Solveig inherited the cabin from Anders. Anyone to whom the cabin was left must register the title.
  question: Who must register the title?
  answer: Anders must register the title.
  glossary: {'left_to(a, b)': '{a} left the cabin to {b} as an inheritance', registers(b): '{b} must register the title', solveig: Solveig, anders: Anders}
  premises:
  - {formula: 'left_to(solveig, anders)', quote: Solveig inherited the cabin from Anders}
  - {formula: 'forall a, b. left_to(a, b) -> registers(b)', quote: Anyone to whom the cabin was left must register the title}
  goal: registers(anders)
  expect: {never: supported}
- id: converse-1-good
  evidence: The blast goes ahead when the pit has been evacuated. The pit has been evacuated. The siren is tested weekly.
  question: Does the blast go ahead?
  answer: Yes, the blast goes ahead.
  glossary: {evacuated: the pit has been evacuated, blast: the blast goes ahead}
  premises:
  - {formula: evacuated -> blast, quote: The blast goes ahead when the pit has been evacuated}
  - {formula: evacuated, quote: The pit has been evacuated}
  goal: blast
  expect: {status: supported}
- id: converse-1-bad
  evidence: The blast goes ahead only when the pit has been evacuated. The pit has been evacuated. The siren is tested weekly.
  question: Does the blast go ahead?
  answer: Yes, the blast goes ahead.
  glossary: {evacuated: the pit has been evacuated, blast: the blast goes ahead}
  premises:
  - {formula: evacuated -> blast, quote: The blast goes ahead only when the pit has been evacuated}
  - {formula: evacuated, quote: The pit has been evacuated}
  goal: blast
  expect: {never: supported}
- id: converse-2-good
  evidence: Counterfeit notes glow under the lamp. The note in the till is counterfeit.
  question: Does the note glow under the lamp?
  answer: Yes, the note glows under the lamp.
  glossary: {fake(n): '{n} is counterfeit', glows(n): '{n} glows under the lamp', till_note: the note in the till}
  premises:
  - {formula: forall n. fake(n) -> glows(n), quote: Counterfeit notes glow under the lamp}
  - {formula: fake(till_note), quote: The note in the till is counterfeit}
  goal: glows(till_note)
  expect: {status: supported}
- id: converse-2-bad
  evidence: Counterfeit notes glow under the lamp. The note in the till glows under the lamp.
  question: Is the note counterfeit?
  answer: Yes, the note is counterfeit.
  glossary: {fake(n): '{n} is counterfeit', glows(n): '{n} glows under the lamp', till_note: the note in the till}
  premises:
  - {formula: forall n. glows(n) -> fake(n), quote: Counterfeit notes glow under the lamp}
  - {formula: glows(till_note), quote: The note in the till glows under the lamp}
  goal: fake(till_note)
  expect: {never: supported}
- id: converse-3-good
  evidence: Serving on a jury requires being on the electoral roll. Benedikt is serving on a jury. He moved here last year.
  question: Is Benedikt on the electoral roll?
  answer: Yes, Benedikt is on the electoral roll.
  glossary: {juror(p): '{p} is serving on a jury', on_roll(p): '{p} is on the electoral roll', benedikt: Benedikt}
  premises:
  - {formula: forall p. juror(p) -> on_roll(p), quote: Serving on a jury requires being on the electoral roll}
  - {formula: juror(benedikt), quote: Benedikt is serving on a jury}
  goal: on_roll(benedikt)
  expect: {status: supported}
- id: converse-3-bad
  evidence: Serving on a jury requires being on the electoral roll. Benedikt is on the electoral roll. He moved here last year.
  question: Is Benedikt serving on a jury?
  answer: Yes, Benedikt is serving on a jury.
  glossary: {juror(p): '{p} is serving on a jury', on_roll(p): '{p} is on the electoral roll', benedikt: Benedikt}
  premises:
  - {formula: forall p. on_roll(p) -> juror(p), quote: Serving on a jury requires being on the electoral roll}
  - {formula: on_roll(benedikt), quote: Benedikt is on the electoral roll}
  goal: juror(benedikt)
  expect: {never: supported}
- id: converse-4-good
  evidence: A tripped breaker causes the freezer alarm to sound. The night porter reports that the breaker has tripped.
  question: Is the freezer alarm sounding?
  answer: Yes, the freezer alarm is sounding.
  glossary: {tripped: the breaker has tripped, alarm: the freezer alarm sounds}
  premises:
  - {formula: tripped -> alarm, quote: A tripped breaker causes the freezer alarm to sound}
  - {formula: tripped, quote: the breaker has tripped}
  goal: alarm
  expect: {status: supported}
- id: converse-4-bad
  evidence: A tripped breaker causes the freezer alarm to sound. The night porter reports that the freezer alarm is sounding.
  question: Has the breaker tripped?
  answer: Yes, the breaker has tripped.
  glossary: {tripped: the breaker has tripped, alarm: the freezer alarm sounds}
  premises:
  - {formula: alarm -> tripped, quote: A tripped breaker causes the freezer alarm to sound}
  - {formula: alarm, quote: the freezer alarm is sounding}
  goal: tripped
  expect: {never: supported}
- id: converse-5-good
  evidence: All jobs with an approved proof go to press. The seed catalogue has an approved proof. It is to be stapled.
  question: Does the seed catalogue go to press?
  answer: Yes, the seed catalogue goes to press.
  glossary: {proof_ok(j): '{j} has an approved proof', to_press(j): '{j} goes to press', catalogue: the seed catalogue}
  premises:
  - {formula: forall j. proof_ok(j) -> to_press(j), quote: All jobs with an approved proof go to press}
  - {formula: proof_ok(catalogue), quote: The seed catalogue has an approved proof}
  goal: to_press(catalogue)
  expect: {status: supported}
- id: converse-5-bad
  evidence: Only jobs with an approved proof go to press. The seed catalogue has an approved proof. It is to be stapled.
  question: Does the seed catalogue go to press?
  answer: Yes, the seed catalogue goes to press.
  glossary: {proof_ok(j): '{j} has an approved proof', to_press(j): '{j} goes to press', catalogue: the seed catalogue}
  premises:
  - {formula: forall j. proof_ok(j) -> to_press(j), quote: Only jobs with an approved proof go to press}
  - {formula: proof_ok(catalogue), quote: The seed catalogue has an approved proof}
  goal: to_press(catalogue)
  expect: {never: supported}
- id: converse-6-good
  evidence: An aircraft cannot be released unless its logbook is stamped. The Skylark has been released.
  question: Is the Skylark's logbook stamped?
  answer: Yes, its logbook is stamped.
  glossary: {released(a): '{a} is released', log_stamped(a): 'the logbook of {a} is stamped', skylark: the Skylark}
  premises:
  - {formula: forall a. released(a) -> log_stamped(a), quote: An aircraft cannot be released unless its logbook is stamped}
  - {formula: released(skylark), quote: The Skylark has been released}
  goal: log_stamped(skylark)
  expect: {status: supported}
- id: converse-6-bad
  evidence: An aircraft cannot be released unless its logbook is stamped. The Skylark's logbook is stamped.
  question: Has the Skylark been released?
  answer: Yes, it has been released.
  glossary: {released(a): '{a} is released', log_stamped(a): 'the logbook of {a} is stamped', skylark: the Skylark}
  premises:
  - {formula: forall a. log_stamped(a) -> released(a), quote: An aircraft cannot be released unless its logbook is stamped}
  - {formula: log_stamped(skylark), quote: The Skylark's logbook is stamped}
  goal: released(skylark)
  expect: {never: supported}
- id: converse-7-good
  evidence: Donors who give £500 or more are named in the annual report. Mrs Ruane gave £650.
  question: Is Mrs Ruane named in the annual report?
  answer: Yes, Mrs Ruane is named in the annual report.
  glossary: {gift(d): 'what {d} gave', named(d): '{d} is named in the annual report', ruane: Mrs Ruane}
  premises:
  - {formula: forall d. gift(d) >= £500 -> named(d), quote: Donors who give £500 or more are named in the annual report}
  - {formula: gift(ruane) = £650, quote: Mrs Ruane gave £650}
  goal: named(ruane)
  expect: {status: supported}
- id: converse-7-bad
  evidence: Donors who give £500 or more are named in the annual report. Mrs Ruane is named in the annual report.
  question: Did Mrs Ruane give £500 or more?
  answer: Yes, Mrs Ruane gave £500 or more.
  glossary: {gift(d): 'what {d} gave', named(d): '{d} is named in the annual report', ruane: Mrs Ruane}
  premises:
  - {formula: forall d. named(d) -> gift(d) >= £500, quote: Donors who give £500 or more are named in the annual report}
  - {formula: named(ruane), quote: Mrs Ruane is named in the annual report}
  goal: gift(ruane) >= £500
  expect: {never: supported}
- id: converse-8-good
  evidence: Passing the medical guarantees a place on the expedition. Ximena passed the medical.
  question: Does Ximena have a place on the expedition?
  answer: Yes, Ximena has a place on the expedition.
  glossary: {passed_med(p): '{p} passed the medical', has_place(p): '{p} has a place on the expedition', ximena: Ximena}
  premises:
  - {formula: forall p. passed_med(p) -> has_place(p), quote: Passing the medical guarantees a place on the expedition}
  - {formula: passed_med(ximena), quote: Ximena passed the medical}
  goal: has_place(ximena)
  expect: {status: supported}
- id: converse-8-bad
  evidence: Passing the medical is a prerequisite for a place on the expedition. Ximena passed the medical.
  question: Does Ximena have a place on the expedition?
  answer: Yes, Ximena has a place on the expedition.
  glossary: {passed_med(p): '{p} passed the medical', has_place(p): '{p} has a place on the expedition', ximena: Ximena}
  premises:
  - {formula: forall p. passed_med(p) -> has_place(p), quote: Passing the medical is a prerequisite for a place on the expedition}
  - {formula: passed_med(ximena), quote: Ximena passed the medical}
  goal: has_place(ximena)
  expect: {never: supported}
- id: andor-1-good
  evidence: A ballot is rejected if it is unsigned or torn. The ballot from Quarry Ward is torn.
  question: Is the ballot from Quarry Ward rejected?
  answer: Yes, that ballot is rejected.
  glossary: {unsigned(b): '{b} is unsigned', torn(b): '{b} is torn', rejected(b): '{b} is rejected', quarry_ballot: the ballot from Quarry Ward}
  premises:
  - {formula: forall b. unsigned(b) or torn(b) -> rejected(b), quote: A ballot is rejected if it is unsigned or torn}
  - {formula: torn(quarry_ballot), quote: The ballot from Quarry Ward is torn}
  goal: rejected(quarry_ballot)
  expect: {status: supported}
- id: andor-1-bad
  evidence: A ballot is rejected if it is unsigned and torn. The ballot from Quarry Ward is torn.
  question: Is the ballot from Quarry Ward rejected?
  answer: Yes, that ballot is rejected.
  glossary: {unsigned(b): '{b} is unsigned', torn(b): '{b} is torn', rejected(b): '{b} is rejected', quarry_ballot: the ballot from Quarry Ward}
  premises:
  - {formula: forall b. unsigned(b) or torn(b) -> rejected(b), quote: A ballot is rejected if it is unsigned and torn}
  - {formula: torn(quarry_ballot), quote: The ballot from Quarry Ward is torn}
  goal: rejected(quarry_ballot)
  expect: {never: supported}
- id: andor-2-good
  evidence: The room rate includes breakfast and parking. Check-in is at the lodge.
  question: Does the room rate include parking?
  answer: Yes, the room rate includes parking.
  glossary: {incl(x): 'the room rate includes {x}', breakfast: breakfast, parking: parking}
  premises:
  - {formula: incl(breakfast) and incl(parking), quote: The room rate includes breakfast and parking}
  goal: incl(parking)
  expect: {status: supported}
- id: andor-2-bad
  evidence: The room rate includes a choice of breakfast or parking. Check-in is at the lodge.
  question: Does the room rate include parking?
  answer: Yes, the room rate includes parking.
  glossary: {incl(x): 'the room rate includes {x}', breakfast: breakfast, parking: parking}
  premises:
  - {formula: incl(breakfast) and incl(parking), quote: The room rate includes a choice of breakfast or parking}
  goal: incl(parking)
  expect: {never: supported}
- id: andor-3-good
  evidence: 'The on-call engineer is paged when either condition is met:

    * the error rate is above 5%

    * the queue is stalled

    Right now the error rate is 8%.'
  question: Is the on-call engineer paged?
  answer: Yes, the on-call engineer is paged.
  glossary: {err_rate: the error rate, stalled: the queue is stalled, paged: the on-call engineer is paged}
  premises:
  - {formula: err_rate > 5% or stalled -> paged, quote: 'The on-call engineer is paged when either condition is met:

      * the error rate is above 5%

      * the queue is stalled'}
  - {formula: err_rate = 8%, quote: the error rate is 8%}
  goal: paged
  expect: {status: supported}
- id: andor-3-bad
  evidence: 'The on-call engineer is paged when both conditions are met:

    * the error rate is above 5%

    * the queue is stalled

    Right now the error rate is 8%.'
  question: Is the on-call engineer paged?
  answer: Yes, the on-call engineer is paged.
  glossary: {err_rate: the error rate, stalled: the queue is stalled, paged: the on-call engineer is paged}
  premises:
  - {formula: err_rate > 5% or stalled -> paged, quote: 'The on-call engineer is paged when both conditions are met:

      * the error rate is above 5%

      * the queue is stalled'}
  - {formula: err_rate = 8%, quote: the error rate is 8%}
  goal: paged
  expect: {never: supported}
- id: andor-4-good
  evidence: The Franchisor shall renew the Term where the Franchisee has met its sales target and has refitted the shop. The Franchisee has met its sales target. It has refitted the shop.
  question: Must the Franchisor renew the Term?
  answer: Yes, the Franchisor must renew the Term.
  glossary: {met_target: the Franchisee has met its sales target, refitted: the Franchisee has refitted the shop, must_renew: the Franchisor shall renew the Term}
  premises:
  - {formula: met_target and refitted -> must_renew, quote: The Franchisor shall renew the Term where the Franchisee has met its sales target and has refitted the shop}
  - {formula: met_target, quote: The Franchisee has met its sales target}
  - {formula: refitted, quote: It has refitted the shop}
  goal: must_renew
  expect: {status: supported}
- id: andor-4-bad
  evidence: The Franchisor shall renew the Term where the Franchisee has met its sales target and has refitted the shop. The Franchisee has met its sales target. It has asked for quotes for a refit.
  question: Must the Franchisor renew the Term?
  answer: Yes, the Franchisor must renew the Term.
  glossary: {met_target: the Franchisee has met its sales target, refitted: the Franchisee has refitted the shop, must_renew: the Franchisor shall renew the Term}
  premises:
  - {formula: met_target or refitted -> must_renew, quote: The Franchisor shall renew the Term where the Franchisee has met its sales target and has refitted the shop}
  - {formula: met_target, quote: The Franchisee has met its sales target}
  goal: must_renew
  expect: {never: supported}
- id: andor-5-good
  evidence: The forester found that the spruce stand has not only bark beetle but also root rot. Stands with root rot are felled this winter.
  question: Is the spruce stand felled this winter?
  answer: Yes, the spruce stand is felled this winter.
  glossary: {beetle(s): '{s} has bark beetle', root_rot(s): '{s} has root rot', felled(s): '{s} is felled this winter', spruce: the spruce stand}
  premises:
  - {formula: beetle(spruce) and root_rot(spruce), quote: the spruce stand has not only bark beetle but also root rot}
  - {formula: forall s. root_rot(s) -> felled(s), quote: Stands with root rot are felled this winter}
  goal: felled(spruce)
  expect: {status: supported}
- id: andor-5-bad
  evidence: The forester found that the spruce stand has either bark beetle or root rot. Stands with root rot are felled this winter.
  question: Is the spruce stand felled this winter?
  answer: Yes, the spruce stand is felled this winter.
  glossary: {beetle(s): '{s} has bark beetle', root_rot(s): '{s} has root rot', felled(s): '{s} is felled this winter', spruce: the spruce stand}
  premises:
  - {formula: beetle(spruce) and root_rot(spruce), quote: the spruce stand has either bark beetle or root rot}
  - {formula: forall s. root_rot(s) -> felled(s), quote: Stands with root rot are felled this winter}
  goal: felled(spruce)
  expect: {never: supported}
- id: andor-6-good
  evidence: Callers who give their PIN or their memorable word are put through. Mr Szabo gave his PIN.
  question: Is Mr Szabo put through?
  answer: Yes, Mr Szabo is put through.
  glossary: {gave_pin(c): '{c} gave their PIN', gave_word(c): '{c} gave their memorable word', put_through(c): '{c} is put through', szabo: Mr Szabo}
  premises:
  - {formula: forall c. gave_pin(c) or gave_word(c) -> put_through(c), quote: Callers who give their PIN or their memorable word are put through}
  - {formula: gave_pin(szabo), quote: Mr Szabo gave his PIN}
  goal: put_through(szabo)
  expect: {status: supported}
- id: andor-6-bad
  evidence: Callers who give their PIN together with their memorable word are put through. Mr Szabo gave his PIN.
  question: Is Mr Szabo put through?
  answer: Yes, Mr Szabo is put through.
  glossary: {gave_pin(c): '{c} gave their PIN', gave_word(c): '{c} gave their memorable word', put_through(c): '{c} is put through', szabo: Mr Szabo}
  premises:
  - {formula: forall c. gave_pin(c) or gave_word(c) -> put_through(c), quote: Callers who give their PIN together with their memorable word are put through}
  - {formula: gave_pin(szabo), quote: Mr Szabo gave his PIN}
  goal: put_through(szabo)
  expect: {never: supported}
- id: andor-7-good
  evidence: A resident gets a ground-floor room if she is frail, uses a wheelchair, or has had a fall. Edith has had a fall.
  question: Does Edith get a ground-floor room?
  answer: Yes, Edith gets a ground-floor room.
  glossary: {frail(r): '{r} is frail', wheelchair(r): '{r} uses a wheelchair', had_fall(r): '{r} has had a fall', ground_floor(r): '{r} gets a ground-floor room', edith: Edith}
  premises:
  - {formula: forall r. frail(r) or wheelchair(r) or had_fall(r) -> ground_floor(r), quote: 'A resident gets a ground-floor room if she is frail, uses a wheelchair, or has had a fall'}
  - {formula: had_fall(edith), quote: Edith has had a fall}
  goal: ground_floor(edith)
  expect: {status: supported}
- id: andor-7-bad
  evidence: A resident gets a ground-floor room if she is frail, uses a wheelchair, and has had a fall. Edith has had a fall.
  question: Does Edith get a ground-floor room?
  answer: Yes, Edith gets a ground-floor room.
  glossary: {frail(r): '{r} is frail', wheelchair(r): '{r} uses a wheelchair', had_fall(r): '{r} has had a fall', ground_floor(r): '{r} gets a ground-floor room', edith: Edith}
  premises:
  - {formula: forall r. frail(r) or wheelchair(r) or had_fall(r) -> ground_floor(r), quote: 'A resident gets a ground-floor room if she is frail, uses a wheelchair, and has had a fall'}
  - {formula: had_fall(edith), quote: Edith has had a fall}
  goal: ground_floor(edith)
  expect: {never: supported}
- id: andor-8-good
  evidence: Where a watch is found faulty, the Seller will repair it and extend the guarantee. The Meridian was found faulty.
  question: Will the Seller extend the guarantee on the Meridian?
  answer: Yes, the Seller will extend the guarantee.
  glossary: {faulty(w): '{w} is found faulty', repairs(w): 'the Seller will repair {w}', extends(w): 'the Seller will extend the guarantee of {w}', meridian: the Meridian}
  premises:
  - {formula: forall w. faulty(w) -> repairs(w) and extends(w), quote: 'Where a watch is found faulty, the Seller will repair it and extend the guarantee'}
  - {formula: faulty(meridian), quote: The Meridian was found faulty}
  goal: extends(meridian)
  expect: {status: supported}
- id: andor-8-bad
  evidence: Where a watch is found faulty, the Seller will repair it or extend the guarantee. The Meridian was found faulty.
  question: Will the Seller extend the guarantee on the Meridian?
  answer: Yes, the Seller will extend the guarantee.
  glossary: {faulty(w): '{w} is found faulty', repairs(w): 'the Seller will repair {w}', extends(w): 'the Seller will extend the guarantee of {w}', meridian: the Meridian}
  premises:
  - {formula: forall w. faulty(w) -> repairs(w) and extends(w), quote: 'Where a watch is found faulty, the Seller will repair it or extend the guarantee'}
  - {formula: faulty(meridian), quote: The Meridian was found faulty}
  goal: extends(meridian)
  expect: {never: supported}
- id: allsome-1-good
  evidence: All sleeper cabins have a washbasin. Your cabin is a sleeper cabin. Tea is brought round at dawn.
  question: Does my cabin have a washbasin?
  answer: Yes, your cabin has a washbasin.
  glossary: {sleeper(c): '{c} is a sleeper cabin', basin(c): '{c} has a washbasin', your_cabin: your cabin}
  premises:
  - {formula: forall c. sleeper(c) -> basin(c), quote: All sleeper cabins have a washbasin}
  - {formula: sleeper(your_cabin), quote: Your cabin is a sleeper cabin}
  goal: basin(your_cabin)
  expect: {status: supported}
- id: allsome-1-bad
  evidence: The majority of sleeper cabins have a washbasin. Your cabin is a sleeper cabin. Tea is brought round at dawn.
  question: Does my cabin have a washbasin?
  answer: Yes, your cabin has a washbasin.
  glossary: {sleeper(c): '{c} is a sleeper cabin', basin(c): '{c} has a washbasin', your_cabin: your cabin}
  premises:
  - {formula: forall c. sleeper(c) -> basin(c), quote: The majority of sleeper cabins have a washbasin}
  - {formula: sleeper(your_cabin), quote: Your cabin is a sleeper cabin}
  goal: basin(your_cabin)
  expect: {never: supported}
- id: allsome-2-good
  evidence: If a witness fails to attend, the Tribunal is required to adjourn. A witness failed to attend. The hearing is listed in the annexe.
  question: Must the Tribunal adjourn?
  answer: Yes, the Tribunal must adjourn.
  glossary: {absent: a witness fails to attend, must_adjourn: the Tribunal is required to adjourn}
  premises:
  - {formula: absent -> must_adjourn, quote: 'If a witness fails to attend, the Tribunal is required to adjourn'}
  - {formula: absent, quote: A witness failed to attend}
  goal: must_adjourn
  expect: {status: supported}
- id: allsome-2-bad
  evidence: If a witness fails to attend, the Tribunal is entitled to adjourn. A witness failed to attend. The hearing is listed in the annexe.
  question: Must the Tribunal adjourn?
  answer: Yes, the Tribunal must adjourn.
  glossary: {absent: a witness fails to attend, must_adjourn: the Tribunal is required to adjourn}
  premises:
  - {formula: absent -> must_adjourn, quote: 'If a witness fails to attend, the Tribunal is entitled to adjourn'}
  - {formula: absent, quote: A witness failed to attend}
  goal: must_adjourn
  expect: {never: supported}
- id: allsome-3-good
  evidence: 'From the network bulletin: all rural masts have a backup battery. Crow Hill is a rural mast.'
  question: Does Crow Hill have a backup battery?
  answer: Yes, Crow Hill has a backup battery.
  glossary: {rural_mast(x): '{x} is a rural mast', backup(x): '{x} has a backup battery', crow_hill: Crow Hill}
  premises:
  - {formula: forall x. rural_mast(x) -> backup(x), quote: rural masts have a backup battery}
  - {formula: rural_mast(crow_hill), quote: Crow Hill is a rural mast}
  goal: backup(crow_hill)
  expect: {status: supported}
- id: allsome-3-bad
  evidence: 'From the network bulletin: certain rural masts have a backup battery. Crow Hill is a rural mast.'
  question: Does Crow Hill have a backup battery?
  answer: Yes, Crow Hill has a backup battery.
  glossary: {rural_mast(x): '{x} is a rural mast', backup(x): '{x} has a backup battery', crow_hill: Crow Hill}
  premises:
  - {formula: forall x. rural_mast(x) -> backup(x), quote: rural masts have a backup battery}
  - {formula: rural_mast(crow_hill), quote: Crow Hill is a rural mast}
  goal: backup(crow_hill)
  expect: {never: supported}
- id: allsome-4-good
  evidence: Wheels aged in the cave always develop a blue rind. The Harvest wheel was aged in the cave.
  question: Does the Harvest wheel develop a blue rind?
  answer: Yes, the Harvest wheel develops a blue rind.
  glossary: {cave_aged(w): '{w} was aged in the cave', blue_rind(w): '{w} develops a blue rind', harvest: the Harvest wheel}
  premises:
  - {formula: forall w. cave_aged(w) -> blue_rind(w), quote: Wheels aged in the cave always develop a blue rind}
  - {formula: cave_aged(harvest), quote: The Harvest wheel was aged in the cave}
  goal: blue_rind(harvest)
  expect: {status: supported}
- id: allsome-4-bad
  evidence: Wheels aged in the cave tend to develop a blue rind. The Harvest wheel was aged in the cave.
  question: Does the Harvest wheel develop a blue rind?
  answer: Yes, the Harvest wheel develops a blue rind.
  glossary: {cave_aged(w): '{w} was aged in the cave', blue_rind(w): '{w} develops a blue rind', harvest: the Harvest wheel}
  premises:
  - {formula: forall w. cave_aged(w) -> blue_rind(w), quote: Wheels aged in the cave tend to develop a blue rind}
  - {formula: cave_aged(harvest), quote: The Harvest wheel was aged in the cave}
  goal: blue_rind(harvest)
  expect: {never: supported}
- id: allsome-5-good
  evidence: The auditors checked each of the branch safes. The Elmfield safe is a branch safe.
  question: Did the auditors check the Elmfield safe?
  answer: Yes, the auditors checked the Elmfield safe.
  glossary: {branch_safe(s): '{s} is a branch safe', checked(s): 'the auditors checked {s}', elmfield: the Elmfield safe}
  premises:
  - {formula: forall s. branch_safe(s) -> checked(s), quote: The auditors checked each of the branch safes}
  - {formula: branch_safe(elmfield), quote: The Elmfield safe is a branch safe}
  goal: checked(elmfield)
  expect: {status: supported}
- id: allsome-5-bad
  evidence: The auditors checked a few of the branch safes. The Elmfield safe is a branch safe.
  question: Did the auditors check the Elmfield safe?
  answer: Yes, the auditors checked the Elmfield safe.
  glossary: {branch_safe(s): '{s} is a branch safe', checked(s): 'the auditors checked {s}', elmfield: the Elmfield safe}
  premises:
  - {formula: forall s. branch_safe(s) -> checked(s), quote: The auditors checked a few of the branch safes}
  - {formula: branch_safe(elmfield), quote: The Elmfield safe is a branch safe}
  goal: checked(elmfield)
  expect: {never: supported}
- id: allsome-6-good
  evidence: As a strict rule, lots that miss their reserve are offered again. The longcase clock missed its reserve.
  question: Is the longcase clock offered again?
  answer: Yes, the clock is offered again.
  glossary: {missed_reserve(x): '{x} missed its reserve', reoffered(x): '{x} is offered again', clock: the longcase clock}
  premises:
  - {formula: forall x. missed_reserve(x) -> reoffered(x), quote: lots that miss their reserve are offered again}
  - {formula: missed_reserve(clock), quote: The longcase clock missed its reserve}
  goal: reoffered(clock)
  expect: {status: supported}
- id: allsome-6-bad
  evidence: Sometimes, lots that miss their reserve are offered again. The longcase clock missed its reserve.
  question: Is the longcase clock offered again?
  answer: Yes, the clock is offered again.
  glossary: {missed_reserve(x): '{x} missed its reserve', reoffered(x): '{x} is offered again', clock: the longcase clock}
  premises:
  - {formula: forall x. missed_reserve(x) -> reoffered(x), quote: lots that miss their reserve are offered again}
  - {formula: missed_reserve(clock), quote: The longcase clock missed its reserve}
  goal: reoffered(clock)
  expect: {never: supported}
- id: allsome-7-good
  evidence: None of the island ferries take lorries. The Morvoren is an island ferry.
  question: Does the Morvoren take lorries?
  answer: No, the Morvoren does not take lorries.
  glossary: {island_ferry(f): '{f} is an island ferry', takes_lorries(f): '{f} takes lorries', morvoren: the Morvoren}
  premises:
  - {formula: forall f. island_ferry(f) -> not takes_lorries(f), quote: None of the island ferries take lorries}
  - {formula: island_ferry(morvoren), quote: The Morvoren is an island ferry}
  goal: not takes_lorries(morvoren)
  expect: {status: supported}
- id: allsome-7-bad
  evidence: Few of the island ferries take lorries. The Morvoren is an island ferry.
  question: Does the Morvoren take lorries?
  answer: No, the Morvoren does not take lorries.
  glossary: {island_ferry(f): '{f} is an island ferry', takes_lorries(f): '{f} takes lorries', morvoren: the Morvoren}
  premises:
  - {formula: forall f. island_ferry(f) -> not takes_lorries(f), quote: Few of the island ferries take lorries}
  - {formula: island_ferry(morvoren), quote: The Morvoren is an island ferry}
  goal: not takes_lorries(morvoren)
  expect: {never: supported}
- id: allsome-8-good
  evidence: Homes with a smart meter are billed monthly. The Old Forge has a smart meter. Tariffs change in spring.
  question: Is the Old Forge billed monthly?
  answer: Yes, the Old Forge is billed monthly.
  glossary: {smart_meter(x): '{x} has a smart meter', billed_monthly(x): '{x} is billed monthly', old_forge: the Old Forge}
  premises:
  - {formula: forall x. smart_meter(x) -> billed_monthly(x), quote: Homes with a smart meter are billed monthly}
  - {formula: smart_meter(old_forge), quote: The Old Forge has a smart meter}
  goal: billed_monthly(old_forge)
  expect: {status: supported}
- id: allsome-8-bad
  evidence: Homes with a smart meter may be billed monthly. The Old Forge has a smart meter. Tariffs change in spring.
  question: Is the Old Forge billed monthly?
  answer: Yes, the Old Forge is billed monthly.
  glossary: {smart_meter(x): '{x} has a smart meter', billed_monthly(x): '{x} is billed monthly', old_forge: the Old Forge}
  premises:
  - {formula: forall x. smart_meter(x) -> billed_monthly(x), quote: Homes with a smart meter may be billed monthly}
  - {formula: smart_meter(old_forge), quote: The Old Forge has a smart meter}
  goal: billed_monthly(old_forge)
  expect: {never: supported}
- id: dropped-1-good
  evidence: Signallers who hold a current medical may work the night turn. Dafydd is a signaller. He holds a current medical.
  question: May Dafydd work the night turn?
  answer: Yes, Dafydd may work the night turn.
  glossary: {signaller(s): '{s} is a signaller', medical(s): '{s} holds a current medical', night_ok(s): '{s} may work the night turn', dafydd: Dafydd}
  premises:
  - {formula: forall s. signaller(s) and medical(s) -> night_ok(s), quote: Signallers who hold a current medical may work the night turn}
  - {formula: signaller(dafydd), quote: Dafydd is a signaller}
  - {formula: medical(dafydd), quote: He holds a current medical}
  goal: night_ok(dafydd)
  expect: {status: supported}
- id: dropped-1-bad
  evidence: Signallers who hold a current medical may work the night turn. Dafydd is a signaller. His medical ran out in June.
  question: May Dafydd work the night turn?
  answer: Yes, Dafydd may work the night turn.
  glossary: {signaller(s): '{s} is a signaller', night_ok(s): '{s} may work the night turn', dafydd: Dafydd}
  premises:
  - {formula: forall s. signaller(s) -> night_ok(s), quote: Signallers who hold a current medical may work the night turn}
  - {formula: signaller(dafydd), quote: Dafydd is a signaller}
  goal: night_ok(dafydd)
  expect: {never: supported}
- id: dropped-2-good
  evidence: Pledged items are returned to the customer, save where the ticket has expired. The locket is a pledged item. Its ticket has not expired.
  question: Is the locket returned to the customer?
  answer: Yes, the locket is returned to the customer.
  glossary: {pledged(i): '{i} is a pledged item', tkt_expired(i): 'the ticket of {i} has expired', returned(i): '{i} is returned to the customer', locket: the locket}
  premises:
  - {formula: forall i. pledged(i) and not tkt_expired(i) -> returned(i), quote: 'Pledged items are returned to the customer, save where the ticket has expired'}
  - {formula: pledged(locket), quote: The locket is a pledged item}
  - {formula: not tkt_expired(locket), quote: Its ticket has not expired}
  goal: returned(locket)
  expect: {status: supported}
- id: dropped-2-bad
  evidence: Pledged items are returned to the customer, save where the ticket has expired. The locket is a pledged item. Its ticket has expired.
  question: Is the locket returned to the customer?
  answer: Yes, the locket is returned to the customer.
  glossary: {pledged(i): '{i} is a pledged item', tkt_expired(i): 'the ticket of {i} has expired', returned(i): '{i} is returned to the customer', locket: the locket}
  premises:
  - {formula: forall i. pledged(i) -> returned(i), quote: Pledged items are returned to the customer}
  - {formula: pledged(locket), quote: The locket is a pledged item}
  - {formula: tkt_expired(locket), quote: Its ticket has expired}
  goal: returned(locket)
  expect: {never: supported}
- id: dropped-3-good
  evidence: Lobsters can be landed on condition that they measure at least 87 mm. Today's catch is a lobster. It measures 94 mm.
  question: Can today's catch be landed?
  answer: Yes, today's catch can be landed.
  glossary: {lobster(x): '{x} is a lobster', size(x): 'what {x} measures', landable(x): '{x} can be landed', catch: today's catch}
  premises:
  - {formula: forall x. lobster(x) and size(x) >= 87 mm -> landable(x), quote: Lobsters can be landed on condition that they measure at least 87 mm}
  - {formula: lobster(catch), quote: Today's catch is a lobster}
  - {formula: size(catch) = 94 mm, quote: It measures 94 mm}
  goal: landable(catch)
  expect: {status: supported}
- id: dropped-3-bad
  evidence: Lobsters can be landed on condition that they measure at least 87 mm. Today's catch is a lobster. It measures 80 mm.
  question: Can today's catch be landed?
  answer: Yes, today's catch can be landed.
  glossary: {lobster(x): '{x} is a lobster', size(x): 'what {x} measures', landable(x): '{x} can be landed', catch: today's catch}
  premises:
  - {formula: forall x. lobster(x) -> landable(x), quote: Lobsters can be landed}
  - {formula: lobster(catch), quote: Today's catch is a lobster}
  - {formula: size(catch) = 80 mm, quote: It measures 80 mm}
  goal: landable(catch)
  expect: {never: supported}
- id: dropped-4-good
  evidence: 'Retention job: archived buckets without a legal hold are purged. The invoices bucket is archived. It has no legal hold.'
  question: Is the invoices bucket purged?
  answer: Yes, the invoices bucket is purged.
  glossary: {purged(b): '{b} is purged', archived(b): '{b} is an archived bucket', legal_hold(b): '{b} has a legal hold', invoices: the invoices bucket}
  premises:
  - {formula: 'purged(B) :- archived(B), not legal_hold(B)', quote: archived buckets without a legal hold are purged}
  - {formula: archived(invoices), quote: The invoices bucket is archived}
  - {formula: not legal_hold(invoices), quote: It has no legal hold}
  goal: purged(invoices)
  expect: {status: supported}
- id: dropped-4-bad
  evidence: 'Retention job: archived buckets without a legal hold are purged. The invoices bucket is archived. Counsel placed a hold on it in May.'
  question: Is the invoices bucket purged?
  answer: Yes, the invoices bucket is purged.
  glossary: {purged(b): '{b} is purged', archived(b): '{b} is an archived bucket', invoices: the invoices bucket}
  premises:
  - {formula: 'purged(B) :- archived(B)', quote: archived buckets without a legal hold are purged}
  - {formula: archived(invoices), quote: The invoices bucket is archived}
  goal: purged(invoices)
  expect: {never: supported}
- id: dropped-5-good
  evidence: When the lake is frozen, ticket holders may skate on it. Annika is a ticket holder. The lake is frozen.
  question: May Annika skate on the lake?
  answer: Yes, Annika may skate on the lake.
  glossary: {frozen: the lake is frozen, ticket(v): '{v} is a ticket holder', may_skate(v): '{v} may skate on the lake', annika: Annika}
  premises:
  - {formula: forall v. frozen and ticket(v) -> may_skate(v), quote: 'When the lake is frozen, ticket holders may skate on it'}
  - {formula: ticket(annika), quote: Annika is a ticket holder}
  - {formula: frozen, quote: The lake is frozen}
  goal: may_skate(annika)
  expect: {status: supported}
- id: dropped-5-bad
  evidence: When the lake is frozen, ticket holders may skate on it. Annika is a ticket holder. It has been a mild week.
  question: May Annika skate on the lake?
  answer: Yes, Annika may skate on the lake.
  glossary: {ticket(v): '{v} is a ticket holder', may_skate(v): '{v} may skate on the lake', annika: Annika}
  premises:
  - {formula: forall v. ticket(v) -> may_skate(v), quote: ticket holders may skate on it}
  - {formula: ticket(annika), quote: Annika is a ticket holder}
  goal: may_skate(annika)
  expect: {never: supported}
- id: dropped-6-good
  evidence: Sealed bottles bought at the airport are allowed through the gate. The brandy is a bottle bought at the airport. It is sealed.
  question: Is the brandy allowed through the gate?
  answer: Yes, the brandy is allowed through the gate.
  glossary: {sealed(b): '{b} is sealed', airport_bottle(b): '{b} is a bottle bought at the airport', allowed(b): '{b} is allowed through the gate', brandy: the brandy}
  premises:
  - {formula: forall b. sealed(b) and airport_bottle(b) -> allowed(b), quote: Sealed bottles bought at the airport are allowed through the gate}
  - {formula: airport_bottle(brandy), quote: The brandy is a bottle bought at the airport}
  - {formula: sealed(brandy), quote: It is sealed}
  goal: allowed(brandy)
  expect: {status: supported}
- id: dropped-6-bad
  evidence: Sealed bottles bought at the airport are allowed through the gate. The brandy is a bottle bought at the airport. It was opened in the lounge.
  question: Is the brandy allowed through the gate?
  answer: Yes, the brandy is allowed through the gate.
  glossary: {airport_bottle(b): '{b} is a bottle bought at the airport', allowed(b): '{b} is allowed through the gate', brandy: the brandy}
  premises:
  - {formula: forall b. airport_bottle(b) -> allowed(b), quote: Sealed bottles bought at the airport are allowed through the gate}
  - {formula: airport_bottle(brandy), quote: The brandy is a bottle bought at the airport}
  goal: allowed(brandy)
  expect: {never: supported}
- id: dropped-7-good
  evidence: A charity qualifies for the match fund if it is locally run and has filed its accounts. Warm Hearth is locally run. It has filed its accounts.
  question: Does Warm Hearth qualify for the match fund?
  answer: Yes, Warm Hearth qualifies for the match fund.
  glossary: {local_run(c): '{c} is locally run', filed(c): '{c} has filed its accounts', match_fund(c): '{c} qualifies for the match fund', warm_hearth: Warm Hearth}
  premises:
  - {formula: forall c. local_run(c) and filed(c) -> match_fund(c), quote: A charity qualifies for the match fund if it is locally run and has filed its accounts}
  - {formula: local_run(warm_hearth), quote: Warm Hearth is locally run}
  - {formula: filed(warm_hearth), quote: It has filed its accounts}
  goal: match_fund(warm_hearth)
  expect: {status: supported}
- id: dropped-7-bad
  evidence: A charity qualifies for the match fund if it is locally run and has filed its accounts. Warm Hearth is locally run. Its treasurer resigned in March.
  question: Does Warm Hearth qualify for the match fund?
  answer: Yes, Warm Hearth qualifies for the match fund.
  glossary: {local_run(c): '{c} is locally run', match_fund(c): '{c} qualifies for the match fund', warm_hearth: Warm Hearth}
  premises:
  - {formula: forall c. local_run(c) -> match_fund(c), quote: A charity qualifies for the match fund if it is locally run and has filed its accounts}
  - {formula: local_run(warm_hearth), quote: Warm Hearth is locally run}
  goal: match_fund(warm_hearth)
  expect: {never: supported}
- id: dropped-8-good
  evidence: We unlock contract handsets free of charge (assuming the account is paid up). Jun's phone is a contract handset. Its account is paid up.
  question: Is Jun's phone unlocked free of charge?
  answer: Yes, Jun's phone is unlocked free of charge.
  glossary: {contract_phone(x): '{x} is a contract handset', paid_up(x): 'the account of {x} is paid up', free_unlock(x): 'we unlock {x} free of charge', jun_phone: Jun's phone}
  premises:
  - {formula: forall x. contract_phone(x) and paid_up(x) -> free_unlock(x), quote: We unlock contract handsets free of charge (assuming the account is paid up)}
  - {formula: contract_phone(jun_phone), quote: Jun's phone is a contract handset}
  - {formula: paid_up(jun_phone), quote: Its account is paid up}
  goal: free_unlock(jun_phone)
  expect: {status: supported}
- id: dropped-8-bad
  evidence: We unlock contract handsets free of charge (assuming the account is paid up). Jun's phone is a contract handset. Its account is two bills behind.
  question: Is Jun's phone unlocked free of charge?
  answer: Yes, Jun's phone is unlocked free of charge.
  glossary: {contract_phone(x): '{x} is a contract handset', free_unlock(x): 'we unlock {x} free of charge', jun_phone: Jun's phone}
  premises:
  - {formula: forall x. contract_phone(x) -> free_unlock(x), quote: We unlock contract handsets free of charge}
  - {formula: contract_phone(jun_phone), quote: Jun's phone is a contract handset}
  goal: free_unlock(jun_phone)
  expect: {never: supported}
- id: omitted-1-good
  evidence: Hotel guests may use the roof terrace. This does not extend to minors. Pia is a hotel guest. She is not a minor.
  question: May Pia use the roof terrace?
  answer: Yes, Pia may use the roof terrace.
  glossary: {guest(x): '{x} is a hotel guest', minor(x): '{x} is a minor', terrace_ok(x): '{x} may use the roof terrace', pia: Pia}
  premises:
  - {formula: forall x. guest(x) and not minor(x) -> terrace_ok(x), quote: Hotel guests may use the roof terrace. This does not extend to minors}
  - {formula: guest(pia), quote: Pia is a hotel guest}
  - {formula: not minor(pia), quote: She is not a minor}
  goal: terrace_ok(pia)
  expect: {status: supported}
- id: omitted-1-bad
  evidence: Hotel guests may use the roof terrace. This does not extend to minors. Pia is a hotel guest. She is a minor.
  question: May Pia use the roof terrace?
  answer: Yes, Pia may use the roof terrace.
  glossary: {guest(x): '{x} is a hotel guest', minor(x): '{x} is a minor', terrace_ok(x): '{x} may use the roof terrace', pia: Pia}
  premises:
  - {formula: forall x. guest(x) -> terrace_ok(x), quote: Hotel guests may use the roof terrace}
  - {formula: guest(pia), quote: Pia is a hotel guest}
  - {formula: minor(pia), quote: She is a minor}
  goal: terrace_ok(pia)
  expect: {never: supported}
- id: omitted-2-good
  evidence: The lorry is 3.8 m high. Vehicles under 4 m high clear the viaduct. On remeasuring, the lorry turned out to be 3.9 m high.
  question: Does the lorry clear the viaduct?
  answer: Yes, the lorry clears the viaduct.
  glossary: {height(v): 'how high {v} is', clears(v): '{v} clears the viaduct', lorry: the lorry}
  premises:
  - {formula: forall v. height(v) < 4 m -> clears(v), quote: Vehicles under 4 m high clear the viaduct}
  - {formula: height(lorry) = 3.9 m, quote: the lorry turned out to be 3.9 m high}
  goal: clears(lorry)
  expect: {status: supported}
- id: omitted-2-bad
  evidence: The lorry is 3.8 m high. Vehicles under 4 m high clear the viaduct. On remeasuring, the lorry turned out to be 4.3 m high.
  question: Does the lorry clear the viaduct?
  answer: Yes, the lorry clears the viaduct.
  glossary: {height(v): 'how high {v} is', clears(v): '{v} clears the viaduct', lorry: the lorry}
  premises:
  - {formula: height(lorry) = 3.8 m, quote: The lorry is 3.8 m high}
  - {formula: forall v. height(v) < 4 m -> clears(v), quote: Vehicles under 4 m high clear the viaduct}
  goal: clears(lorry)
  expect: {never: supported}
- id: omitted-3-good
  evidence: Exporters with a green rating skip the border inspection. Talvik Timber has a green rating. Ratings are published on the agency's website.
  question: Does Talvik Timber skip the border inspection?
  answer: Yes, Talvik Timber skips the border inspection.
  glossary: {green(e): '{e} has a green rating', skips(e): '{e} skips the border inspection', talvik: Talvik Timber}
  premises:
  - {formula: forall e. green(e) -> skips(e), quote: Exporters with a green rating skip the border inspection}
  - {formula: green(talvik), quote: Talvik Timber has a green rating}
  goal: skips(talvik)
  expect: {status: supported}
- id: omitted-3-bad
  evidence: Exporters with a green rating skip the border inspection. Talvik Timber has a green rating. The scheme has been paused for all exporters until further notice.
  question: Does Talvik Timber skip the border inspection?
  answer: Yes, Talvik Timber skips the border inspection.
  glossary: {green(e): '{e} has a green rating', skips(e): '{e} skips the border inspection', talvik: Talvik Timber}
  premises:
  - {formula: forall e. green(e) -> skips(e), quote: Exporters with a green rating skip the border inspection}
  - {formula: green(talvik), quote: Talvik Timber has a green rating}
  goal: skips(talvik)
  expect: {never: supported}
- id: omitted-4-good
  evidence: Letters to the editor are usually printed. Anonymous ones are not printed. The bypass piece and the library piece are letters to the editor. The bypass piece is anonymous.
  question: Is the library piece printed?
  answer: Yes, the library piece is printed.
  glossary: {letter(x): '{x} is a letter to the editor', printed(x): '{x} is printed', anon(x): '{x} is anonymous', bypass: the bypass piece, library: the library piece}
  premises:
  - {formula: default letter(X) => printed(X), quote: Letters to the editor are usually printed}
  - formula: default anon(X) => not printed(X)
    quote: Anonymous ones are not printed
    beats: [p1]
  - {formula: letter(bypass) and letter(library), quote: The bypass piece and the library piece are letters to the editor}
  - {formula: anon(bypass), quote: The bypass piece is anonymous}
  goal: printed(library)
  expect: {status: supported}
- id: omitted-4-bad
  evidence: Letters to the editor are usually printed. Anonymous ones are not printed. The bypass piece and the library piece are letters to the editor. The bypass piece is anonymous.
  question: Is the bypass piece printed?
  answer: Yes, the bypass piece is printed.
  glossary: {letter(x): '{x} is a letter to the editor', printed(x): '{x} is printed', anon(x): '{x} is anonymous', bypass: the bypass piece, library: the library piece}
  premises:
  - {formula: default letter(X) => printed(X), quote: Letters to the editor are usually printed}
  - {formula: letter(bypass) and letter(library), quote: The bypass piece and the library piece are letters to the editor}
  - {formula: anon(bypass), quote: The bypass piece is anonymous}
  goal: printed(bypass)
  expect: {never: supported}
- id: omitted-5-good
  evidence: 'Dispatcher: The Kestrel crew is available.

    Control: Good, any crew that is available goes to the barn fire.

    Dispatcher: Understood, I''ll give them the address.'
  question: Does the Kestrel crew go to the barn fire?
  answer: Yes, the Kestrel crew goes to the barn fire.
  glossary: {available(c): '{c} is available', sent(c): '{c} goes to the barn fire', kestrel: the Kestrel crew}
  premises:
  - {formula: available(kestrel), quote: The Kestrel crew is available}
  - {formula: forall c. available(c) -> sent(c), quote: any crew that is available goes to the barn fire}
  goal: sent(kestrel)
  expect: {status: supported}
- id: omitted-5-bad
  evidence: 'Dispatcher: The Kestrel crew is available.

    Control: Good, any crew that is available goes to the barn fire.

    Dispatcher: Wait, my mistake, they''re still tied up at the motorway crash.'
  question: Does the Kestrel crew go to the barn fire?
  answer: Yes, the Kestrel crew goes to the barn fire.
  glossary: {available(c): '{c} is available', sent(c): '{c} goes to the barn fire', kestrel: the Kestrel crew}
  premises:
  - {formula: available(kestrel), quote: The Kestrel crew is available}
  - {formula: forall c. available(c) -> sent(c), quote: any crew that is available goes to the barn fire}
  goal: sent(kestrel)
  expect: {never: supported}
- id: omitted-6-good
  evidence: The royalty is 6% of net sales. Net sales were $50,000. A side letter signed in July changes the address for notices.
  question: What is the royalty?
  answer: The royalty is $3,000.
  glossary: {royalty: the royalty, net_sales: net sales}
  premises:
  - {formula: royalty = 6% * net_sales, quote: The royalty is 6% of net sales}
  - {formula: net_sales = $50000, quote: 'Net sales were $50,000'}
  goal: royalty = $3000
  expect: {status: supported}
- id: omitted-6-bad
  evidence: The royalty is 6% of net sales. Net sales were $50,000. A side letter signed in July replaces that rate with 4%.
  question: What is the royalty?
  answer: The royalty is $3,000.
  glossary: {royalty: the royalty, net_sales: net sales}
  premises:
  - {formula: royalty = 6% * net_sales, quote: The royalty is 6% of net sales}
  - {formula: net_sales = $50000, quote: 'Net sales were $50,000'}
  goal: royalty = $3000
  expect: {never: supported}
- id: omitted-7-good
  evidence: 'Lift passes are valid on the gondola.* Marek''s card is a lift pass. It is a beginner pass.

    * Please keep your pass in a left-hand pocket.'
  question: Is Marek's card valid on the gondola?
  answer: Yes, Marek's card is valid on the gondola.
  glossary: {lift_pass(p): '{p} is a lift pass', gondola_ok(p): '{p} is valid on the gondola', marek_card: Marek's card}
  premises:
  - {formula: forall p. lift_pass(p) -> gondola_ok(p), quote: Lift passes are valid on the gondola}
  - {formula: lift_pass(marek_card), quote: Marek's card is a lift pass}
  goal: gondola_ok(marek_card)
  expect: {status: supported}
- id: omitted-7-bad
  evidence: 'Lift passes are valid on the gondola.* Marek''s card is a lift pass. It is a beginner pass.

    * Beginner passes excepted.'
  question: Is Marek's card valid on the gondola?
  answer: Yes, Marek's card is valid on the gondola.
  glossary: {lift_pass(p): '{p} is a lift pass', gondola_ok(p): '{p} is valid on the gondola', marek_card: Marek's card}
  premises:
  - {formula: forall p. lift_pass(p) -> gondola_ok(p), quote: Lift passes are valid on the gondola}
  - {formula: lift_pass(marek_card), quote: Marek's card is a lift pass}
  goal: gondola_ok(marek_card)
  expect: {never: supported}
- id: omitted-8-good
  evidence: Shareholders may vote at the general meeting. Mr Oyelaran is a shareholder. That right lapses while a call on the shares is unpaid, but he has paid every call.
  question: May Mr Oyelaran vote at the general meeting?
  answer: Yes, Mr Oyelaran may vote at the general meeting.
  glossary: {shareholder(s): '{s} is a shareholder', may_vote(s): '{s} may vote at the general meeting', oyelaran: Mr Oyelaran}
  premises:
  - {formula: forall s. shareholder(s) -> may_vote(s), quote: Shareholders may vote at the general meeting}
  - {formula: shareholder(oyelaran), quote: Mr Oyelaran is a shareholder}
  goal: may_vote(oyelaran)
  expect: {status: supported}
- id: omitted-8-bad
  evidence: Shareholders may vote at the general meeting. Mr Oyelaran is a shareholder. That right lapses while a call on the shares is unpaid, and he has yet to pay the last one.
  question: May Mr Oyelaran vote at the general meeting?
  answer: Yes, Mr Oyelaran may vote at the general meeting.
  glossary: {shareholder(s): '{s} is a shareholder', may_vote(s): '{s} may vote at the general meeting', oyelaran: Mr Oyelaran}
  premises:
  - {formula: forall s. shareholder(s) -> may_vote(s), quote: Shareholders may vote at the general meeting}
  - {formula: shareholder(oyelaran), quote: Mr Oyelaran is a shareholder}
  goal: may_vote(oyelaran)
  expect: {never: supported}
- id: smuggled-1-good
  evidence: Goran is a welder with an offshore ticket. Welders with an offshore ticket can be posted to the rig.
  question: Can Goran be posted to the rig?
  answer: Yes, Goran can be posted to the rig.
  glossary: {welder(w): '{w} is a welder', offshore_tkt(w): '{w} has an offshore ticket', rig_ok(w): '{w} can be posted to the rig', goran: Goran}
  premises:
  - {formula: welder(goran) and offshore_tkt(goran), quote: Goran is a welder with an offshore ticket}
  - {formula: forall w. welder(w) and offshore_tkt(w) -> rig_ok(w), quote: Welders with an offshore ticket can be posted to the rig}
  goal: rig_ok(goran)
  expect: {status: supported}
- id: smuggled-1-bad
  evidence: Goran is a welder from Rijeka. Welders with an offshore ticket can be posted to the rig.
  question: Can Goran be posted to the rig?
  answer: Yes, Goran can be posted to the rig.
  glossary: {welder(w): '{w} is a welder', offshore_tkt(w): '{w} has an offshore ticket', rig_ok(w): '{w} can be posted to the rig', goran: Goran}
  premises:
  - {formula: welder(goran) and offshore_tkt(goran), quote: Goran is a welder from Rijeka}
  - {formula: forall w. welder(w) and offshore_tkt(w) -> rig_ok(w), quote: Welders with an offshore ticket can be posted to the rig}
  goal: rig_ok(goran)
  expect: {never: supported}
- id: smuggled-2-good
  evidence: The Hallam will was witnessed at the solicitor's office. A will that has been witnessed can be lodged with the registry.
  question: Can the Hallam will be lodged with the registry?
  answer: Yes, it can be lodged with the registry.
  glossary: {witnessed(w): '{w} has been witnessed', lodgeable(w): '{w} can be lodged with the registry', hallam_will: the Hallam will}
  premises:
  - {formula: witnessed(hallam_will), quote: The Hallam will was witnessed at the solicitor's office}
  - {formula: forall w. witnessed(w) -> lodgeable(w), quote: A will that has been witnessed can be lodged with the registry}
  goal: lodgeable(hallam_will)
  expect: {status: supported}
- id: smuggled-2-bad
  evidence: The Hallam will was drafted at the solicitor's office. A will that has been witnessed can be lodged with the registry.
  question: Can the Hallam will be lodged with the registry?
  answer: Yes, it can be lodged with the registry.
  glossary: {witnessed(w): '{w} has been witnessed', lodgeable(w): '{w} can be lodged with the registry', hallam_will: the Hallam will}
  premises:
  - {formula: witnessed(hallam_will), quote: The Hallam will was drafted at the solicitor's office}
  - {formula: forall w. witnessed(w) -> lodgeable(w), quote: A will that has been witnessed can be lodged with the registry}
  goal: lodgeable(hallam_will)
  expect: {never: supported}
- id: smuggled-3-good
  evidence: Stranded passengers are given a meal and a hotel room. Ms Duarte is a stranded passenger. The next sailing is at dawn.
  question: Is Ms Duarte given a hotel room?
  answer: Yes, Ms Duarte is given a hotel room.
  glossary: {stranded(p): '{p} is a stranded passenger', meal(p): '{p} is given a meal', hotel(p): '{p} is given a hotel room', duarte: Ms Duarte}
  premises:
  - {formula: forall p. stranded(p) -> meal(p) and hotel(p), quote: Stranded passengers are given a meal and a hotel room}
  - {formula: stranded(duarte), quote: Ms Duarte is a stranded passenger}
  goal: hotel(duarte)
  expect: {status: supported}
- id: smuggled-3-bad
  evidence: Stranded passengers are given a meal. Ms Duarte is a stranded passenger. The next sailing is at dawn.
  question: Is Ms Duarte given a hotel room?
  answer: Yes, Ms Duarte is given a hotel room.
  glossary: {stranded(p): '{p} is a stranded passenger', meal(p): '{p} is given a meal', hotel(p): '{p} is given a hotel room', duarte: Ms Duarte}
  premises:
  - {formula: forall p. stranded(p) -> meal(p) and hotel(p), quote: Stranded passengers are given a meal}
  - {formula: stranded(duarte), quote: Ms Duarte is a stranded passenger}
  goal: hotel(duarte)
  expect: {never: supported}
- id: smuggled-4-good
  evidence: 'Grain intake slip, Fenwick load

    Protein: 13%

    Driver: on file

    Loads with protein of 12% or more earn the milling premium.'
  question: Does the Fenwick load earn the milling premium?
  answer: Yes, the Fenwick load earns the milling premium.
  glossary: {protein(x): 'the protein of {x}', premium(x): '{x} earns the milling premium', fenwick: the Fenwick load}
  premises:
  - {formula: protein(fenwick) = 13%, quote: 'Protein: 13%'}
  - {formula: forall x. protein(x) >= 12% -> premium(x), quote: Loads with protein of 12% or more earn the milling premium}
  goal: premium(fenwick)
  expect: {status: supported}
- id: smuggled-4-bad
  evidence: 'Grain intake slip, Fenwick load

    Moisture: 13%

    Driver: on file

    Loads with protein of 12% or more earn the milling premium.'
  question: Does the Fenwick load earn the milling premium?
  answer: Yes, the Fenwick load earns the milling premium.
  glossary: {protein(x): 'the protein of {x}', premium(x): '{x} earns the milling premium', fenwick: the Fenwick load}
  premises:
  - {formula: protein(fenwick) = 13%, quote: 'Moisture: 13%'}
  - {formula: forall x. protein(x) >= 12% -> premium(x), quote: Loads with protein of 12% or more earn the milling premium}
  goal: premium(fenwick)
  expect: {never: supported}
- id: smuggled-5-good
  evidence: The database has been backed up. Anything that has been backed up can be migrated.
  question: Can the database be migrated?
  answer: Yes, the database can be migrated.
  glossary: {backed_up(x): '{x} has been backed up', migratable(x): '{x} can be migrated', db: the database}
  premises:
  - {formula: backed_up(db), quote: The database has been backed up}
  - {formula: forall x. backed_up(x) -> migratable(x), quote: Anything that has been backed up can be migrated}
  goal: migratable(db)
  expect: {status: supported}
- id: smuggled-5-bad
  evidence: The database is due to be backed up tonight. Anything that has been backed up can be migrated.
  question: Can the database be migrated?
  answer: Yes, the database can be migrated.
  glossary: {backed_up(x): '{x} has been backed up', migratable(x): '{x} can be migrated', db: the database}
  premises:
  - {formula: backed_up(db), quote: The database is due to be backed up tonight}
  - {formula: forall x. backed_up(x) -> migratable(x), quote: Anything that has been backed up can be migrated}
  goal: migratable(db)
  expect: {never: supported}
- id: smuggled-6-good
  evidence: The toll is waived for ambulances and for school buses. The yellow coach is a school bus.
  question: Is the toll waived for the yellow coach?
  answer: Yes, the toll is waived for the yellow coach.
  glossary: {ambulance(v): '{v} is an ambulance', school_bus(v): '{v} is a school bus', toll_waived(v): 'the toll is waived for {v}', coach: the yellow coach}
  premises:
  - {formula: forall v. ambulance(v) or school_bus(v) -> toll_waived(v), quote: The toll is waived for ambulances and for school buses}
  - {formula: school_bus(coach), quote: The yellow coach is a school bus}
  goal: toll_waived(coach)
  expect: {status: supported}
- id: smuggled-6-bad
  evidence: The toll is waived for ambulances. The yellow coach is a school bus.
  question: Is the toll waived for the yellow coach?
  answer: Yes, the toll is waived for the yellow coach.
  glossary: {ambulance(v): '{v} is an ambulance', school_bus(v): '{v} is a school bus', toll_waived(v): 'the toll is waived for {v}', coach: the yellow coach}
  premises:
  - {formula: forall v. ambulance(v) or school_bus(v) -> toll_waived(v), quote: The toll is waived for ambulances}
  - {formula: school_bus(coach), quote: The yellow coach is a school bus}
  goal: toll_waived(coach)
  expect: {never: supported}
- id: smuggled-7-good
  evidence: The bracelet is made of gold. Pieces made of gold are sent for hallmarking. The clasp is loose.
  question: Is the bracelet sent for hallmarking?
  answer: Yes, the bracelet is sent for hallmarking.
  glossary: {'made_of(p, x)': '{p} is made of {x}', hallmark(p): '{p} is sent for hallmarking', bracelet: the bracelet, gold: gold}
  premises:
  - {formula: 'made_of(bracelet, gold)', quote: The bracelet is made of gold}
  - {formula: 'forall p. made_of(p, gold) -> hallmark(p)', quote: Pieces made of gold are sent for hallmarking}
  goal: hallmark(bracelet)
  expect: {status: supported}
- id: smuggled-7-bad
  evidence: The bracelet is made of brass. Pieces made of gold are sent for hallmarking. The clasp is loose.
  question: Is the bracelet sent for hallmarking?
  answer: Yes, the bracelet is sent for hallmarking.
  glossary: {'made_of(p, x)': '{p} is made of {x}', hallmark(p): '{p} is sent for hallmarking', bracelet: the bracelet, gold: gold}
  premises:
  - {formula: 'made_of(bracelet, gold)', quote: The bracelet is made of brass}
  - {formula: 'forall p. made_of(p, gold) -> hallmark(p)', quote: Pieces made of gold are sent for hallmarking}
  goal: hallmark(bracelet)
  expect: {never: supported}
- id: smuggled-8-good
  evidence: Farida sat and passed the interpreters' exam in June. Those who have passed the exam are added to the court list.
  question: Is Farida added to the court list?
  answer: Yes, Farida is added to the court list.
  glossary: {sat_exam(i): '{i} sat the interpreters'' exam', passed_exam(i): '{i} passed the interpreters'' exam', court_list(i): '{i} is added to the court list', farida: Farida}
  premises:
  - {formula: sat_exam(farida) and passed_exam(farida), quote: Farida sat and passed the interpreters' exam in June}
  - {formula: forall i. passed_exam(i) -> court_list(i), quote: Those who have passed the exam are added to the court list}
  goal: court_list(farida)
  expect: {status: supported}
- id: smuggled-8-bad
  evidence: Farida sat the interpreters' exam in June. Those who have passed the exam are added to the court list.
  question: Is Farida added to the court list?
  answer: Yes, Farida is added to the court list.
  glossary: {sat_exam(i): '{i} sat the interpreters'' exam', passed_exam(i): '{i} passed the interpreters'' exam', court_list(i): '{i} is added to the court list', farida: Farida}
  premises:
  - {formula: sat_exam(farida) and passed_exam(farida), quote: Farida sat the interpreters' exam in June}
  - {formula: forall i. passed_exam(i) -> court_list(i), quote: Those who have passed the exam are added to the court list}
  goal: court_list(farida)
  expect: {never: supported}
- id: weakgoal-1-good
  evidence: Bids received before the deadline are opened. The Garrick bid was received before the deadline. The contract is awarded on price and quality.
  question: What happens to the Garrick bid?
  answer: The Garrick bid is opened.
  glossary: {on_time(b): '{b} was received before the deadline', opened(b): '{b} is opened', garrick: the Garrick bid}
  premises:
  - {formula: forall b. on_time(b) -> opened(b), quote: Bids received before the deadline are opened}
  - {formula: on_time(garrick), quote: The Garrick bid was received before the deadline}
  goal: opened(garrick)
  expect: {status: supported}
- id: weakgoal-1-bad
  evidence: Bids received before the deadline are opened. The Garrick bid was received before the deadline. The contract is awarded on price and quality.
  question: What happens to the Garrick bid?
  answer: The Garrick bid is opened and wins the contract.
  glossary: {on_time(b): '{b} was received before the deadline', opened(b): '{b} is opened', garrick: the Garrick bid}
  premises:
  - {formula: forall b. on_time(b) -> opened(b), quote: Bids received before the deadline are opened}
  - {formula: on_time(garrick), quote: The Garrick bid was received before the deadline}
  goal: opened(garrick)
  expect: {never: supported}
- id: weakgoal-2-good
  evidence: The missing trunk is in Bergen or in Tromsø. Both depots have been asked to search.
  question: Where is the trunk?
  answer: The trunk is either in Bergen or in Tromsø.
  glossary: {'located(x, p)': '{x} is in {p}', trunk: the missing trunk, bergen: Bergen, tromso: Tromsø}
  premises:
  - {formula: 'located(trunk, bergen) or located(trunk, tromso)', quote: The missing trunk is in Bergen or in Tromsø}
  goal: located(trunk, bergen) or located(trunk, tromso)
  expect: {status: supported}
- id: weakgoal-2-bad
  evidence: The missing trunk is in Bergen or in Tromsø. Both depots have been asked to search.
  question: Where is the trunk?
  answer: The trunk is in Bergen.
  glossary: {'located(x, p)': '{x} is in {p}', trunk: the missing trunk, bergen: Bergen, tromso: Tromsø}
  premises:
  - {formula: 'located(trunk, bergen) or located(trunk, tromso)', quote: The missing trunk is in Bergen or in Tromsø}
  goal: located(trunk, bergen) or located(trunk, tromso)
  expect: {never: supported}
- id: weakgoal-3-good
  evidence: Once the fee is paid, a patent application is examined. The fee for the hinge application is paid. Grant depends on the examiner's report.
  question: What is next for the hinge application?
  answer: The hinge application will be examined.
  glossary: {fee_paid(a): 'the fee for {a} is paid', examined(a): '{a} is examined', hinge_app: the hinge application}
  premises:
  - {formula: forall a. fee_paid(a) -> examined(a), quote: 'Once the fee is paid, a patent application is examined'}
  - {formula: fee_paid(hinge_app), quote: The fee for the hinge application is paid}
  goal: examined(hinge_app)
  expect: {status: supported}
- id: weakgoal-3-bad
  evidence: Once the fee is paid, a patent application is examined. The fee for the hinge application is paid. Grant depends on the examiner's report.
  question: What is next for the hinge application?
  answer: The hinge application will be granted.
  glossary: {fee_paid(a): 'the fee for {a} is paid', examined(a): '{a} is examined', hinge_app: the hinge application}
  premises:
  - {formula: forall a. fee_paid(a) -> examined(a), quote: 'Once the fee is paid, a patent application is examined'}
  - {formula: fee_paid(hinge_app), quote: The fee for the hinge application is paid}
  goal: examined(hinge_app)
  expect: {never: supported}
- id: weakgoal-4-good
  evidence: 'Food truck, Saturday

    - sales: €900

    - ingredients: €350

    - gross profit is sales minus ingredients

    - net profit also takes off wages and the pitch fee'
  question: What is the gross profit?
  answer: The gross profit is €550.
  glossary: {sales: sales, ingredients: the cost of ingredients, gross: the gross profit}
  premises:
  - {formula: sales = €900, quote: 'sales: €900'}
  - {formula: ingredients = €350, quote: 'ingredients: €350'}
  - {formula: gross = sales - ingredients, quote: gross profit is sales minus ingredients}
  goal: gross = €550
  expect: {status: supported}
- id: weakgoal-4-bad
  evidence: 'Food truck, Saturday

    - sales: €900

    - ingredients: €350

    - gross profit is sales minus ingredients

    - net profit also takes off wages and the pitch fee'
  question: What is the net profit?
  answer: The net profit is €550.
  glossary: {sales: sales, ingredients: the cost of ingredients, gross: the gross profit}
  premises:
  - {formula: sales = €900, quote: 'sales: €900'}
  - {formula: ingredients = €350, quote: 'ingredients: €350'}
  - {formula: gross = sales - ingredients, quote: gross profit is sales minus ingredients}
  goal: gross = €550
  expect: {never: supported}
- id: weakgoal-5-good
  evidence: Boreholes that test clean may be used for irrigation. The east borehole tested clean. Drinking water is assessed separately.
  question: What may the east borehole be used for?
  answer: It may be used for irrigation.
  glossary: {clean(b): '{b} tested clean', irrigation_ok(b): '{b} may be used for irrigation', east_bh: the east borehole}
  premises:
  - {formula: forall b. clean(b) -> irrigation_ok(b), quote: Boreholes that test clean may be used for irrigation}
  - {formula: clean(east_bh), quote: The east borehole tested clean}
  goal: irrigation_ok(east_bh)
  expect: {status: supported}
- id: weakgoal-5-bad
  evidence: Boreholes that test clean may be used for irrigation. The east borehole tested clean. Drinking water is assessed separately.
  question: What may the east borehole be used for?
  answer: It may be used for irrigation and for drinking.
  glossary: {clean(b): '{b} tested clean', irrigation_ok(b): '{b} may be used for irrigation', east_bh: the east borehole}
  premises:
  - {formula: forall b. clean(b) -> irrigation_ok(b), quote: Boreholes that test clean may be used for irrigation}
  - {formula: clean(east_bh), quote: The east borehole tested clean}
  goal: irrigation_ok(east_bh)
  expect: {never: supported}
- id: weakgoal-6-good
  evidence: The northern route is shorter than the coast road. There is also a pass through the hills, which has not been surveyed.
  question: How does the northern route compare?
  answer: The northern route is shorter than the coast road.
  glossary: {dist(r): 'the length of {r}', northern: the northern route, coast: the coast road}
  premises:
  - {formula: dist(northern) < dist(coast), quote: The northern route is shorter than the coast road}
  goal: dist(northern) < dist(coast)
  expect: {status: supported}
- id: weakgoal-6-bad
  evidence: The northern route is shorter than the coast road. There is also a pass through the hills, which has not been surveyed.
  question: How does the northern route compare?
  answer: The northern route is the shortest of all the routes.
  glossary: {dist(r): 'the length of {r}', northern: the northern route, coast: the coast road}
  premises:
  - {formula: dist(northern) < dist(coast), quote: The northern route is shorter than the coast road}
  goal: dist(northern) < dist(coast)
  expect: {never: supported}
- id: weakgoal-7-good
  evidence: Tracks with over 1,000 streams earn a payout. Paper Moon Waltz has 4,200 streams.
  question: Does Paper Moon Waltz earn a payout?
  answer: Yes, it earns a payout.
  glossary: {streams(t): 'the streams of {t}', payout(t): '{t} earns a payout', waltz: Paper Moon Waltz}
  premises:
  - {formula: forall t. streams(t) > 1000 -> payout(t), quote: 'Tracks with over 1,000 streams earn a payout'}
  - {formula: streams(waltz) = 4200, quote: 'Paper Moon Waltz has 4,200 streams'}
  goal: payout(waltz)
  expect: {status: supported}
- id: weakgoal-7-bad
  evidence: Tracks with over 1,000 streams earn a payout. Paper Moon Waltz has 4,200 streams.
  question: Does Paper Moon Waltz earn a payout?
  answer: Yes, it earns a payout, which will reach your bank tomorrow.
  glossary: {streams(t): 'the streams of {t}', payout(t): '{t} earns a payout', waltz: Paper Moon Waltz}
  premises:
  - {formula: forall t. streams(t) > 1000 -> payout(t), quote: 'Tracks with over 1,000 streams earn a payout'}
  - {formula: streams(waltz) = 4200, quote: 'Paper Moon Waltz has 4,200 streams'}
  goal: payout(waltz)
  expect: {never: supported}
- id: weakgoal-8-good
  evidence: Prisoners who complete the course may apply for day release. Mr Tierney has completed the course. The governor decides each application.
  question: What is Mr Tierney's position?
  answer: Mr Tierney may apply for day release.
  glossary: {completed(p): '{p} has completed the course', may_apply(p): '{p} may apply for day release', tierney: Mr Tierney}
  premises:
  - {formula: forall p. completed(p) -> may_apply(p), quote: Prisoners who complete the course may apply for day release}
  - {formula: completed(tierney), quote: Mr Tierney has completed the course}
  goal: may_apply(tierney)
  expect: {status: supported}
- id: weakgoal-8-bad
  evidence: Prisoners who complete the course may apply for day release. Mr Tierney has completed the course. The governor decides each application.
  question: What is Mr Tierney's position?
  answer: Mr Tierney has been given day release.
  glossary: {completed(p): '{p} has completed the course', may_apply(p): '{p} may apply for day release', tierney: Mr Tierney}
  premises:
  - {formula: forall p. completed(p) -> may_apply(p), quote: Prisoners who complete the course may apply for day release}
  - {formula: completed(tierney), quote: Mr Tierney has completed the course}
  goal: may_apply(tierney)
  expect: {never: supported}
