# The page's examples. They are made up and model-written, and none is medical or legal advice.
# Of those with one title, the first that works on the server is offered.
- title: A wrong sum
  tab: text
  status: contradicted
  fields:
    question: A hall has 14 rows of 18 seats, and 27 seats are broken. How many seats can be used?
    answer: >-
      The hall has 14 × 18 = 242 seats. Without the broken ones, 242 - 27 = 215 seats are left.
      That is enough for the school.

- title: Prose for the model
  tab: text
  fields:
    question: Does Mia get a refund?
    evidence: |-
      Mia's parcel was delivered on 3 March 2026. She returned it on 20 March 2026.
      A return is in time if it is made at most 30 days after delivery.
      A customer whose return is in time gets a refund, unless the item is damaged.
    answer: Yes, Mia gets a refund.
    reasoning: She returned the parcel 17 days after delivery. So her return is in time.

- title: An unsafe dose
  tab: formal
  status: contradicted
  fields:
    case: |
      question: Is Ann's dose safe?
      evidence:
        chart: Ann's eGFR is 18. Ann's dose is 50 mg.
        guideline: With an eGFR below 30,
          a dose is safe only up to 25 mg.
      answer: Ann's eGFR is below 30. Her dose is safe.
      premises:
        - formula: egfr(ann) = 18
          source: chart
          quote: Ann's eGFR is 18
        - formula: dose(ann) = 50 mg
          source: chart
          quote: Ann's dose is 50 mg
        - formula: forall p. egfr(p) < 30 and safe(p)
            -> dose(p) <= 25 mg
          source: guideline
          quote: With an eGFR below 30,
            a dose is safe only up to 25 mg
      steps:
        - claim: egfr(ann) < 30
          text: Ann's eGFR is below 30.
      goal: safe(ann)

- title: A sound answer
  tab: formal
  status: supported
  fields:
    case: |
      question: Does Raj get the bonus?
      evidence:
        handbook: Anyone with at least 40 sales gets the bonus.
        file: Raj has 52 sales.
      answer: Raj has at least 40 sales. So Raj gets the bonus.
      premises:
        - formula: forall p. sales(p) >= 40 -> gets_bonus(p)
          source: handbook
          quote: Anyone with at least 40 sales gets the bonus
        - formula: sales(raj) = 52
          source: file
          quote: Raj has 52 sales
      steps:
        - claim: sales(raj) >= 40
          text: Raj has at least 40 sales.
      goal: gets_bonus(raj)

- title: A better explanation
  tab: formal
  status: defeated
  fields:
    case: |
      # A faulty sensor would explain the reading, but not the frost.
      premises:
        - abducible seal_leak(X)
        - abducible sensor_fault(X)
        - reads_warm(X) :- seal_leak(X)
        - frost(X) :- seal_leak(X)
        - reads_warm(X) :- sensor_fault(X)
        - observed reads_warm(freezer)
        - observed frost(freezer)
      goal: sensor_fault(freezer)

- title: A slip of units
  tab: formal
  status: contradicted
  fields:
    case: |
      steps:
        - 15 [mg/kg] * 20 kg = 300 mg
        - 300 mg = 3 g

- title: "The gate: a second refund"
  tab: call
  status: contradicted
  fields:
    tool: refund
    args: '{"id": "A1", "amount": 40}'
    calls: |-
      [
        {"name": "get_order", "args": {"id": "A1"},
         "result": {"status": "delivered", "total": 59.98}},
        {"name": "refund", "args": {"id": "A1", "amount": 40}}
      ]
    policy: |
      actions:
        refund:
          with:
            order: >-
              last(c.result for c in calls
              if c.name = "get_order" and c.args.id = args.id)
            refunded: >-
              sum(c.args.amount for c in calls
              if c.name = "refund" and c.args.id = args.id)
          requires:
            - id: positive
              formula: args.amount > 0
              message: A refund is more than nothing.
            - id: delivered
              formula: order.status = "delivered"
              message: Only a delivered order is refunded.
            - id: within_total
              formula: args.amount + refunded <= order.total
              message: Refunds together stay within the order's total.
