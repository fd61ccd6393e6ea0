"""`affordkit doctor`."""

import typer

from affordkit.app.options import JsonOption
from affordkit.app.output import NO_RESULT, print_json, say


def doctor(as_json: JsonOption = False) -> None:
    """Say what is installed, what is stored, and where. Exits with 1 if anything is amiss."""
    from rich.filesize import decimal

    from affordkit.app.render import print_sections
    from affordkit.workflows.doctor import Stored, checkup

    def line(stored: Stored) -> tuple[str, str]:
        return decimal(stored.bytes), stored.path + (f" (format {stored.format})" if stored.format else "")

    found = checkup()
    if as_json:
        print_json(found)
    else:
        say(f"affordkit {found.version} on Python {found.python}")
        extras = [
            (extra.name, f"missing: {extra.install or 'see docs/perception.md'}" if extra.missing else "installed")
            for extra in found.extras
        ]
        print_sections(
            {
                "Extras": extras,
                "Graph": [("store", found.store), *((name, f"{count:,}") for name, count in found.graph.items())],
                "Stored": [*map(line, found.stored)] or [("-", f"nothing yet, in {found.home}")],
                "Cache, which may be deleted": [line(found.cache)],
                "Problems": [("-", problem) for problem in found.problems],
            }
        )
    if found.problems:
        raise typer.Exit(NO_RESULT)


def register(app: typer.Typer) -> None:
    app.command()(doctor)
