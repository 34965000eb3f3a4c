"""Starting phones, showing how to join, letting players in, and hearing their claims."""
