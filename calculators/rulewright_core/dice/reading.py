"""Says in plain words how an expression was read, since dice tools disagree on several forms."""

from .notation import FATE_FACES, Condition, Expression, Group, Node, Number, Operation, Pool, Tally

_CONDITIONS = {
    ">=": "{} or more",
    "<=": "{} or less",
    ">": "more than {}",
    "<": "less than {}",
    "=": "{}",
    "!=": "anything but {}",
}
_COMPARISONS = {
    ">=": "at least",
    "<=": "at most",
    ">": "more than",
    "<": "less than",
    "=": "exactly",
    "!=": "anything but",
}
_OPERATIONS = {"+": "add {}", "-": "subtract {}", "*": "multiply by {}", "/": "divide by {}, rounding down"}
_KEEPS = {
    "kh": "keep the highest",
    "kl": "keep the lowest",
    "dh": "drop the highest",
    "dl": "drop the lowest",
}


def describe(expression: Expression) -> str:
    """One to three sentences, such as "Roll 2d20, keep the highest. Succeed if the total is at least 11." """
    steps = _steps(expression.left.root)
    sentences = [f"{steps[0].upper()}{steps[1:]}."]
    root = expression.root
    if isinstance(root, Operation) and expression.is_comparison:
        counted = isinstance(root.left, Pool | Group) and root.left.tally.successes
        compared = "number of successes" if counted else "total"
        sentences.append(f"Succeed if the {compared} is {_COMPARISONS[root.sign]} {_operand(root.right)}.")
        sentences += _other_reading(root)
    return " ".join(sentences)


def _other_reading(comparison: Operation) -> list[str]:
    """How to write what another tool would take this comparison to mean, where that is a likely wish."""
    pool = comparison.left
    while isinstance(pool, Operation):
        pool = pool.right
    target = comparison.right
    while isinstance(target, Operation):
        target = target.left
    if not isinstance(pool, Pool) or not isinstance(target, Number) or target.value not in pool.faces:
        return []
    condition = Condition(comparison.sign, target.value)
    if str(pool).endswith("!"):
        return [f"(To explode on {_faces(condition)} instead, write {pool}({condition}).)"]
    if pool.count > 1 and pool.tally == Tally() and pool.faces != FATE_FACES:
        return [f"(To count the dice that show {_faces(condition)} instead, write {pool}cs{condition}.)"]
    return []


def _steps(node: Node) -> str:
    match node:
        case Number():
            return f"take {node}"
        case Pool():
            return ", ".join([f"roll {_dice(node)}", *_die_steps(node), *_tally_steps(node.tally)])
        case Group():
            *others, last = map(_operand, node.members)
            listed = f"{', '.join(others)} and {last}" if others else last
            tally = _tally_steps(node.tally) or (["add them up"] if others else [])
            return ", ".join([f"take {listed}", *tally])
        case Operation(left=Number(value=-1), sign="*"):
            return f"{_steps(node.right)}, then change the sign"
        case Operation():
            return f"{_steps(node.left)}, then {_OPERATIONS[node.sign].format(_operand(node.right))}"


def _operand(node: Node) -> str:
    if isinstance(node, Number):
        return str(node)
    if isinstance(node, Pool) and node == Pool(node.count, node.faces):
        return _dice(node)
    return f"({_steps(node)})"


def _dice(pool: Pool) -> str:
    if pool.faces == FATE_FACES:
        return f"{pool.count} Fate {'die' if pool.count == 1 else 'dice'} (-1, 0 or +1)"
    return f"{pool.count}{pool.sides}"


def _die_steps(pool: Pool) -> list[str]:
    steps = []
    if pool.reroll:
        often = "once (the new face stands)" if pool.reroll_once else "until it does not"
        steps.append(f"reroll any die that shows {_faces(pool.reroll)} {often}")
    if pool.explode:
        then = "roll it again and add that to the same die" if pool.compound else "roll a separate extra die"
        steps.append(f"whenever a die shows {_faces(pool.explode)} {then}")
    if pool.floor is not None:
        steps.append(f"count any die below {pool.floor} as {pool.floor}")
    if pool.cap is not None:
        steps.append(f"count any die above {pool.cap} as {pool.cap}")
    return steps


def _tally_steps(tally: Tally) -> list[str]:
    steps = [_KEEPS[keep.kind] + ("" if keep.how_many == 1 else f" {keep.how_many}") for keep in tally.keeps]
    if tally.successes:
        steps.append(f"count one success for each result of {_faces(tally.successes)}")
    return steps


def _faces(condition: Condition) -> str:
    return _CONDITIONS[condition.sign].format(condition.number)
