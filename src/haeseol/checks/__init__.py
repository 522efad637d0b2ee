"""What is verified about a page. pytest, `haeseol check` and the build all come here."""
