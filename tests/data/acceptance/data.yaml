# Data read by code: paths, collections, and what is missing.
- id: invoice-total
  data: &order {order: {tier: gold, items: [{price: 19.99, qty: 2}, {price: 0.1, qty: 3}]}}
  goal: 'sum(i.price * i.qty for i in order.items) = 40.28'
  expect: {status: supported, assurance: kernel}
- id: invoice-total-wrong
  data: *order
  goal: 'sum(i.price * i.qty for i in order.items) = 40.08'
  expect: {status: contradicted, expected: '40.28'}
- id: texts-differ
  data: *order
  goal: 'order.tier != "silver" and order.tier in {"gold", "platinum"}'
  expect: {status: supported}
- id: a-list-is-whole
  data: *order
  goal: 'len(order.items) = 2 and not (exists i in order.items. i.price > 20)'
  expect: {status: supported}
- id: indexes
  data: {fees: {Canada: {First: 0, Main Cabin: 35}}, trip: {to: Canada, cabin: Main Cabin, legs: [4, 5, 6]}}
  goal: 'fees[trip.to][trip.cabin] = 35 and trip.legs[0] + trip.legs[-1] = 10'
  expect: {status: supported}
- id: absent-is-not-zero
  data: *order
  goal: 'order.discount <= 0'
  expect: {status: unsupported, missing: [order.discount]}
- id: null-is-not-false
  data: {user: {blocked: null}}
  goal: 'not user.blocked'
  expect: {status: unsupported, missing: [user.blocked]}
- id: absent-is-not-underivable
  data: {user: {id: 4}}
  premises: ['ok :- not user.blocked']
  goal: 'ok'
  expect: {never: supported}
- id: holds-whatever-is-missing
  data: *order
  goal: 'order.tier = "gold" or order.total > 100'
  expect: {status: supported}
- id: has-guards-a-path
  data: *order
  goal: '(if has(order.discount) then order.discount else 0) = 0'
  expect: {status: supported}
- id: one-row-lacks-the-field
  data: {rows: [{kg: 3}, {note: unweighed}, {kg: 4}]}
  goal: 'forall r in rows. r.kg < 10'
  expect: {status: unsupported, missing: ['rows[1].kg']}
- id: one-row-refutes-though-another-lacks
  data: {rows: [{note: unweighed}, {kg: 40}]}
  goal: 'forall r in rows. r.kg < 10'
  expect: {status: contradicted}
- id: mean-of-nothing
  data: {rows: []}
  goal: 'mean(r.kg for r in rows) = 0'
  expect: {never: supported}
- id: sum-of-nothing
  data: {rows: []}
  goal: 'sum(r.kg for r in rows) = 0 and (forall r in rows. r.kg > 5)'
  expect: {status: supported}
- id: dates-in-text
  data: {claim: {loss: '2026-02-27', filed: '2026-03-30'}}
  goal: 'claim.filed - claim.loss <= 30 day'
  expect: {status: contradicted}
- id: offsets-count
  data: {run: {start: '2026-03-01T10:00:00+02:00', stop: '2026-03-01T09:00:00Z'}}
  goal: 'run.stop < run.start'
  expect: {never: supported}
- id: text-is-not-a-number
  data: {order: {total: '9'}}
  goal: 'order.total < 10'
  expect: {never: supported}
- id: data-feeds-rules
  data: {staff: {age: 17}}
  premises: ['age(ann, staff.age)', 'ok(P) :- age(P, A), A >= 18', 'closed ok']
  goal: 'not ok(ann)'
  expect: {status: supported}
- id: data-with-units
  data: {patient: {weight_kg: 20}}
  premises: ['define limit = 15 [mg/kg] * patient.weight_kg * 1 kg']
  goal: '0.35 g <= limit'
  expect: {status: contradicted}
- id: a-premise-cannot-fill-a-path
  data: *order
  premises: ['order.discount = 0']
  goal: 'order.discount <= 0'
  expect: {never: supported}
- id: only-inputs-may-be-stated
  operator: {inputs: [amount], premises: ['forall c. amount(c) <= cap -> payable(c)']}
  premises: ['amount(taxi) = 900', 'cap = 1000']
  goal: 'payable(taxi)'
  expect: {status: unsupported, at: p2, kind: inadmissible_label}
- id: inputs-are-read
  operator: {inputs: [bill], require_quotes: true, premises: ['define payable = bill.amount <= 1000']}
  data: {bill: {amount: 900}}
  goal: 'payable'
  expect: {status: supported}
- id: other-data-is-not-read-under-require-quotes
  operator: {require_quotes: true}
  data: {bill: {amount: 900}}
  goal: 'bill.amount <= 1000'
  expect: {never: supported}
