"""Which English words an order can do without, and which are other forms of one word."""

MEANINGLESS = frozenset(
    """a an the to of and please uh um you your is it that this in on at for can could""".split()  # noqa: SIM905
)
TWINS = {
    **dict.fromkeys(("ft", "foot"), "feet"),
    **dict.fromkeys(("degree", "\N{DEGREE SIGN}"), "degrees"),
    **{"towards": "toward", "forwards": "forward", "backwards": "backward", "backup": "back up"},
    **{"pic": "picture", "yeah": "yes", "ok": "okay"},
}
