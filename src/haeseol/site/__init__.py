"""The published site, whatever builds it: catalog, path, search, feed and theme."""
