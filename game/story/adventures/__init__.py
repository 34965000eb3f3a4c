"""The adventure format: its structs, how a file is read, and the mistakes it can hold."""
