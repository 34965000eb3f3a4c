"""Story cards for a GM who wants an idea. Nothing here draws, so a phone can offer them too."""
