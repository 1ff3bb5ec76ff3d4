"""The stop hook and the second-model review."""
