# Blind cases. Model-written; all people, firms and rules are invented.
- id: library-overdue-fine-capped
  evidence: {rules: 'Overdue items are charged at 25 cents a day, up to a maximum of $6 per item. Fines can be paid at any branch. The book drop is emptied each morning.', account: The cookbook is 30 days overdue.}
  question: What is the fine on the cookbook?
  answer: The fine on the cookbook is $6.
  glossary: {fine(i): 'the fine charged for {i}', days_overdue(i): 'the days that {i} is overdue', cookbook: the cookbook}
  premises:
  - {formula: 'forall i. fine(i) = min($0.25 * days_overdue(i), $6)', quote: 'Overdue items are charged at 25 cents a day, up to a maximum of $6 per item'}
  - {formula: days_overdue(cookbook) = 30, quote: The cookbook is 30 days overdue}
  steps:
  - claim: $0.25 * days_overdue(cookbook) = $7.50
    from: [p2]
  - claim: fine(cookbook) = $6
    from: [s1, p1]
  goal: fine(cookbook) = $6
  expect: {status: supported}
- id: library-renewal-unless-reserved
  evidence: {rules: A loan can be renewed unless another reader has reserved the title. You can renew by phone or through the app., account: Harbour Lights is on loan to Mr Achterberg. Nobody else has reserved it.}
  question: Can he renew Harbour Lights?
  answer: Yes. No other reader has reserved it, so it can be renewed.
  glossary: {on_loan(b): '{b} is on loan', reserved(b): 'another reader has reserved {b}', renewable(b): '{b} can be renewed', harbour_lights: Harbour Lights}
  premises:
  - {formula: forall b. on_loan(b) and not reserved(b) -> renewable(b), quote: A loan can be renewed unless another reader has reserved the title}
  - {formula: on_loan(harbour_lights), quote: Harbour Lights is on loan to Mr Achterberg}
  - {formula: not reserved(harbour_lights), quote: Nobody else has reserved it}
  steps:
  - claim: on_loan(harbour_lights) and not reserved(harbour_lights)
    from: [p2, p3]
  - claim: renewable(harbour_lights)
    from: [s1, p1]
  goal: not reserved(harbour_lights) and renewable(harbour_lights)
  expect: {status: supported}
- id: library-archive-reader-bullets
  evidence: {rules: 'Special collections

      You will be admitted to the reading room provided that you:

      - hold a reader''s card

      - have booked a desk

      - are not carrying ink

      Pencils are supplied.', log: Dr Sandoval holds a reader's card and has booked a desk. She isn't carrying any ink.}
  question: Will Dr Sandoval be admitted?
  answer: Yes, Dr Sandoval will be admitted to the reading room.
  glossary: {has_card(r): '{r} holds a reader''s card', booked_desk(r): '{r} has booked a desk', carrying_ink(r): '{r} is carrying ink', admitted(r): '{r} will be admitted to the reading room', sandoval: Dr Sandoval}
  premises:
  - {formula: forall r. has_card(r) and booked_desk(r) and not carrying_ink(r) -> admitted(r), quote: 'You will be admitted to the reading room provided that you:

      - hold a reader''s card

      - have booked a desk

      - are not carrying ink'}
  - {formula: has_card(sandoval) and booked_desk(sandoval), quote: Dr Sandoval holds a reader's card and has booked a desk}
  - {formula: not carrying_ink(sandoval), quote: She isn't carrying any ink}
  steps:
  - claim: has_card(sandoval) and booked_desk(sandoval) and not carrying_ink(sandoval)
    from: [p2, p3]
  - claim: admitted(sandoval)
    from: [s1, p1]
  goal: admitted(sandoval)
  expect: {status: supported}
- id: syllabus-weighted-grade
  evidence: {syllabus: The final grade is made up of 40% coursework and 60% exam. A final grade of 70 or above earns a distinction. Office hours are on Wednesdays., marks: Keziah scored 80 for coursework and 65 in the exam.}
  question: How did Keziah do?
  answer: Keziah's final grade is 71, which earns her a distinction.
  glossary: {final_grade(s): 'the final grade of {s}', coursework(s): 'the coursework score of {s}', exam(s): 'the exam score of {s}', distinction(s): '{s} earns a distinction', keziah: Keziah}
  premises:
  - {formula: forall s. final_grade(s) = 40% * coursework(s) + 60% * exam(s), quote: The final grade is made up of 40% coursework and 60% exam}
  - {formula: forall s. final_grade(s) >= 70 -> distinction(s), quote: A final grade of 70 or above earns a distinction}
  - {formula: coursework(keziah) = 80 and exam(keziah) = 65, quote: Keziah scored 80 for coursework and 65 in the exam}
  steps:
  - claim: final_grade(keziah) = 71
    from: [p1, p3]
    text: Her final grade comes to 71.
  - claim: distinction(keziah)
    from: [s1, p2]
    text: That earns a distinction.
  goal: final_grade(keziah) = 71 and distinction(keziah)
  expect: {status: supported}
- id: syllabus-late-penalty
  evidence: {syllabus: Essays are submitted through the portal. Five marks are deducted for each day that an essay is late. The recorded mark is the raw mark less the deduction., marks: Tomasz's essay was three days late. Its raw mark was 68.}
  question: What mark is recorded?
  answer: Fifteen marks are deducted, so the recorded mark is 53.
  glossary: {deduction(e): 'the marks deducted from {e}', days_late(e): 'the days that {e} is late', recorded(e): 'the recorded mark of {e}', raw(e): 'the raw mark of {e}', essay: Tomasz's essay}
  premises:
  - {formula: forall e. deduction(e) = 5 * days_late(e), quote: Five marks are deducted for each day that an essay is late}
  - {formula: forall e. recorded(e) = raw(e) - deduction(e), quote: The recorded mark is the raw mark less the deduction}
  - {formula: days_late(essay) = 3, quote: Tomasz's essay was three days late}
  - {formula: raw(essay) = 68, quote: Its raw mark was 68}
  steps:
  - claim: deduction(essay) = 15
    from: [p1, p3]
  - claim: recorded(essay) = 53
    from: [s1, p2, p4]
  goal: deduction(essay) = 15 and recorded(essay) = 53
  expect: {status: supported}
- id: syllabus-prerequisite
  evidence: {catalogue: Students may not enrol in Fluid Dynamics without having passed Vector Calculus. The course runs in the spring term and has a weekly lab., transcript: Anouk is in her second year. She has not yet passed Vector Calculus.}
  question: May Anouk enrol in Fluid Dynamics?
  answer: No. She hasn't passed Vector Calculus, so she may not enrol.
  glossary: {may_enrol(s): '{s} may enrol in Fluid Dynamics', passed_calc(s): '{s} has passed Vector Calculus', anouk: Anouk}
  premises:
  - {formula: forall s. may_enrol(s) -> passed_calc(s), quote: Students may not enrol in Fluid Dynamics without having passed Vector Calculus}
  - {formula: not passed_calc(anouk), quote: She has not yet passed Vector Calculus}
  steps:
  - claim: not passed_calc(anouk)
    from: [p2]
  - claim: not may_enrol(anouk)
    from: [s1, p1]
  goal: not passed_calc(anouk) and not may_enrol(anouk)
  expect: {status: supported}
- id: syllabus-attendance-share
  evidence: {regulations: Anyone who attends fewer than three quarters of the seminars is referred to the year tutor. Registers are taken by card swipe., register: There were 20 seminars this term. Callum attended 13 of them.}
  question: Is Callum referred to the year tutor?
  answer: Yes. Callum attended only 13 seminars, so he is referred to the year tutor.
  glossary: {attended(s): 'the seminars that {s} attended', seminars: the number of seminars this term, referred(s): '{s} is referred to the year tutor', callum: Callum}
  premises:
  - {formula: forall s. attended(s) < 3/4 * seminars -> referred(s), quote: Anyone who attends fewer than three quarters of the seminars is referred to the year tutor}
  - {formula: seminars = 20, quote: There were 20 seminars this term}
  - {formula: attended(callum) = 13, quote: Callum attended 13 of them}
  steps:
  - claim: attended(callum) < 3/4 * seminars
    from: [p2, p3]
  - claim: referred(callum)
    from: [s1, p1]
  goal: attended(callum) = 13 and referred(callum)
  expect: {status: supported}
- id: marina-berth-by-length
  evidence: {tariff: Visitor berths cost €3.50 per metre of boat length per night. Fresh water is available on every pontoon., booking: The Sea Holly is 12 m long. She is staying for four nights.}
  question: What does the berth cost?
  answer: The berth for the Sea Holly costs €168.
  glossary: {berth_fee(b): 'the cost of the visitor berth for {b}', length(b): 'the length of {b}', nights(b): 'the nights that {b} is staying', sea_holly: the Sea Holly}
  premises:
  - {formula: 'forall b. berth_fee(b) = €3.50 * value(length(b), [m]) * nights(b)', quote: Visitor berths cost €3.50 per metre of boat length per night}
  - {formula: length(sea_holly) = 12 m, quote: The Sea Holly is 12 m long}
  - {formula: nights(sea_holly) = 4, quote: She is staying for four nights}
  steps:
  - claim: berth_fee(sea_holly) = €3.50 * 12 * 4
    from: [p1, p2, p3]
  - claim: berth_fee(sea_holly) = €168
    from: [s1]
  goal: berth_fee(sea_holly) = €168
  expect: {status: supported}
- id: marina-lock-clearance
  evidence: {notice: No vessel with a beam exceeding 4.2 m may enter the lock. Call the keeper on arrival. Fenders are recommended., survey: The Twin Star is a catamaran. Her beam is 5.1 m.}
  question: Can the Twin Star use the lock?
  answer: No. Her beam of 5.1 m exceeds 4.2 m, so she may not enter the lock.
  glossary: {beam(v): 'the beam of {v}', may_enter(v): '{v} may enter the lock', twin_star: the Twin Star}
  premises:
  - {formula: forall v. beam(v) > 4.2 m -> not may_enter(v), quote: No vessel with a beam exceeding 4.2 m may enter the lock}
  - {formula: beam(twin_star) = 5.1 m, quote: Her beam is 5.1 m}
  steps:
  - claim: beam(twin_star) > 4.2 m
    from: [p2]
  - claim: not may_enter(twin_star)
    from: [s1, p1]
  goal: beam(twin_star) = 5.1 m and beam(twin_star) > 4.2 m and not may_enter(twin_star)
  expect: {status: supported}
- id: gym-joining-fee-students
  evidence: {terms: 'Membership is £32 a month. There is a joining fee of £20, which students do not pay. Your first payment is one month''s membership plus any joining fee.', form: Lior is a student at the art college.}
  question: What is Lior's first payment?
  answer: Lior pays no joining fee, so his first payment is £32.
  glossary: {monthly: the cost of one month's membership, joining_fee(x): 'the joining fee that {x} pays', student(x): '{x} is a student', first_payment(x): 'the first payment of {x}', lior: Lior}
  premises:
  - {formula: monthly = £32, quote: Membership is £32 a month}
  - {formula: forall x. joining_fee(x) = if student(x) then £0 else £20, quote: 'There is a joining fee of £20, which students do not pay'}
  - {formula: forall x. first_payment(x) = monthly + joining_fee(x), quote: Your first payment is one month's membership plus any joining fee}
  - {formula: student(lior), quote: Lior is a student at the art college}
  steps:
  - claim: joining_fee(lior) = £0
    from: [p2, p4]
  - claim: first_payment(lior) = £32
    from: [s1, p1, p3]
  goal: joining_fee(lior) = £0 and first_payment(lior) = £32
  expect: {status: supported}
- id: gym-freeze-injury-or-pregnancy
  evidence: {terms: Members who are injured or pregnant can freeze their membership. No fees are collected from a member who can freeze and has asked to. Lockers are emptied nightly., email: Bettina is a member. She is injured and has asked to freeze.}
  question: Will Bettina be charged?
  answer: No. She can freeze her membership, and no fees will be collected.
  glossary: {member(x): '{x} is a member', injured(x): '{x} is injured', pregnant(x): '{x} is pregnant', can_freeze(x): '{x} can freeze their membership', asked(x): '{x} has asked to freeze', fees_collected(x): 'fees are collected from {x}', bettina: Bettina}
  premises:
  - {formula: forall x. member(x) and (injured(x) or pregnant(x)) -> can_freeze(x), quote: Members who are injured or pregnant can freeze their membership}
  - {formula: forall x. can_freeze(x) and asked(x) -> not fees_collected(x), quote: No fees are collected from a member who can freeze and has asked to}
  - {formula: member(bettina), quote: Bettina is a member}
  - {formula: injured(bettina) and asked(bettina), quote: She is injured and has asked to freeze}
  steps:
  - claim: can_freeze(bettina)
    from: [p1, p3, p4]
  - claim: not fees_collected(bettina)
    from: [s1, p2, p4]
  goal: can_freeze(bettina) and not fees_collected(bettina)
  expect: {status: supported}
- id: gym-class-cancellation-time
  evidence: {terms: 'If you cancel a class less than 12 hours before it begins, you lose the credit. Mats are provided.', log: 'The spin class begins at 07:00 on 9 February 2026. Rohan cancelled at 22:00 on 8 February 2026.'}
  question: Does Rohan lose the credit?
  answer: Yes. He cancelled 9 hours before the class, so he loses the credit.
  glossary: {class_time: the time the class begins, cancel_time: the time Rohan cancelled, credit_lost: Rohan loses the credit}
  premises:
  - {formula: class_time - cancel_time < 12 h -> credit_lost, quote: 'If you cancel a class less than 12 hours before it begins, you lose the credit'}
  - {formula: 'class_time = @2026-02-09T07:00', quote: 'The spin class begins at 07:00 on 9 February 2026'}
  - {formula: 'cancel_time = @2026-02-08T22:00', quote: 'Rohan cancelled at 22:00 on 8 February 2026'}
  steps:
  - claim: class_time - cancel_time = 9 h
    from: [p2, p3]
  - claim: credit_lost
    from: [s1, p1]
  goal: class_time - cancel_time = 9 h and credit_lost
  expect: {status: supported}
- id: recipe-scaling-flour
  evidence: {recipe: One batch of scones takes 450 g of flour. A batch makes a dozen scones. Handle the dough as little as you can., order: The café has ordered 36 scones.}
  question: How many batches and how much flour are needed?
  answer: You need 3 batches, which take 1,350 g of flour.
  glossary: {flour_per_batch: the flour that one batch takes, scones_per_batch: the scones that a batch makes, ordered: the scones ordered, batches: the batches needed}
  premises:
  - {formula: flour_per_batch = 450 g, quote: One batch of scones takes 450 g of flour}
  - {formula: scones_per_batch = 12, quote: A batch makes a dozen scones}
  - {formula: ordered = 36, quote: The café has ordered 36 scones}
  steps:
  - {claim: let batches = ordered / scones_per_batch}
  - claim: batches = 3
    from: [s1, p2, p3]
  - claim: batches * flour_per_batch = 1350 g
    from: [s2, p1]
  goal: batches = 3 and batches * flour_per_batch = 1350 g
  expect: {status: supported}
- id: kitchen-buffet-discard
  evidence: {manual: Cooked rice that has been left out for longer than 90 minutes must be thrown away. Record all waste on the clipboard. Blue boards are for fish., log: The pilaf is cooked rice. It has been left out for two hours.}
  question: What should be done with the pilaf?
  answer: It has been out for more than 90 minutes and must be thrown away.
  glossary: {cooked_rice(f): '{f} is cooked rice', time_out(f): 'how long {f} has been left out', discard(f): '{f} must be thrown away', pilaf: the pilaf}
  premises:
  - {formula: forall f. cooked_rice(f) and time_out(f) > 90 min -> discard(f), quote: Cooked rice that has been left out for longer than 90 minutes must be thrown away}
  - {formula: cooked_rice(pilaf), quote: The pilaf is cooked rice}
  - {formula: time_out(pilaf) = 2 h, quote: It has been left out for two hours}
  steps:
  - claim: time_out(pilaf) > 90 min
    from: [p3]
    text: Two hours is longer than 90 minutes.
  - claim: discard(pilaf)
    from: [s1, p1, p2]
    text: So the pilaf must be thrown away.
  goal: time_out(pilaf) > 90 min and discard(pilaf)
  expect: {status: supported}
- id: kitchen-vegan-label
  evidence: {manual: A dish may be labelled vegan only if it contains neither dairy nor honey. Menus are reprinted every Monday., card: 'The glazed carrots contain no dairy, but they do contain honey.'}
  question: Can the carrots be labelled vegan?
  answer: No. The carrots contain honey, so they may not be labelled vegan.
  glossary: {vegan_label(d): '{d} may be labelled vegan', has_dairy(d): '{d} contains dairy', has_honey(d): '{d} contains honey', carrots: the glazed carrots}
  premises:
  - {formula: forall d. vegan_label(d) -> not has_dairy(d) and not has_honey(d), quote: A dish may be labelled vegan only if it contains neither dairy nor honey}
  - {formula: not has_dairy(carrots), quote: The glazed carrots contain no dairy}
  - {formula: has_honey(carrots), quote: they do contain honey}
  steps:
  - claim: has_honey(carrots)
    from: [p3]
  - claim: not vegan_label(carrots)
    from: [s1, p1]
  goal: has_honey(carrots) and not vegan_label(carrots)
  expect: {status: supported}
- id: restaurant-service-charge
  evidence: {menu: For parties of six or more we add a service charge of 12.5% of the bill. Please tell us about any allergies., receipt: The party had eight people. The bill came to £240.}
  question: What is the service charge, and what is the total?
  answer: The service charge is £30, making £270 with the bill.
  glossary: {party_size: the number of people in the party, service: the service charge, bill: the bill}
  premises:
  - {formula: party_size >= 6 -> service = 12.5% * bill, quote: For parties of six or more we add a service charge of 12.5% of the bill}
  - {formula: party_size = 8, quote: The party had eight people}
  - {formula: bill = £240, quote: The bill came to £240}
  steps:
  - claim: service = £30
    from: [p1, p2, p3]
  - claim: bill + service = £270
    from: [s1, p3]
  goal: service = £30 and bill + service = £270
  expect: {status: supported}
- id: planning-shed-exempt
  evidence: {guidance: An outbuilding does not need planning permission if it is no taller than 2.5 m and stands behind the house. It is courteous to tell your neighbours., drawing: The proposed shed is an outbuilding 2.2 m tall. It will stand behind the house.}
  question: Does the shed need planning permission?
  answer: No, the shed doesn't need planning permission. It is 2.2 m tall and stands behind the house.
  glossary: {outbuilding(b): '{b} is an outbuilding', height(b): 'how tall {b} is', behind_house(b): '{b} stands behind the house', needs_permission(b): '{b} needs planning permission', shed: the shed}
  premises:
  - {formula: forall b. outbuilding(b) and height(b) <= 2.5 m and behind_house(b) -> not needs_permission(b), quote: An outbuilding does not need planning permission if it is no taller than 2.5 m and stands behind the house}
  - {formula: outbuilding(shed) and height(shed) = 2.2 m, quote: The proposed shed is an outbuilding 2.2 m tall}
  - {formula: behind_house(shed), quote: It will stand behind the house}
  steps:
  - claim: height(shed) <= 2.5 m
    from: [p2]
  - claim: not needs_permission(shed)
    from: [s1, p1, p2, p3]
  goal: not needs_permission(shed) and height(shed) = 2.2 m and behind_house(shed)
  expect: {status: supported}
- id: building-delay-damages
  evidence: {contract: The Contractor shall pay damages of four hundred dollars ($400) for each day of delay. Days lost to flooding do not count as delay; every other day of overrun does. Notices shall be in writing., diary: 'The works overran by 17 days, of which 5 were lost to flooding.'}
  question: What damages are due?
  answer: There were 12 days of delay, so the Contractor owes $4,800 in damages.
  glossary: {damages: the damages the Contractor shall pay, delay_days: the days of delay, overrun_days: the days of overrun, flood_days: the days lost to flooding}
  premises:
  - {formula: damages = $400 * delay_days, quote: The Contractor shall pay damages of four hundred dollars ($400) for each day of delay}
  - {formula: delay_days = overrun_days - flood_days, quote: Days lost to flooding do not count as delay; every other day of overrun does}
  - {formula: overrun_days = 17, quote: The works overran by 17 days}
  - {formula: flood_days = 5, quote: of which 5 were lost to flooding}
  steps:
  - claim: delay_days = 12
    from: [p2, p3, p4]
  - claim: damages = $4800
    from: [s1, p1]
  goal: delay_days = 12 and damages = $4800
  expect: {status: supported}
- id: building-trench-shoring
  evidence: {method: Trenches deeper than 1.2 m have to be shored. Any trench that has to be shored is inspected at the start of each shift. Hard hats are kept in the cabin., diary: The drain trench is 150 cm deep.}
  question: What applies to the drain trench?
  answer: It has to be shored, and it is inspected at the start of each shift.
  glossary: {depth(t): 'how deep {t} is', needs_shoring(t): '{t} has to be shored', inspected_each_shift(t): '{t} is inspected at the start of each shift', drain_trench: the drain trench}
  premises:
  - {formula: forall t. depth(t) > 1.2 m -> needs_shoring(t), quote: Trenches deeper than 1.2 m have to be shored}
  - {formula: forall t. needs_shoring(t) -> inspected_each_shift(t), quote: Any trench that has to be shored is inspected at the start of each shift}
  - {formula: depth(drain_trench) = 150 cm, quote: The drain trench is 150 cm deep}
  steps:
  - claim: needs_shoring(drain_trench)
    from: [p1, p3]
  - claim: inspected_each_shift(drain_trench)
    from: [s1, p2]
  goal: needs_shoring(drain_trench) and inspected_each_shift(drain_trench)
  expect: {status: supported}
- id: building-quote-bullets
  evidence: 'Quotation for the garden wall

    - Bricks: £640

    - Labour: £900

    - Skip hire: £160

    A deposit of one quarter of the sum of these three items is payable on acceptance. We hope to start in May.'
  question: How much is the deposit?
  answer: Bricks, labour and skip hire add up to £1,700, and the deposit is £425.
  glossary: {bricks: the cost of bricks, labour: the cost of labour, skip: the cost of skip hire, deposit: the deposit}
  premises:
  - {formula: bricks = £640, quote: 'Bricks: £640'}
  - {formula: labour = £900, quote: 'Labour: £900'}
  - {formula: skip = £160, quote: 'Skip hire: £160'}
  - {formula: deposit = (bricks + labour + skip) / 4, quote: A deposit of one quarter of the sum of these three items is payable on acceptance}
  steps:
  - claim: bricks + labour + skip = £1700
    from: [p1, p2, p3]
  - claim: deposit = £425
    from: [s1, p4]
  goal: bricks + labour + skip = £1700 and deposit = £425
  expect: {status: supported}
- id: league-points-total
  evidence: {rules: Teams get three points for a win and one for a draw. Any team with at least 30 points reaches the play-offs. Home teams supply the match ball., results: Oakhanger have nine wins and four draws.}
  question: Do Oakhanger reach the play-offs?
  answer: Yes. They have 31 points, so they reach the play-offs.
  glossary: {points(t): 'the points of {t}', wins(t): 'the wins of {t}', draws(t): 'the draws of {t}', playoffs(t): '{t} reaches the play-offs', oakhanger: Oakhanger}
  premises:
  - {formula: forall t. points(t) = 3 * wins(t) + draws(t), quote: Teams get three points for a win and one for a draw}
  - {formula: forall t. points(t) >= 30 -> playoffs(t), quote: Any team with at least 30 points reaches the play-offs}
  - {formula: wins(oakhanger) = 9 and draws(oakhanger) = 4, quote: Oakhanger have nine wins and four draws}
  steps:
  - claim: points(oakhanger) = 31
    from: [p1, p3]
  - claim: playoffs(oakhanger)
    from: [s1, p2]
  goal: points(oakhanger) = 31 and playoffs(oakhanger)
  expect: {status: supported}
- id: league-cup-tied
  evidence: {rules: A player who has appeared for another club in this season's cup is cup-tied. Cup-tied players are ineligible for the final. Team sheets go to the referee., note: Mirela signed in January. She appeared for another club in this season's cup.}
  question: Can Mirela play in the final?
  answer: No. Mirela is cup-tied and therefore isn't eligible for the final.
  glossary: {played_elsewhere(p): '{p} has appeared for another club in this season''s cup', cup_tied(p): '{p} is cup-tied', eligible(p): '{p} is eligible for the final', mirela: Mirela}
  premises:
  - {formula: forall p. played_elsewhere(p) -> cup_tied(p), quote: A player who has appeared for another club in this season's cup is cup-tied}
  - {formula: forall p. cup_tied(p) -> not eligible(p), quote: Cup-tied players are ineligible for the final}
  - {formula: played_elsewhere(mirela), quote: She appeared for another club in this season's cup}
  steps:
  - claim: cup_tied(mirela)
    from: [p1, p3]
  - claim: not eligible(mirela)
    from: [s1, p2]
  goal: cup_tied(mirela) and not eligible(mirela)
  expect: {status: supported}
- id: race-age-category
  evidence: {entry: Runners aged between 40 and 49 inclusive race in the Masters category. Masters runners start in the second wave. There is a bag drop at the school., form: Obinna is 44 years old.}
  question: Which category and wave is Obinna in?
  answer: Obinna races in the Masters category and starts in the second wave.
  glossary: {age(r): 'the age of {r} in years', masters(r): '{r} races in the Masters category', second_wave(r): '{r} starts in the second wave', obinna: Obinna}
  premises:
  - {formula: forall r. age(r) >= 40 and age(r) <= 49 -> masters(r), quote: Runners aged between 40 and 49 inclusive race in the Masters category}
  - {formula: forall r. masters(r) -> second_wave(r), quote: Masters runners start in the second wave}
  - {formula: age(obinna) = 44, quote: Obinna is 44 years old}
  steps:
  - claim: masters(obinna)
    from: [p1, p3]
  - claim: second_wave(obinna)
    from: [s1, p2]
  goal: masters(obinna) and second_wave(obinna)
  expect: {status: supported}
- id: museum-free-entry-either
  evidence: {notice: Entry is free for under-16s and for carers. The café closes half an hour before the galleries., desk: Mrs Whitlow is 58. She is visiting as a carer.}
  question: Does Mrs Whitlow have to pay?
  answer: As a carer, Mrs Whitlow gets free entry.
  glossary: {age(v): 'the age of {v}', carer(v): '{v} is a carer', free_entry(v): 'entry is free for {v}', whitlow: Mrs Whitlow}
  premises:
  - {formula: forall v. age(v) < 16 or carer(v) -> free_entry(v), quote: Entry is free for under-16s and for carers}
  - {formula: age(whitlow) = 58, quote: Mrs Whitlow is 58}
  - {formula: carer(whitlow), quote: She is visiting as a carer}
  steps:
  - claim: carer(whitlow)
    from: [p3]
  - claim: free_entry(whitlow)
    from: [s1, p1]
  goal: carer(whitlow) and free_entry(whitlow)
  expect: {status: supported}
- id: museum-visitor-numbers
  evidence: The trustees met on Tuesday. The museum welcomed 92,000 visitors this year, up from 80,000 last year. The target was 95,000. The roof repairs are now complete.
  question: How did visitor numbers compare with last year and with the target?
  answer: Visitors rose by 15% on last year but fell 3,000 short of the target.
  glossary: {visitors: the visitors this year, prior_visitors: the visitors last year, target: the target for visitors}
  premises:
  - {formula: visitors = 92000, quote: 'The museum welcomed 92,000 visitors this year'}
  - {formula: prior_visitors = 80000, quote: 'up from 80,000 last year'}
  - {formula: target = 95000, quote: 'The target was 95,000'}
  steps:
  - claim: (visitors - prior_visitors) / prior_visitors = 15%
    from: [p1, p2]
  - claim: target - visitors = 3000
    from: [p1, p3]
  goal: (visitors - prior_visitors) / prior_visitors = 15% and target - visitors = 3000
  expect: {status: supported}
- id: museum-loan-courier
  evidence: {agreement: 'Where a Work is valued at more than €250,000, the Borrower shall provide a courier and a climate-controlled crate. The Lender shall be credited on the label.', schedule: The Orchard at Dusk is valued at €1.2 million.}
  question: What must the Borrower provide?
  answer: The Borrower must provide both a courier and a climate-controlled crate.
  glossary: {valuation(w): 'what {w} is valued at', courier(w): 'the Borrower shall provide a courier for {w}', climate_crate(w): 'the Borrower shall provide a climate-controlled crate for {w}', orchard: The Orchard at Dusk}
  premises:
  - {formula: forall w. valuation(w) > €250000 -> courier(w) and climate_crate(w), quote: 'Where a Work is valued at more than €250,000, the Borrower shall provide a courier and a climate-controlled crate'}
  - {formula: valuation(orchard) = €1200000, quote: The Orchard at Dusk is valued at €1.2 million}
  steps:
  - claim: valuation(orchard) > €250000
    from: [p2]
  - claim: courier(orchard) and climate_crate(orchard)
    from: [s1, p1]
  goal: courier(orchard) and climate_crate(orchard)
  expect: {status: supported}
- id: theatre-group-discount
  evidence: {box_office: Stalls seats are £30 each. Groups of ten or more get 20% off. Latecomers are seated at the interval., enquiry: Our drama club is a group of 15.}
  question: What will the club pay for stalls seats?
  answer: The club will pay £360.
  glossary: {seat_price: the price of a stalls seat, group_size: the size of the group, group_cost: what the group pays}
  premises:
  - {formula: seat_price = £30, quote: Stalls seats are £30 each}
  - {formula: group_size >= 10 -> group_cost = group_size * seat_price * (1 - 20%), quote: Groups of ten or more get 20% off}
  - {formula: group_size = 15, quote: Our drama club is a group of 15}
  steps:
  - claim: group_size * seat_price = £450
    from: [p1, p3]
    text: At full price the seats would cost £450.
  - claim: group_cost = £360
    from: [s1, p1, p2, p3]
    text: With the discount the group pays £360.
  goal: group_cost = £360
  expect: {status: supported}
- id: theatre-rest-between-calls
  evidence: {agreement: Performers are due a penalty payment whenever their overnight rest is shorter than eleven hours. Call sheets are posted at the stage door., sheet: Ilse is a performer. Her overnight rest was nine and a half hours.}
  question: Is Ilse due a penalty payment?
  answer: Yes, she is due a penalty payment, because her rest was under eleven hours.
  glossary: {performer(p): '{p} is a performer', rest(p): 'the overnight rest of {p}', penalty_due(p): '{p} is due a penalty payment', ilse: Ilse}
  premises:
  - {formula: forall p. performer(p) and rest(p) < 11 h -> penalty_due(p), quote: Performers are due a penalty payment whenever their overnight rest is shorter than eleven hours}
  - {formula: performer(ilse), quote: Ilse is a performer}
  - {formula: rest(ilse) = 9.5 h, quote: Her overnight rest was nine and a half hours}
  steps:
  - claim: rest(ilse) < 11 h
    from: [p3]
  - claim: penalty_due(ilse)
    from: [s1, p1, p2]
  goal: penalty_due(ilse) and rest(ilse) < 11 h
  expect: {status: supported}
- id: publishing-advance-earned-out
  evidence: {contract: 'The Author has received an advance of $5,000. Royalties accrue at $1.50 per copy sold. The Publisher pays out whatever royalties exceed the advance.', statement: 'To date, 4,200 copies have been sold.'}
  question: What is the author paid?
  answer: Royalties come to $6,300, so the Publisher pays out $1,300.
  glossary: {advance: the advance, royalties: the royalties accrued, copies: the copies sold, payout: what the Publisher pays out}
  premises:
  - {formula: advance = $5000, quote: 'The Author has received an advance of $5,000'}
  - {formula: royalties = $1.50 * copies, quote: Royalties accrue at $1.50 per copy sold}
  - {formula: 'payout = max(royalties - advance, 0)', quote: The Publisher pays out whatever royalties exceed the advance}
  - {formula: copies = 4200, quote: 'To date, 4,200 copies have been sold'}
  steps:
  - claim: royalties = $6300
    from: [p2, p4]
  - claim: payout = $1300
    from: [s1, p1, p3]
  goal: royalties = $6300 and payout = $1300
  expect: {status: supported}
- id: journal-word-limit
  evidence: {guidelines: 'Short reports must not exceed 2,500 words. Manuscripts over the limit are returned to the authors. Figures should be supplied as separate files.', submission: 'The lichen manuscript runs to 2,840 words.'}
  question: What happens to the lichen manuscript?
  answer: It is 340 words over the limit and will be returned to the authors.
  glossary: {word_limit: the limit on words for short reports, words(x): 'the words in {x}', sent_back(x): '{x} is returned to the authors', lichen_ms: the lichen manuscript}
  premises:
  - {formula: word_limit = 2500, quote: 'Short reports must not exceed 2,500 words'}
  - {formula: forall x. words(x) > word_limit -> sent_back(x), quote: Manuscripts over the limit are returned to the authors}
  - {formula: words(lichen_ms) = 2840, quote: 'The lichen manuscript runs to 2,840 words'}
  steps:
  - claim: words(lichen_ms) - word_limit = 340
    from: [p1, p3]
  - claim: sent_back(lichen_ms)
    from: [s1, p2]
  goal: words(lichen_ms) - word_limit = 340 and sent_back(lichen_ms)
  expect: {status: supported}
- id: vet-wormer-by-weight
  evidence: {datasheet: Give horses 0.2 mg of Equiclear per kg of body weight. Wash your hands after use., notes: Juniper is a horse weighing 480 kg. She was a little nervous on the scales.}
  question: How much Equiclear should Juniper have?
  answer: Juniper should be given 96 mg.
  glossary: {horse(a): '{a} is a horse', dose(a): 'the Equiclear to give {a}', weight(a): 'the body weight of {a}', juniper: Juniper}
  premises:
  - {formula: 'forall a. horse(a) -> dose(a) = 0.2 [mg/kg] * weight(a)', quote: Give horses 0.2 mg of Equiclear per kg of body weight}
  - {formula: horse(juniper) and weight(juniper) = 480 kg, quote: Juniper is a horse weighing 480 kg}
  steps:
  - claim: dose(juniper) = 0.2 [mg/kg] * 480 kg
    from: [p1, p2]
  - claim: dose(juniper) = 96 mg
    from: [s1]
  goal: dose(juniper) = 96 mg
  expect: {status: supported}
- id: kennel-do-not-accept-bullets
  evidence: {terms: 'We cannot board a dog that:

      - is in season

      - has fleas

      - has bitten a member of staff

      Please bring your own food.', check: Tansy is not in season. She has fleas.}
  question: Can Tansy be boarded?
  answer: No. Tansy has fleas, so we cannot board her.
  glossary: {in_season(d): '{d} is in season', fleas(d): '{d} has fleas', bit_staff(d): '{d} has bitten a member of staff', can_board(d): 'we can board {d}', tansy: Tansy}
  premises:
  - {formula: forall d. in_season(d) -> not can_board(d), quote: is in season}
  - {formula: forall d. fleas(d) -> not can_board(d), quote: has fleas}
  - {formula: forall d. bit_staff(d) -> not can_board(d), quote: has bitten a member of staff}
  - {formula: not in_season(tansy), quote: Tansy is not in season}
  - {formula: fleas(tansy), quote: She has fleas}
  steps:
  - claim: fleas(tansy)
    from: [p5]
  - claim: not can_board(tansy)
    from: [s1, p2]
  goal: fleas(tansy) and not can_board(tansy)
  expect: {status: supported}
- id: orchard-spray-interval
  evidence: {label: Apples must not be picked until 14 days have passed since spraying. Store the product away from feed., log: The apples were sprayed on 2 September 2026. Today is 11 September 2026.}
  question: Can the apples be picked today?
  answer: No. Only 9 days have passed since spraying, so they may not be picked.
  glossary: {may_pick: the apples may be picked, today: today's date, sprayed: the date of spraying}
  premises:
  - {formula: may_pick -> today - sprayed >= 14 days, quote: Apples must not be picked until 14 days have passed since spraying}
  - {formula: sprayed = @2026-09-02, quote: The apples were sprayed on 2 September 2026}
  - {formula: today = @2026-09-11, quote: Today is 11 September 2026}
  steps:
  - claim: today - sprayed = 9 days
    from: [p2, p3]
  - claim: not may_pick
    from: [s1, p1]
  goal: today - sprayed = 9 days and not may_pick
  expect: {status: supported}
- id: apiary-honey-jars
  evidence: Notes from extraction day. The first hive gave 14 kg of honey and the second gave 10 kg. Each jar holds 400 g. The labels still need printing.
  question: How much honey is there, and how many jars will it fill?
  answer: The two hives gave 24 kg of honey, enough for 60 jars.
  glossary: {hive_a: the honey the first hive gave, hive_b: the honey the second hive gave, jar_size: what each jar holds, jars: the jars that the honey fills}
  premises:
  - {formula: hive_a = 14 kg and hive_b = 10 kg, quote: The first hive gave 14 kg of honey and the second gave 10 kg}
  - {formula: jar_size = 400 g, quote: Each jar holds 400 g}
  steps:
  - claim: hive_a + hive_b = 24 kg
    from: [p1]
  - {claim: let jars = (hive_a + hive_b) / jar_size}
  - claim: jars = 60
    from: [s1, s2, p2]
  goal: hive_a + hive_b = 24 kg and jars = 60
  expect: {status: supported}
- id: allotment-bonfire
  evidence: {rules: 'Bonfires are allowed except on Sundays. Whenever a bonfire is allowed, a bucket of water must be kept nearby. The gate code changes each spring.', message: I'd like to burn my prunings this afternoon. Today is not a Sunday.}
  question: Can I have a bonfire?
  answer: Yes, a bonfire is allowed, but you must keep a bucket of water nearby.
  glossary: {sunday: today is a Sunday, bonfire_allowed: a bonfire is allowed, bucket_required: a bucket of water must be kept nearby}
  premises:
  - {formula: not sunday -> bonfire_allowed, quote: Bonfires are allowed except on Sundays}
  - {formula: bonfire_allowed -> bucket_required, quote: 'Whenever a bonfire is allowed, a bucket of water must be kept nearby'}
  - {formula: not sunday, quote: Today is not a Sunday}
  steps:
  - claim: bonfire_allowed
    from: [p1, p3]
  - claim: bucket_required
    from: [s1, p2]
  goal: bonfire_allowed and bucket_required
  expect: {status: supported}
- id: parking-first-hours-free
  evidence: {sign: The first two hours are free. Every hour after that costs £1.80. Vehicles are left at the owner's risk., ticket: Mr Galloway stayed for five hours.}
  question: What does Mr Galloway pay?
  answer: He is charged £5.40.
  glossary: {free_hours: the hours that are free, stay_hours: the hours Mr Galloway stayed, charge: what Mr Galloway is charged}
  premises:
  - {formula: free_hours = 2, quote: The first two hours are free}
  - {formula: 'charge = £1.80 * max(stay_hours - free_hours, 0)', quote: Every hour after that costs £1.80}
  - {formula: stay_hours = 5, quote: Mr Galloway stayed for five hours}
  steps:
  - claim: stay_hours - free_hours = 3
    from: [p1, p3]
    text: Three hours of his stay are beyond the free hours.
  - claim: charge = £5.40
    from: [s1, p2]
    text: The charge is therefore £5.40.
  goal: charge = £5.40
  expect: {status: supported}
- id: parking-fine-halved
  evidence: {notice: 'The penalty is £70, reduced by half if it is paid within 14 days. Photographs can be viewed online.', record: Ms Nakamura paid after 10 days.}
  question: What was her penalty?
  answer: She paid within 14 days, so her penalty was £35.
  glossary: {penalty: the penalty, days_to_pay: the days after which Ms Nakamura paid}
  premises:
  - {formula: penalty = if days_to_pay <= 14 then £70 / 2 else £70, quote: 'The penalty is £70, reduced by half if it is paid within 14 days'}
  - {formula: days_to_pay = 10, quote: Ms Nakamura paid after 10 days}
  steps:
  - claim: days_to_pay <= 14
    from: [p2]
  - claim: penalty = £35
    from: [s1, p1]
  goal: days_to_pay <= 14 and penalty = £35
  expect: {status: supported}
- id: recycling-other-than-batteries
  evidence: {leaflet: 'All small electricals, apart from those containing a battery, can go in the pink bag. Collections are fortnightly.', query: 'My old toaster is a small electrical, and it doesn''t contain a battery.'}
  question: Where does the toaster go?
  answer: The toaster contains no battery, so it can go in the pink bag.
  glossary: {small_electrical(x): '{x} is a small electrical', has_battery(x): '{x} contains a battery', pink_bag(x): '{x} can go in the pink bag', toaster: the toaster}
  premises:
  - {formula: forall x. small_electrical(x) and not has_battery(x) -> pink_bag(x), quote: 'All small electricals, apart from those containing a battery, can go in the pink bag'}
  - {formula: small_electrical(toaster), quote: My old toaster is a small electrical}
  - {formula: not has_battery(toaster), quote: it doesn't contain a battery}
  steps:
  - claim: small_electrical(toaster) and not has_battery(toaster)
    from: [p2, p3]
  - claim: pink_bag(toaster)
    from: [s1, p1]
  goal: not has_battery(toaster) and pink_bag(toaster)
  expect: {status: supported}
- id: school-trip-ratio
  evidence: {policy: A trip may go ahead only if there is at least one adult for every eight pupils. Packed lunches should be nut-free., plan: The castle trip has 40 pupils and 4 adults.}
  question: May the castle trip go ahead?
  answer: No. With only 4 adults for 40 pupils, the trip may not go ahead.
  glossary: {may_go: the trip may go ahead, adults: the adults on the trip, pupils: the pupils on the trip}
  premises:
  - {formula: may_go -> adults >= pupils / 8, quote: A trip may go ahead only if there is at least one adult for every eight pupils}
  - {formula: pupils = 40 and adults = 4, quote: The castle trip has 40 pupils and 4 adults}
  steps:
  - claim: adults < pupils / 8
    from: [p2]
  - claim: not may_go
    from: [s1, p1]
  goal: adults = 4 and pupils = 40 and not may_go
  expect: {status: supported}
- id: nursery-sibling-discount
  evidence: {fees: The weekly fee is €180. Children with an older sibling at the nursery pay 10% less than the weekly fee. Nappies are included., enrolment: Elio has an older sibling at the nursery.}
  question: What is paid for Elio?
  answer: Elio pays €162 a week, which is €18 less than the weekly fee.
  glossary: {weekly_fee: the weekly fee, older_sibling(c): '{c} has an older sibling at the nursery', pays(c): 'what {c} pays a week', elio: Elio}
  premises:
  - {formula: weekly_fee = €180, quote: The weekly fee is €180}
  - {formula: forall c. older_sibling(c) -> pays(c) = weekly_fee - 10% * weekly_fee, quote: Children with an older sibling at the nursery pay 10% less than the weekly fee}
  - {formula: older_sibling(elio), quote: Elio has an older sibling at the nursery}
  steps:
  - claim: pays(elio) = €162
    from: [p1, p2, p3]
  - claim: weekly_fee - pays(elio) = €18
    from: [s1, p1]
  goal: pays(elio) = €162 and weekly_fee - pays(elio) = €18
  expect: {status: supported}
- id: lab-lone-working
  evidence: {code: Nobody may work alone in the laboratory unless they have been trained and carry a personal alarm. Coats are laundered on Fridays., record: Wenjie has been trained. He does not carry a personal alarm.}
  question: May Wenjie work alone?
  answer: No. Although he has been trained, he carries no personal alarm, so he may not work alone.
  glossary: {may_work_alone(p): '{p} may work alone in the laboratory', trained(p): '{p} has been trained', has_alarm(p): '{p} carries a personal alarm', wenjie: Wenjie}
  premises:
  - {formula: forall p. may_work_alone(p) -> trained(p) and has_alarm(p), quote: Nobody may work alone in the laboratory unless they have been trained and carry a personal alarm}
  - {formula: trained(wenjie), quote: Wenjie has been trained}
  - {formula: not has_alarm(wenjie), quote: He does not carry a personal alarm}
  steps:
  - claim: not has_alarm(wenjie)
    from: [p3]
  - claim: not may_work_alone(wenjie)
    from: [s1, p1]
  goal: trained(wenjie) and not has_alarm(wenjie) and not may_work_alone(wenjie)
  expect: {status: supported}
- id: lab-average-of-readings
  evidence: {protocol: The reported mass is the average of the three weighings. A sample passes if its reported mass is at least 50 mg., notebook: 'The balance was levelled first. The weighings were 49 mg, 52 mg and 52 mg.'}
  question: Does the sample pass?
  answer: Yes. The reported mass is 51 mg, so the sample passes.
  glossary: {reported: the reported mass, w1: the first weighing, w2: the second weighing, w3: the third weighing, passes: the sample passes}
  premises:
  - {formula: reported = (w1 + w2 + w3) / 3, quote: The reported mass is the average of the three weighings}
  - {formula: reported >= 50 mg -> passes, quote: A sample passes if its reported mass is at least 50 mg}
  - {formula: w1 = 49 mg and w2 = 52 mg and w3 = 52 mg, quote: 'The weighings were 49 mg, 52 mg and 52 mg'}
  steps:
  - claim: reported = 51 mg
    from: [p1, p3]
  - claim: passes
    from: [s1, p2]
  goal: reported = 51 mg and passes
  expect: {status: supported}
- id: campsite-nightly-charges
  evidence: {tariff: 'Nightly prices

      - Pitch: €14

      - Each adult: €6

      - Each dog: €2

      The barrier is locked overnight.', booking: The Verhoevens are two adults with one dog.}
  question: What do the Verhoevens pay per night?
  answer: They pay €28 per night.
  glossary: {pitch: the nightly price of a pitch, per_adult: the nightly price for each adult, per_dog: the nightly price for each dog, adults: the number of adults, dogs: the number of dogs, nightly: what the Verhoevens pay per night}
  premises:
  - {formula: pitch = €14, quote: 'Pitch: €14'}
  - {formula: per_adult = €6, quote: 'Each adult: €6'}
  - {formula: per_dog = €2, quote: 'Each dog: €2'}
  - {formula: adults = 2 and dogs = 1, quote: The Verhoevens are two adults with one dog}
  steps:
  - {claim: let nightly = pitch + adults * per_adult + dogs * per_dog}
  - claim: nightly = €28
    from: [s1, p1, p2, p3, p4]
  goal: nightly = €28
  expect: {status: supported}
- id: venue-deposit-forfeited
  evidence: {contract: 'In the event that the Hirer cancels with fewer than sixty (60) days'' notice, the deposit is forfeited. Confetti is to be biodegradable.', letter: 'The Hirer cancelled by email, giving six weeks'' notice.'}
  question: What happens to the deposit?
  answer: The deposit is forfeited, since the notice was less than 60 days.
  glossary: {cancelled: the Hirer cancels, notice: the notice given, forfeited: the deposit is forfeited}
  premises:
  - {formula: cancelled and notice < 60 days -> forfeited, quote: 'In the event that the Hirer cancels with fewer than sixty (60) days'' notice, the deposit is forfeited'}
  - {formula: cancelled, quote: The Hirer cancelled}
  - {formula: notice = 6 weeks, quote: giving six weeks' notice}
  steps:
  - claim: notice = 42 days
    from: [p3]
    text: Six weeks of notice is 42 days.
  - claim: forfeited
    from: [s1, p1, p2]
  goal: forfeited and notice < 60 days
  expect: {status: supported}
- id: choir-quorum
  evidence: {constitution: A meeting is quorate when at least one third of the members are present. A quorate meeting may elect officers., minutes: The choir has 54 members. Twenty members were present. Tea was served afterwards.}
  question: Could the meeting elect officers?
  answer: Yes. The meeting was quorate, so it could elect officers.
  glossary: {present: the members present, members: the members of the choir, quorate: the meeting is quorate, may_elect: the meeting may elect officers}
  premises:
  - {formula: present >= members / 3 -> quorate, quote: A meeting is quorate when at least one third of the members are present}
  - {formula: quorate -> may_elect, quote: A quorate meeting may elect officers}
  - {formula: members = 54, quote: The choir has 54 members}
  - {formula: present = 20, quote: Twenty members were present}
  steps:
  - claim: present >= members / 3
    from: [p3, p4]
  - claim: quorate
    from: [s1, p1]
  - claim: may_elect
    from: [s2, p2]
  goal: quorate and may_elect
  expect: {status: supported}
- id: chat-bike-service
  evidence: 'Customer: Hello, I bought my bike from you, and it''s five weeks old. The gears are slipping.

    Mechanic: No problem! Any bike bought from us gets a free tune-up while it''s under eight weeks old.

    Customer: Lovely, I''ll drop it in.'
  question: Does the customer get a free tune-up?
  answer: Yes, the bike gets a free tune-up, as it was bought from the shop and is only five weeks old.
  glossary: {bought_here(b): '{b} was bought from the shop', age(b): 'how old {b} is', free_tuneup(b): '{b} gets a free tune-up', bike: the customer's bike}
  premises:
  - {formula: bought_here(bike), quote: I bought my bike from you}
  - {formula: age(bike) = 5 weeks, quote: it's five weeks old}
  - {formula: forall b. bought_here(b) and age(b) < 8 weeks -> free_tuneup(b), quote: Any bike bought from us gets a free tune-up while it's under eight weeks old}
  steps:
  - claim: age(bike) < 8 weeks
    from: [p2]
  - claim: free_tuneup(bike)
    from: [s1, p1, p3]
  goal: free_tuneup(bike) and bought_here(bike) and age(bike) = 5 weeks
  expect: {status: supported}
- id: chat-splitting-cottage
  evidence: 'Marit: The cottage costs €720 and the cleaning is another €60.

    Jonas: OK. There are four of us, so let''s split the cottage and the cleaning equally.

    Marit: Deal. I''ll bring the board games.'
  question: What does each person pay?
  answer: The cottage and cleaning come to €780, so each person's share is €195.
  glossary: {cottage: the cost of the cottage, cleaning: the cost of the cleaning, people: the number of people, share: each person's equal share}
  premises:
  - {formula: cottage = €720, quote: The cottage costs €720}
  - {formula: cleaning = €60, quote: the cleaning is another €60}
  - {formula: people = 4, quote: There are four of us}
  - {formula: share = (cottage + cleaning) / people, quote: let's split the cottage and the cleaning equally}
  steps:
  - claim: cottage + cleaning = €780
    from: [p1, p2]
  - claim: share = €195
    from: [s1, p3, p4]
  goal: cottage + cleaning = €780 and share = €195
  expect: {status: supported}
- id: chat-florist-same-day
  evidence: 'Buyer: Can you get a bouquet to my aunt today? She lives 7 km from your shop.

    Florist: We deliver the same day to anyone within 10 km, unless the van is off the road. And the van isn''t off the road, you''ll be glad to hear.'
  question: Will the aunt get same-day delivery?
  answer: Yes. She lives within 10 km, so the florist delivers to her the same day.
  glossary: {distance(r): 'how far {r} lives from the shop', van_off_road: the van is off the road, same_day(r): 'the florist delivers to {r} the same day', aunt: the buyer's aunt}
  premises:
  - {formula: distance(aunt) = 7 km, quote: She lives 7 km from your shop}
  - {formula: forall r. distance(r) <= 10 km and not van_off_road -> same_day(r), quote: 'We deliver the same day to anyone within 10 km, unless the van is off the road'}
  - {formula: not van_off_road, quote: the van isn't off the road}
  steps:
  - claim: distance(aunt) <= 10 km
    from: [p1]
  - claim: same_day(aunt)
    from: [s1, p2, p3]
  goal: distance(aunt) <= 10 km and same_day(aunt)
  expect: {status: supported}
- id: chat-costume-elimination
  evidence: 'Stage manager: The crown is either in the props cupboard or in the van.

    Assistant: I''ve just looked, and it''s not in the props cupboard.

    Stage manager: Right. Anything in the van will arrive with Pauline.'
  question: Where is the crown?
  answer: The crown is in the van and will arrive with Pauline.
  glossary: {in_cupboard(x): '{x} is in the props cupboard', in_van(x): '{x} is in the van', with_pauline(x): '{x} will arrive with Pauline', crown: the crown}
  premises:
  - {formula: in_cupboard(crown) or in_van(crown), quote: The crown is either in the props cupboard or in the van}
  - {formula: not in_cupboard(crown), quote: it's not in the props cupboard}
  - {formula: forall x. in_van(x) -> with_pauline(x), quote: Anything in the van will arrive with Pauline}
  steps:
  - claim: in_van(crown)
    from: [p1, p2]
  - claim: with_pauline(crown)
    from: [s1, p3]
  goal: in_van(crown) and with_pauline(crown)
  expect: {status: supported}
- id: makerspace-rule-not-suspended
  evidence: {wiki: Inducted members can use the lathe unless they are suspended. Sweep up when you finish., register: Ferran is an inducted member. He is not suspended.}
  question: Can Ferran use the lathe?
  answer: Yes. Ferran is an inducted member and isn't suspended, so he can use the lathe.
  glossary: {lathe_ok(x): '{x} can use the lathe', inducted(x): '{x} is an inducted member', suspended(x): '{x} is suspended', ferran: Ferran}
  premises:
  - {formula: 'lathe_ok(M) :- inducted(M), not suspended(M)', quote: Inducted members can use the lathe unless they are suspended}
  - {formula: inducted(ferran), quote: Ferran is an inducted member}
  - {formula: not suspended(ferran), quote: He is not suspended}
  steps:
  - claim: inducted(ferran)
    from: [p2]
  - claim: lathe_ok(ferran)
    from: [s1, p1, p3]
  goal: inducted(ferran) and not suspended(ferran) and lathe_ok(ferran)
  expect: {status: supported}
