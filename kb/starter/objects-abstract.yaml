# Things that physical verbs apply to only figuratively.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  abstraction:
    kinds: [idea, thought, plan, promise, rule, law, habit, silence, time, news, record, trust, hope, dream,
      fear, problem, question, answer, decision, cost, price, budget, tax, debt, job, career, meeting,
      conversation, argument, deal, secret, truth, lie, joke, story, memory, attention, patience, temper,
      mood, feeling, love, anger, courage, confidence, reputation, relationship, friendship, marriage, chance,
      risk, opportunity, responsibility, blame, credit, advice, effort, progress, mistake, goal, deadline,
      schedule, business, company, economy, policy, issue, topic, subject, theory, conclusion, doubt,
      suspicion, interest, tension, stress, pressure, peace, war, freedom, power, control, life, day, night,
      morning, evening, afternoon, week, month, year, hour, minute, moment, break, nap, turn, trip, vacation,
      walk, class, lesson, course, game, race, party, event, project, task, work, song, music, movie, show,
      speech, name, word, language, number, fact, reason, way, awareness, knowledge, information, data,
      success, failure, luck, fun, spirit, faith, opinion, belief, charge, campaign, election, crime, mystery,
      code, account, appointment, agreement, expectation, standard, profit, salary, rate, weight, speed,
      volume, temperature, sound, noise, voice, smell, pain, illness, cold, flu]
