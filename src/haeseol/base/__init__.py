"""Faults, text, files and the cache. Nothing here knows what a problem is."""
