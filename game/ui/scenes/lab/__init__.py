"""The lab: exact odds, and house rules compared over simulated games."""
