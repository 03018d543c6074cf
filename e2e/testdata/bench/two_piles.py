"""Counts the lost starts of "+1 or x2, two piles", as a class would write it."""
import sys
from functools import lru_cache

TARGET = int(sys.argv[1])


@lru_cache(maxsize=None)
def wins(a, b):
    if a + b >= TARGET:
        return False
    moves = (a + 1, b), (a, b + 1), (a * 2, b), (a, b * 2)
    return any(not wins(*move) for move in moves)


# Large piles first, so that the recursion stays within Python's limit.
starts = ((a, b) for a in range(TARGET - 1, 0, -1) for b in range(TARGET - a - 1, 0, -1))
print(sum(not wins(a, b) for a, b in starts))
