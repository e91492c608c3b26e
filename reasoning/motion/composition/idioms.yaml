# Idioms, as regular expressions, each with the plain words that replace it. Model-written.
# They apply in order, to whole words, in any letter case. <NAME> stands for one of the parts.

parts:
  BE: (is|are|was|were)
  LIES: (is|are|was|were|stands?|stood|lies?|lay|sits?|sat|parked|located|standing|sitting)
  LAST: (?=\W*$)
  END: (?=\W*$| and| with)
  OWN: (?:his|her|its|their|my|our)
  THING: '((?:the |an? |his |her |its |their |my )?(?:\w+''s )?\w+(?: \w+)??)'
  PATH: (?:up|down|into|out|off|over|through|to|towards?|across|along|past|back)\b
  PLACE: >-
    (?:behind|beside|next|in|inside|into|on|onto|above|below|under|underneath|beneath|over|by|near|at|outside|through|up to|between)\b
  GAP: (?:the |its |his |her |their )?(?:distance|gap) (?:from|to|with|on)

idioms:
  # Emphasis
  - ['(higher|lower|closer|farther|further|faster|slower) and \1', '\1']
  - ["(?<!the )(?<!'s )(?<!his )(?<!her )(?<!its )(?<!turned )(?<!turns )right (?:there |here )?(?=<PLACE>)", '']
  - ['all (?=(?:over|around|along)\b)', '']
  - ['(?<=the )very (?=top|bottom|edge|back|front|end)', '']
  - ['(?:flush|flat|hard|tight) (?=against)', '']
  - ['(?:soaking|dripping|bone|ice|boiling|piping|wide|rock|steaming|freezing|sopping)[ -](?=(?:wet|dry|cold|hot|open|solid)\b)', '']

  # Time
  - ['than (?:it|he|she|they) (?:is|are|was|were) (to|from)', 'than \1']
  - ['than (?:before|(?:it|he|she|they) (?:was|were|had|did|used|started|began)(?: \w+){0,4}|(?:at|in) the (?:start|beginning))<END>', '']
  - ['any (?:more|longer)<END>', anymore]
  - ['all (?:day|night|morning|afternoon|evening)(?: long)?', the whole time]
  - ['(?:used to be|started(?: out| off)?|began) (<PLACE>[^.]*)', 'was \1 at first']
  - ['<BE> still there<LAST>', stayed]
  - ['<BE> left (?=(?:open|closed|shut|on|in|empty|dry|wet|whole|un\w+ed)\b)', 'is ']

  # Denial
  - ['neither (?:the|an?) (.{0,60}?)nor', 'no \1and']
  - ['neither ((?-i:[A-Z])\w+ .{0,60}?)nor', 'no \1and']
  - ['<BE> ([^.]{1,60}?)(?:,|,? but|,? and) not (?=<PLACE>)', '\1 \2 and \1 not ']
  - ['<BE> not (<PLACE>[^.]{1,60}?),? but (?=<PLACE>)', '\1 not \2 but \1 ']
  - ['not a single|not one', 'no']
  - ['no[ -]one', nobody]
  - ['(?:absent|missing) (?:in|from|at)', not in]
  - ["(?:there(?: is| was| are|'s) no(?: more)?|none of|^no) <THING>(?:(?: is| was| are)? (?:left|remaining)| remains?)<LAST>", '\1 is gone']
  - ['nothing (?:is left|was left|remains|remained) of <THING><LAST>', '\1 is gone']
  - ["(?:there(?: is| was|'s) nothing|nothing (?:is|was|remains))(?: left)? (?:in|inside) ([^.,]{1,40})", '\1 is empty']
  - ['(?:has|holds|contains) nothing(?: in it| inside)?<LAST>', is empty]

  # Reference
  - ['away from (?:each other|one another)', apart]
  - ['each other|one another', themselves]
  - ['(the \w+ (\w+) .{1,60} the (?!other)\w+) one<LAST>', '\1 \2']

  # Order among several things
  - ['<BE> the (high|low|tall|short|bigg|small|larg|heavi|light|fast|slow)est(?: \w+)?(?: of .+?)?<END>', '\1 \2er than the others']
  - ['<BE> (?:the )?(?:(left|right)most(?: \w+)?|on the far (left|right))<END>', '\1 \2\3 of the others']
  - ['<BE> (?:at the top|on top|the topmost(?: \w+)?)<END>', '\1 higher than the others']
  - ['<BE> (?:at|on) the bottom<END>', '\1 lower than the others']
  - ['<BE> in (?:the middle|between)<END>', '\1 between the others']

  # Distance
  - ["<LIES> (?:only |just )?a (?:stone's throw|short (?:distance|way|walk))(?: away)? from", '\1 close to']
  - ['<LIES> (?:\w+ ){0,3}?(?:steps|inches|paces|centimet\w+|doors(?: down| up)?)(?: away)? from', '\1 close to']
  - ['<LIES> (?:(?:a long way|(?:\w+ ){0,3}?(?:miles?|kilomet\w+|km))(?: away)? from|far off)', '\1 far from']
  - ['<LIES> ((?:\w+ ){0,3}?(?:feet|met(?:re|er)s?|yards))(?: away)? from', '\1 \2 apart from']
  - ['(?:kept|keeps?) <OWN> distance from', did not approach]
  - ['(?:put|opened) (?:some |more )?distance between \w+self and', got farther from]
  - ['(?:increas|widen|open|lengthen)\w* <GAP>', got farther from]
  - ['(?:decreas|reduc|clos|narrow|shorten|cut|shr[aiu]nk)\w* <GAP>', got closer to]

  # Place
  - ["^you(?:'ll| will| can) find (.{1,40}?) (?=<PLACE>)", '\1 is ']
  - ['can be (?:found|seen)', is]
  - ['on the (?:far|other|opposite) side of', beyond]
  - ['at ((?:the |its |his |her )?\w+)''s (?:feet|side)', 'next to \1']
  - ['(?:on|to|at) ((?:the )?\w+(?: \w+)?)''s (left|right)(?: side)?<END>', 'to the \2 of \1']
  - ['(?:on|to|at) (?:its|their) (left|right)(?: side)?<END>', 'to the \1 of it']
  - ['((?:left|right) of (the \w+),? and the \w+)(?: is)? (?:to|on) the (left|right)<LAST>', '\1 is to the \3 of \2']
  - ['<BE> on the (left|right)<END>', '\1 to the \2 of the midline']
  - ['^(.{1,80}? and .{1,80}?) (?:are|were) (?:now )?on (?:opposite|either|each|both|different) sides? of ([^.]+)', '\2 is between \1']
  - ['<BE> (?:draped|spread|slung) (?:over|across)', '\1 on']
  - ['(?:has|have|had) ((?:<OWN>|an?|the) (?:\w+ )?\w+) on<LAST>', 'wears \1']
  - ['(has|have|had) (an? (?:\w+ )?(?:hole|crack|tear|rip|stain|dent|scratch)) (?:in|on) it<LAST>', '\1 \2']
  - ['^([^.,]{1,40}?) (?:has|have|had) ([^.]{1,40}) (in|inside|on) (?:it|them)<LAST>', '\2 is \3 \1']

  # Holding
  - ['(kept|keeps?) (?:a )?(?:hold|grip) o[fn]', '\1']
  - ['(?:lost|loses) (?:<OWN> )?(?:hold|grip) o[fn]', let go of]
  - ['(?:left|leaves) (?=(?:the \w+''s|\w+''s|his|her) (?:hands?|grasp|grip)\b)', 'went out of ']

  # Motion
  - ['(?:made|makes|make) <OWN> way', went]
  - ['(?<=ed) <OWN> way(?= <PATH>)', '']
  - ['on <OWN> way(?= <PATH>)', going]
  - ['(chang\w+|shift\w*) <OWN> (position|location|place|direction)', '\1 \2']
  - ['(?:began|started|made) (?:<OWN>|a|the) descent', descended]
  - ['(?:began|started|made) (?:<OWN>|an?|the) (?:ascent|climb)', ascended]
  - ['(?:came|went) (?=\w{3,}ing <PATH>)', 'was ']
  - ['(?:took|takes) (?:a|one|two|a few|several) steps?', stepped]
  - ['to a (?:standstill|(?:complete|full|dead|sudden) (?:stop|halt))', to a stop]
  - ['(?<!came )(?<!come )(?<!comes )to a (?:stop|halt)', and stopped]
  - ['from one (?:side|end) of ([^.]{1,40}) to the other', 'across \1']
  - ['up behind', up to]
  - ['(?:second|third|\w+th|upper) (?:floor|storey)', top floor]

  # State
  - ['full of', filled with]
  - ['(?:covered|coated|caked|smeared) in', covered with]
  - ['(is|are|was|were|been) cut into (?:\w+ )?slices', '\1 sliced']
  - ['in(?:to)? (?:half|two)<END>|in more than one piece', into pieces]
  - ['(?:fell|falls|fallen|dropped off) (?=(?:asleep|silent|open|shut)\b)', 'became ']
  - ['(?:ran|runs) dry', became empty]
  - ['came to (?:the|a) boil', boiled]
  - ['(?:got|gets|grew|became) longer', lengthened]
  - ['in (?:perfect|good|mint) (?:condition|shape)|as good as new|unharmed|unscathed', intact]
  - ['(?:kept|retained) (?:its|their) (shape|colou?r)', 'did not change \1']
