"""Size limits, well above real use, past which a card is refused at once."""

MAX_BYTES = 16_000_000
MAX_NESTING = 16
MAX_FEATURES = 5_000
MAX_BINS_PER_FEATURE = 2_000
MAX_BINS = 100_000
MAX_VALUES = 200_000
MAX_SPELLINGS = 200
MAX_REASONS = 100
# Totals under this have 15 digits at most, so every target holds them exactly, even as a float64.
MAX_UNITS = 10**15
