"""The rules reference and its search.

The reference has an article for each rule and card. `compiling.py` makes them from the cards and `notes/`,
and `book.py` is what the screen and the command line use. It asks `search/` for the best line, and
`cases/` for the engine's verdict.
"""

from companion._rulebook.article import Article, Chapter, address_of
from companion._rulebook.book import NOTHING_FITS, Rulebook
from companion._rulebook.hits import Hit
