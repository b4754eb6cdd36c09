# Stock wordings of each act in English, set by judgement. They are features of the learned
# classifier. The corpora label completions, problems and holds only in one robot's templates, so
# for those acts a cue also counts by itself. Each is a regular expression that matches whole words.
# Line breaks are ignored.

# Each stands for its <name> below.
parts:
  aux: (?:is|are|was|were|am|do|does|did|have|has|can|could|will|would|shall|should|may)
  subject: (?:i|you|we|it|they|he|she|that|this|there)

# These are matched against the words.
in_words:
  trouble: |-
    (?:can|could) not|unable|not able|stuck|jammed|blocked|blocking|failed|failure|obstruct\w+
    |not (?:working|responding|possible|moving|opening)|no (?:way|signal|power)
    |(?:will|does|did) not (?:open|close|move|turn|start|work|budge|fit)|malfunction\w*
    |too (?:narrow|heavy|hot|dark|steep|high|tight|deep|small)|overheat\w+|out of reach
    |battery (?:is )?(?:\w+ )?(?:low|dead|flat)|low battery|(?:i|we) (?:have )?lost
    |(?:a|having) (?:problem|trouble|fault)
  wait: |-
    stand by|standby$|hold on|hang on|hold (?:it$|position|there|up$)|bear with
    |(?<!to )(?<!will )wait(?! for)|(?:one|just a|me a) (?:moment|second|sec|minute)
  negated: not|never|still|almost done|nearly|when|once|until|if
  request: |-
    (?:can|could|would|will) you|(?:need|want|like) you to|let us|please
    |(?:you|we) (?:should|must|need to|might|can go)|i (?:would like|want|need)
  done: (?<!well )done|finished|completed?|arrived|accomplished
  say again: '^(?:\w+ )?(?:say (?:that )?again|come again|pardon)(?: \w+)?$'
  receipt: roger|copy|understood|wilco|acknowledged|got it|will do|gotcha|thank|thanks
  polar: ^(?:\w+ )?(?:yes|yeah|yep|no|nope|negative|affirmative|affirm|sure)
  tag: (?:huh|right|correct|or not|or what|yet|<aux> (?:not )?<subject>)$
  sure tag: "(?:huh|<aux> not <subject>(?: think)?|(?:is|are|do|did) (?:it|you|they|there))$"
  wh late: (?:what|where|why)$|(?:at|of|in|to) (?:what|which|how many)
  asks_you: you (?:want|ready|got|think|mean|see|need|say|read|copy|sure)
  praise: well done|(?:good|nice|great) (?:work|job)|thanks|thank you
  suggests: why do not (?:you|we|i)|(?:how|what) about(?! that$)

# These are matched against the same, with its class in place of each word but the function words.
in_shape:
  inverted: (?<!it )(?<!that )(?<!there )(?<!this )(?<!NOUN )<aux> (?:not )?<subject>
  wh inverted: (?:what|which|where|when|why|how|who) (?:\w+ ){0,2}?<aux>
  finished: |-
    (?:i|we) (?:have )?(?:just |already |now )?PAST|^PAST$|i am (?:now|at|out|inside|outside)
    |(?:NOUN|NUM|it) (?:(?:is|'s|are|has|have) )?(?:been |now |all )*(?:PAST|on$|off$)
  elided: |-
    ^(?:(?:FILLER|NAME|NOUN|and) )*
    (?:you (?:still |just )?(?:ING|ADJ|PAST|there|going)|(?:want|need) (?:to|me|some|a|any)
    |see (?:that|it|this|those)|any|ready$)
  opens inverted: |-
    ^(?:(?:FILLER|NAME|NOUN|NUM|and|so|but) )*?(?<!NOUN )(?:is|are|was|were|did|does)
    |<aux> (?:not )?(?:you|we|i) (?:\w+ )?(?:VERB|ING|PAST|ADJ|see|want|think|have|need)
  embedded wh: (?:what|where|when|how|why) (?:\w+ )??(?:i|you|we|it|they) (?:<aux>|VERB|PAST)
  under way: ^(?:FILLER )*ING|i am ING|will|going to|on my way
  statement: is|'s|are|was|were|am|has|have|i|he|she|they|STATIVE|^that
