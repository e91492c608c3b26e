# Verbs that change nothing physical.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
classes:
  think:
    like: [act]
    roles: [patient]
    physical: no
    verbs: [admire, think, like, love, hate, want, wish, know, believe, remember, forget, imagine, consider,
      decide, plan, hope, need, say, tell, ask, talk, speak, adore, enjoy, prefer, dislike, despise, loathe,
      appreciate, respect, envy, fear, dread, doubt, trust, suspect, assume, suppose, guess, expect, intend,
      mean, understand, realize, realise, recognize, recall, recollect, learn, memorize, ponder, wonder,
      contemplate, reflect, muse, meditate, daydream, concentrate, focus, worry, care, mind, miss, regret,
      pity, cherish, value, desire, crave, long, yearn, fancy, favor, choose, judge, evaluate, assess,
      estimate, calculate, compute, compare, analyze, reason, conclude, deduce, infer, predict, anticipate,
      foresee, figure out, find out, think about, think of, think over, ignore, overlook, neglect, disregard,
      forgive, blame, resent, tolerate, agree, disagree, approve, disapprove, hesitate, resolve, solve,
      determine, identify, interpret, misunderstand, mistake, confuse, visualize, picture, brainstorm, design,
      schedule, research, review, practice, rehearse, try, attempt, pretend, dare, refuse, decline, reject,
      deny, admit, confess, give up, look forward to, believe in, care about, worry about, rely on, depend on,
      celebrate, mourn, worship, pray, honor, marvel, relax, wait, wait for, await, stay, remain, linger, win,
      succeed, fail, manage, finish, complete, begin, continue, end, quit, do, work, play, help, assist, save,
      protect, guard, defend, supervise, babysit, attend, participate, compete, vote, volunteer, hire, shop,
      hang around, change, test, set about, cancel, postpone, delay, book, reserve, bet, risk, allow, let,
      permit, forbid, prevent, cause, obey, cheat, trick, fool, surprise, amaze, amuse, annoy, bother, scare,
      frighten, startle, please, impress, interest, inspire, comfort, calm, calm down, embarrass, disappoint,
      satisfy, entertain, distract, excite, offend, marry, divorce, retire, graduate, register, enroll,
      sign up, subscribe, qualify, afford, invest, search, look up, look after, take care of, deal with,
      get ready, correct, grade, prove, shrug off, turn out, process, work on]
  seek:
    like: [act]
    roles: [patient]
    physical: no
    requires: [typically patient visibility hidden]
    verbs: [look for, search for, seek, hunt for, rummage for]
  perceive:
    like: [handle]
    physical: no
    requires: [typically patient visibility visible]
    verbs: [see, look, look at, watch, notice, observe, examine, inspect, stare, stare at, gaze, glance,
      glimpse, view, spot, peek, peer, smell, sniff, feel, hear, listen, listen to, check, check on, study,
      count, measure, weigh, behold, witness, regard, survey, eye, ogle, glare, squint, peep, spy, spy on,
      look through, look over, look into, look in, look inside, look under, look out, look around, glance at,
      gaze at, peek at, watch over, monitor, overhear, eavesdrop, sense, perceive, detect, scrutinize,
      investigate, verify, appraise, admire (thing), time, scroll, scroll through]
  read:
    like: [handle]
    physical: no
    requires: [patient integrity intact, typically patient openness open, patient visibility visible 0.7]
    verbs: [read, reread, proofread, browse, peruse, read aloud, read through, read over,
      skim (reading matter), scan (reading matter), study (reading matter), proof, read (abstraction)]
  attend to device:
    like: [operate]
    physical: no
    requires: [patient running on]
    verbs: [watch (device), listen to (device), hear (device), look at (television)]
  speak:
    like: [act]
    roles: [patient]
    physical: no
    verbs: [answer, reply, respond, explain, describe, discuss, mention, state, declare, announce, report,
      inform, notify, warn, remind, advise, suggest, recommend, propose, promise, swear, vow, argue, debate,
      complain, criticize, praise, compliment, congratulate, thank, apologize, greet, welcome, introduce,
      invite, request, demand, beg, plead, command, instruct, teach, lecture, preach, persuade, convince,
      encourage, urge, insist, threaten, insult, mock, tease, scold, accuse, question, interview, consult,
      negotiate, chat, gossip, whisper, murmur, mutter, mumble, shout, yell, scream, exclaim, sing, chant,
      recite, narrate, quote, pronounce, spell, translate, summarize, define, name, list, repeat, confirm,
      boast, brag, joke, laugh, giggle, chuckle, smile, grin, frown, sigh, groan, moan, whistle, cheer,
      applaud, bark, meow, growl, purr, roar, howl, chirp, signal, gesture, beckon, salute, wave at, point at,
      talk to, talk about, speak to, ask for, communicate, contact, comment, acknowledge, express, flirt,
      edit, revise, publish, advertise, perform, act, talk on, rumble]
  telephone:
    like: [act]
    roles: [patient]
    physical: no
    requires: [instrument function working, instrument power powered]
    verbs: [call, phone, telephone, text, email, message, call back, tweet, google]
  hold true:
    roles: [agent, patient]
    physical: no
    verbs: [own, possess, have, belong, belong to, contain, include, consist of, comprise, lack, owe, cost,
      seem, resemble, look like, sound, exist, live, reside, inhabit, last, matter, concern, involve, require,
      deserve, suit, match, equal, differ, represent, symbolize, indicate, imply, depend, happen, occur, tend,
      dream, dream of, dream about, breathe, survive, suffer, ache, itch, stink, glow, gleam, glitter,
      sparkle, twinkle, echo, border, overhang, starve, become (abstraction | person), function]
  play with:
    like: [handle]
    physical: no
    requires: [patient function working, typically patient integrity intact]
    verbs: [play with, play (instrument | toy), practice (instrument), fiddle with, toy with]
