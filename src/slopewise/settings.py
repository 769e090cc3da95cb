"""The plugin's options in mkdocs.yml, which the command line reads too."""

from mkdocs.config import base, config_options

from slopewise.runner import SECONDS


class Settings(base.Config):
    timeout = config_options.Type((int, float), default=SECONDS)
    matplotlib = config_options.Type(dict, default={})
