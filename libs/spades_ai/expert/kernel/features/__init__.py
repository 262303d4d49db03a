"""The networks' inputs: only what the seat to act could know at a real table.

Each feature is a cell in a small grid, and selects a row of a network's weights. The weights are
learned for exactly these grids, so any change here means training again.
"""
