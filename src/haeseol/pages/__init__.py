"""Markdown: the rules for a page, and the extensions that render it."""
