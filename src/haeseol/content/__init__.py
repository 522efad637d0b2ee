"""What a site holds: page kinds, front matter, problems, sources and interfaces."""
