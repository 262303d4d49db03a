"""Learns the expert's weights by self-play and by watching other bots. It needs the lab extra."""
