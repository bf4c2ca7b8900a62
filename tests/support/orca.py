"""Press keys in a program and print what a real Orca says and brailles.

    python -m tests.support.orca --keys "Tab Right space ctrl+n" -- python -m canfield_qt

Steps are separated by spaces. Each starts once Orca has gone quiet, and is one of:

    ctrl+n          a key, by its xdotool name
    Right,Right     a quick burst of keys
    wait:2          a pause in seconds
    click:X:Y       a click; double:X:Y is a double click
    press:NAME      the press action of the first object whose name starts so (_ for a space)
"""

import argparse
import signal
import subprocess
import sys
import time

from tests.support.orca_desktop import DesktopError, desktop


def carry_out(screen, step):
    match step.split(":"):
        case ["wait", seconds]:
            heard = screen.recorder.begin(step)
            time.sleep(float(seconds))
            return heard
        case ["click" | "double" as kind, x, y]:
            return screen.click(int(x), int(y), times=1 + (kind == "double"), until=False)
        case ["press", name]:
            return screen.act(name.replace("_", " "), until=False)
    return screen.press(*step.split(","), until=False)


def outline(nodes, depth=0):
    for node in nodes:
        shown = ("description", "actions", "extents")
        details = [f"{name}={value!r}" for name in shown if (value := getattr(node, name))]
        states = f"[{' '.join(node.states)}]"
        yield "  " * depth + " ".join([node.role, repr(node.name), *details, states])
        yield from outline(node.children, depth + 1)


def parse_arguments():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--keys", default="", help="the steps, separated by spaces")
    parser.add_argument("--tree", action="store_true", help="print the final AT-SPI tree")
    parser.add_argument("--screenshot", metavar="FILE", help="save the final screen")
    parser.add_argument("--layout", help="keyboard layout for setxkbmap, such as fr")
    parser.add_argument("--locale", help="locale of Orca and the program, such as de_DE")
    parser.add_argument("--wayland", action="store_true", help="run it in a nested Weston")
    parser.add_argument(
        "--quiet", type=float, default=0.8, metavar="SECONDS", help="silence that ends a step"
    )
    parser.add_argument("command", nargs="+")
    return parser.parse_args()


def main():
    options = parse_arguments()
    for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        with desktop(
            layout=options.layout,
            locale=options.locale,
            wayland=options.wayland,
            quiet=options.quiet,
        ) as screen:
            env = screen.locale_env(options.locale) if options.locale else None
            print(screen.launch(options.command, env=env), flush=True)
            for step in options.keys.split():
                print(carry_out(screen, step), flush=True)
            if options.tree:
                print(*outline(screen.tree()), sep="\n")
            if options.screenshot:
                screen.screenshot(options.screenshot)
            status = screen.program.poll()
    except (DesktopError, subprocess.TimeoutExpired, ValueError) as error:
        print(error, file=sys.stderr)
        return 2
    if status is not None:
        print(f"The program ended with status {status}.")
    return 1 if status else 0


if __name__ == "__main__":
    sys.exit(main())
