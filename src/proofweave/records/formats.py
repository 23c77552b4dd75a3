"""The names of the record formats."""

FORMAT = "proofweave/2"
FIRST_FORMAT = "proofweave/1"
