"""Free play: a story of your own at a real table, with an oracle and a journal."""
