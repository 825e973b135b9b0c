"""`wulin zone test`: builders' scripts, played on a scratch game."""
