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
      suspicion, interest, tension, stress, pressure, peace, war, freedom, power, life, day, night, morning,
      evening, afternoon, week, month, year, hour, minute, moment, break, nap, turn, trip, vacation, walk,
      class, lesson, course, game, race, party, event, project, task, work, song, music, movie, show, speech,
      name, word, language, number, fact, reason, way, awareness, knowledge, information, data, success,
      failure, luck, fun, spirit, faith, opinion, belief, charge, campaign, election, crime, mystery, code,
      account, appointment, agreement, expectation, standard, profit, salary, rate, weight, speed, volume,
      temperature, sound, noise, voice, smell, pain, illness, cold, flu, ability, absence, accident,
      achievement, action, activity, adventure, age, aim, ambition, analysis, anxiety, apology, approach,
      approval, aspect, assumption, atmosphere, attempt, attitude, authority, balance, behavior, benefit,
      bond, boredom, burden, capacity, cause, celebration, challenge, chapter, character, choice,
      circumstance, claim, comment, commitment, comparison, competition, complaint, concentration, concept,
      concern, condition, conflict, connection, consequence, contact, context, creativity, crisis, criticism,
      culture, curiosity, custom, cycle, danger, debate, defeat, demand, desire, detail, difference,
      difficulty, direction, disaster, discussion, disease, dispute, duty, education, effect, ego, emotion,
      energy, enthusiasm, error, evidence, example, excuse, expense, experience, explanation, fame, fantasy,
      fault, favor, fee, feedback, focus, fortune, future, gossip, grade, grief, growth, grudge, guilt,
      happiness, hatred, headache, health, history, hobby, holiday, honor, humor, hunger, identity,
      imagination, impact, impression, income, independence, inflation, influence, innocence, insight,
      inspiration, instinct, intention, interview, investigation, investment, journey, joy, justice,
      leadership, level, limit, logic, loss, loyalty, meaning, method, mind, mission, momentum, morale,
      motivation, myth, need, negotiation, obligation, offer, option, order, pace, panic, passion, password,
      past, pattern, performance, permission, personality, perspective, point, politics, popularity, position,
      possibility, potential, poverty, practice, prejudice, pride, principle, priority, privacy, procedure,
      process, proposal, purpose, quality, reaction, reality, regret, relief, request, resistance, respect,
      response, result, revenge, revenue, rhythm, right, left, role, routine, rumor, sadness, safety, scandal,
      score, season, sense, session, shame, situation, skill, sleep, society, sorrow, soul, status, strategy,
      strength, style, suggestion, support, surprise, suspense, sympathy, system, talent, technique, thirst,
      threat, tradition, trend, trouble, value, victory, view, violence, vote, wage, warning, wealth, weather,
      weekend, wisdom, wish, worry, youth, look, guess, chat, call, email, message, website, app, software,
      sport, soccer, tennis, golf, chess, birthday, wedding, concert, breath, wifi]

  # Other names and particular uses.
  wifi: {also: [internet]}
