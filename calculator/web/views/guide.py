"""The guide."""

from flask import render_template

from calculator.presenters import guide as presenter
from calculator.web.state.request import read_inputs


def guide() -> str:
    read_inputs()
    return render_template("guide.html", guide=presenter.guide())
