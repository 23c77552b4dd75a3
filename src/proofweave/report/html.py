"""Records as one self-contained page."""

import base64
import gzip
import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from proofweave.explain.printing import in_decimals
from proofweave.report import kripke, passages, wording
from proofweave.report.entry import Entry, Replay
from proofweave.report.graph import Graph
from proofweave.report.layout import lay_out
from proofweave.report.notes import syntax_slip
from proofweave.report.salvage import visible

# A batch is stored in compressed chunks, and the browser unpacks only the one that holds the record on view.
_CHUNK_CHARACTERS = 1_000_000


@cache
def _asset(name: str) -> str:
    return (files(__package__) / "page" / name).read_text(encoding="utf-8")


def template_environment(package: str, folder: str) -> Environment:
    """The templates in a package's folder. They escape every value, and an unknown name is an error."""
    templates = Environment(
        loader=PackageLoader(package, folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=lambda value: "" if value is None else value,
    )
    templates.filters["visible"] = visible
    return templates


@cache
def _templates() -> Environment:
    templates = template_environment(__package__, "page")
    templates.globals["words"] = wording
    templates.globals["draw_worlds"] = kripke.draw
    templates.filters["shortened"] = wording.shortened
    templates.filters["in_decimals"] = in_decimals
    return templates


def script_source() -> str:
    """The `script-src` value that admits the page's one script."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(_asset('report.js').encode()).digest()).decode()}'"


def content_security_policy() -> str:
    """The policy that the page sets for itself."""
    return (
        f"default-src 'none'; script-src {script_source()}; style-src 'unsafe-inline'; img-src data:; "
        "base-uri 'none'; form-action 'none'"
    )


def _article(entry: Entry) -> str:
    record, graph = entry.record, Graph(entry)
    template = _templates().get_template("record.html")
    return template.render(
        entry=entry,
        record=record,
        graph=graph,
        account=entry.account,
        slip=syntax_slip(record, entry.case),
        layout=None if entry.is_prose else lay_out(graph),
        sources=passages.sources(entry, graph),
        reasoning=passages.reasoning(entry, graph),
    )


def _packed(value: object) -> str:
    """A value as JSON, gzipped and in Base64, for the page's script to unpack."""
    return base64.b64encode(gzip.compress(json.dumps(value, ensure_ascii=False).encode(), 6, mtime=0)).decode()


def render_html(records: Iterable[Mapping[str, Any]], *, replay: Replay | None = None) -> str:
    """A whole HTML document for `records`, which are read once and may be partial or hostile.

    With `replay`, each verdict is rechecked and the page says whether it stands. Without, it says "Not rechecked".

    The page asks for nothing from the network, and carries its own Content-Security-Policy. A policy that is sent
    with it, or that it inherits in an `<iframe srcdoc>`, must allow `script_source()` in `script-src`,
    `style-src 'unsafe-inline'` and, for the tab's icon, `img-src data:`. `sandbox="allow-scripts"` is enough for a
    frame. One record can be read with no script at all; a batch needs it.
    """
    rows: list[tuple[str, str, str, str, int, int]] = []
    chunks: list[str] = []
    articles: list[str] = []
    size, checks, title = 0, Counter[str](), "No records"
    for record in records:
        if size > _CHUNK_CHARACTERS:
            chunks.append(_packed(articles))
            articles, size = [], 0
        entry = Entry.of(record, replay)
        name = wording.shortened(entry.record.id, 200) or f"row {len(rows) + 1}"
        gist = wording.shortened(entry.gist, 220)
        rows.append((name, entry.group, gist, entry.searchable, len(chunks), len(articles)))
        articles.append(_article(entry))
        size += len(articles[-1])
        title = f"{name}: {entry.look.name}" if len(rows) == 1 else f"{len(rows):,} records"
        if entry.check is not None:
            checks["stand" if entry.check.stands else "fail"] += 1
            if entry.check.stands and entry.check.not_replayed:
                checks["partly"] += 1
    counts, single = Counter(row[1] for row in rows), len(rows) == 1
    template = _templates().get_template("page.html")
    return template.render(
        title=title,
        policy=content_security_policy(),
        style=_asset("report.css"),
        script=_asset("report.js"),
        article=articles[0] if single else None,
        total=len(rows),
        groups=[(group, look, counts[group]) for group, look in wording.GROUPS.items() if counts[group]],
        checks=checks,
        supported=counts["supported"],
        verdicts=sum(counts[status] for status in wording.STATUSES),
        index="" if single else _packed(rows),
        chunks=[] if single else [*chunks, _packed(articles)],
    )
