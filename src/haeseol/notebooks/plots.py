"""matplotlib in a notebook's kernel, if it is installed."""

import importlib.util
import logging
import warnings


def load_fonts() -> None:
    if importlib.util.find_spec("matplotlib"):
        importlib.import_module("matplotlib.font_manager")


def suit_web_page() -> None:
    if not importlib.util.find_spec("matplotlib"):
        return
    import matplotlib
    from matplotlib_inline.backend_inline import set_matplotlib_formats

    # Text stays text, so the reader's fonts draw the Hangul that matplotlib's own lack.
    warnings.filterwarnings("ignore", message="Glyph .* missing")
    logging.getLogger("matplotlib").setLevel(logging.ERROR)
    matplotlib.rcParams.update(
        {
            "svg.fonttype": "none",
            "svg.hashsalt": "haeseol",
            "figure.figsize": (4.4, 3.2),
            "font.size": 11,
            "axes.spines.top": False,
            "axes.spines.right": False,
        }
    )
    metadata = {"Date": None, "Creator": None, "Format": None, "Type": None}
    set_matplotlib_formats("svg", metadata=metadata, pad_inches=0.15)  # type: ignore[no-untyped-call]
