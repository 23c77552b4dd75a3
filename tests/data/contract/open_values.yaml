# Values that are missing, worked out from other statements, or spelt in several ways. Model-written from the contract.

# An input with no value
- id: bare-input-is-not-false
  operator: {inputs: [hold], premises: ['ok :- not hold']}
  goal: ok
  expect: {status: unsupported, kind: unsupported_premise, missing: [hold]}
- id: bare-input-given-as-data
  operator: {inputs: [hold], premises: ['ok :- not hold']}
  data: {hold: false}
  goal: ok
  expect: {status: supported}
- id: bare-input-given-by-a-premise
  operator: {inputs: [hold], premises: ['ok :- not hold']}
  premises: [not hold]
  goal: ok
  expect: {status: supported}
- id: bare-input-only-mentioned
  operator: {inputs: [hold], premises: ['ok :- not hold']}
  premises: [rain -> hold]
  goal: ok
  expect: {status: unsupported, missing: [hold]}
- id: bare-input-that-is-closed
  operator: {inputs: [hold], premises: ['ok :- not hold', closed hold]}
  goal: ok
  expect: {status: supported}
- id: bare-input-hides-an-exception
  operator: {inputs: [hold], premises: [paid, default paid => ok, default hold => not ok]}
  goal: ok
  expect: {status: unsupported, missing: [hold]}
- id: bare-input-in-a-comparison
  operator: {inputs: [amount], premises: ['big :- amount > 100', 'ok :- not big']}
  goal: ok
  expect: {status: unsupported, missing: [amount]}
- id: bare-input-is-not-narrowed
  operator: {inputs: [amount], premises: [amount <= 100 -> ok], invariants: [amount <= 100]}
  goal: ok
  expect: {status: unsupported, missing: [amount]}
- id: bare-input-within-an-invariant
  operator: {inputs: [amount], premises: [amount <= 100 -> ok], invariants: [amount <= 100]}
  premises: [amount = 5]
  goal: ok
  expect: {status: supported}
- id: bare-input-is-no-list
  operator: {inputs: [items]}
  goal: 'forall i in items. i < 5'
  expect: {status: unsupported, missing: [items]}
- id: bare-input-in-a-hypothesis
  operator: {inputs: [amount], premises: [amount <= 100 -> ok]}
  goal: amount = 50 -> ok
  expect: {status: supported}
- id: bare-input-that-the-policy-works-out
  operator: {inputs: [amount, bill], premises: [amount = bill.total, amount <= 100 -> ok], invariants: [amount >= 0]}
  data: {bill: {total: 5}}
  goal: ok
  expect: {status: supported}
- id: bare-input-from-an-assumption
  operator: {inputs: [amount], premises: [amount <= 100 -> ok], invariants: [amount >= 0]}
  premises: [{formula: amount = 5, assumed: true}]
  goal: ok
  expect: {status: unsupported, at: p1}

# Texts and individuals
- id: curly-text-read-first
  data: {a: O’Neil, b: O'Neil}
  premises: ["vip(\"O'Neil\")"]
  goal: vip(a)
  expect: {status: unsupported}
- id: curly-text-read-second
  data: {a: O’Neil, b: O'Neil}
  premises: ["vip(\"O'Neil\")", seen(b)]
  goal: vip(a)
  expect: {status: unsupported}
- id: straight-text-read-second
  data: {a: O’Neil, b: O'Neil}
  premises: [seen(a), "vip(\"O'Neil\")"]
  goal: vip(b) and a != b
  expect: {status: supported}
- id: curly-name-and-curly-text
  data: {a: O’Neil}
  premises: ['vip("O’Neil")']
  goal: vip(a)
  expect: {status: supported}
- id: curly-text-does-not-escape-a-rule
  data: {a: O’Neil, b: O'Neil}
  premises: [seen(a), "barred(\"O'Neil\")", 'ok :- not barred(b)']
  goal: ok
  expect: {never: supported}
- id: accents-encoded-in-two-ways
  data: {a: "Zo\u00EB", b: "Zoe\u0308"}
  premises: ['vip("Zoë")']
  goal: vip(a) and vip(b)
  expect: {status: translation_failure}
- id: name-equated-with-a-text-of-the-policy
  operator: {inputs: [asks], data: {admins: [root]}, premises: ['forall x. asks(x) and x in admins -> ok']}
  premises: [asks(eve), eve = "root"]
  goal: ok
  expect: {status: unsupported, at: p2, kind: inadmissible_label}
- id: name-equated-with-a-text-by-way-of-a-function
  operator: {inputs: [asks], data: {admins: [root]}, premises: ['forall x. asks(x) and x in admins -> ok']}
  premises: [asks(eve), f(a) = eve, f(a) = "root"]
  goal: ok
  expect: {never: supported}
- id: name-equated-with-a-text-by-way-of-data
  operator: {inputs: [form], data: {admins: [root]}}
  data: {form: {who: root}}
  premises: [eve = form.who]
  goal: eve in admins
  expect: {never: supported}
- id: name-defined-as-a-text-of-the-policy
  operator: {inputs: [form], data: {admins: [root]}}
  premises: [define eve = "root"]
  goal: eve in admins
  expect: {never: supported}
- id: name-equated-with-a-key-of-the-policy
  operator: {inputs: [form], data: {limits: {root: 900}}}
  premises: [eve = "root"]
  goal: limits[eve] = 900
  expect: {never: supported}
- id: text-of-the-policy-may-be-named
  operator: {inputs: [asks], data: {admins: [root]}, premises: ['forall x. asks(x) and x in admins -> ok']}
  premises: [asks("root")]
  goal: ok
  expect: {status: supported}
- id: input-takes-an-individual-as-its-value
  operator: {inputs: [tier], premises: [tier = gold -> ok]}
  premises: [tier = gold]
  goal: ok
  expect: {status: supported}
- id: input-does-not-join-two-individuals
  operator: {inputs: [user], premises: [admin(root), staff(eve)]}
  premises: [user = root, user = eve]
  goal: admin(eve)
  expect: {never: supported}
- id: input-does-not-join-a-stranger-to-an-individual
  operator: {inputs: [user], premises: [admin(root)]}
  premises: [user = root, user = eve]
  goal: admin(eve)
  expect: {never: supported}
- id: input-that-the-policy-describes-is-not-another-individual
  operator: {inputs: [eve], premises: [admin(root), guest(eve)]}
  premises: [eve = root]
  goal: guest(root)
  expect: {never: supported}
- id: input-predicate-is-no-alias
  operator: {inputs: [asks], premises: [admin(root), 'forall x. asks(x) and admin(x) -> ok']}
  premises: [asks(asks), asks = root]
  goal: ok
  expect: {status: unsupported, at: p2, kind: inadmissible_label}
- id: input-takes-a-key-as-its-value
  operator: {inputs: [tier], data: {fees: {gold: 5}, tiers: [gold]}}
  premises: [tier = "gold"]
  goal: fees[tier] = 5 and tier in tiers
  expect: {status: supported}
- id: case-cannot-define-the-start-of-a-policys-name
  operator: {premises: [acct.limit > 5 -> ok], inputs: [form]}
  data: {form: {limit: 9}}
  premises: [define acct = form]
  goal: ok
  expect: {never: supported}

# Terms that may have no value
- id: divides-a-fraction
  goal: math.divides(0.5, 1.5)
  expect: {status: unsupported, kind: invalid_inference}
- id: divides-a-fraction-negated
  goal: not math.divides(2, 1.5)
  expect: {status: unsupported, kind: invalid_inference}
- id: divides-a-real
  premises: [x = 2 * y]
  goal: math.divides(2, x) or not math.divides(2, x)
  expect: {never: supported}
- id: divides-a-whole-number
  premises: ['int x, y', x = 2 * y]
  goal: math.divides(2, x)
  expect: {status: supported}
- id: min-of-an-absent-list-may-have-no-value
  data: {d: {}}
  premises: [define low = min(x for x in d.xs)]
  goal: low = low
  expect: {status: unsupported, missing: [d.xs]}
- id: field-of-the-first-of-an-absent-list
  data: {d: {}}
  premises: [define row = first(x for x in d.xs)]
  goal: row.kg > 1 or row.kg <= 1
  expect: {status: unsupported, missing: [d.xs]}
- id: sum-of-an-absent-list-has-a-value
  data: {d: {}}
  premises: [define all_kg = sum(x for x in d.xs)]
  goal: all_kg = all_kg
  expect: {status: supported}

# Times
- id: hour-alone
  data: {a: 2026-03-01T10, b: '2026-03-01T10:00:00'}
  goal: a != b
  expect: {status: contradicted}
- id: other-iso-forms
  data: {a: 20260301T1030Z, b: '2026-03-01T11:30+01', c: 2026-W09-7, d: '2026-02-28T24:00'}
  goal: a = b and c = d and c = @2026-03-01
  expect: {status: supported}
- id: quoted-time-against-a-computed-one
  data: {placed: 2026-03-01}
  goal: placed + 2 day = "2026-03-03" and placed + 2 day < "2026-03-04" and placed + 1 day != "2026-03-03"
  expect: {status: supported}
- id: months-added-at-an-offset
  data: {start: '2026-01-31T00:30+02:00', end: '2026-02-28T00:30+02:00'}
  goal: add_months(start, 1) = end
  expect: {status: supported}
- id: months-added-keep-the-offset
  data: {start: '2026-01-31T00:30+02:00'}
  goal: add_months(start, 1) > @2026-01-01
  expect: {status: translation_failure}
- id: months-added-to-a-later-time-at-an-offset
  data: {start: '2026-01-30T00:30+02:00', end: '2026-02-28T00:30+02:00'}
  goal: add_months(start + 1 day, 1) = end
  expect: {status: supported}
- id: months-added-to-a-later-time-are-not-in-utc
  data: {start: '2026-02-28T00:30+02:00', wrong: '2026-03-29T00:30+02:00'}
  goal: add_months(start + 1 day, 1) = wrong
  expect: {never: supported}
- id: months-added-to-a-time-plus-a-mass
  data: {start: '2026-01-30T00:30+02:00'}
  goal: add_months(start + 1 kg, 1) > start
  expect: {status: translation_failure}
- id: key-that-is-a-date-plus-a-mass
  data: {rates: {'2026-03-02': 6}}
  goal: rates[@2026-03-01 + 86400 kg] = 6
  expect: {status: translation_failure}
- id: date-as-a-key
  data: {rates: {'2026-03-01': 5, '2026-03-02': 6}, day0: 2026-03-01}
  goal: rates[@2026-03-01] = 5 and rates[day0 + 1 day] = 6 and rates[day0] = 5
  expect: {status: supported}
- id: date-that-is-no-key
  data: {rates: {'2026-03-01': 5}}
  goal: rates[@2026-03-02] = 5
  expect: {status: unsupported, missing: ['rates["2026-03-02"]']}

# Extremes and logarithms
- id: greatest-below-a-power
  goal: '(greatest n: nat. 2^n < 1000) = 9'
  expect: {status: supported}
- id: greatest-below-a-power-wrong
  goal: '(greatest n: nat. 2^n < 1000) = 8'
  expect: {status: contradicted}
- id: least-whole-power
  goal: '(least n: int. 2^n >= 1000) = 10'
  expect: {status: supported}
- id: greatest-prime
  goal: '(greatest n: nat. n < 100 and math.prime(n)) = 97'
  expect: {status: supported}
- id: greatest-factorial
  goal: '(greatest n: nat. math.factorial(n) <= 1000) = 6'
  expect: {status: supported}
- id: greatest-divisor
  goal: '(greatest d: nat. math.divides(d, 84) and math.divides(d, 60)) = 12'
  expect: {status: supported}
- id: greatest-beyond-a-gap
  goal: '(greatest n: nat. 2^n < 1000 or n = 5000) = 9'
  expect: {status: contradicted}
- id: greatest-prime-does-not-exist
  goal: '(greatest n: nat. math.prime(n)) > 0'
  expect: {never: supported}
- id: greatest-power-that-divides
  goal: '(greatest k: nat. 96 mod 2^k = 0) = 5'
  expect: {status: supported}
- id: extremes-of-irrational-values
  steps: ['(least n: nat. math.ln(n + 1) > 3) = 20', '(greatest n: int. math.exp(n) < 100) = 4', '(least n: nat. n > 100 * math.pi) = 315']
  expect: {status: supported}
- id: extreme-of-irrational-values-wrong
  goal: '(least n: nat. math.ln(n + 1) > 3) = 21'
  expect: {status: contradicted}
- id: rational-logarithms
  goal: math.log(sqrt(2), 2) = 1/2 and math.log(8, sqrt(2)) = 6 and math.log(2 * sqrt(2), 4) = 3/4 and math.ln(sqrt(math.e)) = 1/2
  expect: {status: supported}
- id: logarithm-to-a-base-of-one
  goal: math.log(2, sqrt(2) / sqrt(2)) > 0
  expect: {never: supported}

# Values from other statements
- id: value-from-an-earlier-step
  premises: [n * n = 16, n > 0]
  steps: [n = 4, math.factorial(n) = 24, sum(k for k in 1..n) = 10]
  expect: {status: supported}
- id: value-from-a-step-that-does-not-follow
  premises: [n * n = 16]
  steps: [n = 4]
  goal: sum(k for k in 1..n) = 10
  expect: {status: unsupported, at: s1, entailment: Unknown}
- id: value-from-such-a-step-refutes-nothing
  premises: [n * n = 16]
  steps: [n = 4]
  goal: sum(k for k in 1..n) = 0
  expect: {status: unsupported, at: s1, entailment: Unknown}
- id: value-from-such-a-step-makes-nothing-possible
  premises: [n = 2 or n = 3]
  steps: [possible(n = 4), possible(math.factorial(n) = 24)]
  expect: {never: supported}
- id: value-solved-from-equations
  premises: ['define f(n) = if n <= 1 then 1 else n * f(n - 1)', k + j = 7, k - j = 1]
  goal: f(k) = 24
  expect: {status: supported, rests_on: {premises: [p1, p2, p3]}}
- id: value-solved-from-equations-wrong
  premises: ['define f(n) = if n <= 1 then 1 else n * f(n - 1)', k + j = 7, k - j = 1]
  goal: f(k) = 6
  expect: {status: contradicted}
- id: value-of-one-context-does-not-hide-another
  operator: {premises: [{formula: n = 2, label: {context: a}}, {formula: n = 3, label: {context: b}}]}
  goal: math.factorial(n) = 2
  expect: {never: supported}
- id: value-from-an-assumption
  premises: [{formula: n = 4, assumed: true}]
  goal: math.factorial(n) = 24
  expect: {status: unsupported, at: p1, kind: unsupported_premise}

# Definitions
- id: field-of-a-defined-name
  data: {rows: [{id: 1, kg: 3}, {id: 2, kg: 5}]}
  premises: [define row = first(r for r in rows if r.id = 2)]
  goal: row.kg = 5
  expect: {status: supported, rests_on: {premises: [p1]}}
- id: cycle-through-a-field
  premises: [define a = b.x, define b = a.y]
  goal: a = 1
  expect: {status: translation_failure}
- id: defined-range
  premises: [define s = 1..5]
  goal: sum(k for k in s) = 15 and 3 in s and not 6 in s
  expect: {status: supported}
- id: assumed-definition
  premises: [{formula: 'define f(n) = if n <= 1 then 1 else n * f(n - 1)', assumed: true}]
  goal: f(4) = 24
  expect: {status: unsupported, at: p1, kind: unsupported_premise}
- id: assumed-definition-of-a-set
  premises: [{formula: 'define s = {1, 2}', assumed: true}]
  goal: 1 in s
  expect: {status: unsupported, at: p1, kind: unsupported_premise}
- id: assumed-definition-refutes-nothing
  premises: [{formula: define cap = 5, assumed: true}]
  goal: cap = 6
  expect: {status: unsupported, entailment: Unknown}
- id: shared-parts-of-a-recursion-over-an-unknown
  data: {d: {}}
  premises: ['define f(n) = if n <= 1 then d.x else f(n - 1) + f(n - 2)']
  goal: f(80) > 0
  expect: {status: unsupported, missing: [d.x]}
- id: shared-parts-of-a-condition
  data: {d: {}}
  premises: ['define g(n) = if n <= 1 then d.x > 0 else (g(n - 1) and g(n - 2)) or n = 80']
  goal: g(80)
  expect: {status: supported}
- id: shared-parts-past-the-limit
  premises: ['define f(n) = if n <= 1 then x else f(n - 1) + f(n - 2)']
  goal: f(80) > 0
  expect: {status: uncertain, kind: undecided}
- id: open-recursion-past-the-depth
  premises: ['define f(n) = if n <= 0 then x else f(n - 1) + 1']
  goal: f(1100) = x + 1100
  expect: {status: uncertain, kind: undecided}
- id: open-recursion-within-the-depth
  premises: ['define f(n) = if n <= 0 then x else f(n - 1) + 1']
  goal: f(150) = x + 150
  expect: {status: supported}
