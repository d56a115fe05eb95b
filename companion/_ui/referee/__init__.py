"""Settling a dispute: the rules, what may be placed, and battles."""
