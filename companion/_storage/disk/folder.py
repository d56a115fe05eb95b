"""Where the platform keeps an app's data."""

import os
from pathlib import Path

from platformdirs import user_data_path


def default_folder() -> Path:
    if packaged := os.environ.get("FLET_APP_STORAGE_DATA"):
        return Path(packaged)
    return user_data_path("kingsburg-companion", appauthor=False)


def data_folder(chosen: Path | None) -> Path:
    return (chosen or default_folder()).expanduser().absolute()
