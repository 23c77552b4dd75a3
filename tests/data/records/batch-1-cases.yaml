# The cases behind batch-1.jsonl. A resumed batch knows a row by its case, so do not edit them.
- id: right-product
  premises: ['boxes = 7', 'each = 8']
  steps: ['boxes * each = 56']
- id: wrong-product
  premises: ['boxes = 7', 'each = 8']
  steps: ['boxes * each = 54']
- id: alias-equality-adds-a-coin  # wrongly `supported` in the saved batch: both names are one person, so it is 0.5
  premises: ['person(ann)', 'ann = a2', '0.5::alarm :- person(X)']
  goal: 'prob(alarm) = 0.75'
- id: rule-feeds-arithmetic
  premises: ['staff(ann)', 'ok(P) :- staff(P), not barred(P)', 'forall p. ok(p) -> pay(p) = 10']
  steps: ['ok(ann)', 'pay(ann) = 10']
- id: converse
  premises: ['forall x. flu(x) -> fever(x)', 'fever(ann)']
  goal: 'flu(ann)'
