"""Records: their model, and how they are written, checked and migrated. docs/format.md specifies them."""
