# Blind cases for Proofweave. Model-written and model-labelled; all names and rules are invented.
- id: bank-1
  evidence: {document: 'Withdrawals abroad attract a fee of 2% of the amount, with a minimum of $3. Rates are updated daily.', record: Lucan withdrew $90 abroad.}
  question: What fee does he pay?
  answer: The fee is $3.
  glossary: {fee: the fee for the withdrawal abroad, amt: the amount withdrawn abroad}
  premises:
  - {formula: 'fee = max(2% * amt, $3)', quote: 'Withdrawals abroad attract a fee of 2% of the amount, with a minimum of $3'}
  - {formula: amt = $90, quote: Lucan withdrew $90 abroad}
  goal: fee = $3
  expect: {status: supported}
- id: bank-2
  evidence: {document: 'We waive the monthly charge for customers whose balance stays at or above $1,500.', record: 'Perrin is a customer and his balance stayed at $2,100.'}
  question: Is the charge waived?
  answer: Yes, the monthly charge is waived for Perrin.
  glossary: {cust(x): '{x} is a customer', bal(x): 'the balance of {x}', waived(x): 'the monthly charge is waived for {x}', perrin: Perrin}
  premises:
  - {formula: forall x. cust(x) and bal(x) >= $1500 -> waived(x), quote: 'We waive the monthly charge for customers whose balance stays at or above $1,500'}
  - {formula: cust(perrin), quote: Perrin is a customer}
  - {formula: bal(perrin) = $2100, quote: 'his balance stayed at $2,100'}
  steps:
  - {claim: bal(perrin) >= $1500, text: 'His balance is at least $1,500.'}
  goal: waived(perrin)
  expect: {status: supported}
- id: bank-3
  evidence: {document: A joint account cannot be closed until both holders have signed., record: The Ferrand account is a joint account. It is not the case that both holders have signed.}
  question: Can it be closed?
  answer: No, the Ferrand account cannot be closed.
  glossary: {joint(x): '{x} is a joint account', signed(x): 'both holders of {x} have signed', close(x): '{x} can be closed', acct: the Ferrand account}
  premises:
  - {formula: forall x. joint(x) and not signed(x) -> not close(x), quote: A joint account cannot be closed until both holders have signed}
  - {formula: joint(acct), quote: The Ferrand account is a joint account}
  - {formula: not signed(acct), quote: It is not the case that both holders have signed}
  goal: not close(acct)
  expect: {status: supported}
- id: bank-4
  evidence: {document: You may borrow up to four times your annual income., record: 'Your annual income is £38,000.'}
  question: What is the most I can borrow?
  answer: The most you may borrow is £152,000.
  glossary: {most: the most you may borrow, inc: your annual income}
  premises:
  - {formula: most = 4 * inc, quote: You may borrow up to four times your annual income}
  - {formula: inc = £38000, quote: 'Your annual income is £38,000'}
  goal: most = £152000
  expect: {status: supported}
- id: bank-5
  evidence: {document: Cards reported lost or stolen are blocked immediately. A new one takes about a week., record: Odette's card was reported stolen on Sunday night.}
  question: Is it blocked?
  answer: Yes. Her card was reported stolen, so it is blocked.
  glossary: {lost(x): '{x} is reported lost', stolen(x): '{x} is reported stolen', blocked(x): '{x} is blocked', card: Odette's card}
  premises:
  - {formula: forall x. lost(x) or stolen(x) -> blocked(x), quote: Cards reported lost or stolen are blocked immediately}
  - {formula: stolen(card), quote: Odette's card was reported stolen}
  goal: stolen(card) and blocked(card)
  expect: {status: supported}
- id: dental-1
  evidence: {document: Patients taking anticoagulants need a blood test ahead of an extraction., record: Mr Vasquez takes anticoagulants. He is otherwise well.}
  question: Does he need a test?
  answer: Yes, Mr Vasquez needs a blood test ahead of an extraction.
  glossary: {ac(x): '{x} takes anticoagulants', test(x): '{x} needs a blood test ahead of an extraction', vasquez: Mr Vasquez}
  premises:
  - {formula: forall x. ac(x) -> test(x), quote: Patients taking anticoagulants need a blood test ahead of an extraction}
  - {formula: ac(vasquez), quote: Mr Vasquez takes anticoagulants}
  goal: test(vasquez)
  expect: {status: supported}
- id: dental-2
  evidence: {document: Each cartridge holds 36 mg of anaesthetic. The total given must stay below 300 mg., record: Three cartridges were given.}
  question: How much was given?
  answer: The total given was 108 mg.
  glossary: {total: the total anaesthetic given, n: the number of cartridges given}
  premises:
  - {formula: total = 36 mg * n, quote: Each cartridge holds 36 mg of anaesthetic}
  - {formula: n = 3, quote: Three cartridges were given}
  goal: total = 108 mg
  expect: {status: supported}
- id: dental-3
  evidence: {document: Whitening is not offered to under-18s., record: Kiran turned 16 in April.}
  question: Can Kiran have whitening?
  answer: No, whitening is not offered to Kiran, who is under 18.
  glossary: {age(x): 'the age of {x}', wh(x): 'whitening is offered to {x}', kiran: Kiran}
  premises:
  - {formula: forall x. age(x) < 18 -> not wh(x), quote: Whitening is not offered to under-18s}
  - {formula: age(kiran) = 16, quote: Kiran turned 16 in April}
  goal: age(kiran) < 18 and not wh(kiran)
  expect: {status: supported}
- id: dental-4
  evidence: {document: Cancel with less than 24 hours' notice and you will be charged £40., record: Maud cancelled with 5 hours' notice.}
  question: What is Maud charged?
  answer: Maud is charged £40.
  glossary: {notice(x): 'the notice with which {x} cancels', ch(x): 'what {x} is charged', maud: Maud}
  premises:
  - {formula: forall x. notice(x) < 24 h -> ch(x) = £40, quote: Cancel with less than 24 hours' notice and you will be charged £40}
  - {formula: notice(maud) = 5 h, quote: Maud cancelled with 5 hours' notice}
  goal: ch(maud) = £40
  expect: {status: supported}
- id: dental-5
  evidence: {document: Refer to the hygienist where gums bleed or pockets measure 4 mm or deeper., record: 'Exam of Ottavia: no gum bleeding; pockets 5 mm.'}
  question: Should she be referred?
  answer: Yes, Ottavia should be referred to the hygienist.
  glossary: {bleed(x): 'the gums of {x} bleed', pocket(x): 'the depth the pockets of {x} measure', refer(x): '{x} is to be referred to the hygienist', ottavia: Ottavia}
  premises:
  - {formula: forall x. bleed(x) or pocket(x) >= 4 mm -> refer(x), quote: Refer to the hygienist where gums bleed or pockets measure 4 mm or deeper}
  - {formula: not bleed(ottavia), quote: no gum bleeding}
  - {formula: pocket(ottavia) = 5 mm, quote: pockets 5 mm}
  goal: refer(ottavia)
  expect: {status: supported}
- id: carhire-1
  evidence: {document: 'The first 200 km are included, and each further kilometre is billed at $0.40.', record: You drove 350 km.}
  question: What is billed for distance?
  answer: You are billed $60 for distance.
  glossary: {billed: what is billed for distance, driven: the distance you drove}
  premises:
  - {formula: 'billed = $0.40 * max(value(driven, [km]) - 200, 0)', quote: 'The first 200 km are included, and each further kilometre is billed at $0.40'}
  - {formula: driven = 350 km, quote: You drove 350 km}
  goal: billed = $60
  expect: {status: supported}
- id: carhire-2
  evidence: {document: Hirers must have held a licence for a minimum of two years., record: Stellan has held his licence for 14 months.}
  question: Can he be a hirer?
  answer: No, Stellan cannot be a hirer.
  glossary: {hirer(x): '{x} is a hirer', held(x): 'the time {x} has held a licence', stellan: Stellan}
  premises:
  - {formula: forall x. hirer(x) -> held(x) >= 2 years, quote: Hirers must have held a licence for a minimum of two years}
  - {formula: held(stellan) = 14 months, quote: Stellan has held his licence for 14 months}
  goal: not hirer(stellan)
  expect: {status: supported}
- id: carhire-3
  evidence: {document: Vehicles not returned with a full tank are subject to a refuelling charge., record: The hatchback was not returned with a full tank.}
  question: Is there a charge?
  answer: Yes, the hatchback is subject to a refuelling charge.
  glossary: {full(x): '{x} is returned with a full tank', refuel(x): '{x} is subject to a refuelling charge', hb: the hatchback}
  premises:
  - {formula: forall x. not full(x) -> refuel(x), quote: Vehicles not returned with a full tank are subject to a refuelling charge}
  - {formula: not full(hb), quote: The hatchback was not returned with a full tank}
  goal: refuel(hb)
  expect: {status: supported}
- id: carhire-4
  evidence: {document: Under no circumstances may a convertible be taken on unpaved roads., record: Your car is a convertible.}
  question: Can I drive the gravel pass?
  answer: Your car may not be taken on unpaved roads.
  glossary: {conv(x): '{x} is a convertible', unp(x): '{x} may be taken on unpaved roads', car: your car}
  premises:
  - {formula: forall x. conv(x) -> not unp(x), quote: Under no circumstances may a convertible be taken on unpaved roads}
  - {formula: conv(car), quote: Your car is a convertible}
  goal: not unp(car)
  expect: {status: supported}
- id: carhire-5
  evidence: A child seat is $7 a day and a roof box $11 a day.
  question: What do the two cost per day?
  answer: Together the child seat and the roof box cost $18 a day.
  glossary: {seat: the cost of a child seat a day, box: the cost of a roof box a day}
  premises:
  - {formula: seat = $7 and box = $11, quote: A child seat is $7 a day and a roof box $11 a day}
  goal: seat + box = $18
  expect: {status: supported}
- id: laboratory-1
  evidence: {document: Flammable solvents belong in the yellow cabinet. Keep its doors shut., record: Acetone is a flammable solvent.}
  question: Where does acetone go?
  answer: Acetone belongs in the yellow cabinet.
  glossary: {flam(x): '{x} is flammable', solv(x): '{x} is a solvent', yellow(x): '{x} belongs in the yellow cabinet', acetone: Acetone}
  premises:
  - {formula: forall x. flam(x) and solv(x) -> yellow(x), quote: Flammable solvents belong in the yellow cabinet}
  - {formula: flam(acetone) and solv(acetone), quote: Acetone is a flammable solvent}
  goal: yellow(acetone)
  expect: {status: supported}
- id: laboratory-2
  evidence: {document: A run is valid only if the control reads between 95 and 105., record: Today's control read 109.}
  question: Is the run valid?
  answer: No, the run is not valid.
  glossary: {valid: the run is valid, ctl: what the control reads}
  premises:
  - {formula: valid -> 95 <= ctl <= 105, quote: A run is valid only if the control reads between 95 and 105}
  - {formula: ctl = 109, quote: Today's control read 109}
  steps:
  - {claim: ctl > 105, text: The control read above 105.}
  goal: not valid
  expect: {status: supported}
- id: laboratory-3
  evidence: {document: 'Samples that are unlabelled, leaking or clotted will be rejected.', record: The morning sample was clotted on arrival.}
  question: Will it be processed?
  answer: The morning sample will be rejected.
  glossary: {lab(x): '{x} is labelled', leak(x): '{x} is leaking', clot(x): '{x} is clotted', rej(x): '{x} will be rejected', ms: the morning sample}
  premises:
  - {formula: forall x. not lab(x) or leak(x) or clot(x) -> rej(x), quote: 'Samples that are unlabelled, leaking or clotted will be rejected'}
  - {formula: clot(ms), quote: The morning sample was clotted}
  goal: rej(ms)
  expect: {status: supported}
- id: laboratory-4
  evidence: The empty crucible weighed 21.4 g. With the residue it weighed 23.9 g. The residue's mass is the difference between the two.
  question: What is the residue's mass?
  answer: The residue's mass is 2.5 g.
  glossary: {empty: the weight of the empty crucible, filled: the weight of the crucible with the residue, mass: the residue's mass}
  premises:
  - {formula: empty = 21.4 g, quote: The empty crucible weighed 21.4 g}
  - {formula: filled = 23.9 g, quote: With the residue it weighed 23.9 g}
  - {formula: mass = filled - empty, quote: The residue's mass is the difference between the two}
  goal: mass = 2.5 g
  expect: {status: supported}
- id: laboratory-5
  evidence: {document: Nobody enters the laser room without goggles., record: Dr Imre entered the laser room at nine.}
  question: Did Dr Imre have goggles?
  answer: Yes, Dr Imre had goggles.
  glossary: {ent(x): '{x} enters the laser room', gog(x): '{x} has goggles', imre: Dr Imre}
  premises:
  - {formula: forall x. ent(x) -> gog(x), quote: Nobody enters the laser room without goggles}
  - {formula: ent(imre), quote: Dr Imre entered the laser room}
  goal: gog(imre)
  expect: {status: supported}
- id: postal-1
  evidence: {document: Anything thicker than 25 mm is priced as a parcel., record: The photo album is 40 mm thick.}
  question: Letter or parcel?
  answer: The photo album is priced as a parcel.
  glossary: {th(x): 'how thick {x} is', parcel(x): '{x} is priced as a parcel', album: the photo album}
  premises:
  - {formula: forall x. th(x) > 25 mm -> parcel(x), quote: Anything thicker than 25 mm is priced as a parcel}
  - {formula: th(album) = 40 mm, quote: The photo album is 40 mm thick}
  goal: parcel(album)
  expect: {status: supported}
- id: postal-2
  evidence: {document: 'Compensation is the value of the contents or £50, whichever is lower.', record: The contents were worth £130.}
  question: What compensation is due?
  answer: Compensation is £50.
  glossary: {comp: the compensation, val: the value of the contents}
  premises:
  - {formula: 'comp = min(val, £50)', quote: 'Compensation is the value of the contents or £50, whichever is lower'}
  - {formula: val = £130, quote: The contents were worth £130}
  goal: comp = £50
  expect: {status: supported}
- id: postal-3
  evidence: {document: Perfume and aerosols can't be sent by air., record: The present is perfume.}
  question: Can it go by air?
  answer: No, the present can't be sent by air.
  glossary: {perf(x): '{x} is perfume', aero(x): '{x} is an aerosol', air(x): '{x} can be sent by air', present: the present}
  premises:
  - {formula: forall x. perf(x) or aero(x) -> not air(x), quote: Perfume and aerosols can't be sent by air}
  - {formula: perf(present), quote: The present is perfume}
  goal: not air(present)
  expect: {status: supported}
- id: postal-4
  evidence: {document: 'After two or more failed delivery attempts, an item is returned to its sender.', record: There have been three failed delivery attempts for the hamper.}
  question: What happens to it?
  answer: The hamper is returned to its sender.
  glossary: {att(x): 'the number of failed delivery attempts for {x}', ret(x): '{x} is returned to its sender', hamper: the hamper}
  premises:
  - {formula: forall x. att(x) >= 2 -> ret(x), quote: 'After two or more failed delivery attempts, an item is returned to its sender'}
  - {formula: att(hamper) = 3, quote: There have been three failed delivery attempts for the hamper}
  goal: ret(hamper)
  expect: {status: supported}
- id: postal-5
  evidence: {document: Cards posted on or before 18 December 2026 arrive in time for Christmas., record: Gran's card was posted on 15 December 2026.}
  question: Will it arrive in time?
  answer: Yes, Gran's card will arrive in time for Christmas.
  glossary: {posted(x): 'the date {x} was posted', arr(x): '{x} arrives in time for Christmas', card: Gran's card}
  premises:
  - {formula: forall x. posted(x) <= @2026-12-18 -> arr(x), quote: Cards posted on or before 18 December 2026 arrive in time for Christmas}
  - {formula: posted(card) = @2026-12-15, quote: Gran's card was posted on 15 December 2026}
  goal: arr(card)
  expect: {status: supported}
- id: childcare-1
  evidence: {document: We keep one adult for every four toddlers., record: Twenty toddlers are booked in on Monday.}
  question: How many adults?
  answer: We need 5 adults.
  glossary: {adults: the number of adults, toddlers: the number of toddlers booked in}
  premises:
  - {formula: adults = toddlers / 4, quote: We keep one adult for every four toddlers}
  - {formula: toddlers = 20, quote: Twenty toddlers are booked in on Monday}
  goal: adults = 5
  expect: {status: supported}
- id: childcare-2
  evidence: {document: A child will be handed over only to a named collector., record: Uncle Piers is not a named collector.}
  question: Can he pick her up?
  answer: No, a child will not be handed over to Uncle Piers.
  glossary: {hand(x): 'a child will be handed over to {x}', named(x): '{x} is a named collector', piers: Uncle Piers}
  premises:
  - {formula: forall x. hand(x) -> named(x), quote: A child will be handed over only to a named collector}
  - {formula: not named(piers), quote: Uncle Piers is not a named collector}
  goal: not hand(piers)
  expect: {status: supported}
- id: childcare-3
  evidence: {document: Second children get a fifth off the weekly fee. The weekly fee is £250., record: Elodie is a second child.}
  question: What is Elodie's discount?
  answer: Elodie gets £50 off.
  glossary: {second(x): '{x} is a second child', off(x): 'what {x} gets off', fee: the weekly fee, elodie: Elodie}
  premises:
  - {formula: forall x. second(x) -> off(x) = fee / 5, quote: Second children get a fifth off the weekly fee}
  - {formula: fee = £250, quote: The weekly fee is £250}
  - {formula: second(elodie), quote: Elodie is a second child}
  goal: off(elodie) = £50
  expect: {status: supported}
- id: childcare-4
  evidence: {document: Please keep your child at home if he or she has vomited in the past 48 hours., record: Jonty vomited 10 hours ago.}
  question: Can he come in?
  answer: Please keep Jonty at home.
  glossary: {since(x): 'the time since {x} vomited', home(x): '{x} is to be kept at home', jonty: Jonty}
  premises:
  - {formula: forall x. since(x) <= 48 h -> home(x), quote: Please keep your child at home if he or she has vomited in the past 48 hours}
  - {formula: since(jonty) = 10 h, quote: Jonty vomited 10 hours ago}
  goal: home(jonty)
  expect: {status: supported}
- id: childcare-5
  evidence: {document: 'Medicines

      Staff will give a medicine when:

      • it has been prescribed

      • it is in its original box

      • a parent has signed the form

      Sun cream is covered separately.', record: The syrup has been prescribed and is in its original box. A parent has signed the form.}
  question: Will staff give it?
  answer: Yes, staff will give the syrup.
  glossary: {rx(x): '{x} has been prescribed', box(x): '{x} is in its original box', form: a parent has signed the form, give(x): 'staff will give {x}', syrup: the syrup}
  premises:
  - {formula: forall x. rx(x) and box(x) and form -> give(x), quote: 'Staff will give a medicine when:

      • it has been prescribed

      • it is in its original box

      • a parent has signed the form'}
  - {formula: rx(syrup) and box(syrup), quote: The syrup has been prescribed and is in its original box}
  - {formula: form, quote: A parent has signed the form}
  goal: give(syrup)
  expect: {status: supported}
- id: marina-1
  evidence: {document: Berthing is charged at £30 per metre of length., record: Kittiwake is 11 metres in length.}
  question: What is the charge?
  answer: The berthing charge for Kittiwake is £330.
  glossary: {ch(x): 'the berthing charge for {x}', metres(x): 'the length of {x} in metres', kittiwake: Kittiwake}
  premises:
  - {formula: forall x. ch(x) = £30 * metres(x), quote: Berthing is charged at £30 per metre of length}
  - {formula: metres(kittiwake) = 11, quote: Kittiwake is 11 metres in length}
  goal: ch(kittiwake) = £330
  expect: {status: supported}
- id: marina-2
  evidence: {document: Craft under power give way to craft under sail., record: 'Marlin is under power, and Sprite is under sail.'}
  question: Who gives way?
  answer: Marlin gives way to Sprite.
  glossary: {power(x): '{x} is under power', sail(x): '{x} is under sail', 'gw(x, y)': '{x} gives way to {y}', marlin: Marlin, sprite: Sprite}
  premises:
  - {formula: 'forall x, y. power(x) and sail(y) -> gw(x, y)', quote: Craft under power give way to craft under sail}
  - {formula: power(marlin), quote: Marlin is under power}
  - {formula: sail(sprite), quote: Sprite is under sail}
  goal: gw(marlin, sprite)
  expect: {status: supported}
- id: marina-3
  evidence: {document: The slipway stays open unless the red flag is flying., record: The red flag is not flying today.}
  question: Is it open?
  answer: Yes, the slipway is open.
  glossary: {flag: the red flag is flying, open: the slipway is open}
  premises:
  - {formula: not flag -> open, quote: The slipway stays open unless the red flag is flying}
  - {formula: not flag, quote: The red flag is not flying}
  goal: open
  expect: {status: supported}
- id: marina-4
  evidence: {document: Clearance is the depth of water less the boat's draught., record: The depth of water is 3.2 m. The boat's draught is 1.9 m.}
  question: What is the clearance?
  answer: The clearance is 1.3 m.
  glossary: {cl: the clearance, depth: the depth of water, dr: the boat's draught}
  premises:
  - {formula: cl = depth - dr, quote: Clearance is the depth of water less the boat's draught}
  - {formula: depth = 3.2 m, quote: The depth of water is 3.2 m}
  - {formula: dr = 1.9 m, quote: The boat's draught is 1.9 m}
  steps:
  - {claim: cl = 3.2 m - 1.9 m = 1.3 m, text: 'The clearance is 3.2 m less 1.9 m, or 1.3 m.'}
  goal: cl = 1.3 m
  expect: {status: supported}
- id: marina-5
  evidence: {document: Visiting yachts generally moor on the outer pontoon., record: Albatross is a visiting yacht.}
  question: Where will she moor?
  answer: Albatross should moor on the outer pontoon.
  glossary: {vy(x): '{x} is a visiting yacht', outer(x): '{x} moors on the outer pontoon', albatross: Albatross}
  premises:
  - {formula: default vy(X) => outer(X), quote: Visiting yachts generally moor on the outer pontoon}
  - {formula: vy(albatross), quote: Albatross is a visiting yacht}
  goal: outer(albatross)
  expect: {status: supported}
- id: theatre-1
  evidence: {document: Latecomers will not be seated until the interval. Please silence phones., record: Mr Brandt is a latecomer.}
  question: Can he go straight in?
  answer: No, Mr Brandt will not be seated until the interval.
  glossary: {late(x): '{x} is a latecomer', seated(x): '{x} will be seated before the interval', brandt: Mr Brandt}
  premises:
  - {formula: forall x. late(x) -> not seated(x), quote: Latecomers will not be seated until the interval}
  - {formula: late(brandt), quote: Mr Brandt is a latecomer}
  goal: not seated(brandt)
  expect: {status: supported}
- id: theatre-2
  evidence: {document: 'Where the lead is ill, the understudy goes on. An understudy who goes on is paid a £120 supplement.', record: The lead is ill tonight.}
  question: What is the understudy paid?
  answer: The understudy goes on and is paid a £120 supplement.
  glossary: {ill: the lead is ill, 'on': the understudy goes on, supp: the supplement the understudy is paid}
  premises:
  - {formula: ill -> on, quote: 'Where the lead is ill, the understudy goes on'}
  - {formula: on -> supp = £120, quote: An understudy who goes on is paid a £120 supplement}
  - {formula: ill, quote: The lead is ill}
  steps:
  - {claim: 'on', text: The understudy goes on.}
  goal: on and supp = £120
  expect: {status: supported}
- id: theatre-3
  evidence: The house has 420 seats, of which 35 are held back for press. The remainder go on sale.
  question: How many go on sale?
  answer: 385 seats go on sale.
  glossary: {seats: the seats the house has, held: the seats held back for press, sale: the seats that go on sale}
  premises:
  - {formula: seats = 420, quote: The house has 420 seats}
  - {formula: held = 35, quote: 35 are held back for press}
  - {formula: sale = seats - held, quote: The remainder go on sale}
  goal: sale = 385
  expect: {status: supported}
- id: theatre-4
  evidence: {document: 'Concessions are available to students, jobseekers and the over-60s.', record: Winifred is 67.}
  question: Does she get a concession?
  answer: Yes, concessions are available to Winifred.
  glossary: {stu(x): '{x} is a student', job(x): '{x} is a jobseeker', age(x): 'the age of {x}', conc(x): 'concessions are available to {x}', winifred: Winifred}
  premises:
  - {formula: forall x. stu(x) or job(x) or age(x) > 60 -> conc(x), quote: 'Concessions are available to students, jobseekers and the over-60s'}
  - {formula: age(winifred) = 67, quote: Winifred is 67}
  goal: conc(winifred)
  expect: {status: supported}
- id: theatre-5
  evidence: Not every matinee is captioned. Check the listings for details.
  question: Are all matinees captioned?
  answer: No, some matinees are not captioned.
  glossary: {mat(x): '{x} is a matinee', cap(x): '{x} is captioned'}
  premises:
  - {formula: not (forall x. mat(x) -> cap(x)), quote: Not every matinee is captioned}
  goal: exists x. mat(x) and not cap(x)
  expect: {status: supported}
- id: factory-1
  evidence: {document: Shafts whose diameter falls outside 19.9 to 20.1 mm are scrapped., record: The test shaft has a diameter of 20.3 mm.}
  question: Is it scrapped?
  answer: Yes, the test shaft is scrapped.
  glossary: {dia(x): 'the diameter of {x}', scrap(x): '{x} is scrapped', ts: the test shaft}
  premises:
  - {formula: forall x. dia(x) < 19.9 mm or dia(x) > 20.1 mm -> scrap(x), quote: Shafts whose diameter falls outside 19.9 to 20.1 mm are scrapped}
  - {formula: dia(ts) = 20.3 mm, quote: The test shaft has a diameter of 20.3 mm}
  goal: scrap(ts)
  expect: {status: supported}
- id: factory-2
  evidence: {document: The press will not cycle with the guard open., record: The guard is open.}
  question: Will it cycle?
  answer: No, the press will not cycle, because the guard is open.
  glossary: {guard: the guard is open, cycle: the press will cycle}
  premises:
  - {formula: guard -> not cycle, quote: The press will not cycle with the guard open}
  - {formula: guard, quote: The guard is open}
  goal: guard and not cycle
  expect: {status: supported}
- id: factory-3
  evidence: {document: Overtime is paid at one and a half times the basic rate., record: Dariusz's basic rate is £16.}
  question: What is his overtime rate?
  answer: Dariusz's overtime is paid at £24.
  glossary: {ot(x): 'the rate at which the overtime of {x} is paid', basic(x): 'the basic rate of {x}', dariusz: Dariusz}
  premises:
  - {formula: forall x. ot(x) = 1.5 * basic(x), quote: Overtime is paid at one and a half times the basic rate}
  - {formula: basic(dariusz) = £16, quote: Dariusz's basic rate is £16}
  goal: ot(dariusz) = £24
  expect: {status: supported}
- id: factory-4
  evidence: {document: A batch passes so long as no more than 2% of its units are defective., record: This batch has 500 units. Six were defective.}
  question: Does it pass?
  answer: Yes, the batch passes.
  glossary: {bad: the number of defective units, units: the number of units in the batch, pass: the batch passes}
  premises:
  - {formula: bad <= 2% * units -> pass, quote: A batch passes so long as no more than 2% of its units are defective}
  - {formula: units = 500, quote: This batch has 500 units}
  - {formula: bad = 6, quote: Six were defective}
  goal: pass
  expect: {status: supported}
- id: factory-5
  evidence: {document: Loads of 25 kg and upwards call for a two-person lift., record: The motor is a load of 31 kg.}
  question: Can I lift it alone?
  answer: The motor calls for a two-person lift.
  glossary: {load(x): 'the load of {x}', lift(x): '{x} calls for a two-person lift', motor: the motor}
  premises:
  - {formula: forall x. load(x) >= 25 kg -> lift(x), quote: Loads of 25 kg and upwards call for a two-person lift}
  - {formula: load(motor) = 31 kg, quote: The motor is a load of 31 kg}
  goal: lift(motor)
  expect: {status: supported}
- id: charity-1
  evidence: {document: Grants are awarded solely to registered charities., record: Riverside Rowers is not a registered charity.}
  question: Can it get a grant?
  answer: No, a grant cannot be awarded to Riverside Rowers.
  glossary: {grant(x): 'a grant is awarded to {x}', reg(x): '{x} is a registered charity', riverside_rowers: Riverside Rowers}
  premises:
  - {formula: forall x. grant(x) -> reg(x), quote: Grants are awarded solely to registered charities}
  - {formula: not reg(riverside_rowers), quote: Riverside Rowers is not a registered charity}
  goal: not grant(riverside_rowers)
  expect: {status: supported}
- id: charity-2
  evidence: {document: 'The foundation matches staff donations, capped at $1,000.', record: 'Staff donations came to $1,450.'}
  question: How much is matched?
  answer: The foundation matches $1,000.
  glossary: {matched: what the foundation matches, don: the staff donations}
  premises:
  - {formula: 'matched = min(don, $1000)', quote: 'The foundation matches staff donations, capped at $1,000'}
  - {formula: don = $1450, quote: 'Staff donations came to $1,450'}
  goal: matched = $1000
  expect: {status: supported}
- id: charity-3
  evidence: {document: 'Any gift in excess of £10,000 must be reported to the trustees.', record: 'The Lindqvist gift was £12,500.'}
  question: Must it be reported?
  answer: Yes, the Lindqvist gift must be reported to the trustees.
  glossary: {amt(x): 'the amount of the gift {x}', rep(x): '{x} must be reported to the trustees', lg: the Lindqvist gift}
  premises:
  - {formula: forall x. amt(x) > £10000 -> rep(x), quote: 'Any gift in excess of £10,000 must be reported to the trustees'}
  - {formula: amt(lg) = £12500, quote: 'The Lindqvist gift was £12,500'}
  goal: rep(lg)
  expect: {status: supported}
- id: charity-4
  evidence: {document: No trustee may also be an employee., record: Augustin is a trustee.}
  question: Can we hire him?
  answer: No, Augustin may not be an employee.
  glossary: {tr(x): '{x} is a trustee', emp(x): '{x} is an employee', augustin: Augustin}
  premises:
  - {formula: not (exists x. tr(x) and emp(x)), quote: No trustee may also be an employee}
  - {formula: tr(augustin), quote: Augustin is a trustee}
  goal: not emp(augustin)
  expect: {status: supported}
- id: charity-5
  evidence: The raffle raised £640, the bake sale £215 and the fun run £1,145.
  question: What did they raise in all?
  answer: The raffle, the bake sale and the fun run raised £2,000 in all.
  glossary: {r(x): 'what {x} raised', raffle: the raffle, bake: the bake sale, fun: the fun run}
  premises:
  - {formula: r(raffle) = £640 and r(bake) = £215 and r(fun) = £1145, quote: 'The raffle raised £640, the bake sale £215 and the fun run £1,145'}
  goal: r(raffle) + r(bake) + r(fun) = £2000
  expect: {status: supported}
- id: immigration-1
  evidence: {document: Applicants are excused the language test if they hold a local degree or are over 70., record: Hyun-woo holds a local degree. He is 34.}
  question: Must he take the test?
  answer: Hyun-woo is excused the language test.
  glossary: {deg(x): '{x} holds a local degree', age(x): 'the age of {x}', exc(x): '{x} is excused the language test', hw: Hyun-woo}
  premises:
  - {formula: forall x. deg(x) or age(x) > 70 -> exc(x), quote: Applicants are excused the language test if they hold a local degree or are over 70}
  - {formula: deg(hw), quote: Hyun-woo holds a local degree}
  - {formula: age(hw) = 34, quote: He is 34}
  goal: exc(hw)
  expect: {status: supported}
- id: immigration-2
  evidence: {document: A permit lapses when its holder has been abroad for upwards of 180 days., record: Catalina has been abroad for 214 days.}
  question: Has her permit lapsed?
  answer: Yes, Catalina's permit has lapsed.
  glossary: {abroad(x): 'the time {x} has been abroad', lapse(x): 'the permit of {x} lapses', catalina: Catalina}
  premises:
  - {formula: forall x. abroad(x) > 180 days -> lapse(x), quote: A permit lapses when its holder has been abroad for upwards of 180 days}
  - {formula: abroad(catalina) = 214 days, quote: Catalina has been abroad for 214 days}
  goal: lapse(catalina)
  expect: {status: supported}
- id: immigration-3
  evidence: {document: The spouse of a sponsor is entitled to work., record: Radu is a sponsor. Ileana is Radu's spouse.}
  question: Can Ileana work?
  answer: Yes, Ileana is entitled to work.
  glossary: {work(x): '{x} is entitled to work', 'spouse(x, y)': '{x} is the spouse of {y}', sponsor(x): '{x} is a sponsor', radu: Radu, ileana: Ileana}
  premises:
  - {formula: 'work(X) :- spouse(X, Y), sponsor(Y)', quote: The spouse of a sponsor is entitled to work}
  - {formula: sponsor(radu), quote: Radu is a sponsor}
  - {formula: 'spouse(ileana, radu)', quote: Ileana is Radu's spouse}
  goal: work(ileana)
  expect: {status: supported}
- id: immigration-4
  evidence: {document: The fee is $320 for the main applicant and a further $95 for each dependant., record: Mrs Achterberg has two dependants.}
  question: What is the fee?
  answer: The fee is $510.
  glossary: {fee: the fee, deps: the number of dependants}
  premises:
  - {formula: fee = $320 + $95 * deps, quote: The fee is $320 for the main applicant and a further $95 for each dependant}
  - {formula: deps = 2, quote: Mrs Achterberg has two dependants}
  goal: fee = $510
  expect: {status: supported}
- id: immigration-5
  evidence: {document: Documents that are not in English must be accompanied by a translation., record: 'The birth certificate is in Amharic, not English.'}
  question: Is a translation needed?
  answer: Yes, the birth certificate must be accompanied by a translation.
  glossary: {'lang(x, y)': '{x} is in {y}', tr(x): '{x} must be accompanied by a translation', bc: the birth certificate, english: English, amharic: Amharic}
  premises:
  - {formula: 'forall x. not lang(x, english) -> tr(x)', quote: Documents that are not in English must be accompanied by a translation}
  - {formula: 'lang(bc, amharic) and not lang(bc, english)', quote: 'The birth certificate is in Amharic, not English'}
  goal: tr(bc)
  expect: {status: supported}
- id: park-1
  evidence: {document: Campfires are banned whenever the fire danger is high., record: This week the fire danger is high.}
  question: Can we have a campfire?
  answer: No, campfires are banned.
  glossary: {high: the fire danger is high, banned: campfires are banned}
  premises:
  - {formula: high -> banned, quote: Campfires are banned whenever the fire danger is high}
  - {formula: high, quote: the fire danger is high}
  goal: banned
  expect: {status: supported}
- id: park-2
  evidence: {document: Groups larger than 12 have to book a ranger., record: The Larkfield group has 15 people.}
  question: Do they need a ranger?
  answer: Yes, the Larkfield group has to book a ranger.
  glossary: {size(x): 'the number of people in {x}', ranger(x): '{x} has to book a ranger', lg: the Larkfield group}
  premises:
  - {formula: forall x. size(x) > 12 -> ranger(x), quote: Groups larger than 12 have to book a ranger}
  - {formula: size(lg) = 15, quote: The Larkfield group has 15 people}
  goal: ranger(lg)
  expect: {status: supported}
- id: park-3
  evidence: The lake loop is 7 km. The summit trail is 5 km longer than the lake loop.
  question: How long is the summit trail?
  answer: The summit trail is 12 km.
  glossary: {lake: the length of the lake loop, summit: the length of the summit trail}
  premises:
  - {formula: lake = 7 km, quote: The lake loop is 7 km}
  - {formula: summit = lake + 5 km, quote: The summit trail is 5 km longer than the lake loop}
  goal: summit = 12 km
  expect: {status: supported}
- id: park-4
  evidence: {document: All huts except those above the treeline have running water., record: Larch Hut is a hut. It is not above the treeline.}
  question: Does it have water?
  answer: Yes, Larch Hut has running water.
  glossary: {hut(x): '{x} is a hut', above(x): '{x} is above the treeline', water(x): '{x} has running water', larch_hut: Larch Hut}
  premises:
  - {formula: forall x. hut(x) and not above(x) -> water(x), quote: All huts except those above the treeline have running water}
  - {formula: hut(larch_hut), quote: Larch Hut is a hut}
  - {formula: not above(larch_hut), quote: It is not above the treeline}
  goal: water(larch_hut)
  expect: {status: supported}
- id: park-5
  evidence: {document: Hikers staying overnight must register and carry a bear canister. Maps are free at the gate., record: Teodora is a hiker and is staying overnight.}
  question: What must she do?
  answer: Teodora must register. She must also carry a bear canister.
  glossary: {hiker(x): '{x} is a hiker', night(x): '{x} is staying overnight', reg(x): '{x} must register', can(x): '{x} must carry a bear canister', teodora: Teodora}
  premises:
  - {formula: forall x. hiker(x) and night(x) -> reg(x) and can(x), quote: Hikers staying overnight must register and carry a bear canister}
  - {formula: hiker(teodora) and night(teodora), quote: Teodora is a hiker and is staying overnight}
  goal: reg(teodora) and can(teodora)
  expect: {status: supported}
