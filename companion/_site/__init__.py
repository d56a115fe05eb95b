"""The app as a static site that works offline. `start.py` and `web/` run in the browser; the rest builds."""
