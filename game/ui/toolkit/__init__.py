"""One layer over pygame and pygame_gui: canvas, text, controls, input, sound and dice. No table."""
