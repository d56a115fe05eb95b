"""Parchment by day, walnut by night. Colours are theme roles, so the client switches them by itself."""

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


def _theme(scheme: ft.ColorScheme) -> ft.Theme:
    still = ft.PageTransitionTheme.NONE
    return ft.Theme(
        color_scheme=scheme,
        scaffold_bgcolor=scheme.surface,
        page_transitions=ft.PageTransitionsTheme(still, still, still, still, still),
    )


def light() -> ft.Theme:
    return _theme(
        ft.ColorScheme(
            surface="#f6ecd6",
            surface_container_lowest="#fffaee",
            surface_container="#e6d6b0",
            surface_container_high="#d9c394",
            on_surface="#2f2010",
            on_surface_variant="#5c4728",
            outline="#8a7146",
            outline_variant="#c4ab78",
            primary="#8f1f24",
            on_primary=CREAM,
            secondary="#8a5c06",
            secondary_container="#fde7a6",
            tertiary="#17604a",
            tertiary_container="#cde9d8",
            error="#a3201b",
            error_container="#f9d9cf",
        )
    )


def dark() -> ft.Theme:
    return _theme(
        ft.ColorScheme(
            surface="#261d15",
            surface_container_lowest="#463626",
            surface_container="#2a2017",
            surface_container_high="#17110c",
            on_surface="#f6ead0",
            on_surface_variant="#cdb993",
            outline="#9a845e",
            outline_variant="#58462f",
            primary="#f2c14e",
            on_primary="#2f2010",
            secondary="#e0b040",
            secondary_container="#57431a",
            tertiary="#8fdcb9",
            tertiary_container="#1d4a3b",
            error="#ffab9e",
            error_container="#5a211c",
        )
    )
