"""The built-in output spaces: one `.lark` and one `.toml` for each."""
