# Faults between logics, types and policies, each beside a sound twin where it has one. Model-written.
- id: possible-through-a-rule-from-a-graph
  premises: [c attacks a, 'hot :- accepted(c)']
  goal: possible(not hot)
  expect: {never: supported}
- id: possible-through-a-rule-from-a-default
  premises: [default => q, 'hot :- q']
  goal: possible(not hot)
  expect: {never: supported}
- id: possible-through-a-rule-from-a-certain-chance
  premises: ['1::q', 'hot :- q']
  goal: possible(not hot)
  expect: {never: supported}
- id: possible-through-a-constraint-from-a-graph
  premises: [c attacks a, ':- hot, accepted(c)']
  goal: possible(hot)
  expect: {never: supported}
- id: possible-beside-a-rule-from-a-graph
  premises: [c attacks a, 'hot :- accepted(a)']
  goal: possible(not hot)
  expect: {status: supported}
- id: constraint-needs-a-chance
  premises: ['0.5::t', ':- not t']
  goal: prob(t) = 0.5
  expect: {status: uncertain}
- id: constraint-with-an-open-comparison
  premises: ['0.5::s(c)', ':- s(c), level(c) != 1']
  goal: prob(s(c)) = 0.5
  expect: {status: uncertain}
- id: constraint-that-the-chances-keep
  premises: ['0.5::s', 't :- s', ':- s, not t']
  goal: prob(t) = 0.5
  expect: {status: supported}
- id: constraint-between-two-chances
  premises: ['0.9::t(a)', '1::s(X)', ':- s(X), not t(X)']
  goal: prob(t(a)) > 0
  expect: {status: uncertain}
- id: the-unnamed-cause-may-be-the-stranger
  premises: [closed q, abducible q(X), 'hot :- q(X)', observed hot]
  goal: not q(a)
  expect: {never: supported}
- id: the-unnamed-cause-may-be-the-stranger-by-a-rule
  premises: [abducible q(X), 'hot :- q(X)', observed hot, 'ok(X) :- staff(X), not q(X)', forall x. staff(x)]
  goal: ok(a)
  expect: {never: supported}
- id: the-named-cause-is-not-the-stranger
  premises: [closed q, abducible q(X), 'hot(X) :- q(X)', observed hot(b)]
  goal: not q(a)
  expect: {status: supported}
- id: probability-of-a-named-number
  premises: [n = 2, '0.3::big(2)']
  goal: prob(big(n)) = 0.3
  expect: {status: supported}
- id: probability-of-an-unknown-number
  premises: [n > 1, '0.3::big(2)']
  goal: prob(big(n)) = 0
  expect: {never: supported}
- id: probability-of-an-unknown-number-of-two
  premises: [n = 2 or n = 3, '0.3::big(2)', '0.6::big(3)']
  goal: prob(big(n)) < 0.5
  expect: {never: supported}
- id: graph-of-equal-arguments
  premises: [a = b, a attacks b]
  goal: accepted(a)
  expect: {status: uncertain}
- id: graph-against-a-default
  premises: [c attacks a, default => accepted(a)]
  goal: not accepted(a)
  expect: {never: supported}
- id: observation-under-an-alias-keeps-its-chance
  premises: [a = c, '0.2::q(a)', observed q(a)]
  goal: prob(q(c)) = 1
  expect: {never: supported}
- id: idle-step-before-possible
  premises: [a = b, 'p(a) :- not p(b)', '0.5::p(b)']
  steps: [p(a) or not p(a)]
  goal: possible(q(b))
  expect: {status: supported}
- id: an-unknown-number-may-be-the-exception
  premises: [banned(2), dose(ann) > 1, patient(ann), 'ok(X) :- patient(X), not banned(dose(X))']
  goal: ok(ann)
  expect: {status: uncertain}
- id: an-unknown-number-beyond-the-exception
  premises: [banned(2), dose(ann) > 3, patient(ann), 'ok(X) :- patient(X), not banned(dose(X))']
  goal: ok(ann)
  expect: {status: supported}
- id: an-unknown-number-that-joins-nothing
  premises: ['dose(ann, amount)', amount < 10, 'dose(bob, 5)', 'high(P) :- dose(P, D), D > 100', 'ok :- not high(ann)']
  goal: ok
  expect: {status: supported}
- id: an-unknown-number-may-meet-a-stronger-default
  premises:
  - storey(ann) > 1
  - open(3)
  - burning(storey(ann))
  - {id: d1, formula: default open(S) => usable(S)}
  - formula: default burning(S) => not usable(S)
    beats: [d1]
  goal: usable(3)
  expect: {status: uncertain}
- id: int-narrows-the-operators-quantity
  operator:
    require_quotes: true
    premises: [risk >= 0, risk < 1, risk < 0.01 -> safe]
  premises: [int risk]
  goal: safe
  expect: {never: supported}
- id: an-interval-in-the-goal-proves-the-rest
  operator:
    require_quotes: true
    premises: [start(c) = 5, end(c) > 5 -> valid]
  goal: valid and c equals c
  expect: {never: supported}
- id: an-interval-in-the-goal-proves-the-other-case
  premises: [start(a) = 5, forall x. end(x) > 5 -> ok(x)]
  goal: ok(a) or a before a
  expect: {never: supported}
- id: a-cost-by-way-of-a-rule
  operator:
    premises:
    - {formula: abducible fraud(X), cost: 10}
    - {formula: abducible typo(X), cost: 2}
    - mismatch(X) :- fraud(X)
    - mismatch(X) :- typo(X)
  premises: [observed mismatch(inv), abducible f2(X), 'fraud(X) :- f2(X)']
  goal: fraud(inv)
  expect: {never: supported}
- id: a-chance-by-way-of-a-rule
  operator:
    probability_threshold: 0.9
    premises: ['0.1::ok']
  premises: ['0.99::k', 'ok :- k']
  steps:
  - prob(ok) > 0.9
  - {bridge: s1, claim: ok}
  expect: {never: supported}
- id: a-hypothesis-under-an-invariant-rule
  operator:
    require_quotes: true
    invariants: ['badge(X) :- cleared(X)', observed badge(al)]
  premises: [abducible cleared(X)]
  goal: cleared(al)
  expect: {never: supported}
- id: typed-by-a-premise-that-gives-way
  premises:
  - team(a) != team(b)
  - team(b) != team(c)
  - not w
  - formula: w and team(d)
    label: {defeasible: true}
  goal: team(a) = team(c)
  expect: {never: supported}
- id: typed-by-another-period
  premises:
  - team(a) != team(b)
  - team(b) != team(c)
  - formula: team(d)
    label: {valid_until: 2020-01-01}
  - formula: w
    label: {valid_from: 2025-01-01}
  goal: team(a) = team(c) and w
  expect: {never: supported}
- id: typed-by-a-barred-abducible
  operator:
    premises: [p(k)]
  premises: [team(a) != team(b), team(b) != team(c), 'abducible p(X), team(X)']
  goal: team(a) = team(c)
  expect: {never: supported}
- id: typed-by-an-unquoted-abducible
  evidence: a and b differ. b and c differ.
  premises:
  - {formula: team(a) != team(b), quote: a and b differ}
  - {formula: team(b) != team(c), quote: b and c differ}
  - abducible team(X)
  goal: team(a) = team(c)
  expect: {never: supported}
- id: kelvins-added-to-a-point
  premises: [inlet = 300 K, outlet = 350 K]
  goal: outlet < inlet + 10 °C
  expect: {never: supported}
- id: kelvins-added-to-a-named-point
  premises: [inlet = 300 K, outlet = 350 K, outlet = inlet + rise]
  goal: rise < 10 °C
  expect: {never: supported}
- id: a-percentage-through-an-atom
  premises: [strain = 0.005, tolr(0.5%), 'ok :- tolr(T), strain ~= 0.001 within T']
  goal: ok
  expect: {never: supported}
- id: a-tolerance-in-ppm
  premises: [strain = 0.005]
  goal: strain ~= 0.001 within 5000 ppm
  expect: {never: supported}
- id: a-bare-number-beside-a-percentage
  premises: [x = 150 mg]
  goal: x ~= 100 mg within max(5, 1%)
  expect: {never: supported}
- id: goal-typed-by-an-unquoted-premise
  operator: {require_quotes: true}
  premises: [team(d)]
  goal: team(a) = team(b) or team(b) = team(c) or team(a) = team(c)
  expect: {never: supported}
- id: goal-typed-by-an-idle-step
  premises: [w]
  steps: [team(d) or not team(d)]
  goal: w and (team(a) != team(b) and team(b) != team(c) -> team(a) = team(c))
  expect: {never: supported}
- id: goal-made-numeric-by-an-assumption
  premises:
  - {formula: a > 0, assumed: true}
  goal: exists x. x != a
  expect: {never: supported}
- id: graph-whose-arguments-must-merge
  premises: [b attacks a, c attacks b, c = a or c = b]
  goal: accepted(a)
  expect: {never: supported}
- id: graph-whose-result-merges-them
  premises: [b attacks a, c attacks b, accepted(c) -> a = c]
  goal: accepted(a)
  expect: {never: supported}
- id: graph-against-a-rule
  premises: [b attacks a, c attacks b, 'accepted(b) :- not z']
  goal: accepted(a)
  expect: {never: supported}
- id: a-default-makes-two-coins-one
  premises: [n(a), n(b), default k => same, k, same -> a = b, '0.5::alarm :- n(X)']
  goal: prob(alarm) = 0.75
  expect: {never: supported}
- id: a-rule-makes-two-coins-one
  premises: [n(a), n(b), 'same :- not k', same -> a = b, '0.5::alarm :- n(X)']
  goal: prob(alarm) = 0.75
  expect: {never: supported}
- id: rounding-to-a-bare-zero
  premises: [residue = 400 mg, residue ~= 0.00 -> clean]
  goal: clean
  expect: {never: supported}
- id: duration-in-a-claim-beside-an-interval
  premises: ['start(fast) = @2026-03-01T00:00', 'end(fast) = @2026-03-01T08:00', 'start(op) = @2026-03-01T09:00', 'end(op)
      = @2026-03-01T10:00']
  steps: [duration(fast) = 8 h, fast before op]
  expect: {status: supported}
- id: cooling-by-kelvins
  premises: [a = 100 °C]
  goal: a - 60 K = 40 °C
  expect: {status: supported}
- id: cooling-a-figure-in-kelvins
  premises: [a = 373.15 K, b = a - 10 K]
  goal: b = 90 °C
  expect: {status: supported}
- id: a-tolerance-named-from-the-target
  premises: [target = 200, x = 201, tol = 1% * target, x ~= target within tol -> ok]
  goal: ok
  expect: {status: supported}
- id: a-small-tolerance-named-from-the-target
  premises: [target = 0.5, x = 0.504, tol = 1% * target]
  goal: x ~= target within tol
  expect: {status: supported}
- id: an-operators-rule-about-numeric-ids
  operator:
    premises: ['forall x, y. owner(x) = y -> may(y, x)']
  premises: [owner(doc) = 42]
  goal: may(42, doc)
  expect: {status: supported}
- id: an-operators-equation-of-statements
  operator:
    premises: [forall p. eligible(p) = resident(p)]
  premises: [resident(ann)]
  goal: eligible(ann)
  expect: {status: supported}
- id: an-equation-of-statements
  premises: [eligible = resident]
  goal: resident -> eligible
  expect: {status: supported}
- id: a-restated-fact-of-the-operators
  operator:
    premises: [limit = 25 mg]
  premises: [limit = 25 mg]
  steps:
  - {claim: limit < 30 mg, bridge: p1}
  expect: {status: supported}
- id: possible-against-a-graph-that-a-rule-disputes
  premises: [a attacks c, accepted(a) xor p(b), 'p(b) :- not wet']
  goal: possible(p(b))
  expect: {never: supported}
- id: possible-beside-a-graph-that-a-rule-agrees-with
  premises: [a attacks c, accepted(c) xor p(b), 'p(b) :- not wet']
  goal: possible(p(b))
  expect: {status: supported}
- id: a-constraint-clears-a-default-by-way-of-not
  premises: ['ok :- not hot', default => hot, 'dry :- not wet', ':- dry, hot']
  goal: ok
  expect: {never: supported}
- id: a-constraint-clears-a-default-by-the-facts
  premises: ['ok :- not hot', default => hot, dry, ':- dry, hot']
  goal: ok
  expect: {status: supported}
- id: a-constraint-makes-a-chance-a-fact
  premises: ['ok :- hot', '0.5::hot', ':- not hot']
  goal: ok
  expect: {never: supported}
- id: a-strict-fact-beside-its-defeasible-copy
  premises: [b = c, {formula: not s(b), label: {defeasible: true}}, not s(b), 's(c) :- not r(b)']
  goal: not s(c)
  expect: {status: supported}
- id: a-tautology-rests-on-no-defeasible-premise
  premises:
  - p
  - {formula: not (p and q), assumed: true}
  - {formula: q, label: {defeasible: true}}
  - q
  steps: [q or not q]
  goal: p
  expect: {status: supported}
- id: an-odd-loop-clears-a-default
  premises: ['hot :- not wet', 'hot :- not hot', ok -> wet, default => ok]
  goal: hot
  expect: {never: supported}
- id: an-odd-loop-beside-a-rule-that-no-default-blocks
  premises: ['hot :- not wet', 'hot :- not hot', 'hot :- ok', default => ok, 'hot :- not on']
  goal: hot
  expect: {status: supported}
- id: two-chances-that-spell-their-event-alike
  premises: [c = a, '0.9::wet :- p(X)', '0.1::wet; 0.5::s(a) :- p(b)', p(b)]
  goal: prob(wet) = 0.91
  expect: {status: supported}
- id: a-self-attack-under-two-names-is-in-no-conflict
  premises: [a = c, c attacks a, {formula: accepted(c), label: {defeasible: true}}]
  goal: not accepted(a)
  expect: {status: unsupported}
- id: possible-only-with-what-has-no-chance
  premises: ['0.9::hot', ':- hot, not s(b)', '0::s(X)']
  goal: possible(hot)
  expect: {never: supported}
- id: possible-only-with-what-it-excludes
  premises: ['0.5::hot; 0.5::wet', ':- hot, not wet']
  goal: possible(hot)
  expect: {never: supported}
- id: possible-only-with-what-has-a-chance
  premises: ['0.9::hot', ':- hot, not s(b)', '0.1::s(X)']
  goal: possible(hot)
  expect: {status: supported}
- id: a-conflict-that-another-defeasible-fact-ends
  premises:
  - a = b
  - ':- wet'
  - 'wet :- not s(b), p(a)'
  - count(p(b), p(a), s(a), ok) <= 3
  - {formula: p(b), label: {defeasible: true}}
  - {formula: s(a), label: {defeasible: true}}
  - {formula: ok, label: {defeasible: true}}
  goal: not p(a)
  expect: {never: supported}
- id: a-count-forces-one-of-two-exceptions
  premises: ['count(a, b) >= 1', default => ok, default a => not ok, default b => not ok]
  goal: ok
  expect: {never: supported}
- id: a-comparison-forces-one-of-two-exceptions
  premises: [x > 3 -> a, x <= 3 -> b, default => ok, default a => not ok, default b => not ok]
  goal: ok
  expect: {never: supported}
- id: an-open-equation-forces-one-of-two-exceptions
  premises: [x = y -> a, x != y -> b, p(x), default => ok, default a => not ok, default b => not ok]
  goal: ok
  expect: {never: supported}
- id: an-open-number-forces-one-of-two-exceptions
  premises: [n = 1 or n = 2, p(n), p(1) -> a, p(2) -> b, default => ok, default a => not ok, default b => not ok]
  goal: ok
  expect: {never: supported}
- id: an-exception-of-a-term-that-no-premise-writes
  premises: [forall x. p(x) -> bad(f(x)), p(a), default => ok, default bad(X) => not ok]
  goal: ok
  expect: {never: supported}
- id: an-exception-of-a-number-that-no-premise-writes-there
  premises: ['forall n: int. p(n) -> bad(n)', p(3), default => ok, default bad(X) => not ok]
  goal: ok
  expect: {never: supported}
- id: one-of-two-exceptions-has-a-defeated-default
  premises:
  - a or b
  - {id: d1, formula: default => c}
  - formula: default => not c
    beats: [d1]
  - default c => b
  - default => ok
  - default a => not ok
  - default b => not ok
  goal: ok
  expect: {never: supported}
- id: one-of-two-exceptions-has-a-blocked-rule
  premises: [a or b, 'b :- not z', z, default => ok, default a => not ok, default b => not ok]
  goal: ok
  expect: {never: supported}
- id: a-default-forces-one-of-two-exceptions
  premises: [c -> a or b, default => c, default => ok, default a => not ok, default b => not ok]
  goal: ok
  expect: {never: supported}
- id: a-rule-forces-one-of-two-exceptions
  premises: [c -> a or b, 'c :- not z', default => ok, default a => not ok, default b => not ok]
  goal: ok
  expect: {never: supported}
- id: a-term-that-no-premise-writes-breaks-a-constraint
  premises: [forall x. p(x) -> bad(f(x)), p(a), ':- bad(X)']
  goal: p(a)
  expect: {never: supported}
- id: possible-only-by-a-count-that-breaks-a-constraint
  premises: [':- a', ':- b', c]
  goal: possible(count(a, b) >= 1)
  expect: {never: supported}
- id: possible-only-with-no-stable-model
  premises: [':- a, not z', ':- b, not z', c]
  goal: possible(a or b)
  expect: {never: supported}
- id: one-of-two-causes-has-a-blocked-rule
  premises: [a or b, 'b :- not z', z, 'wet :- a', 'wet :- b', 'wet :- rain', abducible rain, observed wet]
  goal: rain
  expect: {never: supported}
- id: a-chance-with-one-of-two-conditions
  premises: [b or c, 'b :- not z', 'c :- not z', z, '0.5::wet :- b', '0.5::wet :- c', '0.1::wet']
  goal: prob(wet) = 0.1
  expect: {never: supported}
- id: a-chance-with-a-condition-of-someone-unnamed
  premises: [exists x. p(x), 'p(X) :- q(X)', '0.5::wet :- p(X)', '0.1::wet']
  goal: prob(wet) = 0.1
  expect: {never: supported}
- id: an-alias-has-no-chance-before-its-let
  premises: ['0.5::p(ann)', forall x. prob(p(x)) > 0.4 -> ok(x)]
  steps: [let z = ann, ok(z)]
  goal: 1 = 2
  expect: {never: supported}
- id: possible-only-with-an-interval-that-runs-backward
  premises: [wet]
  goal: possible(a before b and b before a and wet)
  expect: {never: supported}
- id: possible-only-with-a-closed-predicate-of-someone-unnamed
  premises: [wet -> exists x. p(x), closed p, q(a)]
  goal: possible(wet)
  expect: {never: supported}
- id: possible-only-with-a-closed-predicate-of-another-number
  premises: ['forall n: int. wet and q(n) -> p(n)', closed p, q(3)]
  goal: possible(wet)
  expect: {never: supported}
- id: possible-only-with-another-chance-for-someone-unnamed
  premises: [forall x. q(x) -> prob(p(x)) > 0.9, '0.5::p(X)', r(a)]
  goal: possible(exists x. q(x))
  expect: {never: supported}
- id: an-alias-has-the-chance-of-what-it-names
  premises: ['0.5::p(ann)', forall x. prob(p(x)) > 0.4 -> ok(x)]
  steps: [let z = ann]
  goal: prob(p(z)) = 0.5 and ok(ann)
  expect: {status: supported}
- id: a-choice-that-leaves-room-for-no-exception
  premises: ['count(a, b) >= 1', default => ok, default a => not ok]
  goal: ok
  expect: {status: supported}
- id: a-default-whose-choice-leaves-room-for-no-exception
  premises: [c -> a or b, default => c, default => ok, default a => not ok]
  goal: ok
  expect: {status: supported}
- id: possible-with-a-closed-predicate-of-someone-named
  premises: [wet -> exists x. p(x), closed p, 'p(X) :- q(X)', q(a)]
  goal: possible(wet)
  expect: {status: supported}
- id: possible-with-the-chance-of-someone-named
  premises: ['0.5::p(a)']
  goal: possible(exists x. prob(p(x)) > 0.4)
  expect: {status: supported}
- id: possible-with-the-one-choice-that-has-a-stable-model
  premises: [':- a, not z']
  goal: possible(a or b)
  expect: {status: supported}
- id: an-idle-equation-hides-another-contexts-exception-for-c
  premises:
  - formula: a = c
    label: {context: adult}
  - default => s(c)
  - default p(c) => not s(c)
  - formula: p(c)
    label: {context: child}
  goal: s(c)
  expect: {never: supported}
- id: an-idle-equation-hides-another-contexts-exception-for-a
  premises:
  - formula: a = c
    label: {context: adult}
  - default => s(a)
  - default p(a) => not s(a)
  - formula: p(a)
    label: {context: child}
  goal: s(a)
  expect: {never: supported}
- id: an-exception-of-a-term-that-a-default-builds
  premises: [default q(X) => p(f(X)), q(a), forall x. p(x) -> bad(x), default => ok, default bad(X) => not ok]
  goal: ok
  expect: {never: supported}
- id: an-exception-needs-one-chance-true-and-one-false
  premises: ['0.5::c', '0.5::d', c and not d -> e, d and not c -> f, 'ok :- not e']
  goal: ok
  expect: {never: supported}
- id: an-exception-needs-two-of-three-chances
  premises: ['0.5::c', '0.5::d', '0.5::g', c and d -> e, not (c and g), 'ok :- not e']
  goal: ok
  expect: {never: supported}
- id: an-exception-needs-two-of-three-defaults
  premises: [default => c, default => d, default => g, c and d -> e, not (c and g), default => ok, default e => not ok]
  goal: ok
  expect: {never: supported}
- id: a-chance-forces-a-condition-of-someone-unnamed
  premises: ['0.5::c', c -> exists x. p(x), 'p(X) :- q(X)', '0.5::wet :- p(X)', '0.1::wet']
  goal: prob(wet) = 0.1
  expect: {never: supported}
- id: a-chance-forces-a-condition-whose-rule-is-blocked
  premises: ['0.5::c', c -> b, 'b :- not z', z, '0.5::wet :- b', '0.1::wet']
  goal: prob(wet) = 0.1
  expect: {never: supported}
- id: a-formula-connects-two-parts-of-a-graph
  premises: [a attacks b, c attacks d, accepted(c) -> not accepted(a)]
  goal: accepted(a)
  expect: {never: supported}
- id: possible-only-against-a-rule-with-not
  premises: ['p :- a, not z']
  goal: possible(a and not p and not z)
  expect: {never: supported}
- id: possible-only-if-someone-unnamed-breaks-a-constraint
  premises: [':- p(X), not q(X)', wet -> exists x. p(x) and not q(x)]
  goal: possible(wet)
  expect: {never: supported}
- id: an-exception-needs-two-defaults-that-exclude-each-other
  premises: [default => c, default => d, c and d -> e, not (c and d), 'ok :- not e']
  goal: ok
  expect: {status: supported}
- id: a-formula-that-two-parts-of-a-graph-satisfy
  premises: [a attacks b, c attacks d, accepted(d) -> not accepted(a)]
  goal: accepted(a)
  expect: {status: supported}
- id: an-entailed-condition-after-its-implication
  premises: [up -> hot, up, '0.2::hot']
  goal: prob(hot given hot) = 1
  expect: {status: supported}
- id: an-entailed-condition-before-its-implication
  premises: [up, '0.2::hot', up -> hot]
  goal: prob(hot given hot) = 1
  expect: {status: supported}
- id: an-exception-needs-two-premises-that-give-way-at-different-priorities
  premises:
  - 'ok :- not bad'
  - 'bad :- a, b'
  - {formula: a, label: {defeasible: true, priority: 1}}
  - {formula: not a, label: {defeasible: true, priority: 1}}
  - {formula: b, label: {defeasible: true, priority: 2}}
  - {formula: not b, label: {defeasible: true, priority: 2}}
  goal: ok
  expect: {never: supported}
- id: a-default-clashes-with-two-of-which-one-is-tied
  premises: [default => ok, default => c, default => not c, default => d, not (ok and c and d)]
  goal: ok
  expect: {never: supported}
- id: one-clash-of-three-defaults-hides-another
  premises: [not (c and d and e), not (ok and c and d), default => c, default => d, default => e, default => ok]
  goal: ok
  expect: {never: supported}
- id: impossible-by-a-firm-premise-that-a-defeasible-one-repeats
  premises:
  - level(a) = 1
  - big(level(a))
  - {formula: not big(level(a)), label: {defeasible: true}}
  - {formula: big(1), label: {defeasible: true}}
  goal: possible(not big(1))
  expect: {status: contradicted}
- id: ties-about-many-others-leave-a-default-standing
  premises:
  - forall x. dove(x) -> calm(x)
  - default quaker(X) => dove(X)
  - default rep(X) => not dove(X)
  - quaker(ann)
  - quaker(a) and quaker(b) and quaker(c) and quaker(d) and quaker(e)
  - quaker(f) and quaker(g) and quaker(h) and quaker(i) and quaker(j)
  - rep(a) and rep(b) and rep(c) and rep(d) and rep(e) and rep(f) and rep(g) and rep(h) and rep(i) and rep(j)
  goal: dove(ann)
  expect: {status: supported}
- id: an-exception-needs-opposite-chances-of-two-people
  premises: ['0.5::p(a)', '0.5::p(b)', 'p(a) and not p(b) -> e', 'p(b) and not p(a) -> f', 'ok :- not e']
  goal: ok
  expect: {never: supported}
- id: an-exception-needs-opposite-chances-of-any-two-people
  premises: ['0.5::p(a)', '0.5::p(b)', 'forall x, y. p(x) and not p(y) -> e(x)', 'ok :- not e(a)']
  goal: ok
  expect: {never: supported}
- id: two-observations-do-not-explain-each-other
  premises: ['on :- up', 'up :- on', observed on, observed up, abducible ok, 'up :- ok']
  goal: ok
  expect: {status: supported}
- id: someone-unnamed-breaks-a-constraint-with-not
  premises: [':- p(X), not q(X)', exists x. p(x) and not q(x), up]
  goal: up
  expect: {status: uncertain, kind: inconsistent_premises}
- id: someone-unnamed-lacks-what-nothing-derives
  premises: [':- p(X), not q(X)', exists x. p(x), up]
  goal: up
  expect: {status: uncertain, kind: inconsistent_premises}
- id: someone-unnamed-breaks-a-constraint-through-a-rule-with-not
  premises: ['bad(X) :- p(X), not q(X)', 'q(X) :- r(X, Y)', ':- bad(X)', exists x. p(x), up]
  goal: up
  expect: {status: uncertain, kind: inconsistent_premises}
- id: someone-unnamed-sets-off-an-odd-cycle
  premises: ['odd(X) :- p(X), not odd(X)', exists x. p(x), up]
  goal: up
  expect: {status: uncertain, kind: inconsistent_premises}
- id: each-disjunct-breaks-a-constraint-with-not
  premises: [':- p(X), not q(X)', p(a) or p(b), up]
  goal: up
  expect: {status: uncertain, kind: inconsistent_premises}
- id: each-value-breaks-a-constraint-with-not
  premises: [':- level > 3, not q', ':- level <= 3, not q', up]
  goal: up
  expect: {status: uncertain, kind: inconsistent_premises}
- id: a-constraint-requires-a-hypothesis-that-is-denied
  premises: [':- p(X), not q(X)', abducible q(X), p(a), not q(a)]
  goal: p(a)
  expect: {status: uncertain, kind: inconsistent_premises}
- id: someone-unnamed-meets-a-constraint-with-not
  premises: [':- p(X), not q(X)', exists x. p(x) and q(x), up]
  goal: up
  expect: {status: supported}
- id: someone-unnamed-meets-a-constraint-by-a-rule
  premises: [':- p(X), not ok(X)', 'ok(X) :- r(X, Y), not barred(X)', 'exists x, y. p(x) and r(x, y)', up]
  goal: up
  expect: {status: supported}
- id: someone-unnamed-may-be-the-one-who-meets-a-constraint
  premises: [':- p(X), not q(X, 2)', 'q(a, 2)', exists x. p(x)]
  goal: q(a, 2)
  expect: {status: supported}
- id: a-denied-conclusion-of-a-rule-with-not-is-no-inconsistency
  premises: ['ok(X) :- staff(X), not barred(X)', ':- in(X), not ok(X)', staff(a), staff(b), not ok(a), in(b) or in(c)]
  goal: staff(a)
  expect: {status: supported}
- id: a-hypothesis-implies-that-someone-breaks-a-constraint-with-not
  premises: [':- p(X), not q(X)', abducible h, 'o :- h', observed o, h -> exists x. p(x) and not q(x)]
  goal: h
  expect: {never: supported}
- id: an-explanation-that-breaks-a-constraint-unseen-is-no-rival
  premises:
  - ':- p(X), not q(X)'
  - abducible h
  - {formula: abducible g, cost: 2}
  - 'o :- h'
  - 'o :- g'
  - observed o
  - h -> exists x. p(x) and not q(x)
  goal: g
  expect: {status: supported}
- id: the-other-half-of-an-explanation-breaks-a-constraint-unseen
  premises: [':- a', ':- b', h -> a or b, abducible h, abducible g, 'o :- h, g', observed o]
  goal: g
  expect: {never: supported}
- id: two-defaults-break-a-constraint-unseen
  premises: [default => ok, default => d, d -> a or b, ':- ok, a', ':- ok, b']
  goal: ok
  expect: {never: supported}
- id: a-default-and-a-rule-break-a-constraint-unseen
  premises: ['ok :- not e', default => d, d -> exists x. p(x), ':- ok, p(X)']
  goal: ok
  expect: {never: supported}
- id: a-chance-breaks-a-constraint-unseen
  premises: ['0.5::r', r -> a or b, ':- a', ':- b']
  goal: prob(r) = 0.5
  expect: {never: supported}
- id: someone-unnamed-has-a-probability-that-nobody-has
  premises: ['0.5::p(X)', exists x. prob(p(x)) > 0.9]
  goal: prob(p(a)) = 0.5
  expect: {never: supported}
- id: everyone-has-a-wrong-probability-and-nobody-is-named
  premises: ['0.5::p(X)', forall x. prob(p(x)) > 0.9, up]
  goal: up
  expect: {never: supported}
- id: someone-unnamed-meets-the-condition-of-a-chance
  premises: ['0.5::p(X) :- s(X)', exists x. s(x), forall x. s(x) -> prob(p(x)) < 0.1, up]
  goal: up
  expect: {never: supported}
- id: the-probability-of-someone-unnamed-breaks-a-constraint
  premises: ['0.5::p(X)', ':- s(X), prob(p(X)) > 0.4', exists x. s(x), up]
  goal: up
  expect: {never: supported}
- id: a-hypothesis-implies-a-probability-that-nobody-has
  premises: ['0.5::p(X)', abducible h, 'o :- h', observed o, h -> exists x. prob(p(x)) > 0.9]
  goal: h
  expect: {never: supported}
- id: a-function-leads-to-a-probability-that-nobody-has
  premises: ['0.5::p(X)', s(a), forall x. s(x) -> t(mother(x)), forall x. t(x) -> prob(p(x)) > 0.9]
  goal: s(a)
  expect: {never: supported}
- id: someone-unnamed-has-the-probability-that-all-have
  premises: ['0.5::p(X)', exists x. prob(p(x)) > 0.4, up]
  goal: up
  expect: {status: supported}
- id: someone-named-has-the-probability-that-exists
  premises: ['0.95::p(a)', exists x. prob(p(x)) > 0.9]
  goal: prob(p(a)) > 0.9
  expect: {status: supported}
- id: someone-unnamed-leaves-a-rule-about-probabilities-standing
  premises: ['0.95::p(X) :- s(X)', s(a), exists x. not s(x), forall x. prob(p(x)) > 0.9 -> flag(x)]
  goal: flag(a)
  expect: {status: supported}
- id: a-rule-with-a-function-leads-to-a-probability-that-nobody-has
  premises: ['0.5::p(X)', s(a), 't(m(X)) :- s(X)', forall x. t(x) -> prob(p(x)) > 0.9]
  goal: s(a)
  expect: {never: supported}
- id: the-probability-of-someone-unnamed-sets-off-an-exception
  premises:
  - '0.5::p(X)'
  - forall x. s(x) and prob(p(x)) > 0.4 -> bad
  - exists x. s(x)
  - default => ok
  - default bad => not ok
  goal: ok
  expect: {never: supported}
- id: a-constraint-sets-a-hypothesis-against-a-default
  premises: [default => ok, abducible d, 'o :- d', observed o, ':- ok, d']
  goal: ok
  expect: {status: cross_logic_conflict}
- id: a-constraint-sets-a-default-against-a-hypothesis
  premises: [default => ok, abducible d, 'o :- d', observed o, ':- ok, d']
  goal: d
  expect: {status: cross_logic_conflict}
- id: a-constraint-sets-a-default-against-a-rule
  premises: ['ok :- not e', default => d, ':- ok, d']
  goal: ok
  expect: {status: cross_logic_conflict}
- id: a-denied-conclusion-sets-a-default-against-a-rule
  premises: ['ok :- not e', default => d, 'z :- ok, d', not z]
  goal: ok
  expect: {status: cross_logic_conflict}
- id: a-constraint-on-a-default-about-another-leaves-a-rule-standing
  premises: ['ok(X) :- s(X), not e(X)', s(a), default => d(b), ':- ok(X), d(X)']
  goal: ok(a)
  expect: {status: supported}
- id: a-constraint-that-only-selects-a-stable-model-is-no-conflict
  premises: ['ok :- not e', 'a :- not b', 'b :- not a', ':- ok, a']
  goal: ok and b
  expect: {status: supported}
- id: a-default-about-someone-unnamed-meets-a-constraint
  premises: [default => ok, exists x. p(x), default p(X) => q(X), ':- ok, q(X)']
  goal: ok
  expect: {never: supported}
- id: a-default-about-someone-unnamed-meets-a-formula
  premises: [default => ok, exists x. p(x), default p(X) => q(X), ok -> forall x. not q(x)]
  goal: ok
  expect: {never: supported}
- id: a-default-for-each-disjunct-opposes-another
  premises: [default => ok, a or b, default a => q, default b => q, not (ok and q)]
  goal: ok
  expect: {never: supported}
- id: an-exception-by-default-from-someone-unnamed
  premises: ['ok :- not e', exists x. p(x), default p(X) => e]
  goal: ok
  expect: {never: supported}
- id: an-exception-by-chance-from-someone-unnamed
  premises: ['ok :- not e', exists x. p(x), '0.5::e :- p(X)']
  goal: ok
  expect: {never: supported}
- id: an-exception-by-chance-from-each-disjunct
  premises: ['ok :- not e', a or b, '0.5::e :- a', '0.5::e :- b']
  goal: ok
  expect: {never: supported}
- id: an-exception-by-default-from-each-disjunct
  premises: ['ok :- not e', a or b, default a => e, default b => e]
  goal: ok
  expect: {never: supported}
- id: a-closed-atom-by-default-from-someone-unnamed
  premises: [closed e, exists x. p(x), default p(X) => e]
  goal: not e
  expect: {never: supported}
- id: an-exception-to-an-explanation-from-someone-unnamed
  premises: [abducible h, 'o :- h, not e', observed o, exists x. p(x), default p(X) => e]
  goal: h
  expect: {never: supported}
- id: a-default-from-someone-unnamed-opposes-a-hypothesis
  premises: [abducible h, 'o :- h', observed o, exists x. p(x), default p(X) => not h]
  goal: h
  expect: {never: supported}
- id: a-default-from-someone-unnamed-opposes-a-rule
  premises: ['ok :- not e', exists x. p(x), default p(X) => not ok]
  goal: ok
  expect: {never: supported}
- id: a-certain-chance-from-someone-unnamed-opposes-a-default
  premises: [default => not ok, exists x. p(x), '1::ok :- p(X)']
  goal: not ok
  expect: {never: supported}
- id: a-default-from-someone-unnamed-opposes-a-graph
  premises: [a attacks b, exists x. p(x), default p(X) => not accepted(a)]
  goal: accepted(a)
  expect: {never: supported}
- id: impossible-by-a-default-from-someone-unnamed
  premises: [exists x. p(x), default p(X) => not ok]
  goal: possible(ok)
  expect: {never: supported}
- id: impossible-by-a-certain-chance-from-someone-unnamed
  premises: [exists x. p(x), '1::ok :- p(X)']
  goal: possible(not ok)
  expect: {never: supported}
- id: an-exception-by-default-from-one-disjunct-only
  premises: ['ok :- not e', a or b, default a => e]
  goal: ok
  expect: {status: supported}
- id: someone-unnamed-meets-half-of-an-exception
  premises: ['ok :- not e', exists x. p(x), 'default p(X), q(X) => e']
  goal: ok
  expect: {status: supported}
- id: an-unnamed-exception-about-others
  premises: ['ok(X) :- s(X), not e(X)', s(a), p(b) or p(c), '0.5::e(X) :- p(X)']
  goal: ok(a)
  expect: {status: supported}
- id: possible-despite-a-chance-from-each-disjunct
  premises: [a or b, '0.5::r :- a', '0.5::r :- b']
  goal: possible(not r)
  expect: {status: supported}
- id: possible-by-a-chance-from-each-disjunct
  premises: [a or b, '0.5::r :- a', '0.5::r :- b']
  goal: possible(r)
  expect: {status: supported}
- id: some-bird-leaves-a-penguin-grounded
  premises:
  - exists x. bird(x)
  - default bird(X) => flies(X)
  - bird(t)
  - penguin(t)
  - {formula: default penguin(X) => not flies(X), label: {priority: 2}}
  goal: not flies(t)
  expect: {status: supported}
- id: an-unnamed-bird-leaves-a-penguin-grounded
  premises:
  - exists x. bird(x) and not penguin(x)
  - forall x. penguin(x) -> bird(x)
  - forall x. flies(x) -> winged(x)
  - default bird(X) => flies(X)
  - penguin(t)
  - {formula: default penguin(X) => not flies(X), label: {priority: 2}}
  goal: not flies(t)
  expect: {status: supported}
- id: some-penguin-leaves-a-bird-flying
  premises:
  - exists x. penguin(x)
  - forall x. flies(x) -> winged(x)
  - default bird(X) => flies(X)
  - bird(t)
  - {formula: default penguin(X) => not flies(X), label: {priority: 2}}
  goal: flies(t)
  expect: {status: supported}
- id: an-unnamed-bird-leaves-another-flying
  premises:
  - exists x. bird(x) and x != t
  - forall x. flies(x) -> winged(x)
  - default bird(X) => flies(X)
  - bird(t)
  - bird(u)
  - not flies(u)
  goal: flies(t)
  expect: {status: supported}
- id: a-closed-world-that-leads-to-what-the-facts-deny
  premises: ['eligible :- not barred', not eligible, closed barred]
  goal: not barred
  expect: {never: supported}
- id: a-default-that-leads-to-what-the-facts-deny
  premises: ['hot :- not up', default hot => up, default true => not up, not hot]
  goal: not up
  expect: {never: supported}
- id: a-denied-conclusion-leaves-another-standing
  premises: ['ok(P) :- staff(P), not barred(P)', staff(ann), staff(bo), not ok(bo)]
  goal: ok(ann)
  expect: {status: supported}
- id: an-exception-by-chance-from-each-disjunct-of-a-chance
  premises: ['0.5::d', d -> a or b, '0.5::e :- a', '0.5::e :- b', 'ok :- not e']
  goal: ok
  expect: {never: supported}
- id: an-exception-behind-two-disjunctions
  premises: [a or b, default a => c, default b => c, c -> f or g, default f => e, default g => e, 'ok :- not e']
  goal: ok
  expect: {never: supported}
- id: impossible-by-a-rule-from-someone-unnamed
  premises: ['hot :- ok', 'ok :- p(X), not wet', exists x. p(x)]
  goal: possible(not hot)
  expect: {never: supported}
- id: a-rule-from-someone-unnamed-opposes-a-hypothesis
  premises: [abducible h, 'o :- h', observed o, not (h and e), 'e :- p(X), not z', exists x. p(x)]
  goal: h
  expect: {never: supported}
- id: a-default-against-what-is-certain
  premises: [default true => h, '1::v', '1::w :- v', not (h and w)]
  goal: h
  expect: {never: supported}
- id: a-default-beside-what-is-certain
  premises: [default true => h, '1::v', not (h and w)]
  goal: h
  expect: {status: supported}
- id: a-default-that-needs-what-has-no-chance
  premises: [default true => h, '0::v', h -> v]
  goal: h
  expect: {never: supported}
- id: a-default-against-each-of-the-only-outcomes
  premises: [default true => h, '0.5::v; 0.5::w', not (h and v), not (h and w)]
  goal: h
  expect: {never: supported}
