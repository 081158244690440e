# The program writes these values at the top of the joined file, most from the teacher's flags.

# Full marks, and each part's rounded share of them, in hundredths of a point.
OUT_OF: int
WORTH: dict[str, int]
# What the parts are worth beside one another.
WEIGHTS: dict[str, int]
EARNED_WHEN: dict[str, str]
# The rules that cost nothing.
ALLOWED: list[str]
# The source of the driver.
DRIVER: str
