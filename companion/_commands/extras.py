"""Packages that only some commands need."""

from importlib.util import find_spec

from companion._i18n import _


def require(module: str, extra: str, package: str) -> None:
    """Flet would otherwise run pip by itself."""
    if find_spec(module) is None:
        message = _(
            'This needs the "{extra}" extra, kingsburg-companion[{extra}]. '
            "Add it with:\n  pip install {package}",
            extra=extra,
            package=package,
        )
        raise SystemExit(message)
