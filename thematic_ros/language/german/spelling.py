"""One spelling for words that were typed without "ß" or umlauts."""

import re

# The "ue" of "Feuer", "Quelle", "aktuell" and "zuerst" is no umlaut.
_TYPED_OUT = re.compile(r"(?<!mich)ae|oe|(?<![aeq])(?!(?<=^z)uer|(?<=..[tnsx])uell|(?<=sam)uel$)ue")
_UMLAUTS = {"ae": "ä", "oe": "ö", "ue": "ü"}


def respelled(word: str) -> str:
    """Return "tür" for "tuer", and "strasse" for "straße"."""
    return _TYPED_OUT.sub(lambda pair: _UMLAUTS[pair[0]], word.replace("ß", "ss"))
