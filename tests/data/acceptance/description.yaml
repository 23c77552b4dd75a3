# Description logic.
- id: classification
  premises: ['Parent ≡ Person ⊓ ∃hasChild.Person', 'Person(ann)', 'Person(bob)', 'hasChild(ann, bob)']
  goal: 'Parent(ann)'
  expect: {status: supported, assurance: kernel}
- id: subsumption
  premises: ['Penicillin SubClassOf BetaLactam', 'Risky EquivalentTo Order and contains some BetaLactam']
  goal: 'Order and contains some Penicillin SubClassOf Risky'
  expect: {status: supported}
- id: open-world
  premises: ['Vegan ≡ ∀contains.Plant', 'contains(soup, leek)', 'Plant(leek)']
  goal: 'Vegan(soup)'
  expect: {status: unsupported}
- id: equivalence-of-classes
  premises: ['Vegan ≡ ∀contains.Plant', 'Vegan(soup)', 'contains(soup, leek)']
  goal: 'Plant(leek)'
  expect: {status: supported}
- id: equivalence-of-statements
  premises: ['Adult ≡ ¬Minor', 'Minor']
  goal: 'not Adult'
  expect: {status: supported}
- id: disjoint-classes
  premises: ['Plant ⊓ Animal ⊑ ⊥', 'Vegan ⊑ ∀contains.Plant', 'contains(soup, ham)', 'Animal(ham)']
  goal: 'Vegan(soup)'
  expect: {status: contradicted}
