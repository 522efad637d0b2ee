"""Running programs in the reader's browser."""
