"""Learns the expert's weights by self-play, from nothing but the rules."""
