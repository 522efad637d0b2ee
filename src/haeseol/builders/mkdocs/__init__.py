"""The plugin, incremental builds and the preview. Nothing else imports MkDocs."""
