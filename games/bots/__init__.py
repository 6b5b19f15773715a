"""From what one seat has seen to an ask. Plain Python: no Django, clock or I/O."""
