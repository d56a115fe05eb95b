"""Answers that need no game in progress: placements, battles, odds and the final score."""
