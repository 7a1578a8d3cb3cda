"""Results as players write them."""

import unicodedata

_SAME_MARKS = str.maketrans("‐‑‒–—―−⁄", "-------/")
_OWN = {
    "win": ("1", "1.0", "1,0", "1.00", "1,00", "w", "win", "won"),
    "draw": ("0.5", "0,5", ".5", ",5", "0.50", "0,50", "1/2", "=", "d", "draw", "drew", "drawn", "jigo"),
    "loss": ("0", "0.0", "0,0", "0.00", "0,00", "l", "loss", "lost"),
}
_OWN_RESULT = {text: result for result, texts in _OWN.items() for text in texts}


def tidy(text: str) -> str:
    """One spelling for every dash, half and letter case."""
    if not text.isascii():
        # NFKC would make digits of superscripts, which are none.
        kept = ("?" if unicodedata.category(mark) == "No" and mark != "½" else mark for mark in text)
        text = unicodedata.normalize("NFKC", "".join(kept).replace("½", " ½")).translate(_SAME_MARKS)
    return text.casefold().strip()


def own_result(text: str) -> str | None:
    """Win, draw or loss, from one player's own score or a word for it."""
    return _OWN_RESULT.get(tidy(text))
