"""English word classes, set by judgement. A word that is in none of them is taken for a noun."""

from thematic_ros.language import tags
from thematic_ros.language.words import pairs, words

CLOSED_CLASSES = {
    tags.DETERMINER: words("""
        a an the this that these those my your our their his its some any another each every
        both either neither other such several many much more most few enough all
    """),
    tags.PERSON: words("i you we me us myself yourself ourselves"),
    tags.ANAPHOR: words("it they them he she him her itself themselves"),
    tags.BE: words("is are was were am be been being"),
    tags.AUXILIARY: words("""
        do does did doing have has had having can could will would shall should may might must
        ought let please
    """),
    tags.WH: words("what which where when why how who whom whose whether"),
    tags.PREPOSITION: words("""
        to of at for from with without into onto by about near beside behind between under
        underneath beneath above below across along through toward towards past against among
        beyond within upon via until till during before after like than as per except next
    """),
    tags.PARTICLE: words("up down in out on off over around away inside outside apart aside"),
    tags.CONJUNCTION: words("""
        and or but so then because if unless while although though since once nor plus whereas
    """),
    tags.ADVERB: words("""
        not never now here there just also too very quite rather pretty really still yet already
        again almost only even ever always often soon later first maybe perhaps else anyway
        instead far somewhere anywhere everywhere nowhere somewhat today together twice
        otherwise however sometimes anymore less least longer further farther closer nearer
        halfway ago afterwards meanwhile asap kinda sorta way whatever wherever whenever nearby
    """),
    tags.FILLER: words("""
        ok okay yes yeah yep yup no nope nah roger wilco copy affirmative affirm negative
        alright well oh ah aah uh um er erm hmm hm mm mhm huh hey hi hello bye goodbye thanks
        thank sorry pardon wow whoa oops whoops ooh gee gosh golly god boy sir ha aha gotcha
        understood acknowledged sure good great fine cool nice perfect excellent beautiful
        awesome super fantastic outstanding wonderful correct exactly laughter laughing chuckle
        garble garbled inaudible unintelligible unk shoot darn damn heck yay okey dokey whew
        phew whee ugh ouch oof ow
    """),
    tags.DIRECTION: words("""
        left right forward forwards backward backwards back ahead straight north south east west
        northeast northwest southeast southwest clockwise counterclockwise anticlockwise
        upstairs downstairs uphill downhill sideways front
    """),
    tags.UNIT: words("""
        degree degrees foot feet inch inches metre metres meter meters centimetre centimetres
        centimeter centimeters millimetre millimetres millimeter millimeters kilometre
        kilometres kilometer kilometers yard yards mile miles percent second seconds sec minute
        minutes hour hours year years moment o'clock ft cm km ppm psi volts kilos pounds
    """),
    tags.VAGUE: words("""
        thing things stuff something anything nothing everything someone anyone everyone
        somebody anybody everybody nobody none ones others bit lot lots couple kind sort time
        times half quarter fact course idea rest guy guys mine yours ours theirs side sides
        point problem reason matter type day job
    """),
    tags.ADDRESSEE: words("robot operator commander houston buddy babe folks"),
}

# These report a state of mind or of affairs, and so never name a task.
STATIVES = words("""
    think know want need mean guess hope seem appear believe suppose wonder understand remember
    forget agree see hear feel say tell ask love hate mind care wish bet expect happen become
    belong matter worry thank prefer assume realize realise imagine suggest recommend suspect
""")

VERBS = words("""
    abort accelerate activate add adjust administer advance aim alert align analyse analyze
    anchor announce answer apply approach arrive assemble assess assist attach avoid bandage
    begin bend block blow board bolt boost brace breach break breathe bring brush build burn
    bury calibrate call cancel capture carry catch change charge check choose circle clamp clean
    clear climb close collapse collect come compare complete confirm connect contact contain
    continue cool cordon count cover crawl cross cut deactivate decontaminate decrease deliver
    deploy descend describe detach detect determine dig disable disarm disconnect dock document
    drag drain draw drill drive drop dump dust empty enable engage enter escape escort establish
    estimate evacuate examine execute exit explore extend extinguish extract face fall fasten
    fetch fill film find finish fit fix flag flash flip fly focus fold follow force free get
    give go grab grasp grip guide halt hammer hand hang haul head heal help hit hold hook hover
    identify ignore illuminate increase inflate inform insert inspect install investigate
    isolate join jump keep kick kill knock land launch lay lead leak lean leave lie lift listen
    load locate lock log look loosen lose lower make map mark measure meet mix monitor mount
    move navigate note notify observe open operate pack pan park pass patrol pause photograph
    pick pivot place play plug position pour prepare press probe proceed process protect pry
    pull pump push put raise rake reach read reboot receive recharge reconnect record recover
    reduce refill relay release remain remove repair repeat replace report rescue reset respond
    restart restore resume retract retreat retrieve return reverse roll rotate run sample save
    scan scoop scout seal search secure select send set shake shift shine shore show shut signal
    sit skip slide slip slow snap speak spin split spray stabilise stabilize stand start stay
    steer step stick stop store stow survey swap sweep swing switch take talk tape test throw
    tie tighten tilt touch tow trace track transfer transmit transport trap travel treat triage
    try turn twist unblock undo unload unlock unpack unplug unscrew update upload use veer vent
    ventilate verify wait wake walk warm warn wash watch wipe withdraw work wrap write zoom
""")

ADJECTIVES = words("""
    red orange yellow green blue purple pink brown black white grey gray silver dark bright pale
    big bigger biggest small smaller smallest large larger largest little tiny huge long short
    tall high higher highest low lowest wide narrow thick thin deep shallow heavy loose tight
    flat round steep rough smooth sharp soft hard hot cold wet dry full new old young fresh main
    last previous same different similar whole entire upper inner outer near nearest closest
    farthest furthest middle rear spare extra single double safe unsafe dangerous toxic
    flammable stable unstable ready busy able unable alive dead awake conscious unconscious
    responsive unresponsive critical serious severe minor major bad worse worst better best
    wrong true real easy difficult possible impossible important interesting amazing incredible
    crazy funny strange loud quiet fast quick strong weak early late visible obvious certain
    normal typical usual actual original final current general particular rusty dusty dirty
    muddy smoky slippery rocky coarse wooden damaged injured wounded hurt stuck jammed done gone
    afraid glad happy tired own third fourth fifth sixth available familiar aware
""")

IRREGULAR_PAST = pairs("""
    went=go took=take taken=take got=get gotten=get gave=give given=give came=come made=make
    found=find brought=bring sent=send held=hold kept=keep lost=lose led=lead laid=lay ran=run
    drove=drive driven=drive dug=dig broke=break broken=break fell=fall fallen=fall threw=throw
    thrown=throw caught=catch built=build began=begin begun=begin stood=stand sat=sit
    spoke=speak spoken=speak wrote=write written=write flew=fly flown=fly drew=draw drawn=draw
    chose=choose chosen=choose met=meet slid=slide swept=sweep bent=bend blew=blow blown=blow
    hung=hang shown=show burnt=burn undone=undo thought=think knew=know known=know meant=mean
    saw=see seen=see heard=hear felt=feel said=say told=tell forgot=forget forgotten=forget
""")

IRREGULAR_PLURALS = pairs("""
    men=man women=woman children=child people=person shelves=shelf knives=knife halves=half
    leaves=leaf mice=mouse teeth=tooth buses=bus gases=gas
""")

# Recognisers that give no punctuation may give no apostrophes either.
CONTRACTIONS = {
    short: tuple(full.split("+"))
    for short, full in pairs("""
        can't=can+not cant=can+not cannot=can+not won't=will+not wont=will+not ain't=is+not
        dont=do+not doesnt=does+not didnt=did+not isnt=is+not arent=are+not wasnt=was+not
        havent=have+not hasnt=has+not couldnt=could+not wouldnt=would+not shouldnt=should+not
        let's=let+us lets=let+us im=i+am ive=i+have youre=you+are youve=you+have
        youll=you+will youd=you+would weve=we+have theyre=they+are thats=that+is whats=what+is
        wheres=where+is hows=how+is theres=there+is heres=here+is hes=he+is shes=she+is
        gonna=going+to wanna=want+to gotta=got+to ok=okay lemme=let+me backup=back+up
    """).items()
}
CLITICS = pairs("s=is re=are m=am ve=have ll=will d=would")

NUMBERS = {
    word: value
    for values, names in (
        (range(10), "zero one two three four five six seven eight nine"),
        (range(10, 16), "ten eleven twelve thirteen fourteen fifteen"),
        (range(16, 21), "sixteen seventeen eighteen nineteen twenty"),
        (range(30, 101, 10), "thirty forty fifty sixty seventy eighty ninety hundred"),
        ((9, 1000), "niner thousand"),
    )
    for value, word in zip(values, names.split(), strict=True)
}
ORDINAL_OF = {word: f"{word.replace('ty', 'tie')}th" for word in NUMBERS} | pairs(
    "one=first two=second three=third five=fifth eight=eighth nine=ninth twelve=twelfth"
)
NEGATIONS = words("not no never none nothing nobody nowhere neither nor without negative nope")

# Each unit's canonical name, its plural, then what else stands for it after a number.
UNITS = {
    forms[0]: forms[1:]
    for forms in (
        unit.split("/")
        for unit in """
        metre/metres/meter/meters/m centimetre/centimetres/centimeter/centimeters/cm
        millimetre/millimetres/millimeter/millimeters/mm
        kilometre/kilometres/kilometer/kilometers/km foot/feet/ft inch/inches yard/yards/yd/yds
        mile/miles degree/degrees/deg/° percent/percent/% second/seconds/sec/secs
        minute/minutes/min/mins hour/hours/hr/hrs kilogram/kilograms/kilo/kilos/kg
        pound/pounds/lb/lbs litre/litres/liter/liters volt/volts ppm/ppm psi/psi
        """.split()  # noqa: SIM905
    )
}
COMPASS = pairs("n=north s=south e=east w=west ne=northeast nw=northwest se=southeast sw=southwest")
ALPHABET = pairs("""
    a=alpha b=bravo c=charlie d=delta e=echo f=foxtrot g=golf h=hotel i=india j=juliet k=kilo
    l=lima m=mike n=november o=oscar p=papa q=quebec r=romeo s=sierra t=tango u=uniform v=victor
    w=whiskey x=xray y=yankee z=zulu
""")
SPELLINGS = pairs("""
    alfa=alpha juliett=juliet juliette=juliet whisky=whiskey ok=okay forwards=forward
    backwards=backward towards=toward anticlockwise=counterclockwise gray=grey center=centre
    meter=metre meters=metres
""")
# Written as one word, or as two.
COMPOUNDS = {
    tuple(parts.split("+")): whole
    for parts, whole in pairs("""
        north+east=northeast north+west=northwest south+east=southeast south+west=southwest
        per+cent=percent x+ray=xray fox+trot=foxtrot counter+clockwise=counterclockwise
        anti+clockwise=counterclockwise
    """).items()
}
