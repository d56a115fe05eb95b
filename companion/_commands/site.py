"""`kingsburg site`: builds the app as a static site."""

from argparse import Namespace
from importlib.metadata import PackageNotFoundError

from companion._commands.console import require
from companion._i18n import _


def run(args: Namespace) -> None:
    require("flet_web", extra="web", package="flet-web==1.0.5")
    require("packaging", extra="web", package="packaging")

    from companion._site import CannotBuild, build_site, whole_app

    folder = args.folder.expanduser()
    try:
        built = build_site(folder, whole_app())
    except CannotBuild as refusal:
        raise SystemExit(str(refusal)) from None
    except PackageNotFoundError as error:
        raise SystemExit(_("The site needs the package {name}. Install it first.", name=error.name)) from None
    except OSError as error:
        message = _("Cannot build the site in {folder}: {cause}.", folder=folder, cause=error.strerror)
        raise SystemExit(message) from None
    size = round(built.size / 1e6)
    print(_("Version {version} is in {folder} ({size} MB).", version=built.version, folder=folder, size=size))
    print(_("Put that folder on any static host with HTTPS, and open its address on the phone."))
    if built.slow_because:
        print(_("{cause}, so each phone compiles the app at its first start.", cause=built.slow_because))
