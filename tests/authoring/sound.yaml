# Sound policies, model-written, and faults to plant in them. A fault gives the `kind` and the `rules` that must be
# reported. It replaces the formulas under `set`, or adds them, and may `drop` a rule or an entry.
expenses:
  policy:
    inputs: [amount, days_late, has_receipt, by_director, category, nights]
    glossary:
      amount(c): the amount of {c}
      days_late(c): the days by which {c} is late
      has_receipt(c): "{c} has a receipt"
      by_director(c): "{c} is approved by a director"
      category(c): the category of {c}
      nights(c): the nights of {c}
      limit(c): the limit for {c}
      documented(c): "{c} is documented"
      in_time(c): "{c} is in time"
      payable(c): "{c} is payable"
      audited(c): "{c} is audited"
    premises:
      - {id: texts, formula: 'distinct "hotel", "meal", "travel"'}
      - {id: kinds, formula: 'forall c. category(c) in {"hotel", "meal", "travel"}'}
      - {id: sign, formula: forall c. amount(c) >= 0}
      - {id: hotel, formula: forall c. category(c) = "hotel" -> limit(c) = 150 * nights(c)}
      - {id: meal, formula: forall c. category(c) = "meal" -> limit(c) = 40}
      - {id: travel, formula: forall c. category(c) = "travel" -> limit(c) = 900}
      - {id: receipt, formula: forall c. documented(c) <-> amount(c) <= 25 or has_receipt(c)}
      - {id: time, formula: define in_time(c) = days_late(c) <= 30}
      - id: pay
        formula: forall c. payable(c) <-> documented(c) and in_time(c) and (amount(c) <= limit(c) or by_director(c))
      - {id: audit, formula: forall c. payable(c) and amount(c) > 500 -> audited(c)}
      - {id: no_audit, formula: forall c. not payable(c) or amount(c) <= 500 -> not audited(c)}
  faults:
    opposed-at-one-value:
      {kind: conflict, rules: [audit, no_audit], set: {audit: forall c. payable(c) and amount(c) >= 500 -> audited(c)}}
    exception-as-a-second-rule:
      {kind: conflict, rules: [pay, veto], set: {veto: forall c. amount(c) > 5000 -> not payable(c)}}
    two-limits:
      {kind: conflict, rules: [meal, lavish], set: {lavish: forall c. by_director(c) and category(c) = "meal" -> limit(c) = 80}}
    flat-cap: {kind: cap, rules: [cap], set: {cap: forall c. amount(c) <= 2000}}
    cap-by-another-rule: {kind: cap, rules: [cap], set: {cap: forall c. amount(c) <= limit(c)}}
    one-way:
      {kind: undecided, rules: [receipt], set: {receipt: forall c. amount(c) <= 25 or has_receipt(c) -> documented(c)}}
    missing-category: {kind: undecided, rules: [hotel, meal], drop: travel}
    negative-amount: {kind: never_fires, rules: [dead], set: {dead: forall c. amount(c) < 0 -> not payable(c)}}
    implied-by-two:
      {kind: redundant, rules: [late], set: {late: forall c. days_late(c) > 60 -> not payable(c)}}
    no-entry: {kind: no_reading, rules: [pay], drop: by_director(c)}
dosing:
  policy:
    premises:
      - {id: severe, formula: forall p. egfr(p) < 30 -> limit(p) = 100 mg}
      - {id: mild, formula: forall p. 30 <= egfr(p) < 60 -> limit(p) = 0.25 g}
      - {id: usual, formula: forall p. egfr(p) >= 60 -> limit(p) = 400 mg}
      - {id: daily, formula: forall p. daily(p) = 2 * dose(p)}
      - {id: safe, formula: forall p. safe(p) <-> daily(p) <= limit(p) and weight(p) >= 40 kg}
  faults:
    bands-overlap: {kind: conflict, rules: [mild, usual], set: {mild: forall p. 30 <= egfr(p) <= 60 -> limit(p) = 0.25 g}}
    bands-leave-a-point: {kind: undecided, rules: [severe, mild], set: {mild: forall p. 30 < egfr(p) < 60 -> limit(p) = 0.25 g}}
    cap-with-no-inputs-key: {kind: cap, rules: [cap], set: {cap: forall p. egfr(p) < 30 -> dose(p) <= 25 mg}}
    empty-band: {kind: never_fires, rules: [odd], set: {odd: forall p. egfr(p) > 90 and egfr(p) < 80 -> limit(p) = 1 g}}
    same-in-other-units: {kind: redundant, rules: [again], set: {again: forall q. 30 > egfr(q) -> limit(q) = 0.1 g}}
    wrong-unit: {kind: unreadable, rules: [usual], set: {usual: forall p. egfr(p) >= 60 -> limit(p) = 400 mL}}
    only-if: {kind: undecided, rules: [safe], set: {safe: forall p. daily(p) > limit(p) -> not safe(p)}}
leave:
  policy:
    inputs: [employee, months, warned, waived, resigned, part_time, carer, grade]
    data:
      days: [{grade: junior, days: 20}, {grade: senior, days: 25}]
    premises:
      - {id: grades, formula: 'forall p. grade(p) in {"junior", "senior"}'}
      - {id: allowance, formula: define allowance(p) = first(r.days for r in days if r.grade = grade(p))}
      - {id: eligible, formula: "eligible(P) :- employee(P), months(P) >= 12, not excluded(P)"}
      - {id: warning, formula: "excluded(P) :- warned(P), not waived(P)"}
      - {id: leaving, formula: "excluded(P) :- resigned(P)"}
      - {id: remote, formula: default employee(P) => remote(P)}
      - {id: on_site, formula: default part_time(P) => not remote(P), beats: remote}
  faults:
    row-missing:
      {kind: undecided, rules: [allowance], set: {grades: 'forall p. grade(p) in {"junior", "senior", "lead"}'}}
    misspelt-atom: {kind: never_fires, rules: [leaving], set: {leaving: "excluded(P) :- resgined(P)"}}
    needs-and-excludes:
      {kind: never_fires, rules: [odd], set: {odd: "eligible(P) :- resigned(P), not excluded(P)"}}
    subsumed: {kind: redundant, rules: [both], set: {both: "excluded(X) :- warned(X), resigned(X)"}}
    unranked-defaults: {kind: undecided, rules: [care, on_site], set: {care: default carer(P) => remote(P)}}
    constraint-broken: {kind: conflict, rules: [leaving, never], set: {never: ":- excluded(P), carer(P)"}, drop: warning}
shop:
  policy:
    data:
      most: {card: 500, voucher: 50}
    premises:
      - {id: least, formula: define least_refund = 5}
    actions:
      refund:
        with:
          order: last(c.result for c in calls if c.name = "get_order" and c.args.id = args.id)
        requires:
          - {id: enough, formula: args.amount >= least_refund}
          - {id: delivered, formula: order.status = "delivered"}
          - {id: by_method, formula: "args.amount <= most[args.method]"}
          - id: within
            formula: args.amount + sum(c.args.amount for c in calls if c.name = "refund") <= order.total
  faults:
    two-statuses: {kind: impossible, rules: [delivered, open], require: {open: order.status = "open"}}
    above-every-row: {kind: impossible, rules: [by_method, enough], set: {least: define least_refund = 501}}
    implied-requirement: {kind: redundant, rules: [positive], require: {positive: args.amount > 0}}
    outright: {kind: conflict, rules: [one, two], set: {one: fee = 2, two: fee > least_refund}}
