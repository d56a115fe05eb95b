"""Benchmarks, and what makes assets. None of it ships."""
