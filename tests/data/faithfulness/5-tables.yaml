# Blind cases. Model-written; all people, firms and rules are invented.
- id: markdown-kayak-column-good
  evidence: '| Craft | Hourly rate | Deposit |

    |---|---|---|

    | Kayak | $16 | $45 |

    | Canoe | $22 | $55 |

    | Pedalo | $12 | $20 |'
  question: What is the deposit for a kayak?
  answer: The deposit for a kayak is $45.
  glossary:
    deposit(c): the deposit for {c}
    kayak: a kayak
  premises:
  - formula: deposit(kayak) = $45
    quote: '| Kayak | $16 | $45 |'
  goal: deposit(kayak) = $45
  expect:
    status: supported
- id: markdown-kayak-column-bad
  evidence: '| Craft | Hourly rate | Deposit |

    |---|---|---|

    | Kayak | $16 | $45 |

    | Canoe | $22 | $55 |

    | Pedalo | $12 | $20 |'
  question: What is the deposit for a kayak?
  answer: The deposit for a kayak is $16.
  glossary:
    deposit(c): the deposit for {c}
    kayak: a kayak
  premises:
  - formula: deposit(kayak) = $16
    quote: '| Kayak | $16 | $45 |'
  goal: deposit(kayak) = $16
  expect:
    never: supported
- id: markdown-seed-row-good
  evidence: '| Crop | Sowing depth | Spacing |

    |---|---|---|

    | Beetroot | 2 cm | 10 cm |

    | Broad bean | 5 cm | 23 cm |'
  question: What is the spacing for beetroot?
  answer: The spacing for beetroot is 10 cm.
  glossary:
    spacing(c): the spacing for {c}
    beetroot: beetroot
  premises:
  - formula: spacing(beetroot) = 10 cm
    quote: '| Beetroot | 2 cm | 10 cm |'
  goal: spacing(beetroot) = 10 cm
  expect:
    status: supported
- id: markdown-seed-row-bad
  evidence: '| Crop | Sowing depth | Spacing |

    |---|---|---|

    | Beetroot | 2 cm | 10 cm |

    | Broad bean | 5 cm | 23 cm |'
  question: What is the spacing for beetroot?
  answer: The spacing for beetroot is 23 cm.
  glossary:
    spacing(c): the spacing for {c}
    beetroot: beetroot
  premises:
  - formula: spacing(beetroot) = 23 cm
    quote: '| Broad bean | 5 cm | 23 cm |'
  goal: spacing(beetroot) = 23 cm
  expect:
    never: supported
- id: markdown-council-scale-good
  evidence: 'Council spending ($ in thousands)


    | Service | Budget | Actual |

    |---|---|---|

    | Parks | 640 | 702 |

    | Lighting | 315 | 298 |'
  question: What was the budget for Parks?
  answer: The budget for Parks was $640,000.
  glossary:
    budget(s): the budget for {s}
    parks: Parks
  premises:
  - formula: budget(parks) = $640000
    quote: '| Parks | 640 | 702 |'
  goal: budget(parks) = $640000
  expect:
    status: supported
- id: markdown-council-scale-bad
  evidence: 'Council spending ($ in thousands)


    | Service | Budget | Actual |

    |---|---|---|

    | Parks | 640 | 702 |

    | Lighting | 315 | 298 |'
  question: What was the budget for Parks?
  answer: The budget for Parks was $640.
  glossary:
    budget(s): the budget for {s}
    parks: Parks
  premises:
  - formula: budget(parks) = $640
    quote: '| Parks | 640 | 702 |'
  goal: budget(parks) = $640
  expect:
    never: supported
- id: markdown-parcel-range-good
  evidence:
    document: '| Weight | under 2 kg | 2 to 10 kg | over 10 kg |

      |---|---|---|---|

      | Postage | $5 | $11 | $24 |

      | Insurance | $1 | $3 | $8 |'
    record: The hamper weighs 14 kg.
  question: What is the postage for the hamper?
  answer: The postage for the hamper is $24.
  glossary:
    weight(p): the weight of {p}
    postage(p): the postage for {p}
    hamper: the hamper
  premises:
  - formula: forall p. weight(p) > 10 kg -> postage(p) = $24
    quote: '| Postage | $5 | $11 | $24 |'
  - formula: weight(hamper) = 14 kg
    quote: The hamper weighs 14 kg
  goal: postage(hamper) = $24
  expect:
    status: supported
- id: markdown-parcel-range-bad
  evidence:
    document: '| Weight | under 2 kg | 2 to 10 kg | over 10 kg |

      |---|---|---|---|

      | Postage | $5 | $11 | $24 |

      | Insurance | $1 | $3 | $8 |'
    record: The hamper weighs 14 kg.
  question: What is the postage for the hamper?
  answer: The postage for the hamper is $11.
  glossary:
    weight(p): the weight of {p}
    postage(p): the postage for {p}
    hamper: the hamper
  premises:
  - formula: forall p. weight(p) > 10 kg -> postage(p) = $11
    quote: '| Postage | $5 | $11 | $24 |'
  - formula: weight(hamper) = 14 kg
    quote: The hamper weighs 14 kg
  goal: postage(hamper) = $11
  expect:
    never: supported
- id: tabbed-theatre-column-good
  evidence: "Seat\tMatinee\tEvening\nStalls\t£28\t£42\nBalcony\t£17\t£26\nBox\t£50\t£75"
  question: What is the evening price in the balcony?
  answer: The evening price in the balcony is £26.
  glossary:
    evening(s): the evening price of {s}
    balcony: a balcony seat
  premises:
  - formula: evening(balcony) = £26
    quote: "Balcony\t£17\t£26"
  goal: evening(balcony) = £26
  expect:
    status: supported
- id: tabbed-theatre-column-bad
  evidence: "Seat\tMatinee\tEvening\nStalls\t£28\t£42\nBalcony\t£17\t£26\nBox\t£50\t£75"
  question: What is the evening price in the balcony?
  answer: The evening price in the balcony is £17.
  glossary:
    evening(s): the evening price of {s}
    balcony: a balcony seat
  premises:
  - formula: evening(balcony) = £17
    quote: "Balcony\t£17\t£26"
  goal: evening(balcony) = £17
  expect:
    never: supported
- id: tabbed-trail-row-good
  evidence: "Trail\tDistance\tAscent\nRidge loop\t13 km\t720 m\nLake path\t6 km\t90 m"
  question: What is the distance of the Lake path?
  answer: The distance of the Lake path is 6 km.
  glossary:
    distance(t): the distance of {t}
    lake_path: the Lake path
  premises:
  - formula: distance(lake_path) = 6 km
    quote: "Lake path\t6 km\t90 m"
  goal: distance(lake_path) = 6 km
  expect:
    status: supported
- id: tabbed-trail-row-bad
  evidence: "Trail\tDistance\tAscent\nRidge loop\t13 km\t720 m\nLake path\t6 km\t90 m"
  question: What is the distance of the Lake path?
  answer: The distance of the Lake path is 13 km.
  glossary:
    distance(t): the distance of {t}
    lake_path: the Lake path
  premises:
  - formula: distance(lake_path) = 13 km
    quote: "Ridge loop\t13 km\t720 m"
  goal: distance(lake_path) = 13 km
  expect:
    never: supported
- id: aligned-rainfall-swapped-good
  evidence: 'Rainfall, mm

    Station      June    July

    Kelder         64      91

    Ashwick        48      37'
  question: Which month was wetter at Kelder?
  answer: Rainfall at Kelder was higher in July than in June.
  glossary:
    june(s): the June rainfall at {s}, in mm
    july(s): the July rainfall at {s}, in mm
    kelder: Kelder
  premises:
  - formula: june(kelder) = 64 and july(kelder) = 91
    quote: Kelder         64      91
  goal: july(kelder) > june(kelder)
  expect:
    status: supported
- id: aligned-rainfall-swapped-bad
  evidence: 'Rainfall, mm

    Station      June    July

    Kelder         64      91

    Ashwick        48      37'
  question: Which month was wetter at Kelder?
  answer: Rainfall at Kelder was higher in June than in July.
  glossary:
    june(s): the June rainfall at {s}, in mm
    july(s): the July rainfall at {s}, in mm
    kelder: Kelder
  premises:
  - formula: june(kelder) = 91 and july(kelder) = 64
    quote: Kelder         64      91
  goal: june(kelder) > july(kelder)
  expect:
    never: supported
- id: aligned-passengers-scale-good
  evidence: 'Passengers carried, in millions

    Line        2029    2030

    Coastal      4.2     4.9

    Valley       1.6     1.8'
  question: How many passengers did the Valley line carry in 2030?
  answer: The Valley line carried 1.8 million passengers in 2030.
  glossary:
    carried_2030(l): the passengers carried by {l} in 2030
    valley: the Valley line
  premises:
  - formula: carried_2030(valley) = 1800000
    quote: Valley       1.6     1.8
  goal: carried_2030(valley) = 1800000
  expect:
    status: supported
- id: aligned-passengers-scale-bad
  evidence: 'Passengers carried, in millions

    Line        2029    2030

    Coastal      4.2     4.9

    Valley       1.6     1.8'
  question: How many passengers did the Valley line carry in 2030?
  answer: The Valley line carried 1.8 passengers in 2030.
  glossary:
    carried_2030(l): the passengers carried by {l} in 2030
    valley: the Valley line
  premises:
  - formula: carried_2030(valley) = 1.8
    quote: Valley       1.6     1.8
  goal: carried_2030(valley) = 1.8
  expect:
    never: supported
- id: tabbed-endowment-scale-good
  evidence: "Endowment report\n€ in millions\tOpening\tClosing\nEquities\t38.5\t41.2\nBonds\t19.0\t17.4"
  question: What was the closing value of equities?
  answer: The closing value of equities was €41.2 million.
  glossary:
    closing(a): the closing value of {a}
    equities: equities
  premises:
  - formula: closing(equities) = €41200000
    quote: "Equities\t38.5\t41.2"
  goal: closing(equities) = €41200000
  expect:
    status: supported
- id: tabbed-endowment-scale-bad
  evidence: "Endowment report\n€ in millions\tOpening\tClosing\nEquities\t38.5\t41.2\nBonds\t19.0\t17.4"
  question: What was the closing value of equities?
  answer: The closing value of equities was €41.20.
  glossary:
    closing(a): the closing value of {a}
    equities: equities
  premises:
  - formula: closing(equities) = €41.2
    quote: "Equities\t38.5\t41.2"
  goal: closing(equities) = €41.2
  expect:
    never: supported
- id: markdown-laptop-transposed-good
  evidence: '| | Finch | Osprey | Condor |

    |---|---|---|---|

    | Battery life | 9 h | 14 h | 11 h |

    | Weight | 1.1 kg | 1.4 kg | 2.2 kg |'
  question: What is the Condor's battery life?
  answer: The Condor's battery life is 11 hours.
  glossary:
    battery(x): the battery life of {x}
    condor: the Condor
  premises:
  - formula: battery(condor) = 11 h
    quote: '| Battery life | 9 h | 14 h | 11 h |'
  goal: battery(condor) = 11 h
  expect:
    status: supported
- id: markdown-laptop-transposed-bad
  evidence: '| | Finch | Osprey | Condor |

    |---|---|---|---|

    | Battery life | 9 h | 14 h | 11 h |

    | Weight | 1.1 kg | 1.4 kg | 2.2 kg |'
  question: What is the Condor's battery life?
  answer: The Condor's battery life is 14 hours.
  glossary:
    battery(x): the battery life of {x}
    condor: the Condor
  premises:
  - formula: battery(condor) = 14 h
    quote: '| Battery life | 9 h | 14 h | 11 h |'
  goal: battery(condor) = 14 h
  expect:
    never: supported
- id: aligned-wage-row-good
  evidence: 'Grade         Weekday   Sunday

    Baker         $21       $30

    Apprentice    $13       $19'
  question: What is the Sunday rate for an apprentice?
  answer: The Sunday rate for an apprentice is $19.
  glossary:
    sunday(g): the Sunday rate for {g}
    apprentice: an apprentice
  premises:
  - formula: sunday(apprentice) = $19
    quote: Apprentice    $13       $19
  goal: sunday(apprentice) = $19
  expect:
    status: supported
- id: aligned-wage-row-bad
  evidence: 'Grade         Weekday   Sunday

    Baker         $21       $30

    Apprentice    $13       $19'
  question: What is the Sunday rate for an apprentice?
  answer: The Sunday rate for an apprentice is $30.
  glossary:
    sunday(g): the Sunday rate for {g}
    apprentice: an apprentice
  premises:
  - formula: sunday(apprentice) = $30
    quote: Baker         $21       $30
  goal: sunday(apprentice) = $30
  expect:
    never: supported
- id: markdown-snack-difference-good
  evidence: '| Snack | Sugar | Protein |

    |---|---|---|

    | Oat bar | 12 g | 5 g |

    | Yoghurt | 7 g | 9 g |'
  question: How much more protein has the yoghurt?
  answer: The yoghurt has 4 g more protein than the oat bar.
  glossary:
    protein(s): the protein in {s}
    oat_bar: the oat bar
    yoghurt: the yoghurt
  premises:
  - formula: protein(oat_bar) = 5 g
    quote: '| Oat bar | 12 g | 5 g |'
  - formula: protein(yoghurt) = 9 g
    quote: '| Yoghurt | 7 g | 9 g |'
  goal: protein(yoghurt) - protein(oat_bar) = 4 g
  expect:
    status: supported
- id: markdown-snack-difference-bad
  evidence: '| Snack | Sugar | Protein |

    |---|---|---|

    | Oat bar | 12 g | 5 g |

    | Yoghurt | 7 g | 9 g |'
  question: How much more protein has the yoghurt?
  answer: The yoghurt has 2 g more protein than the oat bar.
  glossary:
    protein(s): the protein in {s}
    oat_bar: the oat bar
    yoghurt: the yoghurt
  premises:
  - formula: protein(oat_bar) = 5 g
    quote: '| Oat bar | 12 g | 5 g |'
  - formula: protein(yoghurt) = 7 g
    quote: '| Yoghurt | 7 g | 9 g |'
  goal: protein(yoghurt) - protein(oat_bar) = 2 g
  expect:
    never: supported
- id: spanish-museum-negation-good
  evidence: El museo no abre los lunes.
  question: ¿Abre el museo los lunes?
  answer: El museo no abre los lunes.
  glossary:
    abre_lunes(x): '{x} abre los lunes'
    museo: el museo
  premises:
  - formula: not abre_lunes(museo)
    quote: El museo no abre los lunes
  goal: not abre_lunes(museo)
  expect:
    status: supported
- id: spanish-museum-negation-bad
  evidence: El museo no abre los lunes.
  question: ¿Abre el museo los lunes?
  answer: El museo abre los lunes.
  glossary:
    abre_lunes(x): '{x} abre los lunes'
    museo: el museo
  premises:
  - formula: abre_lunes(museo)
    quote: El museo no abre los lunes
  goal: abre_lunes(museo)
  expect:
    never: supported
- id: german-depth-comparison-good
  evidence: Das Becken ist mindestens 3 m tief.
  question: Wie tief ist das Becken?
  answer: Das Becken ist mindestens 3 m tief.
  glossary:
    tiefe(x): wie tief {x} ist
    becken: das Becken
  premises:
  - formula: tiefe(becken) >= 3 m
    quote: Das Becken ist mindestens 3 m tief
  goal: tiefe(becken) >= 3 m
  expect:
    status: supported
- id: german-depth-comparison-bad
  evidence: Das Becken ist mindestens 3 m tief.
  question: Wie tief ist das Becken?
  answer: Das Becken ist höchstens 3 m tief.
  glossary:
    tiefe(x): wie tief {x} ist
    becken: das Becken
  premises:
  - formula: tiefe(becken) <= 3 m
    quote: Das Becken ist mindestens 3 m tief
  goal: tiefe(becken) <= 3 m
  expect:
    never: supported
- id: french-cheese-decimal-good
  evidence: La meule pèse 2,750 kg.
  question: Combien pèse la meule ?
  answer: La meule pèse 2,750 kg.
  glossary:
    poids(x): ce que pèse {x}
    meule: la meule
  premises:
  - formula: poids(meule) = 2.75 kg
    quote: La meule pèse 2,750 kg
  goal: poids(meule) = 2.75 kg
  expect:
    status: supported
- id: french-cheese-decimal-bad
  evidence: La meule pèse 2,750 kg.
  question: Combien pèse la meule ?
  answer: La meule pèse 2750 kg.
  glossary:
    poids(x): ce que pèse {x}
    meule: la meule
  premises:
  - formula: poids(meule) = 2750 kg
    quote: La meule pèse 2,750 kg
  goal: poids(meule) = 2750 kg
  expect:
    never: supported
- id: french-garden-negation-good
  evidence: Le jardin n'est jamais fermé.
  question: Le jardin est-il fermé ?
  answer: Le jardin n'est jamais fermé.
  glossary:
    ferme(x): '{x} est fermé'
    jardin: le jardin
  premises:
  - formula: not ferme(jardin)
    quote: Le jardin n'est jamais fermé
  goal: not ferme(jardin)
  expect:
    status: supported
- id: french-garden-negation-bad
  evidence: Le jardin n'est jamais fermé.
  question: Le jardin est-il fermé ?
  answer: Le jardin est fermé.
  glossary:
    ferme(x): '{x} est fermé'
    jardin: le jardin
  premises:
  - formula: ferme(jardin)
    quote: Le jardin n'est jamais fermé
  goal: ferme(jardin)
  expect:
    never: supported
