"""Sound to text: audio input, voice activity detection and Whisper. Needs the `asr` extra."""

DEFAULT_MODEL = "openai/whisper-base"
RATE = 16_000  # samples a second, everywhere in this package
DEFAULT_THRESHOLD = 0.25  # by judgement: the chance of speech at which a turn starts
DEFAULT_SILENCE = 0.9  # and the seconds that end it; people pause for less within an order
SHORTEST_WINDOW, WHOLE_WINDOW = 6, 30  # seconds that Whisper encodes
CATALOGUE_TOKENS = 160  # the prompt's budget, where it has a catalogue's orders to show
