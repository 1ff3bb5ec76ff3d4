"""Claims and evidence in, verdicts out. Knows no natural language."""
