"""The `haeseol` command."""
