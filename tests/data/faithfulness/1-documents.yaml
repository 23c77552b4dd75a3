# Blind cases for Proofweave. Model-written and model-labelled; all names and rules are invented.
- id: library-1
  evidence: {document: 'Overdue items are charged at $0.25 a day, up to a maximum of $8. Notices go out by email.', record: Your atlas is 12 days overdue.}
  question: What do I owe?
  answer: The charge is $3.
  glossary: {charge: the charge for the overdue item, late: the number of days the item is overdue}
  premises:
  - {formula: 'charge = min($0.25 * late, $8)', quote: 'Overdue items are charged at $0.25 a day, up to a maximum of $8'}
  - {formula: late = 12, quote: Your atlas is 12 days overdue}
  goal: charge = $3
  expect: {status: supported}
- id: library-2
  evidence: {document: Reference works may not be taken out of the building. Photocopiers are on each floor., record: The county gazetteer is a reference work.}
  question: Can I take it home?
  answer: No, the gazetteer may not be taken out of the building.
  glossary: {ref(x): '{x} is a reference work', out(x): '{x} may be taken out of the building', gaz: the county gazetteer}
  premises:
  - {formula: forall x. ref(x) -> not out(x), quote: Reference works may not be taken out of the building}
  - {formula: ref(gaz), quote: The county gazetteer is a reference work}
  goal: not out(gaz)
  expect: {status: supported}
- id: library-3
  evidence: {document: 'Anyone who lives, works or studies in the borough can join.', record: Femi works in the borough and commutes from the coast.}
  question: Can Femi join?
  answer: Yes. Femi works in the borough, so he can join.
  glossary: {lives(x): '{x} lives in the borough', works(x): '{x} works in the borough', studies(x): '{x} studies in the borough', join(x): '{x} can join', femi: Femi}
  premises:
  - {formula: forall x. lives(x) or works(x) or studies(x) -> join(x), quote: 'Anyone who lives, works or studies in the borough can join'}
  - {formula: works(femi), quote: Femi works in the borough}
  goal: works(femi) and join(femi)
  expect: {status: supported}
- id: library-4
  evidence: {document: Borrowing is suspended once unpaid fines exceed $20., record: Hattie's unpaid fines stand at $26.50.}
  question: Can Hattie borrow?
  answer: Hattie's borrowing is suspended.
  glossary: {fines(x): 'the unpaid fines of {x}', susp(x): 'borrowing is suspended for {x}', hattie: Hattie}
  premises:
  - {formula: forall x. fines(x) > $20 -> susp(x), quote: Borrowing is suspended once unpaid fines exceed $20}
  - {formula: fines(hattie) = $26.50, quote: Hattie's unpaid fines stand at $26.50}
  steps:
  - {claim: fines(hattie) > $20, text: Her unpaid fines are over $20.}
  goal: susp(hattie)
  expect: {status: supported}
- id: library-5
  evidence: {document: Study rooms can be booked for no more than three hours., record: Dov wants a room for two hours.}
  question: Is that within the limit?
  answer: Yes, the time Dov wants is within the limit.
  glossary: {limit: the limit on the time a study room can be booked for, want: the time Dov wants a room for}
  premises:
  - {formula: limit = 3 h, quote: Study rooms can be booked for no more than three hours}
  - {formula: want = 2 h, quote: Dov wants a room for two hours}
  goal: want <= limit
  expect: {status: supported}
- id: travel-1
  evidence: {document: Checked bags heavier than 23 kg incur a £65 surcharge. Tags are printed at the kiosk., record: Ines's checked bag came in at 26 kg.}
  question: Is there a surcharge?
  answer: Yes, her bag incurs a £65 surcharge.
  glossary: {checked(x): '{x} is a checked bag', w(x): 'the weight of {x}', sur(x): 'the surcharge {x} incurs', bag: Ines's bag}
  premises:
  - {formula: forall x. checked(x) and w(x) > 23 kg -> sur(x) = £65, quote: Checked bags heavier than 23 kg incur a £65 surcharge}
  - {formula: checked(bag) and w(bag) = 26 kg, quote: Ines's checked bag came in at 26 kg}
  goal: sur(bag) = £65
  expect: {status: supported}
- id: travel-2
  evidence: {document: Saver fares are neither refundable nor transferable., record: Your ticket is a Saver fare.}
  question: Can I give it to my brother?
  answer: No, your ticket is not transferable.
  glossary: {saver(x): '{x} is a Saver fare', ref(x): '{x} is refundable', tr(x): '{x} is transferable', ticket: your ticket}
  premises:
  - {formula: forall x. saver(x) -> not ref(x) and not tr(x), quote: Saver fares are neither refundable nor transferable}
  - {formula: saver(ticket), quote: Your ticket is a Saver fare}
  goal: not tr(ticket)
  expect: {status: supported}
- id: travel-3
  evidence: {document: 'If your train is delayed by an hour or more, you get back half the fare.', record: The train was delayed by 75 minutes. The fare was £48.}
  question: What do I get back?
  answer: You get back £24.
  glossary: {delay: the time the train is delayed by, back: what you get back, fare: the fare}
  premises:
  - {formula: delay >= 1 h -> back = fare / 2, quote: 'If your train is delayed by an hour or more, you get back half the fare'}
  - {formula: delay = 75 minutes, quote: The train was delayed by 75 minutes}
  - {formula: fare = £48, quote: The fare was £48}
  steps:
  - {claim: delay >= 1 h, text: The train was delayed by at least an hour.}
  goal: back = £24
  expect: {status: supported}
- id: travel-4
  evidence: {document: Children aged 5 to 11 travelling alone must use the escort service., record: 'Milo, aged 9, is travelling alone.'}
  question: Does Milo need the escort?
  answer: Yes, Milo must use the escort service.
  glossary: {age(x): 'the age of {x}', alone(x): '{x} is travelling alone', escort(x): '{x} must use the escort service', milo: Milo}
  premises:
  - {formula: forall x. 5 <= age(x) <= 11 and alone(x) -> escort(x), quote: Children aged 5 to 11 travelling alone must use the escort service}
  - {formula: age(milo) = 9 and alone(milo), quote: 'Milo, aged 9, is travelling alone'}
  goal: escort(milo)
  expect: {status: supported}
- id: travel-5
  evidence: {document: 'Rooms are $110 per night, plus a one-off cleaning fee of $35.', record: The Abara family is staying four nights.}
  question: What is the room bill?
  answer: The bill comes to $475.
  glossary: {bill: the bill for the room, nights: the number of nights of the stay}
  premises:
  - {formula: bill = $110 * nights + $35, quote: 'Rooms are $110 per night, plus a one-off cleaning fee of $35'}
  - {formula: nights = 4, quote: The Abara family is staying four nights}
  goal: bill = $475
  expect: {status: supported}
- id: school-1
  evidence: {document: 'To sit the final, a student needs attendance of 80% or better.', record: Rhea's attendance is 72%.}
  question: Can Rhea sit the final?
  answer: No, Rhea cannot sit the final.
  glossary: {sit(x): '{x} can sit the final', att(x): 'the attendance of {x}', rhea: Rhea}
  premises:
  - {formula: forall x. sit(x) -> att(x) >= 80%, quote: 'To sit the final, a student needs attendance of 80% or better'}
  - {formula: att(rhea) = 72%, quote: Rhea's attendance is 72%}
  steps:
  - {claim: att(rhea) < 80%, text: Rhea's attendance is below 80%.}
  goal: not sit(rhea)
  expect: {status: supported}
- id: school-2
  evidence: {document: Coursework counts for 40% of the module mark and the exam for 60%., record: Jun scored 70 in coursework and 55 in the exam.}
  question: What is Jun's mark?
  answer: Jun's module mark is 61.
  glossary: {mark(x): 'the module mark of {x}', cw(x): 'the coursework score of {x}', ex(x): 'the exam score of {x}', jun: Jun}
  premises:
  - {formula: forall x. mark(x) = 40% * cw(x) + 60% * ex(x), quote: Coursework counts for 40% of the module mark and the exam for 60%}
  - {formula: cw(jun) = 70 and ex(jun) = 55, quote: Jun scored 70 in coursework and 55 in the exam}
  goal: mark(jun) = 61
  expect: {status: supported}
- id: school-3
  evidence: {document: No pupil may go on the trip without a signed consent form. Packed lunches are provided., record: Alfie doesn't have a signed consent form.}
  question: May Alfie go?
  answer: No, Alfie may not go on the trip.
  glossary: {form(x): '{x} has a signed consent form', go(x): '{x} may go on the trip', alfie: Alfie}
  premises:
  - {formula: forall x. not form(x) -> not go(x), quote: No pupil may go on the trip without a signed consent form}
  - {formula: not form(alfie), quote: Alfie doesn't have a signed consent form}
  goal: not go(alfie)
  expect: {status: supported}
- id: school-4
  evidence: {document: Pupils living more than 3 km from school qualify for a bus pass., record: Saskia is a pupil who lives 4.2 km from school.}
  question: Does she qualify?
  answer: Yes, Saskia qualifies for a bus pass.
  glossary: {pupil(x): '{x} is a pupil', dist(x): 'how far {x} lives from school', bus(x): '{x} qualifies for a bus pass', saskia: Saskia}
  premises:
  - {formula: forall x. pupil(x) and dist(x) > 3 km -> bus(x), quote: Pupils living more than 3 km from school qualify for a bus pass}
  - {formula: pupil(saskia) and dist(saskia) = 4.2 km, quote: Saskia is a pupil who lives 4.2 km from school}
  goal: bus(saskia)
  expect: {status: supported}
- id: school-5
  evidence: {document: Optics is open to students who have completed both Mechanics and Calculus., record: Teo completed Mechanics last autumn and completed Calculus in spring.}
  question: Can Teo enrol?
  answer: Yes, Optics is open to Teo.
  glossary: {'done(x, y)': '{x} has completed {y}', 'open(x, y)': '{x} is open to {y}', mechanics: Mechanics, calculus: Calculus, optics: Optics, teo: Teo}
  premises:
  - {formula: 'forall x. done(x, mechanics) and done(x, calculus) -> open(optics, x)', quote: Optics is open to students who have completed both Mechanics and Calculus}
  - {formula: 'done(teo, mechanics)', quote: Teo completed Mechanics last autumn}
  - {formula: 'done(teo, calculus)', quote: completed Calculus in spring}
  goal: open(optics, teo)
  expect: {status: supported}
- id: kitchen-1
  evidence: {document: Cooked rice that has stood out for longer than two hours must be thrown away., record: The pilaf is cooked rice. It has stood out for three hours.}
  question: Can we serve it?
  answer: The pilaf must be thrown away.
  glossary: {rice(x): '{x} is cooked rice', stood(x): 'the time {x} has stood out', bin(x): '{x} must be thrown away', pilaf: the pilaf}
  premises:
  - {formula: forall x. rice(x) and stood(x) > 2 h -> bin(x), quote: Cooked rice that has stood out for longer than two hours must be thrown away}
  - {formula: rice(pilaf), quote: The pilaf is cooked rice}
  - {formula: stood(pilaf) = 3 h, quote: It has stood out for three hours}
  goal: bin(pilaf)
  expect: {status: supported}
- id: kitchen-2
  evidence: {document: Allow 90 g of dried pasta per guest. Salt the water well., record: We have a dozen guests.}
  question: How much pasta?
  answer: Allow 1080 g of dried pasta.
  glossary: {pasta: the dried pasta to allow, guests: the number of guests}
  premises:
  - {formula: pasta = 90 g * guests, quote: Allow 90 g of dried pasta per guest}
  - {formula: guests = 12, quote: We have a dozen guests}
  goal: pasta = 1080 g
  expect: {status: supported}
- id: kitchen-3
  evidence: {document: Dishes containing sesame or peanuts carry a purple flag., record: The slaw contains sesame but no peanuts.}
  question: Is the slaw flagged?
  answer: Yes, the slaw carries a purple flag.
  glossary: {'cont(x, y)': '{x} contains {y}', flag(x): '{x} carries a purple flag', sesame: sesame, peanuts: peanuts, slaw: the slaw}
  premises:
  - {formula: 'forall x. cont(x, sesame) or cont(x, peanuts) -> flag(x)', quote: Dishes containing sesame or peanuts carry a purple flag}
  - {formula: 'cont(slaw, sesame) and not cont(slaw, peanuts)', quote: The slaw contains sesame but no peanuts}
  goal: flag(slaw)
  expect: {status: supported}
- id: kitchen-4
  evidence: {document: 'For parties of eight or more, a service charge of 12.5% of the bill is added.', record: The party numbered ten and the bill was £320.}
  question: What is the service charge?
  answer: The service charge is £40.
  glossary: {size: the number in the party, svc: the service charge, bill: the bill}
  premises:
  - {formula: size >= 8 -> svc = 12.5% * bill, quote: 'For parties of eight or more, a service charge of 12.5% of the bill is added'}
  - {formula: size = 10, quote: The party numbered ten}
  - {formula: bill = £320, quote: the bill was £320}
  goal: svc = £40
  expect: {status: supported}
- id: kitchen-5
  evidence: {document: Only trained staff may operate the slicer., record: Bo has not been trained; he started on Tuesday.}
  question: May Bo use the slicer?
  answer: No. Bo isn't trained, so he may not operate the slicer.
  glossary: {op(x): '{x} may operate the slicer', trained(x): '{x} is trained', bo: Bo}
  premises:
  - {formula: forall x. op(x) -> trained(x), quote: Only trained staff may operate the slicer}
  - {formula: not trained(bo), quote: Bo has not been trained}
  goal: not trained(bo) and not op(bo)
  expect: {status: supported}
- id: building-1
  evidence: {document: A permit is required for any fence taller than 2 m. Hedges are dealt with in Part C., record: The proposed fence is 2.4 m tall.}
  question: Is a permit required?
  answer: Yes, a permit is required for the proposed fence.
  glossary: {fence(x): '{x} is a fence', ht(x): 'how tall {x} is', permit(x): 'a permit is required for {x}', prop: the proposed fence}
  premises:
  - {formula: forall x. fence(x) and ht(x) > 2 m -> permit(x), quote: A permit is required for any fence taller than 2 m}
  - {formula: fence(prop) and ht(prop) = 2.4 m, quote: The proposed fence is 2.4 m tall}
  goal: permit(prop)
  expect: {status: supported}
- id: building-2
  evidence: {document: The Employer shall retain five per cent of each certified sum., record: 'The certified sum for May is £84,000.'}
  question: How much is retained?
  answer: The Employer retains £4,200 for May.
  glossary: {ret(x): 'what the Employer retains for {x}', cert(x): 'the certified sum for {x}', may: May}
  premises:
  - {formula: forall x. ret(x) = 5% * cert(x), quote: The Employer shall retain five per cent of each certified sum}
  - {formula: cert(may) = £84000, quote: 'The certified sum for May is £84,000'}
  goal: ret(may) = £4200
  expect: {status: supported}
- id: building-3
  evidence: {document: Concrete shall not be poured while it is raining or the ground is frozen., record: 'Site diary: ground frozen, skies clear.'}
  question: Can we pour?
  answer: No, concrete must not be poured.
  glossary: {rain: it is raining, frozen: the ground is frozen, pour: concrete may be poured}
  premises:
  - {formula: rain or frozen -> not pour, quote: Concrete shall not be poured while it is raining or the ground is frozen}
  - {formula: frozen, quote: ground frozen}
  goal: not pour
  expect: {status: supported}
- id: building-4
  evidence: {document: Every bedroom must have a smoke alarm., record: The attic is now a bedroom.}
  question: Does the attic need an alarm?
  answer: Yes, the attic must have a smoke alarm.
  glossary: {bed(x): '{x} is a bedroom', alarm(x): '{x} must have a smoke alarm', attic: the attic}
  premises:
  - {formula: forall x. bed(x) -> alarm(x), quote: Every bedroom must have a smoke alarm}
  - {formula: bed(attic), quote: The attic is now a bedroom}
  goal: alarm(attic)
  expect: {status: supported}
- id: building-5
  evidence: Completion was due on 3 March 2027. The works were completed on 17 March 2027. Damages are payable if the works are completed after the due date.
  question: Are damages payable?
  answer: Yes, damages are payable.
  glossary: {due: the date completion was due, done: the date the works were completed, dam: damages are payable}
  premises:
  - {formula: due = @2027-03-03, quote: Completion was due on 3 March 2027}
  - {formula: done = @2027-03-17, quote: The works were completed on 17 March 2027}
  - {formula: done > due -> dam, quote: Damages are payable if the works are completed after the due date}
  goal: dam
  expect: {status: supported}
- id: vet-1
  evidence: {document: Give 4 mg of Carvolan for each kg of body weight. Tablets are liver-flavoured., record: Rufus weighs 15 kg.}
  question: What dose?
  answer: Rufus should be given 60 mg of Carvolan.
  glossary: {dose(x): 'the Carvolan to give {x}', w(x): 'the body weight of {x}', rufus: Rufus}
  premises:
  - {formula: 'forall x. dose(x) = 4 [mg/kg] * w(x)', quote: Give 4 mg of Carvolan for each kg of body weight}
  - {formula: w(rufus) = 15 kg, quote: Rufus weighs 15 kg}
  goal: dose(rufus) = 60 mg
  expect: {status: supported}
- id: vet-2
  evidence: {document: This spot-on must never be used on cats., record: Mittens is a cat with fleas.}
  question: Can I use it on Mittens?
  answer: No, the spot-on must not be used on Mittens.
  glossary: {cat(x): '{x} is a cat', use(x): 'the spot-on may be used on {x}', mittens: Mittens}
  premises:
  - {formula: forall x. cat(x) -> not use(x), quote: This spot-on must never be used on cats}
  - {formula: cat(mittens), quote: Mittens is a cat}
  goal: not use(mittens)
  expect: {status: supported}
- id: vet-3
  evidence: {document: We board dogs provided they are microchipped and vaccinated., record: 'Nell is a dog. She''s microchipped, and she was vaccinated in May.'}
  question: Will you board Nell?
  answer: Yes, we will board Nell.
  glossary: {dog(x): '{x} is a dog', chip(x): '{x} is microchipped', vac(x): '{x} is vaccinated', board(x): 'we board {x}', nell: Nell}
  premises:
  - {formula: forall x. dog(x) and chip(x) and vac(x) -> board(x), quote: We board dogs provided they are microchipped and vaccinated}
  - {formula: dog(nell), quote: Nell is a dog}
  - {formula: chip(nell), quote: She's microchipped}
  - {formula: vac(nell), quote: she was vaccinated in May}
  goal: board(nell)
  expect: {status: supported}
- id: vet-4
  evidence: {document: Puppies younger than eight weeks cannot be rehomed., record: Pip is a six-week-old puppy.}
  question: Can Pip be rehomed?
  answer: No, Pip cannot be rehomed.
  glossary: {pup(x): '{x} is a puppy', age(x): 'the age of {x}', home(x): '{x} can be rehomed', pip: Pip}
  premises:
  - {formula: forall x. pup(x) and age(x) < 8 weeks -> not home(x), quote: Puppies younger than eight weeks cannot be rehomed}
  - {formula: pup(pip) and age(pip) = 6 weeks, quote: Pip is a six-week-old puppy}
  goal: not home(pip)
  expect: {status: supported}
- id: vet-5
  evidence: {document: Rabbits are usually discharged on the day of surgery., record: Thistle is a rabbit.}
  question: When does Thistle go home?
  answer: Thistle should be discharged on the day of surgery.
  glossary: {rabbit(x): '{x} is a rabbit', same(x): '{x} is discharged on the day of surgery', thistle: Thistle}
  premises:
  - {formula: default rabbit(X) => same(X), quote: Rabbits are usually discharged on the day of surgery}
  - {formula: rabbit(thistle), quote: Thistle is a rabbit}
  goal: same(thistle)
  expect: {status: supported}
- id: utility-1
  evidence: {document: Your bill is a standing charge of £18 plus £0.30 for every unit used., record: You used 210 units.}
  question: What is my bill?
  answer: Your bill is £81.
  glossary: {bill: your bill, units: the number of units used}
  premises:
  - {formula: bill = £18 + £0.30 * units, quote: Your bill is a standing charge of £18 plus £0.30 for every unit used}
  - {formula: units = 210, quote: You used 210 units}
  goal: bill = £81
  expect: {status: supported}
- id: utility-2
  evidence: {document: Households on the priority register are never disconnected in winter., record: The Dunne household is on the priority register.}
  question: Could they be cut off in winter?
  answer: No, the Dunne household is not disconnected in winter.
  glossary: {reg(x): '{x} is on the priority register', disc(x): '{x} is disconnected in winter', dunne: the Dunne household}
  premises:
  - {formula: forall x. reg(x) -> not disc(x), quote: Households on the priority register are never disconnected in winter}
  - {formula: reg(dunne), quote: The Dunne household is on the priority register}
  goal: not disc(dunne)
  expect: {status: supported}
- id: utility-3
  evidence: {document: 'Where an outage lasts beyond 12 hours, the customer is credited $75.', record: Tuesday's outage lasted 19 hours.}
  question: Is there a credit?
  answer: Yes, the customer is credited $75.
  glossary: {lasts: the time the outage lasts, credit: what the customer is credited}
  premises:
  - {formula: lasts > 12 h -> credit = $75, quote: 'Where an outage lasts beyond 12 hours, the customer is credited $75'}
  - {formula: lasts = 19 h, quote: Tuesday's outage lasted 19 hours}
  goal: credit = $75
  expect: {status: supported}
- id: utility-4
  evidence: The opening reading was 4,310 and the closing reading 4,585. Consumption is the closing reading minus the opening reading.
  question: What was consumption?
  answer: Consumption was 275.
  glossary: {op: the opening reading, cl: the closing reading, cons: consumption}
  premises:
  - {formula: op = 4310 and cl = 4585, quote: 'The opening reading was 4,310 and the closing reading 4,585'}
  - {formula: cons = cl - op, quote: Consumption is the closing reading minus the opening reading}
  goal: cons = 275
  expect: {status: supported}
- id: utility-5
  evidence: {document: 'An exit fee applies if, and only if, you leave during the fixed term.', record: You are not leaving during the fixed term.}
  question: Is there an exit fee?
  answer: No exit fee applies.
  glossary: {fee: an exit fee applies, leave: you leave during the fixed term}
  premises:
  - {formula: fee <-> leave, quote: 'An exit fee applies if, and only if, you leave during the fixed term'}
  - {formula: not leave, quote: You are not leaving during the fixed term}
  goal: not fee
  expect: {status: supported}
- id: sport-1
  evidence: {document: A player who collects five yellow cards misses the next match., record: Duarte has now collected five yellow cards.}
  question: Does he play next week?
  answer: Duarte misses the next match.
  glossary: {cards(x): 'the number of yellow cards {x} has collected', miss(x): '{x} misses the next match', duarte: Duarte}
  premises:
  - {formula: forall x. cards(x) >= 5 -> miss(x), quote: A player who collects five yellow cards misses the next match}
  - {formula: cards(duarte) = 5, quote: Duarte has now collected five yellow cards}
  goal: miss(duarte)
  expect: {status: supported}
- id: sport-2
  evidence: {document: Teams get three points for a win and one for a draw., record: Ashby have seven wins and four draws.}
  question: How many points?
  answer: Ashby have 25 points.
  glossary: {pts(x): 'the points of {x}', wins(x): 'the number of wins of {x}', draws(x): 'the number of draws of {x}', ashby: Ashby}
  premises:
  - {formula: forall x. pts(x) = 3 * wins(x) + draws(x), quote: Teams get three points for a win and one for a draw}
  - {formula: wins(ashby) = 7 and draws(ashby) = 4, quote: Ashby have seven wins and four draws}
  goal: pts(ashby) = 25
  expect: {status: supported}
- id: sport-3
  evidence: {document: Climbers must wear a helmet unless they are bouldering., record: Ylva is a climber and isn't bouldering today.}
  question: Does she need a helmet?
  answer: Yes, Ylva must wear a helmet.
  glossary: {cl(x): '{x} is a climber', bould(x): '{x} is bouldering', helmet(x): '{x} must wear a helmet', ylva: Ylva}
  premises:
  - {formula: forall x. cl(x) and not bould(x) -> helmet(x), quote: Climbers must wear a helmet unless they are bouldering}
  - {formula: cl(ylva), quote: Ylva is a climber}
  - {formula: not bould(ylva), quote: isn't bouldering today}
  goal: helmet(ylva)
  expect: {status: supported}
- id: sport-4
  evidence: {document: Lightweight rowers are those weighing no more than 72.5 kg., record: Anders weighed in at 74 kg.}
  question: Is Anders a lightweight?
  answer: No, Anders is not a lightweight rower.
  glossary: {light(x): '{x} is a lightweight rower', w(x): 'the weight of {x}', anders: Anders}
  premises:
  - {formula: forall x. light(x) <-> w(x) <= 72.5 kg, quote: Lightweight rowers are those weighing no more than 72.5 kg}
  - {formula: w(anders) = 74 kg, quote: Anders weighed in at 74 kg}
  goal: not light(anders)
  expect: {status: supported}
- id: sport-5
  evidence: Off-peak membership costs £22 a month; full membership is twice that.
  question: What is full membership?
  answer: Full membership costs £44 a month.
  glossary: {'off': the monthly cost of off-peak membership, full: the monthly cost of full membership}
  premises:
  - {formula: off = £22 and full = 2 * off, quote: Off-peak membership costs £22 a month; full membership is twice that}
  goal: full = £44
  expect: {status: supported}
- id: software-1
  evidence: {document: Accounts that have been inactive for 90 days or longer are archived., record: The kiosk account has been inactive for 131 days.}
  question: Is it archived?
  answer: Yes, the kiosk account is archived.
  glossary: {idle(x): 'the time {x} has been inactive', arch(x): '{x} is archived', kiosk: the kiosk account}
  premises:
  - {formula: forall x. idle(x) >= 90 days -> arch(x), quote: Accounts that have been inactive for 90 days or longer are archived}
  - {formula: idle(kiosk) = 131 days, quote: The kiosk account has been inactive for 131 days}
  goal: arch(kiosk)
  expect: {status: supported}
- id: software-2
  evidence: {document: Owners can do everything that editors can. Editors can publish pages., record: Wen is an editor.}
  question: Can Wen publish?
  answer: Yes, Wen can publish pages.
  glossary: {ed(x): '{x} is an editor', pub(x): '{x} can publish pages', wen: Wen}
  premises:
  - {formula: forall x. ed(x) -> pub(x), quote: Editors can publish pages}
  - {formula: ed(wen), quote: Wen is an editor}
  goal: pub(wen)
  expect: {status: supported}
- id: software-3
  evidence: {document: 'A release ships when:

      1. the build is green,

      2. the changelog is written, and

      3. no blocker is open.', record: The build is green. The changelog is written. No blocker is open.}
  question: Does it ship?
  answer: Yes, the release ships.
  glossary: {green: the build is green, log: the changelog is written, block: a blocker is open, ship: the release ships}
  premises:
  - {formula: green and log and not block -> ship, quote: 'A release ships when:

      1. the build is green,

      2. the changelog is written, and

      3. no blocker is open'}
  - {formula: green, quote: The build is green}
  - {formula: log, quote: The changelog is written}
  - {formula: not block, quote: No blocker is open}
  goal: ship
  expect: {status: supported}
- id: software-4
  evidence: Billing depends on Ledger. Ledger is down. A service is degraded whenever something it depends on is down.
  question: How is Billing?
  answer: Billing is degraded.
  glossary: {'dep(x, y)': '{x} depends on {y}', down(x): '{x} is down', deg(x): '{x} is degraded', billing: Billing, ledger: Ledger}
  premises:
  - {formula: 'dep(billing, ledger)', quote: Billing depends on Ledger}
  - {formula: down(ledger), quote: Ledger is down}
  - {formula: 'deg(X) :- dep(X, Y), down(Y)', quote: A service is degraded whenever something it depends on is down}
  goal: deg(billing)
  expect: {status: supported}
- id: software-5
  evidence: {document: The Studio plan includes 10 seats; each seat beyond those costs $9., record: The team has 14 seats.}
  question: What do the extra seats cost?
  answer: The extra seats cost $36.
  glossary: {inc: the seats the Studio plan includes, extra: the cost of the extra seats, seats: the seats the team has}
  premises:
  - {formula: inc = 10, quote: The Studio plan includes 10 seats}
  - {formula: extra = $9 * (seats - inc), quote: each seat beyond those costs $9}
  - {formula: seats = 14, quote: The team has 14 seats}
  goal: extra = $36
  expect: {status: supported}
- id: council-1
  evidence: {document: Residents who live alone get 25% off the full charge., record: 'Mabel is a resident and lives alone. The full charge is £1,600.'}
  question: What does Mabel pay?
  answer: Mabel pays £1,200.
  glossary: {res(x): '{x} is a resident', alone(x): '{x} lives alone', pays(x): 'what {x} pays', full: the full charge, mabel: Mabel}
  premises:
  - {formula: forall x. res(x) and alone(x) -> pays(x) = full * (1 - 25%), quote: Residents who live alone get 25% off the full charge}
  - {formula: res(mabel) and alone(mabel), quote: Mabel is a resident and lives alone}
  - {formula: full = £1600, quote: 'The full charge is £1,600'}
  goal: pays(mabel) = £1200
  expect: {status: supported}
- id: council-2
  evidence: {document: The meeting is quorate when at least seven councillors are present., record: Nine councillors were present; two sent apologies.}
  question: Was it quorate?
  answer: Yes, the meeting was quorate.
  glossary: {present: the number of councillors present, quorate: the meeting is quorate}
  premises:
  - {formula: present >= 7 -> quorate, quote: The meeting is quorate when at least seven councillors are present}
  - {formula: present = 9, quote: Nine councillors were present}
  goal: quorate
  expect: {status: supported}
- id: council-3
  evidence: {document: A member who has declared an interest shall not vote on the item., record: Councillor Pryce declared an interest.}
  question: May Pryce vote?
  answer: No, Councillor Pryce may not vote on the item.
  glossary: {decl(x): '{x} has declared an interest', vote(x): '{x} may vote on the item', pryce: Councillor Pryce}
  premises:
  - {formula: forall x. decl(x) -> not vote(x), quote: A member who has declared an interest shall not vote on the item}
  - {formula: decl(pryce), quote: Councillor Pryce declared an interest}
  goal: not vote(pryce)
  expect: {status: supported}
- id: council-4
  evidence: {document: 'We collect sofas, mattresses and fridges. Leave items at the kerb.', record: The item booked is a mattress.}
  question: Will you collect it?
  answer: Yes, we collect the item.
  glossary: {sofa(x): '{x} is a sofa', matt(x): '{x} is a mattress', fridge(x): '{x} is a fridge', coll(x): 'we collect {x}', item: the item booked}
  premises:
  - {formula: forall x. sofa(x) or matt(x) or fridge(x) -> coll(x), quote: 'We collect sofas, mattresses and fridges'}
  - {formula: matt(item), quote: The item booked is a mattress}
  goal: coll(item)
  expect: {status: supported}
- id: council-5
  evidence: {document: Objections received later than 30 June 2027 will not be considered., record: Mr Sato's objection was received on 2 July 2027.}
  question: Will it be considered?
  answer: No, Mr Sato's objection will not be considered.
  glossary: {rec(x): 'the date {x} was received', cons(x): '{x} will be considered', obj: Mr Sato's objection}
  premises:
  - {formula: forall x. rec(x) > @2027-06-30 -> not cons(x), quote: Objections received later than 30 June 2027 will not be considered}
  - {formula: rec(obj) = @2027-07-02, quote: Mr Sato's objection was received on 2 July 2027}
  goal: not cons(obj)
  expect: {status: supported}
- id: farm-1
  evidence: {document: Do not spray within 6 m of a watercourse., record: The headland is 4 m from a watercourse.}
  question: Can I spray the headland?
  answer: No, the headland must not be sprayed.
  glossary: {dist(x): 'the distance of {x} from a watercourse', spray(x): '{x} may be sprayed', head: the headland}
  premises:
  - {formula: forall x. dist(x) <= 6 m -> not spray(x), quote: Do not spray within 6 m of a watercourse}
  - {formula: dist(head) = 4 m, quote: The headland is 4 m from a watercourse}
  goal: not spray(head)
  expect: {status: supported}
- id: farm-2
  evidence: {document: Grain with moisture above 15% goes to the dryer; otherwise it goes straight into store., record: The wheat tested at 13.8% moisture.}
  question: Where does the wheat go?
  answer: The wheat goes straight into store.
  glossary: {moist(x): 'the moisture of {x}', dryer(x): '{x} goes to the dryer', store(x): '{x} goes straight into store', wheat: the wheat}
  premises:
  - {formula: forall x. (moist(x) > 15% -> dryer(x)) and (moist(x) <= 15% -> store(x)), quote: Grain with moisture above 15% goes to the dryer; otherwise it goes straight into store}
  - {formula: moist(wheat) = 13.8%, quote: The wheat tested at 13.8% moisture}
  goal: store(wheat)
  expect: {status: supported}
- id: farm-3
  evidence: {document: Pickers earn £4.50 a tray., record: Ilie filled 26 trays.}
  question: What did Ilie earn?
  answer: Ilie earned £117.
  glossary: {earn(x): 'what {x} earns', trays(x): 'the number of trays {x} filled', ilie: Ilie}
  premises:
  - {formula: forall x. earn(x) = £4.50 * trays(x), quote: Pickers earn £4.50 a tray}
  - {formula: trays(ilie) = 26, quote: Ilie filled 26 trays}
  goal: earn(ilie) = £117
  expect: {status: supported}
- id: farm-4
  evidence: {document: Milk from a cow on antibiotics is withheld from the tank., record: Buttercup is on antibiotics for mastitis.}
  question: What about her milk?
  answer: Buttercup's milk is withheld from the tank.
  glossary: {ab(x): '{x} is on antibiotics', held(x): 'milk from {x} is withheld from the tank', buttercup: Buttercup}
  premises:
  - {formula: forall x. ab(x) -> held(x), quote: Milk from a cow on antibiotics is withheld from the tank}
  - {formula: ab(buttercup), quote: Buttercup is on antibiotics for mastitis}
  goal: held(buttercup)
  expect: {status: supported}
- id: farm-5
  evidence: The flock numbered 340 in spring. Since then 45 have been sold and 12 bought.
  question: What is the spring flock less sales plus purchases?
  answer: The spring flock, less those sold, plus those bought, is 307.
  glossary: {spring: the number of the flock in spring, sold: the number sold, bought: the number bought}
  premises:
  - {formula: spring = 340, quote: The flock numbered 340 in spring}
  - {formula: sold = 45 and bought = 12, quote: Since then 45 have been sold and 12 bought}
  goal: spring - sold + bought = 307
  expect: {status: supported}
- id: publishing-1
  evidence: {document: The Author shall receive a royalty of 10% of net receipts., record: 'Net receipts for the period were $23,500.'}
  question: What is the royalty?
  answer: The royalty is $2,350.
  glossary: {roy: the royalty the Author receives, net: net receipts}
  premises:
  - {formula: roy = 10% * net, quote: The Author shall receive a royalty of 10% of net receipts}
  - {formula: net = $23500, quote: 'Net receipts for the period were $23,500'}
  goal: roy = $2350
  expect: {status: supported}
- id: publishing-2
  evidence: {document: 'In the event that the Work goes out of print, all rights revert to the Author.', record: The Work went out of print last year.}
  question: Who has the rights?
  answer: All rights revert to the Author.
  glossary: {oop: the Work goes out of print, revert: all rights revert to the Author}
  premises:
  - {formula: oop -> revert, quote: 'In the event that the Work goes out of print, all rights revert to the Author'}
  - {formula: oop, quote: The Work went out of print last year}
  goal: revert
  expect: {status: supported}
- id: publishing-3
  evidence: {document: 'Stories must not exceed 5,000 words if they are to be accepted.', record: 'Lanternfish runs to 6,200 words.'}
  question: Can it be accepted?
  answer: No, Lanternfish cannot be accepted.
  glossary: {acc(x): '{x} can be accepted', words(x): 'the number of words in {x}', lanternfish: Lanternfish}
  premises:
  - {formula: forall x. acc(x) -> words(x) <= 5000, quote: 'Stories must not exceed 5,000 words if they are to be accepted'}
  - {formula: words(lanternfish) = 6200, quote: 'Lanternfish runs to 6,200 words'}
  goal: not acc(lanternfish)
  expect: {status: supported}
- id: publishing-4
  evidence: {document: Reviewers may not assess a paper written by a colleague., record: Okoro is a reviewer. The tides paper was written by a colleague of Okoro.}
  question: May Okoro assess it?
  answer: No, Okoro may not assess the tides paper.
  glossary: {rev(x): '{x} is a reviewer', 'coll(x, y)': '{y} was written by a colleague of {x}', 'assess(x, y)': '{x} may assess {y}', tides: the tides paper, okoro: Okoro}
  premises:
  - {formula: 'forall x, y. rev(x) and coll(x, y) -> not assess(x, y)', quote: Reviewers may not assess a paper written by a colleague}
  - {formula: rev(okoro), quote: Okoro is a reviewer}
  - {formula: 'coll(okoro, tides)', quote: The tides paper was written by a colleague of Okoro}
  goal: not assess(okoro, tides)
  expect: {status: supported}
- id: publishing-5
  evidence: The cover photograph was taken either by Lund or by Achterberg. Lund did not take it.
  question: Who took it?
  answer: Achterberg took the cover photograph.
  glossary: {took(x): '{x} took the cover photograph', lund: Lund, achterberg: Achterberg}
  premises:
  - {formula: took(lund) or took(achterberg), quote: The cover photograph was taken either by Lund or by Achterberg}
  - {formula: not took(lund), quote: Lund did not take it}
  goal: took(achterberg)
  expect: {status: supported}
