"""Builds the app as a static site that works offline. Start reading at `build.py`.

In the browser, the scripts in `web/` load Python and call `companion/_offline.py`.
"""

from companion._site.build import SiteApp, build_site, whole_app
from companion._site.release import CannotBuild
