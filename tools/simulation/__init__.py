"""Many fights, for balance: what `wulin simulate` does."""
