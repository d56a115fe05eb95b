"""What one game adds up to."""
