"""NPC minds, odds and advice. All of it works from a fight as one side sees it."""
