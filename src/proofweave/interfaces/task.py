"""A question that an application or a data set puts, and the check of one reply to it.

The task is trusted and the reply is not. The guard, the reward and the scorer all join the two here.
"""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from proofweave.cases.conversation import Conversation, answered, unanswered, without_thinking
from proofweave.cases.model import Case, Policy, Premise, Step, load
from proofweave.cases.read import read_text
from proofweave.errors import InputError
from proofweave.formalize.sketch import sketch
from proofweave.intake.data import given_data
from proofweave.interfaces.answer_values import VERDICTS, plain, read_value
from proofweave.interfaces.feedback import Feedback
from proofweave.interfaces.reply import Reply, read_reply
from proofweave.pipeline.verifier import Verifier
from proofweave.records.model import Record
from proofweave.syntax.names import BINDERS, free_names
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import Statement, StatementError
from proofweave.text.numbers import find_mentions
from proofweave.text.sentences import sentences
from proofweave.text.tokens import tokenize
from proofweave.text.units import unit_named
from proofweave.text.words import stem

BLANK = "{answer}"
TASK_FIELDS = ("question", "evidence", "premises", "goal", "hypothesis", "policy")

_HOLE = "the'answer"
_DATE = re.compile(r"@?(\d{4}-\d\d-\d\d(?:T[\d:]+(?:Z|[-+]\d\d:\d\d)?)?)")
_MAX_DATA = 20_000  # characters
_LAST_LINE = "End with a line `Answer: ...` that gives {}."
_IN_PROSE = f"Reason step by step, and write out each calculation. {_LAST_LINE}"
_IN_STEPS = """Reply in this form, with one inference a step, and no step that the answer does not need.
Write each claim as the premises are written. Add no premise.

```yaml
steps:
  - claim: a formula
    from: [the ids of premises, and of earlier steps: s1, s2, ...]
answer: {}
```"""


@dataclass(frozen=True)
class Attempt:
    """One reply and its check. `record` is None if the reply could not be made into a case.

    `feedback` says what to mend, and is None exactly when the reply is supported. Where facts are missing, `ask` says
    which: "It depends on the length of service."
    """

    reply: str
    answer: str | None
    record: Record | None
    feedback: str | None
    earlier: tuple["Attempt", ...] = field(default=(), repr=False)
    ask: str | None = None

    @property
    def supported(self) -> bool:
        return self.feedback is None

    def __bool__(self) -> bool:
        return self.supported


def symbols(statement: Statement) -> frozenset[str]:
    """The names in a statement, bound variables aside."""
    return frozenset(node.text for node in free_names(statement))


def _readable(texts: list[str]) -> Iterator[Statement]:
    """The statements among `texts` that parse. The others are left for the verifier to report."""
    for text in texts:
        with suppress(StatementError):
            yield parse(text)


def defined_by_let(steps: list[Step], goals: list[str]) -> str | None:
    """A name in the goals that some step defines with `let`, or None.

    Callers refuse such a step: `let total = 5` would prove the goal `total = 5` whatever the premises say.
    """
    names = {name for statement in _readable(goals) for name in symbols(statement)}
    lets = (one.head[0].args[0].text for one in _readable([step.claim for step in steps]) if one.kind == "let")
    return next((name for name in lets if name in names), None)


def _shown(data: Mapping[str, Any]) -> str:
    """The data as JSON or, if there is too much of it for a prompt, its shape."""
    text = ""
    for piece in json.JSONEncoder(ensure_ascii=False, skipkeys=True, default=str).iterencode(data):
        text += piece
        if len(text) > _MAX_DATA:
            return f"Data, of which this is only the shape:\n{sketch(data)}"
    return f"Data:\n{text}"


def _units_asked_for(question: str) -> set[str | None]:
    """Hours, and not minutes, in "How many hours are 90 minutes?"."""
    tokens = tokenize("".join(sentences(question)[-1:]))
    given = {n for mention in find_mentions(tokens) if not mention.optional for n in range(mention.start, mention.stop)}
    return {unit_named(token.text) for n, token in enumerate(tokens) if n not in given}


class Task:
    """A question to put to a model, and the trusted facts against which its replies are checked.

    The goal may hold the blank `{answer}`, as in `total = {answer}`. Any reasoning or answer in `case` is a reference
    solution, and is left out. Raises `InputError` if no reply could be checked against the case.

    If the case has `messages`, they are the conversation that awaits a reply, and `reply` is one that ended them.
    """

    def __init__(self, case: Case | Mapping[str, Any] | str, verifier: Verifier) -> None:
        given, self.messages = _load_case(case)
        self.goal, self.verifier = given.hypothesis if given.goal is None else given.goal, verifier
        self.case = Case(
            id=given.id,
            question=given.question,
            evidence=given.evidence,
            premises=given.premises,
            policy=given.policy,
            data=given.data,
            glossary=given.glossary,
            metadata=given.metadata,
        )
        self.reply: str | None = None
        if self.messages is not None:
            chat = _setting(self.messages)
            self.case, self.reply = self.case.within(chat), chat.reply
        self.data = given_data(given, verifier.policy).readable(given, verifier.policy or given.policy or Policy())
        if self.goal is None and given.premises:
            raise InputError(f"a task with premises needs a `goal`: what Yes asserts, or a formula with {BLANK} in it")
        if self.goal is None and not (self.case.question or self.case.evidence):
            raise InputError("a task needs a `question`, `evidence` or a `goal`")
        try:
            self._shape = parse((self.goal or "true").replace(BLANK, _HOLE))
        except StatementError as error:
            raise InputError(f"goal: {error.cause}, in `{self.goal}`") from None
        holders = [node for node in self._shape.walk() if any(arg.text == _HOLE for arg in node.args)]
        if any(node.op == "~=" and len(node.args) == 2 and node.args[1].text == _HOLE for node in holders):
            raise InputError("goal: after `~=`, the answer would choose its own precision. Add `within`, or use `=`")
        self._wants_name = any(node.op == "name" and not node.text.startswith("math.") for node in holders)

    @property
    def premises(self) -> list[Premise]:
        policies = [policy for policy in (self.case.policy, self.verifier.policy) if policy]
        return [*self.case.premises, *(rule for one in policies for rule in (*one.premises, *one.invariants))]

    def prompt(self) -> str:
        """The prompt that puts the task. If there is a question, the goal is not shown, as it may hold the answer."""
        parts = [f"({name}) {text}" for name, text in self.case.texts().items()]
        if self.premises:
            parts.append("Premises:\n" + "\n".join(f"{one.id}: {one.formula}" for one in self.premises))
        if self.data:
            parts.append(_shown(self.data))
        if self.case.question:
            parts.append(self.case.question)
        elif self.goal is not None:
            question = f"What is {BLANK}, so that this holds?" if BLANK in self.goal else "Is this true?"
            parts.append(f"{question} {self.goal}")
        form = _IN_STEPS if self.goal and (self.premises or self.data) else _IN_PROSE
        return "\n\n".join([*parts, form.format(self._wanted())])

    def opening(self) -> list[Any]:
        """The messages that put the task. A conversation stays as it is, unless a goal needs an answer on its own."""
        if self.messages is None:
            return [{"role": "user", "content": self.prompt()}]
        if self.goal is None or self.reply is not None:
            return list(self.messages)
        return [*self.messages, {"role": "user", "content": _LAST_LINE.format(self._wanted())}]

    def _wanted(self) -> str:
        if self.goal is None:
            return "your answer"
        value = "one name alone" if self._wants_name else "one value alone, with its unit if it has one"
        return value if BLANK in self.goal else "Yes or No"

    def check(self, text: str) -> Attempt:
        """Verify one reply. Its faults come back as `feedback`; a fault of the task or of the formalizer is raised."""
        try:
            is_chat = self.messages is not None and self.goal is None
            reply = Reply(without_thinking(text).strip() or None, None, []) if is_chat else read_reply(text)
            case = self._prose_case(reply) if self.goal is None else self._formal_case(reply, self.goal)
        except InputError as error:
            return Attempt(text, None, None, str(error))
        attempt = Attempt(text, reply.answer or case.answer, None, None)
        try:
            record = Record.model_validate(self.verifier(case))
        except InputError as error:
            self._raise_if_faulty()
            return replace(attempt, feedback=str(error))
        if record.failure is None:
            if self.goal is None and not (record.rests_on.premises or record.rests_on.data):
                return replace(attempt, record=record, feedback="The answer uses nothing that the task says.")
            return replace(attempt, record=record)
        if record.failure.kind in ("formalization", "unfaithful", "inconsistent_premises"):
            self._raise_if_faulty()
        feedback = Feedback(record, record.failure, attempt.answer)
        return replace(attempt, record=record, feedback=str(feedback), ask=feedback.ask)

    def _raise_if_faulty(self) -> None:
        """Raise `InputError` if the task fails on its own, so that a reply is not blamed for the task's fault."""
        failure = Record.model_validate(self.verifier(self.case.model_copy(update={"goal": "true"}))).failure
        if failure and failure.kind in ("formalization", "unfaithful", "inconsistent_premises"):
            raise InputError(f"the task is faulty at {failure.at}: {failure.message}")

    def _prose_case(self, reply: Reply) -> Case:
        if reply.steps:
            raise InputError("Reply in prose, with no formal `steps`.")
        if reply.answer is None and not reply.reasoning:
            raise InputError("The reply is empty.")
        if reply.answer is None and isinstance(reply.reasoning, str):
            return self.case.model_copy(update={"answer": reply.reasoning})
        if reply.answer is None:
            raise InputError("The reply gives no `answer`.")
        return self.case.model_copy(update={"reasoning": reply.reasoning, "answer": reply.answer})

    def _formal_case(self, reply: Reply, goal: str) -> Case:
        """The task with the reply's steps. The answer fills the goal's blank, or negates the goal if it is No."""
        if reply.answer is None and (BLANK in goal or not reply.steps):
            raise InputError(f"The reply gives no answer. {_LAST_LINE.format(self._wanted())}")
        answer = plain(reply.answer or "yes")
        if BLANK in goal:
            goal = goal.replace(BLANK, self._name(answer) if self._wants_name else f"({self._value(answer)})")
        elif answer.lower() not in VERDICTS:
            raise InputError("The answer must be Yes or No, and nothing more.")
        elif not VERDICTS[answer.lower()]:
            goal = f"not ({goal.strip().rstrip('.')})"
        if name := defined_by_let(reply.steps, [goal]):
            raise InputError(f"`let` may not define `{name}`, which the question is about. Derive it instead.")
        return load(Case, {**dict(self.case), "reasoning": reply.reasoning, "steps": reply.steps, "goal": goal})

    def _statements(self) -> list[Statement]:
        return list(_readable([premise.formula for premise in self.premises]))

    def _value(self, answer: str) -> str:
        """The answer as a literal. A term is refused, since the answer `total` would make `total = {answer}` true.

        Words after the number must be the task's own. So must a unit, in the question, if the formulas have none.
        """
        if date := _DATE.fullmatch(answer):
            return f"@{date[1]}"
        value = read_value(answer)
        texts = [self.case.question or "", *self.case.texts().values(), *(one.formula for one in self.premises)]
        words = {stem(token.key) for text in (*texts, self.goal or "") for token in tokenize(text)}
        if value is None or not words.issuperset(map(stem, value.nouns)):
            raise InputError("The answer must be one number, quantity or date, and nothing more.")
        nodes = (node for one in (self._shape, *self._statements()) for node in one.walk())
        if value.unit and not any(node.unit and node.unit.dimension for node in nodes):
            units = {"USD", *_units_asked_for(self.case.question or "")}
            value = value._replace(unit="") if units.issuperset(value.unit.split("/")) else value
        return value.formula

    def _name(self, answer: str) -> str:
        """The individual of the premises that the answer names.

        Any other name is refused: under a closed world, `not barred(X)` is true of every stranger.
        """
        known: set[str] = set()
        for statement in self._statements():
            names = symbols(statement)
            variables = statement.kind in ("rule", "default", "chance", "abducible", "closed")
            args = (
                arg for node in statement.walk() if node.op in ("name", "=", "set") for arg in node.args if not arg.args
            )
            known.update(arg.text for arg in args if arg.text in names and not (variables and arg.text[0].isupper()))
        known -= {node.text for node in self._shape.walk() if node.op in BINDERS}
        wanted = answer.replace(" ", "_")
        matches = [wanted] if wanted in known else [name for name in known if name.casefold() == wanted.casefold()]
        if len(matches) != 1:
            raise InputError("The answer must be one name from the premises, and nothing more.")
        return matches[0]


def _setting(messages: list[Any]) -> Conversation:
    """What a reply may rest on, with the reply if the conversation ends in one."""
    chat = answered(messages)
    return unanswered(messages) if chat.goes_on else chat


def _load_case(case: Case | Mapping[str, Any] | str) -> tuple[Case, list[Any] | None]:
    """The case, without what it read from its messages, which stops at their last reply. And those messages."""
    if isinstance(case, str):
        row, *others = read_text(case, name="task")
        if row.case is None or others:
            raise InputError(row.error or "a task is one case, and this text holds several")
        case = row.case
    if isinstance(case, Mapping) and isinstance(evidence := case.get("evidence"), Mapping):
        # A table gives every row the keys of all rows, and fills them with None.
        case = {**case, "evidence": {name: text for name, text in evidence.items() if text is not None}}
    given = load(Case, case)
    if given.messages is None:
        return given, None
    read = answered(given.messages)
    own = {name: text for name, text in given.texts().items() if name not in read.evidence}
    question = None if given.question == read.question else given.question
    return given.model_copy(update={"evidence": own, "question": question}), given.messages
