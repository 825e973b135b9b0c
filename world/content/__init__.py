"""Weapons, styles, conditions and items as data, and the rulebook that is made from them."""

from world.content.loading import SHIPPED, load_rulebook, named, operators_content, read_rulebook

__all__ = ["SHIPPED", "load_rulebook", "named", "operators_content", "read_rulebook"]
