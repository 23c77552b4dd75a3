"""One checker for each form of certificate. docs/format.md specifies them."""
