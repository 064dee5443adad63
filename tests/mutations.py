"""Seeded damage to files and to JSON values."""

import copy

ODD = [
    None,
    True,
    -1,
    0,
    1,
    2**63,
    10**30,
    -(10**30),
    1.5,
    float("nan"),
    "",
    " ",
    "x" * 600,
    "\0",
    "\ud800",
    "<b>",
    [],
    {},
    [[]],
    {"a": 1},
    "5",
    "undo",
]


def places(value, path=()):
    yield path
    for key, item in (
        value.items() if isinstance(value, dict) else enumerate(value[:4]) if isinstance(value, list) else ()
    ):
        yield from places(item, (*path, key))


def mutate_value(random, value):
    value = holder = copy.deepcopy(value)
    *path, last = random.choice(list(places(value))[1:])
    for key in path:
        holder = holder[key]
    kind = random.random()
    if kind < 0.15:
        del holder[last]
    elif kind < 0.25 and isinstance(holder, dict):
        holder[last + "x"] = holder.pop(last)
    else:
        holder[last] = random.choice(ODD)
    return value


def mutate_bytes(random, data):
    data = bytearray(data)
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(data) or 1)
        data[at : at + random.choice([0, 1, 1, 9, 10**6])] = random.choice(
            [b"", b'"', b",", b"\n", b"{", b"\xff", b"\0", random.randbytes(3)]
        )
    return bytes(data)
