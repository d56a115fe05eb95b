"""The battle calculator and the odds."""
