"""What gets an author started: a new site, completion in an editor, and the format's reference."""
