"""Narration as typed claims. Knows language, and nothing of evidence."""
