"""The faults that a run can inject: killing and freezing processes, and breaking links."""
