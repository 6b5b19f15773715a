"""Thirteen moves with every outcome among them. Seat 0 wins, three books to two."""

from tests.support.people import deck_dealing

DECK = deck_dealing("2C 2D 3C 3D 4C KC KD", "2H 2S 3H 4D 4H 9C 9D", stock="9H QC 3S 9S 4S KH KS")
ASKS = "2K94933K94QKK"
