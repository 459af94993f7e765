"""Templates, styles and browser scripts."""
