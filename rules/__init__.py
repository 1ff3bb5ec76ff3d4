"""The rule catalogue and the phrase packs."""
