"""Counts the lost starts of one of the benchmark's games, as a class would write it.

Usage: memoised.py GAME N. The starts are tried in an order that keeps the
recursion within Python's limit.
"""
import sys
from collections import deque
from functools import cache
from itertools import product as grid
from math import isqrt

N = int(sys.argv[2])


def count_lost(wins, starts):
    return sum(not wins(*start) for start in starts)


def triangle():
    return ((a, b) for a in range(N - 1, 0, -1) for b in range(N - a - 1, 0, -1))


def two_piles():
    @cache
    def wins(a, b):
        if a + b >= N:
            return False
        moves = (a + 1, b), (a, b + 1), (a * 2, b), (a, b * 2)
        return any(not wins(*move) for move in moves)

    return count_lost(wins, triangle())


def product():
    @cache
    def wins(a, b):
        if a * b >= N:
            return False
        moves = (a + 1, b), (a, b + 1), (a * 2, b), (a, b * 2)
        return any(not wins(*move) for move in moves)

    return count_lost(wins, ((a, b) for a in range(N - 1, 0, -1) for b in range((N - 1) // a, 0, -1)))


def halving():
    @cache
    def wins(a, b):
        if a + b <= 20:
            return False
        return (a > 0 and not wins(a - 1, b) or b > 0 and not wins(a, b - 1)
                or a > 1 and not wins(a // 2, b) or b > 1 and not wins(a, b // 2))

    return count_lost(wins, (p for p in grid(range(N + 1), repeat=2) if sum(p) > 20))


def no_repeat():
    @cache
    def wins(a, b, last=0):
        if a + b >= N:
            return False
        moves = (a + 1, b, 1), (a, b + 1, 1), (a + 2, b, 2), (a, b + 2, 2), (a * 2, b, 3), (a, b * 2, 3)
        return any(not wins(*move) for move in moves if move[2] != last)

    return count_lost(wins, triangle())


def backward(wins_at_once, parents):
    """Recursion would never end in a game with cycles, so this goes backward from the wins."""
    starts = [(a, b) for a in range(N) for b in range(N - a)]
    open_moves = {(a, b): 4 + (a > 0) + (b > 0) for a, b in starts if not wins_at_once(a, b)}
    queue = deque((p, False) for p in starts if p not in open_moves)
    count = 0
    while queue:
        (a, b), lost = queue.popleft()
        count += lost
        for p in parents(a, b):
            if p in open_moves:
                open_moves[p] -= 1
                if lost or open_moves[p] == 0:
                    del open_moves[p]
                    queue.append((p, not lost))
    return count


def cycles():
    def parents(a, b):
        yield from ((a - 1, b), (a, b - 1), (a + 1, b - 1), (a - 1, b + 1))
        if a % 2 == 0:
            yield a // 2, b
        if b % 2 == 0:
            yield a, b // 2

    return backward(lambda a, b: a + b + max(a, b, 1) >= N, parents)


def draws():
    return backward(lambda a, b: a + b + 2 >= N,
                    lambda a, b: ((a - 1, b), (a, b - 1), (a - 2, b), (a, b - 2), (a + 1, b), (a, b + 1)))


def one_heap(takes, least=0):
    @cache
    def wins(s):
        return any(not wins(s - k) for k in takes(s))

    return sum(not wins(s) for s in range(least, N + 1))


def take_three():
    return one_heap(lambda s: range(1, min(s, 3) + 1))


def squares():
    return one_heap(lambda s: (k * k for k in range(1, isqrt(s) + 1)))


def half():
    return one_heap(lambda s: range(1, s // 2 + 1))


def divisors():
    return one_heap(lambda s: (d for k in range(2, isqrt(s) + 1) if s % k == 0 for d in (k, s // k)), least=1)


def wythoff():
    @cache
    def wins(a, b):
        return (any(not wins(a, b - k) for k in range(1, b + 1))
                or any(not wins(a - k, b) for k in range(1, a + 1))
                or any(not wins(a - k, b - k) for k in range(1, min(a, b) + 1)))

    return count_lost(wins, grid(range(N + 1), repeat=2))


def nim():
    @cache
    def wins(a, b, c):
        return (any(not wins(a, b, c - k) for k in range(1, c + 1))
                or any(not wins(a, b - k, c) for k in range(1, b + 1))
                or any(not wins(a - k, b, c) for k in range(1, a + 1)))

    return count_lost(wins, grid(range(N + 1), repeat=3))


print(globals()[sys.argv[1].replace("-", "_")]())
