"""The ground: hexes, terrain, sight lines and routes. It knows of no fighter or order."""
