"""The `wills` command of the standalone game."""

import multiprocessing

if __name__ == "__main__":
    multiprocessing.freeze_support()  # or the lab's process would be read as a command
    from game.cli import main

    main()
