"""What turns the site into files."""
