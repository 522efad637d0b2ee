"""The Markdown extensions, and the facts that they leave in the HTML as they parse."""
