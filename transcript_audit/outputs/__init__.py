"""What a command can print, and what its real output means."""
