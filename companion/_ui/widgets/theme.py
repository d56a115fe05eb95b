"""The colours and fonts. Most colours are Material roles, so the client switches light and dark by itself."""

import flet as ft

DISPLAY = "Alegreya"
FONTS = {DISPLAY: "fonts/Alegreya-Bold.ttf"}

PAPER = ft.Colors.SURFACE
CARD = ft.Colors.SURFACE_CONTAINER_LOWEST
DIMMED = ft.Colors.SURFACE_CONTAINER
BOARD = ft.Colors.SURFACE_CONTAINER_HIGH
INK = ft.Colors.ON_SURFACE
FAINT = ft.Colors.ON_SURFACE_VARIANT
LINE = ft.Colors.OUTLINE_VARIANT
ACCENT = ft.Colors.PRIMARY
GOLD = ft.Colors.SECONDARY
GLOW = ft.Colors.SECONDARY_CONTAINER
GOOD = ft.Colors.TERTIARY
GOOD_WASH = ft.Colors.TERTIARY_CONTAINER
BAD = ft.Colors.ERROR
BAD_WASH = ft.Colors.ERROR_CONTAINER

# The same by day and by night.
BANNER = "#6b171d"
BUTTON = "#9a2228"
CREAM = "#fdf3dc"
BRASS = "#f2c14e"
SEAT_COLOURS = {
    "red": "#b62e2c",
    "blue": "#2a62ad",
    "green": "#2b7a3f",
    "yellow": "#e3ae1c",
    "black": "#38383f",
    None: "#69645b",  # the blocking dice
}

# Each role's colour by day and by night.
_ROLES = {
    "surface": ("#f6ecd6", "#261d15"),
    "surface_container_lowest": ("#fffaee", "#463626"),
    "surface_container": ("#e6d6b0", "#2a2017"),
    "surface_container_high": ("#d9c394", "#17110c"),
    "on_surface": ("#2f2010", "#f6ead0"),
    "on_surface_variant": ("#5c4728", "#cdb993"),
    "outline": ("#8a7146", "#9a845e"),
    "outline_variant": ("#c4ab78", "#58462f"),
    "primary": ("#8f1f24", "#f2c14e"),
    "on_primary": (CREAM, "#2f2010"),
    "secondary": ("#8a5c06", "#e0b040"),
    "secondary_container": ("#fde7a6", "#57431a"),
    "tertiary": ("#17604a", "#8fdcb9"),
    "tertiary_container": ("#cde9d8", "#1d4a3b"),
    "error": ("#a3201b", "#ffab9e"),
    "error_container": ("#f9d9cf", "#5a211c"),
}


def ink_on(seat: str | None) -> str:
    """The colour of words on a seat's colour."""
    return "#2f2010" if seat == "yellow" else CREAM


def _theme(scheme: ft.ColorScheme) -> ft.Theme:
    still = ft.PageTransitionTheme.NONE
    return ft.Theme(
        color_scheme=scheme,
        scaffold_bgcolor=scheme.surface,
        page_transitions=ft.PageTransitionsTheme(still, still, still, still, still),
    )


def light() -> ft.Theme:
    return _theme(ft.ColorScheme(**{role: day for role, (day, _night) in _ROLES.items()}))


def dark() -> ft.Theme:
    return _theme(ft.ColorScheme(**{role: night for role, (_day, night) in _ROLES.items()}))
