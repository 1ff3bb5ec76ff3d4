"""Follow a string through a session: where it appears, and in whose voice."""
