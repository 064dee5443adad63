"""What spells, items and powers do: their amounts, aiming them, and the effects that they leave."""
