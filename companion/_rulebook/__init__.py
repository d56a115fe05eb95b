"""The rules reference and its search.

Start reading at `book.py`. A `Rulebook` has an `Article` for each rule and card, which `compiling.py` makes
from the cards and `notes/`. For a question it asks `search/` for the best lines, and `cases/` for the
engine's verdict.
"""

from companion._rulebook.article import Article, Chapter, phase_address
from companion._rulebook.book import NOTHING_FITS, Rulebook, prepare_search
from companion._rulebook.hits import Hit
