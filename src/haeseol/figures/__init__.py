"""Tracing a solution and drawing what it did."""
