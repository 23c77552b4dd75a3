import io
import json
import sys

import pytest

from proofweave.cases import read, source
from proofweave.cases.field_map import parse_map
from proofweave.cases.read import read_cases, read_policy, read_records, read_text
from proofweave.errors import InputError

CASES = [
    {"id": "a", "question": "Is it, “really”?", "answer": "no"},
    {"id": "b", "question": "Two\nlines {", "answer": "1.10"},
]
JSONL = "".join(json.dumps(case) + "\n" for case in CASES)
YAML_A = "id: a\nquestion: Is it, “really”?\nanswer: no\n"
YAML_LIST = (
    '- id: a\n  question: Is it, “really”?\n  answer: no\n\n- id: b\n  question: "Two\\nlines {"\n  answer: 1.10\n'
)
CSV = 'id,question,answer\na,"Is it, “really”?",no\nb,"Two\nlines {",1.10\n'
LAYOUTS = {
    "lines.jsonl": JSONL,
    "gaps.jsonl": "\n" + JSONL.replace("}\n", "}\n\n").rstrip(),
    "number.jsonl": JSONL.replace('"1.10"', "1.10"),
    "array.jsonl": json.dumps(CASES),
    "lines.json": JSONL,
    "pretty.json": json.dumps(CASES, indent=2),
    "flush.json": json.dumps(CASES, indent=0),
    "joined.json": "\n".join(json.dumps(case, indent=1) for case in CASES),
    "list.yaml": "# cases\n---\n" + YAML_LIST,
    "indented.yml": "".join("  " + line for line in YAML_LIST.splitlines(True)),
    "documents.yaml": f"%YAML 1.2\n---\n{YAML_A}...\n--- # next\n"
    f"id: b\nquestion: |-\n  Two\n  lines {{\nanswer: 1.10\n---\n",
    "json.yaml": json.dumps(CASES, indent=2),
    "plain.csv": CSV,
    "excel.CSV": 'My cases;;\n\n ID ;Question;ANSWER;\na;Is it, “really”?;no;\n;;;\nb;"Two\nlines {"; 1.10\n',
    "tabs.tsv": 'id\tquestion\tanswer\na\tIs it, “really”?\tno\nb\t"Two\nlines {"\t1.10\n',
    "pandas.csv": ',id,question,answer\n0,a,"Is it, “really”?",no\n1,b,"Two\nlines {",1.10\n',
}


@pytest.fixture
def rows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def rows(name, content, *options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_cases(name, field_map=parse_map(options)))

    return rows


def dumps(rows):
    return [row.error or row.case.dump() for row in rows]


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_the_same_cases(rows, name, monkeypatch):
    text = LAYOUTS[name]
    assert dumps(rows(name, text)) == CASES
    assert dumps(rows(name, "\ufeff" + text.replace("\n", "\r\n"))) == CASES
    assert dumps(read_text(text)) == CASES
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert dumps(read_cases("-")) == CASES
    assert not sys.stdin.closed


@pytest.mark.parametrize("text", ["no", "on", "2026-03-01", "1.10", "012", "1:30", "1e3", "0x1F", "1_000", ".inf"])
def test_yaml_scalars_stay_as_typed(text):
    assert dumps(read_text(f"id: {text}\nanswer: {text}")) == [{"id": text, "answer": text}]


def test_typed_fields_are_still_read_from_yaml():
    (row,) = read_text("goal:\npremises:\n- {formula: p, assumed: yes, label: {valid_from: 2026-03-01, priority: 012}}")
    premise = row.case.premises[0]
    assert (row.case.goal, premise.assumed, premise.label.priority, premise.label.valid_from.day) == (None, True, 12, 1)


@pytest.mark.parametrize(
    "text",
    [
        "premises:\n- ok(P) :- staff(P), not barred(P)\n- :- a(X), b(X)\n- 0.3::rain\n- ~p\n- int n, k",
        "premises: [p, p -> q, 'likes(a, b)', x = 1, 2 < y]",
        "premises: [{formula: ok(P) :- staff(P), id: r}, ok(a) :- b]",
        "premises: [int n, 'n > 1']",
        "steps:\n- {claim: p, from: [1,2]}",
        "goal: p # the goal\nanswer: yes  #sure\nquestion: why # 2 more follow",
        "evidence:\n  the chart: a text\n  from: another",
    ],
)
def test_sound_yaml_is_not_taken_for_a_trap(text):
    assert [row.error for row in read_text(text)] == [None]


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        ("a.yaml", "id: x\ngoal: p\ngoal: q", 3, "`goal` is given twice"),
        ("a.yaml", "premises:\n- forall n: int. n = n", 2, "takes `forall n` for a key"),
        ("a.yaml", "reasoning:\n- Step 1: add", 2, "takes `Step 1` for a key"),
        ("a.yaml", "id: x\ngoal: forall n: int. n = n", 2, "in quotes"),
        ("a.yaml", "evidence: Bed #3 is not free", 1, "as a comment"),
        ("a.yaml", "evidence: The # of beds is 3", 1, "as a comment"),
        ("a.yaml", "goal: p and # q", 1, "as a comment"),
        ("a.yaml", "premises: [likes(a, b)]", 1, "comma after `likes(a`"),
        ("a.yaml", "premises: [ok(P) :- staff(P), not barred(P)]", 1, "splits the text"),
        ("a.yaml", "premises: [distinct ann, bob]", 1, "splits the text"),
        ("a.yaml", "premises: [x = 1,000]", 1, "splits the text"),
        ("a.yaml", "premises:\n- {formula: p, quote: Ann, who is old}", 2, "`who is old` for a key"),
        ("a.yaml", "premises:\n- x = 5\n  - y", 2, "joins it"),
        ("a.yaml", "```yaml\ngoal: p\n```", 1, "code fence"),
        ("a.yaml", "goal: ! p", 1, "leading `!`"),
        ("a.yaml", "goal: !!python/name:os.sep", 1, "leading `!`"),
        ("a.yaml", "goal: @2026-01-01 < t", 1, "cannot start with `@`"),
        ("a.yaml", "goal: “p -> q”", 1, "curly quotes"),
        ("a.yaml", 'goal: "a :- \\+ b"', 1, "single quotes"),
        ("a.yaml", 'id: x\ngoal: "p\nanswer: y\n', 2, "never closed"),
        ("a.yaml", "steps:\n\t- p", 2, "not tabs"),
        ("a.yaml", "evidence:\n\u00a0\u00a0chart: x", 2, "line 2 has a non-breaking space"),
        ("a.yaml", "id: x\ngoal: p\x1b", 2, "U+001B"),
        ("a.yaml", "id: x\ngoal: caf\xe9".encode("latin-1"), 2, "UTF-8"),
        ("a.yaml", "premisses: [p]", 1, "Did you mean `premises`"),
        ("a.yaml", "# note\nid: x\nsteps:\n- p\n- claim: q\n  form: [s1]\ngoal: q", 6, "Did you mean `from`"),
        ("a.yaml", "- id: x\n  evidence: {gaol: a}\n  gaol: q", 3, "Did you mean `goal`"),
        ("a.yaml", "id: x\npremises:\n- p\n- formula: q\n  label:\n    confidence: high", 6, "confidence"),
        ("a.yaml", "id: x\nsteps:\n- p\n- text: q", 4, "claim: Field required"),
        ("a.json", '{\n\t"id": "x",\n\t"steps": [\n\t\t{"claim": "p",\n\t\t"form": []}]\n}', 5, "`from`"),
        ("a.yaml", "just words", 1, "a case is a mapping"),
        ("a.yaml", "expect: &a [*a]", 1, "alias"),
        ("a.yaml", "expect: " + "[" * 5000, 1, "nested more than 32"),
        ("a.json", '{"steps": [{"claim": "p", "claim": "q"}]}', 1, "`claim` is given twice"),
        ("a.json", '{\n "goal": "p",\n}', 3, "comma before `}`"),
        ("a.json", "{“goal”: “p”}", 1, "curly"),
        ("a.json", '{"answer": NaN}', 1, "`NaN`"),
        ("a.json", '{"id": "\\ud800"}', 1, "surrogate"),
        ("a.json", '{"\\u001b[2J": 1}', 1, "`\\x1b[2J`"),
        ("a.json", '{"expect": ' + "[" * 40 + "]" * 40 + "}", 1, "nested more than 32"),
        ("a.json", '{"expect": ' + "[" * 50_000, 1, "nested more than 32"),
        ("a.jsonl", JSONL.encode("utf-16"), 1, "UTF-8"),
        ("a.csv", "id,reasonning\n1,x\n2,y\n", 1, "Did you mean `reasoning`"),
        ("a.csv", "answer,Answer\nx,y\n", 1, "given twice"),
        ("a.csv", "problem,response\nx,y\n", 1, "--map"),
        ("a.csv", "id,premises\nx,y\n", 1, "holds prose"),
        ("a.csv", "id,answer\nx,1,000\n", 2, "3 cells"),
        ("a.csv", "id,answer,\nx,1,000\n", 2, "no name"),
        ("a.csv", 'id,answer\nx,"open\ny,z\n', 2, "Lines 2 to 3 were not read"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_fault_is_named_with_its_line(rows, name, text, line, cause):
    (row,) = rows(name, text)
    assert row.case is None
    assert row.error.startswith(f"{name}, line {line}: ")
    assert cause in row.error
    assert (row.id + row.error).isprintable() or "\u00a0" in row.error


GOOD = '{"goal": "p"}\n'


@pytest.mark.parametrize("at", [0, 2, 9])
@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        *(("a.jsonl", GOOD, bad) for bad in ['{"goal": "p\n', '{"steps": [\n', "{\n", "12 oops\n", '{"gaol": 1}\n']),
        ("a.txt", GOOD, "oops\n"),
        ("a.jsonl", GOOD, '{"goal": "\udce9"}\n'),
        ("a.yaml", "- goal: p\n", "- goal: 'p\n"),
        ("a.yaml", "--- {goal: p}\n", "--- {goal: p, goal: q}\n"),
    ],
    ids=ascii,
)
def test_one_bad_line_of_ten_spoils_only_itself(rows, name, good, bad, at):
    found = rows(name, (good * at + bad + good * (9 - at)).encode(errors="surrogateescape"))
    assert [row.case is None for row in found] == [n == at for n in range(10)]
    assert found[at].error.startswith(f"{name}, line {at + 1}: ")
    assert [row.id for row in found] == [f"{name}#{n}" for n in range(1, 11)]


def test_a_broken_item_of_an_array_spoils_only_itself(rows):
    text = json.dumps([{"id": "a"}, {"id": "b", "steps": ["p"]}, {"id": "c"}], indent=2).replace("    ]\n", "")
    assert [row.case and row.id for row in rows("a.json", text)] == ["a", None, "c"]
    assert "cut short" in rows("a.json", '[{"id": "a"},')[1].error


def test_missing_and_empty_files_are_error_rows(rows, tmp_path):
    for name in ("a.yaml", "a.csv", "a.json"):
        assert dumps(rows(name, "\n")) == [f"{name}: it holds no cases"]
    rows("b.json", GOOD)
    found = list(read_cases(["gone.yaml", tmp_path, "b.json"]))
    assert [row.error and "cannot be read" in row.error for row in found] == [True, True, None]


def test_default_ids_are_distinct_across_files(rows, tmp_path):
    (tmp_path / "d").mkdir()
    rows("a.json", GOOD)
    rows("d/a.json", GOOD)
    assert [row.id for row in read_cases(["a.json", "d/a.json", "a.json"])] == ["a.json#1", "d/a.json#1", "a.json(2)#1"]


def test_aliases_reach_across_items_but_cannot_multiply(rows):
    first, second = rows("a.yaml", "- &base {id: a, premises: [p], goal: p}\n- {id: b, <<: *base, goal: q}\n")
    assert (second.id, second.case.goal, second.case.premises) == ("b", "q", first.case.premises)
    levels = "".join(f"  - &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
    assert "aliases written out" in rows("a.yaml", f"expect:\n  - &a0 x\n{levels}")[0].error
    chain = "- &a0 [x]\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(32))
    assert "nested" in rows("a.yaml", chain)[-1].error


def test_size_limits(rows, monkeypatch):
    monkeypatch.setattr(read, "MAX_ROW", 100)
    long = "x" * 1000
    for name, text in [("a.jsonl", f'{{"id": "{long}"}}\n{GOOD}'), ("a.yaml", f"- id: {long}\n- id: b\n")]:
        assert [row.error and "limit of 100 " in row.error for row in rows(name, text)] == [True, None]
    assert "limit of 100 " in rows("a.csv", f"id\n{long}\n")[0].error
    many = [{"id": "x" * n} for n in range(1, 80)]
    assert dumps(rows("a.json", json.dumps(many))) == many
    monkeypatch.setattr(read, "MAX_FILE", 5)
    assert "larger than the limit" in rows("a.json", GOOD)[0].error
    monkeypatch.setattr(source, "MAX_FILE", 20)
    assert "longer than the limit" in list(read_text(GOOD * 9))[-1].error


@pytest.mark.parametrize("name", ["lines.jsonl", "list.yaml", "plain.csv"])
def test_rows_are_streamed(rows, tmp_path, name):
    (tmp_path / name).write_text(LAYOUTS[name] * 2000, encoding="utf-8")
    assert next(read_cases(name)).progress < 0.01


def test_map_renames_and_ignores_other_keys(rows):
    row = {"problem": "Q", "m": {"text": "R"}, "label": 1, "answer": "gold", "evidence": "E", "n": 7}
    options = ("question=problem,reasoning=m.text", "answer=", "id=n")
    wanted = {"id": "7", "question": "Q", "evidence": "E", "reasoning": "R"}
    assert dumps(rows("a.jsonl", json.dumps(row), *options)) == [wanted]
    table = "N,Problem,Model Text,Notes,Evidence\n7,Q,R,x,E\n"
    assert dumps(rows("a.csv", table, "question=problem", "reasoning=model_text", "id=n")) == [wanted]
    assert rows("a.json", '{"answer": "R"}', "reasoning=answer")[0].case.answer is None


def test_map_loses_nothing_to_a_typing_slip(rows):
    text = '{"problem": "Q", "premisses": ["p"]}'
    assert "no `problm`" in rows("a.json", text, "question=problm")[0].error
    assert "looks like `premises`" in rows("a.json", text, "question=problem")[0].error
    assert rows("a.json", text, "question=problem", "premises=")[0].error is None
    for option, cause in [("problem=question", "mean question=problem"), ("id", "FIELD=NAME"), ("id=a,id=b", "twice")]:
        with pytest.raises(InputError, match=cause):
            parse_map([option])


def test_policy(tmp_path):
    path = tmp_path / "policy.yaml"
    for text in ("require_quotes: yes\nas_of: 2026-03-01", "policy: {require_quotes: true, as_of: 2026-03-01}"):
        path.write_text(text)
        assert read_policy(path).dump() == {"require_quotes": True, "as_of": "2026-03-01"}
    for text, cause in [
        ("", "no policy"),
        ("context: a\n---\ncontext: b", "line 3"),
        ("as_off: x", "`as_of`"),
        ("policy:\n  context: a\n  as_off: x", "line 3"),
    ]:
        path.write_text(text)
        with pytest.raises(InputError, match=cause):
            read_policy(path)


def test_records_keep_their_types(tmp_path):
    path, records = tmp_path / "out.txt", [{"id": "a", "n": 1, "t": 0.5}, {"id": "b", "error": "x"}]
    for text in (json.dumps(records, indent=1), "\n".join(map(json.dumps, records))):
        path.write_text(text)
        assert [row.record for row in read_records(path)] == records
    path.write_text('{"status": "a", "status": "b"}\n3\n{"n": ' + "9" * 5000 + '}\n{"id": "c"}\n{"id": "d", "sta')
    assert [row.error is None for row in read_records(path)] == [False, False, False, True, False]
