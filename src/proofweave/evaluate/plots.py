"""Pictures of measurements. The file's suffix picks the format, such as .png, .svg or .pdf."""

from collections.abc import Mapping, Sequence
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, Any

from proofweave.errors import InputError, require_extra

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def _figure(width: float, height: float, title: str, data: Mapping[str, Any]) -> "Figure":
    require_extra("eval", "matplotlib")
    from matplotlib.figure import Figure

    if not data:
        raise InputError("there is nothing to plot")
    figure = Figure(figsize=(width, height), layout="constrained")
    figure.suptitle(_literal(title))
    return figure


def _literal(text: str) -> str:
    """`text` with its dollar signs escaped, which Matplotlib would take to enclose mathematics."""
    return text.replace("$", r"\$")


def _save(figure: "Figure", path: Path | str) -> "Figure":
    try:
        figure.savefig(path, dpi=150)
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: cannot save the plot: {error}") from None
    return figure


def plot_confusion(systems: Mapping[str, Mapping[str, Any]], path: Path | str, *, title: str = "") -> "Figure":
    """The `confusion` in each system's metrics. A cell shows its count, and is shaded by its share of the row."""
    across = max(1, min(len(systems), 3))
    down = ceil(len(systems) / across)
    figure = _figure(4.6 * across, 3.4 * down, title, systems)
    for place, (name, metrics) in enumerate(systems.items(), 1):
        axes, matrix = figure.add_subplot(down, across, place), metrics["confusion"]
        counts = [list(row.values()) for row in matrix.values()]
        shares = [[count / (sum(row) or 1) for count in row] for row in counts]
        axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
        for y, row in enumerate(counts):
            for x, count in enumerate(row):
                axes.text(x, y, str(count), ha="center", va="center", color="white" if shares[y][x] > 0.6 else "black")
        axes.set_xticks(range(len(counts[0])), list(next(iter(matrix.values()))), fontsize=9)
        axes.set_yticks(range(len(counts)), list(matrix), fontsize=9)
        axes.set(title=_literal(name), xlabel="system", ylabel="gold")
    return _save(figure, path)


def plot_ablations(
    systems: Mapping[str, Mapping[str, Any]],
    path: Path | str,
    *,
    metrics: Sequence[str] = ("accuracy", "f1", "coverage", "false_accept_rate"),
    title: str = "",
) -> "Figure":
    """A panel for each metric, with a bar for each system. A metric that was not measured says so."""
    figure = _figure(2 + 2.6 * len(metrics), 1.4 + 0.32 * len(systems), title, systems)
    panels = figure.subplots(1, len(metrics), sharey=True, squeeze=False)[0]
    for axes, metric in zip(panels, metrics, strict=True):
        values = [found.get(metric) for found in systems.values()]
        bars = axes.barh([_literal(name) for name in systems], [value or 0 for value in values])
        axes.bar_label(bars, ["not measured" if value is None else f"{value:.3f}" for value in values], padding=3)
        axes.set(title=metric.replace("_", " "), xlim=(0, 1.3), xticks=(0, 0.5, 1))
    panels[0].invert_yaxis()
    return _save(figure, path)


def plot_scaling(
    series: Mapping[str, Mapping[float, float]], path: Path | str, *, x: str, y: str, title: str = ""
) -> "Figure":
    """A line for each series, which maps a size to a cost. `x` and `y` name the axes."""
    figure = _figure(6.4, 4, title, series)
    axes = figure.add_subplot()
    for name, points in series.items():
        axes.plot(sorted(points), [points[size] for size in sorted(points)], marker="o", label=_literal(name))
    axes.set(xlabel=_literal(x), ylabel=_literal(y), ylim=(0, None))
    axes.legend()
    return _save(figure, path)
