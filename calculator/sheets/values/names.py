"""Players' names: how they are shown, and when two are the same."""

import re
import unicodedata

from calculator.i18n.messages import InputError, Message, quoted
from calculator.sheets.limits import MAX_NAME_LENGTH

BYE = "bye"

_NOBODY = frozenset(
    (
        *("bye", "byes", "notpaired", "unpaired", "noopponent", "nobody", "none", "halfpointbye", "fullpointbye"),
        *("spielfrei", "freilos", "nichtausgelost", "nichtgepaart"),
        *("exempt", "exempte", "nonapparie", "nonappariee"),
        *("descansa", "descanso", "libre", "noemparejado", "noemparejada", "sinemparejar", "exento"),
    )
)
_SUMS = frozenset(
    ("grand total", *"total totals subtotal sum average summe gesamt durchschnitt moyenne promedio".split())
)
# What stands between two sides in one cell.
VERSUS = re.compile(r" (?:[-‐‑‒–—―−－]|vs?\.?|versus|gegen|contre|contra) ", re.IGNORECASE)
_BETWEEN_MEMBERS = re.compile(r"\s*[,;&/+|]\s*| (?:and|und|et|y) ")
_LIST = re.compile(r"[\[({](.*)[\])}]")
_LIST_QUOTES = re.compile(r"""(?:^|(?<=[,|;]))\s*['"]|['"]\s*(?=$|[,|;])""")
_MAX_LIST_LENGTH = 10_000
_ERROR = re.compile(
    r"#[A-ZÄÖÜ¡¿/0]{3,12}[!?]|#N/?[ADV]|Err:\d{3}|NaN|NULL|null|undefined|N/A|n/a"
    r"|(?:Loading|Wird geladen|Chargement|Cargando)[ \w]*(?:\.\.\.|…)"
)
_NO_NAME = re.compile(r"[?\-–— ]+")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\ufeff\ufffe\uffff]+")
_INVISIBLE = re.compile(r"[\u00ad\u200c-\u200f\u202a-\u202e\u2060-\u2069\ufe0f]")
_SAME_MARKS = str.maketrans("’‘`“”‐‑–—", "'''\"\"----")
_SPACE_BY_A_MARK = re.compile(r" (?:(?=[,.&-])|(?<=[,.&-] ))")
_ACCENTS = re.compile(r"[\u0300-\u036f'’]")
# Unicode gives these no plain letter to fall back to.
_STROKED = str.maketrans("øłđı", "oldi")
_PUNCTUATION = re.compile(r"[\s!-/:-@\[-`{-~\u00a0-\u00bf\u2000-\u206f\u3000-\u3003]+")


def shown(text: str) -> str:
    """Returns a name with its spacing and accents in one form."""
    name = unicodedata.normalize("NFC", _squeezed(text))
    if not _INVISIBLE.sub("", name).strip():
        raise InputError(Message("A name is missing"))
    if len(name) > MAX_NAME_LENGTH:
        message = Message(
            "The name {name} is longer than {most} characters", name=quoted(name), most=MAX_NAME_LENGTH
        )
        raise InputError(message)
    return name


def key(name: str) -> str:
    """Returns a key that is equal for names that differ only in case, spacing or Unicode form. Accents count."""
    name = _squeezed(name)
    if not name.isascii():
        name = _plain_forms(_INVISIBLE.sub("", name)).translate(_SAME_MARKS)
    return _SPACE_BY_A_MARK.sub("", " ".join(name.casefold().split()))


def words(text: str) -> list[str]:
    """Returns a text's words, in lower case and without accents or punctuation."""
    text = text.casefold()
    if not text.isascii():
        text = unicodedata.normalize("NFD", _plain_forms(text).casefold()).translate(_STROKED)
    return _PUNCTUATION.sub(" ", _ACCENTS.sub("", text)).split()


def letters_and_digits(text: str) -> str:
    return "".join(words(text))


def is_nobody(text: str) -> bool:
    """Returns whether this stands where an opponent would, to say that there was none."""
    return len(text) < 30 and (bool(_NO_NAME.fullmatch(text)) or letters_and_digits(text) in _NOBODY)


def members(cell: str) -> list[str]:
    """Returns each name that a cell may hold, in lower case, for comparing it with other cells."""
    parts = _BETWEEN_MEMBERS.split(unbracketed(cell[:_MAX_LIST_LENGTH]).casefold())
    return [name for name in parts if name and not _NO_NAME.fullmatch(name)]


def unbracketed(cell: str) -> str:
    """Returns the inside of a list that a program wrote, such as [Ann|Bob] or ('Ann', 'Bob')."""
    found = _LIST.fullmatch(cell)
    return _LIST_QUOTES.sub("", found[1]).strip(", ") if found else cell


def is_a_sum(text: str) -> bool:
    """Returns whether this heads a row of totals."""
    return text.rstrip(": ").casefold() in _SUMS


def is_an_error(text: str) -> bool:
    """Returns whether this is what a spreadsheet shows for a broken formula, or a program for a missing value."""
    return bool(_ERROR.fullmatch(text))


def _squeezed(text: str) -> str:
    # Cut well past the limit, since normalising a long run of accents takes quadratic time.
    return " ".join(_CONTROLS.sub("", text).split())[: 4 * MAX_NAME_LENGTH]


def _plain_forms(text: str) -> str:
    """Returns full-width letters and ligatures as plain ones, unless that makes the text many times as long."""
    # Taking text apart is quick, but putting a long one together again is not.
    spelt_out = len(unicodedata.normalize("NFKD", text)) > 2 * len(unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC" if spelt_out else "NFKC", text)
