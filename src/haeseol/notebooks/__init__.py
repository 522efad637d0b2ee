"""Running a notebook, and making of it a page and a file to download."""
