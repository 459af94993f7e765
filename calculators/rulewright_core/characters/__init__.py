"""Characters: their files, the changes that the rules allow, their odds, and plans for them."""
