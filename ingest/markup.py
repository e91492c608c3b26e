"""Text without the markup that a task's template or a web page left in it."""

import re

_MARKUP = re.compile(r"</?[a-zA-Z][^<>]{0,200}>|\*\*|`")
_MAY_BE_MARKUP = re.compile(r"[<&*`\x1b]")


def plain_text(text: str) -> str:
    if text.isascii() and not _MAY_BE_MARKUP.search(text):
        return text
    from ftfy import fix_text  # slow to import

    return " ".join(fix_text(_MARKUP.sub(" ", text)).split())
