"""The Mudlet package's Lua, and what builds it into the file that the site serves."""
