"""python3 webkit_window.py PROFILE DOWNLOADS: a window for WebKitWebDriver, run by the system's Python.

WebKitGTK's own MiniBrowser forgets all that it has stored when it is driven.
"""

import sys

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import GLib, Gtk, WebKit2  # noqa: E402

profile, downloads = sys.argv[1:]


def save(download, name):
    download.set_destination(GLib.filename_to_uri(f"{downloads}/{name}"))
    return True


def be_driven(_context, session):
    about = WebKit2.ApplicationInfo.new()
    about.set_name("Phone")
    session.set_application_info(about)
    session.connect("create-web-view", lambda _session: view)


stores = WebKit2.WebsiteDataManager(base_data_directory=profile, base_cache_directory=f"{profile}/cache")
context = WebKit2.WebContext.new_with_website_data_manager(stores)
context.set_automation_allowed(True)
context.connect("automation-started", be_driven)
context.connect("download-started", lambda _context, download: download.connect("decide-destination", save))
view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
view.get_settings().set_enable_write_console_messages_to_stdout(True)
view.connect("close", Gtk.main_quit)
window = Gtk.Window(default_width=390, default_height=844, child=view)
window.show_all()
Gtk.main()
