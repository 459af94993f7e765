# An example of house rules. They are Rulewright's own invention, and no part of Steel Age.
extends: steel-age
title: Steel Age, Fast Track
summary: An example of house rules for a short campaign. We made them up, and they are no part of Steel Age.

change:
  points_per_milestone: 3
  Milestones per arc: 4
  ranks:
    rows:
      Master: {Cost: 5}
  table:Challenge Marks:
    rows:
      Severe: 11

add:
  glossary:
    Short campaign: A campaign of one or two arcs, which these house rules are meant for.
