"""Reading a site from disk: text, front matter, roles and cases."""
