"""Asks which of several tabs is meant."""

from collections.abc import Sequence

from calculator.i18n.messages import Message
from calculator.sheets.files.tabs import Tab
from calculator.sheets.report import Report

_TYPED = Message("What was already in the box")


def chosen_tab(tabs: Sequence[Tab], question: Message, report: Report, always: bool = False) -> Tab:
    """Returns the tab that the user chose. A live sheet takes the longest, unless it must `always` be chosen."""
    report.tabs = [(tab.offset, tab.name) for tab in tabs]
    # Option 0 is the text above the first tab, whether there is any or not.
    every = list(tabs) if tabs and not tabs[0].name else [Tab(), *tabs]
    options = {str(at): tab.name or _TYPED for at, tab in enumerate(every) if tab.top(1)}
    choice = next(iter(options), "0")
    topic = f"sheet {[tab.name for tab in every]}"
    if len(options) > 1:
        longest = "" if always else str(every.index(max(every, key=len)))
        choice = report.ask(topic, 0, question, options, usual=longest) or report.halt()
    return every[int(choice)]
