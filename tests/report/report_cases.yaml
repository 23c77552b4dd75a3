# Model-written cases, one for each thing that a report has to show. The medicine in them is made up.
- id: renal-dose
  question: Is 50 mg a day safe for Ann?
  evidence:
    chart: Ann's eGFR is 18. She is prescribed 50 mg.
    guideline: With an eGFR below 30, a dose is safe only up to 25 mg.
  reasoning: [Her eGFR is under 30., So the prescribed dose is safe.]
  answer: Yes, it is safe.
  premises:
    - {formula: egfr(ann) = 18, source: chart, quote: Ann's eGFR is 18}
    - {formula: dose(ann) = 50 mg, source: chart, quote: She is prescribed 50 mg}
    - formula: forall p. egfr(p) < 30 and safe(p) -> dose(p) <= 25 mg
      source: guideline
      quote: With an eGFR below 30, a dose is safe only up to 25 mg
      label: {confidence: 0.9, valid_from: 2025-01-01}
  steps:
    - {claim: egfr(ann) < 30, from: [p1], text: Her eGFR is under 30.}
    - {claim: safe(ann), from: [s1, p2, p3], text: So the prescribed dose is safe.}
  goal: safe(ann)
- id: three-logics
  premises:
    - abducible infection(X)
    - fever(X) :- infection(X)
    - observed fever(ann)
    - default infection(X) => treat(X)
    - weight(ann) = 20 kg
    - forall p. treat(p) -> dose(p) = 15 [mg/kg] * weight(p)
  steps:
    - {claim: infection(ann), logic: abduction, text: An infection explains the fever.}
    - {claim: treat(ann), logic: argumentation, from: [s1, p4], text: So Ann is treated.}
    - {claim: dose(ann) = 300 mg, from: [s2, p5, p6], text: Her dose is 300 mg.}
  goal: dose(ann) = 300 mg
- id: broken-bridge
  premises:
    - allergic(P) :- reacted(P)
    - forall p. not allergic(p) -> may_take(p)
    - patient(ann)
  steps:
    - {claim: not allergic(ann), logic: lp, text: Ann is not allergic.}
    - {claim: may_take(ann), from: [s1, p2], logic: fol, text: So she may take it.}
- id: rival-wins
  premises:
    - abducible flu(X)
    - abducible measles(X)
    - fever(X) :- flu(X)
    - fever(X) :- measles(X)
    - rash(X) :- measles(X)
    - observed fever(ann)
    - observed rash(ann)
  steps:
    - {claim: flu(ann), logic: abduction, text: Flu explains her symptoms.}
- id: prose-slip
  question: A baker makes 7 trays of 70 loaves and sells 40. How many are left?
  reasoning: ["🍞 He bakes 7 × 70 = 490 loaves.", That leaves 490 - 40 = 430 loaves.]
  answer: 430 loaves
- id: converse
  premises: [rain -> wet, wet]
  steps:
    - {claim: rain, from: [p1, p2]}
- id: refund-closed-world
  question: Does order 7 get a refund?
  evidence:
    terms: An order that was returned gets a refund, unless the item is damaged.
    ticket: The order was returned.
  answer: Hello! The order gets a refund.
  glossary: {returned: the order was returned, refund: the order gets a refund, item_damaged: the item is damaged}
  premises:
    - formula: refund :- returned, not item_damaged
      source: terms
      quote: An order that was returned gets a refund, unless the item is damaged
    - {formula: returned, source: ticket, quote: The order was returned}
  goal: refund
- &penguin
  id: default-loses
  evidence:
    field guide: Birds fly. Penguins do not fly, even though they are birds.
    keeper: Pingu is a bird. Pingu is a penguin. The zoo opens at nine.
  answer: Pingu flies.
  glossary: {bird(x): "{x} is a bird", penguin(x): "{x} is a penguin", flies(x): "{x} flies"}
  premises:
    - {formula: default bird(X) => flies(X), source: field guide, quote: Birds fly}
    - {formula: default penguin(X) => not flies(X), source: field guide, quote: Penguins do not fly, beats: p1}
    - {formula: bird(pingu), source: keeper, quote: Pingu is a bird}
    - {formula: penguin(pingu), source: keeper, quote: Pingu is a penguin}
  goal: flies(pingu)
- {<<: *penguin, id: default-wins, answer: Pingu does not fly., goal: not flies(pingu)}
- <<: *penguin
  id: invented-priority
  evidence:
    field guide: Birds fly. Penguins do not fly.
    keeper: Pingu is a bird. Pingu is a penguin.
  answer: Pingu does not fly.
  goal: not flies(pingu)
- id: fact-is-missing
  evidence: Staff with at least 2 years of service are eligible. Ann is staff. The canteen is open.
  answer: Ann is eligible.
  glossary: {service(p): "{p}'s years of service", staff(p): "{p} is staff", eligible(p): "{p} is eligible"}
  premises:
    - formula: forall p. staff(p) and service(p) >= 2 -> eligible(p)
      quote: Staff with at least 2 years of service are eligible
    - {formula: staff(ann), quote: Ann is staff}
    - {formula: open(canteen), quote: The canteen is open}
  goal: eligible(ann)
- id: mistranslated
  evidence: {lab: Ann's eGFR is 29.6.}
  answer: Her eGFR is at least 30.
  premises: [{formula: egfr(ann) = 30, source: lab, quote: Ann's eGFR is 29.6}]
  goal: egfr(ann) >= 30
- id: says-too-much
  evidence: The fee is 40 dollars.
  answer: Thanks for asking! The fee is 40 dollars. Parking is free on Sundays.
  premises: [{formula: fee = 40, quote: The fee is 40 dollars}]
  goal: fee = 40
- id: written-bridge
  policy: {invariants: [forall p. stage(p) = 4 -> egfr(p) < 30]}
  premises: [stage(ann) = 4, forall p. egfr(p) < 30 -> reduce(p)]
  steps:
    - {claim: stage(ann) = 4, from: [p1]}
    - {id: b1, bridge: s1, claim: egfr(ann) < 30}
    - {claim: reduce(ann), from: [b1, p2]}
- id: wrong-share
  premises: [0.01::ill, 0.9::positive :- ill, "0.05::positive :- not ill"]
  goal: prob(ill given positive) = 90%
- id: latex-slip
  reasoning: |
    \[ \text{Total} = 45 + 67 + 56 \]
    \[ \text{Total} = 178 \]
- id: right-to-left
  evidence: {חוזה: "דמי השכירות הם 400 שקלים, כולל מים."}
  answer: דמי השכירות הם 500 שקלים.
  premises:
    - id: the_monthly_rent_of_the_flat_as_set_in_clause_seven_of_the_lease
      formula: rent = 400
      source: חוזה
      quote: דמי השכירות הם 400 שקלים
  goal: rent = 500
