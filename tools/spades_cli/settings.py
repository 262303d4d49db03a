"""Reads the settings for a command that runs services or opens their databases."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spades_runtime.settings import Settings


def settings_and_logs(**flags: object) -> "Settings":
    from spades_runtime.logs import configure_logs, log
    from spades_runtime.settings import load_settings, unknown_variables

    settings = load_settings(**flags)
    configure_logs(settings)
    for name in unknown_variables():
        log.warning("no_such_setting", variable=name)
    return settings
