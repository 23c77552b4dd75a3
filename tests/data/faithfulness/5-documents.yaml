# Blind cases. Model-written; all people, firms and rules are invented.
- id: library-overdue-fine
  evidence:
    document: Overdue items are charged at $0.25 a day, up to a maximum of $6. Fines can be paid at any branch.
    record: Your item is 30 days overdue.
  question: What is my fine?
  answer: Your fine is $6.
  glossary:
    fine: the fine charged for the item
    days_overdue: the number of days the item is overdue
  premises:
  - formula: fine = min($0.25 * days_overdue, $6)
    quote: Overdue items are charged at $0.25 a day, up to a maximum of $6
  - formula: days_overdue = 30
    quote: Your item is 30 days overdue
  goal: fine = $6
  expect:
    status: supported
- id: library-interloan
  evidence:
    document: Cardholders in good standing may request titles from other libraries. Delivery times vary.
    record: Mr Abara is a cardholder and his account is in good standing.
  question: May Mr Abara request a title from elsewhere?
  answer: Yes, he may request titles from other libraries.
  glossary:
    cardholder(p): '{p} is a cardholder'
    good(p): '{p} is in good standing'
    may_request(p): '{p} may request titles from other libraries'
    abara: Mr Abara
  premises:
  - formula: forall p. cardholder(p) and good(p) -> may_request(p)
    quote: Cardholders in good standing may request titles from other libraries
  - formula: cardholder(abara)
    quote: Mr Abara is a cardholder
  - formula: good(abara)
    quote: his account is in good standing
  goal: may_request(abara)
  expect:
    status: supported
- id: syllabus-weighted-grade
  evidence:
    document: Coursework makes up 40% of the final mark and the exam the remaining 60%. Office hours are on Wednesdays.
    record: Linnea got 70 for coursework and 55 in the exam.
  question: What is Linnea's final mark?
  answer: Her final mark is 61.
  glossary:
    final(s): the final mark of {s}
    cw(s): the coursework mark of {s}
    exam(s): the exam mark of {s}
    linnea: Linnea
  premises:
  - formula: forall s. final(s) = 40% * cw(s) + 60% * exam(s)
    quote: Coursework makes up 40% of the final mark and the exam the remaining 60%
  - formula: cw(linnea) = 70 and exam(linnea) = 55
    quote: Linnea got 70 for coursework and 55 in the exam
  steps:
  - claim: final(linnea) = 28 + 33
    from:
    - p1
    - p2
  - claim: final(linnea) = 61
    from:
    - s1
  goal: final(linnea) = 61
  expect:
    status: supported
- id: syllabus-missed-labs
  evidence:
    document: Students who miss more than three labs cannot sit the practical. Goggles are provided.
    record: Osei is a student on the course. He has missed five labs.
  question: Can Osei sit the practical?
  answer: No, he cannot sit the practical.
  glossary:
    student(s): '{s} is a student'
    missed(s): the number of labs {s} has missed
    can_sit(s): '{s} can sit the practical'
    osei: Osei
  premises:
  - formula: forall s. student(s) and missed(s) > 3 -> not can_sit(s)
    quote: Students who miss more than three labs cannot sit the practical
  - formula: student(osei)
    quote: Osei is a student on the course
  - formula: missed(osei) = 5
    quote: He has missed five labs
  steps:
  - claim: missed(osei) > 3
    from:
    - p3
  - claim: not can_sit(osei)
    from:
    - s1
    - p1
    - p2
  goal: not can_sit(osei)
  expect:
    status: supported
- id: syllabus-honours-bullets
  evidence:
    document: 'Honours

      You graduate with honours if you meet both conditions:

      - your average is 68 or higher

      - you have submitted a dissertation

      Gowns are hired separately.'
    record: Marit's average is 72. She submitted her dissertation in April.
  question: Does Marit graduate with honours?
  answer: Yes, Marit graduates with honours.
  glossary:
    average(s): the average of {s}
    submitted(s): '{s} has submitted a dissertation'
    honours(s): '{s} graduates with honours'
    marit: Marit
  premises:
  - formula: forall s. average(s) >= 68 and submitted(s) -> honours(s)
    quote: 'You graduate with honours if you meet both conditions:

      - your average is 68 or higher

      - you have submitted a dissertation'
  - formula: average(marit) = 72
    quote: Marit's average is 72
  - formula: submitted(marit)
    quote: She submitted her dissertation in April
  steps:
  - claim: average(marit) >= 68
    from:
    - p2
  - claim: honours(marit)
    from:
    - s1
    - p1
    - p3
  goal: honours(marit)
  expect:
    status: supported
- id: utility-water-bill
  evidence:
    document: Your bill consists of a standing charge of £14 plus £2 for each unit used. Meters are read quarterly.
    record: You used 23 units this period.
  question: What is my bill?
  answer: Your bill is £60.
  glossary:
    bill: your bill
    units: the number of units used
  premises:
  - formula: bill = £14 + £2 * units
    quote: Your bill consists of a standing charge of £14 plus £2 for each unit used
  - formula: units = 23
    quote: You used 23 units
  goal: bill = £60
  expect:
    status: supported
- id: utility-outage-credit
  evidence:
    document: Where supply is interrupted for longer than 12 hours, we will credit your account with £45. There is no need to call us.
    record: Supply was interrupted for 17 hours during the storm.
  question: Do I get a credit?
  answer: Yes, your account will be credited with £45.
  glossary:
    interruption: how long supply was interrupted
    credit: the amount credited to your account
  premises:
  - formula: interruption > 12 h -> credit = £45
    quote: Where supply is interrupted for longer than 12 hours, we will credit your account with £45
  - formula: interruption = 17 h
    quote: Supply was interrupted for 17 hours
  steps:
  - claim: interruption > 12 h
    from:
    - p2
  - claim: credit = £45
    from:
    - s1
    - p1
  goal: credit = £45
  expect:
    status: supported
- id: utility-no-disconnection
  evidence:
    document: No household with an infant will be disconnected. Payment plans are available on request.
    record: The Varga household includes an infant.
  question: Will the Varga household be disconnected?
  answer: No, it won't be disconnected.
  glossary:
    infant(h): '{h} is a household with an infant'
    disconnected(h): '{h} will be disconnected'
    varga: the Varga household
  premises:
  - formula: forall h. infant(h) -> not disconnected(h)
    quote: No household with an infant will be disconnected
  - formula: infant(varga)
    quote: The Varga household includes an infant
  goal: not disconnected(varga)
  expect:
    status: supported
- id: planning-fence-height
  evidence:
    document: A fence needs planning consent if it is higher than 2 m. Hedges are dealt with in a separate leaflet.
    record: The proposed screen is a fence 2.4 m high.
  question: Does the screen need consent?
  answer: Yes, it needs planning consent.
  glossary:
    fence(f): '{f} is a fence'
    height(f): how high {f} is
    consent(f): '{f} needs planning consent'
    screen: the proposed screen
  premises:
  - formula: forall f. fence(f) and height(f) > 2 m -> consent(f)
    quote: A fence needs planning consent if it is higher than 2 m
  - formula: fence(screen) and height(screen) = 2.4 m
    quote: The proposed screen is a fence 2.4 m high
  steps:
  - claim: height(screen) > 2 m
    from:
    - p2
  - claim: consent(screen)
    from:
    - s1
    - p1
    - p2
  goal: consent(screen)
  expect:
    status: supported
- id: planning-listed-building
  evidence:
    document: Solar panels may not be fitted to a building that is listed or thatched. Grants are advertised each spring.
    record: Wren Cottage is thatched. It faces south.
  question: May panels be fitted to Wren Cottage?
  answer: No, solar panels may not be fitted to Wren Cottage.
  glossary:
    listed(b): '{b} is listed'
    thatched(b): '{b} is thatched'
    may_fit(b): solar panels may be fitted to {b}
    wren: Wren Cottage
  premises:
  - formula: forall b. listed(b) or thatched(b) -> not may_fit(b)
    quote: Solar panels may not be fitted to a building that is listed or thatched
  - formula: thatched(wren)
    quote: Wren Cottage is thatched
  goal: not may_fit(wren)
  expect:
    status: supported
- id: bylaws-quorum
  evidence:
    document: A meeting is quorate when no fewer than fifteen members are present. The Secretary shall keep the minutes.
    record: Eighteen members were present at the annual meeting.
  question: Was the annual meeting quorate?
  answer: Yes, the annual meeting was quorate.
  glossary:
    present(g): the number of members present at {g}
    quorate(g): '{g} is quorate'
    agm: the annual meeting
  premises:
  - formula: forall g. present(g) >= 15 -> quorate(g)
    quote: A meeting is quorate when no fewer than fifteen members are present
  - formula: present(agm) = 18
    quote: Eighteen members were present at the annual meeting
  steps:
  - claim: present(agm) >= 15
    from:
    - p2
  - claim: quorate(agm)
    from:
    - s1
    - p1
  goal: quorate(agm)
  expect:
    status: supported
- id: bylaws-motion-carried
  evidence:
    document: A motion is carried if the votes for it outnumber the votes against. Abstentions are recorded.
    record: The roof motion drew 31 votes for and 24 against.
  question: Was the roof motion carried?
  answer: Yes, it was carried.
  glossary:
    ayes(x): the votes for {x}
    noes(x): the votes against {x}
    carried(x): '{x} is carried'
    roof: the roof motion
  premises:
  - formula: forall x. ayes(x) > noes(x) -> carried(x)
    quote: A motion is carried if the votes for it outnumber the votes against
  - formula: ayes(roof) = 31 and noes(roof) = 24
    quote: The roof motion drew 31 votes for and 24 against
  steps:
  - claim: ayes(roof) > noes(roof)
    from:
    - p2
  - claim: carried(roof)
    from:
    - s1
    - p1
  goal: carried(roof)
  expect:
    status: supported
- id: bylaws-only-full-members
  evidence:
    document: Only full members are entitled to stand for the committee. Nominations close in October.
    record: Perpetua is not a full member.
  question: Can Perpetua stand?
  answer: No, she is not entitled to stand for the committee.
  glossary:
    may_stand(p): '{p} is entitled to stand for the committee'
    full(p): '{p} is a full member'
    perpetua: Perpetua
  premises:
  - formula: forall p. may_stand(p) -> full(p)
    quote: Only full members are entitled to stand for the committee
  - formula: not full(perpetua)
    quote: Perpetua is not a full member
  goal: not may_stand(perpetua)
  expect:
    status: supported
- id: manual-descale
  evidence:
    document: When the orange light flashes, the machine needs descaling. Do not brew coffee while the machine needs descaling. Wipe the casing with a dry cloth.
    record: The orange light is flashing.
  question: May I brew coffee?
  answer: No. The machine needs descaling, so you may not brew coffee.
  glossary:
    flashing: the orange light flashes
    descale: the machine needs descaling
    may_brew: you may brew coffee
  premises:
  - formula: flashing -> descale
    quote: When the orange light flashes, the machine needs descaling
  - formula: descale -> not may_brew
    quote: Do not brew coffee while the machine needs descaling
  - formula: flashing
    quote: The orange light is flashing
  steps:
  - claim: descale
    from:
    - p1
    - p3
  - claim: not may_brew
    from:
    - s1
    - p2
  goal: descale and not may_brew
  expect:
    status: supported
- id: manual-shelf-load
  evidence:
    document: The shelf is overloaded if its load exceeds 25 kg. Use the wall plugs supplied.
    record: The load on the shelf is a 19 kg aquarium plus 8 kg of books.
  question: Is the shelf overloaded?
  answer: Yes, the load is 27 kg, so the shelf is overloaded.
  glossary:
    load: the load on the shelf
    overloaded: the shelf is overloaded
  premises:
  - formula: load > 25 kg -> overloaded
    quote: The shelf is overloaded if its load exceeds 25 kg
  - formula: load = 19 kg + 8 kg
    quote: The load on the shelf is a 19 kg aquarium plus 8 kg of books
  steps:
  - claim: load = 27 kg
    from:
    - p2
  - claim: overloaded
    from:
    - s1
    - p1
  goal: load = 27 kg and overloaded
  expect:
    status: supported
- id: manual-mower-interlock
  evidence:
    document: The blade will not turn unless the grass box is attached. Keep bystanders well away.
    record: The grass box is not attached.
  question: Will the blade turn?
  answer: No, the blade will not turn.
  glossary:
    attached: the grass box is attached
    turns: the blade will turn
  premises:
  - formula: not attached -> not turns
    quote: The blade will not turn unless the grass box is attached
  - formula: not attached
    quote: The grass box is not attached
  goal: not turns
  expect:
    status: supported
- id: recipe-roasting-time
  evidence:
    document: Roast the joint for 40 minutes per kilogram, plus an extra 20 minutes. Rest it under foil.
    record: Our joint weighs 2 kg.
  question: How long should it roast?
  answer: Roast it for 100 minutes.
  glossary:
    roast: the time to roast the joint, in minutes
    kilos: what the joint weighs, in kilograms
  premises:
  - formula: roast = 40 * kilos + 20
    quote: Roast the joint for 40 minutes per kilogram, plus an extra 20 minutes
  - formula: kilos = 2
    quote: Our joint weighs 2 kg
  goal: roast = 100
  expect:
    status: supported
- id: recipe-half-sugar
  evidence:
    document: Use half as much sugar as fruit. Stir until dissolved.
    record: I have 900 g of fruit.
  question: How much sugar do I use?
  answer: Use 450 g of sugar.
  glossary:
    sugar: the amount of sugar to use
    fruit: the amount of fruit
  premises:
  - formula: sugar = fruit / 2
    quote: Use half as much sugar as fruit
  - formula: fruit = 900 g
    quote: I have 900 g of fruit
  goal: sugar = 450 g
  expect:
    status: supported
- id: menu-vegan
  evidence:
    document: Dishes marked with a leaf contain neither eggs nor dairy. Please tell your server about allergies.
    record: The squash tagine is marked with a leaf.
  question: Is there dairy in the tagine?
  answer: No, the squash tagine contains no dairy.
  glossary:
    leaf(d): '{d} is marked with a leaf'
    eggs(d): '{d} contains eggs'
    dairy(d): '{d} contains dairy'
    tagine: the squash tagine
  premises:
  - formula: forall d. leaf(d) -> not eggs(d) and not dairy(d)
    quote: Dishes marked with a leaf contain neither eggs nor dairy
  - formula: leaf(tagine)
    quote: The squash tagine is marked with a leaf
  goal: not dairy(tagine)
  expect:
    status: supported
- id: menu-service-charge
  evidence:
    document: For parties of eight or more, a service charge of 10% of the bill is added. We accept all major cards.
    record: Your party numbered nine and the bill came to $340.
  question: What is the service charge?
  answer: The service charge is $34.
  glossary:
    party: the number in the party
    service: the service charge
    bill: the bill
  premises:
  - formula: party >= 8 -> service = 10% * bill
    quote: For parties of eight or more, a service charge of 10% of the bill is added
  - formula: party = 9
    quote: Your party numbered nine
  - formula: bill = $340
    quote: the bill came to $340
  steps:
  - claim: service = 10% * bill
    from:
    - p1
    - p2
  - claim: service = $34
    from:
    - s1
    - p3
  goal: service = $34
  expect:
    status: supported
- id: hotel-late-checkout
  evidence:
    document: Suite guests enjoy late checkout at no charge. Breakfast is served on the terrace.
    record: Dr Amsel is a suite guest until Sunday.
  question: Does Dr Amsel get free late checkout?
  answer: Yes, Dr Amsel gets late checkout at no charge.
  glossary:
    suite(g): '{g} is a suite guest'
    late_free(g): '{g} enjoys late checkout at no charge'
    amsel: Dr Amsel
  premises:
  - formula: forall g. suite(g) -> late_free(g)
    quote: Suite guests enjoy late checkout at no charge
  - formula: suite(amsel)
    quote: Dr Amsel is a suite guest
  goal: late_free(amsel)
  expect:
    status: supported
- id: hotel-stay-total
  evidence:
    document: The room costs €110 a night. The total is the room cost for all nights plus a cleaning fee of €25.
    record: You are staying four nights. We look forward to seeing you.
  question: What is the total?
  answer: The total is €465.
  glossary:
    nightly: what the room costs a night
    total: the total
    nights: the number of nights you are staying
  premises:
  - formula: nightly = €110
    quote: The room costs €110 a night
  - formula: total = nightly * nights + €25
    quote: The total is the room cost for all nights plus a cleaning fee of €25
  - formula: nights = 4
    quote: You are staying four nights
  goal: total = €465
  expect:
    status: supported
- id: carhire-young-driver
  evidence:
    document: Drivers under 24 pay a surcharge of $18 a day; all others pay none. Tolls are billed afterwards.
    record: Kaveh is 22.
  question: What surcharge does Kaveh pay?
  answer: He pays a surcharge of $18 a day.
  glossary:
    surcharge(d): the surcharge {d} pays a day
    age(d): the age of {d}
    kaveh: Kaveh
  premises:
  - formula: forall d. surcharge(d) = if age(d) < 24 then $18 else $0
    quote: Drivers under 24 pay a surcharge of $18 a day; all others pay none
  - formula: age(kaveh) = 22
    quote: Kaveh is 22
  steps:
  - claim: age(kaveh) < 24
    from:
    - p2
  - claim: surcharge(kaveh) = $18
    from:
    - s1
    - p1
  goal: surcharge(kaveh) = $18
  expect:
    status: supported
- id: carhire-border
  evidence:
    document: The vehicle must not be taken abroad without a green card. Smoking is prohibited.
    record: No green card has been issued for the vehicle.
  question: May I take it abroad?
  answer: No, the vehicle may not be taken abroad.
  glossary:
    green_card: a green card has been issued for the vehicle
    may_abroad: the vehicle may be taken abroad
  premises:
  - formula: not green_card -> not may_abroad
    quote: The vehicle must not be taken abroad without a green card
  - formula: not green_card
    quote: No green card has been issued for the vehicle
  goal: not may_abroad
  expect:
    status: supported
- id: grant-match-funding
  evidence:
    document: The Foundation contributes two dollars for every dollar raised locally. Reports are due annually.
    record: The playground appeal raised $3,500 locally.
  question: What does the Foundation contribute?
  answer: The Foundation contributes $7,000.
  glossary:
    contribution: what the Foundation contributes
    raised: the amount raised locally
  premises:
  - formula: contribution = 2 * raised
    quote: The Foundation contributes two dollars for every dollar raised locally
  - formula: raised = $3500
    quote: The playground appeal raised $3,500 locally
  goal: contribution = $7000
  expect:
    status: supported
- id: grant-eligibility
  evidence:
    document: Registered charities with an income below £250,000 are eligible to apply. Decisions take about a month.
    record: Fenland Youth Radio is a registered charity. Its income is £81,000.
  question: Is Fenland Youth Radio eligible?
  answer: Yes, it is eligible to apply.
  glossary:
    charity(c): '{c} is a registered charity'
    income(c): the income of {c}
    eligible(c): '{c} is eligible to apply'
    fyr: Fenland Youth Radio
  premises:
  - formula: forall c. charity(c) and income(c) < £250000 -> eligible(c)
    quote: Registered charities with an income below £250,000 are eligible to apply
  - formula: charity(fyr)
    quote: Fenland Youth Radio is a registered charity
  - formula: income(fyr) = £81000
    quote: Its income is £81,000
  steps:
  - claim: income(fyr) < £250000
    from:
    - p3
  - claim: eligible(fyr)
    from:
    - s1
    - p1
    - p2
  goal: eligible(fyr)
  expect:
    status: supported
- id: grant-deadline
  evidence:
    document: Entries received after 15 March 2027 will not be considered. Please use the online form.
    record: The Ostler entry was received on 19 March 2027.
  question: Will the Ostler entry be considered?
  answer: No, it will not be considered.
  glossary:
    received(e): the date {e} was received
    considered(e): '{e} will be considered'
    ostler: the Ostler entry
  premises:
  - formula: forall e. received(e) > @2027-03-15 -> not considered(e)
    quote: Entries received after 15 March 2027 will not be considered
  - formula: received(ostler) = @2027-03-19
    quote: The Ostler entry was received on 19 March 2027
  goal: not considered(ostler)
  expect:
    status: supported
- id: safety-confined-space
  evidence:
    document: Anyone entering the silo must wear a harness and carry a gas monitor. Report near misses to the foreman.
    record: Radek is entering the silo this afternoon.
  question: What does Radek need?
  answer: Radek must wear a harness and carry a gas monitor.
  glossary:
    enters(p): '{p} is entering the silo'
    harness(p): '{p} must wear a harness'
    monitor(p): '{p} must carry a gas monitor'
    radek: Radek
  premises:
  - formula: forall p. enters(p) -> harness(p) and monitor(p)
    quote: Anyone entering the silo must wear a harness and carry a gas monitor
  - formula: enters(radek)
    quote: Radek is entering the silo
  goal: harness(radek) and monitor(radek)
  expect:
    status: supported
- id: safety-noise
  evidence:
    document: Ear defenders are compulsory wherever the noise level reaches 85 decibels. Spares hang by the door.
    record: The noise level in the press shop was measured at 92 decibels.
  question: Are ear defenders compulsory in the press shop?
  answer: Yes, they are compulsory in the press shop.
  glossary:
    noise(a): the noise level in {a}, in decibels
    defenders(a): ear defenders are compulsory in {a}
    press_shop: the press shop
  premises:
  - formula: forall a. noise(a) >= 85 -> defenders(a)
    quote: Ear defenders are compulsory wherever the noise level reaches 85 decibels
  - formula: noise(press_shop) = 92
    quote: The noise level in the press shop was measured at 92 decibels
  steps:
  - claim: noise(press_shop) >= 85
    from:
    - p2
  - claim: defenders(press_shop)
    from:
    - s1
    - p1
  goal: defenders(press_shop)
  expect:
    status: supported
- id: lab-ph-range
  evidence:
    document: A sample passes if its pH lies between 6.5 and 8.5. Probes are calibrated each morning.
    record: The borehole sample had a pH of 7.2.
  question: Does the borehole sample pass?
  answer: Yes, the borehole sample passes.
  glossary:
    ph(s): the pH of {s}
    passes(s): '{s} passes'
    borehole: the borehole sample
  premises:
  - formula: forall s. ph(s) >= 6.5 and ph(s) <= 8.5 -> passes(s)
    quote: A sample passes if its pH lies between 6.5 and 8.5
  - formula: ph(borehole) = 7.2
    quote: The borehole sample had a pH of 7.2
  goal: passes(borehole)
  expect:
    status: supported
- id: lab-thawed-reagent
  evidence:
    document: Reagents that have thawed must be discarded, unless they are still sealed. Label everything in pencil.
    record: The enzyme mix is a reagent. It has thawed and is no longer sealed.
  question: Must the enzyme mix be discarded?
  answer: Yes, it must be discarded.
  glossary:
    reagent(r): '{r} is a reagent'
    thawed(r): '{r} has thawed'
    sealed(r): '{r} is still sealed'
    discard(r): '{r} must be discarded'
    mix: the enzyme mix
  premises:
  - formula: forall r. reagent(r) and thawed(r) and not sealed(r) -> discard(r)
    quote: Reagents that have thawed must be discarded, unless they are still sealed
  - formula: reagent(mix)
    quote: The enzyme mix is a reagent
  - formula: thawed(mix) and not sealed(mix)
    quote: It has thawed and is no longer sealed
  goal: discard(mix)
  expect:
    status: supported
- id: news-turnout
  evidence: Of the town's 8,000 registered voters, 5,200 cast a ballot. Turnout is the number who cast a ballot divided by the number registered. Counting finished before midnight.
  question: What was the turnout?
  answer: Turnout was 65%.
  glossary:
    registered: the number of registered voters
    ballots: the number who cast a ballot
    turnout: the turnout
  premises:
  - formula: registered = 8000 and ballots = 5200
    quote: Of the town's 8,000 registered voters, 5,200 cast a ballot
  - formula: turnout = ballots / registered
    quote: Turnout is the number who cast a ballot divided by the number registered
  goal: turnout = 65%
  expect:
    status: supported
- id: news-museum-visitors
  evidence: The tram museum welcomed 41,000 visitors this year, up from 36,500 last year. Its director credited the new café.
  question: By how much did visitor numbers rise?
  answer: Visitors rose by 4,500.
  glossary:
    this_year: the visitors this year
    last_year: the visitors last year
  premises:
  - formula: this_year = 41000 and last_year = 36500
    quote: The tram museum welcomed 41,000 visitors this year, up from 36,500 last year
  goal: this_year - last_year = 4500
  expect:
    status: supported
- id: sport-league-points
  evidence:
    document: Teams earn three points for a win and one for a draw. Fixtures are published in August.
    record: Corran Rovers have seven wins and four draws.
  question: How many points do Corran Rovers have?
  answer: Corran Rovers have 25 points.
  glossary:
    points(t): the points {t} earns
    wins(t): the number of wins of {t}
    draws(t): the number of draws of {t}
    corran: Corran Rovers
  premises:
  - formula: forall t. points(t) = 3 * wins(t) + draws(t)
    quote: Teams earn three points for a win and one for a draw
  - formula: wins(corran) = 7 and draws(corran) = 4
    quote: Corran Rovers have seven wins and four draws
  goal: points(corran) = 25
  expect:
    status: supported
- id: sport-headphones
  evidence:
    document: Runners caught wearing headphones are disqualified. A disqualified runner receives no medal. Water is available at the halfway mark.
    record: Benedek, a runner, was caught wearing headphones.
  question: Does Benedek receive a medal?
  answer: No. He is disqualified and receives no medal.
  glossary:
    runner(r): '{r} is a runner'
    caught(r): '{r} was caught wearing headphones'
    dq(r): '{r} is disqualified'
    medal(r): '{r} receives a medal'
    benedek: Benedek
  premises:
  - formula: forall r. runner(r) and caught(r) -> dq(r)
    quote: Runners caught wearing headphones are disqualified
  - formula: forall r. runner(r) and dq(r) -> not medal(r)
    quote: A disqualified runner receives no medal
  - formula: runner(benedek) and caught(benedek)
    quote: Benedek, a runner, was caught wearing headphones
  steps:
  - claim: dq(benedek)
    from:
    - p1
    - p3
  - claim: not medal(benedek)
    from:
    - s1
    - p2
    - p3
  goal: dq(benedek) and not medal(benedek)
  expect:
    status: supported
- id: nursery-sibling-discount
  evidence:
    document: Where a child has a sibling enrolled, the weekly fee is reduced from £200 to £170. Lunch is included.
    record: Effie has a sibling enrolled in the toddler room.
  question: What is Effie's weekly fee?
  answer: Effie's weekly fee is £170.
  glossary:
    sibling(c): '{c} has a sibling enrolled'
    fee(c): the weekly fee for {c}
    effie: Effie
  premises:
  - formula: forall c. sibling(c) -> fee(c) = £170
    quote: Where a child has a sibling enrolled, the weekly fee is reduced from £200 to £170
  - formula: sibling(effie)
    quote: Effie has a sibling enrolled
  goal: fee(effie) = £170
  expect:
    status: supported
- id: nursery-stay-home
  evidence:
    document: 'Please keep your child at home if they have any of these:

      - a rash

      - an eye infection

      - an upset stomach

      Ring the office before nine.'
    record: Arlo woke up with a rash.
  question: Should Arlo be kept at home?
  answer: Yes, Arlo should be kept at home.
  glossary:
    rash(c): '{c} has a rash'
    eye(c): '{c} has an eye infection'
    stomach(c): '{c} has an upset stomach'
    home(c): '{c} should be kept at home'
    arlo: Arlo
  premises:
  - formula: forall c. rash(c) or eye(c) or stomach(c) -> home(c)
    quote: 'Please keep your child at home if they have any of these:

      - a rash

      - an eye infection

      - an upset stomach'
  - formula: rash(arlo)
    quote: Arlo woke up with a rash
  goal: home(arlo)
  expect:
    status: supported
- id: email-room-move
  evidence:
    document: Hi all, if the projector isn't fixed, we'll meet in the annex. Bring your own mugs!
    record: 'Just heard from facilities: the projector isn''t fixed.'
  question: Where do we meet?
  answer: We'll meet in the annex.
  glossary:
    fixed: the projector is fixed
    annex: we will meet in the annex
  premises:
  - formula: not fixed -> annex
    quote: if the projector isn't fixed, we'll meet in the annex
  - formula: not fixed
    quote: the projector isn't fixed
  goal: annex
  expect:
    status: supported
- id: email-print-budget
  evidence: 'Quick update: our print budget is $1,200. So far we''ve spent $450 on posters and $310 on flyers. What''s left is the budget minus those two amounts.'
  question: How much is left?
  answer: There is $440 left.
  glossary:
    budget: the print budget
    posters: the amount spent on posters
    flyers: the amount spent on flyers
    left: what is left
  premises:
  - formula: budget = $1200
    quote: our print budget is $1,200
  - formula: posters = $450 and flyers = $310
    quote: So far we've spent $450 on posters and $310 on flyers
  - formula: left = budget - posters - flyers
    quote: What's left is the budget minus those two amounts
  goal: left = $440
  expect:
    status: supported
- id: email-either-courier
  evidence: The proofs went either by post or by courier. I checked with the mailroom and they didn't go by post.
  question: How did the proofs go?
  answer: The proofs went by courier.
  glossary:
    post: the proofs went by post
    courier: the proofs went by courier
  premises:
  - formula: post or courier
    quote: The proofs went either by post or by courier
  - formula: not post
    quote: they didn't go by post
  goal: courier
  expect:
    status: supported
- id: software-archive-idle
  evidence:
    document: Workspaces that have been idle for 90 days or longer are archived automatically. Exports are in CSV format.
    record: The Sandbox workspace has been idle for 104 days.
  question: Is Sandbox archived?
  answer: Yes, the Sandbox workspace is archived automatically.
  glossary:
    idle(w): how long {w} has been idle
    archived(w): '{w} is archived automatically'
    sandbox: the Sandbox workspace
  premises:
  - formula: forall w. idle(w) >= 90 days -> archived(w)
    quote: Workspaces that have been idle for 90 days or longer are archived automatically
  - formula: idle(sandbox) = 104 days
    quote: The Sandbox workspace has been idle for 104 days
  steps:
  - claim: idle(sandbox) >= 90 days
    from:
    - p2
  - claim: archived(sandbox)
    from:
    - s1
    - p1
  goal: archived(sandbox)
  expect:
    status: supported
- id: software-roles
  evidence:
    document: Every owner is also an editor. Editors can publish pages. Roles are shown under Settings.
    record: Ximena is an owner.
  question: Can Ximena publish pages?
  answer: Yes, Ximena can publish pages.
  glossary:
    owner(u): '{u} is an owner'
    editor(u): '{u} is an editor'
    publish(u): '{u} can publish pages'
    ximena: Ximena
  premises:
  - formula: forall u. owner(u) -> editor(u)
    quote: Every owner is also an editor
  - formula: forall u. editor(u) -> publish(u)
    quote: Editors can publish pages
  - formula: owner(ximena)
    quote: Ximena is an owner
  steps:
  - claim: editor(ximena)
    from:
    - p1
    - p3
  - claim: publish(ximena)
    from:
    - s1
    - p2
  goal: publish(ximena)
  expect:
    status: supported
- id: software-offline-requires
  evidence:
    document: Offline mode requires a paid subscription. Dark mode is in beta.
    record: Tevita does not have a paid subscription.
  question: Can Tevita use offline mode?
  answer: No, Tevita cannot use offline mode.
  glossary:
    offline(u): '{u} can use offline mode'
    paid(u): '{u} has a paid subscription'
    tevita: Tevita
  premises:
  - formula: forall u. offline(u) -> paid(u)
    quote: Offline mode requires a paid subscription
  - formula: not paid(tevita)
    quote: Tevita does not have a paid subscription
  goal: not offline(tevita)
  expect:
    status: supported
- id: auction-buyers-premium
  evidence:
    document: The buyer pays the hammer price together with a premium of 22% of that price. Lots are sold as seen.
    record: The hammer price of the carriage clock was £500.
  question: What does the buyer pay?
  answer: The buyer pays £610.
  glossary:
    pays: what the buyer pays
    hammer: the hammer price
  premises:
  - formula: pays = hammer + 22% * hammer
    quote: The buyer pays the hammer price together with a premium of 22% of that price
  - formula: hammer = £500
    quote: The hammer price of the carriage clock was £500
  goal: pays = £610
  expect:
    status: supported
- id: auction-reserve
  evidence:
    document: A lot is sold only if the highest bid meets its reserve. Bidders register at the desk.
    record: The tapestry had a reserve of £900, and the highest bid was £780.
  question: Was the tapestry sold?
  answer: No, the tapestry was not sold.
  glossary:
    sold(x): '{x} is sold'
    bid(x): the highest bid for {x}
    reserve(x): the reserve of {x}
    tapestry: the tapestry
  premises:
  - formula: forall x. sold(x) -> bid(x) >= reserve(x)
    quote: A lot is sold only if the highest bid meets its reserve
  - formula: reserve(tapestry) = £900
    quote: The tapestry had a reserve of £900
  - formula: bid(tapestry) = £780
    quote: the highest bid was £780
  steps:
  - claim: bid(tapestry) < reserve(tapestry)
    from:
    - p2
    - p3
  - claim: not sold(tapestry)
    from:
    - s1
    - p1
  goal: not sold(tapestry)
  expect:
    status: supported
- id: publishing-royalty
  evidence:
    document: The Author shall receive a royalty of 12% of net receipts. Statements are rendered twice yearly.
    record: Net receipts for the period amounted to $18,000.
  question: What royalty is due?
  answer: The Author receives a royalty of $2,160.
  glossary:
    royalty: the royalty the Author receives
    receipts: net receipts
  premises:
  - formula: royalty = 12% * receipts
    quote: The Author shall receive a royalty of 12% of net receipts
  - formula: receipts = $18000
    quote: Net receipts for the period amounted to $18,000
  goal: royalty = $2160
  expect:
    status: supported
- id: publishing-reversion
  evidence:
    document: In the event that the Work is out of print and the Author has given notice, the rights shall revert to the Author. Headings are for convenience.
    record: The Work is out of print. The Author gave notice in January.
  question: Do the rights revert?
  answer: Yes, the rights revert to the Author.
  glossary:
    out_of_print: the Work is out of print
    notice: the Author has given notice
    revert: the rights revert to the Author
  premises:
  - formula: out_of_print and notice -> revert
    quote: In the event that the Work is out of print and the Author has given notice, the rights shall revert to the Author
  - formula: out_of_print
    quote: The Work is out of print
  - formula: notice
    quote: The Author gave notice in January
  goal: revert
  expect:
    status: supported
- id: park-campfires
  evidence:
    document: Campfires are allowed at all sites apart from those above the treeline. Pack out your litter.
    record: Otter Flat is a site that is not above the treeline.
  question: Are campfires allowed at Otter Flat?
  answer: Yes, campfires are allowed at Otter Flat.
  glossary:
    site(s): '{s} is a site'
    high(s): '{s} is above the treeline'
    fires(s): campfires are allowed at {s}
    otter: Otter Flat
  premises:
  - formula: forall s. site(s) and not high(s) -> fires(s)
    quote: Campfires are allowed at all sites apart from those above the treeline
  - formula: site(otter)
    quote: Otter Flat is a site
  - formula: not high(otter)
    quote: is not above the treeline
  goal: fires(otter)
  expect:
    status: supported
- id: park-ride-height
  evidence:
    document: Riders must be at least 120 cm tall to go on the Corkscrew. Loose items go in the lockers.
    record: Nell is 113 cm tall.
  question: May Nell go on the Corkscrew?
  answer: No, Nell may not go on the Corkscrew.
  glossary:
    may_ride(r): '{r} may go on the Corkscrew'
    height(r): how tall {r} is
    nell: Nell
  premises:
  - formula: forall r. may_ride(r) -> height(r) >= 120 cm
    quote: Riders must be at least 120 cm tall to go on the Corkscrew
  - formula: height(nell) = 113 cm
    quote: Nell is 113 cm tall
  steps:
  - claim: height(nell) < 120 cm
    from:
    - p2
  - claim: not may_ride(nell)
    from:
    - s1
    - p1
  goal: not may_ride(nell)
  expect:
    status: supported
- id: transit-day-pass
  evidence: A single ride costs $2.75, whereas a day pass costs $9. Tap your card on boarding.
  question: Is a day pass cheaper than four single rides?
  answer: Yes, a day pass costs less than four single rides.
  glossary:
    single: the cost of a single ride
    day_pass: the cost of a day pass
  premises:
  - formula: single = $2.75
    quote: A single ride costs $2.75
  - formula: day_pass = $9
    quote: a day pass costs $9
  goal: day_pass < 4 * single
  expect:
    status: supported
