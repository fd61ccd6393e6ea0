"""`affordkit mcp`: serve the engine to a language-model planner."""

import typer

from affordkit.api import Engine
from affordkit.app.options import PackOption, RobotOption


def mcp(robot: RobotOption = None, pack: PackOption = None) -> None:
    """Serve MCP tools that plan, check and follow a goal step by step, over standard input and output."""
    from affordkit.app.mcp_server import build_server

    build_server(Engine(robot=robot, packs=pack or ())).run("stdio")


def register(app: typer.Typer) -> None:
    app.command()(mcp)
