"""From what a player types, picks or clicks to Orders. All of it sees only `seen_by` views."""
