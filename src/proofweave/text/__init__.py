"""The one reader of text: tokens, sentences, lists and tables, numbers and units."""
