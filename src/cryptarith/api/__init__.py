"""The public calls, one for each command, and the objects that they return."""
