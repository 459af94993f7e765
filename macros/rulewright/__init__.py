"""The generator: loads games from YAML and turns them into a site."""
