"""The `wills` command."""


def main() -> None:
    from game.cli.app import run

    run()
