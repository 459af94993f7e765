"""What differs between two games: their rules, and what the rules work out to."""
