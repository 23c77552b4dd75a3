# The released surface, as tests/test_public_api.py describes it. Lines may be added at a release, and never changed
# or removed. `record_fields` has the fields that the docs name, but for the certificates and the engine's text.
python:
  __all__:
  - Attempt
  - Case
  - Completion
  - Decision
  - Failure
  - InputError
  - Label
  - MissingExtraError
  - Model
  - ModelError
  - ModelSpec
  - Policy
  - Premise
  - ProofweaveError
  - Recheck
  - Record
  - Request
  - Reward
  - Step
  - __version__
  - assert_supported
  - averify
  - compose
  - decide
  - guard
  - inspect_scorer
  - recheck
  - verify
  Attempt:
  - reply (positional or keyword 1)
  - answer (positional or keyword 2)
  - record (positional or keyword 3)
  - feedback (positional or keyword 4)
  - earlier=() (positional or keyword 5)
  - requires answer, feedback, record, reply
  - has earlier
  - has supported
  - has reply
  - has answer
  - has record
  - has feedback
  Attempt.__bool__:
  - requires nothing
  Case:
  - id='case'
  - question=None
  - evidence=None
  - answer=None
  - reasoning=None
  - premises=[]
  - steps=[]
  - goal=None
  - hypothesis=None
  - policy=None
  - candidates=[]
  - formalization=None
  - expect=None
  - requires nothing
  - has is_prose
  Case.dump:
  - without='' (keyword-only)
  - requires nothing
  Case.texts:
  - requires nothing
  Completion:
  - text (positional or keyword 1)
  - finish='stop' (positional or keyword 2)
  - reasoning='' (positional or keyword 3)
  - input_tokens=None (positional or keyword 4)
  - output_tokens=None (positional or keyword 5)
  - source='live' (positional or keyword 6)
  - notes=() (positional or keyword 7)
  - requires text
  - has finish
  - has reasoning
  - has input_tokens
  - has output_tokens
  - has source
  - has notes
  - has text
  Decision:
  - format
  - id
  - hypothesis
  - label
  - how
  - assurance
  - method
  - branch
  - calls
  - cause
  - label may be True
  - label may be False
  - label may be Unknown
  - how may be proved
  - how may be judged
  - assurance may be kernel
  - assurance may be lean
  - assurance may be solver
  - assurance may be judged
  - requires assurance, branch, calls, cause, format, how, hypothesis, id, label, method
  Decision.__bool__:
  - requires nothing
  Decision.dump:
  - requires nothing
  Failure:
  - at
  - kind
  - message
  - involves=None
  - expected=None
  - countermodel=None
  - requires at, kind, message
  InputError:
  - is caught as ProofweaveError
  - is caught as ValueError
  - is caught as Exception
  Label:
  - source=None
  - provenance=[]
  - valid_from=None
  - valid_until=None
  - confidence=None
  - modality='asserted'
  - defeasible=False
  - priority=0
  - context=None
  - modality may be asserted
  - modality may be reported
  - modality may be possible
  - modality may be obliged
  - modality may be permitted
  - requires nothing
  Label.dump:
  - without='' (keyword-only)
  - requires nothing
  MissingExtraError:
  - is caught as ProofweaveError
  - is caught as ImportError
  - is caught as Exception
  Model:
  - has name
  Model.complete:
  - request (positional-only 1)
  - requires request
  ModelError:
  - is caught as ProofweaveError
  - is caught as Exception
  ModelSpec:
  - name (positional or keyword 1)
  - base_url=None (keyword-only)
  - cache=None (keyword-only)
  - concurrency=4 (keyword-only)
  - requests=None (keyword-only)
  - replies=() (keyword-only)
  - timeout=600.0 (keyword-only)
  - max_tokens=None (keyword-only)
  - structured=True (keyword-only)
  - send_temperature=True (keyword-only)
  - requires name
  - has base_url
  - has cache
  - has concurrency
  - has requests
  - has replies
  - has timeout
  - has max_tokens
  - has structured
  - has send_temperature
  - has name
  ModelSpec.complete:
  - request (positional-only 1)
  - requires request
  ModelSpec.keep:
  - exchanges (positional or keyword 1)
  - requires exchanges
  Policy:
  - premises=[]
  - invariants=[]
  - as_of=None
  - context=None
  - sources=None
  - min_confidence=None
  - modalities=['asserted']
  - require_quotes=False
  - allow_assumptions=False
  - probability_threshold=None
  - veto=None
  - min_assurance='solver'
  - semantics='grounded'
  - provenance=[]
  - modalities may be asserted
  - modalities may be reported
  - modalities may be possible
  - modalities may be obliged
  - modalities may be permitted
  - veto may be fol
  - veto may be smt
  - veto may be lp
  - veto may be abduction
  - veto may be probability
  - veto may be argumentation
  - veto may be temporal
  - veto may be lean
  - min_assurance may be kernel
  - min_assurance may be lean
  - min_assurance may be solver
  - min_assurance may be judged
  - semantics may be grounded
  - semantics may be preferred
  - semantics may be stable
  - requires nothing
  Policy.dump:
  - without='' (keyword-only)
  - requires nothing
  Premise:
  - id=''
  - formula
  - source=None
  - quote=None
  - assumed=False
  - cost=1
  - beats=[]
  - label=None
  - requires formula
  Premise.dump:
  - without='' (keyword-only)
  - requires nothing
  ProofweaveError:
  - is caught as Exception
  Recheck:
  - id
  - stands
  - status
  - problems
  - not_replayed
  - requires id, not_replayed, problems, stands, status
  Recheck.__bool__:
  - requires nothing
  Record:
  - format
  - id
  - status
  - failure
  - entailment
  - assurance
  - translation
  - rests_on
  - steps
  - bridges
  - warnings
  - status may be supported
  - status may be unsupported
  - status may be contradicted
  - status may be defeated
  - status may be cross_logic_conflict
  - status may be translation_failure
  - status may be uncertain
  - entailment may be True
  - entailment may be False
  - entailment may be Unknown
  - assurance may be kernel
  - assurance may be lean
  - assurance may be solver
  - assurance may be judged
  - translation may be none
  - translation may be code
  - translation may be model
  - requires assurance, bridges, entailment, failure, format, id, rests_on, status, steps, translation, warnings
  - has supported
  Record.__bool__:
  - requires nothing
  Record.dump:
  - requires nothing
  Request:
  - prompt (keyword-only)
  - schema (keyword-only)
  - system='' (keyword-only)
  - temperature=0.0 (keyword-only)
  - sample=0 (keyword-only)
  - stage='' (keyword-only)
  - deadline=None (keyword-only)
  - requires prompt, schema
  - has system
  - has temperature
  - has sample
  - has stage
  - has deadline
  - has prompt
  - has schema
  Request.messages:
  - with_schema=True (keyword-only)
  - requires nothing
  Request.digest:
  - settings (variadic positional)
  - requires nothing
  Reward:
  - policy=None (keyword-only)
  - model=None (keyword-only)
  - timeout=None (keyword-only)
  - requires nothing
  Reward.__call__:
  - prompts=None (positional or keyword 1)
  - completions=None (positional or keyword 2)
  - columns (variadic keyword)
  - requires nothing
  Reward.steps:
  - prompts=None (positional or keyword 1)
  - completions=None (positional or keyword 2)
  - columns (variadic keyword)
  - requires nothing
  Reward.prompt:
  - task (positional or keyword 1)
  - requires task
  Step:
  - id=''
  - claim
  - from_=[] (written from)
  - logic=None
  - text=None
  - model=None
  - label=None
  - bridge=None
  - preserves='entailment'
  - proof=None
  - origin=None
  - logic may be fol
  - logic may be smt
  - logic may be lp
  - logic may be abduction
  - logic may be probability
  - logic may be argumentation
  - logic may be temporal
  - logic may be lean
  - preserves may be entailment
  - preserves may be satisfaction
  - preserves may be contradiction
  - preserves may be constraints
  - requires claim
  Step.dump:
  - without='' (keyword-only)
  - requires nothing
  assert_supported:
  - case (positional or keyword 1)
  - policy=None (keyword-only)
  - model=None (keyword-only)
  - timeout=None (keyword-only)
  - requires case
  averify:
  - is a coroutine
  - case (positional or keyword 1)
  - policy=None (keyword-only)
  - model=None (keyword-only)
  - samples=1 (keyword-only)
  - timeout=None (keyword-only)
  - allow_assumptions=False (keyword-only)
  - requires case
  compose:
  - case (positional or keyword 1)
  - policy=None (keyword-only)
  - model=None (keyword-only)
  - samples=1 (keyword-only)
  - beam=3 (keyword-only)
  - timeout=None (keyword-only)
  - allow_assumptions=False (keyword-only)
  - requires case
  decide:
  - case (positional or keyword 1)
  - method='auto' (keyword-only)
  - policy=None (keyword-only)
  - model=None (keyword-only)
  - samples=None (keyword-only)
  - unknown_penalty=0.5 (keyword-only)
  - timeout=None (keyword-only)
  - allow_assumptions=False (keyword-only)
  - requires case
  guard:
  - generate (positional or keyword 1)
  - task (positional or keyword 2)
  - policy=None (keyword-only)
  - model=None (keyword-only)
  - attempts=3 (keyword-only)
  - timeout=None (keyword-only)
  - requires generate, task
  inspect_scorer:
  - policy=None (keyword-only)
  - model=None (keyword-only)
  - timeout=None (keyword-only)
  - requires nothing
  recheck:
  - record (positional or keyword 1)
  - rerun=False (keyword-only)
  - timeout=60 (keyword-only)
  - requires record
  verify:
  - case (positional or keyword 1)
  - policy=None (keyword-only)
  - model=None (keyword-only)
  - samples=1 (keyword-only)
  - timeout=None (keyword-only)
  - allow_assumptions=False (keyword-only)
  - requires case
commands:
  proofweave:
  - --version
  - requires nothing
  proofweave verify:
  - argument 1, many
  - --policy VALUE
  - --allow-assumptions
  - --timeout VALUE
  - --json
  - --full
  - --model VALUE, many
  - --base-url VALUE
  - --samples VALUE, default 1
  - --cache VALUE
  - --requests VALUE, many
  - --replies VALUE, many
  - --out VALUE
  - --jobs VALUE, default 1
  - --scheduler VALUE
  - --map VALUE, many
  - requires argument 1
  proofweave recheck:
  - argument 1, many
  - --rerun
  - --json
  - --timeout VALUE, default 60
  - requires argument 1
  proofweave report:
  - argument 1, many
  - --out VALUE
  - --format VALUE
  - --format may be html
  - --format may be dot
  - --format may be mermaid
  - --id VALUE, many
  - --no-recheck
  - --rerun
  - --timeout VALUE, default 60
  - requires argument 1
  proofweave decide:
  - argument 1, many
  - --method VALUE, default auto
  - --policy VALUE
  - --allow-assumptions
  - --timeout VALUE
  - --json
  - --full
  - --model VALUE, many
  - --base-url VALUE
  - --samples VALUE
  - --unknown-penalty VALUE, default 0.5
  - --cache VALUE
  - --requests VALUE, many
  - --replies VALUE, many
  - --out VALUE
  - --jobs VALUE, default 1
  - --scheduler VALUE
  - --map VALUE, many
  - requires argument 1
  proofweave compose:
  - argument 1, many
  - --beam VALUE, default 3
  - --policy VALUE
  - --allow-assumptions
  - --timeout VALUE
  - --json
  - --full
  - --model VALUE, many
  - --base-url VALUE
  - --samples VALUE, default 1
  - --cache VALUE
  - --requests VALUE, many
  - --replies VALUE, many
  - --out VALUE
  - --jobs VALUE, default 1
  - --scheduler VALUE
  - --map VALUE, many
  - requires argument 1
  proofweave test:
  - argument 1, many
  - --policy VALUE
  - --baseline VALUE
  - --allow-assumptions
  - --timeout VALUE
  - --json
  - --model VALUE, many
  - --base-url VALUE
  - --samples VALUE, default 1
  - --cache VALUE
  - --requests VALUE, many
  - --replies VALUE, many
  - --jobs VALUE, default 1
  - --scheduler VALUE
  - --map VALUE, many
  - requires argument 1
  proofweave schema:
  - --guide
  - requires nothing
  proofweave mcp:
  - --policy VALUE
  - --policy-only
  - --timeout VALUE
  - requires nothing
  proofweave serve:
  - --host VALUE, default 127.0.0.1
  - --port VALUE, default 8321
  - --policy VALUE
  - --policy-only
  - --timeout VALUE
  - --jobs VALUE, default 4
  - --queue VALUE, default 64
  - --max-body VALUE, default 4000000
  - --model VALUE, many
  - --base-url VALUE
  - --samples VALUE, default 1
  - --cache VALUE
  - requires nothing
  proofweave eval:
  - argument 1
  - --data VALUE
  - --count VALUE
  - --seed VALUE, default 0
  - --only VALUE
  - --only may be faulty
  - --only may be sound
  - --split VALUE
  - --split may be validation
  - --split may be test
  - --fault VALUE
  - --system VALUE, many
  - --misses VALUE, default 0
  - --plots VALUE
  - --json
  - --policy VALUE
  - --allow-assumptions
  - --timeout VALUE
  - --model VALUE, many
  - --base-url VALUE
  - --samples VALUE, default 1
  - --cache VALUE
  - --requests VALUE, many
  - --replies VALUE, many
  - --out VALUE
  - --jobs VALUE, default 1
  - --scheduler VALUE
  - requires argument 1
  proofweave doctor:
  - --json
  - requires nothing
  proofweave policy:
  - requires nothing
  proofweave policy draft:
  - argument 1
  - --source VALUE
  - --out VALUE
  - --timeout VALUE, default 1800
  - --model VALUE, many
  - --base-url VALUE
  - --cache VALUE
  - --requests VALUE, many
  - --replies VALUE, many
  - requires argument 1
http:
  GET /:
  - gives text/html; charset=utf-8
  GET /openapi.json:
  - gives application/json
  POST /verify:
  - ?timeout
  - ?brief=false
  - takes application/json
  - takes application/yaml
  - gives application/json
  - requires nothing
  POST /compose:
  - ?timeout
  - ?brief=false
  - takes application/json
  - takes application/yaml
  - gives application/json
  - requires nothing
  POST /decide:
  - ?timeout
  - takes application/json
  - takes application/yaml
  - gives application/json
  - requires nothing
  POST /recheck:
  - ?timeout
  - takes application/json
  - gives application/json
  - requires nothing
  POST /report:
  - ?timeout
  - takes application/json
  - takes application/yaml
  - gives text/html
  - requires nothing
  GET /health:
  - gives application/json
  - requires nothing
mcp_tools:
  guide:
  - requires nothing
  verify:
  - case
  - requires case
  decide:
  - case
  - requires case
  certificate:
  - record_id
  - step=""
  - requires record_id
  recheck:
  - record
  - requires record
record_fields:
  record:
  - format
  - id
  - status
  - failure
  - entailment
  - assurance
  - translation
  - rests_on
  - steps
  - bridges
  - warnings
  - premises
  - case
  - policy
  - policy_from
  - versions
  - timings
  - coverage
  - stopped
  failure:
  - at
  - kind
  - message
  - involves
  - countermodel
  - rivals
  - needs
  - expected
  - span
  - origin
  - text
  rests_on:
  - premises
  - assumptions
  - closed_world
  - defaults
  - hypotheses
  - thresholds
  premises:
  - id
  - reading
  - quote
  - role
  steps:
  - id
  - status
  - logic
  - uses
  - warnings
  - kind
  - label
  bridges:
  - id
  - status
  - schema
  - mapping
  - preserves
  - condition
