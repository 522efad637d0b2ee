"""Trials, comparing, shrinking and lessons. It runs no program, and goes to the browser whole."""
