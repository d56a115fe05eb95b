"""Checks a screen for names, contrast by day and by night, and a keyboard only for text."""

import re
from dataclasses import fields
from functools import cache

import flet as ft
from flet.controls.base_control import BaseControl

# How the label of each field that takes words begins.
TEXT_FIELDS = (
    "Player ",
    "Name",
    "Search",
    "Ask",
    "Find a player",
    "Note",
    "Record",
    "Governor's",
    "Destiny",
    "What the",
)
# The rims of the main button and of a player who is not asked. Any other thick rim means "open" or "chosen".
_PLAIN_RIMS = ("#6b171d", ft.Colors.SURFACE_CONTAINER)
# A picture is taken to have an outline in the colour of text, and a light fill. One of them must stand out.
_PICTURE = (ft.Colors.ON_SURFACE, "#fdf3dc")
_CHILDREN = ("_b", "views", "controls", "content")
_RESPONSES = ("on_click", "on_long_press", "on_change", "on_change_end", "action")


def violations(app):
    """What the screen gets wrong, each as a sentence."""
    found, schemes = set(), {"light": _colours(app.page.theme), "dark": _colours(app.page.dark_theme)}
    for control, above in _tree(app.page, ()):
        found.update(_nameless(app, control, above), _keyboard(control))
        for what, colours, least in _inks(control, above):
            layers = _layers((*above, control))
            for mode, scheme in schemes.items():
                if (ratio := max(_contrast(scheme, colour, layers) for colour in colours)) < least:
                    found.add(f"{what} in {colours} on {layers[-2:]} has a contrast of {ratio:.1f} ({mode})")
    return found


def _colours(theme):
    """Each role with its colour, in a form that can be a key of the cache."""
    roles = (field.name for field in fields(theme.color_scheme) if not field.name.startswith("_"))
    return frozenset((role, getattr(theme.color_scheme, role)) for role in roles)


def _tree(control, above):
    yield control, above
    for field in _CHILDREN:
        value = getattr(control, field, None)
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, BaseControl):
                yield from _tree(child, (*above, control, *_beside(control, child)))


def _beside(control, child):
    """The ground of a card whose layers lie side by side: the first of them, if that is only a colour."""
    first = control.controls[0] if isinstance(control, ft.Stack) and control.controls else child
    # It may lie in its label, or in a rim that is drawn as a larger ground.
    match getattr(first, "content", None) or first:
        case ft.Container(content=None, bgcolor=str()) as ground if child is not first:
            return (ground,)
    return ()


def _responds(control):
    return any(getattr(control, field, None) for field in _RESPONSES)


def _nameless(app, control, above):
    around = [one for one in above if isinstance(one, ft.Semantics)]
    # Beneath a sheet, or a short cut inside something that is read out as a whole.
    if any(one.exclude_semantics for one in around):
        return
    if _responds(control):
        inside = (one.label for one in app.controls(control) if isinstance(one, ft.Semantics | ft.TextField))
        if not any(re.search(r"\w", name or "") for name in (*inside, *(one.label for one in around))):
            yield f"A {type(control).__name__} with {app.words(control)} has no name"
    if isinstance(control, ft.Image) and not (control.exclude_from_semantics or control.semantics_label):
        yield "A picture has no name"


def _keyboard(control):
    if isinstance(control, ft.TextField) and not str(control.label).startswith(TEXT_FIELDS):
        yield f"The keyboard opens for {control.label}"


def _inks(control, above):
    """What is drawn, in which colour, and the contrast that WCAG AA asks of it."""
    key = next((one for one in reversed(above) if getattr(one, "ink", False)), None)
    if key and not _responds(key):
        return  # out of use, which is exempt
    if isinstance(control, ft.Text) and control.value:
        bold = bool(control.font_family)  # the one font that is asked for by name
        yield "Text", [control.color], 3 if control.size >= (18.67 if bold else 24) else 4.5
    elif isinstance(control, ft.Icon):
        yield "An icon", [control.color], 3
    elif isinstance(control, ft.Image) and _opacity(control) < 1:
        yield "A faded picture", _PICTURE, 3
    elif isinstance(control, ft.TextField):
        yield "A field's rim", [control.border.side.color], 3
        yield "A field's label", [ft.Colors.ON_SURFACE_VARIANT], 4.5
    elif (border := getattr(control, "border", None)) and (side := border.left) and side.width > 1:
        yield from [] if side.color in _PLAIN_RIMS else [("A rim", [side.color], 3)]


def _opacity(control):
    tint = int(control.color[1:3], 16) / 255 if isinstance(control, ft.Image) and control.color else 1
    return getattr(control, "opacity", 1) * tint


def _layers(controls):
    """From the back to the front: each one's opacity, and the colours that it may put behind the rest."""
    layers = []
    for one in controls:
        gradient, fill = getattr(one, "gradient", None), getattr(one, "bgcolor", None)
        fills, opacity = (
            tuple(gradient.colors if gradient else [fill] * bool(fill)),
            _opacity(one),
        )
        if fills or opacity != 1:
            layers.append((opacity, fills))
    return tuple(layers)


@cache
def _contrast(scheme, colour, layers):
    def seen(behind, layers, ink, stop):
        if not layers:
            return _painted(scheme, ink, behind) if ink else behind
        (opacity, fills), *nearer = layers
        ground = _painted(scheme, fills[stop], behind) if fills else behind
        return _mixed(seen(ground, nearer, ink, stop), behind, opacity)

    paper = _painted(scheme, ft.Colors.SURFACE, (0, 0, 0))
    ratios = []
    for stop in (0, -1):
        dark, light = sorted(_luminance(seen(paper, layers, ink, stop)) for ink in (colour, None))
        ratios.append((light + 0.05) / (dark + 0.05))
    return min(ratios)


def _painted(scheme, colour, behind):
    if not colour.startswith("#"):
        colour = dict(scheme)[ft.Colors(colour).name.lower()]
    alpha, *channels = bytes.fromhex(colour[1:].rjust(8, "f"))
    return _mixed([channel / 255 for channel in channels], behind, alpha / 255)


def _mixed(front, behind, share):
    return [one * share + other * (1 - share) for one, other in zip(front, behind, strict=True)]


def _luminance(channels):
    linear = (one / 12.92 if one <= 0.04045 else ((one + 0.055) / 1.055) ** 2.4 for one in channels)
    return sum(weight * one for weight, one in zip((0.2126, 0.7152, 0.0722), linear, strict=True))
