"""What a GM prepares: scenes, NPCs and pictures. It lives in a save, and travels as one file."""
