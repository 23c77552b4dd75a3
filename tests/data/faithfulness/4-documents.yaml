# Blind cases. Model-written; all people, firms and rules are invented.
- id: rail-delay-repay
  evidence: {charter: Passengers delayed by 30 minutes or more are refunded half of their fare. Claims can be made online or at a staffed station., claim: Ms Thackeray's fare was £46. She was delayed by 42 minutes.}
  question: What will Ms Thackeray get back?
  answer: She was delayed by more than 30 minutes, so she is refunded £23.
  glossary: {delay(p): 'how long {p} was delayed', refund(p): 'what {p} is refunded', fare(p): 'the fare of {p}', thackeray: Ms Thackeray}
  premises:
  - {formula: forall p. delay(p) >= 30 min -> refund(p) = fare(p) / 2, quote: Passengers delayed by 30 minutes or more are refunded half of their fare}
  - {formula: fare(thackeray) = £46, quote: Ms Thackeray's fare was £46}
  - {formula: delay(thackeray) = 42 min, quote: She was delayed by 42 minutes}
  steps:
  - claim: delay(thackeray) > 30 min
    from: [p3]
  - claim: refund(thackeray) = £23
    from: [s1, p1, p2]
  goal: delay(thackeray) > 30 min and refund(thackeray) = £23
  expect: {status: supported}
- id: rail-bicycles-at-peak
  evidence: {conditions: Bicycles are not carried on peak trains unless they fold. Racks are provided at most stations., query: My tourer is a bicycle that doesn't fold. The train I want is a peak train.}
  question: Will the tourer be carried?
  answer: No, the tourer won't be carried, because it does not fold and this is a peak train.
  glossary: {bicycle(b): '{b} is a bicycle', peak_train: the train is a peak train, folds(b): '{b} folds', carried(b): '{b} is carried', tourer: the tourer}
  premises:
  - {formula: forall b. bicycle(b) and peak_train and not folds(b) -> not carried(b), quote: Bicycles are not carried on peak trains unless they fold}
  - {formula: bicycle(tourer) and not folds(tourer), quote: My tourer is a bicycle that doesn't fold}
  - {formula: peak_train, quote: The train I want is a peak train}
  steps:
  - claim: not folds(tourer) and peak_train
    from: [p2, p3]
  - claim: not carried(tourer)
    from: [s1, p1, p2]
  goal: not carried(tourer) and not folds(tourer) and peak_train
  expect: {status: supported}
- id: rail-connection-time
  evidence: {planner: A connection is guaranteed if there are at least 10 minutes between arrival and departure. Lifts serve all platforms., itinerary: 'Your first train arrives at 11:48 on 3 June 2026. The onward train departs at 12:05 on 3 June 2026.'}
  question: Is my connection guaranteed?
  answer: Yes. You have 17 minutes between arrival and departure, so the connection is guaranteed.
  glossary: {departure: the departure time of the onward train, arrival: the arrival time of the first train, guaranteed: the connection is guaranteed}
  premises:
  - {formula: departure - arrival >= 10 min -> guaranteed, quote: A connection is guaranteed if there are at least 10 minutes between arrival and departure}
  - {formula: 'arrival = @2026-06-03T11:48', quote: 'Your first train arrives at 11:48 on 3 June 2026'}
  - {formula: 'departure = @2026-06-03T12:05', quote: 'The onward train departs at 12:05 on 3 June 2026'}
  steps:
  - claim: departure - arrival = 17 min
    from: [p2, p3]
  - claim: guaranteed
    from: [s1, p1]
  goal: departure - arrival = 17 min and guaranteed
  expect: {status: supported}
- id: hotel-city-tax
  evidence: {terms: The room rate is €110 per night. A city tax of €3 per guest per night is added. Breakfast is served in the conservatory., booking: The booking is for two guests staying three nights.}
  question: What is the city tax, and what does the stay cost altogether?
  answer: The city tax is €18, and the stay costs €348 altogether.
  glossary: {rate: the room rate per night, city_tax: the city tax, guests: the number of guests, nights: the number of nights, stay_cost: what the stay costs altogether}
  premises:
  - {formula: rate = €110, quote: The room rate is €110 per night}
  - {formula: city_tax = €3 * guests * nights, quote: A city tax of €3 per guest per night is added}
  - {formula: guests = 2 and nights = 3, quote: The booking is for two guests staying three nights}
  steps:
  - claim: city_tax = €18
    from: [p2, p3]
  - {claim: let stay_cost = rate * nights + city_tax}
  - claim: stay_cost = €348
    from: [s1, s2, p1, p3]
  goal: city_tax = €18 and stay_cost = €348
  expect: {status: supported}
- id: hotel-upgrade-bullets
  evidence: {manual: 'Front desk: upgrades

      Offer an upgrade when any of these is true:

      - the guest is on honeymoon

      - the guest has stayed more than ten times

      - the booked room is out of order

      Always note it on the folio.', profile: Mr Castellane has stayed 14 times. He prefers a firm pillow.}
  question: Should Mr Castellane be offered an upgrade?
  answer: Yes. He has stayed more than ten times, so he should be offered an upgrade.
  glossary: {honeymoon(x): '{x} is on honeymoon', stays(x): 'the times {x} has stayed', room_ooo(x): 'the booked room of {x} is out of order', offer_upgrade(x): '{x} should be offered an upgrade', castellane: Mr Castellane}
  premises:
  - {formula: forall x. honeymoon(x) or stays(x) > 10 or room_ooo(x) -> offer_upgrade(x), quote: 'Offer an upgrade when any of these is true:

      - the guest is on honeymoon

      - the guest has stayed more than ten times

      - the booked room is out of order'}
  - {formula: stays(castellane) = 14, quote: Mr Castellane has stayed 14 times}
  steps:
  - claim: stays(castellane) > 10
    from: [p2]
  - claim: offer_upgrade(castellane)
    from: [s1, p1]
  goal: stays(castellane) > 10 and offer_upgrade(castellane)
  expect: {status: supported}
- id: energy-bill-standing-charge
  evidence: {tariff: Electricity costs $0.22 per unit. There is also a fixed charge of $15 a month. Your monthly bill is the cost of the units used plus the fixed charge., meter: The household used 350 units in March.}
  question: What is the March bill?
  answer: The units used cost $77, and the bill is $92.
  glossary: {unit_price: the cost of electricity per unit, fixed: the fixed charge a month, bill: the monthly bill, units_used: the units used}
  premises:
  - {formula: unit_price = $0.22, quote: Electricity costs $0.22 per unit}
  - {formula: fixed = $15, quote: There is also a fixed charge of $15 a month}
  - {formula: bill = unit_price * units_used + fixed, quote: Your monthly bill is the cost of the units used plus the fixed charge}
  - {formula: units_used = 350, quote: The household used 350 units in March}
  steps:
  - claim: unit_price * units_used = $77
    from: [p1, p4]
  - claim: bill = $92
    from: [s1, p2, p3]
  goal: unit_price * units_used = $77 and bill = $92
  expect: {status: supported}
- id: energy-no-winter-disconnection
  evidence: {code: We never disconnect a vulnerable customer during the winter. Customers aged over 75 count as vulnerable. Our advice line is free., account: Mr Pellow is 81. It is now winter.}
  question: Could Mr Pellow be cut off?
  answer: No. Mr Pellow counts as vulnerable and will not be disconnected.
  glossary: {vulnerable(c): '{c} is a vulnerable customer', winter: it is winter, disconnected(c): 'we disconnect {c}', age(c): 'the age of {c}', pellow: Mr Pellow}
  premises:
  - {formula: forall c. vulnerable(c) and winter -> not disconnected(c), quote: We never disconnect a vulnerable customer during the winter}
  - {formula: forall c. age(c) > 75 -> vulnerable(c), quote: Customers aged over 75 count as vulnerable}
  - {formula: age(pellow) = 81, quote: Mr Pellow is 81}
  - {formula: winter, quote: It is now winter}
  steps:
  - claim: vulnerable(pellow)
    from: [p2, p3]
  - claim: not disconnected(pellow)
    from: [s1, p1, p4]
  goal: vulnerable(pellow) and not disconnected(pellow)
  expect: {status: supported}
- id: solar-payback
  evidence: The installer visited on Thursday. The panels would cost £6,300. A grant of £900 is available. They should save £600 a year. The payback period in years is the cost net of the grant, divided by the yearly saving.
  question: How long is the payback period?
  answer: Net of the grant the panels cost £5,400, so the payback period is 9 years.
  glossary: {cost: the cost of the panels, grant: the grant, annual_saving: the yearly saving, payback: the payback period in years}
  premises:
  - {formula: cost = £6300, quote: 'The panels would cost £6,300'}
  - {formula: grant = £900, quote: A grant of £900 is available}
  - {formula: annual_saving = £600, quote: They should save £600 a year}
  - {formula: payback = (cost - grant) / annual_saving, quote: 'The payback period in years is the cost net of the grant, divided by the yearly saving'}
  steps:
  - claim: cost - grant = £5400
    from: [p1, p2]
  - claim: payback = 9
    from: [s1, p3, p4]
  goal: cost - grant = £5400 and payback = 9
  expect: {status: supported}
- id: telecom-data-overage
  evidence: {plan: Your plan includes 20 GB of data. Each extra GB is billed at $4. Calls to voicemail are free., usage: You used 26 GB this month.}
  question: Why is there an extra charge?
  answer: You used 6 GB more than your plan includes, and the extra data is billed at $24.
  glossary: {included_gb: the GB of data that the plan includes, used_gb: the GB of data used, overage: what is billed for extra data}
  premises:
  - {formula: included_gb = 20, quote: Your plan includes 20 GB of data}
  - {formula: 'overage = $4 * max(used_gb - included_gb, 0)', quote: Each extra GB is billed at $4}
  - {formula: used_gb = 26, quote: You used 26 GB this month}
  steps:
  - claim: used_gb - included_gb = 6
    from: [p1, p3]
  - claim: overage = $24
    from: [s1, p2]
  goal: used_gb - included_gb = 6 and overage = $24
  expect: {status: supported}
- id: telecom-exit-fee-price-rise
  evidence: {terms: 'If we raise the price during your minimum term, you may leave without an exit fee. Routers should be posted back in the prepaid bag.', account: Ms Halloran is still in her minimum term. We raised her price in April.}
  question: Can Ms Halloran leave without an exit fee?
  answer: Yes. Her price was raised during the minimum term, so she may leave without an exit fee.
  glossary: {price_raised: we raised the price, in_min_term: the customer is in the minimum term, may_leave_free: the customer may leave without an exit fee}
  premises:
  - {formula: price_raised and in_min_term -> may_leave_free, quote: 'If we raise the price during your minimum term, you may leave without an exit fee'}
  - {formula: in_min_term, quote: Ms Halloran is still in her minimum term}
  - {formula: price_raised, quote: We raised her price in April}
  steps:
  - claim: price_raised and in_min_term
    from: [p2, p3]
  - claim: may_leave_free
    from: [s1, p1]
  goal: price_raised and in_min_term and may_leave_free
  expect: {status: supported}
- id: sla-uptime-credit
  evidence: {sla: 'Should monthly uptime fall below 99.9%, Customer shall receive a credit equal to ten percent (10%) of the monthly fee. Status updates are published on the dashboard.', report: 'Uptime in August was 99.4%. The monthly fee is $2,400.'}
  question: Is a credit due for August?
  answer: Yes. Uptime was below 99.9%, so the customer receives a credit of $240.
  glossary: {uptime: the monthly uptime, credit: the credit Customer shall receive, monthly_fee: the monthly fee}
  premises:
  - {formula: uptime < 99.9% -> credit = 10% * monthly_fee, quote: 'Should monthly uptime fall below 99.9%, Customer shall receive a credit equal to ten percent (10%) of the monthly fee'}
  - {formula: uptime = 99.4%, quote: Uptime in August was 99.4%}
  - {formula: monthly_fee = $2400, quote: 'The monthly fee is $2,400'}
  steps:
  - claim: uptime < 99.9%
    from: [p2]
    text: Uptime fell below 99.9%.
  - claim: credit = $240
    from: [s1, p1, p3]
    text: The credit is $240.
  goal: uptime < 99.9% and credit = $240
  expect: {status: supported}
- id: runbook-severity-chain
  evidence: {runbook: An incident that affects payments is classed as critical. Every critical incident needs a postmortem and must be reported to the duty director. Templates are in the wiki., ticket: Tuesday's cache failure affected payments.}
  question: What follows from the cache failure?
  answer: It is classed as critical. It needs a postmortem and must be reported to the duty director.
  glossary: {affects_payments(i): '{i} affects payments', critical(i): '{i} is classed as critical', postmortem(i): '{i} needs a postmortem', report_to_director(i): '{i} must be reported to the duty director', cache_failure: Tuesday's cache failure}
  premises:
  - {formula: forall i. affects_payments(i) -> critical(i), quote: An incident that affects payments is classed as critical}
  - {formula: forall i. critical(i) -> postmortem(i) and report_to_director(i), quote: Every critical incident needs a postmortem and must be reported to the duty director}
  - {formula: affects_payments(cache_failure), quote: Tuesday's cache failure affected payments}
  steps:
  - claim: critical(cache_failure)
    from: [p1, p3]
  - claim: postmortem(cache_failure) and report_to_director(cache_failure)
    from: [s1, p2]
  goal: critical(cache_failure) and postmortem(cache_failure) and report_to_director(cache_failure)
  expect: {status: supported}
- id: privacy-retention-expired
  evidence: {notice: 'We delete call recordings once they are more than 18 months old, except where they are needed for a dispute. You can contact our privacy officer by post.', audit: The Brennan file is a call recording. It is two years old and is not needed for any dispute.}
  question: Will the Brennan file be deleted?
  answer: Yes, it will be deleted. It is more than 18 months old and isn't needed for a dispute.
  glossary: {recording(r): '{r} is a call recording', age(r): 'how old {r} is', dispute(r): '{r} is needed for a dispute', deleted(r): 'we delete {r}', brennan: the Brennan file}
  premises:
  - {formula: forall r. recording(r) and age(r) > 18 months and not dispute(r) -> deleted(r), quote: 'We delete call recordings once they are more than 18 months old, except where they are needed for a dispute'}
  - {formula: recording(brennan), quote: The Brennan file is a call recording}
  - {formula: age(brennan) = 2 years, quote: It is two years old}
  - {formula: not dispute(brennan), quote: is not needed for any dispute}
  steps:
  - claim: age(brennan) > 18 months
    from: [p3]
  - claim: deleted(brennan)
    from: [s1, p1, p2, p4]
  goal: deleted(brennan) and age(brennan) > 18 months and not dispute(brennan)
  expect: {status: supported}
- id: licence-seats-shortfall
  evidence: {order: The Licensee has purchased 45 seats. Each user in excess of the purchased seats is invoiced at €80. This order is governed by Irish law., audit: The audit found 52 users.}
  question: What will be invoiced?
  answer: There are 7 users more than the purchased seats, so €560 will be invoiced.
  glossary: {seats: the purchased seats, users: the number of users, true_up: the amount invoiced}
  premises:
  - {formula: seats = 45, quote: The Licensee has purchased 45 seats}
  - {formula: 'true_up = €80 * max(users - seats, 0)', quote: Each user in excess of the purchased seats is invoiced at €80}
  - {formula: users = 52, quote: The audit found 52 users}
  steps:
  - claim: users - seats = 7
    from: [p1, p3]
  - claim: true_up = €560
    from: [s1, p2]
  goal: users - seats = 7 and true_up = €560
  expect: {status: supported}
- id: customs-duty-threshold
  evidence: {guide: 'No duty is charged on a parcel worth €150 or less. On other parcels, duty is 6% of what they are worth. Keep your invoice.', declaration: The parcel of lenses is worth €400.}
  question: How much duty is charged on the lenses?
  answer: The parcel is worth more than €150, so duty of €24 is charged.
  glossary: {worth(p): 'what {p} is worth', duty(p): 'the duty charged on {p}', lenses: the parcel of lenses}
  premises:
  - {formula: forall p. worth(p) <= €150 -> duty(p) = €0, quote: No duty is charged on a parcel worth €150 or less}
  - {formula: forall p. worth(p) > €150 -> duty(p) = 6% * worth(p), quote: 'On other parcels, duty is 6% of what they are worth'}
  - {formula: worth(lenses) = €400, quote: The parcel of lenses is worth €400}
  steps:
  - claim: worth(lenses) > €150
    from: [p3]
  - claim: duty(lenses) = €24
    from: [s1, p2, p3]
  goal: worth(lenses) > €150 and duty(lenses) = €24
  expect: {status: supported}
- id: visa-passport-validity
  evidence: {guidance: Entry is refused to any traveller whose passport has less than six months left to run. Landing cards are handed out on board., file: Ignatius plans to visit his cousin. His passport has four months left to run.}
  question: Will Ignatius be let in?
  answer: Ignatius will be refused entry, because his passport has only four months left.
  glossary: {validity(t): 'the time the passport of {t} has left to run', refused(t): 'entry is refused to {t}', ignatius: Ignatius}
  premises:
  - {formula: forall t. validity(t) < 6 months -> refused(t), quote: Entry is refused to any traveller whose passport has less than six months left to run}
  - {formula: validity(ignatius) = 4 months, quote: His passport has four months left to run}
  steps:
  - claim: validity(ignatius) < 6 months
    from: [p2]
  - claim: refused(ignatius)
    from: [s1, p1]
  goal: refused(ignatius) and validity(ignatius) = 4 months
  expect: {status: supported}
- id: election-deposit-returned
  evidence: {rules: A candidate's deposit is returned if he or she wins more than 5% of the votes cast. Counting takes place at the leisure centre., result: 'In all, 24,000 votes were cast. Ms Ferrante won 1,440 votes.'}
  question: Does Ms Ferrante get her deposit back?
  answer: Yes. She won 6% of the votes cast, so her deposit is returned.
  glossary: {votes(c): 'the votes that {c} won', votes_cast: the votes cast, deposit_returned(c): 'the deposit of {c} is returned', ferrante: Ms Ferrante}
  premises:
  - {formula: forall c. votes(c) > 5% * votes_cast -> deposit_returned(c), quote: A candidate's deposit is returned if he or she wins more than 5% of the votes cast}
  - {formula: votes_cast = 24000, quote: 'In all, 24,000 votes were cast'}
  - {formula: votes(ferrante) = 1440, quote: 'Ms Ferrante won 1,440 votes'}
  steps:
  - claim: votes(ferrante) / votes_cast = 6%
    from: [p2, p3]
  - claim: deposit_returned(ferrante)
    from: [s1, p1, p2, p3]
  goal: votes(ferrante) / votes_cast = 6% and deposit_returned(ferrante)
  expect: {status: supported}
- id: court-small-claims-track
  evidence: {guide: 'Claims for no more than $7,500 are heard in the small claims division, provided they do not concern land. Interpreters can be booked through the clerk.', filing: 'Mr Adair''s claim is for $3,200. It does not concern land.'}
  question: Where will the claim be heard?
  answer: Mr Adair's claim will be heard in the small claims division.
  glossary: {amount(c): 'the amount that {c} is for', concerns_land(c): '{c} concerns land', small_claims(c): '{c} is heard in the small claims division', adair_claim: Mr Adair's claim}
  premises:
  - {formula: forall c. amount(c) <= $7500 and not concerns_land(c) -> small_claims(c), quote: 'Claims for no more than $7,500 are heard in the small claims division, provided they do not concern land'}
  - {formula: amount(adair_claim) = $3200, quote: 'Mr Adair''s claim is for $3,200'}
  - {formula: not concerns_land(adair_claim), quote: It does not concern land}
  steps:
  - claim: amount(adair_claim) <= $7500
    from: [p2]
    text: The claim is for no more than $7,500.
  - claim: small_claims(adair_claim)
    from: [s1, p1, p3]
    text: It is therefore heard in the small claims division.
  goal: small_claims(adair_claim)
  expect: {status: supported}
- id: court-appeal-out-of-time
  evidence: {rules: An appeal is out of time if it is filed more than 21 days after the judgment. An appeal that is out of time needs the leave of the court., docket: 'Judgment was given on March 2, 2026. The appeal was filed on March 30, 2026.'}
  question: Does the appeal need leave?
  answer: Yes. It was filed 28 days after the judgment, so it is out of time and needs the leave of the court.
  glossary: {filed: the date the appeal was filed, judgment: the date of the judgment, out_of_time: the appeal is out of time, needs_leave: the appeal needs the leave of the court}
  premises:
  - {formula: filed - judgment > 21 days -> out_of_time, quote: An appeal is out of time if it is filed more than 21 days after the judgment}
  - {formula: out_of_time -> needs_leave, quote: An appeal that is out of time needs the leave of the court}
  - {formula: judgment = @2026-03-02, quote: 'Judgment was given on March 2, 2026'}
  - {formula: filed = @2026-03-30, quote: 'The appeal was filed on March 30, 2026'}
  steps:
  - claim: filed - judgment = 28 days
    from: [p3, p4]
  - claim: out_of_time
    from: [s1, p1]
  - claim: needs_leave
    from: [s2, p2]
  goal: filed - judgment = 28 days and out_of_time and needs_leave
  expect: {status: supported}
- id: will-residue-shared
  evidence: {will: 'I leave £10,000 to the lifeboat station. The rest of my estate is to be divided equally among my three nieces. I wish to be buried at St Aldhelm''s.', accounts: 'The estate is worth £130,000.'}
  question: What does each niece receive?
  answer: Each niece receives £40,000.
  glossary: {legacy: the legacy left to the lifeboat station, estate: what the estate is worth, niece_share: what each niece receives}
  premises:
  - {formula: legacy = £10000, quote: 'I leave £10,000 to the lifeboat station'}
  - {formula: niece_share = (estate - legacy) / 3, quote: The rest of my estate is to be divided equally among my three nieces}
  - {formula: estate = £130000, quote: 'The estate is worth £130,000'}
  steps:
  - claim: estate - legacy = £120000
    from: [p1, p3]
    text: After the legacy, £120,000 of the estate remains.
  - claim: niece_share = £40000
    from: [s1, p2]
  goal: niece_share = £40000
  expect: {status: supported}
- id: pension-employer-match
  evidence: {booklet: 'The company matches your contributions, up to a limit of 5% of salary. You can change funds once a quarter.', payroll: 'Desta''s salary is $60,000. She contributes $4,200.'}
  question: How much does the company put in?
  answer: The company's match for Desta is $3,000.
  glossary: {match(e): 'what the company matches for {e}', contribution(e): 'what {e} contributes', salary(e): 'the salary of {e}', desta: Desta}
  premises:
  - {formula: 'forall e. match(e) = min(contribution(e), 5% * salary(e))', quote: 'The company matches your contributions, up to a limit of 5% of salary'}
  - {formula: salary(desta) = $60000, quote: 'Desta''s salary is $60,000'}
  - {formula: contribution(desta) = $4200, quote: 'She contributes $4,200'}
  steps:
  - claim: 5% * salary(desta) = $3000
    from: [p2]
  - claim: match(desta) = $3000
    from: [s1, p1, p3]
  goal: match(desta) = $3000
  expect: {status: supported}
- id: mortgage-loan-to-value
  evidence: {criteria: Mortgage insurance is required where the loan is more than 80% of the property's value. Offers remain open for the period stated., application: 'The Okonjos want a loan of $340,000. The property is valued at $400,000.'}
  question: Is mortgage insurance required?
  answer: Yes. The loan is 85% of the property's value, so mortgage insurance is required.
  glossary: {loan: the loan, property_value: the value of the property, insurance_required: mortgage insurance is required}
  premises:
  - {formula: loan > 80% * property_value -> insurance_required, quote: Mortgage insurance is required where the loan is more than 80% of the property's value}
  - {formula: loan = $340000, quote: 'The Okonjos want a loan of $340,000'}
  - {formula: property_value = $400000, quote: 'The property is valued at $400,000'}
  steps:
  - claim: loan / property_value = 85%
    from: [p2, p3]
  - claim: insurance_required
    from: [s1, p1, p2, p3]
  goal: loan / property_value = 85% and insurance_required
  expect: {status: supported}
- id: savings-bonus-no-withdrawals
  evidence: {terms: Savers who make no withdrawals earn a bonus of 1.5% of their balance. Passbooks are no longer issued., statement: 'Noor made no withdrawals. Her balance is £8,000.'}
  question: Does Noor earn a bonus?
  answer: Yes. Since she made no withdrawals, she earns a bonus of £120.
  glossary: {withdrew(s): '{s} made a withdrawal', bonus(s): 'the bonus {s} earns', balance(s): 'the balance of {s}', noor: Noor}
  premises:
  - {formula: forall s. not withdrew(s) -> bonus(s) = 1.5% * balance(s), quote: Savers who make no withdrawals earn a bonus of 1.5% of their balance}
  - {formula: not withdrew(noor), quote: Noor made no withdrawals}
  - {formula: balance(noor) = £8000, quote: 'Her balance is £8,000'}
  steps:
  - claim: bonus(noor) = 1.5% * £8000
    from: [p1, p2, p3]
  - claim: bonus(noor) = £120
    from: [s1]
  goal: not withdrew(noor) and bonus(noor) = £120
  expect: {status: supported}
- id: charity-spending-share
  evidence: Lantern Trust has published its annual review. It spent £1.5 million in total, of which £1.2 million went on front-line services. Volunteers ran the winter appeal. The trust has no debt.
  question: What share went on front-line services, and does the trust have debt?
  answer: Front-line services took 80% of total spending. The trust has no debt.
  glossary: {total_spend: the total spending, frontline: the spending on front-line services, has_debt: the trust has debt}
  premises:
  - {formula: total_spend = £1500000, quote: It spent £1.5 million in total}
  - {formula: frontline = £1200000, quote: of which £1.2 million went on front-line services}
  - {formula: not has_debt, quote: The trust has no debt}
  steps:
  - claim: frontline / total_spend = 80%
    from: [p1, p2]
  - claim: not has_debt
    from: [p3]
  goal: frontline / total_spend = 80% and not has_debt
  expect: {status: supported}
- id: procurement-three-quotes
  evidence: {policy: 'Purchases above $10,000 require three quotes, other than those made under a framework agreement. Orders are raised in the finance system.', request: 'The new chiller is priced at $18,500. It is not being bought under a framework agreement.'}
  question: Are three quotes required for the chiller?
  answer: Yes, the chiller requires three quotes, as its price is above $10,000.
  glossary: {price(p): 'the price of {p}', framework(p): '{p} is bought under a framework agreement', three_quotes(p): '{p} requires three quotes', chiller: the new chiller}
  premises:
  - {formula: forall p. price(p) > $10000 and not framework(p) -> three_quotes(p), quote: 'Purchases above $10,000 require three quotes, other than those made under a framework agreement'}
  - {formula: price(chiller) = $18500, quote: 'The new chiller is priced at $18,500'}
  - {formula: not framework(chiller), quote: It is not being bought under a framework agreement}
  steps:
  - claim: price(chiller) > $10000
    from: [p2]
  - claim: three_quotes(chiller)
    from: [s1, p1, p3]
  goal: three_quotes(chiller) and price(chiller) > $10000
  expect: {status: supported}
- id: auction-buyers-premium
  evidence: {conditions: The buyer pays the hammer price together with a premium. The premium is 22% of the hammer price. Lots must be collected from the saleroom., result: 'The walnut bureau sold at a hammer price of £1,500.'}
  question: What does the buyer pay?
  answer: The premium is £330, and the buyer pays £1,830 in all.
  glossary: {total: what the buyer pays, hammer: the hammer price, premium: the premium}
  premises:
  - {formula: total = hammer + premium, quote: The buyer pays the hammer price together with a premium}
  - {formula: premium = 22% * hammer, quote: The premium is 22% of the hammer price}
  - {formula: hammer = £1500, quote: 'The walnut bureau sold at a hammer price of £1,500'}
  steps:
  - claim: premium = £330
    from: [p2, p3]
  - claim: total = £1830
    from: [s1, p1, p3]
  goal: premium = £330 and total = £1830
  expect: {status: supported}
- id: fishery-quota-remaining
  evidence: {licence: 'The vessel''s haddock quota is 12,000 kg. Fishing may continue for as long as landings are below the quota. Logbooks are submitted electronically.', logbook: 'Landings so far total 9,650 kg.'}
  question: Can the vessel keep fishing?
  answer: Yes, fishing may continue. Landings are 2,350 kg below the quota.
  glossary: {quota: the haddock quota, landed: the landings so far, may_fish: fishing may continue}
  premises:
  - {formula: quota = 12000 kg, quote: 'The vessel''s haddock quota is 12,000 kg'}
  - {formula: landed < quota -> may_fish, quote: Fishing may continue for as long as landings are below the quota}
  - {formula: landed = 9650 kg, quote: 'Landings so far total 9,650 kg'}
  steps:
  - claim: quota - landed = 2350 kg
    from: [p1, p3]
  - claim: may_fish
    from: [s1, p2]
  goal: may_fish and quota - landed = 2350 kg
  expect: {status: supported}
- id: forestry-felling-neither
  evidence: {guidance: A tree that is neither protected nor in a conservation area may be felled without consent. Timber lorries should avoid the village., survey: The leaning ash is not protected. Nor is it in a conservation area.}
  question: Can the ash be felled without consent?
  answer: Yes, the ash may be felled without consent.
  glossary: {protected(t): '{t} is protected', conservation_area(t): '{t} is in a conservation area', fell_freely(t): '{t} may be felled without consent', ash: the leaning ash}
  premises:
  - {formula: forall t. not protected(t) and not conservation_area(t) -> fell_freely(t), quote: A tree that is neither protected nor in a conservation area may be felled without consent}
  - {formula: not protected(ash), quote: The leaning ash is not protected}
  - {formula: not conservation_area(ash), quote: Nor is it in a conservation area}
  steps:
  - claim: not protected(ash) and not conservation_area(ash)
    from: [p2, p3]
    text: The ash is neither protected nor in a conservation area.
  - claim: fell_freely(ash)
    from: [s1, p1]
    text: So it may be felled without consent.
  goal: fell_freely(ash)
  expect: {status: supported}
- id: dairy-tanker-rejected
  evidence: {contract: 'Milk will be rejected at the dairy if it:

      (a) contains antibiotics;

      (b) has been watered; or

      (c) smells sour.

      Tankers call every other day.', lab: Monday's load has not been watered. It contains antibiotics.}
  question: What happens to Monday's load?
  answer: It contains antibiotics and will be rejected.
  glossary: {antibiotics(x): '{x} contains antibiotics', watered(x): '{x} has been watered', sour(x): '{x} smells sour', rejected(x): '{x} will be rejected at the dairy', monday_load: Monday's load}
  premises:
  - {formula: forall x. antibiotics(x) -> rejected(x), quote: contains antibiotics}
  - {formula: forall x. watered(x) -> rejected(x), quote: has been watered}
  - {formula: forall x. sour(x) -> rejected(x), quote: smells sour}
  - {formula: not watered(monday_load), quote: Monday's load has not been watered}
  - {formula: antibiotics(monday_load), quote: It contains antibiotics}
  steps:
  - claim: antibiotics(monday_load)
    from: [p5]
  - claim: rejected(monday_load)
    from: [s1, p1]
  goal: antibiotics(monday_load) and rejected(monday_load)
  expect: {status: supported}
- id: mine-methane-withdrawal
  evidence: {procedure: 'When methane reaches 1.25% or more, power is cut and the crew is withdrawn. Detectors are calibrated on the surface.', log: The deputy made his round after lunch. Methane was measured at 1.6%.}
  question: What has to happen?
  answer: Methane is at 1.6%, so power is cut and the crew is withdrawn.
  glossary: {methane: the level of methane, power_cut: power is cut, crew_withdrawn: the crew is withdrawn}
  premises:
  - {formula: methane >= 1.25% -> power_cut and crew_withdrawn, quote: 'When methane reaches 1.25% or more, power is cut and the crew is withdrawn'}
  - {formula: methane = 1.6%, quote: Methane was measured at 1.6%}
  steps:
  - claim: methane >= 1.25%
    from: [p2]
  - claim: power_cut and crew_withdrawn
    from: [s1, p1]
  goal: methane = 1.6% and power_cut and crew_withdrawn
  expect: {status: supported}
- id: haulage-driving-break
  evidence: {rules: A driver must take a break after driving for four and a half hours or longer. Tachograph cards are downloaded weekly., sheet: Radek drove for 3 hours to the port and then for another 2 hours to the depot.}
  question: Must Radek take a break?
  answer: Yes. He has driven for 5 hours, so he must take a break.
  glossary: {driven(d): 'how long {d} has driven', must_break(d): '{d} must take a break', radek: Radek}
  premises:
  - {formula: forall d. driven(d) >= 4.5 h -> must_break(d), quote: A driver must take a break after driving for four and a half hours or longer}
  - {formula: driven(radek) = 3 h + 2 h, quote: Radek drove for 3 hours to the port and then for another 2 hours to the depot}
  steps:
  - claim: driven(radek) = 5 h
    from: [p2]
  - claim: must_break(radek)
    from: [s1, p1]
  goal: driven(radek) = 5 h and must_break(radek)
  expect: {status: supported}
- id: car-hire-young-driver
  evidence: {terms: The daily rate is €45. Drivers under 25 pay a surcharge of €12 a day; older drivers pay none. Please return the car with a full tank., booking: Maëlle is 22. She is hiring the car for 4 days.}
  question: What does the hire cost?
  answer: Maëlle pays a surcharge of €12 a day, and the hire costs €228.
  glossary: {daily_rate: the daily rate, surcharge(d): 'the surcharge a day that {d} pays', age(d): 'the age of {d}', hire_days: the days of the hire, hire_cost: what the hire costs, maelle: Maëlle}
  premises:
  - {formula: daily_rate = €45, quote: The daily rate is €45}
  - {formula: forall d. surcharge(d) = if age(d) < 25 then €12 else €0, quote: Drivers under 25 pay a surcharge of €12 a day; older drivers pay none}
  - {formula: age(maelle) = 22, quote: Maëlle is 22}
  - {formula: hire_days = 4, quote: She is hiring the car for 4 days}
  steps:
  - claim: surcharge(maelle) = €12
    from: [p2, p3]
  - {claim: let hire_cost = hire_days * (daily_rate + surcharge(maelle))}
  - claim: hire_cost = €228
    from: [s1, s2, p1, p4]
  goal: surcharge(maelle) = €12 and hire_cost = €228
  expect: {status: supported}
- id: aviation-inspection-hours
  evidence: {manual: 'The propeller is due for overhaul at 2,000 flight hours. An aircraft whose propeller hours are below that figure is airworthy. Use only approved grease.', logbook: 'The Tern''s propeller has 1,870 flight hours.'}
  question: Is the Tern airworthy, and how long until the overhaul?
  answer: The Tern is airworthy, with 130 flight hours to go until the overhaul.
  glossary: {overhaul_at: the flight hours at which the propeller is due for overhaul, prop_hours(a): 'the flight hours of the propeller of {a}', airworthy(a): '{a} is airworthy', tern: the Tern}
  premises:
  - {formula: overhaul_at = 2000, quote: 'The propeller is due for overhaul at 2,000 flight hours'}
  - {formula: forall a. prop_hours(a) < overhaul_at -> airworthy(a), quote: An aircraft whose propeller hours are below that figure is airworthy}
  - {formula: prop_hours(tern) = 1870, quote: 'The Tern''s propeller has 1,870 flight hours'}
  steps:
  - claim: overhaul_at - prop_hours(tern) = 130
    from: [p1, p3]
  - claim: airworthy(tern)
    from: [s1, p2]
  goal: airworthy(tern) and overhaul_at - prop_hours(tern) = 130
  expect: {status: supported}
- id: ski-off-piste-only-with-guide
  evidence: {rules: Only skiers accompanied by a guide are permitted on the glacier. Piste maps are free at the ticket office., patrol: Henrike is an experienced skier. She is not accompanied by a guide.}
  question: Is Henrike permitted on the glacier?
  answer: No. She has no guide with her, so she isn't permitted on the glacier.
  glossary: {glacier_ok(s): '{s} is permitted on the glacier', guided(s): '{s} is accompanied by a guide', henrike: Henrike}
  premises:
  - {formula: forall s. glacier_ok(s) -> guided(s), quote: Only skiers accompanied by a guide are permitted on the glacier}
  - {formula: not guided(henrike), quote: She is not accompanied by a guide}
  steps:
  - claim: not guided(henrike)
    from: [p2]
  - claim: not glacier_ok(henrike)
    from: [s1, p1]
  goal: not guided(henrike) and not glacier_ok(henrike)
  expect: {status: supported}
- id: carehome-fluid-target
  evidence: {plan: 'Mrs Abernethy''s daily fluid target is 1,500 mL. If her intake is under the target, the nurse in charge is to be told. She enjoys the radio in the afternoon.', chart: 'Her intake today was 1,150 mL.'}
  question: Does the nurse need to be told?
  answer: Yes. Her intake was 350 mL under the target, so the nurse in charge is to be told.
  glossary: {target: the daily fluid target, intake: Mrs Abernethy's intake today, tell_nurse: the nurse in charge is to be told}
  premises:
  - {formula: target = 1500 mL, quote: 'Mrs Abernethy''s daily fluid target is 1,500 mL'}
  - {formula: intake < target -> tell_nurse, quote: 'If her intake is under the target, the nurse in charge is to be told'}
  - {formula: intake = 1150 mL, quote: 'Her intake today was 1,150 mL'}
  steps:
  - claim: target - intake = 350 mL
    from: [p1, p3]
  - claim: tell_nurse
    from: [s1, p2]
  goal: target - intake = 350 mL and tell_nurse
  expect: {status: supported}
- id: blood-donor-criteria
  evidence: {leaflet: 'You can give blood if you weigh at least 50 kg, feel well and have not had a recent tattoo. Biscuits are provided afterwards.', form: Sefa weighs 74 kg and feels well. He hasn't had a recent tattoo.}
  question: Can Sefa give blood?
  answer: Yes, Sefa can give blood.
  glossary: {weight(d): 'what {d} weighs', feels_well(d): '{d} feels well', recent_tattoo(d): '{d} has had a recent tattoo', can_donate(d): '{d} can give blood', sefa: Sefa}
  premises:
  - {formula: forall d. weight(d) >= 50 kg and feels_well(d) and not recent_tattoo(d) -> can_donate(d), quote: 'You can give blood if you weigh at least 50 kg, feel well and have not had a recent tattoo'}
  - {formula: weight(sefa) = 74 kg and feels_well(sefa), quote: Sefa weighs 74 kg and feels well}
  - {formula: not recent_tattoo(sefa), quote: He hasn't had a recent tattoo}
  steps:
  - claim: weight(sefa) >= 50 kg
    from: [p2]
    text: Sefa weighs at least 50 kg.
  - claim: can_donate(sefa)
    from: [s1, p1, p2, p3]
    text: He meets the conditions, so he can give blood.
  goal: can_donate(sefa)
  expect: {status: supported}
- id: print-run-price
  evidence: {price_list: 'Flyers

      - Set-up: $40

      - Printing: 6 cents per copy

      - Delivery: $12

      Artwork should include a bleed.', order: 'The bakery wants 2,000 copies, delivered.'}
  question: What will the order cost?
  answer: Printing the copies costs $120, and the whole order comes to $172.
  glossary: {setup: the set-up charge, per_copy: the cost of printing per copy, delivery: the delivery charge, copies: the number of copies, order_total: what the whole order comes to}
  premises:
  - {formula: setup = $40, quote: 'Set-up: $40'}
  - {formula: per_copy = $0.06, quote: 'Printing: 6 cents per copy'}
  - {formula: delivery = $12, quote: 'Delivery: $12'}
  - {formula: copies = 2000, quote: 'The bakery wants 2,000 copies'}
  steps:
  - claim: copies * per_copy = $120
    from: [p2, p4]
  - {claim: let order_total = setup + copies * per_copy + delivery}
  - claim: order_total = $172
    from: [s1, s2, p1, p3]
  goal: copies * per_copy = $120 and order_total = $172
  expect: {status: supported}
- id: factory-defect-rate
  evidence: {standard: A lot is quarantined when more than 2% of the sampled parts are defective. Quarantined lots cannot be shipped., report: 'The night shift made the brackets. Of 400 parts sampled, 14 were defective.'}
  question: Can the lot be shipped?
  answer: No. With 3.5% of the sampled parts defective, the lot is quarantined and can't be shipped.
  glossary: {defective: the defective parts, sampled: the sampled parts, quarantined: the lot is quarantined, can_ship: the lot can be shipped}
  premises:
  - {formula: defective > 2% * sampled -> quarantined, quote: A lot is quarantined when more than 2% of the sampled parts are defective}
  - {formula: quarantined -> not can_ship, quote: Quarantined lots cannot be shipped}
  - {formula: sampled = 400 and defective = 14, quote: 'Of 400 parts sampled, 14 were defective'}
  steps:
  - claim: defective / sampled = 3.5%
    from: [p3]
  - claim: quarantined
    from: [s1, p1, p3]
  - claim: not can_ship
    from: [s2, p2]
  goal: defective / sampled = 3.5% and quarantined and not can_ship
  expect: {status: supported}
- id: warehouse-reorder
  evidence: {procedure: Available stock is the stock on hand minus the stock already allocated. Reorder as soon as available stock drops to 100 or fewer. Counts are done by aisle., screen: 'There are 260 hinges on hand, and 175 are allocated.'}
  question: Should we reorder hinges?
  answer: Yes. Available stock is 85, so you should reorder.
  glossary: {available: the available stock, on_hand: the stock on hand, allocated: the stock allocated, reorder: you should reorder}
  premises:
  - {formula: available = on_hand - allocated, quote: Available stock is the stock on hand minus the stock already allocated}
  - {formula: available <= 100 -> reorder, quote: Reorder as soon as available stock drops to 100 or fewer}
  - {formula: on_hand = 260, quote: There are 260 hinges on hand}
  - {formula: allocated = 175, quote: 175 are allocated}
  steps:
  - claim: available = 85
    from: [p1, p3, p4]
  - claim: reorder
    from: [s1, p2]
  goal: available = 85 and reorder
  expect: {status: supported}
- id: sales-commission-above-target
  evidence: {plan: Agents earn 4% commission on sales above their target. Commission is paid a month in arrears., figures: 'Lucinda''s target was $90,000. Her sales reached $125,000.'}
  question: What commission does Lucinda earn?
  answer: Her sales were $35,000 above target, earning her $1,400 in commission.
  glossary: {commission(a): 'the commission {a} earns', sales(a): 'the sales of {a}', target(a): 'the target of {a}', lucinda: Lucinda}
  premises:
  - {formula: 'forall a. commission(a) = 4% * max(sales(a) - target(a), 0)', quote: Agents earn 4% commission on sales above their target}
  - {formula: target(lucinda) = $90000, quote: 'Lucinda''s target was $90,000'}
  - {formula: sales(lucinda) = $125000, quote: 'Her sales reached $125,000'}
  steps:
  - claim: sales(lucinda) - target(lucinda) = $35000
    from: [p2, p3]
  - claim: commission(lucinda) = $1400
    from: [s1, p1]
  goal: sales(lucinda) - target(lucinda) = $35000 and commission(lucinda) = $1400
  expect: {status: supported}
- id: forum-posting-links
  evidence: {guidelines: New accounts cannot post links. An account counts as new until it is 7 days old. Be kind to one another., profile: Quillfeather's account is 3 days old.}
  question: Why can't Quillfeather post a link?
  answer: The account is only 3 days old, so it counts as new and cannot post links.
  glossary: {new_account(u): '{u} counts as a new account', can_post_links(u): '{u} can post links', account_age(u): 'how old {u} is', quillfeather: Quillfeather's account}
  premises:
  - {formula: forall u. new_account(u) -> not can_post_links(u), quote: New accounts cannot post links}
  - {formula: forall u. account_age(u) < 7 days -> new_account(u), quote: An account counts as new until it is 7 days old}
  - {formula: account_age(quillfeather) = 3 days, quote: Quillfeather's account is 3 days old}
  steps:
  - claim: new_account(quillfeather)
    from: [p2, p3]
  - claim: not can_post_links(quillfeather)
    from: [s1, p1]
  goal: account_age(quillfeather) = 3 days and new_account(quillfeather) and not can_post_links(quillfeather)
  expect: {status: supported}
- id: boardgame-scoring
  evidence: {rulebook: Each harbour you own scores 4 points and each ship scores 2. Shuffle the weather deck between rounds., table: Yusra owns three harbours and five ships. Piet's score is 20.}
  question: Who is ahead?
  answer: Yusra scores 22 points, which is more than Piet.
  glossary: {score(p): 'the points {p} scores', harbours(p): 'the harbours {p} owns', ships(p): 'the ships {p} owns', yusra: Yusra, piet: Piet}
  premises:
  - {formula: forall p. score(p) = 4 * harbours(p) + 2 * ships(p), quote: Each harbour you own scores 4 points and each ship scores 2}
  - {formula: harbours(yusra) = 3 and ships(yusra) = 5, quote: Yusra owns three harbours and five ships}
  - {formula: score(piet) = 20, quote: Piet's score is 20}
  steps:
  - claim: score(yusra) = 22
    from: [p1, p2]
  - claim: score(yusra) > score(piet)
    from: [s1, p3]
  goal: score(yusra) = 22 and score(yusra) > score(piet)
  expect: {status: supported}
- id: weather-rainfall-comparison
  evidence: October was unsettled across the district. Rainfall at Kettle Moor was 144 mm, against a long-term average of 96 mm. No frost was recorded. The gauge was replaced in the summer.
  question: How wet was October, and was there frost?
  answer: Rainfall was 48 mm above the long-term average, or 1.5 times the average. There was no frost.
  glossary: {rainfall: the rainfall at Kettle Moor, average: the long-term average rainfall, frost: frost was recorded}
  premises:
  - {formula: rainfall = 144 mm, quote: Rainfall at Kettle Moor was 144 mm}
  - {formula: average = 96 mm, quote: a long-term average of 96 mm}
  - {formula: not frost, quote: No frost was recorded}
  steps:
  - claim: rainfall - average = 48 mm
    from: [p1, p2]
  - claim: rainfall = 1.5 * average
    from: [p1, p2]
  goal: rainfall - average = 48 mm and rainfall = 1.5 * average and not frost
  expect: {status: supported}
- id: franchise-territory-consent
  evidence: {agreement: The Franchisee shall not open a second outlet save with the Franchisor's approval. Uniforms shall be bought from the nominated supplier., letter: The Franchisee has found premises by the station. The Franchisor has not given its approval.}
  question: May the Franchisee open the second outlet?
  answer: No. The Franchisor has not given approval, so the Franchisee may not open a second outlet.
  glossary: {may_open: the Franchisee may open a second outlet, approved: the Franchisor has given its approval}
  premises:
  - {formula: may_open -> approved, quote: The Franchisee shall not open a second outlet save with the Franchisor's approval}
  - {formula: not approved, quote: The Franchisor has not given its approval}
  steps:
  - claim: not approved
    from: [p2]
  - claim: not may_open
    from: [s1, p1]
  goal: not approved and not may_open
  expect: {status: supported}
- id: removals-liability-limit
  evidence: {terms: 'For a damaged item we pay its value or £250, whichever is lower. Boxes should be labelled by room.', claim: The mirror was damaged in the move. Its value is £410.}
  question: What will the firm pay for the mirror?
  answer: The firm will pay £250 for the mirror, although its value is £410.
  glossary: {damaged(i): '{i} is damaged', compensation(i): 'what the firm pays for {i}', item_value(i): 'the value of {i}', mirror: the mirror}
  premises:
  - {formula: 'forall i. damaged(i) -> compensation(i) = min(item_value(i), £250)', quote: 'For a damaged item we pay its value or £250, whichever is lower'}
  - {formula: damaged(mirror), quote: The mirror was damaged in the move}
  - {formula: item_value(mirror) = £410, quote: Its value is £410}
  steps:
  - claim: item_value(mirror) > £250
    from: [p3]
  - claim: compensation(mirror) = £250
    from: [s1, p1, p2]
  goal: compensation(mirror) = £250 and item_value(mirror) = £410
  expect: {status: supported}
- id: translation-rush-rate
  evidence: {rates: The standard fee is 12 cents a word. Rush jobs cost double the standard fee. Certified copies are sent by post., request: 'The affidavit has 1,500 words. It is a rush job.'}
  question: What will the translation cost?
  answer: The standard fee would be $180, but as a rush job it costs $360.
  glossary: {standard_fee: the standard fee, words: the words in the affidavit, rush: it is a rush job, fee: what the job costs}
  premises:
  - {formula: standard_fee = $0.12 * words, quote: The standard fee is 12 cents a word}
  - {formula: rush -> fee = 2 * standard_fee, quote: Rush jobs cost double the standard fee}
  - {formula: words = 1500, quote: 'The affidavit has 1,500 words'}
  - {formula: rush, quote: It is a rush job}
  steps:
  - claim: standard_fee = $180
    from: [p1, p3]
  - claim: fee = $360
    from: [s1, p2, p4]
  goal: standard_fee = $180 and rush and fee = $360
  expect: {status: supported}
- id: chat-broadband-engineer
  evidence: 'Customer: My line has been down for three days now.

    Agent: I''m really sorry. Once an outage has lasted more than 48 hours, we send an engineer and credit your account.

    Customer: Mornings suit me best.'
  question: What will the provider do?
  answer: The outage has lasted more than 48 hours, so they will send an engineer and credit the account.
  glossary: {outage: how long the outage of the line has lasted, engineer_sent: the provider sends an engineer, credited: the provider credits the account}
  premises:
  - {formula: outage = 3 days, quote: My line has been down for three days now}
  - {formula: outage > 48 h -> engineer_sent and credited, quote: 'Once an outage has lasted more than 48 hours, we send an engineer and credit your account'}
  steps:
  - claim: outage > 48 h
    from: [p1]
  - claim: engineer_sent and credited
    from: [s1, p2]
  goal: outage > 48 h and engineer_sent and credited
  expect: {status: supported}
- id: chat-loyalty-points
  evidence: 'Shopper: I''ve got 2,600 points. What are they worth?

    Assistant: Every 100 points is worth $1 off.

    Shopper: Nice. My basket is $64, and I''d like to use them all.'
  question: What are the points worth, and what is left to pay?
  answer: The points are worth $26 off, leaving $38 of the basket to pay.
  glossary: {points: the shopper's points, discount: what the points are worth off, basket: the price of the basket}
  premises:
  - {formula: points = 2600, quote: 'I''ve got 2,600 points'}
  - {formula: discount = $1 * points / 100, quote: Every 100 points is worth $1 off}
  - {formula: basket = $64, quote: My basket is $64}
  steps:
  - claim: discount = $26
    from: [p1, p2]
  - claim: basket - discount = $38
    from: [s1, p3]
  goal: discount = $26 and basket - discount = $38
  expect: {status: supported}
- id: chat-shift-swap
  evidence: 'Temi: Could Aurel cover my Saturday on the ferry?

    Supervisor: Anyone can cover it as long as they''ve got a sea survival certificate and aren''t already rostered.

    Temi: Aurel''s got the certificate, and he''s not rostered.'
  question: Can Aurel cover the shift?
  answer: Yes, Aurel can cover it. He has a sea survival certificate and is not already rostered.
  glossary: {sea_cert(c): '{c} has a sea survival certificate', rostered(c): '{c} is already rostered', can_cover(c): '{c} can cover the Saturday shift', aurel: Aurel}
  premises:
  - {formula: forall c. sea_cert(c) and not rostered(c) -> can_cover(c), quote: Anyone can cover it as long as they've got a sea survival certificate and aren't already rostered}
  - {formula: sea_cert(aurel), quote: Aurel's got the certificate}
  - {formula: not rostered(aurel), quote: he's not rostered}
  steps:
  - claim: sea_cert(aurel) and not rostered(aurel)
    from: [p2, p3]
  - claim: can_cover(aurel)
    from: [s1, p1]
  goal: can_cover(aurel) and sea_cert(aurel) and not rostered(aurel)
  expect: {status: supported}
- id: chat-parcel-locker
  evidence: 'Recipient: Why isn''t my parcel in the locker?

    Courier: Parcels heavier than 15 kg don''t go to lockers, I''m afraid. Whatever doesn''t go to a locker is held at the depot. Yours weighs 19 kg.

    Recipient: Ah, that''ll be the dumbbells.'
  question: Where is the parcel?
  answer: It weighs 19 kg, so it didn't go to a locker and is being held at the depot.
  glossary: {weight(p): 'what {p} weighs', to_locker(p): '{p} goes to a locker', at_depot(p): '{p} is held at the depot', parcel: the recipient's parcel}
  premises:
  - {formula: forall p. weight(p) > 15 kg -> not to_locker(p), quote: Parcels heavier than 15 kg don't go to lockers}
  - {formula: forall p. not to_locker(p) -> at_depot(p), quote: Whatever doesn't go to a locker is held at the depot}
  - {formula: weight(parcel) = 19 kg, quote: Yours weighs 19 kg}
  steps:
  - claim: not to_locker(parcel)
    from: [p1, p3]
  - claim: at_depot(parcel)
    from: [s1, p2]
  goal: weight(parcel) = 19 kg and not to_locker(parcel) and at_depot(parcel)
  expect: {status: supported}
