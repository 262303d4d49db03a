from importlib.resources import files


def one_hand_economy(file, *replacements):
    """Writes the usual economy, but with quick seats that last one hand."""
    text = (files("spades_wallet") / "economy.toml").read_text()
    for old, new in [("rules = { ", "rules = { hand_limit = 1, "), *replacements]:
        assert old in text
        text = text.replace(old, new)
    file.write_text(text)
    return file
