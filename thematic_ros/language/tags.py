"""The classes of word that every language's tagger gives."""

NOUN, ADJECTIVE, VERB, ING, PAST, STATIVE = "NOUN", "ADJ", "VERB", "ING", "PAST", "STATIVE"
NUMBER, UNIT, DIRECTION, VAGUE, ADDRESSEE = "NUM", "UNIT", "DIR", "VAGUE", "NAME"
DETERMINER, PERSON, ANAPHOR, BE, AUXILIARY, WH = "DET", "PERSON", "IT", "BE", "AUX", "WH"
PREPOSITION, PARTICLE, CONJUNCTION, ADVERB, FILLER = "PREP", "PART", "CONJ", "ADV", "FILLER"
STOP = "STOP"  # punctuation
GLYPH = "GLYPH"  # one character of a script that is written without spaces
