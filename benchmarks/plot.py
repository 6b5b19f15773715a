"""The race, drawn."""

from collections.abc import Mapping
from pathlib import Path

from benchmarks.driver import Run

_PANELS = {
    "moves_a_second": ("Moves a second\nmore is better", "{:,.0f}"),
    "p99": ("p99 latency, ms\nless is better", "{:,.0f}"),
    "cpu": ("CPU ms a move, with the database\nless is better", "{:.2f}"),
}
_COLOURS = {"this API": "#1f6fb2", "boardgame.io": "#d9822b"}


def draw(results: Mapping[str, Run], path: Path) -> None:
    import matplotlib  # slow to load, and most runs draw nothing
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 1.1 + 0.4 * len(results)), layout="constrained")
    colours = [_COLOURS.get(title.split(",")[0], "#9aa0a6") for title in results]
    panels = figure.subplots(ncols=len(_PANELS), sharey=True)
    for panel, (measure, (title, label)) in zip(panels, _PANELS.items(), strict=True):
        bars = panel.barh(list(results), [getattr(run, measure) for run in results.values()], color=colours)
        panel.bar_label(bars, fmt=label, padding=3)
        panel.set_title(title, loc="left", fontsize=10)
        panel.margins(x=0.2)
        panel.set_xticks([])
        panel.tick_params(length=0)
        panel.spines[["top", "right", "bottom"]].set_visible(False)
    panels[0].invert_yaxis()
    # With no date and no random ids, the file changes only when the figures do.
    with matplotlib.rc_context({"svg.hashsalt": "gofish"}):
        figure.savefig(path, metadata={"Date": None})
