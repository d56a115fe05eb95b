"""Check and mend."""
