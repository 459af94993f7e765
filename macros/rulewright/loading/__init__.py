"""From folders of YAML to validated games."""
