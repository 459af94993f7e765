"""Characters as element trees."""
