"""The lab's pages: exact odds, and house rules compared over simulated games."""
