"""What a viewer is told and asked, in plain data. It draws nothing."""
