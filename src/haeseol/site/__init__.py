"""The MkDocs plugin. No other package imports MkDocs or knows Material's markup."""
