"""The browser tests in Debian's Firefox: `scripts/test -m firefox`."""
