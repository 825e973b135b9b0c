"""Single rounds written as YAML, resolved with no server: `wulin resolve`."""
