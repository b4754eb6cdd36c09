# The parameters, at their defaults. docs/interfaces.md describes each.
# The wildcard keys apply under any namespace.

# For every node that has the parameter.
/**:
  ros__parameters:
    mission: ""  # a file, or tunnel
    robot_speakers: [robot]
    input_reliability: reliable  # or best_effort
    quiet_seconds: 10.0

    # The clarifier predicts too, so these belong here and not under the predictor.
    model: default  # a file, default or thesis
    history: 0  # utterances in the window; 0: the model's own
    pause_seconds: 5.0
    understanding: ""  # a folder from `thematic train understanding`
    language_model: ""  # from `thematic train language-model`; empty: the shipped one
    adapt: model  # always, never, or as the model says
    max_candidates: 20
    # max_phrases: 50  # left unset, it is 200 when the launch file starts a primer

    # A recogniser's text topics, each `topic=speaker`. See docs/recognisers.md.
    # string_topics: [/result=operator, say=robot]
    # whisper_topics: [/whisper/transcription=operator]
    # candidates_topics: [/speech_to_text=operator]
    # live_speech_topics: [/humans/voices/anonymous_speaker/speech]
    # tracked_voices_topic: /humans/voices/tracked

# Add /**/theme_primer in the same way.
/**/theme_clarifier:
  ros__parameters:
    repair: true  # false: ask about misheard words, and change none unasked
    settings: ""  # a file like config/clarifier.yaml
    synthesiser: ""  # sound_play, audio_common, say_skill or tts_engine; or `kind=action`
    voice: ""  # empty: the synthesiser's own, for the mission's language where it can be told

/**/theme_predictor:
  ros__parameters:
    state_file: ""  # a snapshot to resume from after a crash
