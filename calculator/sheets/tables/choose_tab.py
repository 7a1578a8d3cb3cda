"""Asks which of several tabs is meant."""

from collections.abc import Sequence

from calculator.i18n.messages import Message
from calculator.sheets.report import Report
from calculator.sheets.tables.tabs import Tab

_TYPED = Message("What was already in the box")


def chosen_tab(tabs: Sequence[Tab], question: Message, report: Report) -> Tab:
    report.tabs = [(tab.offset, tab.name) for tab in tabs]
    # Option 0 is the text above the first tab, whether there is any or not.
    every = list(tabs) if tabs and not tabs[0].name else [Tab(), *tabs]
    options = {str(at): tab.name or _TYPED for at, tab in enumerate(every) if tab.top(1)}
    choice = next(iter(options), "0")
    if len(options) > 1:
        choice = report.ask(topic_of([tab.name for tab in tabs]), 0, question, options) or report.halt()
    return every[int(choice)]


def topic_of(names: Sequence[str]) -> str:
    return f"sheet {['', *filter(None, names)]}"
