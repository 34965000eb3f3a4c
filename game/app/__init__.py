"""The running program: the loop, the menu, the library and settings. It wires the rest together."""
