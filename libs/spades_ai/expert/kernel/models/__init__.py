"""How seats decide in a sampled deal, and how likely their real decisions were."""
