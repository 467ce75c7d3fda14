"""How cards, moves and views show themselves as text and SVG. Everything here is private."""
