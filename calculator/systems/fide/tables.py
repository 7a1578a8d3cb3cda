"""FIDE's two conversion tables (Handbook B.02), in whole hundredths."""

from bisect import bisect_left

# fmt: off
# 8.1.2: the largest gap at which the higher-rated player expects 50, 51 … 99 percent.
_MAX_GAP = (
      3,  10,  17,  25,  32,  39,  46,  53,  61,  68,
     76,  83,  91,  98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235,
    245, 256, 267, 278, 290, 302, 315, 328, 344, 357,
    374, 391, 411, 432, 456, 484, 517, 559, 619, 735,
)
# 8.1.1: the rating difference that a score of 50, 51 … 100 percent shows.
_DIFFERENCE = (
      0,   7,  14,  21,  29,  36,  43,  50,  57,  65,
     72,  80,  87,  95, 102, 110, 117, 125, 133, 141,
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
    240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
    800,
)
# fmt: on


def expected_percent(gap: float) -> int:
    """Returns the expected score in percent. `gap` is the opponent's rating minus the player's."""
    edge = bisect_left(_MAX_GAP, abs(gap))
    return 50 - edge if gap > 0 else 50 + edge


def gaps_for(percent: int) -> tuple[int, int | None]:
    """Returns the least and the largest gap that give this expected score. The last row has no largest."""
    edge = abs(percent - 50)
    least = _MAX_GAP[edge - 1] + 1 if edge else 0
    largest = _MAX_GAP[edge] if edge < len(_MAX_GAP) else None
    return least, largest


def difference(percent: int) -> int:
    if percent < 50:
        return -_DIFFERENCE[50 - percent]
    return _DIFFERENCE[percent - 50]
