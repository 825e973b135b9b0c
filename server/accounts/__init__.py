"""Names, passwords, logging in, and browsers that stay signed in."""
