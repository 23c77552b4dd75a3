# Knowledge and obligation.
- id: knowledge-is-true
  premises: ['modal knows: S5', 'knows(ann, allergic(bob))']
  goal: 'allergic(bob)'
  expect: {status: supported, assurance: kernel}
- id: belief-need-not-be
  premises: ['modal believes: KD45', 'believes(ann, allergic(bob))']
  goal: 'allergic(bob)'
  expect: {status: unsupported}
- id: truth-is-not-known
  premises: ['modal knows: S5', 'allergic(bob)']
  goal: 'knows(ann, allergic(bob))'
  expect: {status: unsupported}
- id: knowledge-passes-on
  premises: ['modal knows: S5', 'knows(ann, knows(cy, recalled))']
  goal: 'knows(ann, recalled) and knows(cy, recalled)'
  expect: {status: supported}
- id: one-agent-is-not-another
  premises: ['modal knows: S5', 'knows(ann, recalled)']
  goal: 'knows(cy, recalled)'
  expect: {status: unsupported}
- id: duty-follows
  premises: ['modal must: KD', 'must(report)', 'must(report -> sign)']
  goal: 'must(sign) and not must(not sign)'
  expect: {status: supported, assurance: kernel}
- id: ought-is-not-is
  premises: ['modal must: KD', 'must(report)']
  goal: 'report'
  expect: {status: unsupported}
- id: duties-clash
  premises: ['modal must: KD', 'must(disclose)', 'must(not disclose)']
  goal: 'must(resign)'
  expect: {status: uncertain, kind: inconsistent_premises}
- id: introspection-needs-s4
  premises: ['modal box: T', 'box(p)']
  goal: 'box(box(p))'
  expect: {status: unsupported}
- id: knowledge-crosses-to-arithmetic
  premises: ['modal knows: S5', 'knows(ann, renal)', 'renal -> cap = 25 mg']
  steps: ['renal', 'cap < 50 mg']
  expect: {status: supported}
