"""Running programs, comparing their output and finding counterexamples."""
