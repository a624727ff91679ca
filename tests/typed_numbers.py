"""Numbers as people type them, for both the notebook's practice and the site's."""

# What was typed, whether the question asks for per cent, and the number or part of the reply.
TYPED = [
    (" -2.5 ", False, -2.5),
    ("− 2,5", False, -2.5),
    ("+.5", False, 0.5),
    ("7.", False, 7),
    ("1.579", False, 1.579),
    ("0,579", False, 0.579),
    ("1579,125", False, 1579.125),
    ("1,579.5", False, 1579.5),
    ("1.579,5", False, 1579.5),
    ("1,234,567", False, 1234567),
    ("1\u202f579", False, 1579),
    ("１２．５", False, 12.5),
    ("1e-3", False, 0.001),
    ("3/4", False, 0.75),
    ("-3 / 4", False, -0.75),
    ("12%", False, 0.12),
    ("12,5 %", True, 12.5),
    ("12", True, 12),
    ("1,579", False, "Do you mean 1579 or 1.579?"),
    ("-12,000", False, "Do you mean -12000 or -12.000?"),
    *[
        (text, False, "Type one number")
        for text in ["", "12 kg", "1/0", "1/2/3", "1 1/2", "2²", "1,2,3", "nan", "1e999", "<b>1"]
    ],
]
