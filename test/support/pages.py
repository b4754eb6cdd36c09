"""The code blocks and commands of the manual's pages."""

import re
import shlex
from pathlib import Path

ROOT = Path(__file__).parents[2]
COMMAND = re.compile(r"^(?:\$ )?(?:\.venv/bin/)?thematic (.*)$", re.MULTILINE)
SAVED_FILE = re.compile(r"as `([^`]*)`:\n\n```\w+\n(.*?)```", re.DOTALL)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def commands(page, language):
    text = "".join(blocks(page, language)).replace("\\\n", " ")
    lines = [re.split(r" [|>&]", line)[0] for line in COMMAND.findall(text)]
    return [shlex.split(line, comments=True) for line in lines]
