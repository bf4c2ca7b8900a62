"""Reads the AT-SPI tree as JSON, or does an action in it: orca_tree.py [NAME ACTION].

This runs under the system's Python, which has the AT-SPI bindings.
"""

import json
import sys

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi  # noqa: E402


def children(node):
    found = map(node.get_child_at_index, range(node.get_child_count()))
    return [child for child in found if child]


def walk(nodes):
    for node in nodes:
        yield node
        yield from walk(children(node))


def actions(node):
    count = node.get_n_actions() if "Action" in node.get_interfaces() else 0
    return [Atspi.Action.get_action_name(node, index) for index in range(count)]


def describe(node):
    has_bounds = "Component" in node.get_interfaces()
    box = node.get_extents(Atspi.CoordType.SCREEN) if has_bounds else None
    return {
        "role": node.get_role_name(),
        "name": node.get_name(),
        "description": node.get_description(),
        "states": [state.value_nick for state in node.get_state_set().get_states()],
        "actions": actions(node),
        "extents": box and [box.x, box.y, box.width, box.height],
        "children": [describe(child) for child in children(node)],
    }


def act(programs, name, action):
    for node in walk(programs):
        in_menu = node.get_role() == Atspi.Role.MENU_ITEM
        if not in_menu and node.get_name().startswith(name) and action in actions(node):
            node.do_action(actions(node).index(action))
            return
    sys.exit(f"nothing whose name starts with {name!r} has the action {action!r}")


if __name__ == "__main__":
    programs = [app for app in children(Atspi.get_desktop(0)) if app.get_name() != "orca"]
    if sys.argv[1:]:
        act(programs, *sys.argv[1:])
    else:
        print(json.dumps([describe(program) for program in programs]))
