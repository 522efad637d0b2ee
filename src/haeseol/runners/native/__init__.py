"""Running programs on this machine."""
