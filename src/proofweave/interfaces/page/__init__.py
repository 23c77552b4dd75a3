"""The page that `serve` shows: drafts, their checks, and results with each sentence marked."""
