"""The two places where programs run."""
