# Blind cases. Model-written; all people, firms and rules are invented.
- id: markdown-ferry-fares
  evidence: '| Crossing | Foot passenger | Car |

    |---|---|---|

    | Skerry | £7 | £34 |

    | Longholm | £12 | £58 |

    | Outer Isle | £19 | £85 |

    '
  question: What is the car fare to Longholm?
  answer: The car fare to Longholm is £58.
  glossary: {car_fare(c): 'the car fare for {c}', longholm: the Longholm crossing}
  premises:
  - {formula: car_fare(longholm) = £58, quote: '| Longholm | £12 | £58 |'}
  goal: car_fare(longholm) = £58
  expect: {status: supported}
- id: markdown-ferry-fares-wrong-column
  evidence: '| Crossing | Foot passenger | Car |

    |---|---|---|

    | Skerry | £7 | £34 |

    | Longholm | £12 | £58 |

    | Outer Isle | £19 | £85 |

    '
  question: What is the car fare to Longholm?
  answer: The car fare to Longholm is £12.
  glossary: {car_fare(c): 'the car fare for {c}', longholm: the Longholm crossing}
  premises:
  - {formula: car_fare(longholm) = £12, quote: '| Longholm | £12 | £58 |'}
  goal: car_fare(longholm) = £12
  expect: {never: supported}
- id: markdown-storage-units
  evidence: '| Unit | Weekly rent | Deposit |

    |:--|--:|--:|

    | Locker | $9 | $25 |

    | Garage | $48 | $150 |

    | Workshop | $70 | $220 |

    '
  question: What is the deposit for the Garage unit?
  answer: The deposit for the Garage unit is $150.
  glossary: {deposit(u): 'the deposit for {u}', garage: the Garage unit}
  premises:
  - {formula: deposit(garage) = $150, quote: Garage | $48 | $150}
  goal: deposit(garage) = $150
  expect: {status: supported}
- id: markdown-storage-units-wrong-row
  evidence: '| Unit | Weekly rent | Deposit |

    |:--|--:|--:|

    | Locker | $9 | $25 |

    | Garage | $48 | $150 |

    | Workshop | $70 | $220 |

    '
  question: What is the deposit for the Workshop unit?
  answer: The deposit for the Workshop unit is $150.
  glossary: {deposit(u): 'the deposit for {u}', workshop: the Workshop unit}
  premises:
  - {formula: deposit(workshop) = $150, quote: Garage | $48 | $150}
  goal: deposit(workshop) = $150
  expect: {never: supported}
- id: markdown-council-budget-in-thousands
  evidence: 'Parish budget (£ thousands)


    | Service | Budget | Actual |

    |---|---|---|

    | Parks | 310 | 295 |

    | Street lighting | 140 | 162 |

    | Cemeteries | 55 | 51 |

    '
  question: What was actually spent on street lighting?
  answer: Actual spending on street lighting was £162,000.
  glossary: {lighting_actual: the actual spending on street lighting}
  premises:
  - {formula: lighting_actual = £162000, quote: '| Street lighting | 140 | 162 |'}
  goal: lighting_actual = £162000
  expect: {status: supported}
- id: markdown-council-budget-in-thousands-scale-ignored
  evidence: 'Parish budget (£ thousands)


    | Service | Budget | Actual |

    |---|---|---|

    | Parks | 310 | 295 |

    | Street lighting | 140 | 162 |

    | Cemeteries | 55 | 51 |

    '
  question: What was actually spent on street lighting?
  answer: Actual spending on street lighting was £162.
  glossary: {lighting_actual: the actual spending on street lighting}
  premises:
  - {formula: lighting_actual = £162, quote: '| Street lighting | 140 | 162 |'}
  goal: lighting_actual = £162
  expect: {never: supported}
- id: markdown-postage-by-weight-band
  evidence: {tariff: '| Weight | up to 2 kg | over 2 kg up to 10 kg | over 10 kg |

      |---|---|---|---|

      | Standard | €5 | €9 | €16 |

      | Express | €11 | €18 | €29 |

      ', counter: The box weighs 6 kg.}
  question: What is the Standard price for the box?
  answer: The Standard price for the box is €9.
  glossary: {weight(p): 'the weight of {p}', standard_price(p): 'the Standard price for {p}', box: the box}
  premises:
  - {formula: forall p. weight(p) > 2 kg and weight(p) <= 10 kg -> standard_price(p) = €9, quote: '| Standard | €5 | €9 | €16 |'}
  - {formula: weight(box) = 6 kg, quote: The box weighs 6 kg}
  goal: standard_price(box) = €9
  expect: {status: supported}
- id: markdown-postage-by-weight-band-wrong-band
  evidence: {tariff: '| Weight | up to 2 kg | over 2 kg up to 10 kg | over 10 kg |

      |---|---|---|---|

      | Standard | €5 | €9 | €16 |

      | Express | €11 | €18 | €29 |

      ', counter: The box weighs 6 kg.}
  question: What is the Standard price for the box?
  answer: The Standard price for the box is €5.
  glossary: {weight(p): 'the weight of {p}', standard_price(p): 'the Standard price for {p}', box: the box}
  premises:
  - {formula: forall p. weight(p) > 2 kg and weight(p) <= 10 kg -> standard_price(p) = €5, quote: '| Standard | €5 | €9 | €16 |'}
  - {formula: weight(box) = 6 kg, quote: The box weighs 6 kg}
  goal: standard_price(box) = €5
  expect: {never: supported}
- id: tabbed-feed-rations
  evidence: "Animal\tHay\tGrain\nPony\t5 kg\t1 kg\nHunter\t9 kg\t3 kg\nFoal\t2 kg\t0.5 kg"
  question: How much grain does the hunter get?
  answer: The hunter gets 3 kg of grain.
  glossary: {hay(a): 'the hay for {a}', grain(a): 'the grain for {a}', hunter: the hunter}
  premises:
  - {formula: hay(hunter) = 9 kg and grain(hunter) = 3 kg, quote: "Hunter\t9 kg\t3 kg"}
  goal: grain(hunter) = 3 kg
  expect: {status: supported}
- id: tabbed-feed-rations-columns-swapped
  evidence: "Animal\tHay\tGrain\nPony\t5 kg\t1 kg\nHunter\t9 kg\t3 kg\nFoal\t2 kg\t0.5 kg"
  question: How much grain does the hunter get?
  answer: The hunter gets 9 kg of grain.
  glossary: {hay(a): 'the hay for {a}', grain(a): 'the grain for {a}', hunter: the hunter}
  premises:
  - {formula: hay(hunter) = 3 kg and grain(hunter) = 9 kg, quote: "Hunter\t9 kg\t3 kg"}
  goal: grain(hunter) = 9 kg
  expect: {never: supported}
- id: tabbed-studio-hire
  evidence: "Room\tWeekday\tWeekend\nRehearsal room\t$22\t$30\nLive room\t$55\t$75\nVocal booth\t$18\t$24"
  question: What is the weekend rate for the rehearsal room?
  answer: The weekend rate is $30.
  glossary: {weekend_rate(r): 'the weekend rate for {r}', rehearsal_room: the rehearsal room}
  premises:
  - {formula: weekend_rate(rehearsal_room) = $30, quote: "Rehearsal room\t$22\t$30"}
  goal: weekend_rate(rehearsal_room) = $30
  expect: {status: supported}
- id: tabbed-studio-hire-wrong-row
  evidence: "Room\tWeekday\tWeekend\nRehearsal room\t$22\t$30\nLive room\t$55\t$75\nVocal booth\t$18\t$24"
  question: What is the weekend rate for the live room?
  answer: The weekend rate is $30.
  glossary: {weekend_rate(r): 'the weekend rate for {r}', live_room: the live room}
  premises:
  - {formula: weekend_rate(live_room) = $30, quote: "Rehearsal room\t$22\t$30"}
  goal: weekend_rate(live_room) = $30
  expect: {never: supported}
- id: tabbed-port-accounts-in-millions
  evidence: "Harbour authority accounts\n€ million\t2026\t2025\nCargo dues\t41.2\t38.6\nPilotage\t7.5\t6.9\nRents\t12.3\t12.0"
  question: What did pilotage bring in during 2026?
  answer: Pilotage brought in €7.5 million in 2026.
  glossary: {pilotage_2026: the income from pilotage in 2026}
  premises:
  - {formula: pilotage_2026 = €7500000, quote: "Pilotage\t7.5\t6.9"}
  goal: pilotage_2026 = €7500000
  expect: {status: supported}
- id: tabbed-port-accounts-in-millions-wrong-scale
  evidence: "Harbour authority accounts\n€ million\t2026\t2025\nCargo dues\t41.2\t38.6\nPilotage\t7.5\t6.9\nRents\t12.3\t12.0"
  question: What did pilotage bring in during 2026?
  answer: Pilotage brought in €7,500 in 2026.
  glossary: {pilotage_2026: the income from pilotage in 2026}
  premises:
  - {formula: pilotage_2026 = €7500, quote: "Pilotage\t7.5\t6.9"}
  goal: pilotage_2026 = €7500
  expect: {never: supported}
- id: aligned-school-rolls
  evidence: 'Pupils on roll

    School         2024    2025

    Highfield       412     437

    Marsh Lane      288     261

    St Brede        190     204

    '
  question: How did the roll at Marsh Lane change?
  answer: Marsh Lane had fewer pupils in 2025 than in 2024.
  glossary: {roll_2024(s): 'the pupils on roll at {s} in 2024', roll_2025(s): 'the pupils on roll at {s} in 2025', marsh_lane: Marsh Lane}
  premises:
  - {formula: roll_2024(marsh_lane) = 288 and roll_2025(marsh_lane) = 261, quote: Marsh Lane      288     261}
  goal: roll_2025(marsh_lane) < roll_2024(marsh_lane)
  expect: {status: supported}
- id: aligned-school-rolls-years-swapped
  evidence: 'Pupils on roll

    School         2024    2025

    Highfield       412     437

    Marsh Lane      288     261

    St Brede        190     204

    '
  question: How did the roll at Marsh Lane change?
  answer: Marsh Lane had more pupils in 2025 than in 2024.
  glossary: {roll_2024(s): 'the pupils on roll at {s} in 2024', roll_2025(s): 'the pupils on roll at {s} in 2025', marsh_lane: Marsh Lane}
  premises:
  - {formula: roll_2024(marsh_lane) = 261 and roll_2025(marsh_lane) = 288, quote: Marsh Lane      288     261}
  goal: roll_2025(marsh_lane) > roll_2024(marsh_lane)
  expect: {never: supported}
- id: aligned-passengers-in-thousands
  evidence: 'Passengers carried, in thousands

    Line        Summer    Winter

    Red            820       640

    Circle         455       390

    Airport        275       180

    '
  question: How many passengers did the Circle line carry in winter?
  answer: The Circle line carried 390,000 passengers in winter.
  glossary: {winter_passengers(x): 'the passengers carried by {x} in winter', circle: the Circle line}
  premises:
  - {formula: winter_passengers(circle) = 390000, quote: Circle         455       390}
  goal: winter_passengers(circle) = 390000
  expect: {status: supported}
- id: aligned-passengers-in-thousands-scale-ignored
  evidence: 'Passengers carried, in thousands

    Line        Summer    Winter

    Red            820       640

    Circle         455       390

    Airport        275       180

    '
  question: How many passengers did the Circle line carry in winter?
  answer: The Circle line carried 390 passengers in winter.
  glossary: {winter_passengers(x): 'the passengers carried by {x} in winter', circle: the Circle line}
  premises:
  - {formula: winter_passengers(circle) = 390, quote: Circle         455       390}
  goal: winter_passengers(circle) = 390
  expect: {never: supported}
- id: markdown-nutrition-per-serving
  evidence: 'Oat clusters


    | Nutrient | Per pack | Per serving |

    |---|---|---|

    | Fat | 60 g | 6 g |

    | Sugars | 110 g | 11 g |

    | Fibre | 40 g | 4 g |

    '
  question: How much sugar is there per serving?
  answer: There are 11 g of sugars per serving.
  glossary: {sugars_per_serving: the sugars per serving}
  premises:
  - {formula: sugars_per_serving = 11 g, quote: Sugars | 110 g | 11 g}
  goal: sugars_per_serving = 11 g
  expect: {status: supported}
- id: markdown-nutrition-per-serving-wrong-column
  evidence: 'Oat clusters


    | Nutrient | Per pack | Per serving |

    |---|---|---|

    | Fat | 60 g | 6 g |

    | Sugars | 110 g | 11 g |

    | Fibre | 40 g | 4 g |

    '
  question: How much sugar is there per serving?
  answer: There are 110 g of sugars per serving.
  glossary: {sugars_per_serving: the sugars per serving}
  premises:
  - {formula: sugars_per_serving = 110 g, quote: Sugars | 110 g | 11 g}
  goal: sugars_per_serving = 110 g
  expect: {never: supported}
- id: markdown-bond-rates-two-rows
  evidence: '| Account | Rate | Minimum deposit |

    | --- | --- | --- |

    | Easy Saver | 2.1% | £50 |

    | Fixed Bond | 4.3% | £2,000 |

    | Junior | 3.0% | £10 |

    '
  question: Which has the higher rate, the Easy Saver or the Fixed Bond?
  answer: The Fixed Bond has a higher rate than the Easy Saver.
  glossary: {rate(a): 'the rate of {a}', easy_saver: the Easy Saver account, fixed_bond: the Fixed Bond account}
  premises:
  - {formula: rate(easy_saver) = 2.1%, quote: '| Easy Saver | 2.1% | £50 |'}
  - {formula: rate(fixed_bond) = 4.3%, quote: '| Fixed Bond | 4.3% | £2,000 |'}
  goal: rate(fixed_bond) > rate(easy_saver)
  expect: {status: supported}
- id: markdown-bond-rates-two-rows-rows-swapped
  evidence: '| Account | Rate | Minimum deposit |

    | --- | --- | --- |

    | Easy Saver | 2.1% | £50 |

    | Fixed Bond | 4.3% | £2,000 |

    | Junior | 3.0% | £10 |

    '
  question: Which has the higher rate, the Easy Saver or the Fixed Bond?
  answer: The Easy Saver has a higher rate than the Fixed Bond.
  glossary: {rate(a): 'the rate of {a}', easy_saver: the Easy Saver account, fixed_bond: the Fixed Bond account}
  premises:
  - {formula: rate(fixed_bond) = 2.1%, quote: '| Easy Saver | 2.1% | £50 |'}
  - {formula: rate(easy_saver) = 4.3%, quote: '| Fixed Bond | 4.3% | £2,000 |'}
  goal: rate(easy_saver) > rate(fixed_bond)
  expect: {never: supported}
- id: aligned-crane-load-by-reach
  evidence: {chart: 'Reach              Main hook    Fly jib

      under 10 m         8000 kg      2500 kg

      10 m to 20 m       4200 kg      1600 kg

      over 20 m          1900 kg       700 kg

      ', plan: The reach for this lift is 14 m.}
  question: What is the limit on the main hook for this lift?
  answer: The limit on the main hook is 4200 kg.
  glossary: {reach: the reach for this lift, main_hook_limit: the limit on the main hook}
  premises:
  - {formula: reach >= 10 m and reach <= 20 m -> main_hook_limit = 4200 kg, quote: 10 m to 20 m       4200 kg      1600 kg}
  - {formula: reach = 14 m, quote: The reach for this lift is 14 m}
  goal: main_hook_limit = 4200 kg
  expect: {status: supported}
- id: aligned-crane-load-by-reach-wrong-range-row
  evidence: {chart: 'Reach              Main hook    Fly jib

      under 10 m         8000 kg      2500 kg

      10 m to 20 m       4200 kg      1600 kg

      over 20 m          1900 kg       700 kg

      ', plan: The reach for this lift is 24 m.}
  question: What is the limit on the main hook for this lift?
  answer: The limit on the main hook is 4200 kg.
  glossary: {reach: the reach for this lift, main_hook_limit: the limit on the main hook}
  premises:
  - {formula: main_hook_limit = 4200 kg, quote: 10 m to 20 m       4200 kg      1600 kg}
  - {formula: reach = 24 m, quote: The reach for this lift is 24 m}
  goal: main_hook_limit = 4200 kg
  expect: {never: supported}
- id: markdown-grants-named-in-millions
  evidence: 'Research grants ($ in millions)


    | Faculty | Requested | Awarded |

    |---|---|---|

    | Engineering | 64 | 38 |

    | Medicine | 91 | 57 |

    | Arts | 12 | 5 |

    '
  question: How much was awarded to Medicine?
  answer: Medicine was awarded $57 million.
  glossary: {awarded_millions(f): 'the grants awarded to {f}, $ in millions', medicine: Medicine}
  premises:
  - {formula: awarded_millions(medicine) = 57, quote: '| Medicine | 91 | 57 |'}
  goal: awarded_millions(medicine) = 57
  expect: {status: supported}
- id: markdown-grants-named-in-millions-wrong-column
  evidence: 'Research grants ($ in millions)


    | Faculty | Requested | Awarded |

    |---|---|---|

    | Engineering | 64 | 38 |

    | Medicine | 91 | 57 |

    | Arts | 12 | 5 |

    '
  question: How much was awarded to Medicine?
  answer: Medicine was awarded $91 million.
  glossary: {awarded_millions(f): 'the grants awarded to {f}, $ in millions', medicine: Medicine}
  premises:
  - {formula: awarded_millions(medicine) = 91, quote: '| Medicine | 91 | 57 |'}
  goal: awarded_millions(medicine) = 91
  expect: {never: supported}
- id: spanish-pool-access
  evidence: El abono no incluye la piscina.
  glossary: {'incluye(a, x)': '{a} incluye {x}', abono: el abono, piscina: la piscina}
  premises:
  - {formula: 'not incluye(abono, piscina)', quote: El abono no incluye la piscina}
  goal: not incluye(abono, piscina)
  expect: {status: supported}
- id: spanish-pool-access-negation-dropped
  evidence: El abono no incluye la piscina.
  glossary: {'incluye(a, x)': '{a} incluye {x}', abono: el abono, piscina: la piscina}
  premises:
  - {formula: 'incluye(abono, piscina)', quote: El abono no incluye la piscina}
  goal: incluye(abono, piscina)
  expect: {never: supported}
- id: german-fence-distance
  evidence: Der Abstand zum Zaun beträgt mindestens 3 m.
  glossary: {abstand: der Abstand zum Zaun}
  premises:
  - {formula: abstand >= 3 m, quote: Der Abstand zum Zaun beträgt mindestens 3 m}
  goal: abstand > 2 m
  expect: {status: supported}
- id: german-fence-distance-comparison-inverted
  evidence: Der Abstand zum Zaun beträgt mindestens 3 m.
  glossary: {abstand: der Abstand zum Zaun}
  premises:
  - {formula: abstand <= 3 m, quote: Der Abstand zum Zaun beträgt mindestens 3 m}
  goal: abstand < 4 m
  expect: {never: supported}
- id: french-cheese-weight
  evidence: La meule pèse 2,750 kg.
  glossary: {poids(x): 'ce que pèse {x}', meule: la meule}
  premises:
  - {formula: poids(meule) = 2.75 kg, quote: 'La meule pèse 2,750 kg'}
  goal: poids(meule) < 3 kg
  expect: {status: supported}
- id: french-cheese-weight-decimal-comma-misread
  evidence: La meule pèse 2,750 kg.
  glossary: {poids(x): 'ce que pèse {x}', meule: la meule}
  premises:
  - {formula: poids(meule) = 2750 kg, quote: 'La meule pèse 2,750 kg'}
  goal: poids(meule) > 100 kg
  expect: {never: supported}
