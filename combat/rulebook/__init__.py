"""Our weapons, styles, conditions, items, stances and hazards, and the rulebook's loader."""
