# What the models say in this example. A model wrote these replies ahead of time. Each is given to the requests of
# its `stage` whose prompt holds the words in `when`, so they outlast a change of the prompts. The first match counts.
- stage: draft_policy
  when: Staff handbook
  reply:
    tables:
      - name: leave_table
        header: [Grade, Days]
        fields: [grade, days]
        rows: [[junior, "22"], [senior, "25"], [principal, "28"]]
    premises:
      - id: full_time
        quote: An employee is full-time if, and only if, their weekly hours are at least 35
        formula: define full_time(employee) = weekly_hours(employee) >= 35
      - id: established
        quote: An employee is established if, and only if, their length of service in months is at least 12
        formula: define established(employee) = service(employee) >= 12
      - id: grades
        quote: The grade of every employee is junior, senior or principal
        formula: forall employee. grade(employee) in {"junior", "senior", "principal"}
      - id: annual_leave
        quote: The annual leave of an employee is the number of days that this table gives for their grade
        formula: define annual_leave(employee) = first(row.days for row in leave_table if row.grade = grade(employee))
      - id: study_leave
        quote: An employee is eligible for study leave if, and only if, they are established and they are full-time
        formula: forall employee. study_leave(employee) <-> established(employee) and full_time(employee)
      - id: remote_work
        quote: >-
          An employee qualifies for remote work if, and only if, their length of service in months is at least 3 and
          they are not under a written warning
        formula: forall employee. remote_work(employee) <-> service(employee) >= 3 and not warning(employee)
      - id: allowance
        quote: The home office allowance of an employee is 40 if they are full-time, and otherwise it is 20
        formula: define allowance(employee) = if full_time(employee) then 40 else 20
      - id: documented
        quote: A claim is documented if, and only if, it has a receipt or its amount is at most 25
        formula: define documented(claim) = receipt(claim) or amount(claim) <= 25
      - id: too_large
        quote: A claim is not payable if its amount is more than 500
        formula: forall claim. amount(claim) > 500 -> not payable(claim)
      - id: payable
        quote: A claim whose amount is at most 500 is payable if, and only if, it is documented
        formula: forall claim. amount(claim) <= 500 -> (payable(claim) <-> documented(claim))
    glossary:
      - {symbol: full_time(e), means: "{e} is full-time"}
      - {symbol: weekly_hours(e), means: "the weekly hours of {e}"}
      - {symbol: established(e), means: "{e} is established"}
      - {symbol: service(e), means: "the length of service in months of {e}"}
      - {symbol: grade(e), means: "the grade of {e}"}
      - {symbol: annual_leave(e), means: "the annual leave of {e}"}
      - {symbol: study_leave(e), means: "{e} is eligible for study leave"}
      - {symbol: remote_work(e), means: "{e} qualifies for remote work"}
      - {symbol: warning(e), means: "{e} is under a written warning"}
      - {symbol: allowance(e), means: "the home office allowance of {e}"}
      - {symbol: documented(c), means: "{c} is documented"}
      - {symbol: receipt(c), means: "{c} has a receipt"}
      - {symbol: amount(c), means: "the amount of {c}"}
      - {symbol: payable(c), means: "{c} is payable"}
    inputs: [weekly_hours, service, grade, warning, receipt, amount]
    examples:
      - facts:
          - {quote: Mara's length of service in months is 14, formula: service(mara) = 14}
          - {quote: Mara's weekly hours are 40, formula: weekly_hours(mara) = 40}
        claim: {quote: Mara is eligible for study leave, formula: study_leave(mara)}
      - facts:
          - {quote: the amount of the taxi claim is 60, formula: amount(taxi_claim) = 60}
          - {quote: the taxi claim does not have a receipt, formula: not receipt(taxi_claim)}
        claim: {quote: the taxi claim is not payable, formula: not payable(taxi_claim)}
    skipped:
      - {sentence: This handbook describes, why: background}
      - {sentence: It replaces, why: background}
      - {sentence: Questions about it, why: background}
      - {sentence: Managers should try, why: inexpressible}
      - {sentence: We want people, why: background}
      - {sentence: Please spend, why: background}
      - {sentence: In cases of hardship, why: inexpressible}

# The first conversation: a wrong answer, and its correction.
- stage: formalize_evidence
  when: My length of service in months is 8
  reply:
    premises:
      - {id: p1, quote: My length of service in months is 8, formula: service(me) = 8}
      - {id: p2, quote: My weekly hours are 38, formula: weekly_hours(me) = 38}
    glossary: [{symbol: me, means: the user}]
    asked: study_leave(me)
# The second: an answer for which a fact is missing.
- stage: formalize_evidence
  when: My weekly hours are 38
  reply:
    premises: [{id: p1, quote: My weekly hours are 38, formula: weekly_hours(me) = 38}]
    glossary: [{symbol: me, means: the user}]
    asked: study_leave(me)
- stage: formalize_reasoning
  when: you are not eligible
  reply: {steps: [], goal: not study_leave(me), goal_sentences: ["1.1"]}
- stage: formalize_reasoning
  when: you are eligible
  reply: {steps: [], goal: study_leave(me), goal_sentences: ["1.1"]}
- stage: formalize_reasoning
  when: How many months
  reply: {steps: [], skipped: [{sentence: "1.1", why: no_claim}]}

# The judge compares each reading with its text.
- stage: judge
  when: ""
  reply: {objections: []}
