"""What the log had shown at each point."""
