# Definitions, collections, extremes, mathematics, data and inputs. Model-written from the contract.
- id: greatest-real
  premises: [cap = 25]
  goal: (greatest x. x <= cap) = 25
  expect: {status: supported}
- id: greatest-real-wrong
  premises: [cap = 25]
  goal: (greatest x. x <= cap) = 24
  expect: {status: contradicted}
- id: greatest-with-units
  premises: [cap = 25 mg]
  goal: (greatest x. 2 * x <= cap) = 12.5 mg
  expect: {status: supported}
- id: greatest-whole
  goal: '(greatest n: int. 3 * n < 100) = 33'
  expect: {status: supported}
- id: greatest-whole-wrong
  goal: '(greatest n: int. 3 * n < 100) = 32'
  expect: {status: contradicted}
- id: greatest-square
  goal: '(greatest n: nat. n^2 < 50) = 7'
  expect: {status: supported}
- id: greatest-that-does-not-exist
  goal: '(greatest n: nat. n > 3) != 0'
  expect: {status: unsupported, kind: invalid_inference}
- id: least-negated-has-no-value-either
  goal: not (least x. x > 0) = 0
  expect: {status: unsupported, kind: invalid_inference}
- id: least-far-away
  goal: '(least n: nat. 7 * n >= 10^9) = 142857143'
  expect: {status: supported}
- id: least-by-a-premise
  premises: [price = 7]
  steps: ['let k = least n: nat. price * n >= 100', k = 15]
  expect: {status: supported}
- id: least-of-an-unknown
  premises: [price >= 10]
  goal: '(least n: nat. n + price >= 12) <= 2'
  expect: {status: supported}
- id: least-of-a-collection
  goal: (least n in 1..100. math.prime(n) and n > 50) = 53
  expect: {status: supported}
- id: least-under-a-quantifier
  goal: 'forall k: nat. (least n: nat. n >= k) = k'
  expect: {status: uncertain}
- id: range-to-a-stated-end
  premises: [n = 10]
  goal: sum(k for k in 1..n) = 55
  expect:
    status: supported
    rests_on:
      premises: [p1]
- id: range-to-an-assumed-end
  premises:
  - {formula: n = 10, assumed: true}
  goal: sum(k for k in 1..n) = 55
  expect: {never: supported}
- id: range-to-an-open-end
  premises: [n > 3]
  goal: sum(k for k in 1..n) > 0
  expect: {status: uncertain, kind: undecided}
- id: quantifier-to-an-open-end
  premises: [n < 5]
  goal: forall k in 1..n. k < 5
  expect: {status: supported}
- id: range-too-long
  steps: [sum(k for k in 1..10^12) > 0]
  expect: {status: uncertain, at: s1}
- id: ranges-too-long-together
  goal: forall a in 1..1000. forall b in 1..1000. a + b > 0
  expect: {status: uncertain}
- id: membership-needs-no-walk
  goal: 10^11 in 1..10^12 and not 2.5 in 1..3
  expect: {status: supported}
- id: deep-recursion
  premises: [define t(n) = if n <= 0 then 0 else t(n - 1) + n]
  goal: t(5000) = 12502500
  expect: {status: supported}
- id: recursion-without-a-bound
  premises: [define f(n) = if n = 0 then 1 else n * f(n - 1)]
  goal: f(3) = 6
  expect: {status: translation_failure}
- id: recursion-upward
  premises: [define f(n) = if n <= 0 then 1 else f(n + 1)]
  goal: f(0) = 1
  expect: {status: translation_failure}
- id: recursion-on-two-arguments
  premises: ['define c(n, k) = if k <= 0 or n <= 0 then (if k = 0 then 1 else 0) else c(n - 1, k - 1) + c(n - 1, k)']
  goal: c(30, 15) = math.choose(30, 15)
  expect: {status: supported}
- id: definitions-in-any-order
  premises: [define a = b + 1, define b = 2]
  goal: a = 3
  expect:
    status: supported
    rests_on:
      premises: [p1, p2]
- id: definitions-in-a-cycle
  premises: [define a = b + 1, define b = a]
  goal: 1 = 1
  expect: {status: translation_failure}
- id: a-definition-captures-no-variable
  premises: ['define fond(x) = exists y. likes(x, y)', forall y. fond(y)]
  goal: exists y. likes(y, y)
  expect: {status: unsupported}
- id: a-quantifier-captures-no-name-of-a-definition
  premises: [define cap = limit]
  goal: 'exists limit: real. cap > limit'
  expect: {status: supported}
- id: a-definition-in-a-rule
  premises: [define adult(p) = age(p) >= 18, 'ok(P) :- staff(P), adult(P)', staff(ann), age(ann) = 30]
  goal: ok(ann)
  expect: {status: supported}
- id: a-defined-capital-is-no-variable
  premises: [define home = Paris, 'ok(P) :- lives(P, home)', 'lives(ann, rome)']
  goal: ok(ann)
  expect: {status: unsupported}
- id: a-definition-needs-a-quote
  evidence: The cap is low.
  premises: [define cap = 5]
  goal: cap = 5
  expect: {status: unsupported, at: p1, kind: unsupported_premise}
- id: a-case-cannot-define-the-policys-name
  operator:
    premises: [dose <= cap -> ok]
  premises: [dose = 9, define cap = 10]
  goal: ok
  expect: {status: translation_failure}
- id: a-definition-by-period
  operator:
    as_of: '2026-01-01'
    premises:
    - formula: define cap = 9
      label: {valid_until: '2024-12-31'}
    - formula: define cap = 5
      label: {valid_from: '2025-01-01'}
  goal: cap = 9
  expect: {never: supported}
- id: a-defined-percentage-is-a-share
  premises: [define tol = (1/2)%, strain = 0.005]
  goal: strain ~= 0.001 within tol
  expect: {never: supported}
- id: equal-members-count-once
  goal: sum(x for x in {1, 2, 4/2}) = 3 and count(x for x in {1, 2, "gold"}) = 3
  expect: {status: supported}
- id: members-that-may-be-equal
  goal: count(x for x in {a, b}) = 2
  expect: {status: unsupported}
- id: rows-that-premises-pick
  premises: [adult(ann), not adult(bob), 'distinct ann, bob', age(ann) = 30, age(bob) = 9]
  goal: min(age(p) for p in {ann, bob} if adult(p)) = 30 and first(p for p in {bob, ann} if adult(p)) = ann
  expect: {status: supported}
- id: least-of-nothing-negated
  goal: not min(x for x in 1..0) = 0
  expect: {status: unsupported, kind: invalid_inference}
- id: a-true-side-hides-no-division
  goal: 1 / 0 = 1 or 1 in {1}
  expect: {status: unsupported}
- id: compound-interest
  premises: [r = 5%, t = 10]
  goal: 1000 * math.exp(r * t) ~= 1648.72 and 1000 * math.e^(r * t) ~= 1648.72
  expect: {status: supported}
- id: pi-squared
  goal: math.pi^2 / 6 ~= 1.6449 and sqrt(math.pi) ~= 1.772 and 1 / math.pi ~= 0.3183
  expect: {status: supported}
- id: pi-cancels
  premises: [r = 3, area = math.pi * r^2]
  goal: area = 9 * math.pi
  expect: {status: supported}
- id: pi-with-units
  premises: [r = 3 cm]
  goal: math.pi * r^2 ~= 28.27 [cm^2]
  expect: {status: supported}
- id: inverses
  goal: math.ln(math.e) = 1 and math.exp(math.ln(2)) = 2 and math.log(8, 4) = 3/2 and math.log(1/9, 3) = -2
  expect: {status: supported}
- id: too-close-for-bounds
  goal: math.ln(4) = 2 * math.ln(2)
  expect: {status: uncertain}
- id: too-close-to-be-possible
  goal: possible(math.ln(4) != 2 * math.ln(2))
  expect: {status: uncertain}
- id: logarithm-to-base-one
  goal: math.log(1, 1) = 0
  expect: {status: unsupported}
- id: gcd-of-stated-numbers
  premises: [a = 84, b = a + 42]
  goal: math.gcd(a, b) = 42
  expect: {status: supported}
- id: a-strong-pseudoprime
  goal: math.prime(3215031751)
  expect: {status: contradicted}
- id: factorial-too-large
  goal: math.factorial(10^9) > 0
  expect: {status: uncertain}
- id: a-slip-in-a-path
  data:
    order: {total: 5}
  goal: order.totl = 5
  expect:
    status: unsupported
    missing: [order.totl]
- id: missing-stops-at-the-first-absent-part
  data:
    order: {}
  goal: order.ship.zip = 5 or order["a b"][0] = 1
  expect:
    missing: [order.ship, 'order["a b"]']
- id: has-of-a-text-is-unknown
  data: {r: Error}
  goal: not has(r.id)
  expect:
    status: unsupported
    missing: [r.id]
- id: has-below-what-is-absent
  data:
    r: {}
  goal: not has(r.a.b)
  expect: {status: supported}
- id: has-of-an-input-with-no-value
  operator:
    inputs: [bill]
  goal: not has(bill.total)
  expect:
    status: unsupported
    missing: [bill]
- id: a-ruled-out-row-is-not-read
  data:
    rows:
    - {kind: a, kg: 2}
    - {kind: b, kg: heavy}
  goal: sum(r.kg for r in rows if r.kind = "a") = 2
  expect: {status: supported}
- id: a-text-among-numbers
  data: {n: '9'}
  goal: not n in {9}
  expect: {status: translation_failure}
- id: a-text-by-way-of-a-name
  data: {n: '9'}
  premises: [x = n]
  goal: x < 10
  expect: {status: translation_failure}
- id: a-truth-value-is-no-number
  data: {flag: true}
  goal: flag + 1 = 2
  expect: {status: translation_failure}
- id: a-text-is-no-truth-value
  data: {flag: 'no'}
  goal: flag or not flag
  expect: {status: translation_failure}
- id: offset-against-none
  data: {at: '2026-03-01T10:00:00Z'}
  goal: at > @2020-01-01
  expect: {status: translation_failure}
- id: offset-against-none-by-way-of-a-name
  data: {at: '2026-03-01T10:00:00Z'}
  premises: [t = at + 1 h]
  goal: t > @2020-01-01
  expect: {status: translation_failure}
- id: one-instant-in-two-zones
  data: {a: '2026-03-01T10:00:00+02:00', b: '2026-03-01T08:00:00.000Z'}
  goal: a = b
  expect: {status: supported}
- id: texts-differ-for-the-proof
  data:
    u: {tier: gold}
  premises: [tier = u.tier]
  goal: tier != "silver"
  expect: {status: supported}
- id: a-text-may-be-an-unquoted-name
  data:
    u: {tier: gold}
  goal: u.tier != silver
  expect: {status: unsupported}
- id: a-curly-apostrophe-is-spelt-otherwise
  data: {name: Ann’s}
  goal: name = "Ann’s" and name != "Ann's"
  expect: {status: supported}
- id: texts-feed-rules
  data:
    staff:
    - {name: ann, working: true}
    - {name: bob, working: false}
  premises: [forall s in staff. s.working -> duty(s.name), 'ok(P) :- duty(P)']
  goal: ok("ann")
  expect: {status: supported}
- id: a-gap-in-one-row-spares-the-others
  data:
    rows:
    - {id: a, kg: 9}
    - {id: b}
  premises: [forall r in rows. r.kg > 5 -> heavy(r.id)]
  goal: heavy("a")
  expect: {status: supported}
- id: a-gap-may-hold-the-exception
  data:
    user: {}
  premises: ['ok :- not bad', 'bad :- user.blocked']
  goal: ok
  expect:
    status: unsupported
    missing: [user.blocked]
- id: a-gap-may-hold-a-classical-exception
  data:
    user: {}
  premises: [default => ok, user.blocked -> not ok]
  goal: ok
  expect: {never: supported}
- id: a-gap-may-be-the-banned-name
  data:
    user: {}
  premises: [closed banned, banned("eve")]
  steps: [let who = user.name, not banned(who)]
  expect: {never: supported}
- id: a-gap-may-change-a-chance
  data:
    user: {}
  premises: ['0.5::a', 'a :- user.vip']
  goal: prob(a) = 0.5
  expect: {never: supported}
- id: a-gap-is-not-possible
  data:
    order: {}
  goal: possible(order.discount = 0)
  expect: {never: supported}
- id: a-gap-elsewhere-spares-a-rule
  data:
    user: {}
  premises: ['ok :- not bad', user.vip -> lounge]
  goal: ok
  expect: {status: supported}
- id: a-let-cannot-fill-a-path
  data:
    order: {}
  steps: [let order.total = 5, order.total = 5]
  expect: {status: translation_failure}
- id: inputs-allow-the-policys-individuals
  operator:
    inputs: [approves]
    premises: [approves(boss) -> paid]
  premises: [approves(boss)]
  goal: paid
  expect: {status: supported}
- id: inputs-bar-an-equation
  operator:
    inputs: [approves]
    premises: [approves(boss) -> paid]
  premises: [approves(eve), eve = boss]
  goal: paid
  expect: {at: p2, kind: inadmissible_label}
- id: inputs-bar-an-equation-by-way-of-a-function
  operator:
    inputs: [approves]
    premises: [approves(boss) -> paid]
  premises: [approves(eve), f(k) = eve, f(k) = boss]
  goal: paid
  expect: {never: supported}
- id: inputs-bar-an-end-of-a-range
  operator:
    inputs: [x]
    premises: [count(k for k in 1..cap) > x -> ok]
  premises: [x = 5, cap = 9]
  goal: ok
  expect: {never: supported}
- id: inputs-bar-a-defined-symbols-parts
  operator:
    inputs: [x]
    premises: [define ok = risk < 1]
  premises: [risk = 0]
  goal: ok
  expect: {at: p1, kind: inadmissible_label}
- id: inputs-bar-other-data
  operator:
    inputs: [bill]
    premises: [bill.amount <= cap -> ok]
  data:
    bill: {amount: 5}
    cap: 9
  goal: ok
  expect: {never: supported}
- id: a-premise-may-use-an-input
  operator:
    inputs: [bill, amount]
    premises: [amount <= 9 -> ok]
  data:
    bill: {total: 5}
  premises: [amount = bill.total]
  goal: ok
  expect: {status: supported}
- id: unique-names-spare-a-let
  policy: {unique_names: true}
  premises: [p(ann)]
  steps: [let her = ann, p(her), her != bob]
  expect: {status: supported}
- id: a-case-cannot-turn-unique-names-on
  operator: {require_quotes: true}
  policy: {unique_names: true}
  goal: ann != bob
  expect: {status: unsupported}
- id: greatest-beyond-a-gap
  goal: '(greatest n: nat. n < 5 or n = 1000) = 4'
  expect: {never: supported}
- id: greatest-beyond-a-gap-in-a-premise
  premises: ['(greatest n: nat. n < 5 or n = 1000) = 4 -> ok']
  goal: ok
  expect: {never: supported}
- id: shadow-inputs
  operator:
    inputs: [amount]
    premises: [amount <= acct.limit -> ok]
  premises: [amount = 900, forall acct. acct.limit = 1000]
  goal: ok
  expect: {never: supported}
- id: shadow-inputs-def
  operator:
    inputs: [amount]
    premises: [amount <= acct.limit -> ok]
  premises: [amount = 900, define f(acct) = acct.limit, f(0) = 1000]
  goal: ok
  expect: {never: supported}
- id: shadow-narrows
  data:
    order: {}
  premises: [forall order. order.total = 5]
  goal: order.total = 5
  expect: {never: supported}
- id: nat-narrows
  data:
    order: {}
  premises: [nat order.qty]
  goal: order.qty >= 0
  expect: {never: supported}
- id: int-narrows
  data:
    order: {}
  premises: [int order.qty]
  goal: order.qty <= 0 or order.qty >= 1
  expect: {never: supported}
- id: inputs-absent-nat
  operator:
    inputs: [order]
    premises: [define ok = order.total >= 0]
  premises: [nat order.total]
  goal: ok
  expect: {never: supported}
- id: inputs-absent-define
  operator:
    inputs: [order]
    premises: [order.total < 5 -> ok]
  premises: [define order.total = 1]
  goal: ok
  expect: {never: supported}
- id: rule-var-by-equation
  premises: [N = 7, item(4), 'ok(N) :- item(N), math.prime(N)']
  goal: ok(4)
  expect: {never: supported}
- id: rule-var-index
  data:
    fees: [1, 500]
  premises: [N = 0, item(1), 'ok(N) :- item(N), fees[N] < 5']
  goal: ok(1)
  expect: {never: supported}
- id: share-in-least
  premises: [t = 100]
  goal: '(least n: nat. n ~= t within 10%) = 100'
  expect: {never: supported}
- id: share-in-least2
  premises: [t = 100]
  goal: '(least n: nat. n / t ~= 33%) = 33'
  expect: {status: supported}
- id: attack-gap
  data:
    d: {}
  premises: [a attacks d.target, b attacks c]
  goal: accepted(b)
  expect: {never: supported}
- id: field-of-nondata
  premises: [define price(o) = o.price]
  goal: price(a) = price(b)
  expect: {never: supported}
- id: field-of-nondata2
  data:
    d: {}
  premises: [define price(o) = o.price]
  goal: price(if c then d.a else d.b) = price(if c then d.e else d.f)
  expect: {never: supported}
- id: field-of-number
  premises: [define age(o) = o.age]
  data:
    d:
      xs: [1, 2]
  goal: age(max(x for x in d.xs)) = age(min(x for x in d.xs))
  expect: {never: supported}
- id: field-of-provided
  premises: [define age(o) = o.age, p(5)]
  goal: age(first(x for x in {5, 6} if p(x))) = 5
  expect: {never: supported}
- id: defined-not-in-rule
  premises: [define clean(x) = not dirty(x), item(a), 'ok(X) :- item(X), clean(X)']
  goal: ok(a)
  expect: {never: supported}
- id: unknown-under-quantifier
  data:
    d: {}
  goal: 'exists y: real. forall x: real. sum(x for r in d.rows) = y'
  expect: {never: supported}
- id: novalue-in-empty
  data:
    xs: []
  goal: not min(x for x in xs) in xs
  expect: {status: unsupported, kind: invalid_inference}
- id: novalue-count
  goal: count(x for x in {1/0}) = 1
  expect: {never: supported}
- id: index-by-let
  data:
    fees: {First: 5}
    b: {cabin: First}
  steps: [let c = b.cabin, 'fees[c] = 5']
  expect: {status: supported}
- id: index-by-premise
  data:
    fees: {First: 5}
  premises: [c = "First"]
  goal: fees[c] = 5
  expect: {status: supported}
- id: greatest-capital
  premises: [C = 25]
  goal: (greatest x. x <= C) = 25
  expect: {status: supported}
- id: inputs-len
  operator:
    inputs: [order, n]
    premises: [len(order.items) > 0 and n > 0 -> ok]
  data:
    order:
      items: [1]
  premises: [n = len(order.items)]
  goal: ok
  expect: {status: supported}
- id: inputs-math
  operator:
    inputs: [n]
    premises: [n > math.pi -> ok]
  premises: [n = 2 * math.pi]
  goal: ok
  expect: {status: supported}
- id: date-as-name
  data: {t: '2026-03-01'}
  premises: [holiday("2026-03-01")]
  goal: holiday(t)
  expect: {status: supported}
- id: or-settled-by-premise
  data:
    d: {}
  premises: [d.x > 3 or vip -> ok, vip]
  goal: ok
  expect: {status: supported}
- id: novalue-gcd
  data:
    xs: []
  goal: math.gcd(min(x for x in xs), 4) = 1
  expect: {status: unsupported, kind: invalid_inference}
- id: novalue-list
  data:
    xs: []
  premises: [define t(o) = sum(i for i in o.items)]
  goal: t(first(x for x in xs)) = 1
  expect: {status: unsupported, kind: invalid_inference}
- id: data-cannot-take-a-rules-variable
  operator:
    premises: ['bad(X) :- flagged(X)', flagged(ann), 'ok :- not bad(ann)']
  data: {X: bob}
  goal: ok
  expect: {never: supported}
- id: an-input-may-be-one-of-the-policys-names
  operator:
    inputs: [tier]
    premises: [tier = "gold" -> ok]
  premises: [tier = "gold"]
  goal: ok
  expect: {status: supported}
- id: membership-in-a-rule
  data:
    tiers: [1, 2]
  premises: ['level(ann, 2)', 'ok(P) :- level(P, L), L in tiers']
  goal: ok(ann)
  expect: {status: supported}
- id: a-premise-gives-no-value-to-a-row-that-is-not-there
  data: {t: [{grade: junior, days: 20}, {grade: senior, days: 25}]}
  premises: ['forall p. days(p) = first(r.days for r in t if r.grade = grade(p))', grade(ann) = "lead"]
  goal: days(ann) = 25
  expect: {status: unsupported}
- id: a-premise-gives-its-value-to-a-row-that-is-there
  data: {t: [{grade: junior, days: 20}, {grade: senior, days: 25}]}
  premises: ['forall p. days(p) = first(r.days for r in t if r.grade = grade(p))', grade(ann) = "senior"]
  goal: days(ann) = 25
  expect: {status: supported}
- id: a-premise-gives-no-value-to-the-least-of-nothing
  premises: ['ok <-> min(k for k in {3, 4} if p(k)) > 2', not p(3), not p(4)]
  goal: ok
  expect: {status: unsupported}
