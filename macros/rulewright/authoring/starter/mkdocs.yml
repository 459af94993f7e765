site_name: My rules

theme:
  name: material

plugins:
  - rulewright          # Turns each folder under rules_src/ into a game's pages.
  - macros:             # Lets your own pages under docs/ show tables, skills and calculators.
      on_error_fail: true
