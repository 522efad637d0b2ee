"""`python file.py`, imitated inside a process that is already running."""
