# Modal logic: its systems, what a box may hold, and how it meets the other logics, labels and policies.
- {id: k-distributes, premises: ['modal box: K', 'box(p)', 'box(p -> q)'], goal: box(q), expect: {status: supported, assurance: kernel}}
- {id: k-may-see-nothing, premises: ['modal box: K', 'box(p)'], goal: not box(not p), expect: {status: unsupported}}
- {id: s4-introspects, premises: ['modal box: S4', 'box(p)'], goal: box(box(p)), expect: {status: supported}}
- {id: s4-not-negatively, premises: ['modal box: S4', 'not box(p)'], goal: box(not box(p)), expect: {status: unsupported}}
- {id: s4-model-with-a-loop, premises: ['modal box: S4', 'box(not box(p) and not box(not p))'], goal: p, expect: {status: unsupported}}
- {id: belief-introspects, premises: ['modal believes: KD45', 'not believes(ann, p)'], goal: 'believes(ann, not believes(ann, p))', expect: {status: supported}}
- {id: moore, premises: ['modal believes: KD45'], goal: 'believes(ann, p and not believes(ann, p))', expect: {status: contradicted}}
- id: operators-nest
  premises: ['modal must: KD', 'modal knows: S5', 'must(knows(ann, recalled))']
  goal: must(recalled)
  expect: {status: supported}
- {id: a-premise-is-not-necessary, premises: ['modal box: S5', 'p -> q', 'box(p)'], goal: box(q), expect: {status: unsupported}}
- id: a-step-is-not-necessary
  premises: ['modal box: S5', 'box(p)', 'p -> q']
  steps: [q, box(q)]
  expect: {status: unsupported, at: s2}

# Names.
- id: equality-stays-outside
  premises: ['modal knows: S5', 'clark = superman', 'knows(lois, flies(superman))']
  steps: [flies(clark), 'knows(lois, flies(clark))']
  expect: {status: unsupported, at: s2}
- {id: a-value-stays-outside, premises: ['modal knows: S5', 'n = 5', 'knows(ann, odd(5))'], goal: 'knows(ann, odd(n))', expect: {status: unsupported}}
- {id: an-agent-has-two-names, premises: ['modal knows: S5', 'ann = a2', 'knows(ann, p)'], goal: 'knows(a2, p)', expect: {status: supported, assurance: kernel}}
- {id: two-names-one-ignorance, premises: ['modal knows: S5', 'ann = a2', 'knows(ann, p)'], goal: 'knows(a2, q)', expect: {status: unsupported}}
- {id: two-names-in-s4, premises: ['modal knows: S4', 'ann = a2', 'not knows(ann, knows(ann, p) -> q)'], goal: 'knows(a2, p)', expect: {status: unsupported}}
- {id: two-names-in-s4-see-as-far, premises: ['modal knows: S4', 'ann = a2', 'knows(ann, p)'], goal: 'knows(a2, not knows(a2, q))', expect: {status: unsupported}}
- {id: others-need-not-know-the-two-names, premises: ['modal knows: S5', 'ann = a2', 'knows(cy, knows(ann, p))'], goal: 'knows(cy, knows(a2, p))', expect: {status: unsupported}}
- {id: knowledge-tells-agents-apart, premises: ['modal knows: S5', 'knows(ann, p)', 'not knows(cy, p)'], goal: ann != cy, expect: {status: supported}}
- {id: one-of-two-agents, premises: ['modal knows: S5', 'who = ann or who = cy', 'knows(ann, p)', 'knows(cy, p and q)'], goal: 'knows(who, p)', expect: {status: supported}}
- {id: undeclared-it-is-a-predicate, premises: ['forall x. knows(ann, x)', 'modal'], goal: 'knows(ann, bob) and modal', expect: {status: supported}}

# What a box may hold.
- {id: no-quantifier, premises: ['modal must: KD', 'must(forall x. signs(x))'], goal: p, expect: {status: translation_failure, at: p2, kind: formalization}}
- {id: no-variable, premises: ['modal must: KD', 'forall x. nurse(x) -> must(signs(x))'], goal: p, expect: {status: translation_failure, at: p2}}
- {id: no-comparison, premises: ['modal must: KD'], goal: must(1 < 2), expect: {status: translation_failure, at: goal}}
- {id: no-equation, premises: ['modal knows: S5', 'a = b'], goal: 'knows(ann, a = b)', expect: {status: translation_failure}}
- {id: no-third-argument, premises: ['modal knows: S5'], goal: 'knows(ann, cy, p)', expect: {status: translation_failure}}
- {id: not-in-a-rule, premises: ['modal must: KD', 'fined :- must(sign)'], goal: fined, expect: {status: translation_failure, at: p2}}
- {id: not-in-a-probability, premises: ['modal must: KD', '0.5::sign'], goal: prob(must(sign)) = 0.5, expect: {status: translation_failure}}
- {id: no-such-system, premises: ['modal must: S9'], goal: p, expect: {status: translation_failure, at: p1}}
- {id: one-system-an-operator, premises: ['modal must: KD', 'modal must: T', must(p)], goal: p, expect: {status: translation_failure, at: p2}}
- {id: a-declaration-is-no-claim, steps: ['modal must: T'], expect: {status: translation_failure}}
- {id: data-is-not-known, data: {order: {paid: true}}, premises: ['modal knows: S5'], goal: 'knows(ann, order.paid)', expect: {status: translation_failure}}
- {id: nor-by-a-definition, data: {order: {total: 9}}, premises: ['modal knows: S5', 'define big = order.total > 5'], goal: 'knows(ann, big)', expect: {status: translation_failure}}
- {id: nor-by-an-argument, data: {order: {paid: true}}, premises: ['modal knows: S5', 'define told(f) = knows(ann, f)'], goal: told(order.paid or q), expect: {status: translation_failure}}
- {id: nor-by-a-variable, data: {rows: [{ok: true}]}, premises: ['modal knows: S5'], goal: 'forall r in rows. knows(ann, r.ok)', expect: {status: translation_failure}}
- {id: nor-by-a-built-in, premises: ['modal knows: S5'], goal: 'knows(ann, math.prime(7))', expect: {status: translation_failure}}
- id: collections-write-boxes-out
  premises: ['modal knows: S5', 'forall x in {ann, cy}. knows(x, vaccinated(x))']
  goal: 'knows(cy, vaccinated(cy)) and vaccinated(ann)'
  expect: {status: supported}
- id: a-definition-abbreviates
  premises: ['modal must: KD', 'define may(f) = not must(not f)', 'define done = report and sign', 'must(done)']
  goal: may(sign)
  expect: {status: supported}
- {id: quantities-in-an-atom, premises: ['modal must: KD', 'must(give(ann, 25 mg) and wait(2 h))'], goal: 'must(give(ann, 0.025 g))', expect: {status: supported}}

# The other logics.
- id: boxes-are-counted
  premises: ['modal knows: S5', 'count(knows(ann, p), knows(bob, p), knows(cy, p)) >= 1']
  goal: p
  expect: {status: supported, assurance: kernel}
- id: arithmetic-gives-a-duty
  premises: ['modal must: KD', 'forall x. egfr(x) < 30 -> renal(x)', 'renal(ann) -> must(adjust and review)', 'egfr(ann) = 18']
  goal: must(review)
  expect: {status: supported, assurance: kernel}
- {id: arithmetic-leaves-it-open, premises: ['modal must: KD', 'x * x > 2 or must(review)'], goal: must(review), expect: {status: unsupported}}
- {id: knowledge-feeds-a-rule, premises: ['modal knows: S5', 'knows(ann, staff(bob))', 'ok(P) :- staff(P), not barred(P)'], goal: ok(bob), expect: {status: supported}}
- {id: knowledge-is-an-exception, premises: ['modal knows: S5', 'knows(ann, barred)', 'ok :- not barred'], goal: ok, expect: {status: unsupported}}
- {id: belief-is-none, premises: ['modal believes: KD45', 'believes(ann, barred)', 'ok :- not barred'], goal: ok, expect: {status: supported}}
- {id: a-duty-feeds-no-rule, premises: ['modal must: KD', 'must(signed)', 'ok :- signed'], goal: ok, expect: {status: unsupported}}
- id: a-default-gives-a-duty
  premises: ['modal must: KD', 'default true => adult', 'adult -> must(pay)']
  steps: [adult, not must(not pay)]
  expect: {status: supported}
- id: defaults-may-not-give-clashing-duties
  premises: ['modal must: KD', 'default true => a', 'default true => b', 'a -> must(p)', 'b -> must(not p)']
  steps: [a, b]
  expect: {status: uncertain}
- {id: what-is-known-is-certain, premises: ['modal knows: T', 'knows(ann, rain)', '0.5::rain'], goal: prob(rain) = 0.5, expect: {status: contradicted}}
- {id: a-duty-forbids-none, premises: ['modal must: KD', 'must(sign)', '0.5::sign'], goal: prob(sign) = 0.5, expect: {status: supported}}
- {id: a-duty-may-be-broken, premises: ['modal must: KD', 'must(sign)'], goal: possible(not sign), expect: {status: supported}}
- {id: knowledge-may-not-be-false, premises: ['modal knows: T', 'knows(ann, p)'], goal: possible(not p), expect: {status: contradicted}}
- {id: a-step-names-the-logic, premises: ['modal knows: T', 'knows(ann, p)'], steps: [{claim: p, logic: modal}], expect: {status: supported}}
- id: a-bridge-takes-nothing-out-of-a-duty
  premises: ['modal must: KD', 'must(sign)']
  steps: [must(sign), {id: b1, bridge: s1, claim: sign}]
  expect: {status: translation_failure, kind: bridge}

# Labels and policies.
- id: an-assumed-declaration
  premises: [{formula: 'modal box: K', assumed: true}, 'box(p and q)']
  goal: box(p)
  expect: {status: unsupported, at: p1, kind: unsupported_premise}
- id: a-declaration-set-aside-adds-nothing
  premises: ['modal must: KD', {formula: 'modal must: S5', assumed: true}, 'must(p)']
  goal: p
  expect: {status: unsupported, at: p2}
- id: a-defeasible-duty-gives-way
  premises: ['modal must: KD', 'must(disclose)', {formula: must(not disclose), label: {defeasible: true}}]
  goal: must(not disclose)
  expect: {status: contradicted}
- id: duties-clash-with-no-atom-in-common
  premises: ['modal must: K', 'not must(disclose)', {formula: must(pay and not pay), label: {defeasible: true}}]
  goal: not must(disclose)
  expect: {status: supported}
- id: a-case-cannot-redeclare
  operator: {premises: ['modal must: KD', 'must(report)']}
  premises: ['modal must: T']
  goal: report
  expect: {status: translation_failure, at: p1}
- id: nor-make-a-box-of-a-predicate
  operator: {premises: ['requested(refund)']}
  premises: ['modal requested: T']
  goal: refund
  expect: {status: translation_failure, at: p1}
- id: a-case-uses-the-policys-operator
  operator: {premises: ['modal must: KD', 'must(report -> sign)']}
  premises: ['must(report)']
  goal: must(sign)
  expect: {status: supported}
- id: not-beyond-the-inputs
  operator: {premises: ['modal knows: S5', 'approved -> paid'], inputs: [asked]}
  premises: ['knows(ann, approved)']
  goal: paid
  expect: {status: unsupported, kind: inadmissible_label}
