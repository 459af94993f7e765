site_name: Rulewright
site_description: Tabletop rules that you can search, calculate and carry offline.

theme:
  name: material

plugins:
  - rulewright
  - macros:
      on_error_fail: true
      include_dir: tests/sample_games/rules_src # The cookbook shows these files.

markdown_extensions:
  - admonition
  - attr_list
  - pymdownx.superfences
  - toc:
      permalink: true
