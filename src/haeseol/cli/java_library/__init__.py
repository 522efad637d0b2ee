"""The class library of the page's Java, which `haeseol vendor` cuts out of a pinned JDK."""
