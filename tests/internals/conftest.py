from tests.ui.mending.conftest import table

__all__ = ["table"]
