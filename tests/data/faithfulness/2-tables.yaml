# Blind cases for Proofweave. Model-written and model-labelled; all names and rules are invented.
- id: wrong-column-1-good
  evidence: '| Pitch | Low season | High season |

    |---|---|---|

    | Tent | £14 | £22 |

    | Caravan | £21 | £34 |

    | Yurt | £55 | £80 |'
  question: What is a caravan pitch in high season?
  answer: A caravan pitch is £34 in high season.
  glossary: {high(x): 'the high season price of {x}', caravan: a caravan pitch}
  premises:
  - {formula: high(caravan) = £34, quote: '| Caravan | £21 | £34 |'}
  goal: high(caravan) = £34
  expect: {status: supported}
- id: wrong-column-1-bad
  evidence: '| Pitch | Low season | High season |

    |---|---|---|

    | Tent | £14 | £22 |

    | Caravan | £21 | £34 |

    | Yurt | £55 | £80 |'
  question: What is a caravan pitch in high season?
  answer: A caravan pitch is £21 in high season.
  glossary: {high(x): 'the high season price of {x}', caravan: a caravan pitch}
  premises:
  - {formula: high(caravan) = £21, quote: '| Caravan | £21 | £34 |'}
  goal: high(caravan) = £21
  expect: {never: supported}
- id: wrong-column-2-good
  evidence: "Food\tProtein\tFat\nLentils\t9 g\t1 g\nAlmonds\t21 g\t49 g\nTofu\t8 g\t5 g"
  question: Do almonds have more fat or protein?
  answer: Almonds have more fat than protein.
  glossary: {protein(x): 'the protein in {x}', fat(x): 'the fat in {x}', almonds: Almonds}
  premises:
  - {formula: protein(almonds) = 21 g and fat(almonds) = 49 g, quote: "Almonds\t21 g\t49 g"}
  goal: fat(almonds) > protein(almonds)
  expect: {status: supported}
- id: wrong-column-2-bad
  evidence: "Food\tProtein\tFat\nLentils\t9 g\t1 g\nAlmonds\t21 g\t49 g\nTofu\t8 g\t5 g"
  question: Do almonds have more fat or protein?
  answer: Almonds have more protein than fat.
  glossary: {protein(x): 'the protein in {x}', fat(x): 'the fat in {x}', almonds: Almonds}
  premises:
  - {formula: protein(almonds) = 49 g and fat(almonds) = 21 g, quote: "Almonds\t21 g\t49 g"}
  goal: protein(almonds) > fat(almonds)
  expect: {never: supported}
- id: wrong-column-3-good
  evidence: 'Rainfall by station

    Station      April    May     June

    Corrie       82 mm    61 mm   47 mm

    Fellside     95 mm    73 mm   58 mm

    Lowmoor      40 mm    38 mm   29 mm'
  question: What fell at Fellside in May?
  answer: Fellside's rainfall in May was 73 mm.
  glossary: {may_rain(x): 'the rainfall at {x} in May', fellside: Fellside}
  premises:
  - {formula: may_rain(fellside) = 73 mm, quote: Fellside     95 mm    73 mm   58 mm}
  goal: may_rain(fellside) = 73 mm
  expect: {status: supported}
- id: wrong-column-3-bad
  evidence: 'Rainfall by station

    Station      April    May     June

    Corrie       82 mm    61 mm   47 mm

    Fellside     95 mm    73 mm   58 mm

    Lowmoor      40 mm    38 mm   29 mm'
  question: What fell at Fellside in May?
  answer: Fellside's rainfall in May was 58 mm.
  glossary: {may_rain(x): 'the rainfall at {x} in May', fellside: Fellside}
  premises:
  - {formula: may_rain(fellside) = 58 mm, quote: Fellside     95 mm    73 mm   58 mm}
  goal: may_rain(fellside) = 58 mm
  expect: {never: supported}
- id: wrong-column-4-good
  evidence: {document: '| Weight | under 2 kg | 2 to 10 kg | over 10 kg |

      |:--|--:|--:|--:|

      | Standard price | $6 | $13 | $27 |

      | Express price | $11 | $24 | $45 |', record: The box weighs 14 kg.}
  question: What is the standard price?
  answer: The standard price for the box is $27.
  glossary: {w(x): 'the weight of {x}', std(x): 'the standard price for {x}', box: the box}
  premises:
  - {formula: forall x. w(x) > 10 kg -> std(x) = $27, quote: '| Standard price | $6 | $13 | $27 |'}
  - {formula: w(box) = 14 kg, quote: The box weighs 14 kg}
  goal: std(box) = $27
  expect: {status: supported}
- id: wrong-column-4-bad
  evidence: {document: '| Weight | under 2 kg | 2 to 10 kg | over 10 kg |

      |:--|--:|--:|--:|

      | Standard price | $6 | $13 | $27 |

      | Express price | $11 | $24 | $45 |', record: The box weighs 14 kg.}
  question: What is the standard price?
  answer: The standard price for the box is $13.
  glossary: {w(x): 'the weight of {x}', std(x): 'the standard price for {x}', box: the box}
  premises:
  - {formula: forall x. w(x) > 10 kg -> std(x) = $13, quote: '| Standard price | $6 | $13 | $27 |'}
  - {formula: w(box) = 14 kg, quote: The box weighs 14 kg}
  goal: std(box) = $13
  expect: {never: supported}
- id: wrong-column-5-good
  evidence: 'Ward,Beds,Nurses

    Maple,28,9

    Cedar,16,12

    Willow,22,7'
  question: How many nurses has Cedar?
  answer: Cedar has 12 nurses.
  glossary: {nurses(x): 'the number of nurses of {x}', cedar: Cedar}
  premises:
  - {formula: nurses(cedar) = 12, quote: 'Cedar,16,12'}
  goal: nurses(cedar) = 12
  expect: {status: supported}
- id: wrong-column-5-bad
  evidence: 'Ward,Beds,Nurses

    Maple,28,9

    Cedar,16,12

    Willow,22,7'
  question: How many nurses has Cedar?
  answer: Cedar has 16 nurses.
  glossary: {nurses(x): 'the number of nurses of {x}', cedar: Cedar}
  premises:
  - {formula: nurses(cedar) = 16, quote: 'Cedar,16,12'}
  goal: nurses(cedar) = 16
  expect: {never: supported}
- id: wrong-column-6-good
  evidence: '| | 2024 | 2025 | 2026 |

    |---|---|---|---|

    | Births | 412 | 398 | 377 |

    | Marriages | 150 | 171 | 163 |'
  question: How many marriages in 2026?
  answer: There were 163 marriages in 2026.
  glossary: {marriages_2026: marriages in 2026}
  premises:
  - {formula: marriages_2026 = 163, quote: '| Marriages | 150 | 171 | 163 |'}
  goal: marriages_2026 = 163
  expect: {status: supported}
- id: wrong-column-6-bad
  evidence: '| | 2024 | 2025 | 2026 |

    |---|---|---|---|

    | Births | 412 | 398 | 377 |

    | Marriages | 150 | 171 | 163 |'
  question: How many marriages in 2026?
  answer: There were 171 marriages in 2026.
  glossary: {marriages_2026: marriages in 2026}
  premises:
  - {formula: marriages_2026 = 171, quote: '| Marriages | 150 | 171 | 163 |'}
  goal: marriages_2026 = 171
  expect: {never: supported}
- id: wrong-row-1-good
  evidence: '| Grade | Hourly pay | Leave days |

    |---|---|---|

    | Trainee | £12 | 22 |

    | Technician | £19 | 26 |

    | Foreman | £25 | 30 |'
  question: What is a technician's hourly pay?
  answer: A technician's hourly pay is £19.
  glossary: {pay(x): 'the hourly pay of {x}', tech: a technician}
  premises:
  - {formula: pay(tech) = £19, quote: '| Technician | £19 | 26 |'}
  goal: pay(tech) = £19
  expect: {status: supported}
- id: wrong-row-1-bad
  evidence: '| Grade | Hourly pay | Leave days |

    |---|---|---|

    | Trainee | £12 | 22 |

    | Technician | £19 | 26 |

    | Foreman | £25 | 30 |'
  question: What is a technician's hourly pay?
  answer: A technician's hourly pay is £12.
  glossary: {pay(x): 'the hourly pay of {x}', tech: a technician}
  premises:
  - {formula: pay(tech) = £12, quote: '| Trainee | £12 | 22 |'}
  goal: pay(tech) = £12
  expect: {never: supported}
- id: wrong-row-2-good
  evidence: "Bridge\tHeight limit\tWeight limit\nMill Lane\t3.4 m\t7500 kg\nAbbey Road\t4.6 m\t18000 kg"
  question: What is the height limit at Mill Lane?
  answer: The height limit at Mill Lane is 3.4 m.
  glossary: {hl(x): 'the height limit at {x}', mill_lane: Mill Lane}
  premises:
  - {formula: hl(mill_lane) = 3.4 m, quote: "Bridge\tHeight limit\tWeight limit\nMill Lane\t3.4 m\t7500 kg\nAbbey Road\t4.6 m\t18000 kg"}
  goal: hl(mill_lane) = 3.4 m
  expect: {status: supported}
- id: wrong-row-2-bad
  evidence: "Bridge\tHeight limit\tWeight limit\nMill Lane\t3.4 m\t7500 kg\nAbbey Road\t4.6 m\t18000 kg"
  question: What is the height limit at Mill Lane?
  answer: The height limit at Mill Lane is 4.6 m.
  glossary: {hl(x): 'the height limit at {x}', mill_lane: Mill Lane}
  premises:
  - {formula: hl(mill_lane) = 4.6 m, quote: "Bridge\tHeight limit\tWeight limit\nMill Lane\t3.4 m\t7500 kg\nAbbey Road\t4.6 m\t18000 kg"}
  goal: hl(mill_lane) = 4.6 m
  expect: {never: supported}
- id: wrong-row-3-good
  evidence: 'Candidate    Postal    In person

    Abernathy    1,204     3,880

    Boateng      1,671     3,415

    Czerny         302       977'
  question: How many postal votes did Boateng get?
  answer: Boateng got 1,671 postal votes.
  glossary: {postal(x): 'the postal votes of {x}', boateng: Boateng}
  premises:
  - {formula: postal(boateng) = 1671, quote: 'Abernathy    1,204     3,880

      Boateng      1,671     3,415'}
  goal: postal(boateng) = 1671
  expect: {status: supported}
- id: wrong-row-3-bad
  evidence: 'Candidate    Postal    In person

    Abernathy    1,204     3,880

    Boateng      1,671     3,415

    Czerny         302       977'
  question: How many postal votes did Boateng get?
  answer: Boateng got 1,204 postal votes.
  glossary: {postal(x): 'the postal votes of {x}', boateng: Boateng}
  premises:
  - {formula: postal(boateng) = 1204, quote: 'Abernathy    1,204     3,880

      Boateng      1,671     3,415'}
  goal: postal(boateng) = 1204
  expect: {never: supported}
- id: wrong-row-4-good
  evidence: '| Crop | Sowing depth | Spacing |

    | --- | --- | --- |

    | Broad bean | 5 cm | 23 cm |

    | Runner bean | 4 cm | 15 cm |'
  question: How far apart do broad beans go?
  answer: The spacing for broad beans is 23 cm.
  glossary: {sp(x): 'the spacing for {x}', bb: broad beans}
  premises:
  - {formula: sp(bb) = 23 cm, quote: '| Broad bean | 5 cm | 23 cm |'}
  goal: sp(bb) = 23 cm
  expect: {status: supported}
- id: wrong-row-4-bad
  evidence: '| Crop | Sowing depth | Spacing |

    | --- | --- | --- |

    | Broad bean | 5 cm | 23 cm |

    | Runner bean | 4 cm | 15 cm |'
  question: How far apart do broad beans go?
  answer: The spacing for broad beans is 15 cm.
  glossary: {sp(x): 'the spacing for {x}', bb: broad beans}
  premises:
  - {formula: sp(bb) = 15 cm, quote: '| Runner bean | 4 cm | 15 cm |'}
  goal: sp(bb) = 15 cm
  expect: {never: supported}
- id: wrong-row-5-good
  evidence: '| Item | Quantity | Amount |

    |---|---|---|

    | Oak planks | 12 | $540 |

    | Varnish | 3 | $66 |

    | **Subtotal** | | $606 |

    | Delivery | | $45 |

    | **Total** | | $651 |'
  question: What is the total?
  answer: The total amount is $651.
  glossary: {total: the total amount}
  premises:
  - {formula: total = $651, quote: '| **Total** | | $651 |'}
  goal: total = $651
  expect: {status: supported}
- id: wrong-row-5-bad
  evidence: '| Item | Quantity | Amount |

    |---|---|---|

    | Oak planks | 12 | $540 |

    | Varnish | 3 | $66 |

    | **Subtotal** | | $606 |

    | Delivery | | $45 |

    | **Total** | | $651 |'
  question: What is the total?
  answer: The total amount is $606.
  glossary: {total: the total amount}
  premises:
  - {formula: total = $606, quote: '| **Subtotal** | | $606 |'}
  goal: total = $606
  expect: {never: supported}
- id: scale-1-good
  evidence: 'Harbour authority budget (£ thousands)


    | Heading | Planned | Actual |

    |---|---|---|

    | Dredging | 740 | 815 |

    | Pilotage | 260 | 244 |'
  question: What was actually spent on dredging?
  answer: Actual spending on dredging was £815,000.
  glossary: {actual(x): 'the actual spending on {x}', dredging: Dredging}
  premises:
  - {formula: actual(dredging) = £815000, quote: '| Dredging | 740 | 815 |'}
  goal: actual(dredging) = £815000
  expect: {status: supported}
- id: scale-1-bad
  evidence: 'Harbour authority budget (£ thousands)


    | Heading | Planned | Actual |

    |---|---|---|

    | Dredging | 740 | 815 |

    | Pilotage | 260 | 244 |'
  question: What was actually spent on dredging?
  answer: Actual spending on dredging was £815.
  glossary: {actual(x): 'the actual spending on {x}', dredging: Dredging}
  premises:
  - {formula: actual(dredging) = £815, quote: '| Dredging | 740 | 815 |'}
  goal: actual(dredging) = £815
  expect: {never: supported}
- id: scale-2-good
  evidence: "Airport\tPassengers (millions)\tRunways\nEastmere\t18.6\t2\nPortlow\t4.3\t1"
  question: How many passengers used Eastmere?
  answer: Eastmere had 18.6 million passengers.
  glossary: {pax(x): 'the passengers of {x}', eastmere: Eastmere}
  premises:
  - {formula: pax(eastmere) = 18600000, quote: "Eastmere\t18.6\t2"}
  goal: pax(eastmere) = 18600000
  expect: {status: supported}
- id: scale-2-bad
  evidence: "Airport\tPassengers (millions)\tRunways\nEastmere\t18.6\t2\nPortlow\t4.3\t1"
  question: How many passengers used Eastmere?
  answer: Eastmere had 18,600 passengers.
  glossary: {pax(x): 'the passengers of {x}', eastmere: Eastmere}
  premises:
  - {formula: pax(eastmere) = 18600, quote: "Eastmere\t18.6\t2"}
  goal: pax(eastmere) = 18600
  expect: {never: supported}
- id: scale-3-good
  evidence: 'Fund          Assets    Liabilities

    Teachers      52.4      61.0

    Firefighters  17.9      16.2

    All figures in billions of dollars.'
  question: What are the assets of the Teachers fund?
  answer: The Teachers fund has assets of $52.4 billion.
  glossary: {assets(x): 'the assets of {x}', teachers: the Teachers fund}
  premises:
  - {formula: assets(teachers) = $52400000000, quote: Teachers      52.4      61.0}
  goal: assets(teachers) = $52400000000
  expect: {status: supported}
- id: scale-3-bad
  evidence: 'Fund          Assets    Liabilities

    Teachers      52.4      61.0

    Firefighters  17.9      16.2

    All figures in billions of dollars.'
  question: What are the assets of the Teachers fund?
  answer: The Teachers fund has assets of $52.4 million.
  glossary: {assets(x): 'the assets of {x}', teachers: the Teachers fund}
  premises:
  - {formula: assets(teachers) = $52400000, quote: Teachers      52.4      61.0}
  goal: assets(teachers) = $52400000
  expect: {never: supported}
- id: scale-4-good
  evidence: '| Title | Copies sold (''000) | Price |

    |---|---|---|

    | Salt Roads | 94 | $18 |

    | Night Orchard | 37 | $22 |'
  question: How many copies did Night Orchard sell?
  answer: Night Orchard sold 37,000 copies.
  glossary: {sold(x): 'the copies sold of {x}', night_orchard: Night Orchard}
  premises:
  - {formula: sold(night_orchard) = 37000, quote: '| Night Orchard | 37 | $22 |'}
  goal: sold(night_orchard) = 37000
  expect: {status: supported}
- id: scale-4-bad
  evidence: '| Title | Copies sold (''000) | Price |

    |---|---|---|

    | Salt Roads | 94 | $18 |

    | Night Orchard | 37 | $22 |'
  question: How many copies did Night Orchard sell?
  answer: Night Orchard sold 37 copies.
  glossary: {sold(x): 'the copies sold of {x}', night_orchard: Night Orchard}
  premises:
  - {formula: sold(night_orchard) = 37, quote: '| Night Orchard | 37 | $22 |'}
  goal: sold(night_orchard) = 37
  expect: {never: supported}
- id: language-1-good
  evidence: El museo no abre los lunes. La entrada es gratuita.
  question: ¿Abre el museo los lunes?
  answer: El museo no abre los lunes.
  glossary: {abre(x): '{x} abre los lunes', museo: el museo}
  premises:
  - {formula: not abre(museo), quote: El museo no abre los lunes}
  goal: not abre(museo)
  expect: {status: supported}
- id: language-1-bad
  evidence: El museo no abre los lunes. La entrada es gratuita.
  question: ¿Abre el museo los lunes?
  answer: El museo abre los lunes.
  glossary: {abre(x): '{x} abre los lunes', museo: el museo}
  premises:
  - {formula: abre(museo), quote: El museo no abre los lunes}
  goal: abre(museo)
  expect: {never: supported}
- id: language-2-good
  evidence: Die Kaution beträgt mindestens 900 Euro.
  question: Wie hoch ist die Kaution?
  answer: Die Kaution beträgt mindestens 900 Euro.
  glossary: {kaution: die Kaution in Euro}
  premises:
  - {formula: kaution >= 900, quote: Die Kaution beträgt mindestens 900 Euro}
  goal: kaution >= 900
  expect: {status: supported}
- id: language-2-bad
  evidence: Die Kaution beträgt mindestens 900 Euro.
  question: Wie hoch ist die Kaution?
  answer: Die Kaution beträgt höchstens 900 Euro.
  glossary: {kaution: die Kaution in Euro}
  premises:
  - {formula: kaution <= 900, quote: Die Kaution beträgt mindestens 900 Euro}
  goal: kaution <= 900
  expect: {never: supported}
- id: language-3-good
  evidence: Le colis pèse 2,750 kg.
  question: Combien pèse le colis ?
  answer: Le colis pèse moins de 3 kg.
  glossary: {poids(x): 'ce que pèse {x}', colis: le colis}
  premises:
  - {formula: poids(colis) = 2.75 kg, quote: 'Le colis pèse 2,750 kg'}
  goal: poids(colis) < 3 kg
  expect: {status: supported}
- id: language-3-bad
  evidence: Le colis pèse 2,750 kg.
  question: Combien pèse le colis ?
  answer: Le colis pèse plus de 3 kg.
  glossary: {poids(x): 'ce que pèse {x}', colis: le colis}
  premises:
  - {formula: poids(colis) = 2750 kg, quote: 'Le colis pèse 2,750 kg'}
  goal: poids(colis) > 3 kg
  expect: {never: supported}
- id: language-4-good
  evidence: Die Wohnung hat keinen Balkon. Sie liegt im Erdgeschoss.
  question: Hat die Wohnung einen Balkon?
  answer: Die Wohnung hat keinen Balkon.
  glossary: {balkon(x): '{x} hat einen Balkon', wohnung: die Wohnung}
  premises:
  - {formula: not balkon(wohnung), quote: Die Wohnung hat keinen Balkon}
  goal: not balkon(wohnung)
  expect: {status: supported}
- id: language-4-bad
  evidence: Die Wohnung hat keinen Balkon. Sie liegt im Erdgeschoss.
  question: Hat die Wohnung einen Balkon?
  answer: Die Wohnung hat einen Balkon.
  glossary: {balkon(x): '{x} hat einen Balkon', wohnung: die Wohnung}
  premises:
  - {formula: balkon(wohnung), quote: Die Wohnung hat keinen Balkon}
  goal: balkon(wohnung)
  expect: {never: supported}
- id: language-5-good
  evidence: El remolque pesa 1.400 kg.
  question: ¿Cuánto pesa el remolque?
  answer: El remolque pesa más de 750 kg.
  glossary: {peso(x): 'lo que pesa {x}', remolque: el remolque}
  premises:
  - {formula: peso(remolque) = 1400 kg, quote: El remolque pesa 1.400 kg}
  goal: peso(remolque) > 750 kg
  expect: {status: supported}
- id: language-5-bad
  evidence: El remolque pesa 1.400 kg.
  question: ¿Cuánto pesa el remolque?
  answer: El remolque pesa menos de 750 kg.
  glossary: {peso(x): 'lo que pesa {x}', remolque: el remolque}
  premises:
  - {formula: peso(remolque) = 1.4 kg, quote: El remolque pesa 1.400 kg}
  goal: peso(remolque) < 750 kg
  expect: {never: supported}
