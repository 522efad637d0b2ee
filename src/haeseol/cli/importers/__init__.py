"""Bringing in what was written elsewhere: archives of solved problems, and posts."""
