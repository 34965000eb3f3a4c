"""The page on which an adventure is read and played."""
