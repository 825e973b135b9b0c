"""Everything about a fight: rules, menu, minds, views and the live fight."""
